"""A deck as sheets of cards. The last slot of every sheet is the hidden face."""

import math
from collections.abc import Sequence

from pipeline.drawing.bitmaps import png_of_grid
from pipeline.drawing.components import Deck, Piece
from pipeline.drawing.pen import Art
from pipeline.drawing.theme import Theme
from pipeline.frozen import frozen
from pipeline.targets.vendors.pixels import bitmaps, pixels
from pipeline.targets.vendors.spec import Vendor

_FEWEST = 2  # columns or rows: the game's own import form goes no lower


@frozen
class CardSheet:
    deck: Deck
    pieces: Sequence[Piece]  # each design once, however many copies there are
    columns: int
    rows: int
    dpi: float

    def png(self, theme: Theme, *, backs: bool) -> bytes:
        """Slots run in reading order on both sides: a back has its front's slot, not mirrored."""
        arts = [back_of(self.deck, piece) if backs else piece.front for piece in self.pieces]
        slots = [*range(len(arts)), self.columns * self.rows - 1]
        trim = self.deck.trim
        faces = bitmaps(theme, [*arts, self.deck.hidden], trim, self.dpi)
        cells = ((slots[index], face) for index, face in faces)
        return png_of_grid(cells, pixels(trim, self.dpi), self.columns, self.rows, self.dpi)


def back_of(deck: Deck, piece: Piece) -> Art:
    return piece.back or deck.hidden


def has_one_back(deck: Deck) -> bool:
    """A shared back is never hidden, so a lone card, whose back may be secret, has none."""
    return deck.count > 1 and len({back_of(deck, piece) for piece in deck.pieces}) == 1


def card_sheets(deck: Deck, vendor: Vendor) -> list[CardSheet]:
    """Larger cards go fewer to a sheet, and stay as sharp as small ones."""
    shrink = (vendor.most_pixels / _FEWEST - 1) / max(pixels(deck.trim, vendor.dpi))
    dpi = vendor.dpi * min(shrink, 1)
    most_columns, most_rows = (
        min(most, vendor.most_pixels // side)
        for most, side in zip(vendor.grid, pixels(deck.trim, dpi), strict=True)
    )
    step, sheets = most_columns * most_rows - 1, []
    for start in range(0, len(deck.pieces), step):
        pieces = deck.pieces[start : start + step]
        rows = max(math.ceil((len(pieces) + 1) / most_columns), _FEWEST)
        columns = max(math.ceil((len(pieces) + 1) / rows), _FEWEST)
        sheets.append(CardSheet(deck, pieces, columns, rows, dpi))
    return sheets

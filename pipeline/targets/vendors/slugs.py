"""Pieces of any shape, at true size, on the blanks that a vendor cuts with a laser."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from pipeline.drawing.components import Die, Piece, Trim
from pipeline.drawing.pen import Pen
from pipeline.drawing.shapes import Box, Shape, together
from pipeline.frozen import frozen
from pipeline.targets.row_packing import ROUNDING, in_rows
from pipeline.targets.vendors.spec import Stock


@frozen
class Slug:
    stock: Stock
    places: Sequence[tuple[Piece, Box]]  # seen from the front
    turned: bool  # every piece lies on its side
    bleed: float

    def draw(self, is_back: bool, pen: Pen) -> None:
        for piece, box in self.places:
            if face := piece.back if is_back else piece.front:
                bled = piece.trim.bled_outline(self.bleed)
                with self._on(pen, piece.trim, box, is_back), pen.clipped(bled):
                    pen.stamp(("on a slug", piece.name, is_back), face)

    def cuts(self, die: Die | None) -> Shape:
        """Seen from the front, with holes before the outline round them."""
        return together(
            (die.cuts_inside_out if die else piece.trim.outline)
            .moved(-piece.trim.width / 2, -piece.trim.height / 2)
            .turned(90 * self.turned)
            .moved(*box.centre)
            for piece, box in self.places
        )

    @contextmanager
    def _on(self, pen: Pen, trim: Trim, box: Box, is_back: bool) -> Iterator[None]:
        """The slug turns over like a page, so backs run from right to left."""
        (x, y), turn = box.centre, 90 * self.turned
        if is_back:
            x, turn = self.stock.size.width - x, -turn
        with pen.at(x, y, turn=turn), pen.at(-trim.width / 2, -trim.height / 2):
            yield


def slugs_for(
    pieces: Sequence[Piece], stocks: Iterable[Stock], bleed: float, gap: float
) -> list[Slug]:
    """The slugs that hold the pieces on the least stock. There are none if one is too large."""
    plans = (
        _packed(pieces, stock, turned, bleed, gap) for stock in stocks for turned in (False, True)
    )
    return min(filter(None, plans), key=lambda plan: len(plan) * plan[0].stock.area, default=[])


def _packed(
    pieces: Sequence[Piece], stock: Stock, turned: bool, bleed: float, gap: float
) -> list[Slug]:
    def size(piece: Piece) -> Trim:
        return Trim(piece.trim.height, piece.trim.width) if turned else piece.trim

    room = stock.size.box.inset(bleed)
    sizes = [size(piece) for piece in pieces]
    if any(max(s.width - room.width, s.height - room.height) > ROUNDING for s in sizes):
        return []
    return [
        Slug(stock, area.places_around(*room.centre), turned, bleed)
        for area in in_rows(pieces, size, room.width, max(2 * bleed, gap), room.height)
    ]

"""Cards and tokens, drawn in their grids."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import pairwise, product
from math import ceil
from typing import NamedTuple

from pipeline.drawing.components import Piece
from pipeline.drawing.pen import Art, Pen
from pipeline.drawing.shapes import Box, Shape, line, rect, together
from pipeline.frozen import frozen
from pipeline.targets.home import marks
from pipeline.targets.home.blocks import PageSetup, SheetBlock
from pipeline.targets.home.grids import Grid, Kind
from pipeline.targets.home.paper import BACK_SHIFT, Size

_CROSS = 1.5  # the longest arm of a cross where corners meet
_CLEAR = 0.6  # between a corner and its marks, where cards lie apart


class Copy(NamedTuple):
    component: str
    piece: Piece


def grid_blocks(
    copies: Sequence[Copy], full: Grid, kind: Kind, setup: PageSetup
) -> Iterator[SheetBlock]:
    """Full sheets, then a smaller block of what is left over.

    Secret cards are shared out evenly instead, and lie the same way on every sheet: whatever a
    printer does to one sheet, it does to many different cards.
    """
    sheets, is_secret = ceil(len(copies) / full.count), kind == "secret"
    if is_secret:
        ends = [ceil(sheet * len(copies) / sheets) for sheet in range(sheets + 1)]
    else:
        ends = [*range(0, len(copies), full.count), len(copies)]
    painter = _Painter(full, kind, setup.styles.low_ink)
    for start, end in pairwise(ends):
        batch, count = copies[start:end], end - start
        if count != painter.grid.count:
            grid = replace(full, count=count)
            painter = replace(painter, grid=grid if is_secret else grid.shrunk())
        pieces = [copy.piece for copy in batch]
        yield SheetBlock(
            painter.grid.size,
            partial(painter.fronts, pieces),
            partial(painter.backs, pieces) if any(piece.back for piece in pieces) else None,
            tuple(dict.fromkeys(copy.component for copy in batch)),
            alone=is_secret or count == full.count,
            back_hint=setup.styles.labels("hint_secret") if is_secret else "",
        )


@frozen
class _Painter:
    grid: Grid
    kind: Kind
    low_ink: bool

    @cached_property
    def back_bleed(self) -> Size:
        return Size(*(min(BACK_SHIFT, side) for side in self.grid.margin))

    @cached_property
    def front_bleed(self) -> Size:
        if self.kind == "secret":
            return self.back_bleed
        usual = marks.front_bleed(self.grid.margin)
        return Size(*(max(side, self.grid.own_bleed) for side in usual))

    @cached_property
    def front_windows(self) -> list[tuple[Box, Shape]]:
        return self.grid.windows(self.front_bleed, back=False)

    @cached_property
    def back_windows(self) -> list[tuple[Box, Shape]]:
        return self.grid.windows(self.back_bleed, back=True)

    def fronts(self, pieces: Sequence[Piece], pen: Pen) -> None:
        for piece, (place, window) in zip(pieces, self.front_windows, strict=True):
            _face(pen, piece.front, place, window)
        pen.stamp(self, self._front_marks)

    def backs(self, pieces: Sequence[Piece], pen: Pen) -> None:
        if self.kind == "secret" and (shared := pieces[0].back):
            pen.stamp((self, shared), partial(self._secret_backs, shared))
            return
        for piece, (place, window) in zip(pieces, self.back_windows, strict=True):
            if piece.back:
                _face(pen, piece.back, place, window)

    def _secret_backs(self, back: Art, pen: Pen) -> None:
        """The bleed is the edge of yet more backs, so every card has the same neighbours.

        With its own bleed, a card at the edge of a shifted sheet could differ from one within.
        """
        grid, filled = self.grid, set(self.grid.cells)
        reaches = [place.inset(-BACK_SHIFT) for place, _ in self.back_windows]

        def edge(pen: Pen) -> None:
            pen.stamp(("edge", back), lambda pen: back(_TextlessPen(pen)))

        for cell in product(range(-1, grid.columns + 1), range(-1, grid.rows + 1)):
            place = grid.place(cell, back=True)
            window = place.inset(-grid.own_bleed)
            if cell in filled:
                _face(pen, back, place, rect(window))
                continue
            for strip in filter(None, (_intersection(window, reach) for reach in reaches)):
                _face(pen, edge, place, rect(strip))
        self._margin_marks(pen, back=True)

    def _margin_marks(self, pen: Pen, *, back: bool) -> None:
        marks.cut_marks(pen, self.grid.cuts(back=back), self.front_bleed, self.grid.margin)

    def _front_marks(self, pen: Pen) -> None:
        """Scissors need something to aim at once the margins are gone."""
        self._margin_marks(pen, back=False)
        if self.low_ink or self.kind == "tokens":
            cuts = together(line(*cut) for cut in self.grid.cuts(back=False))
            marks.cut_line_on_art(pen, cuts, low_ink=self.low_ink)
        elif self.grid.gap:
            marks.cut_line_on_art(pen, self._corner_marks(), low_ink=False)
        elif arm := min(_CROSS, self.grid.trim.corner / 2):  # in what a rounded corner loses
            points = (
                point for place, _ in self.front_windows for point in rect(place).polylines()[0]
            )
            corners = sorted({(round(x, 3), round(y, 3)) for x, y in points})
            crosses = together(
                line((x - arm, y), (x + arm, y)) + line((x, y - arm), (x, y + arm))
                for x, y in corners
            )
            with pen.clipped(rect(self.grid.box.inset(*(-side for side in self.front_bleed)))):
                marks.cut_line_on_art(pen, crosses, low_ink=False)

    def _corner_marks(self) -> Shape:
        """In the gaps, in line with each card's edges: they are still there after the first cut."""
        gap, within = self.grid.gap, self.grid.box.inset(-1e-6)
        near, far = min(_CLEAR, gap / 4), min(gap / 2, self.grid.own_bleed + _CROSS)
        ticks = []
        for place, _ in self.front_windows:
            for (x, right), (y, up) in product(
                ((place.x, -1), (place.right, 1)), ((place.y, -1), (place.top, 1))
            ):
                if within.x < x + right * far < within.right:
                    ticks.append(line((x + right * near, y), (x + right * far, y)))
                if within.y < y + up * far < within.top:
                    ticks.append(line((x, y + up * near), (x, y + up * far)))
        return together(ticks)


def _face(pen: Pen, art: Art, place: Box, window: Shape) -> None:
    with pen.clipped(window), pen.at(place.x, place.y):
        art(pen)


def _intersection(a: Box, b: Box) -> Box | None:
    x, y, right, top = max(a.x, b.x), max(a.y, b.y), min(a.right, b.right), min(a.top, b.top)
    return Box(x, y, right - x, top - y) if x < right and y < top else None


class _TextlessPen(Pen):
    """Draws where another pen does, without text: none is near a cut, but a search finds it."""

    def __init__(self, pen: Pen) -> None:
        vars(self).update(vars(pen))

    def text(self, *_: object, **__: object) -> None:
        pass

    def stamp(self, key: Hashable, art: Art) -> None:
        art(self)

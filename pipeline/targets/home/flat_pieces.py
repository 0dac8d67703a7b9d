"""Boards, reference cards and folded pieces: at true size, in tiles if the paper is too small."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count, product
from typing import NamedTuple

from pipeline.drawing.components import Die, Piece, Trim
from pipeline.drawing.pen import Art, Pen
from pipeline.drawing.shapes import Box, rect
from pipeline.frozen import frozen
from pipeline.targets.home import marks
from pipeline.targets.home.blocks import PageSetup, SheetBlock, hinges
from pipeline.targets.home.paper import BACK_SHIFT, Size
from pipeline.targets.home.styles import Styles

OVERLAP = 10.0  # of a tile, under the next one

_TAB = 6.0  # the outer part of an overlap, which says what goes on it
_DIE_MARGIN = 0.1  # a die is cut on its own line, and needs no marks
_JOINING_MARGIN = 4.0
_JOINING_MARK = 1.2  # radius


def flat_blocks(name: str, piece: Piece, die: Die | None, setup: PageSetup) -> Iterator[SheetBlock]:
    """For the fold layout, a piece too large to hinge comes as two faces to glue together."""
    blocks = list(_blocks(name, piece, die, setup))
    if not (setup.fold and piece.back) or all(hinges(b.size, setup.room) for b in blocks):
        yield from blocks
        return
    hint = setup.styles.labels("hint_glue_faces")
    for face, cut in ((piece.front, die), (piece.back, die and die.from_behind(piece.trim))):
        for block in _blocks(name, replace(piece, front=face, back=None), cut, setup):
            yield replace(block, hint=f"{block.hint} {hint}".strip())


def _blocks(name: str, piece: Piece, die: Die | None, setup: PageSetup) -> Iterator[SheetBlock]:
    whole, styles, back = piece.trim.box, setup.styles, piece.back
    front = partial(_die_cut, piece.front, die, styles) if die else piece.front
    hint = styles.labels("hint_die") if die else ""
    columns, rows, margin = tiling(piece.trim, setup.room, has_die=bool(die))
    if columns == rows == 1:
        if die and not back:  # it has neither marks nor bleed
            margin = Size(*(min(side, marks.MARGIN / 2) for side in margin))
        yield _Part(whole, whole, margin, styles).block(name, front, back, hint, marked=not die)
        return
    across, down = (whole.width - OVERLAP) / columns, (whole.height - OVERLAP) / rows
    for row, column in product(range(rows), range(columns)):
        top = whole.top - row * down
        region = Box(column * across, top - down - OVERLAP, across + OVERLAP, down + OVERLAP)
        number = row * columns + column + 1
        right = number + 1 if column + 1 < columns else None
        below = number + columns if row + 1 < rows else None
        tile = _Part(whole, region, margin, styles, right, below)
        said = styles.labels("hint_tile", number=number, total=columns * rows)
        yield tile.block(name, front, back, f"{said} {hint}".strip(), marked=True)


class Tiling(NamedTuple):
    columns: int
    rows: int
    margin: Size


def tiling(trim: Trim, room: Size, *, has_die: bool) -> Tiling:
    """The fewest tiles, all of one size with their overlap: one, if the piece fits a sheet."""
    ways = (
        _tiled(trim, columns, total // columns, way)
        for total in count(1)
        for columns in range(1, total + 1)
        if total % columns == 0
        for way in (room, room.turned)
    )
    return next(way for way in ways if _has_room_for_marks(way, has_die))


def _tiled(trim: Trim, columns: int, rows: int, room: Size) -> Tiling:
    width = (trim.width - OVERLAP) / columns + OVERLAP
    height = (trim.height - OVERLAP) / rows + OVERLAP
    spare = room.width - width, room.height - height
    return Tiling(columns, rows, Size(*map(marks.margin_in, spare)))


def _has_room_for_marks(way: Tiling, has_die: bool) -> bool:
    least = _DIE_MARGIN if has_die and way.columns == way.rows == 1 else marks.LEAST_MARGIN
    across, up = (_JOINING_MARGIN if tiles > 1 else least for tiles in (way.rows, way.columns))
    return way.margin.holds(Size(across, up))


def _die_cut(art: Art, die: Die, styles: Styles, pen: Pen) -> None:
    with pen.clipped(die.outline + die.windows):
        art(pen)
    marks.glue_area(pen, die.glue)
    marks.fold_line_on_art(pen, die.creases, low_ink=styles.low_ink)
    marks.cut_line_on_art(pen, die.slits, low_ink=styles.low_ink)
    marks.cut_line(pen, die.outline + die.windows)


@frozen
class _Part:
    """The region of a piece that one block shows: all of it, or a tile."""

    whole: Box
    region: Box
    margin: Size
    styles: Styles
    right: int | None = None  # the number of the tile that is glued on at this edge
    below: int | None = None

    def block(
        self, name: str, front: Art, back: Art | None, hint: str, *, marked: bool
    ) -> SheetBlock:
        outer = self.region.inset(-self.margin.width, -self.margin.height)
        return SheetBlock(
            Size(outer.width, outer.height),
            partial(self._front, front, marked),
            partial(self._back, back) if back else None,
            (name,),
            hint=hint,
        )

    def _front(self, art: Art, marked: bool, pen: Pen) -> None:
        region, bleed = self.region, marks.front_bleed(self.margin)
        with pen.at(self.margin.width - region.x, self.margin.height - region.y):
            with pen.clipped(rect(region.inset(-bleed.width, -bleed.height))):
                pen.stamp(("flat", art), art)
                if marked and self.styles.low_ink:
                    marks.cut_line(pen, rect(self.whole))
            if marked:
                xs = [region.x] if self.right else [region.x, region.right]
                ys = [region.top] if self.below else [region.y, region.top]
                cuts = [((x, region.y), (x, region.top)) for x in xs]
                cuts += [((region.x, y), (region.right, y)) for y in ys]
                marks.cut_marks(pen, cuts, bleed, self.margin)
            self._tabs(pen, bleed)
            self._joining_marks(pen)

    def _back(self, art: Art, pen: Pen) -> None:
        region = self.region._replace(x=self.whole.width - self.region.right)
        window = region.inset(*(-min(BACK_SHIFT, side) for side in self.margin))
        origin = self.margin.width - region.x, self.margin.height - region.y
        with pen.at(*origin), pen.clipped(rect(window)):
            pen.stamp(("flat", art), art)

    def _tabs(self, pen: Pen, bleed: Size) -> None:
        region, (x, y) = self.region, self.region.centre
        edges = (
            (self.right, (region.right, y), 90, region.height),
            (self.below, (x, region.y), 0, region.width),
        )
        for number, middle, turn, length in edges:
            if number:
                spill = max(bleed) + 0.05
                paper = Box(-length / 2 - spill, -spill, length + 2 * spill, _TAB + spill)
                with pen.at(*middle, turn=turn):
                    with pen.clipped(rect(paper)):
                        pen.ground("white")
                    glue_tab(pen, number, length, self.styles)

    def _joining_marks(self, pen: Pen) -> None:
        """At both ends of each line where one tile meets another."""
        region, out = self.region, _JOINING_MARGIN - _JOINING_MARK - 0.1
        joins_x = [region.x] * (region.x > 0) + [region.right - OVERLAP] * bool(self.right)
        joins_y = [region.top] * (region.top < self.whole.top - 1)
        joins_y += [region.y + OVERLAP] * bool(self.below)
        points = [
            *product(joins_x, (region.y - out, region.top + out)),
            *product((region.x - out, region.right + out), joins_y),
        ]
        for point in points:
            marks.joining_mark(pen, *point, _JOINING_MARK)


def glue_tab(pen: Pen, number: int, length: float, styles: Styles) -> None:
    """Says which tile goes on it. It stands on the origin."""
    text, style = styles.labels("glue_tile", number=number), styles.bold(8)
    tab = Box(-length / 2, 0, length, _TAB)
    words = Box.around(*tab.centre, min(style.width(text) + 6, length), _TAB)
    marks.glue_area(pen, rect(tab) + rect(words))
    pen.caption(text, words.inset(2, 0.3), style, "black")

"""One thing painted on a page."""

import math
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from pipeline.drawing.direction import text_direction
from pipeline.drawing.shapes import PT, Point
from pipeline.preflight.reading.colours import Paint
from pipeline.preflight.reading.fonts import Typeface
from pipeline.preflight.reading.geometry import Area, Matrix, Rect
from pipeline.preflight.reading.images import Raster

_MOST_CLIPS = 16  # that are remembered by their outlines; the rest count by their bounds


class Clip(NamedTuple):
    box: Rect
    areas: tuple[Area, ...] = ()
    is_rough: bool = False  # it hides more than its box and areas tell

    def narrowed(self, area: Area) -> "Clip":
        box = self.box.within(area.matrix.rect(area.path.bounds))
        return _clip(box, (*self.areas, area), self.is_rough)

    def moved_into(self, outer: "Clip", dx: float, dy: float) -> "Clip":
        areas = *outer.areas, *[area.moved(dx, dy) for area in self.areas]
        box = outer.box.within(self.box.moved(dx, dy))
        return _clip(box, areas, self.is_rough or outer.is_rough)

    def holds(self, point: Point) -> bool:
        return self.box.holds(point) and all(area.holds(point) for area in self.areas)


def _clip(box: Rect, areas: tuple[Area, ...], is_rough: bool) -> Clip:
    return Clip(box, areas[-_MOST_CLIPS:], is_rough or len(areas) > _MOST_CLIPS)


class Overprint(IntEnum):
    NO = 0
    OTHER_PLATES = 1  # plates that its colour space lacks are left as they are
    UNUSED_PLATES = 2  # so are those on which a CMYK colour has no ink


class Lettering(NamedTuple):
    """A run of glyphs. Its matrix takes ems to the page."""

    typeface: Typeface
    matrix: Matrix
    codes: tuple[int, ...]
    starts: tuple[float, ...]

    @property
    def points(self) -> float:
        return math.hypot(self.matrix.c, self.matrix.d) * self.typeface.em / PT

    @property
    def text(self) -> str:
        text = "".join(map(self.typeface.letter, self.codes)).strip()
        return text[::-1] if text_direction(text) == "rtl" else text  # glyphs run from the left

    def some_centres(self) -> list[Point]:
        """Of a few glyphs, from one end to the other."""
        inks = [
            (start, ink)
            for start, ink in zip(self.starts, map(self.typeface.ink, self.codes), strict=True)
            if ink
        ]
        few = inks[:: len(inks) // 3 + 1] + inks[-1:]
        return [self.matrix.point(start + ink.centre[0], ink.centre[1]) for start, ink in few]

    def lies_within(self, area: Rect) -> bool:
        """Whether its ink surely does. A mark's box is more generous."""
        ink = _ink_of_run(self.typeface, self.codes, self.starts)
        return ink is None or min(area.margins(self.matrix.rect(ink))) > 0

    def glyph_outlines(self) -> Iterator[list[Point]]:
        """The four corners round each glyph's ink."""
        for code, start in zip(self.codes, self.starts, strict=True):
            if ink := self.typeface.ink(code):
                yield [self.matrix.point(start + x, y) for x, y in ink.corners]


@lru_cache(maxsize=1024)
def _ink_of_run(
    typeface: Typeface, codes: tuple[int, ...], starts: tuple[float, ...]
) -> Rect | None:
    inks = zip(starts, map(typeface.ink, codes), strict=True)
    corners = [(start + x, y) for start, ink in inks if ink for x, y in (ink[:2], ink[2:])]
    return Rect.enclosing(corners) if corners else None


class Mark(NamedTuple):
    kind: Literal["fill", "stroke", "text", "image"]
    paint: Paint
    box: Rect  # it paints nothing outside
    clip: Clip
    overprint: Overprint
    is_transparent: bool
    is_blended: bool  # by another mode than Normal
    is_layered: bool
    is_miniature: bool  # in a reduced picture of a piece
    is_picture: bool  # a shape of an edition's SVG
    area: Area | None = None
    thickness: float | None = None  # of a line, or of a rectangle that may stand for one
    is_outlined: bool = False  # a fill that is stroked as well
    lettering: Lettering | None = None
    raster: Raster | None = None
    dpi: float = 0

    @property
    def is_ground(self) -> bool:
        """Whether other marks can lie on it."""
        return self.kind in ("fill", "image") and not self.paint.is_technical

    def covers(self, point: Point) -> bool:
        """Whether a fill or picture paints the point."""
        return (
            self.box.holds(point)
            and (self.area is None or self.area.holds(point))
            and self.clip.holds(point)
        )


def moved_into(clip: Clip, marks: Sequence[Mark], dx: float, dy: float) -> list[Mark]:
    """The marks as they would be if they were painted in another place, through a further clip."""
    moved, clips = [], dict[int, Clip]()
    left, bottom, right, top = clip.box.moved(-dx, -dy)
    for mark in marks if left <= right and bottom <= top else ():
        kind, paint, box, own, *way, area, thickness, is_outlined, lettering, raster, dpi = mark
        if box[0] > right or box[2] < left or box[1] > top or box[3] < bottom:
            continue
        if id(own) not in clips:
            clips[id(own)] = own.moved_into(clip, dx, dy)
        if lettering:
            lettering = lettering._replace(matrix=lettering.matrix.moved(dx, dy))
        place = box.moved(dx, dy).within(clip.box), clips[id(own)]
        rest = area and area.moved(dx, dy), thickness, is_outlined, lettering, raster, dpi
        moved.append(tuple.__new__(Mark, (kind, paint, *place, *way, *rest)))
    return moved

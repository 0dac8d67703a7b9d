"""Tells from a page's marks what surely lies at a point, which saves rendering the page."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import groupby

from pipeline.drawing.shapes import Point
from pipeline.preflight.reading.colours import Paint
from pipeline.preflight.reading.marks import Mark

_Boxed = tuple[float, float, float, float, Mark]  # its box comes first, to be quick to test

_LEAST_INK = 8  # per cent on one plate, which no renderer shows as paper
_SMALLEST_GROUND = 8  # millimetres across; details are many, and settle little
_MOST_LOOKS = 20_000_000  # at marks, on one page; past that, rendering is quicker


class Coat:
    """The ink on one page. Where its marks leave any doubt, each answer is False."""

    def __init__(self, marks: Sequence[Mark]) -> None:
        self._marks = [(*m.box, m) for m in reversed(marks) if not m.paint.is_technical]
        self._looks = 0

    def _can_afford(self, looks: int) -> bool:
        self._looks += looks
        return self._looks <= _MOST_LOOKS

    def is_inked(self, point: Point) -> bool:
        if not self._can_afford(len(self._telling)):
            return False
        top = _topmost(self._telling, point)
        return top is not None and not _may_clear(top)

    @cached_property
    def _telling(self) -> list[_Boxed]:
        """What may clear ink, and the grounds. Of grounds in a row, any that covers will do."""
        telling: list[_Boxed] = []
        for clears, row in groupby(filter(_tells, self._marks), lambda each: _may_clear(each[4])):
            telling += list(row)[:: 1 if clears else -1]  # the lowest ground is mostly the plainest
        return telling

    def is_bare(self, point: Point) -> bool:
        return self._can_afford(len(self._marks)) and _topmost(self._marks, point) is None

    def is_alike(self, first: Point, second: Point) -> bool:
        """Whether one flat colour is on top at both."""
        if not self._can_afford(2 * len(self._marks)):
            return False
        one, other = _topmost(self._marks, first), _topmost(self._marks, second)
        if one is None or other is None:
            return one is other
        is_flat = not (one.paint.varies or one.overprint or other.overprint)
        return one.paint is other.paint and is_flat and _is_solid(one) and _is_solid(other)


def _tells(boxed: _Boxed) -> bool:
    x1, y1, x2, y2, mark = boxed
    return _may_clear(mark) or (min(x2 - x1, y2 - y1) > _SMALLEST_GROUND and _is_solid(mark))


def _topmost(marks: Sequence[_Boxed], point: Point) -> Mark | None:
    """The first that may paint the point. Of a line or text, only the box is known."""
    x, y = point
    for x1, y1, x2, y2, mark in marks:
        if x1 <= x <= x2 and y1 <= y <= y2 and (mark.kind == "stroke" or mark.covers(point)):
            return mark
    return None


def _may_clear(mark: Mark) -> bool:
    """Whether it may leave the colour of paper where there was ink."""
    return mark.is_blended or not _shows(mark.paint)


def _is_solid(mark: Mark) -> bool:
    """Whether it surely paints all that it `covers`. A layer may be hidden."""
    is_doubtful = mark.is_transparent or mark.is_layered or mark.clip.is_rough
    return mark.kind == "fill" and mark.area is not None and not is_doubtful


@lru_cache(maxsize=256)
def _shows(paint: Paint) -> bool:
    is_plain = not (paint.varies or paint.spots)
    return is_plain and any(amount >= _LEAST_INK for _, amount in paint.inks)

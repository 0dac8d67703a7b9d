"""How thin a filled shape is. Many programs draw a rule or a frame as one, not as a line."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, starmap

from pipeline.drawing.shapes import Point
from pipeline.preflight.reading.geometry import Area, Rect

_SHORTEST = 5  # millimetres: anything less is a detail, such as a letter turned into outlines
_MOST_PARTS, _MOST_PROBED = 200, 8
_BAR_POINTS = 24  # a bar with round ends, or a frame in one piece; more is an illustration


def thinnest_part(area: Area, limit: float, *, frames_only: bool = False) -> float | None:
    """The width of a bar or frame in the shape that is under the limit, in millimetres."""
    a, b, c, d = map(abs, area.matrix[:4])

    def is_long(bounds: Rect) -> bool:
        width, height = bounds[2] - bounds[0], bounds[3] - bounds[1]
        return a * width + c * height > _SHORTEST or b * width + d * height > _SHORTEST

    if not is_long(area.path.bounds):
        return None
    parts = [n for n, own in enumerate(area.path.part_bounds[:_MOST_PARTS]) if is_long(own)]
    suspects = list(_frames(area, parts, limit)) if len(parts) > 1 else []
    if not frames_only:
        suspects += _bars(area, parts, limit)
    for width, index in sorted(suspects)[:_MOST_PROBED]:
        if _is_thin_along(area, index, width, limit):
            return width
    return None


def mean_width(outlines: Sequence[Sequence[Point]]) -> float:
    """Twice the area over the perimeter, which for a long stroke is its width."""
    sides = [side for outline in outlines for side in pairwise([*outline, outline[0]])]
    area = sum([x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in sides])
    return abs(area) / (sum(starmap(math.dist, sides)) or 1)


def _bars(area: Area, parts: Sequence[int], limit: float) -> Iterator[tuple[float, int]]:
    for index in parts:
        points = area.path.part(index)
        # A ray or a spike tapers to nothing by design.
        if len(points) <= _BAR_POINTS and len(set(points)) > 3:
            width = mean_width([area.matrix.points(points)])
            if 0 < width < limit:
                yield width, index


def _frames(area: Area, parts: Sequence[int], limit: float) -> Iterator[tuple[float, int]]:
    """A part just inside another. At a slant, the margin of its bounds overstates the width."""
    boxes = [(area.matrix.rect(area.path.part_bounds[index]), index) for index in parts]
    for outer, index in boxes:
        left, bottom, right, top = outer.grown(1e-6)
        for inner, other in boxes:
            if inner[0] < left or inner[1] < bottom or inner[2] > right or inner[3] > top:
                continue
            margins = outer.margins(inner)
            if (width := min((m for m in margins if m > 1e-6), default=math.inf)) < 1.5 * limit:
                first, second = (area.matrix.points(area.path.part(i)) for i in (index, other))
                means = mean_width([first, second]), mean_width([first, second[::-1]])
                if (width := min(width, *means)) < limit:
                    yield width, index


def _is_thin_along(area: Area, index: int, width: float, limit: float) -> bool:
    """Whether a long stretch of the part's edge has paint just beside it, and none further in."""
    outline = area.path.polylines(area.matrix)[index]
    sides = sorted(pairwise([*outline, outline[0]]), key=lambda side: -math.dist(*side))[:16]
    thin, enough = 0.0, min(_SHORTEST, sum(math.dist(*side) for side in sides) / 2)
    for (x1, y1), (x2, y2) in sides:
        if not (length := math.hypot(x2 - x1, y2 - y1)):
            break
        x, y, dx, dy = (x1 + x2) / 2, (y1 + y2) / 2, (y1 - y2) / length, (x2 - x1) / length
        near, far = (
            any(area.holds((x + dx * out, y + dy * out)) for out in (reach, -reach))
            for reach in (width / 2, limit)
        )
        thin += length * (near and not far)
        if thin > enough:
            return True
    return False

"""Matrices, rectangles and paths, as a PDF gives them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice, pairwise, starmap
from typing import NamedTuple

from pipeline.drawing.shapes import Point, Shape, Step

_Edge = tuple[Point, Point]

_CURVE_PIECES, _BANDS = 8, 16
_POINTS = {"m": 1, "l": 1, "c": 3, "h": 0}
_new = tuple.__new__  # twice as quick as a named tuple's own constructor


class Rect(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def enclosing(cls, points: Iterable[Point]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return _new(cls, (min(xs), min(ys), max(xs), max(ys)))

    @property
    def corners(self) -> list[Point]:
        left, bottom, right, top = self
        return [(left, bottom), (right, bottom), (right, top), (left, top)]

    @property
    def size(self) -> tuple[float, float]:
        return self.right - self.left, self.top - self.bottom

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def grown(self, by: float) -> "Rect":
        left, bottom, right, top = self
        return _new(Rect, (left - by, bottom - by, right + by, top + by))

    def moved(self, dx: float, dy: float) -> "Rect":
        left, bottom, right, top = self
        return _new(Rect, (left + dx, bottom + dy, right + dx, top + dy))

    def within(self, other: "Rect") -> "Rect":
        """The part inside the other. Where there is none, it meets nothing."""
        (a, b, c, d), (e, f, g, h) = self, other
        if a >= e and b >= f and c <= g and d <= h:
            return self
        return _new(Rect, (max(a, e), max(b, f), min(c, g), min(d, h)))

    def meets(self, other: "Rect") -> bool:
        (a, b, c, d), (e, f, g, h) = self, other
        return a <= g and e <= c and b <= h and f <= d and a <= c and e <= g and b <= d and f <= h

    def holds(self, point: Point) -> bool:
        return self[0] <= point[0] <= self[2] and self[1] <= point[1] <= self[3]

    def margins(self, inner: "Rect") -> tuple[float, float, float, float]:
        """How far the inner one lies from each side. Negative where it sticks out."""
        return inner[0] - self[0], inner[1] - self[1], self[2] - inner[2], self[3] - inner[3]


class Matrix(NamedTuple):
    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def then(self, outer: "Matrix") -> "Matrix":
        a, b, c, d, e, f = self
        g, h, i, j, k, m = outer
        x, y = e * g + f * i + k, e * h + f * j + m
        return _new(Matrix, (a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, x, y))

    def moved(self, dx: float, dy: float) -> "Matrix":
        a, b, c, d, e, f = self
        return _new(Matrix, (a, b, c, d, e + dx, f + dy))

    def point(self, x: float, y: float) -> Point:
        return self[0] * x + self[2] * y + self[4], self[1] * x + self[3] * y + self[5]

    def points(self, points: Iterable[Point]) -> list[Point]:
        a, b, c, d, e, f = self
        return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]

    def rect(self, rect: Rect) -> Rect:
        """The upright rectangle round the transformed one."""
        a, b, c, d, e, f = self
        left, bottom, right, top = rect
        x, y = (left + right) * 0.5, (bottom + top) * 0.5
        across, up = (right - left) * 0.5, (top - bottom) * 0.5
        dx, dy = abs(a * across) + abs(c * up), abs(b * across) + abs(d * up)
        x, y = a * x + c * y + e, b * x + d * y + f
        return _new(Rect, (x - dx, y - dy, x + dx, y + dy))

    @property
    def is_slanting(self) -> bool:
        """Whether an upright rectangle would no longer be upright."""
        return bool((self[0] or self[3]) and (self[1] or self[2]))

    @property
    def least_scale(self) -> float:
        """How far it stretches in the direction that it stretches least."""
        a, b, c, d, _, _ = self
        return abs(math.hypot(a + d, b - c) - math.hypot(a - d, b + c)) / 2


class Path:
    """A path in its own coordinates. Equal paths are mostly one object.

    It has a letter for each step, "m" first, and the x and y of every point in one row. Most paths
    are asked only for their bounds, so points are made when they are needed.
    """

    def __init__(self, verbs: str, values: Sequence[float]) -> None:
        self.verbs = verbs
        self._xs, self._ys = xs, ys = values[::2], values[1::2]
        self.bounds = _new(Rect, (min(xs), min(ys), max(xs), max(ys)))
        self._bands: dict[int, list[_Edge]] = {}

    @classmethod
    def of(cls, steps: Sequence[Step]) -> "Path":
        values = [value for _, points in steps for point in points for value in point]
        return cls("".join([verb for verb, _ in steps]), values)

    @property
    def shape(self) -> Shape:
        points = zip(self._xs, self._ys, strict=True)
        steps = [_new(Step, (verb, tuple(islice(points, _POINTS[verb])))) for verb in self.verbs]
        return Shape(tuple(steps))

    def part(self, index: int) -> list[Point]:
        """The points of a subpath, with the control points of its curves."""
        return list(zip(self._xs[own := self._parts[index]], self._ys[own], strict=True))

    @cached_property
    def part_bounds(self) -> list[Rect]:
        if self.verbs.count("m") == 1:
            return [self.bounds]
        parts = [(self._xs[own], self._ys[own]) for own in self._parts]
        return [_new(Rect, (min(xs), min(ys), max(xs), max(ys))) for xs, ys in parts]

    @cached_property
    def _parts(self) -> list[slice]:
        counts = [1 + own.count("l") + 3 * own.count("c") for own in self.verbs.split("m")[1:]]
        return list(starmap(slice, pairwise(accumulate(counts, initial=0))))

    def polylines(self, matrix: Matrix) -> list[list[Point]]:
        return list(map(matrix.points, self._polylines))

    @cached_property
    def _polylines(self) -> list[list[Point]]:
        return self.shape.polylines(_CURVE_PIECES)

    def winding(self, x: float, y: float) -> int:
        """A ground is asked about many points, so its edges are filed by level bands."""
        _, bottom, _, top = self.bounds
        if not bottom <= y < top:
            return 0
        height = (top - bottom) / _BANDS
        if (edges := self._bands.get(band := int((y - bottom) / height))) is None:
            low, high = bottom + (band - 0.01) * height, bottom + (band + 1.01) * height
            edges = self._bands[band] = [
                (start, end)
                for line in self._polylines
                for start, end in pairwise([*line, line[0]])
                if (start[1] >= low or end[1] >= low) and (start[1] <= high or end[1] <= high)
            ]
        return _turns(edges, x, y)


class Area(NamedTuple):
    """The inside of a path, placed on the page."""

    path: Path
    matrix: Matrix
    even_odd: bool = False

    def moved(self, dx: float, dy: float) -> "Area":
        return _new(Area, (self[0], self[1].moved(dx, dy), self[2]))

    def holds(self, point: Point) -> bool:
        a, b, c, d, e, f = self.matrix
        if not (scale := a * d - b * c):
            return False
        x, y = point[0] - e, point[1] - f
        turns = self.path.winding((d * x - c * y) / scale, (a * y - b * x) / scale)
        return bool(turns % 2 if self.even_odd else turns)


def winding(outline: Sequence[Point], point: Point) -> int:
    """How many times the outline goes anticlockwise round the point."""
    return _turns(pairwise([*outline, outline[0]]), *point)


def _turns(edges: Iterable[_Edge], x: float, y: float) -> int:
    turns = 0
    for (x1, y1), (x2, y2) in edges:
        if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            turns += 1 if y2 > y1 else -1
    return turns


def gap(outline: Sequence[Point], start: Point, end: Point) -> float:
    """The distance from a filled outline to a straight line."""
    sides = list(pairwise([*outline, outline[0]]))
    if winding(outline, start) or any(_cross(*side, start, end) for side in sides):
        return 0
    return min(_distances(sides, start, end))


def _distances(sides: Sequence[tuple[Point, Point]], start: Point, end: Point) -> Iterator[float]:
    for first, second in sides:
        yield _from_line(first, start, end)
        yield _from_line(start, first, second)
        yield _from_line(end, first, second)


def _from_line(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    share = min(1, max(0, along))
    return math.dist(point, (start[0] + dx * share, start[1] + dy * share))


def _cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    def is_left(p: Point, q: Point, r: Point) -> bool:
        return (q[0] - p[0]) * (r[1] - p[1]) > (q[1] - p[1]) * (r[0] - p[0])

    return is_left(a, b, c) != is_left(a, b, d) and is_left(c, d, a) != is_left(c, d, b)

"""Vector shapes in millimetres. x runs to the right, y runs up and angles turn anticlockwise."""

import math
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from itertools import pairwise, starmap
from typing import Literal, NamedTuple

from pipeline.frozen import frozen

INCH = 25.4  # millimetres
PT = INCH / 72

Point = tuple[float, float]
_new = tuple.__new__  # twice as quick as a named tuple's own constructor
_WRITTEN = {"m": "%.3f %.3f m", "l": "%.3f %.3f l", "c": "%.3f " * 6 + "c", "h": "h"}
_memoised = lru_cache(maxsize=1 << 11)  # the cards of a deck repeat the same few shapes


class Step(NamedTuple):
    """Move, line, cubic curve or close, by its PDF operator."""

    verb: Literal["m", "l", "c", "h"]
    points: tuple[Point, ...] = ()


class Box(NamedTuple):
    """An upright rectangle, from its lower left corner."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return _new(cls, (x - width / 2, y - height / 2, width, height))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        """Smaller by `sides` at left and right, and by `ends` (or the same) above and below."""
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def scale_in(self, room: "Box") -> float:
        """The largest scale at which this box fits in the room."""
        return min(room.width / self.width, room.height / self.height)


@frozen
class Shape:
    """One or more paths. Shapes add up, and each method gives a new shape."""

    steps: tuple[Step, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.steps + other.steps)

    def __bool__(self) -> bool:
        return bool(self.steps)

    def line_to(self, *points: Point) -> "Shape":
        return Shape(self.steps + tuple([_new(Step, ("l", (point,))) for point in points]))

    def curve_to(self, first: Point, second: Point, end: Point) -> "Shape":
        return Shape((*self.steps, Step("c", (first, second, end))))

    def arc_to(self, x: float, y: float, radius: float, start: float, end: float) -> "Shape":
        """A line to the start of an arc about (x, y), then the arc."""
        first, *curves = arc(x, y, radius, start, end).steps
        return Shape((*self.steps, Step("l" if self else "m", first.points), *curves))

    def closed(self) -> "Shape":
        return Shape((*self.steps, Step("h")))

    def mapped(self, to: Callable[[float, float], Point]) -> "Shape":
        return Shape(tuple([_new(Step, (verb, tuple(starmap(to, ps)))) for verb, ps in self.steps]))

    def moved(self, dx: float, dy: float) -> "Shape":
        return self.mapped(lambda x, y: (x + dx, y + dy))

    def scaled(self, across: float, up: float | None = None) -> "Shape":
        factor = across if up is None else up
        return self.mapped(lambda x, y: (x * across, y * factor))

    def mirrored(self, about_x: float = 0) -> "Shape":
        return self.mapped(lambda x, y: (2 * about_x - x, y))

    def turned(self, angle: float, about: Point = (0, 0)) -> "Shape":
        (cos, sin), (cx, cy) = polar(1, angle), about
        return self.mapped(
            lambda x, y: (
                cx + (x - cx) * cos - (y - cy) * sin,
                cy + (x - cx) * sin + (y - cy) * cos,
            )
        )

    def polylines(self, pieces: int = 16) -> list[list[Point]]:
        """Each path as points, with every curve in straight pieces. Closed ones end as begun."""
        paths: list[list[Point]] = []
        for verb, points in self.steps:
            if verb == "m":
                paths.append([*points])
            elif verb == "c":
                paths[-1] += _along_curve((paths[-1][-1], *points), pieces)
            else:
                paths[-1] += points or paths[-1][:1]
        return paths

    def holds(self, x: float, y: float) -> bool:
        """Whether the point lies inside. A path inside another is a hole."""
        left, low, width, height = self.bounds
        if not (left <= x <= left + width and low <= y <= low + height):
            return False
        crossings = (
            x < ax + (y - ay) * (bx - ax) / (by - ay)
            for (ax, ay), (bx, by) in self._edges
            if (ay > y) != (by > y)
        )
        return sum(crossings) % 2 == 1

    @cached_property
    def _edges(self) -> list[tuple[Point, Point]]:
        return [edge for path in self.polylines(6) for edge in pairwise([*path, path[0]])]

    @cached_property
    def bounds(self) -> Box:
        xs, ys = zip(*(point for path in self.polylines() for point in path), strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @cached_property
    def pdf(self) -> str:
        """The shape as PDF path operators. Zero has no sign, so equal shapes give equal bytes."""
        template = " ".join([_WRITTEN[verb] for verb, _ in self.steps])
        values = tuple([value for _, points in self.steps for point in points for value in point])
        return (template % values).replace("-0.000", "0.000")


def polar(radius: float, angle: float, about: Point = (0, 0)) -> Point:
    turn = math.radians(angle)
    return about[0] + radius * math.cos(turn), about[1] + radius * math.sin(turn)


def spread(start: float, end: float, count: int) -> list[float]:
    """`count` values in even steps, from `start` to `end`."""
    return [start + (end - start) * index / (count - 1) for index in range(count)]


def together(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple([step for shape in shapes for step in shape.steps]))


def line(start: Point, *points: Point) -> Shape:
    return Shape(_steps_through(start, *points))


def polygon(*points: Point) -> Shape:
    return Shape((*_steps_through(*points), Step("h")))


def symmetric_polygon(*right_side: Point) -> Shape:
    """A polygon symmetric about x = 0, from the points along its right side."""
    return polygon(*right_side, *((-x, y) for x, y in reversed(right_side)))


def star(x: float, y: float, outer: float, inner: float, points: int = 4) -> Shape:
    """With one point straight up."""
    radii = [outer, inner] * points
    return polygon(*(polar(r, 90 + i * 180 / points, (x, y)) for i, r in enumerate(radii)))


@_memoised
def rect(box: Box, corner: float = 0) -> Shape:
    if corner <= 0:
        return polygon((box.x, box.y), (box.right, box.y), (box.right, box.top), (box.x, box.top))
    corner = min(corner, box.width / 2, box.height / 2)
    centres = box.inset(corner)
    return (
        arc(centres.right, centres.y, corner, -90, 0)
        .arc_to(centres.right, centres.top, corner, 0, 90)
        .arc_to(centres.x, centres.top, corner, 90, 180)
        .arc_to(centres.x, centres.y, corner, 180, 270)
        .closed()
    )


@_memoised
def arc(x: float, y: float, radius: float, start: float, end: float) -> Shape:
    """From angle `start` to angle `end`; clockwise if `end` is the smaller."""
    count = max(1, math.ceil(abs(end - start) / 90 - 1e-9))
    sweep = (end - start) / count
    handle = radius * 4 / 3 * math.tan(math.radians(sweep) / 4)
    steps = [Step("m", (polar(radius, start, (x, y)),))]
    for index in range(count):
        a, b = start + index * sweep, start + (index + 1) * sweep
        begin, finish = polar(radius, a, (x, y)), polar(radius, b, (x, y))
        handles = polar(handle, a + 90, begin), polar(handle, b - 90, finish)
        steps.append(Step("c", (*handles, finish)))
    return Shape(tuple(steps))


@_memoised
def circle(x: float, y: float, radius: float) -> Shape:
    return arc(x, y, radius, 0, 360).closed()


def ellipse(box: Box) -> Shape:
    return circle(0, 0, 0.5).scaled(box.width, box.height).moved(*box.centre)


def wedge(x: float, y: float, radius: float, start: float, end: float) -> Shape:
    return line((x, y)).arc_to(x, y, radius, start, end).closed()


def _steps_through(start: Point, *points: Point) -> tuple[Step, ...]:
    return _new(Step, ("m", (start,))), *[_new(Step, ("l", (point,))) for point in points]


def _along_curve(controls: tuple[Point, ...], pieces: int) -> list[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    return [
        (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
        for a, b, c, d in _bezier_weights(pieces)
    ]


@cache
def _bezier_weights(pieces: int) -> list[tuple[float, float, float, float]]:
    steps = (index / pieces for index in range(1, pieces + 1))
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in steps]

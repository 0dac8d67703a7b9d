"""The rule that a die's knives leave room between them for the steel, and for the waste."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from pipeline.drawing.shapes import Point
from pipeline.preflight import rules
from pipeline.preflight.cuts import Polyline
from pipeline.preflight.pages import ROUNDING
from pipeline.preflight.reading.geometry import Rect
from pipeline.preflight.rules import Flaw

Side = tuple[Point, Point]
# One side as another sees it: where along it this starts and ends, its offset there, and its slope.
_Alongside = tuple[float, float, float, float]

_SHARED = 0.05  # millimetres: lines closer than this are one knife, drawn twice
_STEP, _SHORTEST = 0.5, 2.0  # millimetres between probes, and of a stretch worth reporting
_ALONGSIDE = math.tan(math.radians(12))  # knives at a wider angle meet in a corner
_MOST_PROBES, _MOST_LOOKS, _MOST_REPORTED = 50_000, 3_000_000, 20
_MOST_CUTS, _MOST_POINTS = 300, 20_000  # of a die whose cuts are compared each with each


class _TooIntricate(Exception):
    pass


def knife_flaws(cuts: Sequence[Polyline], least: float) -> Iterator[Flaw]:
    """The narrowest place of each stretch where two knives run side by side."""
    if least and cuts:
        yield from _flaws(tuple(map(tuple, cuts)), least)


@lru_cache(maxsize=4)  # a piece's front, its back and its dieline have one die
def _flaws(cuts: Sequence[Polyline], least: float) -> list[Flaw]:
    found, flaws = list[tuple[float, Point]](), []
    try:
        found += _narrow_places(list(_unsettled(cuts, least)), least)
    except _TooIntricate:
        flaws.append(
            Flaw(rules.KNIVES_TOO_CLOSE, "the die has too many knives to measure them all")
        )
    return [*flaws, *_reported(sorted(found), least)]


def _narrow_places(
    cuts: Sequence[Polyline], least: float, most_looks: int = _MOST_LOOKS
) -> Iterator[tuple[float, Point]]:
    knives = _Knives(cuts, least, most_looks)
    for cut in cuts:
        for is_close, run in groupby(knives.gaps(cut), lambda gap: gap[0] < least - ROUNDING):
            yield from _narrowest(list(run), knives.step) if is_close else ()


def _unsettled(cuts: Sequence[Polyline], least: float) -> Iterator[Polyline]:
    """All but those that lie clear of the rest and are sound, as each token on a sheet is."""
    is_small = len(cuts) <= _MOST_CUTS and sum(map(len, cuts)) <= _MOST_POINTS
    if len(cuts) < 3 or not is_small or _step(cuts) > _STEP:
        yield from cuts
        return
    boxes = [Rect.enclosing(cut) for cut in cuts]
    for own, (cut, box) in enumerate(zip(cuts, boxes, strict=True)):
        reach = box.grown(least - ROUNDING)
        near = (cuts[n] for n, other in enumerate(boxes) if n != own and reach.meets(other))
        is_clear = not any(_passes_through(other, reach) for other in near)
        shape = ((round(x - box.left, 6), round(y - box.bottom, 6)) for x, y in cut)
        if not (is_clear and _is_sound(tuple(shape), least)):
            yield cut


def _passes_through(cut: Polyline, box: Rect) -> bool:
    """Or may: a slanting side counts by the box round it."""
    left, bottom, right, top = box
    return any(
        (x1 >= left or x2 >= left)
        and (x1 <= right or x2 <= right)
        and (y1 >= bottom or y2 >= bottom)
        and (y1 <= top or y2 <= top)
        for (x1, y1), (x2, y2) in pairwise(cut)
    )


@lru_cache(maxsize=64)
def _is_sound(cut: Polyline, least: float) -> bool:
    """All the cuts of a die share one limit on looks. One that passes its share is in doubt."""
    try:
        return not any(_narrow_places([cut], least, _MOST_LOOKS // _MOST_CUTS))
    except _TooIntricate:
        return False


def _step(cuts: Sequence[Polyline]) -> float:
    length = sum(math.dist(*side) for cut in cuts for side in pairwise(cut))
    return max(_STEP, length / _MOST_PROBES)


class _Knives:
    """The straight pieces of a die, filed by the cells of a grid that each is near."""

    def __init__(self, cuts: Sequence[Polyline], least: float, most_looks: int) -> None:
        sides = [side for cut in cuts for side in pairwise(cut) if side[0] != side[1]]
        self.step = _step(cuts)
        self._least, self._cell, self._looks_left = least, 3 * max(least, self.step), most_looks
        self._near: dict[tuple[int, int], set[Side]] = defaultdict(set)
        self._cells_of = {side: self._cells(side) for side in sides}
        for side, cells in self._cells_of.items():
            for cell in cells:
                self._near[cell].add(side)

    def gaps(self, cut: Polyline) -> Iterator[tuple[float, Point]]:
        """At even steps along a cut, how far it is straight across to the next knife."""
        along = self.step / 2
        for start, end in pairwise(cut):
            if not (length := math.dist(start, end)):
                continue
            dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
            beside = list(self._beside((start, end), dx, dy, length))
            if not beside:
                yield math.inf, start
                along = (along - length) % self.step
            while beside and along < length:
                self._count(len(beside))
                gap = math.inf
                for x, to, y, slope in beside:
                    if x <= along <= to and _SHARED < (off := abs(y + slope * (along - x))) < gap:
                        gap = off
                yield gap, (start[0] + dx * along, start[1] + dy * along)
                along += self.step
            along -= length if beside else 0

    def _beside(self, side: Side, dx: float, dy: float, length: float) -> Iterator[_Alongside]:
        others = set[Side]().union(*map(self._near.__getitem__, self._cells_of[side]))
        self._count(len(others))
        (x, y), _ = side
        for (x1, y1), (x2, y2) in others:
            start, end = (x1 - x) * dx + (y1 - y) * dy, (x2 - x) * dx + (y2 - y) * dy
            if (start < 0 and end < 0) or (start > length and end > length):
                continue
            first, last = (y1 - y) * dx - (x1 - x) * dy, (y2 - y) * dx - (x2 - x) * dy
            if start > end:
                start, end, first, last = end, start, last, first
            if abs(last - first) >= _ALONGSIDE * (end - start):
                continue
            is_near = min(abs(first), abs(last)) < self._least or first * last < 0
            if is_near and max(abs(first), abs(last)) > _SHARED:
                yield start, end, first, (last - first) / (end - start)

    def _cells(self, side: Side) -> set[tuple[int, int]]:
        """Those within half the least gap of the side, so that two close sides share one."""
        ((x1, y1), (x2, y2)), cell = side, self._cell
        pieces = math.ceil(math.dist(*side) / (cell / 2))
        dx, dy = (x2 - x1) / pieces, (y2 - y1) / pieces
        across, up = (abs(dx) + self._least) / 2, (abs(dy) + self._least) / 2
        return {
            (int((x1 + dx * (piece + 0.5) + x) // cell), int((y1 + dy * (piece + 0.5) + y) // cell))
            for piece in range(pieces)
            for x in (-across, across)
            for y in (-up, up)
        }

    def _count(self, looks: int) -> None:
        self._looks_left -= looks
        if self._looks_left < 0:
            raise _TooIntricate


def _narrowest(stretch: list[tuple[float, Point]], step: float) -> list[tuple[float, Point]]:
    if len(stretch) * step < _SHORTEST:
        return []
    least = min(gap for gap, _ in stretch)
    places = [point for gap, point in stretch if gap < least + 0.005]
    return [(round(least, 3), places[len(places) // 2])]


def _reported(found: Sequence[tuple[float, Point]], least: float) -> Iterator[Flaw]:
    """Each knife of a pair finds the other, so places near a reported one are skipped."""
    reported: list[Point] = []
    for gap, point in found:
        if len(reported) < _MOST_REPORTED and all(
            math.dist(point, other) > 2 * least for other in reported
        ):
            reported.append(point)
            place = f"{point[0]:.0f} mm across and {point[1]:.0f} mm up"
            message = f"two knives are {gap:.2f} mm apart, under {least:g} mm, {place}"
            yield Flaw(rules.KNIVES_TOO_CLOSE, message)

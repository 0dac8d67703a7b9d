"""The rule that art which reaches a cut runs on past it.

A fault is judged on the rendered page, and a page is rendered only if its marks leave one possible.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import Any, NamedTuple

from pipeline.drawing.shapes import Point
from pipeline.preflight import rules
from pipeline.preflight.coats import Coat
from pipeline.preflight.cuts import Polyline
from pipeline.preflight.pages import Boxes
from pipeline.preflight.reading.geometry import Rect, winding
from pipeline.preflight.reading.marks import Mark
from pipeline.preflight.reading.objects import Malformed
from pipeline.preflight.rules import Flaw

Rgb = tuple[int, ...]

_PIXELS_PER_MM, _MOST_PIXELS = 4, 8_000_000
_INSIDE = 0.7  # millimetres in from a cut: clear of the die line itself
_DEEP = 2.0  # art that is the same colour this far in is a ground, not a stripe
_SHY = 0.45  # of the bleed's edge, where pixels are only part covered
_SHORTEST = 6  # probes in a row, a millimetre apart: a corner of art that pokes out is no fault
_MOST_PROBES = 20_000
_PAPER, _ALIKE = 250, 48  # of 255


class Probe(NamedTuple):
    """A spot on a cut, the direction that leads off the piece, and how far art must run."""

    at: Point
    outward: Point
    bleed: float

    def point(self, out: float, along: float = 0) -> Point:
        (x, y), (dx, dy) = self.at, self.outward
        return x + dx * out - dy * along, y + dy * out + dx * along

    def beyond(self, out: float) -> Iterator[Point]:
        """To either side too, since a pattern may cross the bleed at a slant."""
        yield self.point(out)
        for step in range(1, math.ceil(min(self.bleed, 8) * 2) + 1):
            yield from (self.point(out, -step * 0.6), self.point(out, step * 0.6))


class Proof:
    """A page in pixels, without its /Rotate. What lies within `middle` may be left white."""

    def __init__(self, page: Any, box: Rect, unit: float, middle: Rect | None) -> None:
        from pipeline.drawing.raster import rendered

        self._box = box
        width, height = box.size
        scale = min(_PIXELS_PER_MM, math.sqrt(_MOST_PIXELS / (width * height)))
        self._size = across, down = [min(max(1, round(side * scale)), 20_000) for side in box.size]
        page.set_rotation(0)
        page.set_mediabox(*(value / unit for value in box))
        page.set_cropbox(*(value / unit for value in box))
        border = math.ceil(max(box.margins(middle)) * scale) + 1 if middle else None
        self._bitmap = rendered(page, across, down, border)
        self._pixels, self._stride = memoryview(self._bitmap.buffer).cast("B"), self._bitmap.stride

    def colour(self, point: Point) -> Rgb:
        (left, bottom, right, top), (width, height) = self._box, self._size
        column = int((point[0] - left) / (right - left) * width)
        row = int((top - point[1]) / (top - bottom) * height)
        if not (0 <= column < width and 0 <= row < height):
            column, row = min(max(column, 0), width - 1), min(max(row, 0), height - 1)
        start = row * self._stride + 3 * column
        return tuple(self._pixels[start : start + 3])

    def is_bare(self, point: Point) -> bool:
        return min(self.colour(point)) >= _PAPER

    def ends_in_paper(self, probe: Probe) -> bool:
        inked = not self.is_bare(probe.point(-_INSIDE))
        return inked and all(map(self.is_bare, probe.beyond(probe.bleed - _SHY)))

    def ends_in_another_colour(self, probe: Probe) -> bool:
        ground = self.colour(probe.point(-_INSIDE))
        depths = (probe.bleed - _SHY, (probe.bleed + _INSIDE) / 2)
        outside = (self.colour(point) for depth in depths for point in probe.beyond(depth))
        return (
            min(ground) < _PAPER
            and _are_alike(ground, self.colour(probe.point(-_DEEP)))
            and not any(_are_alike(ground, colour) for colour in outside)
        )


def _are_alike(first: Rgb, second: Rgb) -> bool:
    return math.dist(first, second) <= _ALIKE


class BleedCheck:
    """For one file. Pages that differ only away from their edges are judged once."""

    def __init__(self, data: bytes, least_bleed: float) -> None:
        self._data, self._least_bleed = data, least_bleed
        self._document: Any = None
        self._known: dict[Hashable, list[Flaw]] = {}

    def close(self) -> None:
        if self._document is not None:
            self._document.close()

    def flaws(
        self, index: int, unit: float, boxes: Boxes, marks: Sequence[Mark], cuts: Sequence[Polyline]
    ) -> list[Flaw]:
        if boxes.trim is None or all(mark.paint.is_technical for mark in marks):
            return []
        middle = None if cuts else boxes.trim.grown(-_DEEP - 0.5)
        at_edges = list(_outside(marks, middle)) if middle else marks
        key = boxes, len(cuts), *at_edges
        if (flaws := self._known.get(key)) is None:
            proof = cache(partial(self._proof, index, boxes.printed, unit, middle))
            flaws = self._known[key] = list(
                self._judged(proof, boxes, boxes.trim, Coat(at_edges), cuts)
            )
        return flaws

    def _proof(self, index: int, box: Rect, unit: float, middle: Rect | None) -> Proof:
        import pypdfium2 as pdfium

        try:
            if self._document is None:
                self._document = pdfium.PdfDocument(self._data)
            page = self._document[index]
        except pdfium.PdfiumError:
            raise Malformed("it cannot be rendered") from None
        try:
            return Proof(page, box, unit, middle)
        finally:
            page.close()

    def _judged(
        self,
        proof: Callable[[], Proof],
        boxes: Boxes,
        trim: Rect,
        coat: Coat,
        cuts: Sequence[Polyline],
    ) -> Iterator[Flaw]:
        bleeds = boxes.printed.margins(trim)
        if boxes.bleed is None:  # the room round the trim may be for crop marks
            bleeds = Rect(*(min(bleed, self._least_bleed) for bleed in bleeds))
        closed = [cut for cut in cuts if len(cut) > 3 and math.dist(cut[0], cut[-1]) < 0.1]
        # A wide bleed round a die runs into flaps that must stay bare, so the least is enough.
        yield from _die_flaws(proof, coat, closed, min(*bleeds, self._least_bleed))
        # Where a die cuts the piece out, the trim is only the box round it.
        if not any(max(trim.margins(Rect.enclosing(cut))) < 1 for cut in closed):
            yield from _trim_flaws(proof, coat, boxes, trim, bleeds)


def _outside(marks: Sequence[Mark], middle: Rect) -> Iterator[Mark]:
    """Those that may not be wholly within."""
    left, bottom, right, top = middle
    for mark in marks:
        x1, y1, x2, y2 = mark.box
        if x1 > left and y1 > bottom and x2 < right and y2 < top:
            continue
        if not (mark.lettering and mark.lettering.lies_within(middle)):
            yield mark


def _trim_flaws(
    proof: Callable[[], Proof], coat: Coat, boxes: Boxes, trim: Rect, bleeds: Sequence[float]
) -> Iterator[Flaw]:
    def may_change(probe: Probe) -> bool:
        return not coat.is_alike(probe.point(-_INSIDE), probe.point(probe.bleed - _SHY))

    bare, changed = [], []
    corners = trim.corners
    for side, bleed in enumerate(bleeds):
        probes = _side_probes(corners[side - 1], corners[side], bleed)
        if not _first_of_a_row(probes, may_change):
            continue
        if _first_of_a_row(probes, proof().ends_in_paper):
            bare.append(boxes.side(side))
        elif _first_of_a_row(probes, proof().ends_in_another_colour):
            changed.append(boxes.side(side))
    if bare:
        yield Flaw(rules.ART_STOPS_SHORT, f"art stops short of the bleed at the {', '.join(bare)}")
    if changed:
        message = (
            f"a colour at the trim gives way to another in the bleed at the {', '.join(changed)}"
        )
        yield Flaw(rules.ART_STOPS_SHORT, message, "warning")


def _die_flaws(
    proof: Callable[[], Proof], coat: Coat, outlines: Sequence[Polyline], bleed: float
) -> Iterator[Flaw]:
    """Art must run outwards from every closed cut, and inwards too where that is a window."""

    def may_end_in_paper(probe: Probe) -> bool:
        return not (coat.is_inked(probe.point(bleed - _SHY)) or coat.is_bare(probe.point(-_INSIDE)))

    def ends_outside(outline: Polyline, probe: Probe) -> bool:
        return proof().ends_in_paper(probe) and not winding(outline, probe.point(bleed - _SHY))

    def ends_in_a_window(probe: Probe) -> bool:
        return proof().is_bare(probe.point(_INSIDE)) and proof().ends_in_paper(probe)

    def first_fault(line: Polyline, is_faulty: Callable[[Probe], bool]) -> Probe | None:
        probes = _probes(line, bleed)
        return _first_of_a_row(probes, may_end_in_paper) and _first_of_a_row(probes, is_faulty)

    bounds = [Rect.enclosing(outline) for outline in outlines]
    for outline, box in zip(outlines, bounds, strict=True):
        area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(outline))
        anticlockwise = outline if area > 0 else outline[::-1]
        fault = first_fault(anticlockwise, partial(ends_outside, outline))
        if not fault and any(min(other.margins(box)) > 0 for other in bounds):
            fault = first_fault(anticlockwise[::-1], ends_in_a_window)
        if fault:
            x, y = fault.at
            place = f"{x:.0f} mm across and {y:.0f} mm up"
            yield Flaw(rules.ART_STOPS_SHORT, f"art stops short of the bleed at a die cut, {place}")
            return


@lru_cache(maxsize=16)
def _side_probes(start: Point, end: Point, bleed: float) -> list[Probe]:
    return _probes([start, end], bleed)


def _probes(line: Polyline, bleed: float) -> list[Probe]:
    """Along a cut that has the piece on its left."""
    if bleed < 2 * _SHY:
        return []
    step = max(1, sum(math.dist(*pair) for pair in pairwise(line)) / _MOST_PROBES)
    probes, along = [], step / 2
    for (x1, y1), (x2, y2) in pairwise(line):
        length = math.hypot(x2 - x1, y2 - y1)
        while along < length:
            dx, dy = (x2 - x1) / length, (y2 - y1) / length
            at = x1 + dx * along, y1 + dy * along
            probes.append(tuple.__new__(Probe, (at, (dy, -dx), bleed)))
            along += step
        along -= length
    return probes


def _first_of_a_row(probes: Sequence[Probe], is_faulty: Callable[[Probe], bool]) -> Probe | None:
    """Where enough faulty probes in a row begin. A sound one rules out each row that holds it."""
    start = 0
    while start + _SHORTEST <= len(probes):
        row = reversed(range(start, start + _SHORTEST))
        if (sound := next((i for i in row if not is_faulty(probes[i])), None)) is None:
            return probes[start]
        start = sound + 1
    return None

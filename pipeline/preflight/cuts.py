"""Where a page is cut, and the rule that text keeps clear of there."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from pipeline.drawing.shapes import Point
from pipeline.preflight import rules
from pipeline.preflight.pages import ROUNDING
from pipeline.preflight.reading.geometry import Rect, gap
from pipeline.preflight.reading.marks import Mark
from pipeline.preflight.rules import Flaw
from pipeline.wording import quoted

Polyline = Sequence[Point]


def die_cuts(marks: Sequence[Mark]) -> list[Polyline]:
    areas = dict.fromkeys(mark.area for mark in marks if mark.paint.is_cut and mark.area)
    return [line for area in areas for line in area.path.polylines(area.matrix) if len(line) > 1]


def text_flaws(
    marks: Sequence[Mark], trim: Rect, cuts: Sequence[Polyline], margin: float
) -> Iterator[Flaw]:
    """Text that lies wholly outside the trim is a note to the printer, and is passed over."""
    safe = trim.grown(-margin)
    reaches = [Rect.enclosing(cut).grown(margin) for cut in cuts]

    @cache
    def lines_of(cut: int) -> list[tuple[Rect, tuple[Point, Point]]]:
        return [(Rect.enclosing(line).grown(margin), line) for line in pairwise(cuts[cut])]

    for mark in marks:
        if not mark.lettering or mark.paint.is_technical:
            continue
        near = [cut for cut, reach in enumerate(reaches) if reach.meets(mark.box)]
        lines = [line for cut in near for line in lines_of(cut) if line[0].meets(mark.box)]
        if not lines and (min(safe.margins(mark.box)) >= 0 or mark.lettering.lies_within(safe)):
            continue
        if closest := min(_gaps(mark, trim, lines, margin), default=None):
            distance, cut = closest
            text = f"the text {quoted(mark.lettering.text)}" if mark.lettering.text else "text"
            where = f"is {distance:.1f} mm from {cut}, under {margin:g} mm"
            yield Flaw(rules.TEXT_NEAR_CUT, f"{text} {where if distance > 0 else f'crosses {cut}'}")


def _gaps(
    mark: Mark, trim: Rect, lines: Sequence[tuple[Rect, tuple[Point, Point]]], margin: float
) -> Iterator[tuple[float, str]]:
    """For each glyph that shows and is too near a cut: how near, and to which."""
    for corners in mark.lettering.glyph_outlines() if mark.lettering else ():
        whole = Rect.enclosing(corners)
        box = whole.within(mark.clip.box)
        if not box.meets(trim):
            continue
        outline = corners if box == whole else box.corners
        gaps = [(gap(outline, *line), "a die cut") for reach, line in lines if reach.meets(box)]
        closest = min([(min(trim.margins(box)), "the trim"), *gaps])
        if closest[0] < margin - ROUNDING and any(map(mark.clip.holds, [box.centre, *outline])):
            yield closest

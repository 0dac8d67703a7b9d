"""Rules for what a page's marks put on the plates."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache

from pipeline.drawing.prepress import SMALL_TEXT
from pipeline.drawing.shapes import PT, Point
from pipeline.findings import Severity
from pipeline.preflight import rules
from pipeline.preflight.reading.colours import PROCESS, Paint
from pipeline.preflight.reading.geometry import Area, Matrix, Path
from pipeline.preflight.reading.marks import Mark, Overprint
from pipeline.preflight.reading.plate_names import purpose_of
from pipeline.preflight.reading.thickness import thinnest_part
from pipeline.preflight.rules import Flaw, Limits
from pipeline.wording import quoted

_THINNEST = 0.25  # points
_INK_ROUNDING = 0.5
_SOFT = 2 / 3  # of the resolution asked for: above this a picture is soft, not coarse
_RICH = 60  # per cent of black, and as much again of the other three
_MOST_LOOKS = 2_000_000  # at marks beneath overprinting ones, on one page
_NOUNS = {"fill": "a shape", "stroke": "a line", "text": "text", "image": "a picture"}


def font_flaws(marks: Sequence[Mark]) -> Iterator[Flaw]:
    for typeface in dict.fromkeys(mark.lettering.typeface for mark in marks if mark.lettering):
        if not typeface.is_embedded:
            yield Flaw(rules.FONT_NOT_EMBEDDED, f"the font {quoted(typeface.name)} is not embedded")


def ink_flaws(marks: Sequence[Mark], limits: Limits, *, may_fade: bool) -> Iterator[Flaw]:
    """`may_fade` allows plain opacity, whose ink lies between that of its two colours."""
    # A page has many marks, but few ways of painting them.
    ways = {
        (m.kind, m.paint, m.overprint, m.is_transparent, m.is_blended, m.is_layered): m
        for m in marks
    }
    for mark in ways.values():
        if mark.paint.fault:
            yield Flaw(rules.DAMAGED, mark.paint.fault)
        if mark.paint.is_technical:
            yield from _plate_flaws(mark)
            continue
        yield from _paint_flaws(mark, limits)
        if mark.is_transparent and (mark.is_blended or mark.overprint or not may_fade):
            message = f"{_NOUNS[mark.kind]} is transparent, masked or blended"
            yield Flaw(rules.TRANSPARENCY, message)
    yield from _hairlines([mark for mark in marks if not mark.paint.is_technical])
    yield from _coarse_pictures(marks, limits.dpi)
    yield from _rich_black_text(marks)
    yield from _overprinted_ink(marks, limits.ink)


def _plate_flaws(mark: Mark) -> Iterator[Flaw]:
    """Of a die or a finish. One that is only guessed from its name may be an ink after all."""
    paint = mark.paint
    what = f"the {'die line' if paint.is_die else 'finish'} {quoted(paint.spots[0])}"
    if not mark.overprint:
        severity: Severity | None = None if paint.has_standard_name else "warning"
        yield Flaw(rules.DIE_KNOCKS_OUT, f"{what} does not overprint", severity)
    if paint.is_die and not mark.is_layered:
        yield Flaw(rules.DIE_NOT_ON_LAYER, f"{what} is not on a layer")


def _hairlines(marks: Sequence[Mark]) -> Iterator[Flaw]:
    """A thin frame or slanting bar may be part of a drawing, so it is only a warning."""
    limit = (_THINNEST - 0.001) * PT
    marks = [mark for mark in marks if not (mark.is_picture and mark.kind == "fill")]
    if (
        thinnest := min((m.thickness for m in marks if m.thickness is not None), default=1)
    ) < limit:
        yield Flaw(rules.HAIRLINE, f"a line is {thinnest / PT:.3g} pt wide, under {_THINNEST} pt")
    fills = [mark for mark in marks if mark.kind == "fill" and not mark.is_outlined]
    shapes = (m.area for m in fills if m.area and (m.thickness is None or m.thickness >= limit))
    clips = (area for areas in {id(m.clip): m.clip.areas for m in fills}.values() for area in areas)
    widths = [
        _thinnest_part(*shape, limit, frames_only)
        for areas, frames_only in ((shapes, False), (clips, True))
        for shape in {(path, matrix[:4], even_odd) for path, matrix, even_odd in areas}
    ]
    if width := min(filter(None, widths), default=0):
        message = f"a filled frame or bar is {width / PT:.2g} pt wide, under {_THINNEST} pt"
        yield Flaw(rules.HAIRLINE, message, "warning")


@lru_cache(maxsize=4096)
def _thinnest_part(
    path: Path, turn: tuple[float, ...], even_odd: bool, limit: float, frames_only: bool
) -> float | None:
    """Pages share most of their shapes, and it does not matter where one is placed."""
    return thinnest_part(Area(path, Matrix(*turn), even_odd), limit, frames_only=frames_only)


def _paint_flaws(mark: Mark, limits: Limits) -> Iterator[Flaw]:
    paint, noun = mark.paint, _NOUNS[mark.kind]
    if paint.foreign:
        yield Flaw(rules.RGB, f"{noun} is in {paint.foreign}")
    if paint.total > limits.ink + _INK_ROUNDING:
        recipe = "" if paint.varies else f" ({paint})"
        yield Flaw(rules.INK, f"{noun} has {paint.total:.0f}% ink{recipe}, over {limits.ink:g}%")
    if mark.overprint and paint.is_white:
        yield Flaw(rules.WHITE_OVERPRINT, f"{noun} is white and set to overprint")
    for ink in paint.spots:
        if not purpose_of(ink):
            yield Flaw(rules.SPOT_COLOUR, f"the spot colour {quoted(ink)} is used")


def _coarse_pictures(marks: Sequence[Mark], least: float) -> Iterator[Flaw]:
    for mark in marks:
        if mark.raster and mark.dpi < least - 0.5:
            size = f"{mark.raster.width} x {mark.raster.height}"
            message = f"a picture of {size} pixels prints at {mark.dpi:.0f} dpi, under {least:g}"
            yield Flaw(
                rules.LOW_RESOLUTION, message, "warning" if mark.dpi > least * _SOFT else None
            )


def _rich_black_text(marks: Sequence[Mark]) -> Iterator[Flaw]:
    ways = ((m.paint, m.lettering.points < SMALL_TEXT - 0.01) for m in marks if m.lettering)
    for paint, is_small in dict.fromkeys(ways):
        black = dict(paint.inks).get("Black", 0)
        if paint.total - black < _RICH:
            continue
        if is_small and black >= _RICH:
            yield Flaw(rules.RICH_BLACK_TEXT, f"text under {SMALL_TEXT} pt is in {paint}")
        elif not paint.varies and not paint.spots and paint.swatch.prints_black:
            yield Flaw(rules.RICH_BLACK_TEXT, f"black text is in {paint}")


def _overprinted_ink(marks: Sequence[Mark], limit: float) -> Iterator[Flaw]:
    """Two colours within the limit can pass it where one prints over the other."""
    tops = [i for i, mark in enumerate(marks) if mark.overprint and not mark.paint.is_technical]
    grounds = [(i, m) for i, m in enumerate(marks) if m.is_ground] if tops else []
    paints = {mark.paint for _, mark in grounds if not mark.paint.varies}
    boxes = [(*mark.box, mark) for _, mark in grounds]
    indexes = [index for index, _ in grounds]
    too_heavy: dict[tuple[Paint, Overprint], dict[Paint, float]] = {}
    looks = 0
    for index in tops:
        top = marks[index]
        if (way := (top.paint, top.overprint)) not in too_heavy:
            totals = {paint: _together(top, paint) for paint in paints}
            least = max(limit + _INK_ROUNDING, top.paint.total)
            too_heavy[way] = {p: t for p, t in totals.items() if t > max(least, p.total)}
        if not too_heavy[way]:
            continue
        if (looks := looks + len(boxes)) > _MOST_LOOKS:
            yield Flaw(rules.NOT_ALL_CHECKED, "there is too much to add up all overprinted ink")
            return
        left, bottom, right, high = top.box
        near = [
            mark
            for x1, y1, x2, y2, mark in reversed(boxes[: bisect(indexes, index - 1)])
            if y1 <= high and y2 >= bottom and x1 <= right and x2 >= left
        ]
        for under in _painted_beneath(top, near, too_heavy[way]):
            what = f"{_NOUNS[top.kind]} in {top.paint} overprints {under}"
            total = too_heavy[way][under]
            yield Flaw(rules.INK, f"{what}, which makes {total:.0f}% ink, over {limit:g}%")


def _painted_beneath(top: Mark, near: list[Mark], wanted: dict[Paint, float]) -> Iterator[Paint]:
    """Those of the wanted paints that the mark lands on. `near` runs from the top down."""
    while near and near[-1].paint not in wanted:
        near.pop()
    for point in _points_on(top) if near else ():
        under = next((mark.paint for mark in near if mark.covers(point)), None)
        if under in wanted and under and top.clip.holds(point):
            yield under


def _points_on(mark: Mark) -> list[Point]:
    """A few, from one end to the other."""
    if mark.lettering:
        return mark.lettering.some_centres()
    if mark.area and mark.kind == "stroke":
        points = [point for line in mark.area.path.polylines(mark.area.matrix) for point in line]
    else:
        (width, height), shares = mark.box.size, (0.1, 0.5, 0.9)
        grid = [(mark.box[0] + x * width, mark.box[1] + y * height) for x in shares for y in shares]
        return [point for point in grid if mark.covers(point)]
    return points[:: len(points) // 3 + 1] + points[-1:]


def _together(top: Mark, under: Paint) -> float:
    """ISO 32000-1, 8.6.7: each plate that the top colour names is replaced, and the rest stay."""
    spares = top.overprint == Overprint.UNUSED_PLATES and top.paint.is_cmyk
    named = {ink: amount for ink, amount in top.paint.inks if amount or not spares}
    if top.paint.foreign:
        named = dict.fromkeys(PROCESS, 0)
    return Paint(tuple((dict(under.inks) | named).items())).total

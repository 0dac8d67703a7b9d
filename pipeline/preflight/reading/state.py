"""The graphics state (ISO 32000-1, 8.4), as far as it bears on printing."""

from typing import Any, NamedTuple

import pikepdf

from pipeline.preflight.reading.colours import GREY, Paint, Space
from pipeline.preflight.reading.geometry import Matrix
from pipeline.preflight.reading.marks import Clip, Overprint
from pipeline.preflight.reading.objects import numbers
from pipeline.preflight.reading.text import TextState


class Brush(NamedTuple):
    """What fills are painted with, or strokes."""

    space: Space = GREY
    paint: Paint = GREY.first_paint
    overprints: bool = False
    alpha: float = 1


class State(NamedTuple):
    ctm: Matrix
    clip: Clip
    fill: Brush = Brush()
    stroke: Brush = Brush()
    line_width: float = 1
    spares_unused_plates: bool = False
    blends: bool = False
    is_masked: bool = False
    in_transparent_group: bool = False
    in_blended_group: bool = False
    text: TextState = TextState()

    def with_ctm(self, ctm: Matrix) -> "State":
        """This and the next three are most of a page's steps, and `_replace` is slow."""
        return tuple.__new__(State, (ctm, *self[1:]))

    def with_brush(self, brush: Brush, *, strokes: bool) -> "State":
        brushes = (self.fill, brush) if strokes else (brush, self.stroke)
        return tuple.__new__(State, (self.ctm, self.clip, *brushes, *self[4:]))

    def with_line_width(self, width: float) -> "State":
        return tuple.__new__(State, (*self[:4], width, *self[5:]))

    def with_text(self, text: TextState) -> "State":
        return tuple.__new__(State, (*self[:-1], text))

    def is_transparent(self, brush: Brush) -> bool:
        return brush.alpha < 1 or self.blends or self.is_masked or self.in_transparent_group

    def inside_group(self) -> "State":
        """ISO 32000-1, 11.6.6: opacity, blend and mask apply to the whole, and are reset."""
        return self._replace(
            fill=self.fill._replace(alpha=1),
            stroke=self.stroke._replace(alpha=1),
            blends=False,
            is_masked=False,
            in_transparent_group=self.is_transparent(self.fill),
            in_blended_group=self.blends or self.in_blended_group,
        )

    def overprint_of(self, brush: Brush) -> Overprint:
        if not brush.overprints:
            return Overprint.NO
        return Overprint.UNUSED_PLATES if self.spares_unused_plates else Overprint.OTHER_PLATES

    def with_parameters(self, given: Any) -> "State":
        """After the `gs` operator."""
        fill, stroke = self.fill, self.stroke
        width, fill_alpha, stroke_alpha = numbers(
            given.get(key, now)
            for key, now in (("/LW", self.line_width), ("/ca", fill.alpha), ("/CA", stroke.alpha))
        )
        fill_overprints = given.get("/op", given.get("/OP", fill.overprints)) is True
        stroke_overprints = given.get("/OP", stroke.overprints) is True
        blend, mask = given.get("/BM"), given.get("/SMask")
        if isinstance(blend, pikepdf.Array):  # the first that a reader knows
            blend = blend[0] if len(blend) else None
        return self._replace(
            fill=fill._replace(overprints=fill_overprints, alpha=fill_alpha),
            stroke=stroke._replace(overprints=stroke_overprints, alpha=stroke_alpha),
            line_width=width,
            spares_unused_plates=given.get("/OPM", int(self.spares_unused_plates)) == 1,
            blends=self.blends if blend is None else blend not in ("/Normal", "/Compatible"),
            is_masked=self.is_masked if mask is None else mask != "/None",
        )

"""A rulebook, and the Quick Reference that is both its back page and a sheet of its own."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from pipeline.drawing.components import Booklet, LazyPieces, Material, Piece, Sheet
from pipeline.drawing.measuring import MeasuringPen
from pipeline.drawing.navigation import mark_heading
from pipeline.drawing.pen import Art, Pen
from pipeline.findings import Finding
from pipeline.frozen import frozen
from pipeline.typesetting import rules
from pipeline.typesetting.binding import FIRST_PAGE, bind_pages
from pipeline.typesetting.blocks import plain, without_prose
from pipeline.typesetting.design import (
    PAGE,
    PAPER_THICKNESS,
    REFERENCE_AREA,
    TYPE_AREA,
    Design,
    Figure,
    Filler,
)
from pipeline.typesetting.galley import SMALLEST_FIGURE, Galley, Setting
from pipeline.typesetting.lines import compositor_for
from pipeline.typesetting.manuscript import Manuscript
from pipeline.typesetting.paging import Paging, paginate
from pipeline.typesetting.slabs import Slab, draw_all, height_of, within

# Each with what it costs to choose it: of two that page equally well, the easier to read wins.
_SETTINGS = {
    Setting(10, 1.34): 0,
    Setting(10.5, 1.37, 1.05): 0,
    Setting(11, 1.42, 1.1): 20,
    Setting(9.75, 1.32): 50,
    Setting(9.5, 1.27, 0.95): 150,
}
_MOST_CROWDED = max(_SETTINGS)._replace(figure_scale=SMALLEST_FIGURE)
# One page cannot grow, so a Quick Reference in a longer language may be set smaller than a body.
_REFERENCE_SETTINGS = (
    Setting(11, 1.35, 1.1),
    Setting(10.25, 1.3, 1.1),
    Setting(9.5, 1.3, 1.1),
    Setting(9.5, 1.2, 1.1),
    Setting(9, 1.2, 1.1),
    Setting(8.5, 1.17, 0.95),
    Setting(8, 1.15, 0.9),
)
_CARD_THICKNESS = 0.32
_FILLER_GAP, _LEAST_FILLER = 8.0, 30.0


@frozen
class Rulebook:
    manuscript: Manuscript
    design: Design
    figures: Mapping[str, Figure]

    def findings(self) -> Iterator[Finding]:
        """The manuscript's faults. Only the Quick Reference is set: the body always fits."""
        yield from self.manuscript.findings
        tightest = _REFERENCE_SETTINGS[-1]
        excess = height_of(self._reference(tightest)) - REFERENCE_AREA.height
        if excess > 0 and (heading := self.manuscript.reference_heading):
            lines = int(excess / self._galley(tightest).fmt.pitch) + 1
            message = f"the Quick Reference is {excess:.0f} mm too long for its page"
            hint = f"Take out about {lines} of its printed lines."
            yield rules.QUICK_REFERENCE.at(heading.place, message, hint)

    def booklet(
        self, title: str, running_title: str, cover: Art, fillers: Sequence[Filler]
    ) -> Booklet:
        covers = cover, self._reference_page

        def bind(paging: Paging) -> list[Piece]:
            return bind_pages(paging, self.design, covers, fillers, lambda _: running_title)

        pages = LazyPieces(PAGE, lambda: bind(self.paging))

        def specimens() -> Sequence[Piece]:
            """The covers and every filler, and the true pages only if they may be at fault."""
            return [
                *bind(Paging([()], len(fillers), 0)),
                *(pages if self._may_be_at_fault() else ()),
            ]

        material = Material(PAPER_THICKNESS)
        return Booklet(title=title, pieces=pages, material=material, specimens=specimens)

    def _may_be_at_fault(self) -> bool:
        """Whether any setting could make text too small, or a figure has an edition's picture.

        Only prose is sure never to shrink.
        """
        galley = replace(self._galley(_MOST_CROWDED), page_of=lambda _: 88)
        column = galley.set([*map(without_prose, self.manuscript.body)], TYPE_AREA.width)

        def draw(pen: Pen) -> None:
            for slab in column:
                within(slab, TYPE_AREA.height).draw(pen, TYPE_AREA.x, TYPE_AREA.top)

        measuring = MeasuringPen()
        return any(measuring.misfits(Piece("", PAGE, draw))) or any(measuring.placings)

    def sheet(self, title: str) -> Sheet:
        piece = Piece("quick-reference", PAGE, self._reference_page)
        return Sheet(title=title, pieces=[piece], material=Material(_CARD_THICKNESS))

    @cached_property
    def paging(self) -> Paging:
        def paged(setting: Setting) -> Paging:
            column = self._galley(setting).set(self.manuscript.body, TYPE_AREA.width)
            paging = paginate(column, TYPE_AREA.height)
            return paging._replace(cost=paging.cost + _SETTINGS[setting])

        return min(map(paged, _SETTINGS), key=lambda paging: paging.cost)

    def page_of(self, anchor: str) -> int:
        for number, slabs in enumerate(self.paging.pages, FIRST_PAGE):
            if any(anchor in slab.anchors for slab in slabs):
                return number
        return FIRST_PAGE + len(self.paging.pages) + self.paging.spare  # the back page

    def _galley(self, setting: Setting) -> Galley:
        sections = self.manuscript.sections
        compositor = compositor_for(self.design.fonts)
        return Galley(self.design, self.figures, sections, compositor, self.page_of, setting)

    def _reference(self, setting: Setting) -> list[Slab]:
        return self._galley(setting).set(self.manuscript.reference, REFERENCE_AREA.width)

    def _reference_page(self, pen: Pen) -> None:
        heading, area = self.manuscript.reference_heading, REFERENCE_AREA
        self.design.back_page(pen, plain(heading.spans) if heading else "")
        if heading:
            mark_heading(pen, plain(heading.spans), PAGE.height)
        larger = [Setting(size, 1.45, 1.1) for size in self.design.reference_sizes]
        for setting in (*larger, *_REFERENCE_SETTINGS):
            if height_of(slabs := self._reference(setting)) <= area.height:
                break
        spare = area._replace(height=area.height - height_of(slabs) - _FILLER_GAP)
        filler = self.design.reference_filler if spare.height >= _LEAST_FILLER else None
        draw_all(slabs, pen, area.x, area.top, 0 if filler else area.height)
        if filler:
            filler(pen, spare)

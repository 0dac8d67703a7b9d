"""Sets blocks as one long column of slabs, at a given size."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from pipeline.drawing.navigation import mark_heading, mark_link
from pipeline.drawing.pen import Pen
from pipeline.drawing.prepress import SMALL_TEXT
from pipeline.drawing.shapes import PT, Box, line
from pipeline.drawing.typography import Fitted, Style, TextPlace
from pipeline.drawing.wrapping import prevailing_direction
from pipeline.frozen import frozen
from pipeline.typesetting import slabs
from pipeline.typesetting.blocks import (
    Block,
    Callout,
    Contents,
    Divider,
    Heading,
    Illustration,
    Listing,
    Paragraph,
    Spans,
    TableBlock,
    plain,
    text_of,
)
from pipeline.typesetting.design import Design, Figure
from pipeline.typesetting.lines import Compositor, Notch, PageOf, TextFormat
from pipeline.typesetting.slabs import Slab
from pipeline.typesetting.tables import table_slabs

_CAPTION_SIZE = 8.5
SMALLEST_FIGURE = 0.85
_GUTTER = 6.0
_PANEL_PADDING = 4.2, 3.0
_TALLEST_PANEL = 110.0  # a longer call-out goes on in a second box


class Setting(NamedTuple):
    """What may flex to make the pages come out even."""

    size: float
    leading: float
    figure_scale: float = 1


def anchor_of(heading: Heading) -> str:
    return heading.id or str(heading.place)


@frozen
class Galley:
    design: Design
    figures: Mapping[str, Figure]
    sections: Sequence[Heading]
    compositor: Compositor
    page_of: PageOf  # only asked when the slabs are drawn
    setting: Setting

    @cached_property
    def fmt(self) -> TextFormat:
        size, leading, _ = self.setting
        colour = self.design.palette.text
        return TextFormat(self.design.fonts, size, size * leading * PT, colour, self.page_of)

    def set(self, blocks: Sequence[Block], width: float, *, nested: bool = False) -> list[Slab]:
        """A block that reads from the right is mirrored, with all that is nested in it."""
        column: list[Slab] = []
        waiting, follows_heading = list(reversed(blocks)), False
        while waiting:
            block = leader = waiting.pop()
            if isinstance(block, Illustration) and self._has_text_beside(block, waiting, width):
                leader, new = waiting[-1], self._beside(block, waiting, width)
            else:
                new = self._block(block, width)
            if not nested and self._reads_from_right(leader):
                new = [slabs.mirrored(slab, width) for slab in new]
            if new and follows_heading:
                new[0] = self._under_heading(new[0], block)
            if new:
                follows_heading = isinstance(block, Heading)
            column += new
        return column

    def _under_heading(self, first: Slab, block: Block) -> Slab:
        gap = min(first.gap, self.fmt.pitch * 0.4) if _is_text(block) else 2.2
        return first._replace(cost=slabs.STRANDED, gap=gap, stretch=0.3)

    def _reads_from_right(self, block: Block) -> bool:
        if isinstance(block, Illustration):  # it is centred
            return False
        parts = self.sections if isinstance(block, Contents) else [block]
        return prevailing_direction(" ".join(map(text_of, parts))) == "rtl"

    def _block(self, block: Block, width: float) -> list[Slab]:
        match block:
            case Heading(level=1 | 2):
                return [self._section_heading(block, width)]
            case Heading():
                return self._subheading(block, width)
            case Paragraph():
                return self._spaced(self._text(block.spans, width, self.fmt), 0.45)
            case Listing():
                return self._listing(block, width)
            case Callout():
                return self._callout(block, width)
            case TableBlock():
                rows = table_slabs(block, width, self.compositor, self.fmt, self.design.palette)
                return self._spaced(rows, 0.7)
            case Illustration():
                return self._spaced([self._figure(block, width)], 0.8, slabs.BESIDE_FIGURE)
            case Contents():
                return self._spaced(self._contents(width), 0.7)
            case Divider():
                divider = self.design.divider
                ornament = Slab(6, lambda pen, x, top: divider(pen, x + width / 2, top - 3))
                return self._spaced([ornament], 0.6)

    def _spaced(
        self, column: list[Slab], lines: float, cost: float = slabs.BETWEEN_BLOCKS
    ) -> list[Slab]:
        """The slabs with so many lines of space above the first."""
        gap = self.fmt.pitch * lines
        return [s._replace(gap=gap, stretch=gap * 0.8, cost=cost) for s in column[:1]] + column[1:]

    def _text(
        self,
        spans: Spans,
        width: float,
        fmt: TextFormat,
        alignment: float = 0,
        notch: Notch = (0, 0),
    ) -> list[Slab]:
        fmt = self.compositor.format_for(spans, fmt)
        lines = self.compositor.lines(spans, fmt.size, width, notch)
        return [
            Slab(
                fmt.pitch,
                partial(fmt.write, text, width, alignment),
                cost=slabs.STRANDED if index in (1, len(lines) - 1) else slabs.IN_PARAGRAPH,
            )
            for index, text in enumerate(lines)
        ]

    def _section_heading(self, heading: Heading, width: float) -> Slab:
        _, height, art = self.design.section_heading(plain(heading.spans), width)

        def draw(pen: Pen, x: float, top: float) -> None:
            mark_heading(pen, text_of(heading), top)
            with pen.at(x, top - height):
                art(pen)

        gap, below = self.fmt.pitch * 1.25, 0.8 * self.design.heading_padding[1]
        return Slab(height + below, draw, gap, slabs.AT_SECTION, gap, (anchor_of(heading),))

    def _subheading(self, heading: Heading, width: float) -> list[Slab]:
        size = max(self.setting.size + 1.5, SMALL_TEXT)  # any smaller, and a press prints it black
        colour = self.design.palette.subheading
        fmt = replace(self.fmt, size=size, pitch=size * PT * 1.15, colour=colour)
        lines = self._text(heading.spans, width, fmt)
        if not lines:  # it prints nothing, but a page reference may lead to it
            return [Slab(0, lambda *_: None, anchors=(heading.id,))] if heading.id else []
        whole = slabs.joined(lines)._replace(anchors=(anchor_of(heading),))
        marked = slabs.over(whole, lambda pen, _, top: mark_heading(pen, text_of(heading), top, 1))
        return self._spaced([marked], 0.8, slabs.AT_SUBSECTION)

    def _listing(self, listing: Listing, width: float) -> list[Slab]:
        indent = 4.8 if listing.start is None else 7.4
        column: list[Slab] = []
        for index, item in enumerate(listing.items):
            inside = self.set(item, width - indent, nested=True)
            lines = [slabs.indented(slab, indent) for slab in inside]
            if not lines:
                continue
            number = None if listing.start is None else listing.start + index
            pitch = lines[0].height if isinstance(item[0], Paragraph) else self.fmt.pitch
            lines[0] = slabs.over(lines[0], partial(self._marker, number, pitch))
            space, cost = (0.22, slabs.BETWEEN_ITEMS) if number is None else (0.34, slabs.IN_TABLE)
            column += self._spaced(lines, space, cost)
        return column if listing.goes_on else self._spaced(column, 0.45, slabs.IN_TABLE)

    def _marker(self, number: int | None, pitch: float, pen: Pen, x: float, top: float) -> None:
        y = top - pitch / 2
        if number is None:
            self.design.bullet(pen, x + 1.5, y - 0.2)
        else:
            self.design.badge(pen, x + 2.5, y, number)

    def _callout(self, callout: Callout, width: float) -> list[Slab]:
        boxes: list[list[Slab]] = []
        for slab in self.set(callout.blocks, width - 2 * _PANEL_PADDING[0], nested=True):
            if not boxes or slabs.height_of([*boxes[-1], slab]) > _TALLEST_PANEL:
                boxes.append([])
            boxes[-1].append(slab)
        return [slab for box in boxes for slab in self._spaced([self._panel(box, width)], 0.8)]

    def _panel(self, inside: list[Slab], width: float) -> Slab:
        sides, ends = _PANEL_PADDING
        height = slabs.height_of(inside) + 2 * ends

        def draw(pen: Pen, x: float, top: float) -> None:
            self.design.panel(pen, Box(x, top - height, width, height))
            slabs.draw_all(inside, pen, x + sides, top - ends)

        return Slab(height + 1, draw)

    def _figure(self, block: Illustration, width: float, less: float = 0) -> Slab:
        figure = self.figures[block.figure]
        scale = min(self.setting.figure_scale, width / figure.width) - less / figure.height

        def draw(pen: Pen, x: float, top: float) -> None:
            left = x + (width - figure.width * scale) / 2
            foot = top - figure.height * scale
            with pen.facing("ltr", x + width / 2), pen.at(left, foot, scale=scale):
                figure.art(pen)

        fmt = replace(self.fmt, size=_CAPTION_SIZE, pitch=_CAPTION_SIZE * PT * 1.25)
        caption = self._spaced(self._text(block.caption, width, fmt, alignment=0.5), 0.3)
        whole = slabs.joined([Slab(figure.height * scale, draw), *caption])
        give = max(scale - SMALLEST_FIGURE, 0) * figure.height
        lowered = partial(self._figure, block, width)
        return whole._replace(height=whole.height + 1, give=give, lowered=lowered)

    def _has_text_beside(self, block: Illustration, waiting: list[Block], width: float) -> bool:
        is_narrow = self.figures[block.figure].width < width / 2
        return is_narrow and bool(waiting) and _is_text(waiting[-1])

    def _beside(self, block: Illustration, waiting: list[Block], width: float) -> list[Slab]:
        """A narrow figure beside as many of the next blocks as it takes to pass it."""
        taken = self.figures[block.figure].width * self.setting.figure_scale
        figure = slabs.indented(self._figure(block, taken), width - taken)
        text: list[Slab] = []
        follows_heading = False
        while self._goes_beside(waiting, left := figure.height - slabs.height_of(text)) or (
            follows_heading
        ):
            part = _next_part(waiting)
            if isinstance(part, Paragraph):  # it widens once it is past the figure
                pitch = self.compositor.format_for(part.spans, self.fmt).pitch
                notch = max(math.ceil(left / pitch), 0), taken + _GUTTER
                new = self._spaced(self._text(part.spans, width, self.fmt, notch=notch), 0.45)
            else:
                new = self._block(part, width - taken - _GUTTER)
            if new and follows_heading:
                new[0] = self._under_heading(new[0], part)
            text += new
            follows_heading = isinstance(part, Heading)
        passed = (n for n in range(1, len(text)) if slabs.height_of(text[:n]) >= figure.height)
        count = next(passed, len(text))
        pair = slabs.over(slabs.joined(text[:count]), figure.draw) if text else figure
        pair = pair._replace(height=max(pair.height, figure.height), give=0)
        return self._spaced([pair, *text[count:]], 0.6)

    def _goes_beside(self, waiting: list[Block], room: float) -> bool:
        """Text does. So does a subheading, if some of its own text would too."""
        match waiting:
            case [*_, Paragraph() | Listing(), Heading(level=level)] if level > 2:
                return room >= 3 * self.fmt.pitch
            case _:
                return room > 0 and bool(waiting) and _is_text(waiting[-1])

    def _contents(self, width: float) -> list[Slab]:
        half, column = (len(self.sections) + 1) // 2, (width - _GUTTER) / 2
        return [self._contents_row(self.sections[index::half], column) for index in range(half)]

    def _contents_row(self, headings: Sequence[Heading], column: float) -> Slab:
        fonts, size = self.design.fonts, self.fmt.size
        pitch = max(self.compositor.format_for(h.spans, self.fmt).pitch for h in headings)
        place = TextPlace(column - 7, math.inf, unbroken=0.8 * size)
        titles = [
            place.fit(title, Style(fonts.bold if fonts.text.lacks(title) else fonts.text, size))
            for title in map(text_of, headings)
        ]

        def draw(pen: Pen, x: float, top: float) -> None:
            y = top - (pitch + self.fmt.cap_height) / 2
            for side, (heading, title) in enumerate(zip(headings, titles, strict=True)):
                self._entry(heading, title, column, pen, x + side * (column + _GUTTER), y)

        further = max(title.span for title in titles)
        return Slab(pitch * 1.12 + further, draw, cost=slabs.IN_TABLE)

    def _entry(
        self, heading: Heading, title: Fitted, width: float, pen: Pen, x: float, y: float
    ) -> None:
        palette, page = self.design.palette, str(self.page_of(anchor_of(heading)))
        pen.lines(title, x, y - title.baselines[0], palette.text, "left")
        y -= title.span
        mark_link(pen, Box(x, y - 1.4, width, title.span + self.fmt.pitch), int(page))
        bold = Style(self.design.fonts.bold, self.fmt.size)
        pen.text(page, x + width, y, bold, palette.subheading, "right")
        start = x + title.style.width(title.lines[-1]) + 1.2
        leader = line((x + width - 5.5, y + 0.2), (start, y + 0.2))
        pen.stroke(leader, palette.rule, 0.35, dash=(0, 1.2), rounded=True)


def _next_part(waiting: list[Block]) -> Block:
    """Takes the next block, or only the first item of a list, so that the rest can run wider."""
    block = waiting.pop()
    if not isinstance(block, Listing) or len(block.items) < 2:
        return block
    start = None if block.start is None else block.start + 1
    waiting.append(Listing(block.items[1:], start, goes_on=True))
    return replace(block, items=block.items[:1])


def _is_text(block: Block) -> bool:
    return isinstance(block, Paragraph | Listing)

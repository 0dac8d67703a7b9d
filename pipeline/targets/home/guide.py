"""The first page: how to set the printer, what to print on what, and how to put it together."""

from collections.abc import Sequence
from functools import partial

from pipeline.drawing.components import Piece
from pipeline.drawing.pen import Pen
from pipeline.drawing.shapes import Box, circle, line
from pipeline.drawing.typography import largest_size
from pipeline.frozen import frozen
from pipeline.targets.home import calibration
from pipeline.targets.home.calibration import CROSS_ARM, EDGE
from pipeline.targets.home.contents import ContentsRow, Tip
from pipeline.targets.home.contents_table import ContentsTable
from pipeline.targets.home.paper import Size
from pipeline.targets.home.styles import GREY, Styles, banner, depth, paragraph
from pipeline.targets.home.tip_icons import ICON_SIZE, draw_icon

_BANNER = 34.0
_HEADING = 10.0  # the depth that one takes
_LISTS_FROM = 99.0  # below the top of the sheet
_BODY = 9.5  # points, where there is room
_LARGEST = 10.5  # of the lists
_GUTTER = 6.0
_INDENT = ICON_SIZE + 3


@frozen
class PrintingGuide:
    paper: Size
    styles: Styles
    title: str
    subtitle: str
    settings: str
    has_back: bool
    rows: Sequence[ContentsRow]
    tips: Sequence[Tip]
    cards: Sequence[Piece]  # for the banner
    largest: float = _LARGEST

    @property
    def width(self) -> float:
        return self.paper.width - 2 * EDGE

    def draw(self, pen: Pen) -> None:
        with pen.reading(self.subtitle, self.paper.width / 2):
            self._banner(pen, Box(EDGE, self.paper.height - 10 - _BANNER, self.width, _BANNER))
        self._test(pen, self.paper.height - 10 - _BANNER - 3)
        if self.rows:
            with pen.reading(self.styles.labels("step_print"), self.paper.width / 2):
                self._lists(pen, self.paper.height - _LISTS_FROM)

    def _banner(self, pen: Pen, box: Box) -> None:
        styles, room = self.styles, box.width - (69 if self.cards else 16)
        banner(pen, box, styles, partial(self._hand, box.right - 28, box.y - 22))
        pen.line(self.title, box.x + 8, box.y + 16.5, room, styles.title(32), "white")
        pen.line(self.subtitle, box.x + 8, box.y + 8, room, styles.bold(10.5), "white")

    def _hand(self, x: float, y: float, pen: Pen) -> None:
        """Cards fanned about a point."""
        for index, card in enumerate(self.cards):
            scale = min(25 / card.trim.width, 36 / card.trim.height)
            corner = -card.trim.width / 2, 51 / scale - card.trim.height
            turn = 17 * ((len(self.cards) - 1) / 2 - index)
            with pen.at(x, y, turn=turn, scale=scale), pen.at(*corner):
                card.show(pen)
                pen.stroke(card.trim.outline, "white", 0.35 / scale)

    def _heading(self, pen: Pen, number: int, key: str, top: float) -> float:
        styles, y, text = self.styles, top - 4.6, self.styles.labels(key)
        style = styles.title(15)
        with pen.reading(text, self.paper.width / 2):
            pen.fill(circle(EDGE + 3.2, y, 3.2), styles.dark)
            pen.caption(str(number), Box.around(EDGE + 3.2, y, 6, 6), styles.bold(11), "white")
            baseline = y - style.cap_height / 2
            taken = pen.line(text, EDGE + 9, baseline, self.width - 20, style, styles.dark)
            pen.stroke(line((EDGE + 12 + taken, y), (EDGE + self.width, y)), styles.accent, 0.4)
        return top - _HEADING

    def _test(self, pen: Pen, top: float) -> None:
        styles, (x, y) = self.styles, calibration.cross_at(self.paper)
        top = self._heading(pen, 1, "step_set", top)
        width = x - CROSS_ARM - 8 - EDGE if self.has_back else self.width
        check = styles.labels("check_both" if self.has_back else "check_ruler")
        texts = (self.settings, styles.bold), (check, styles.text)

        def fits(size: float) -> bool:
            needed = sum(depth(text, width, style(size)) for text, style in texts)
            return needed + 1 <= top - (y - 7)

        size = largest_size(_BODY, fits)
        with pen.reading(check, EDGE + width / 2):  # the cross stays where the scale is behind it
            below = paragraph(pen, self.settings, EDGE, top, width, styles.bold(size))
            paragraph(pen, check, EDGE, below - 1, width, styles.text(size))
        calibration.ruler(pen, EDGE + 1, y - 15, styles)
        if self.has_back:
            calibration.cross(pen, self.paper)
            place = Box.around(x, y - CROSS_ARM - 5, 50, 4)
            pen.caption(styles.labels("cross"), place, styles.text(7.5), GREY)

    def _lists(self, pen: Pen, top: float) -> None:
        """The table and the tips, in the largest type that lets them both onto the page."""
        room = top - 9
        size = largest_size(self.largest, lambda size: self._depth(size) <= room)
        table, top = self._table(size), self._heading(pen, 2, "step_print", top)
        table.draw(pen, EDGE, top)
        if self.tips:
            self._tips(pen, self._heading(pen, 3, "step_make", top - table.depth - 3), size)

    def _table(self, size: float) -> ContentsTable:
        return ContentsTable(self.rows, self.styles, self.width, size)

    def _depth(self, size: float) -> float:
        tips = max(
            sum(self._tip_depth(tip, size) for tip in column) for column in self._columns(size)
        )
        return 2 * _HEADING + 3 + self._table(size).depth + tips

    @property
    def _tip_width(self) -> float:
        return (self.width - _GUTTER) / 2 - _INDENT

    def _tip_depth(self, tip: Tip, size: float) -> float:
        styles, width = self.styles, self._tip_width
        lead = depth(tip.lead, width, styles.bold(size))
        words = lead + depth(tip.text, width, styles.text(size))
        return max(words, ICON_SIZE * size / _LARGEST + 1) + size * 0.25

    def _columns(self, size: float) -> tuple[Sequence[Tip], Sequence[Tip]]:
        """Each tip goes under the column that is shorter so far."""
        columns: tuple[list[Tip], list[Tip]] = [], []
        depths = [0.0, 0.0]
        for tip in self.tips:
            side = depths[1] < depths[0]
            columns[side].append(tip)
            depths[side] += self._tip_depth(tip, size)
        return columns

    def _tips(self, pen: Pen, start: float, size: float) -> None:
        styles, width = self.styles, self._tip_width
        for index, column in enumerate(self._columns(size)):
            x, top = EDGE + _INDENT + index * (width + _INDENT + _GUTTER), start
            for tip in column:
                scale = size / _LARGEST
                with pen.at(x - 3 - ICON_SIZE / 2, top - 0.8 - ICON_SIZE * scale / 2, scale=scale):
                    draw_icon(pen, tip.key, styles)
                below = paragraph(pen, tip.lead, x, top, width, styles.bold(size), styles.dark)
                paragraph(pen, tip.text, x, below, width, styles.text(size))
                top -= self._tip_depth(tip, size)

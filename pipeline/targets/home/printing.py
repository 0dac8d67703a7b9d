"""Draws planned sheets as the pages of a PDF, with each back behind its front."""

from collections.abc import Mapping, Sequence
from typing import Literal

from pipeline.drawing.document import Document
from pipeline.drawing.pen import Pen
from pipeline.drawing.shapes import Box
from pipeline.drawing.typography import SMALLEST_TEXT, on_one_line
from pipeline.frozen import frozen
from pipeline.targets.home.marks import CAPTION
from pipeline.targets.home.packing import PaperSheet
from pipeline.targets.home.paper import Size
from pipeline.targets.home.styles import GREY, Styles


@frozen
class Printer:
    """The paper, and how it is turned over."""

    paper: Size
    flip: Literal["long", "short"]
    back_offset: tuple[float, float]  # right and up, on the back's own page

    def behind(self, x: float, y: float) -> tuple[float, float]:
        """Where on the back's page a point of the front lies, before any correction."""
        return (self.paper.width - x, y) if self.flip == "long" else (x, self.paper.height - y)


@frozen
class PrintRun:
    """The sheets of one file, or of one pair of files."""

    sheets: Sequence[PaperSheet]
    first_number: int
    title: str
    titles: Mapping[str, str]  # of the components, by name
    printer: Printer
    styles: Styles

    @property
    def total(self) -> int:
        return self.first_number + len(self.sheets) - 1

    def write(self, document: Document, *, fronts: bool, backs: bool) -> None:
        """With both sides in one file, a blank back keeps the next front off this sheet."""
        marked: set[str] = set()
        for number, sheet in enumerate(self.sheets, self.first_number):
            has_back = backs and (sheet.has_back or (fronts and number < self.total))
            for name in sheet.components if fronts or has_back else ():
                if name not in marked:
                    document.bookmark(self.titles[name])
                    marked.add(name)
            if fronts:
                with document.page(f"sheet {number} front", *self.printer.paper) as pen:
                    self._front(pen, sheet, number)
            if has_back:
                with document.page(f"sheet {number} back", *self.printer.paper) as pen:
                    self._back(pen, sheet, number)

    def _front(self, pen: Pen, sheet: PaperSheet, number: int) -> None:
        self._blocks(pen, sheet, back=False)
        label = self.styles.labels("sheet", number=number, total=self.total)
        names = [self.title, *(self.titles[name] for name in sheet.components)]
        self._caption(pen, sheet, label, names, back=False)

    def _back(self, pen: Pen, sheet: PaperSheet, number: int) -> None:
        width, height = self.printer.paper
        upside_down = (width, height) if self.printer.flip == "short" else (0, 0)
        label = self.styles.labels("sheet_back" if sheet.has_back else "sheet_blank", number=number)
        with pen.at(*self.printer.back_offset), pen.at(*upside_down, turn=180 * any(upside_down)):
            self._blocks(pen, sheet, back=True)
            self._caption(pen, sheet, label, (), back=True)

    def _blocks(self, pen: Pen, sheet: PaperSheet, *, back: bool) -> None:
        """A back is drawn for the sheet turned like the page of a book."""
        used, _ = self._arranged(sheet)
        for block, box, turned in sheet.placed:
            x, y = used.x + box.centre[0], used.top - box.centre[1]
            turn = 90 if turned else 0
            if back:
                x, turn = self.printer.paper.width - x, -turn
            if art := block.back if back else block.front:
                corner = -block.size.width / 2, -block.size.height / 2
                with pen.at(x, y, turn=turn), pen.at(*corner):
                    art(pen)

    def _arranged(self, sheet: PaperSheet) -> tuple[Box, Literal["foot", "side"] | None]:
        """Where the blocks lie, as near the middle as the caption allows, and where that goes."""
        reach = self.printer.paper.printable
        used = Box.around(*reach.centre, *sheet.used)
        foot, side = round(used.y - reach.y, 3), round(used.x - reach.x, 3)
        if not all(block.captioned for block in sheet.blocks) or max(foot, side) < CAPTION / 2:
            return used, None
        if foot >= min(side, CAPTION):
            return used.moved(0, max(0, CAPTION - foot)), "foot"
        return used.moved(max(0, CAPTION - side), 0), "side"

    def _caption(
        self, pen: Pen, sheet: PaperSheet, label: str, names: Sequence[str], *, back: bool
    ) -> None:
        reach, (_, edge) = self.printer.paper.printable, self._arranged(sheet)
        if not edge:
            return
        if edge == "foot":
            x, y, turn, length = reach.centre[0], reach.y, 0, reach.width
        elif back:
            x, y, turn, length = reach.right, reach.centre[1], 90, reach.height
        else:
            x, y, turn, length = reach.x, reach.centre[1], -90, reach.height
        hints = [block.back_hint if back else block.hint for block in sheet.blocks]
        with pen.at(x, y, turn=turn):
            sheet_caption(pen, label, names, hints, length, self.styles)


def sheet_caption(
    pen: Pen, label: str, names: Sequence[str], hints: Sequence[str], length: float, styles: Styles
) -> None:
    """The names of the game and its pieces are left out if they would make it too small."""
    style = styles.text(7)
    for parts in ([label, *names, *hints], [label, *hints]):
        text = "  ·  ".join(dict.fromkeys(filter(None, parts)))
        if on_one_line(text, style, length).style.size >= SMALLEST_TEXT:
            break
    pen.line(text, 0, 0.65, length, style, GREY, "centre")

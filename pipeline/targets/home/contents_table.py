"""The first page's table: each piece, its pages, what to print it on, and its note."""

import math
from collections.abc import Sequence
from functools import cached_property

from pipeline.drawing.colours import Mix
from pipeline.drawing.pen import Pen
from pipeline.drawing.shapes import Box, line, rect
from pipeline.drawing.typography import SMALLEST_TEXT, Style, TextPlace
from pipeline.frozen import frozen
from pipeline.targets.home.contents import ContentsRow
from pipeline.targets.home.styles import GREY, Styles, depth, leading, paragraph

_INSET = 2.0
_GUTTER = 4.0  # after a column: any less reads as a space between words
_NAME, _PAGES = 48.0, 14.0  # the widths of the columns' text
_WIDEST_STOCK = 36.0  # a longer label is made smaller
_RULE = Mix("white", "black", 0.25)


@frozen
class ContentsTable:
    rows: Sequence[ContentsRow]
    styles: Styles
    width: float
    size: float  # of its type

    @property
    def depth(self) -> float:
        return self._head_depth + sum(map(self._row_depth, self.rows))

    def draw(self, pen: Pen, x: float, top: float) -> None:
        with pen.at(x, top):
            self._head(pen)
            y = -self._head_depth
            for row in self.rows:
                self._row(pen, row, y - self.size * 0.1)
                y -= self._row_depth(row)
                pen.stroke(line((0, y), (self.width, y)), _RULE, 0.12)

    @property
    def _text(self) -> Style:
        return self.styles.text(self.size)

    @property
    def _note(self) -> Style:
        return self.styles.text(_smaller(self.size, 0.9))

    @cached_property
    def _columns(self) -> dict[str, Box]:
        """The stock's column is as wide as its labels, and the notes have the rest."""
        labels = [self.styles.labels("column_stock"), *(row.stock for row in self.rows)]
        stock = min(max(map(self._text.width, labels)), _WIDEST_STOCK)
        columns, x = {}, _INSET
        for key, width in (("what", _NAME), ("pages", _PAGES), ("stock", stock)):
            columns[key] = Box(x, 0, width, 0)
            x += width + _GUTTER
        return columns | {"note": Box(x, 0, self.width - x, 0)}

    @property
    def _head_depth(self) -> float:
        return 1.6 * leading(self._text)

    def _row_depth(self, row: ContentsRow) -> float:
        note = depth(row.note, self._columns["note"].width, self._note)
        return max(note, leading(self._text)) + self.size * 0.2

    def _head(self, pen: Pen) -> None:
        styles, bold, height = self.styles, self.styles.bold(self.size), self._head_depth
        pen.fill(rect(Box(0, -height, self.width, height), 1), styles.tint)
        for key, column in self._columns.items():
            if key != "note" or any(row.note for row in self.rows):
                label, y = styles.labels(f"column_{key}"), -(height + bold.cap_height) / 2
                pen.line(label, column.x, y, column.width, bold, styles.dark)

    def _row(self, pen: Pen, row: ContentsRow, top: float) -> None:
        what, pages, stock, note = self._columns.values()
        y = top - leading(self._text) * 0.74
        place = TextPlace(what.width, math.inf, lines=1)
        name = place.fit(f"{row.title}  {row.aside}", self.styles.bold(self.size)).style
        pen.text(row.title, what.x, y, name, "black")
        after = what.x + name.width(f"{row.title}  ")
        aside = self.styles.text(_smaller(name.size, 0.92))
        pen.line(row.aside, after, y, what.right + _GUTTER / 2 - after, aside, GREY)
        for text, column in ((row.pages, pages), (row.stock, stock)):
            pen.line(text, column.x, y, column.width, self._text, "black")
        paragraph(pen, row.note, note.x, top, note.width, self._note)


def _smaller(size: float, share: float) -> float:
    """A share of the size, but not so as to take it below the floor."""
    return max(size * share, min(size, SMALLEST_TEXT))

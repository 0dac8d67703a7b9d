"""Rows of cells from a spreadsheet or a word list. Each cell knows where it stands."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from pipeline.errors import Fault
from pipeline.frozen import frozen
from pipeline.wording import counted, without_controls

_MOST_SHOWN = 20
_NOT_IN_SHEET_NAMES = re.compile(r"[\\/?*\[\]:]")
_LONGEST_SHEET_NAME = 31


# How the file sets a cell apart: an item has a bullet or a number, and prose is a paragraph.
Marking = Literal["", "bold", "heading", "item", "prose"]
# What a table's format says of its rows: nothing, or that each is a word, a name and its items,
# a term and its definition, or the fields of a flashcard.
Form = Literal["grid", "list", "keyed", "terms", "flashcards"]


class Cell(NamedTuple):
    text: str
    origin: str = ""  # the file, and the sheet if it has sheets
    row: int = 0  # from 1
    column: int = 0  # from 1; 0 in a list that has only lines
    part: tuple[int, ...] = ()  # which item it is, of a cell or line that lists several
    trouble: str = ""  # why `text` may not be what was typed
    marking: Marking = ""
    indent: int = 0  # or a heading's level
    label: str = ""  # its place, in a format that has neither rows nor lines

    @property
    def position(self) -> tuple[str, int, int, tuple[int, ...]]:
        return self.origin, self.row, self.column, self.part

    @property
    def spot(self) -> str:
        if self.label or not self.column:
            return self.label or f"line {self.row}"
        return f"row {self.row}, column {column_letters(self.column)}"

    @property
    def where(self) -> str:
        return f"{self.origin}, {self.spot}"

    def beside(self, column: int) -> "Cell":
        """An empty cell in the same row."""
        return Cell("", self.origin, self.row, column)


# The cells of one row that hold something, by column. No row is empty.
Row = dict[int, Cell]


def first(row: Row) -> Cell:
    return next(iter(row.values()))


def at(row: Row, column: int) -> Cell:
    return row.get(column) or first(row).beside(column)


def follows_gap(rows: Sequence[Row], index: int) -> bool:
    """Whether an empty row lies just above this one."""
    cell = first(rows[index])
    return index > 0 and not cell.label and cell.row > first(rows[index - 1]).row + 1


@frozen
class Table:
    name: str  # the sheet's, or else the file's without its extension
    origin: str
    rows: list[Row]
    is_sheet: bool = False
    hidden: bool = False
    title: Cell | None = None  # the heading above it, or the key that it is under
    has_header: bool | None = None  # where the format says
    form: Form = "grid"


@frozen
class Worksheet:
    """A table to be written."""

    name: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    banded: bool = False  # rows that begin alike belong together
    name_heading: str = ""  # in a file with no sheets, a first column under this gives the name


class BadCells(Fault):
    def __init__(self, faults: Iterable[tuple[Cell, str]]) -> None:
        in_order = sorted(dict.fromkeys(faults), key=lambda fault: fault[0].position)
        lines = [f"{cell.where}: {message}" for cell, message in in_order]
        if len(lines) > 1:
            lines = [f"{counted(len(lines), 'fault')}:", *(f"  {line}" for line in some(lines))]
        super().__init__("\n".join(map(without_controls, lines)))


def some(lines: Sequence[str], most: int = _MOST_SHOWN) -> list[str]:
    """The first lines, and a count of the rest."""
    more = [f"... and {len(lines) - most:,} more"] if len(lines) > most else []
    return [*lines[:most], *more]


def column_letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)


def sheet_names(names: Iterable[str]) -> list[str]:
    """The names as a workbook can hold them: short, distinct, and without certain signs."""
    given: dict[str, str] = {}
    for name in names:
        base = " ".join(_NOT_IN_SHEET_NAMES.sub(" ", name).split())
        title, number = base[:_LONGEST_SHEET_NAME].strip("' ") or "Sheet", 1
        while title.casefold() in given:
            number += 1
            title = f"{base[: _LONGEST_SHEET_NAME - 6]} {number}".strip("' ")
        given[title.casefold()] = title
    return list(given.values())

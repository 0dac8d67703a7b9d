"""What the user has said of a list's layout, and how to ask when that is not enough."""

import re
from typing import Literal

from pipeline.errors import Fault
from pipeline.frozen import frozen
from pipeline.sources.headings import Columns
from pipeline.sources.tables import Row, Table, column_letters
from pipeline.wording import aligned
from pipeline.words.spelling import fold

Layout = Literal["words", "cards", "clues", "category-rows", "category-columns"]
# The command line's names for the layouts, and its flag for a column of clues.
LAYOUTS: dict[str, Layout] = {
    "words": "words",
    "cards": "cards",
    "passwords": "clues",
    "category-rows": "category-rows",
    "category-columns": "category-columns",
}
CLUE_FLAG = "--password-column"
NO_HEADER_HINT = "If it is a word, give --no-header."

_ROWS_SHOWN, _COLUMNS_SHOWN = 4, 12


@frozen
class Choices:
    """Each overrules a guess. A column is its header, letter or number."""

    language: str = "en"
    sheets: tuple[str, ...] = ()
    header: bool | None = None
    layout: Layout | None = None
    words: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    category: str | None = None
    pictures: tuple[str, ...] = ()
    glosses: tuple[str, ...] = ()
    wants_pictures: bool = True

    @property
    def named_columns(self) -> tuple[str, ...]:
        aids = *self.pictures, *self.glosses
        return (*self.words, *self.clues, *aids, *filter(None, [self.category]))


class Unsure(Fault):
    """A table that could be read in several ways, or in none."""

    def __init__(self, table: Table, cause: str, columns: Columns) -> None:
        flags = [
            ("--word-column COLUMN", "the column of words; may be repeated"),
            (f"{CLUE_FLAG} COLUMN", f"a column of {columns.clue}s" * bool(columns.clue)),
            ("--category-column COLUMN", "the column that names each row's category"),
            ("--header or --no-header", "whether the first row names the columns"),
            ("--layout NAME", f"for the whole table: {', '.join(LAYOUTS)}"),
        ]
        lines = [
            f"{table.origin}: {cause}. It begins:",
            *(f"  {line}" for line in _first_rows(table.rows)),
            "Say what its columns are, by header, letter or number. --dry-run shows the result.",
            *(f"  {flag:<26}{use}" for flag, use in flags if use),
        ]
        super().__init__("\n".join(lines))


def _first_rows(rows: list[Row]) -> list[str]:
    shown = rows[:_ROWS_SHOWN]
    columns = sorted({column for row in shown for column in row})[:_COLUMNS_SHOWN]
    texts = [[row[column].text if column in row else "" for column in columns] for row in shown]
    return aligned([[*map(column_letters, columns)], *texts])


def headed(name: str, header: Row) -> list[int]:
    """The columns under this header. "clues" also names "clues 1", "clues 2" and so on."""
    exact = [column for column, cell in header.items() if fold(cell.text) == fold(name)]
    return exact or [
        column
        for column, cell in header.items()
        if fold(re.sub(r"\W*\d+$", "", cell.text)) == fold(name) != ""
    ]


def lettered(name: str) -> int | None:
    """The column with this letter or number."""
    if re.fullmatch("[0-9]{1,5}", name := name.strip()):
        return int(name)
    if re.fullmatch("[A-Za-z]{1,2}", name):
        return sum((ord(c) - ord("A") + 1) * 26**n for n, c in enumerate(name.upper()[::-1]))
    return None

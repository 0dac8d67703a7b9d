"""The interface between a game and `init`, `export` and `import`."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, Literal, NamedTuple, TypeVar

from pipeline.frozen import frozen
from pipeline.sources.headings import Columns
from pipeline.sources.tables import Cell, Row, Table, Worksheet
from pipeline.wording import quoted
from pipeline.words.accents import SeenWords
from pipeline.words.spelling import plain

Model = TypeVar("Model")


class Number(NamedTuple):
    """A whole number. Any other cell is written as text."""

    cell: Cell


@frozen
class Record:
    """A mapping in a source file. Keys that it does not name are left as they are."""

    fields: dict[str, "Value"]
    # The first field may stand for the whole record, where the others are empty.
    abbreviates: bool = False
    optional: tuple[str, ...] = ()  # keys that are not written, or are taken out, when empty
    comment: str = ""  # ends its line, if it is a new item of a list

    @property
    def written(self) -> dict[str, "Value"]:
        return {
            key: value
            for key, value in self.fields.items()
            if key not in self.optional or any(cell.text for cell in cells_of(value))
        }

    @property
    def short(self) -> "Value | None":
        head, *rest = (self.written if self.optional else self.fields).values() or [[]]
        return head if self.abbreviates and all(value == [] for value in rest) else None


Value = Cell | Number | Record | list["Value"]


def cells_of(value: Value) -> Iterator[Cell]:
    if isinstance(value, Cell):
        yield value
    elif isinstance(value, Number):
        yield value.cell
    else:
        for part in value.fields.values() if isinstance(value, Record) else value:
            yield from cells_of(part)


@dataclass
class Revision:
    """What a game's files are to hold. Files go by their names in the game's folder."""

    files: dict[str, Record] = field(default_factory=dict)
    settings: dict[str, int] = field(default_factory=dict)  # in game.yaml, by dotted key
    renamed: dict[str, str] = field(default_factory=dict)  # each new name, with the old one
    removed: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    set_aside: list[tuple[Cell, str]] = field(default_factory=list)  # each with the reason


class ListedWord(NamedTuple):
    word: Cell
    clues: tuple[Cell, ...] = ()
    picture: Cell | None = None  # an empty cell takes away what the word had
    gloss: Cell | None = None

    @property
    def aids(self) -> dict[str, Cell]:
        """By their keys in a source."""
        given = {"picture": self.picture, "gloss": self.gloss}
        return {key: cell for key, cell in given.items() if cell}

    @property
    def cells(self) -> list[Cell]:
        return [self.word, *self.clues, *self.aids.values()]


class Group(NamedTuple):
    """Words that the user's list keeps together."""

    kind: Literal["list", "card", "category"]
    name: Cell | None
    entries: list[ListedWord]
    deck: Cell | None = None

    @property
    def cells(self) -> list[Cell]:
        words = (cell for entry in self.entries for cell in entry.cells)
        return [*filter(None, (self.name, self.deck)), *words]


@frozen
class WordLists(Generic[Model]):
    """A game's word lists as tables."""

    columns: Columns
    starters: Path  # a folder of word lists for new editions, each named <language>.tsv
    preamble: str  # the comments that a new file of words begins with
    schema: Path  # that file's
    deal: Callable[[Model, Sequence[Group]], Revision]  # its first note sums up the cards
    sheets: Callable[[Model], list[Worksheet]]
    is_header: Callable[[Row], bool]
    revise: Callable[[Model, Sequence[Table]], Revision]  # each table begins with its header
    # The header that a table would have, if it has none and yet is plainly this game's.
    implied_header: Callable[[Table], Sequence[str]] = lambda _: ()
    # For `init --suggest`: deals, and fills in the clues that words lack. Further notes say which.
    deal_and_suggest: Callable[[Model, Sequence[Group]], Revision] | None = None
    # For a game whose tables differ from edition to edition: the word lists of this one.
    for_edition: "Callable[[Model], WordLists[Model]] | None" = None


def distinct(
    entries: Iterable[ListedWord], seen: SeenWords[Cell], revision: Revision
) -> list[ListedWord]:
    """The entries whose words have not been `seen`. The others are set aside."""
    kept = []
    for entry in entries:
        earlier = seen.first(entry.word.text, entry.word)
        if earlier is entry.word:
            kept.append(entry)
            continue
        place = earlier.spot if earlier.origin == entry.word.origin else earlier.where
        is_alike = earlier.text.casefold() == entry.word.text.casefold()
        spelt = "" if is_alike else f", as {quoted(earlier.text)}"
        set_aside(entry.word, f"is already in {place}{spelt}", revision)
    return kept


def without_repeats(
    entries: Iterable[ListedWord], language: str, revision: Revision
) -> list[ListedWord]:
    return distinct(entries, SeenWords[Cell](language), revision)


def set_aside(cell: Cell, reason: str, revision: Revision) -> None:
    revision.set_aside.append((cell, f"{quoted(cell.text)} {reason}"))


def file_stem(name: str) -> str:
    return re.sub(r"[\W_]+", "-", plain(name))[:40].strip("-")

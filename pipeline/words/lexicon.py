"""The packaged lexicon: one row for each folded spelling, read only when it is asked for.

`python -m tools.referee.build` writes it, and docs/referee.md describes its columns.

The core is the part of it whose refusals fail a check. It never changes, so that an edition which
passes today passes tomorrow. The file holds the core's rows only where they differ from the rest.
"""

import sqlite3
import zlib
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

PATH = Path(__file__).with_name("data") / "lexicon.sqlite"
LANGUAGES = {
    "es": "Spanish",
    "fr": "French",
    "de": "German",
    "it": "Italian",
    "pt": "Portuguese",
    "nl": "Dutch",
}

ENGLISH = 1  # Known in English, be it only as a name.
ORDINARY = 2  # An English word that a player would not take for a foreign one.
ACCENTED = 4  # Written with an accent in English too, as café is.
PART = 8  # Common enough to be believed as part of an unlisted word.
USED_IN = {language: 16 << n for n, language in enumerate(LANGUAGES)}
FOREIGN = sum(USED_IN.values())
TRANSLATED = 1024  # An English word that has translations.
BEYOND_CORE = 2048  # A spelling that the core lacks.


class LexiconRow(NamedTuple):
    """What is known of one spelling: its flags, how English makes it, what it means abroad."""

    flags: int
    derivations: str
    meanings: str


UNLISTED = LexiconRow(0, "", "")
_IN_WORDS, _IN_CORE = (
    f"SELECT flags, makings, meanings FROM {table} WHERE key = ?" for table in ("words", "core")
)


class Lexicon(dict[str, LexiconRow]):
    """A lexicon file, opened read-only. It keeps each entry that it has been asked for."""

    def __init__(self, path: Path, *, core: bool = False) -> None:
        self.is_core = core
        address = f"{path.absolute().as_uri()}?mode=ro&immutable=1"
        self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
        self._database.execute("PRAGMA mmap_size = 16000000")

    def __missing__(self, key: str) -> LexiconRow:
        execute = self._database.execute
        try:
            found = execute(_IN_CORE, (key,)).fetchone() if self.is_core else None
            found = found or execute(_IN_WORDS, (key,)).fetchone()
        except UnicodeEncodeError:  # A command line can carry bytes that are not text.
            found = None
        if found is None or (self.is_core and found[0] & BEYOND_CORE):
            row = UNLISTED
        else:
            row = LexiconRow(found[0], found[1], _unpacked(found[2]))
        self[key] = row
        return row

    def vocabulary(self, language: str) -> bytes:
        """Return the lines of one language's vocabulary, in UTF-8."""
        query = "SELECT lines FROM vocabularies WHERE language = ?"
        (lines,) = self._database.execute(query, (language,)).fetchone()
        return zlib.decompress(lines)


def packed(meanings: str) -> str:
    """Write "es:dog es:hound" as the file does, naming each language once: "es:dog,hound"."""
    groups = groupby(meanings.split(), key=lambda item: item[:3])
    return " ".join(code + ",".join(item[3:] for item in items) for code, items in groups)


def _unpacked(meanings: str) -> str:
    if "," not in meanings:
        return meanings
    return " ".join(group.replace(",", f" {group[:3]}") for group in meanings.split())


@cache
def packaged(*, core: bool = False) -> Lexicon:
    """Return the lexicon that ships with cardpress, or its core."""
    return Lexicon(PATH, core=core)

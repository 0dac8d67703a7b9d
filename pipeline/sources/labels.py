"""Every word that is printed but is not on a word list.

Labels come in sections: one for each game, one for books, and one for each target that prints words
of its own. A game brings its own section, and may add to the others.
An edition's labels.yaml wins over the shipped labels in its language, and those over English.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from pipeline.errors import Fault
from pipeline.findings import Finding, Place
from pipeline.frozen import frozen
from pipeline.resources import shipped
from pipeline.sources import rules
from pipeline.sources.languages import base_language
from pipeline.sources.nodes import Node, Text
from pipeline.sources.yaml_tree import TextLoader
from pipeline.wording import closest, quoted, suggestion

SHOP_SECTIONS = ("spec", "vendors")  # which players never see

_VALUE = re.compile(r"\{(\w+)\}")


def capitals(text: str, language: str) -> str:
    """Upper case as the language writes it."""
    language = base_language(language)
    if language in ("tr", "az"):
        text = text.replace("i", "İ")
    elif language == "el":  # Greek capitals drop the stress mark
        text = unicodedata.normalize("NFD", text).replace("\u0301", "")
    return unicodedata.normalize("NFC", text.upper())


class MissingLabel(Fault):
    def __init__(self, section: str, key: str) -> None:
        self.cause = f"there is no label {quoted(key)} in the section {quoted(section)}"
        self.hint = f"Give it in labels.yaml, or in the game's languages/en/{section}.yaml."
        super().__init__(f"{self.cause}. {self.hint}")


@frozen
class LabelFiles:
    """The labels that come with cardpress and with games, in files named <code>/<section>.yaml."""

    game_folders: tuple[Path, ...] = ()

    @property
    def sections(self) -> list[str]:
        return sorted({path.stem for folder in self._folders for path in folder.glob("en/*.yaml")})

    def written_in(self, section: str, code: str) -> Mapping[str, str]:
        """A section's labels in one language; none if it has not been translated."""
        return _merged(self._folders, section, (code,))

    def defaults(self, section: str, language: str) -> Mapping[str, str]:
        """All of a section's labels: in the language, or else in English."""
        return _merged(self._folders, section, ("en", base_language(language)))

    @property
    def _folders(self) -> tuple[Path, ...]:
        return (shipped("languages"), *self.game_folders)


def shipped_labels(section: str, language: str) -> Mapping[str, str]:
    """A target's labels, which are the same for every game."""
    return LabelFiles().defaults(section, language)


@cache
def _merged(folders: tuple[Path, ...], section: str, codes: tuple[str, ...]) -> Mapping[str, str]:
    paths = (folder / code / f"{section}.yaml" for code in codes for folder in folders)
    return {key: label for path in paths for key, label in _in_file(path).items()}


@cache
def _in_file(path: Path) -> Mapping[str, str]:
    return (yaml.load(path.read_bytes(), TextLoader) or {}) if path.is_file() else {}


class LabelUse(NamedTuple):
    """A label as it was filled in. Only one that the edition gives has a place."""

    name: str  # such as `books.rulebook`
    text: str
    place: Place | None


class Labels:
    """One section's labels. `labels("round", number=2)` fills in `Round {number}`."""

    def __init__(self, section: str, language: str, own: Node, files: LabelFiles) -> None:
        self.language = language
        self._files = files
        self._section = section
        self._own = own
        self._filled: dict[tuple[str, ...], LabelUse] = {}
        self.used: dict[tuple[str, str], LabelUse] = {}  # in every section, the latest last

    def __call__(self, key: str, **values: object) -> str:
        asked = key, *values, *map(str, values.values())
        if (use := self._filled.get(asked)) is None:
            own = self._own[self._section][key]
            text = _VALUE.sub(lambda match: str(values.get(match[1], match[0])), self._label(key))
            use = LabelUse(f"{self._section}.{key}", text, own.place if own.is_text else None)
            self._filled[asked] = use
        self.used.pop(name := use[:2], None)
        self.used[name] = use
        return use.text

    def _label(self, key: str) -> str:
        """Line breaks are kept only where the shipped label has them: those are not drawn."""
        own = self._own[self._section][key]
        defaults = self._files.defaults(self._section, self.language)
        if not own.is_text:
            if key not in defaults:
                raise MissingLabel(self._section, key)
            return defaults[key]
        return str(own.value) if "\n" in defaults.get(key, "") else own.text

    def capitals(self, key: str, **values: object) -> str:
        return capitals(self(key, **values), self.language)

    def section(self, name: str) -> "Labels":
        labels = Labels(name, self.language, self._own, self._files)
        labels.used = self.used
        return labels

    def own(self, key: str) -> str | None:
        """The label, if the edition gives it."""
        return own.text if (own := self._own[self._section][key]).is_text else None

    def has_own(self, section: str) -> bool:
        return bool(self._own[section].entries)

    def own_texts(self) -> Iterator[Text]:
        """The labels that the edition gives itself, in every section."""
        for section in self._own.entries.values():
            yield from (label.placed for label in section.entries.values() if label.is_text)

    def findings(self, known: LabelFiles) -> Iterator[Finding]:
        """Sections, keys and {values} in the edition's labels that are not `known`."""
        sections = known.sections if self._own.entries else []
        for name, section in self._own.entries.items():
            if name in sections:
                yield from _unused(section, known.written_in(name, "en"))
            elif name not in (self._section, "version"):
                message = f"{quoted(name)} is not a section of labels"
                hint = suggestion(name, self._files.sections)
                yield rules.UNKNOWN_KEY.at(section.key_place, message, hint)


def _unused(section: Node, english: Mapping[str, str]) -> Iterator[Finding]:
    for key, label in section.entries.items():
        if key not in english:
            message = f"{quoted(key)} is not a label"
            match = closest(key, english)
            hint = f'Did you mean "{match}"?' if match else "Remove it."
            yield rules.UNUSED_LABEL.at(label.key_place, message, hint)
            continue
        given = _VALUE.findall(english[key])
        for name in _VALUE.findall(label.text):
            if name not in given:
                hint = suggestion(name, given) if given else "This label is given no values."
                yield rules.BAD_LABEL.at(label.place, f"{{{name}}} has no value here", hint)

"""One game's folder of sources: finds it, reads its files and remembers what was read."""

import hashlib
import os
import posixpath
from collections.abc import Iterator, Mapping
from pathlib import Path

from pipeline.findings import Finding, Place
from pipeline.sources import limits, rules, validation, yaml_tree
from pipeline.sources.languages import base_language
from pipeline.sources.merging import merged
from pipeline.sources.nodes import Node, Text
from pipeline.sources.schemas import Schema
from pipeline.sources.text import Saved, TooLarge, Unreadable, as_saved, read_bytes, with_line_feeds
from pipeline.wording import quoted

GAME_FILE = "game.yaml"

# Contents to read in place of what is on disk, by file name. None stands for a deleted file.
Drafts = Mapping[str, bytes | None]


def game_folders(source: Path) -> list[Path]:
    """`source` itself if it is one game's folder, or else the games' folders inside it."""
    if (source / GAME_FILE).exists():
        return [source]
    inside = sorted(path for path in source.iterdir() if not path.name.startswith("."))
    # A game that has lost its game.yaml must be reported, not passed over.
    return [path for path in inside if any((path / n).exists() for n in (GAME_FILE, "theme.yaml"))]


class Folder:
    """Reads sources. What cannot be read adds to `findings` and comes back as None.

    If the edition extends another, a file that it lacks is read from that base.
    """

    def __init__(
        self, path: Path, *, allow_outside: bool = False, drafts: Drafts | None = None
    ) -> None:
        self.path = path
        self._drafts = drafts or {}
        self.allow_outside = allow_outside
        self.findings: list[Finding] = []
        self.digests: dict[str, str] = {}  # the SHA-256 of each file read, by its name
        self.files: list[Path] = []  # those that were read, or tried, here and in its bases
        self.word_files: dict[str, Path] = {}  # where each that `yaml` read lies, by its name
        self.settings = Node({}, str(path / GAME_FILE), 1, 1)  # what its own game.yaml gives
        self.base: Folder | None = None
        self.lineage: list[Folder] = [self]  # from the edition that is being read to this one
        self._prefix = ""  # before its files' names in `digests`
        self._read_here: set[str] = set()
        self._lines: dict[str, list[str]] = {}
        self._guessed: dict[str, Saved] = {}  # the files that are not in Unicode

    def read_settings(self) -> bool:
        root = self._parsed(GAME_FILE)
        self.settings = root or self.settings
        return root is not None

    def extend(self, path: Path, name: str) -> "Folder":
        """Gives the edition a base, whose findings and digests join its own."""
        self.base = base = Folder(path, allow_outside=self.allow_outside)
        base.findings, base.digests, base.files = self.findings, self.digests, self.files
        base.lineage, base._lines, base._guessed = [*self.lineage, base], self._lines, self._guessed
        base._prefix = posixpath.join(self._prefix, name.replace("\\", "/"), "")
        return base

    @property
    def chain(self) -> list["Folder"]:
        """This edition, its base, and so on."""
        return [self, *self.base.chain] if self.base else [self]

    @property
    def pack(self) -> "Folder | None":
        """The nearest of the chain that is an expansion. No cards come from beyond it."""
        return next((f for f in self.chain if f.base and "set" in f.settings.entries), None)

    def holds(self, name: str) -> bool:
        """Whether this folder itself has the file, even as a broken link or slightly misnamed."""
        if name in self._drafts:
            return self._drafts[name] is not None
        return os.path.lexists(self.path / name) or bool(self._near_miss(name))

    def nearest(self, name: str, *, past_packs: bool = False) -> "Folder":
        """The first of the chain that holds the file, or else the last, which should."""
        *nearer, last = self.chain if past_packs else self._card_chain
        return next((layer for layer in nearer if layer.holds(name)), last)

    def naming(self, place: Place) -> "Folder":
        """The one of the chain whose file this place is in."""
        return next((layer for layer in self.chain if place.file in layer._read_here), self)

    def goes_with(self, setting: Node, name: str) -> bool:
        """Whether a setting, such as a count, was written for this file and not for a base's."""
        holder = self.nearest(name)
        is_typed = setting.key is not None
        return not holder.base or (is_typed and self.naming(setting.place) in holder.lineage)

    def place(self, name: str) -> Place:
        return self.nearest(name)._place(name)

    def has(self, name: str) -> bool:
        return self.nearest(name)._has(name)

    def yaml_files(self, subfolder: str) -> list[str]:
        """Those of the nearest edition that has any."""
        return next(filter(None, (f._yaml_files(subfolder) for f in self._card_chain)), [])

    def _yaml_files(self, subfolder: str) -> list[str]:
        names = {f"{subfolder}/{path.name}" for path in (self.path / subfolder).glob("[!.]*")}
        names |= {name for name in self._drafts if name.startswith(f"{subfolder}/")}
        kept = [name for name in sorted(names) if self._drafts.get(name, b"") is not None]
        for name in kept:
            if name.lower().endswith((".yaml.txt", ".yml.txt")):
                self._misnamed(name, name[: -len(".txt")])
        return [name for name in kept if name.lower().endswith((".yaml", ".yml"))]

    def yaml(self, name: str, schema: Schema) -> Node | None:
        """A file of cards or words, whole: the edition's own, or else its base's."""
        self.word_files[name] = Path(self.place(name).file)
        root = self.unchecked_yaml(name)
        return self.checked(root, schema) if root else None

    def optional_yaml(self, name: str, schema: Schema) -> Node:
        """The file's values over its bases'. What none of them gives is the schema's default."""
        layers = [layer for layer in self.chain if layer._has(name) or layer._near_miss(name)]
        roots = [root for layer in layers if (root := layer._parsed(name))]
        root = self.checked(merged(roots, schema), schema) if roots else None
        if root is None:
            root = Node({}, *self._place(name))
            validation.validate(root, schema, {})
        return root

    def unchecked_yaml(self, name: str) -> Node | None:
        return self.nearest(name)._parsed(name)

    def _parsed(self, name: str) -> Node | None:
        text = self._text(name)
        if text is None:
            return None
        file = self._place(name).file
        root, findings = yaml_tree.parse(text, file)
        if root and (refusal := validation.refusal(root)):
            root, findings = None, [refusal]
        self.findings += findings
        self._lines[file] = text.split("\n")
        return root

    def checked(self, root: Node, schema: Schema) -> Node | None:
        self.findings += validation.validate(root, schema, self._lines)
        return root if root.valid else None

    def text(self, name: str) -> str | None:
        return self.nearest(name)._text(name)

    def _text(self, name: str) -> str | None:
        if not self._has(name) and (near_miss := self._near_miss(name)):
            self._misnamed(near_miss, name)
            return None
        data = self._read(name, self._place(name), limits.FILE_BYTES)
        if data is None:
            return None
        try:
            saved = as_saved(data, self.path / name)
        except Unreadable as error:
            self.findings.append(rules.UNREADABLE.at(self._place(name), error.cause, error.hint))
            return None
        if saved.is_guessed:
            self._guessed[self._place(name).file] = saved
        return with_line_feeds(saved.text)

    def odd_encodings(self, language: str) -> Iterator[Finding]:
        """Of the files read so far, those in an old encoding that is not this language's."""
        for file, saved in self._guessed.items():
            from pipeline.sources.code_pages import is_usual

            if not is_usual(saved.encoding, base_language(language)):
                line, guess = saved.guess()
                hint = "Check its accented letters, and save the file as UTF-8."
                yield rules.ODD_ENCODING.at(Place(file, line, 1), f"this {guess}", hint)

    def placed_text(self, name: str) -> Text | None:
        text = self.text(name)
        return None if text is None else Text(text, self.place(name))

    def asset(self, name: Text) -> bytes | None:
        """A font, picture or profile, by its path from the edition that names it.

        One that is not there is looked for in that edition's bases.
        """
        path, namer = name.text.replace("\\", "/"), self.naming(name.place)
        holder = next((layer for layer in namer.chain if layer.holds(path)), namer)
        return holder._read(path, name.place, limits.ASSET_BYTES)

    @property
    def _card_chain(self) -> list["Folder"]:
        chain, pack = self.chain, self.pack
        return chain[: chain.index(pack) + 1] if pack else chain

    def _place(self, name: str) -> Place:
        return Place(str(self.path / name))

    def _has(self, name: str) -> bool:
        if name in self._drafts:
            return self._drafts[name] is not None
        return (self.path / name).exists()

    def _near_miss(self, name: str) -> str | None:
        """A file that was meant to have this name: theme.yml, or Notepad's theme.yaml.txt."""
        for path in sorted(self.path.glob("*")):
            meant = path.name.lower().removesuffix(".txt").replace(".yml", ".yaml")
            if meant == name and path.name != name:
                return path.name
        return None

    def _misnamed(self, name: str, meant: str) -> None:
        message = "this file is not read under this name"
        self.findings.append(
            rules.MISNAMED_FILE.at(self._place(name), message, f"Rename it {meant}.")
        )

    def _read(self, name: str, named_at: Place, limit: int) -> bytes | None:
        path = self.path / name
        self.files.append(path)
        subject = "" if named_at.file == str(path) else f"{quoted(name)}: "
        try:
            if not self.allow_outside and not path.resolve().is_relative_to(self.path.resolve()):
                message = f"{quoted(name)} leads outside {self.path}"
                hint = "Copy the file into the edition, or pass --allow-outside."
                self.findings.append(rules.OUTSIDE_PATH.at(named_at, message, hint))
                return None
            if path.exists() and not path.is_file():
                raise Unreadable(path, "this is not a file", "Name a file.")
            draft = self._drafts.get(name)
            data = read_bytes(path, limit) if draft is None else draft
        except Unreadable as error:
            rule = rules.LIMIT if isinstance(error, TooLarge) else rules.UNREADABLE
            self.findings.append(rule.at(named_at, subject + error.cause, error.hint))
            return None
        except (OSError, ValueError, RuntimeError):  # too long, a null in it, a loop of links
            self.findings.append(rules.UNREADABLE.at(named_at, f"{quoted(name)} is no usable path"))
            return None
        self._read_here.add(str(path))
        self.digests[self._prefix + name] = hashlib.sha256(data).hexdigest()
        return data

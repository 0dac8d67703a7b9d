"""manifest.json: what a build wrote, and from which sources."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, field, fields
from pathlib import Path, PurePosixPath, PureWindowsPath

from pipeline import __version__
from pipeline.errors import Fault
from pipeline.frozen import frozen

MANIFEST = "manifest.json"


@frozen
class ManifestEntry:
    path: str  # from the build folder, with forward slashes
    sha256: str
    pages: int  # 0 for a file that is not a PDF
    game: str
    target: str
    components: list[str]
    revision: str  # of the game's sources as a whole
    sources: dict[str, str]  # the SHA-256 of each source file
    page_names: list[str]  # what each page is: "12 front"
    selection: str = ""  # of a file that holds chosen cards alone: a digest of the choice
    # Those of the build that bear on the target, word by word as typed: ["--bleed", "5"].
    flags: list[str] = field(default_factory=list, compare=False)

    @property
    def is_archive(self) -> bool:
        """Whether --zip made it, of other files. It lies beside their folder."""
        return self.path.endswith(".zip") and self.path.count("/") == 1

    def describes(self, data: bytes) -> bool:
        """Whether these are the bytes that the build wrote."""
        return hashlib.sha256(data).hexdigest() == self.sha256


@frozen
class RecordedDeck:
    """How a deck's cards looked when it was last built, for --changed-since."""

    cards: dict[str, str]  # each one's fingerprint, by its name
    sources: dict[str, str]
    whole: bool  # False if only a selection was built


CardRecord = dict[str, RecordedDeck]  # of one game, by the component's name


def revision_of(sources: Mapping[str, str]) -> str:
    return hashlib.sha256(json.dumps(sorted(sources.items())).encode()).hexdigest()[:16]


def manifest_bytes(
    entries: Iterable[ManifestEntry], cards: Mapping[str, CardRecord] | None = None
) -> bytes:
    """JSON with a line for each file, so that two manifests can be compared by eye."""
    lines = [json.dumps(asdict(entry)) for entry in sorted(entries, key=lambda entry: entry.path)]
    files = ",\n".join(f"  {line}" for line in lines)
    record = json.dumps(cards or {}, default=asdict, sort_keys=True)
    return f'{{"cardpress": "{__version__}", "files": [\n{files}\n], "cards": {record}}}\n'.encode()


def build_holding(folder: Path) -> Path | None:
    """The build folder that this is, or is a game's or a target's part of."""
    real = folder.resolve()
    for build in (real, *real.parents[:2]) if folder.is_dir() else ():
        if (build / MANIFEST).is_file():
            as_typed = (path for path in (folder, *folder.parents) if path.resolve() == build)
            return next(as_typed, build)
    return None


def read_cards(folder: Path) -> dict[str, CardRecord]:
    """By game. A record that is absent or damaged reads as none."""
    try:
        games = json.loads((folder / MANIFEST).read_bytes())["cards"]
        return {
            game: {
                name: RecordedDeck(dict(deck["cards"]), dict(deck["sources"]), bool(deck["whole"]))
                for name, deck in record.items()
            }
            for game, record in games.items()
        }
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return {}


def read_manifest(folder: Path) -> list[ManifestEntry]:
    """The entries of a build folder's manifest; none if it has no manifest."""
    path = folder / MANIFEST
    try:
        return manifest_entries(path.read_bytes(), path)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise Fault(f"{path}: cannot read it: {error.strerror}.") from None


def manifest_entries(data: bytes, path: Path) -> list[ManifestEntry]:
    try:
        files = json.loads(data)["files"]
        names = [each.name for each in fields(ManifestEntry)]
        entries = [ManifestEntry(**{n: file[n] for n in names if n in file}) for file in files]
        if not all(map(_is_sound, entries)):
            raise ValueError
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Fault(
            f"{path}: this is not a manifest that cardpress wrote, or it is damaged."
        ) from None
    return entries


def _is_sound(entry: ManifestEntry) -> bool:
    """A build removes files by these paths, so none may lead out of its folder."""
    texts = (entry.sha256, entry.game, entry.target, entry.revision, entry.selection)
    lists = (*entry.components, *entry.page_names, *entry.flags)
    paths = PurePosixPath(entry.path), PureWindowsPath(entry.path)
    return (
        all(isinstance(text, str) for text in (*texts, *lists))
        and isinstance(entry.pages, int)
        and all(path.parts and not path.anchor and ".." not in path.parts for path in paths)
    )

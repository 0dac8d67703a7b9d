"""Finds a game by its name: among those in `GAMES`, then those that other packages register."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipeline.errors import Fault
from pipeline.games import GAMES
from pipeline.games.game import Game
from pipeline.sources.labels import LabelFiles, MissingLabel
from pipeline.sources.schemas import load_schema
from pipeline.wording import quoted, without_controls

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINTS = "cardpress.games"
_SETTINGS = ("title", "language", "players", "card", "press", "home")
_THEME = ("colours", "fonts")


class BrokenGame(Fault):
    """A fault in a game's own package, which no change to an edition would mend."""

    def __init__(self, cause: str, hint: str = "Update or mend the package that it comes from."):
        super().__init__(f"{cause}. {hint}")
        self.cause = cause
        self.hint = hint


def game_names() -> list[str]:
    """Every game's name. None of them is imported, so a broken one does no harm here."""
    return list(dict.fromkeys([*GAMES, *sorted(point.name for point in _entry_points())]))


def is_shipped(name: str) -> bool:
    return GAMES.get(name, "").startswith(f"{__package__}.")


def game_named(name: str) -> Game[Any] | None:
    points = [] if name in GAMES else [point for point in _entry_points() if point.name == name]
    if len({point.value for point in points}) > 1:
        packages = " and ".join(sorted(p.dist.name if p.dist else p.value for p in points))
        raise BrokenGame(f"the game {quoted(name)} is in both {packages}", "Uninstall one.")
    if name not in GAMES and not points:
        return None
    with blamed_on(name):
        found = points[0].load() if points else import_module(GAMES[name])
        game = getattr(found, "GAME", found)
        if not isinstance(game, Game):
            raise TypeError("it is registered as something that is no Game, and has no GAME")
        for path, keys in ((game.game_schema, _SETTINGS), (game.theme_schema, _THEME)):
            given = load_schema(path).get("properties", {})
            if lacking := [key for key in keys if "default" not in given.get(key, {})]:
                raise ValueError(f"{path.name} gives no default for {', '.join(lacking)}")
    return game


@contextmanager
def blamed_on(name: str) -> Iterator[None]:
    """Turns an exception in another package's game into one message that says where it arose."""
    try:
        yield
    except MissingLabel as missing:
        raise BrokenGame(missing.cause, missing.hint) from missing
    except (Exception, SystemExit) as error:
        if is_shipped(name) or isinstance(error, Fault | MemoryError):
            raise
        raise BrokenGame(f"the game {quoted(name)} is broken: {_described(error)}") from error


def known_labels(game: Game[Any]) -> LabelFiles:
    """The labels that an edition may give. In format 1, those of every shipped game are."""
    shipped = sorted(Path(__file__).parent.glob("*/languages"))
    return LabelFiles((*shipped, *game.label_files.game_folders))


def _described(error: BaseException) -> str:
    """The exception, with the last line that it passed in neither cardpress nor Python."""
    elsewhere = (Path(__file__).parents[1], Path(traceback.__file__).parent / "importlib")
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename[0] != "<" and Path(frame.filename).parent != elsewhere[1].parent
        if not any(map(Path(frame.filename).is_relative_to, elsewhere))
    ]
    place = f", at {frames[-1].filename}:{frames[-1].lineno}" if frames else ""
    return without_controls(f"{type(error).__name__}: {str(error).rstrip('.')}{place}")


def _entry_points() -> list["EntryPoint"]:
    from importlib.metadata import entry_points  # slow to import, and the shipped games need none

    return list(entry_points(group=ENTRY_POINTS))

"""The games whose words can be edited as tables."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.errors import Fault
from pipeline.findings import Finding, Rule, in_order
from pipeline.games import GAMES
from pipeline.games.game import Game
from pipeline.games.loading import Loaded, load_all
from pipeline.games.registry import game_named, is_shipped
from pipeline.games.word_lists import WordLists
from pipeline.sources import rules
from pipeline.sources.tables import some
from pipeline.wording import without_controls

# After one of these, a part of the file is missing from what was read.
_READING_FAULTS = {rule.name for rule in vars(rules).values() if isinstance(rule, Rule)}


class Editable(NamedTuple):
    name: str
    loaded: Loaded
    lists: WordLists[Any]


def lists_of(name: str, game: Game[Any] | None) -> WordLists[Any]:
    if game is None or game.word_lists is None:
        raise Fault(
            f"{name} cannot be started from a word list, exported or imported: its Game has no "
            "word_lists. Copy its folder of sources, and edit the YAML."
        )
    return game.word_lists


def known_lists(own: Mapping[str, WordLists[Any]]) -> dict[str, WordLists[Any]]:
    """A file may hold tables for any game. One of the designer's own has the first claim."""
    shipped = {name: game_named(name) for name in GAMES if is_shipped(name)}
    firsts = {name: lists for name, lists in own.items() if lists.for_edition}
    return firsts | {name: lists_of(name, game) for name, game in shipped.items()} | dict(own)


def editable_games(source: Path, *, allow_outside: bool) -> list[Editable]:
    """The games in `source`. Their words may break the rules, but they must all be readable."""
    games: dict[str, Editable] = {}
    found = load_all(source, allow_outside=allow_outside, scope=None)
    for loaded in found:
        unread = [f for f in loaded.findings if f.severity == "error" and f.rule in _READING_FAULTS]
        if unread or not loaded.product:
            raise mend_first(unread or loaded.findings)
        name = loaded.product.name
        lists = lists_of(name, loaded.game)
        lists = lists.for_edition(loaded.model) if lists.for_edition else lists
        editable = Editable(name, loaded, lists)
        if len(found) > 1 and _has_words_of(editable, found):
            continue
        if name in games:
            folders = f"{games[name].loaded.path} and {loaded.path}"
            raise Fault(f"{folders} are both {name}. Name one of the two folders.")
        games[name] = editable
    return list(games.values())


def _has_words_of(game: Editable, others: list[Loaded]) -> bool:
    """Whether it has just the words of a base that is among the others, as a re-skin does."""
    bases = [path.resolve() for path in game.loaded.folders[1:]]
    return any(
        other.model and game.lists.sheets(other.model) == game.lists.sheets(game.loaded.model)
        for other in others
        if other.path.resolve() in bases
    )


def mend_first(findings: list[Finding]) -> Fault:
    lines = [
        without_controls(f"  {f.file}:{f.line}:{f.column}: {f.message}. {f.hint}")
        for f in in_order(findings)
    ]
    return Fault("\n".join(["the sources must be mended first:", *some(lines)]))

"""The interface that a game implements, and the settings that all editions have."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, TypeVar

from pipeline.drawing.art_slots import USUAL_BLEED, ArtTemplate
from pipeline.drawing.components import Component, Piece, Trim
from pipeline.drawing.set_marks import SetMark
from pipeline.drawing.theme import Theme
from pipeline.findings import Finding
from pipeline.frozen import frozen
from pipeline.games.outer_box.design import BoxDesign
from pipeline.games.templates import Templates
from pipeline.games.word_cards import WordCard
from pipeline.games.word_lists import WordLists
from pipeline.sources.folder import Folder
from pipeline.sources.labels import LabelFiles, Labels
from pipeline.sources.nodes import Node, Text

Model = TypeVar("Model")

RULEBOOK_FILE = "rulebook.md"


def deferred(package: str, function: str) -> Callable[..., Any]:
    """A function such as `art.board.board`, whose module is imported when it is first called."""
    module, name = f"{package}.{function}".rsplit(".", 1)
    return lambda *arguments: getattr(import_module(module), name)(*arguments)


@frozen
class CardStock:
    """A card as it is printed, and the room that it takes once in its sleeve, if it has one."""

    trim: Trim
    thickness: float
    sleeved: bool
    outer_width: float
    outer_height: float
    outer_thickness: float


@frozen
class Expansion:
    """What `set` in game.yaml says of a pack of cards."""

    name: str
    mark: SetMark
    base_title: str


@frozen
class Edition:
    title: str
    language: str
    players: range
    card: CardStock
    theme: Theme
    labels: Labels
    rulebook: Text | None = None  # rulebook.md, if the game has one and it can be read
    # What each key under `rules` in game.yaml can be, for a rulebook's conditions.
    rule_choices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    expansion: Expansion | None = None
    # The models of the editions that it is shuffled with: the game that it expands, and that
    # game's other expansions. For dealing and numbering new cards, never for drawing.
    relatives: Callable[[], Sequence[Any]] = tuple
    bleed: float = USUAL_BLEED  # the widest that any target gives it


@frozen
class TryOut(Generic[Model]):
    """Shows a designer what the table sees when one of a component's pieces is in play."""

    title: str
    component: str
    views: Callable[[Model, Piece], Sequence[Piece]]  # each is named by its caption


@frozen
class Expansions(Generic[Model]):
    """How a game makes a pack of further cards."""

    components: Callable[[Model], Mapping[str, Callable[[Model], Component]]]  # of a pack
    # Takes a pack, then its base or another pack. Finds in the first what the second has already.
    clashes: Callable[[Model, Model], Iterable[Finding]]


@frozen
class Game(Generic[Model]):
    game_schema: Path
    theme_schema: Path
    # Makes the model from the edition, its game.yaml and its folder. It runs on faulty sources too.
    read: Callable[[Edition, Node, Folder], Model]
    checks: Sequence[Callable[[Model], Iterable[Finding]]]
    # Each component's maker, by its name. They are only called if the checks find no error.
    components: Callable[[Model], Mapping[str, Callable[[Model], Component]]]
    bought_in: Sequence[str] = ()  # the keys of labels
    # What the preview offers beside the components.
    try_out: TryOut[Model] | None = None
    has_passwords: bool = False  # which the referee rules on
    # A folder of <code>/<section>.yaml for labels, and <code>/rulebook.md for translations.
    languages: Path | None = None
    rulebook: Path | None = None  # the rulebook.md, in English, that a new edition starts with
    # The labels that `init` writes out, as a designer is likely to change them. None means all.
    featured_labels: Sequence[str] | None = None
    word_lists: WordLists[Model] | None = None  # for `init`, `export` and `import`
    # The components that the game can have but this edition has not, each with the cause.
    lacks: Callable[[Model], Mapping[str, str]] = lambda _: {}
    # The look of the outer box, or a function that gives an edition's.
    box_design: BoxDesign[Model] | Callable[[Model], BoxDesign[Model]] = field(
        default_factory=BoxDesign
    )
    has_plain_tuck_box: bool = False  # whose labels an edition must then translate
    expansions: Expansions[Model] | None = None
    art_templates: Callable[[Model], Sequence[ArtTemplate]] = lambda _: ()  # for `cardpress art`
    # For `review`: its words, card by card, and advice of its own. Both run on faulty sources too.
    # Without `words`, the `words` of its decks' pieces are reviewed.
    words: Callable[[Model], Iterable[WordCard]] | None = None
    advice: Sequence[Callable[[Model], Iterable[Finding]]] = ()
    # For `init --template`. With no `rulebook` beside them, an edition need not have one.
    templates: Templates | None = None
    named_by_folder: bool = False  # its editions are games of their own, so files take their name
    # Further checks, which may run on another core: only their findings come back from it.
    slow_checks: Sequence[Callable[[Model], Iterable[Finding]]] = ()

    @property
    def label_files(self) -> LabelFiles:
        return LabelFiles((self.languages,) if self.languages else ())

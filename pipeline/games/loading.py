"""From a folder of sources to findings and, if none is an error, a product."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypedDict, Unpack

from pipeline.drawing.components import Product
from pipeline.drawing.outer_box import with_wraps
from pipeline.findings import Finding, Place, Rule, has_errors
from pipeline.frozen import frozen
from pipeline.games import bases
from pipeline.games.editions import read_edition, read_print_settings
from pipeline.games.expansion_checks import Relatives
from pipeline.games.expansions import output_name
from pipeline.games.game import Edition, Game
from pipeline.games.legibility import EVERYTHING, Scope, illegible
from pipeline.games.outer_box.packaging import box_faults, boxed
from pipeline.games.outer_box.settings import read_box
from pipeline.games.registry import (
    BrokenGame,
    blamed_on,
    game_named,
    game_names,
    is_shipped,
)
from pipeline.games.text_sources import TextSources
from pipeline.sources import journal, rules
from pipeline.sources.folder import GAME_FILE, Drafts, Folder, game_folders
from pipeline.sources.nodes import Node
from pipeline.sources.schemas import load_schema, schema_of_key
from pipeline.wording import closest, quoted, suggestion
from pipeline.workers import alongside

BROKEN_GAME = Rule("broken-game", "error", "A game from another package must load and draw.")


@frozen
class Loaded:
    """One game's folder, read and checked."""

    path: Path
    findings: list[Finding]
    edition: Edition | None = None
    model: Any = None  # the game's own, as far as it could be read
    # Safe to draw only if there are no errors, or none but those that leave the layout whole.
    product: Product | None = None
    game: Game[Any] | None = None
    folder: Folder | None = None

    @property
    def folders(self) -> list[Path]:
        """Its own, then those of its bases, whether they exist or not."""
        return [layer.path for layer in self.folder.chain] if self.folder else [self.path]

    @property
    def is_sound(self) -> bool:
        return not has_errors(self.findings)


class LoadOptions(TypedDict, total=False):
    """As `load` takes them."""

    allow_outside: bool
    read_only: bool
    checks: bool
    scope: Scope | None
    meanwhile: Callable[[], object]


def load_all(source: Path, **options: Unpack[LoadOptions]) -> list[Loaded]:
    """Every game in `source`, which is a folder of games or one game's folder."""
    return [loader() for loader in loaders(source, **options)]


def loaders(source: Path, **options: Unpack[LoadOptions]) -> list[Callable[[], Loaded]]:
    try:
        folders = game_folders(source)
        cause = f"there is no {GAME_FILE} in this folder or in the folders inside it"
    except FileNotFoundError:
        folders, cause = [], "there is no such folder"
    except NotADirectoryError:
        folders, cause = [], "this is a file, not a folder"
    except OSError as error:
        folders, cause = [], f"cannot read this folder: {error.strerror}"
    if not folders:
        hint = f"Name the folder that holds {GAME_FILE}, or start one with `cardpress init`."
        return [partial(Loaded, source, [rules.UNREADABLE.at(Place(str(source)), cause, hint)])]
    return [partial(load, folder, together=folders, **options) for folder in folders]


def load(
    path: Path,
    *,
    allow_outside: bool = False,
    drafts: Drafts | None = None,
    read_only: bool = False,
    checks: bool = True,
    scope: Scope | None = EVERYTHING,
    together: Collection[Path] = (),
    meanwhile: Callable[[], object] = tuple,
) -> Loaded:
    """Reads and checks one edition. Unless `read_only`, it first finishes a killed import.

    The printed text within `scope` is measured, which can only add warnings. Without `checks`,
    the game's own checks are not run either. `together` are the editions checked with it.
    `meanwhile` is called while the slow checks run.
    """
    folder = Folder(path, allow_outside=allow_outside, drafts=drafts)
    is_read = bases.read_chain(folder, (lambda _: None) if read_only else _finish_import)
    name = bases.stated(folder, "game")
    try:
        if is_read and (game := _game_named(name, folder)):
            with blamed_on(name.text):
                return _loaded(game, folder, checks, scope, together, meanwhile)
    except BrokenGame as error:
        folder.findings.append(BROKEN_GAME.at(name.place, error.cause, error.hint))
    return Loaded(path, folder.findings, folder=folder)


def _finish_import(path: Path) -> None:
    with suppress(OSError):  # in a folder that cannot be written, the checks show what is amiss
        for root in (path, path.absolute().parent):
            journal.finish(root)


def _loaded(
    game: Game[Any],
    folder: Folder,
    checks: bool,
    scope: Scope | None,
    together: Collection[Path],
    meanwhile: Callable[[], object],
) -> Loaded:
    settings = bases.settings_of(folder, game)
    if not folder.checked(settings, bases.settings_schema(folder, game)):
        return Loaded(folder.path, folder.findings, folder=folder)
    unchecked = partial(load, allow_outside=folder.allow_outside, read_only=True, checks=False)
    relatives = Relatives(folder, unchecked)
    edition = read_edition(settings, game, folder, relatives)
    model = game.read(edition, settings, folder)
    printing = read_print_settings(settings, folder)
    box = read_box(settings, edition.theme, folder)
    findings = [*folder.findings, *folder.odd_encodings(edition.language)]
    if checks:
        findings += _run_checks(game, model, meanwhile)
    pack, title, components = edition.expansion, edition.title, game.components
    if pack and game.expansions:
        title = edition.labels.section("expansion")("title", title=title, name=pack.name)
        components = game.expansions.components
    product = Product(
        name=settings["game"].text,
        title=title,
        theme=edition.theme,
        labels=edition.labels,
        components={name: cache(partial(make, model)) for name, make in components(model).items()},
        bought_in=[edition.labels(key) for key in game.bought_in if not pack],
        settings=printing,
        sources=folder.digests,
        folder_name=_folder_name(game, edition, folder.path),
    )
    if box:
        product = boxed(product, game, model, edition, box)
    loaded = Loaded(folder.path, findings, edition, model, product, game, folder)
    if checks and pack:
        findings += [
            found for found in relatives.findings(loaded, together) if found not in folder.findings
        ]
        findings += () if has_errors(findings) else relatives.odd_cards(loaded)
    if not is_shipped(product.name):  # a fault of the game's shows now, not in a build
        scope = EVERYTHING
    if checks and scope and not has_errors(findings):
        is_stock = is_shipped(product.name) and _has_default_fonts(game, folder)
        sources = TextSources(product, settings, load_schema(game.game_schema), edition.rulebook)
        findings += illegible(sources, scope, is_stock=is_stock)
        if not is_shipped(product.name):
            _draw_samples(with_wraps(product))
        if box and scope.has_outer_box:
            findings += box_faults(product, box)
    return loaded


def _run_checks(game: Game[Any], model: Any, meanwhile: Callable[[], object]) -> list[Finding]:
    def run(checks: Iterable[Callable[[Any], Iterable[Finding]]]) -> list[Finding]:
        return [finding for check in checks for finding in check(model)]

    if not game.slow_checks:
        return run(game.checks)
    with alongside(partial(run, game.slow_checks), is_larger=True) as slow:
        findings = run(game.checks)
        meanwhile()
        return findings + slow()


def _folder_name(game: Game[Any], edition: Edition, path: Path) -> str:
    if edition.expansion:
        return output_name(path)
    return output_name(path, "game") if game.named_by_folder else ""


def _draw_samples(product: Product) -> None:
    """Measuring passes over colours and shapes, so a piece of each kind is really drawn."""
    from pipeline.drawing.document import Document
    from pipeline.drawing.inks import ScreenInks

    document = Document("", ScreenInks(product.theme))
    for make in product.components.values():
        piece = make().pieces[0]
        with document.page(piece.name, piece.trim.width, piece.trim.height) as pen:
            piece.show(pen)
            piece.show(pen, back=True)


def _has_default_fonts(game: Game[Any], folder: Folder) -> bool:
    schema = load_schema(game.theme_schema)
    named = folder.optional_yaml("theme.yaml", schema)["fonts"].entries
    jobs = schema_of_key(schema, "fonts")["properties"]
    return all(node.text == jobs[job].get("default", "") for job, node in named.items())


def _game_named(name: Node, folder: Folder) -> Game[Any] | None:
    if mismatches := list(bases.game_mismatches(folder)):
        folder.findings += mismatches
        return None
    if game := game_named(name.text):
        return game
    settings = folder.chain[-1].settings
    if name.key:
        message = f"there is no game named {quoted(name.text)}"
        hint = f"{suggestion(name.text, game_names())} Another game needs its package installed."
        finding = rules.BAD_VALUE.at(name.place, message, hint)
    elif typos := [
        (t, key) for key in ("game", "extends") if (t := closest(key, settings.entries))
    ]:
        typo, key = typos[0]
        message, hint = f"{quoted(typo)} is not a key here", f'Did you mean "{key}"?'
        finding = rules.UNKNOWN_KEY.at(settings[typo].key_place, message, hint)
    else:
        hint = "Add " + " or ".join(f"`game: {known}`" for known in game_names()) + "."
        finding = rules.MISSING_KEY.at(settings.place, '"game" is missing', hint)
    folder.findings.append(finding)
    return None

"""Makes a new edition: one that passes its checks, with any word that would not set aside."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from pipeline.drawing.pictures import SUFFIXES
from pipeline.editing import extending, left_out, templates, word_list
from pipeline.editing.account import Account, Remark, with_hints_once
from pipeline.editing.columns.choices import Choices
from pipeline.editing.drafting import Drafter, traced
from pipeline.editing.game_of_table import by_game
from pipeline.editing.games import lists_of
from pipeline.editing.label_files import LABELS_FILE, first_labels
from pipeline.editing.own_fonts import GET_A_FONT, file_and_face, font_files, needs_a_font
from pipeline.editing.own_pictures import FOLDERS, OwnPictures
from pipeline.editing.readers import open_tables
from pipeline.errors import Fault, WrongUsage
from pipeline.findings import Finding
from pipeline.frozen import frozen
from pipeline.games.game import Game
from pipeline.games.legibility import EVERYTHING
from pipeline.games.loading import load
from pipeline.games.registry import blamed_on, game_named, game_names, is_shipped
from pipeline.games.word_lists import Group, WordLists, cells_of
from pipeline.locking import uninterrupted
from pipeline.resources import shipped
from pipeline.sources import limits
from pipeline.sources.folder import GAME_FILE
from pipeline.sources.languages import base_language, language_tag
from pipeline.sources.tables import some
from pipeline.wording import aligned, counted, quoted, suggestion, without_controls

LEFT_OUT = "left-out.txt"
_ROUNDS = 20  # of dealing, checking and setting aside; two are usual
_CARDS_SHOWN = 3


@frozen
class Request:
    folder: Path
    game: str
    choices: Choices  # the language among them
    title: str | None = None
    words: Path | None = None
    encoding: str | None = None
    fonts: Sequence[str] = ()  # files, each perhaps with #face after it
    dry_run: bool = False
    base: extending.Base | None = None
    suggest: bool = False
    template: str | None = None


@dataclass
class Started:
    files: dict[str, bytes]
    summary: str = ""
    notes: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    first_cards: list[str] = field(default_factory=list)  # as the lines of a table


def start(request: Request) -> Started:
    language_tag(request.choices.language)
    game = game_named(request.game)
    if game is None:
        hint = suggestion(request.game, game_names())
        raise WrongUsage(f"There is no game named {quoted(request.game)}. {hint}")
    lists, template = lists_of(request.game, game), _template(request, game)
    with blamed_on(request.game):
        started = Started(_without_words(request, game, lists, template))
        if lists.for_edition and (request.words or not request.base):
            lists = lists.for_edition(_blank_model(request, started.files))
    lists = replace(lists, starters=template / "starters") if template else lists
    _refuse_idle_flags(request, lists)
    if not request.dry_run:
        _require_free(request)
    with blamed_on(request.game):
        if request.base and not request.words:
            _keep_the_bases_words(request, request.base, started)
        else:
            _add_words(request, game, lists, started)
    if not request.dry_run:
        _write(request.folder, started.files)
    return started


def _template(request: Request, game: Game[Any]) -> Path | None:
    name, own = request.template, game.templates
    if name is not None and (request.base or not own):
        why = "its base is its template" if request.base else f"{request.game} has no templates"
        raise WrongUsage(f"Drop --template: {why}.")
    if request.base or not own:
        return None
    if name not in own.names:
        cause = "Name a --template." if name is None else f"There is no template {quoted(name)}."
        raise WrongUsage(f"{cause} {suggestion(name or '', own.names)}")
    return own.folder / name


def _refuse_idle_flags(request: Request, lists: WordLists[Any]) -> None:
    name = request.template or request.game
    if request.choices.clues and not lists.columns.clue:
        raise WrongUsage(f"{name} has no clues to its words, so it takes no such column.")
    if (request.choices.pictures or request.choices.glosses) and not lists.columns.has_aids:
        raise WrongUsage(f"{name} has no pictures or glosses, so it takes no such column.")
    if request.suggest and not lists.deal_and_suggest:
        raise WrongUsage(f"{request.game} has nothing to suggest, so it takes no --suggest.")
    if request.suggest and request.base and not request.words:
        raise WrongUsage("--suggest fills in a list of your own. Give one with --words.")


def _add_words(request: Request, game: Game[Any], lists: WordLists[Any], started: Started) -> None:
    account = Account()
    groups = _groups(request, game, lists, account)
    words = (entry.word.text for group in groups for entry in group.entries)
    has_font = request.fonts or request.base
    if not has_font and (needs_a_font(words) or needs_a_font([request.title or ""])):
        raise Fault(GET_A_FONT)
    pictures: dict[str, bytes] = {}
    if request.words and lists.columns.has_aids and request.choices.wants_pictures:
        own = OwnPictures(request.words, request.folder, account)
        groups, pictures = own.added_to(groups), own.files
    _deal(request, lists, groups, pictures, account, started)


def _blank_model(request: Request, files: dict[str, bytes]) -> Any:
    blank = load(request.folder, drafts=files, checks=False)
    if blank.model is None:
        raise _unsound(blank.findings)
    return blank.model


def _keep_the_bases_words(request: Request, base: extending.Base, started: Started) -> None:
    if base.is_expanded:
        raise WrongUsage("An expansion has words of its own. Give them with --words.")
    loaded = load(request.folder, drafts=started.files)
    if not loaded.is_sound:
        raise _unsound(loaded.findings)
    started.summary = f"it has the words of {base.extends}"
    started.warnings = list(with_hints_once(why for _, why in traced(loaded.findings, {})))


def _require_free(request: Request) -> None:
    """The folder must be new, or hold only the list, its pictures, fonts and hidden files."""
    folder = request.folder
    fonts = (file_and_face(typed)[0] for typed in request.fonts)
    brought = [Path(file).resolve() for file in (request.words, *fonts) if file]
    try:
        if not os.path.lexists(folder):
            return
        inside = [path for path in folder.iterdir() if path.resolve() not in brought]
    except OSError as error:
        raise Fault(f"{folder} cannot hold an edition: {error.strerror}.") from None
    if request.words and request.words.parent.resolve() == folder.resolve():
        inside = [p for p in inside if p.suffix.lower() not in SUFFIXES and p.name not in FOLDERS]
    if any(not path.name.startswith(".") or path.name == templates.SCHEMAS for path in inside):
        raise Fault(f"{folder} is not empty, and init never overwrites. Name a new folder.")


def _without_words(
    request: Request, game: Game[Any], lists: WordLists[Any], template: Path | None
) -> dict[str, bytes]:
    language, copied = request.choices.language, templates.template_files(template)
    given, theme, labels = (
        yaml.safe_load(copied.get(name, b"")) or {}
        for name in (GAME_FILE, "theme.yaml", LABELS_FILE)
    )
    given |= {"game": request.game, "language": language}
    given |= {"title": request.title} if request.title else {}
    fonts, font_names = font_files(request.fonts, language)
    theme |= {"fonts": theme.get("fonts", {}) | {"fallback": font_names}} if fonts else {}
    if base := request.base:
        texts = {GAME_FILE: extending.settings(base, game, request.folder, language, request.title)}
        if fonts:
            texts["theme.yaml"] = extending.theme(game, font_names)
    else:
        texts = {
            GAME_FILE: templates.settings(GAME_FILE, game.game_schema, given),
            "theme.yaml": templates.settings("theme.yaml", game.theme_schema, theme),
            LABELS_FILE: first_labels(request.game, game, language, labels.get(request.game, {})),
        }
        if game.rulebook and "rulebook.md" not in copied:
            texts["rulebook.md"] = templates.rulebook(game, language)
    labels_schema = shipped("schemas") / "labels.schema.json"
    schemas = templates.schemas(
        game.game_schema,
        game.theme_schema,
        labels_schema,
        lists.schema,
        *(game.templates.schemas if game.templates else ()),
    )
    return copied | {name: text.encode() for name, text in texts.items()} | schemas | fonts


def _groups(
    request: Request, game: Game[Any], lists: WordLists[Any], account: Account
) -> list[Group]:
    choices, columns = request.choices, lists.columns
    if request.words is None:
        own = lists.starters / f"{base_language(choices.language)}.tsv"
        credit = game.templates.credit if game.templates else ""
        credit = "model-written" if is_shipped(request.game) else credit
        traits = [credit] * bool(credit) + ["in English"] * (not own.exists())
        account.note(
            f"The starter words are {', and '.join(traits) or 'only a start'}. "
            "Replace them with your own."
        )
        starters = open_tables(own if own.exists() else own.with_stem("en"), Account())
        return word_list.read(starters, columns, choices, Account())
    tables = open_tables(request.words, account, choices.language, request.encoding)
    owners = by_game(tables, {request.game: lists})[0] if not choices.sheets else {}
    if request.game in owners and owners.keys() - {request.game, None}:  # an export of two games
        tables = owners[request.game]
        account.note(f"Only the part of {request.words} that is for {request.game} is read.")
    groups = word_list.read(tables, columns, choices, account)
    words = sum(len(group.entries) for group in groups)
    if words > limits.CARDS * columns.card_size:
        message = f"{words:,} words would make more than the limit of {limits.CARDS:,} cards"
        raise Fault(f"{request.words}: {message}. Split the list.")
    return groups


def _deal(
    request: Request,
    lists: WordLists[Any],
    whole: list[Group],
    pictures: dict[str, bytes],
    account: Account,
    started: Started,
) -> None:
    """Deals the words and checks the edition, again without each word that the checks refuse."""
    base = started.files
    blank = _blank_model(request, base)
    drafter = Drafter(
        request.folder,
        base.get,
        lambda name: templates.schema_line(name, lists.schema.name) + lists.preamble,
    )
    cells = {cell for group in whole for cell in group.cells}
    refused = {cell: Remark(reason) for cell in cells if (reason := left_out.why_unusable(cell))}
    has_pictures = any(entry.picture for group in whole for entry in group.entries)
    deal = (request.suggest and lists.deal_and_suggest) or lists.deal
    for _ in range(_ROUNDS):
        revision = deal(blank, [left_out.without(group, refused) for group in whole])
        if not revision.files:
            needed = f"a card needs {counted(lists.columns.card_size, 'word')} that can be used"
            unused = left_out.report_lines(whole, refused, revision, account)
            lines = [f"{request.words}: {needed}, and there are too few.", *some(unused)]
            raise Fault("\n  ".join([*lines, *map(without_controls, account.notes())]))
        drafts = drafter.drafts(revision)
        texts = {cell.text for record in revision.files.values() for cell in cells_of(record)}
        files = base | {name: data for name, data in pictures.items() if name in texts}
        files |= {name: draft.data for name, draft in drafts.items()}
        # What comes with a game is legible. A user's title, font or picture may not be.
        is_own = request.title or request.fonts or request.base or has_pictures
        scope = EVERYTHING if is_own else None
        loaded = load(request.folder, drafts=files, scope=scope)
        errors = [finding for finding in loaded.findings if finding.severity == "error"]
        if not errors:
            break
        # A category's second card has its name and a number, so it is found by its place.
        places = {cell.position: cell for cell in cells if cell not in refused}
        traces = ((places.get(c.position), why) for c, why in traced(errors, drafts) if c)
        if not (found := {cell: why for cell, why in traces if cell}):
            raise _unsound(errors)
        refused |= {cell: left_out.with_hint_for_init(why, cell) for cell, why in found.items()}
    else:
        raise _unsound(errors)
    started.files, started.summary = files, revision.notes[0]
    started.left_out = left_out.report_lines(whole, refused, revision, account)
    started.notes = [*account.notes(), *revision.notes[1:]]
    warnings = traced(loaded.findings, drafts)
    placed = (why._replace(text=f"{c.spot}: {why.text}") if c else why for c, why in warnings)
    started.warnings = list(with_hints_once(placed))
    if request.dry_run:
        sheet = lists.sheets(loaded.model)[0]
        rows = sheet.rows[: _CARDS_SHOWN * (lists.columns.card_size if sheet.banded else 1)]
        started.first_cards = aligned([sheet.header, *rows], widest=30)
    if started.left_out:
        heading = f"What `cardpress init` left out of {request.words}. Nothing reads this file."
        lines = [without_controls(heading), "", *started.left_out, ""]
        started.files[LEFT_OUT] = "\n".join(lines).encode()


def _unsound(findings: list[Finding]) -> Fault:
    messages = [
        without_controls(f"{f.message}. {f.hint}") for f in findings if f.severity == "error"
    ]
    return Fault("\n  ".join(["this edition would not pass its checks:", *some(messages)]))


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """Writes the files aside, then moves them into place. A new folder appears in one step."""
    is_new = not folder.exists()
    staging = (folder.parent if is_new else folder) / f".cardpress-{os.getpid()}.starting"
    with uninterrupted():
        try:
            for name, data in files.items():
                (staging / name).parent.mkdir(parents=True, exist_ok=True)
                (staging / name).write_bytes(data)
            moves = [(path, folder / path.name) for path in staging.iterdir()]
            if not is_new and any(os.path.lexists(target) for _, target in moves):
                raise Fault(f"{folder} has a file that init would overwrite. Name a new folder.")
            for path, target in [(staging, folder)] if is_new else moves:
                path.rename(target)
        except OSError as error:
            raise Fault(f"cannot write {folder}: {error.strerror}.") from None
        finally:
            shutil.rmtree(staging, ignore_errors=True)

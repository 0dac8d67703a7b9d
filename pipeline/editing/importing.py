"""Brings a spreadsheet's words into the sources: all of its changes, or none."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from difflib import unified_diff
from itertools import count
from pathlib import Path

from pipeline.editing.drafting import ELSEWHERE, Draft, Drafter, traced
from pipeline.editing.game_of_table import by_game
from pipeline.editing.games import Editable
from pipeline.editing.templates import schema_line_like, with_schema_line_like
from pipeline.errors import Fault
from pipeline.findings import Finding
from pipeline.games.loading import load
from pipeline.games.word_lists import Revision, cells_of
from pipeline.locking import locked, uninterrupted
from pipeline.sources import journal
from pipeline.sources.folder import GAME_FILE, game_folders
from pipeline.sources.tables import BadCells, Row, Table, first, sheet_names, some
from pipeline.sources.text import read_bytes
from pipeline.wording import quoted, without_controls


class Unfinished(Fault):
    """The change is recorded, but some file could not be replaced yet."""


@dataclass
class ImportPlan:
    """What an import would do."""

    files: dict[Path, bytes | None] = field(default_factory=dict)  # None deletes
    diff: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def planned(
    games: Sequence[Editable], tables: Sequence[Table], *, allow_outside: bool
) -> ImportPlan:
    plan = ImportPlan()
    found, titles = by_game(tables, {game.name: game.lists for game in games})
    _pass_over_titles(titles, plan)
    own = [(game, found.pop(game.name)) for game in games if game.name in found]
    _pass_over(found, games, plan, is_all=not own)
    for game, its_tables in own:
        revision = game.lists.revise(game.loaded.model, its_tables)
        _refuse_troubled_cells(revision)
        _plan_game(game, revision, plan, allow_outside)
    return plan


def _pass_over_titles(rows: list[Row], plan: ImportPlan) -> None:
    """Sorting a sheet can put words above its header, and those must not count as removed."""
    for row in rows:
        cell = first(row)
        if len(row) > 2 or (len(row) == 2 and cell.text.isdecimal()):
            raise BadCells([(cell, "this row is above the header. Move the header to the top.")])
        plan.notes.append(f"{cell.where}: {quoted(cell.text)} is taken for a title.")


def _pass_over(
    rest: dict[str | None, list[Table]],
    games: Sequence[Editable],
    plan: ImportPlan,
    *,
    is_all: bool,
) -> None:
    """Notes the tables that are not these games'. One that was meant to be is a fault."""
    sheets = [game.lists.sheets(game.loaded.model) for game in games]
    known = {name.casefold() for own in sheets for name in sheet_names(s.name for s in own)}
    headers = " or ".join(quoted(", ".join([*own[0].header[:3], "..."])) for own in sheets)
    for owner, table in ((game, table) for game, tables in rest.items() for table in tables):
        cause = f"this table is for {owner}" if owner else f"there is no header {headers}"
        if is_all or (not owner and table.name.casefold() in known):
            hint = "To start from a plain list, use `cardpress init --words`."
            hint = "Name that game's folder with --into." if owner else hint
            raise BadCells([(first(table.rows[0]), f"{cause}. {hint}")])
        plan.notes.append(f"{table.origin}: {cause}, so it is not imported.")


def _refuse_troubled_cells(revision: Revision) -> None:
    cells = (cell for record in revision.files.values() for cell in cells_of(record))
    if faults := [(cell, cell.trouble) for cell in cells if cell.trouble]:
        raise BadCells(faults)


def _plan_game(game: Editable, revision: Revision, plan: ImportPlan, allow_outside: bool) -> None:
    folder, sources = game.loaded.path, game.loaded.folder
    assert sources
    # Words that it takes from a base, which is never changed: the edition gets a copy of them.
    borrowed = {name: path for name, path in sources.word_files.items() if path != folder / name}

    def contents(name: str) -> bytes | None:
        if name in borrowed:
            return with_schema_line_like(contents(GAME_FILE), name, read_bytes(borrowed[name]))
        return read_bytes(folder / name) if (folder / name).exists() else None

    def heading(name: str) -> str:
        return (
            schema_line_like(contents(GAME_FILE), name, game.lists.schema.name)
            + game.lists.preamble
        )

    drafts = Drafter(folder, contents, heading).drafts(revision)
    gone = [*revision.removed, *revision.renamed.values()]
    files: dict[str, bytes | None] = dict.fromkeys(name for name in gone if name not in borrowed)
    if sources.base and not gone and all(_is_unchanged(drafts[name]) for name in revision.files):
        drafts.pop(GAME_FILE, None)  # its counts follow its words without being written
    elif borrowed:
        files |= {name: contents(name) for name in borrowed if name not in gone}
        base = sources.nearest(next(iter(borrowed))).path
        plan.changes.append(f"{folder}: has words of its own now, and no longer those of {base}")
    for name, draft in drafts.items():
        if not _is_unchanged(draft) or name in revision.renamed:
            files[name] = draft.data
            _describe(folder, name, draft, revision, plan)
    for name in (name for name in revision.removed if name not in borrowed):
        spares = (f"{name}.removed{n if n > 1 else ''}" for n in count(1))
        spare = next(spare for spare in spares if not (folder / spare).exists())
        files[spare] = contents(name)
        plan.changes.append(f"{folder / name}: removed; a copy stays as {Path(spare).name}")
    plan.notes += revision.notes
    if files:
        after = load(folder, allow_outside=allow_outside, drafts=files, scope=None)
        plan.notes += _judged(_new(after.findings, game.loaded.findings), drafts)
        plan.files |= {folder / name: data for name, data in files.items()}


def _is_unchanged(draft: Draft) -> bool:
    return draft.before == draft.after


def _describe(folder: Path, name: str, draft: Draft, revision: Revision, plan: ImportPlan) -> None:
    path, old = folder / name, folder / revision.renamed.get(name, name)
    lines = draft.before.splitlines(), draft.after.splitlines()
    plan.diff += unified_diff(*lines, str(old), str(path), n=0, lineterm="")
    if name == GAME_FILE:
        what = ", ".join(f"{key} is now {value}" for key, value in revision.settings.items())
    elif old != path:
        what = f"renamed from {old.name}, as files print in the order of their names"
    else:
        what = "changed" if draft.before else "new"
    plan.changes.append(f"{path}: {what}" + ("; now saved as UTF-8" if draft.recoded else ""))


def _new(after: list[Finding], before: list[Finding]) -> list[Finding]:
    """The findings that the import would bring. Those it leaves as they were do not stop it."""

    def key(finding: Finding) -> tuple[str, str]:
        return finding.rule, ELSEWHERE.sub("", finding.message)

    known = Counter(map(key, before))
    new = []
    for finding in after:
        known[key(finding)] -= 1
        new += [finding] if known[key(finding)] < 0 else []
    return new


def _judged(findings: list[Finding], drafts: dict[str, Draft]) -> list[str]:
    """Refuses errors, and gives a note for each warning."""
    errors = list(traced([f for f in findings if f.severity == "error"], drafts))
    if in_cells := [(cell, str(message)) for cell, message in errors if cell]:
        raise BadCells(in_cells)
    if errors:
        raise Fault("\n".join(some([without_controls(str(message)) for _, message in errors])))
    warnings = traced(findings, drafts)
    return some([f"{cell.where}: {text}" if cell else str(text) for cell, text in warnings])


@contextmanager
def sole_writer(source: Path) -> Iterator[None]:
    """Waits for any other import into these games, so that neither undoes the other's work."""
    with ExitStack() as locks:
        try:
            for folder in sorted({path.resolve() for path in game_folders(source)}):
                locks.enter_context(locked(folder, on_wait=lambda: None))
        except OSError:
            pass  # loading the games says what is wrong with the folder
        yield


def carry_out(plan: ImportPlan, games: Sequence[Editable]) -> None:
    folders = [game.loaded.path.resolve() for game in games]
    # A source that is a link is changed where it leads.
    files = {
        path.resolve() if data is not None else path.parent.resolve() / path.name: data
        for path, data in plan.files.items()
    }
    touched = [f for f in folders if any(path.is_relative_to(f) for path in files)]
    root = touched[0] if len(touched) == 1 else folders[0].parent
    for path in files:
        if not path.is_relative_to(root):
            raise Fault(f"{path} is outside {root}. Import into one game's folder at a time.")
        for needed in filter(Path.exists, (path, path.parent)):
            if not os.access(needed, os.W_OK) or not needed.stat().st_mode & 0o222:
                raise Fault(f"{needed} is read-only. Make it writable, and import again.")
    try:
        with uninterrupted():
            for folder in {*touched, root}:
                journal.sweep(folder)
            journal.commit(root, files)
    except OSError as error:
        cause = f"cannot write in {root}: {error.strerror}."
        if (root / journal.JOURNAL).exists():
            raise Unfinished(f"{cause} The next cardpress command finishes the import.") from None
        raise Fault(cause) from None

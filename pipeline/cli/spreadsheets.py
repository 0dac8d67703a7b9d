"""`cardpress export` and `cardpress import`."""

from pathlib import Path

import click

from pipeline.cli.options import (
    UNCHECKED_PATH,
    allow_outside_option,
    encoding_option,
    source_argument,
    source_or_default,
    sources_here,
)
from pipeline.cli.report import report_notes
from pipeline.editing import exporting, importing
from pipeline.editing.account import Account
from pipeline.editing.games import editable_games
from pipeline.editing.readers import open_tables
from pipeline.errors import Fault
from pipeline.sources.tables import some
from pipeline.wording import counted, without_controls

_DIFF_LINES = 60  # shown after a real import; a dry run shows them all


@click.command()
@source_argument
@click.option(
    "--out", required=True, type=UNCHECKED_PATH, metavar="FILE", help="A .xlsx, .csv or .tsv."
)
@click.option("--force", is_flag=True, help="Replace FILE even if it holds edits.")
@allow_outside_option
def export(source: Path | None, out: Path, force: bool, allow_outside: bool) -> None:
    """Write the words as a spreadsheet, for `cardpress import` to bring back.

    SOURCE is a folder of games or one game's folder. It defaults to ./cards.
    """
    games = editable_games(source_or_default(source), allow_outside=allow_outside)
    sheets = exporting.export(games, out, force=force)
    contents = ", ".join(f"{sheet.name} ({counted(len(sheet.rows), 'row')})" for sheet in sheets)
    click.echo(without_controls(f"Wrote {out}: {contents}."))


@click.command("import")
@click.argument("file", type=UNCHECKED_PATH)
@click.option(
    "--into",
    type=UNCHECKED_PATH,
    metavar="SOURCE",
    help="A folder of games or one game's folder. It defaults to ./cards.",
)
@click.option("--dry-run", is_flag=True, help="Show the change, and make none.")
@encoding_option
@allow_outside_option
def import_(
    file: Path, into: Path | None, encoding: str | None, dry_run: bool, allow_outside: bool
) -> None:
    """Bring an edited spreadsheet's words back into the sources.

    Only what differs is rewritten, so comments, ids and waivers stay. If any cell is at fault,
    nothing changes.
    """
    source = into or sources_here()
    if source is None:
        raise Fault(
            "there is no ./cards here, and the games that come with cardpress are never changed. "
            "Name your edition with --into, or start one with `cardpress init DIR --words FILE`."
        )
    account = Account()
    try:
        with importing.sole_writer(source):
            games = editable_games(source, allow_outside=allow_outside)
            edition = games[0].loaded.edition
            tables = open_tables(file, account, edition.language if edition else "", encoding)
            plan = importing.planned(games, tables, allow_outside=allow_outside)
            if plan.files and not dry_run:
                importing.carry_out(plan, games)
    except importing.Unfinished:
        raise
    except Fault as fault:
        raise Fault(f"{fault}\nNothing was changed.") from None
    _show(plan, account.notes(), dry_run)


def _show(plan: importing.ImportPlan, notes: list[str], dry_run: bool) -> None:
    report_notes((*notes, *plan.notes))
    for line in plan.diff if dry_run else some(plan.diff, _DIFF_LINES):
        click.secho(without_controls(line), fg={"+": "green", "-": "red"}.get(line[0]))
    if not plan.files:
        click.echo("No changes: the sources already hold these words.")
        return
    heading = "Dry run, so nothing was changed. An import would give:" if dry_run else "Imported:"
    click.echo("\n  ".join(map(without_controls, [heading, *plan.changes])))

"""`cardpress init`."""

import shlex
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from pipeline.cli.options import UNCHECKED_PATH, encoding_option, language_option
from pipeline.editing.columns.choices import CLUE_FLAG, LAYOUTS, Choices
from pipeline.editing.extending import read_base
from pipeline.editing.init import LEFT_OUT, Request, Started, start
from pipeline.games import GAMES
from pipeline.sources.nodes import tidy
from pipeline.sources.tables import some
from pipeline.wording import without_controls


@click.command()
@click.argument("folder", metavar="DIR", type=UNCHECKED_PATH)
@click.option(
    "--game",
    default=next(iter(GAMES)),
    show_default=True,
    metavar="NAME",
    help=f"Which game: {', '.join(GAMES)}, or one from another package.",
)
@click.option(
    "--template",
    metavar="NAME",
    help="With --game cards: banned-words, flashcards, single-word, trivia or word-list.",
)
@click.option(
    "--words",
    "file",
    type=UNCHECKED_PATH,
    metavar="FILE",
    help="Your words, as text, CSV, a spreadsheet, .docx, Markdown, JSON or YAML. "
    "Without it, a few starter cards.",
)
@language_option("The language of the words, labels and rulebook, as a tag such as es or pt-BR.")
@click.option(
    "--title",
    metavar="TEXT",
    help="The title on every piece, if not the game's own. With --expands, the pack's name.",
)
@click.option(
    "--extends",
    metavar="BASE",
    help="Hold only what differs from this edition: a folder, or a shipped game's name.",
)
@click.option(
    "--expands",
    metavar="BASE",
    help="Make a pack of further cards for this edition, without the words that it has.",
)
@click.option(
    "--font",
    "fonts",
    metavar="FILE",
    multiple=True,
    help="A font for letters that the shipped ones lack, such as Japanese. May be repeated.",
)
@click.option(
    "--suggest",
    is_flag=True,
    help="Fill in the Passwords that words lack, and mark them as suggested. English only.",
)
@click.option("--dry-run", is_flag=True, help="Show the first cards, and write nothing.")
@click.option(
    "--sheet",
    "sheets",
    metavar="NAME",
    multiple=True,
    help="Read this sheet alone, or the part under this heading or key. May be repeated.",
)
@click.option(
    "--word-column",
    "words",
    metavar="COLUMN",
    multiple=True,
    help="The column of words, by its header, letter or number. May be repeated.",
)
@click.option(
    CLUE_FLAG,
    "clues",
    metavar="COLUMN",
    multiple=True,
    help="A column of Passwords. May be repeated.",
)
@click.option(
    "--picture-column",
    "pictures",
    metavar="COLUMN",
    multiple=True,
    help="The column that names each word's picture file. One for each column of words.",
)
@click.option(
    "--gloss-column",
    "glosses",
    metavar="COLUMN",
    multiple=True,
    help="The column to print in small type under each word, such as its translation. "
    "For trivia and flashcards, the answers.",
)
@click.option(
    "--no-pictures",
    "wants_pictures",
    is_flag=True,
    flag_value=False,
    default=True,
    help="Take no pictures, from a column or from files beside the list.",
)
@click.option("--category-column", "category", metavar="COLUMN", help="The column of categories.")
@click.option(
    "--header/--no-header",
    default=None,
    help="Whether the first row after any title names the columns.",
)
@click.option("--layout", type=click.Choice(list(LAYOUTS)), help="How the whole table is laid out.")
@encoding_option
def init(
    folder: Path,
    game: str,
    template: str | None,
    file: Path | None,
    language: str,
    title: str | None,
    extends: str | None,
    expands: str | None,
    fonts: tuple[str, ...],
    suggest: bool,
    dry_run: bool,
    layout: str | None,
    encoding: str | None,
    **columns: Any,
) -> None:
    """Start an edition of your own in the new folder DIR.

    The list may hold one word a line, a card a row, words with Password columns, or categories as
    rows or columns. A word that cannot be used is named, and kept in DIR/left-out.txt.
    """
    base, source_of = None, click.get_current_context().get_parameter_source
    if extends is not None and expands is not None:
        raise click.UsageError("Give --extends or --expands, not both.")
    if (typed := expands if extends is None else extends) is not None:
        chosen = None if source_of("game") is ParameterSource.DEFAULT else game
        base = read_base(typed, folder, chosen, is_expanded=extends is None)
        game = base.game
        language = base.language if source_of("language") is ParameterSource.DEFAULT else language
    choices = Choices(language, layout=LAYOUTS.get(layout or ""), **columns)
    if not file and (encoding or choices != Choices(language)):
        raise click.UsageError("These flags describe a list of words. Give one with --words.")
    if choices.pictures and not choices.wants_pictures:
        raise click.UsageError("Give --picture-column or --no-pictures, not both.")
    if title is not None and not (title := tidy(click.format_filename(title))):
        raise click.UsageError("--title is empty.")
    request = Request(
        folder, game, choices, title, file, encoding, fonts, dry_run, base, suggest, template
    )
    _report(start(request), folder, dry_run)


def _report(started: Started, folder: Path, dry_run: bool) -> None:
    for note in started.notes:
        click.echo(f"Note: {without_controls(note)}")
    click.echo(
        without_controls(f"{'Would start' if dry_run else 'Started'} {folder}: {started.summary}.")
    )
    kept = "" if dry_run else f", and kept in {folder / LEFT_OUT}"
    for heading, lines in (
        ("The first cards:", started.first_cards),
        (f"Left out{kept}:", started.left_out),
        ("Used, but worth a look:", started.warnings),
    ):
        if lines:
            click.echo("\n  ".join(map(without_controls, [heading, *some(lines)])))
    source, out = (shlex.quote(str(path)) for path in (folder, folder / "build"))
    next_step = f"Next: cardpress build {source} --out {out}"
    click.echo("Dry run, so nothing was written." if dry_run else without_controls(next_step))

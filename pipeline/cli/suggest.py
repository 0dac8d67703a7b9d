"""`cardpress suggest`: Passwords for a word."""

import json

import click

import cardpress
from pipeline.cli.options import format_option, language_option
from pipeline.cli.report import report_notes
from pipeline.wording import without_controls


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@click.option(
    "--count",
    type=click.IntRange(min=1),
    default=6,
    show_default=True,
    metavar="N",
    help="How many for each word, at most.",
)
@format_option(help="How to list them.")
@language_option("The deck's language. Only English has suggestions.")
def suggest(words: tuple[str, ...], count: int, output_format: str, language: str) -> None:
    """Suggest legal Passwords for each word, from easy to sly.

    Put a phrase in quotes: "ice cream". The exit status is 1 if no word has any.
    """
    found = {w: cardpress.suggest(w, count, language) for w in map(click.format_filename, words)}
    if output_format == "json":
        click.echo(json.dumps({word: each.passwords for word, each in found.items()}, indent=2))
    else:
        for word, each in found.items():
            if each.passwords:
                source = " (computed)" * (each.source == "computed")
                click.echo(f"{without_controls(word)}: {', '.join(each.passwords)}{source}")
    report_notes(dict.fromkeys(each.note for each in found.values() if each.note))
    if not any(each.passwords for each in found.values()):
        raise SystemExit(1)

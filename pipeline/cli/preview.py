"""`cardpress preview`."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread

import click

from pipeline.cli.options import allow_outside_option, source_argument, source_or_default
from pipeline.cli.report import report
from pipeline.errors import SourceError
from pipeline.wording import without_controls

DEFAULT_PORT = 8420


@click.command()
@source_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    metavar="N",
    help="The port to listen on; 0 finds a free one.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address; do not open it.")
@allow_outside_option
def preview(source: Path | None, port: int, no_browser: bool, allow_outside: bool) -> None:
    """Show the games on a live page that follows each save.

    SOURCE is a folder of games or one game's folder. It defaults to ./cards. The page can be
    reached from this computer only. Ctrl-C ends it.
    """
    source = source_or_default(source)
    opens = not no_browser and sys.stdout.isatty()
    with suppress(KeyboardInterrupt):
        from pipeline.preview.server import listen, serve
        from pipeline.preview.session import Session, require_games

        try:
            require_games(source)
        except SourceError as error:
            report(error.findings)
            raise SystemExit(1) from None
        with listen(port) as listener:
            session = Session(source, allow_outside=allow_outside)
            serve(session, listener, partial(_announce, source, opens))
    click.echo("\nThe preview has ended.", err=True)


def _announce(source: Path, opens: bool, address: str) -> None:
    click.echo(f"Previewing {without_controls(str(source))} at {address}")
    click.echo("Save a file to see it change. Ctrl-C ends the preview.", err=True)
    if opens:
        import webbrowser

        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=(address,), daemon=True).start()

"""`cardpress diff`."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

import cardpress
from pipeline.cli.options import format_option, jobs_option
from pipeline.cli.progress import progress_bar
from pipeline.diffing.changes import FileChange, PageChange
from pipeline.diffing.gallery import Pictures
from pipeline.wording import counted, without_controls

_MOST_SHOWN = 30  # pages of one file, as text
_COLOURS = {"changed": "yellow", "added": "green", "removed": "red"}


@click.command()
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="build-diff",
    help="Where to write the pictures: build-diff/.",
)
@format_option()
@click.option("--exit-code", is_flag=True, help="Exit with 1 if anything changed.")
@jobs_option
def diff(
    old: Path, new: Path, out: Path, output_format: str, exit_code: bool, jobs: int | None
) -> None:
    """Say which cards and pages changed between two builds.

    OLD and NEW are build folders, or the same part of each, such as a game's press folder.
    """
    with progress_bar() as show:
        found = cardpress.diff(old, new, out, jobs=jobs, progress=show)
    changes, pictures = found.changes, found.pictures
    if output_format == "json":
        files = [_as_json(file, pictures, out) for file in changes]
        click.echo(json.dumps({"files": files, "commands": found.commands}, indent=2))
    else:
        for line in (line for file in changes for line in _text(file)):
            click.echo(line)
    total = counted(found.compared, "file")
    verdict = f"{len(changes)} of {total} changed. Before and after: {found.gallery}"
    click.echo(verdict if changes else f"No changes in {total}.", err=output_format != "text")
    if found.commands and output_format == "text":
        click.echo("To print what changed:")
        for command in found.commands:
            click.echo(f"  {without_controls(command)}")
    if changes and exit_code:
        raise SystemExit(1)


def _text(file: FileChange) -> Iterator[str]:
    def status(change: FileChange | PageChange) -> str:
        return click.style(change.status, fg=_COLOURS[change.status])

    yield f"{click.style(without_controls(file.path), bold=True)}: {status(file)}"
    yield from (f"  {note}" for note in file.notes)
    for page in file.pages[:_MOST_SHOWN]:
        place = (
            f"page {page.new + 1}" if page.new is not None else f"was page {(page.old or 0) + 1}"
        )
        is_number = page.name == place.rpartition(" ")[2]
        name = place if is_number else f"{without_controls(page.name)} ({place})"
        yield f"  {status(page)}: {name}"
    if len(file.pages) > _MOST_SHOWN:
        yield f"  ... and {len(file.pages) - _MOST_SHOWN:,} more. --format json lists them all."
    elif file.reprint and any(page.piece != page.name for page in file.pages):
        yield f"  reprint: {without_controls(', '.join(file.reprint))}"


def _as_json(file: FileChange, pictures: Pictures, out: Path) -> dict[str, object]:
    pages = []
    for page in file.pages:
        before, after, _ = pictures[file.path, page]
        pages.append(
            {
                "name": page.name,
                "status": page.status,
                "old_page": None if page.old is None else page.old + 1,
                "new_page": None if page.new is None else page.new + 1,
                "before": before and str(out / before),
                "after": after and str(out / after),
            }
        )
    about = {"path": file.path, "status": file.status, "notes": list(file.notes)}
    return {**about, "reprint": file.reprint, "pages": pages}

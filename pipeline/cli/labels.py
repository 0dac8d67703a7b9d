"""`cardpress labels`."""

from pathlib import Path

import click

from pipeline.cli.options import own_source, source_argument
from pipeline.editing.label_files import add_all_labels
from pipeline.wording import counted, without_controls


@click.command()
@source_argument
def labels(source: Path | None) -> None:
    """Add every printed label to an edition's labels.yaml, to change or translate.

    Those that players read come first. What the file already holds is left as it is.
    """
    for path, count in add_all_labels(own_source(source)).items():
        done = f"added {counted(count, 'label')}" if count else "it already holds every label"
        click.echo(without_controls(f"{path}: {done}."))

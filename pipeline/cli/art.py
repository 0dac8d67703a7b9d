"""`cardpress art`."""

import os
from itertools import groupby
from pathlib import Path

import click

import cardpress
from pipeline.cli.options import allow_outside_option, own_source, source_argument
from pipeline.editing.yaml_text import scalar
from pipeline.sources.folder import game_folders
from pipeline.wording import counted, without_controls


@click.command()
@source_argument
@click.option(
    "--out", type=click.Path(path_type=Path), help="Where to write. [default: art in the edition]"
)
@allow_outside_option
def art(source: Path | None, out: Path | None, allow_outside: bool) -> None:
    """Write the game's own art as SVG files to draw over: true size, with guides.

    A file that is already there is left as it is.
    """
    source = own_source(source)
    files = cardpress.art(source, out, allow_outside=allow_outside)
    new, home = sum(file.is_new for file in files), game_folders(source)[0]
    kept = f", and kept {len(files) - new} that it had" if new < len(files) else ""
    click.echo(without_controls(f"Wrote {counted(new, 'file')} in {files[0].path.parent}{kept}."))
    click.echo("Name those that you change in theme.yaml:\n\nart:")
    for slot, group in groupby(files, lambda file: file.slot):
        each = list(group)
        names = [scalar(Path(os.path.relpath(file.path, home)).as_posix()) for file in each]
        value = f"[{', '.join(names)}]" if len(names) > 1 else names[0]
        entry = f"{slot}: {value}  # {each[0].width:.0f} x {each[0].height:.0f} mm"
        click.echo(
            without_controls(f"  # {entry}, to letter first" if each[0].is_blank else f"  {entry}")
        )

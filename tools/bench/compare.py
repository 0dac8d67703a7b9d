"""Times each command here and in another checkout, on that checkout's games."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import click

from tools.bench.decks import ONE_DECK, write_deck
from tools.bench.measure import machine, peak_mib, timed

_VENDORS = ("gamecrafter", "makeplayingcards", "tabletop-simulator")
_LARGE_DIFF = "diff at 9,600 cards"


def _before_and_after(cardpress: list[str], games: Path, *flags: str) -> list[str]:
    """Two builds that differ by the first word of card 50."""
    changed = shutil.copytree(games, games.with_name(f"{games.name}-changed"))
    (words,) = changed.rglob("invitations.yaml")
    text = words.read_text("utf-8")
    words.write_text(re.sub(r"(?s)(id: 50\n.*?word: )[^,]+", r"\1Quokka", text, count=1), "utf-8")
    builds = [f"{source}-built" for source in (games, changed)]
    for source, out in zip((games, changed), builds, strict=True):
        command = [*cardpress, "build", str(source), *flags, "--out", out]
        subprocess.run(command, check=True, capture_output=True, cwd=games.parent)
    return builds


def _commands(scratch: Path, cardpress: list[str], other: Path) -> dict[str, list[str]]:
    """Both sides read the other checkout's games, and files that it built."""
    games = shutil.copytree(other / "cards", scratch / "cards")
    small, middle, large = (write_deck(scratch, count, games)[0] for count in (96, 960, 9600))
    builds = _before_and_after(cardpress, games)
    one_file = ("--target", "press", "--only", "invitation-cards")
    return {
        "referee": ["referee", "cat", "dog"],
        "check": ["check", str(games)],
        "init": ["init", "edition"],
        "export": ["export", str(games), "--out", "words.xlsx"],
        "build, 96 cards": ["build", str(small), *ONE_DECK],
        "build, 960 cards": ["build", str(middle), *ONE_DECK],
        "build": ["build", str(games)],
        **{f"build, {name}": ["build", str(games), "--target", name] for name in _VENDORS},
        "preflight": ["preflight", builds[0]],
        "diff after one changed word": ["diff", *builds],
        _LARGE_DIFF: ["diff", *_before_and_after(cardpress, large, *one_file)],
    }


@click.command()
@click.argument("other", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--runs", type=click.IntRange(1), default=9, show_default=True)
def main(other: Path, runs: int) -> None:
    """Compare with OTHER, a checkout that has a .venv of its own."""
    pythons = str(other / ".venv/bin/python"), sys.executable
    sides = [[python, "-m", "pipeline"] for python in pythons]
    click.echo("| Command | There | Here | Speed |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name, arguments in _commands(Path(scratch), sides[0], other).items():
            commands = [[*side, *arguments] for side in sides]
            if name == _LARGE_DIFF:
                there, here = (peak_mib([*command, "--out"]) for command in commands)
                click.echo(f"| {name} | {there:,.0f} MiB | {here:,.0f} MiB | |")
                continue
            rounds = [[timed(command) for command in commands] for _ in range(runs)]
            there, here = map(median, zip(*rounds, strict=True))
            click.echo(f"| {name} | {there:.2f} s | {here:.2f} s | {there / here:.1f} times |")
    click.echo(f"\nMedian of {runs} runs on {machine()}.")


if __name__ == "__main__":
    main()

"""`cardpress preflight`."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import click

import cardpress
from pipeline.cli.options import format_option, jobs_option, strict_option
from pipeline.cli.progress import progress_bar
from pipeline.cli.report import hint_line, rule_label
from pipeline.findings import tally
from pipeline.preflight.rules import Limits, Problem
from pipeline.wording import counted, runs_of, span, without_controls

_MOST_OF_A_RULE = 8  # in one file, as text
_MOST_RANGES = 6


@click.command(context_settings={"show_default": True})
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@format_option()
@strict_option
@click.option("--bleed", type=float, default=Limits.bleed, help="The least bleed, in mm.")
@click.option("--margin", type=float, default=Limits.margin, help="From text to a cut, in mm.")
@click.option("--ink-limit", "ink", type=float, default=Limits.ink, help="In per cent.")
@click.option("--dpi", type=float, default=Limits.dpi, help="The least for a picture.")
@click.option("--knife-gap", type=float, default=Limits.knife_gap, help="Between knives, in mm.")
@jobs_option
def preflight(paths: tuple[Path, ...], output_format: str, **flags: Any) -> None:
    """Inspect finished PDFs as a print shop would.

    Each PATH is a PDF, or a folder or ZIP archive of them, from cardpress or not.
    It defaults to ./build.
    """
    with progress_bar() as show:
        inspected = cardpress.preflight(*paths, progress=show, **flags)
    problems = inspected.findings
    if output_format == "json":
        click.echo(json.dumps({"findings": [asdict(problem) for problem in problems]}, indent=2))
    else:
        for line in _text(problems):
            click.echo(line)
    extent = f"{counted(len(inspected.files), 'file')}, {counted(inspected.pages, 'page')}"
    verdict = tally(problems) if problems else "no faults"
    click.echo(f"Inspected {extent}: {verdict}.", err=output_format != "text")
    if not inspected.ok:
        raise SystemExit(1)


def _text(problems: Sequence[Problem]) -> Iterator[str]:
    """A fault that many pages share is reported once."""
    pages: dict[tuple[str, str], dict[Problem, list[int]]] = defaultdict(dict)
    for problem in problems:
        alike = pages[problem.file, problem.rule].setdefault(replace(problem, page=None), [])
        alike += [problem.page] if problem.page else []
    for (_, rule), faults in pages.items():
        for problem, numbers in list(faults.items())[:_MOST_OF_A_RULE]:
            place = without_controls(problem.file) + (
                f": {_page_ranges(numbers)}" if numbers else ""
            )
            message = without_controls(problem.message)
            yield f"{place}: {rule_label(problem.severity, rule)} {message}"
        if len(faults) > _MOST_OF_A_RULE:
            yield f"  ... and {len(faults) - _MOST_OF_A_RULE:,} more. --format json lists them all."
        yield hint_line(next(iter(faults)).hint)


def _page_ranges(numbers: Sequence[int]) -> str:
    """Such as "pages 1-4, 7"."""
    runs = runs_of(numbers)
    shown, left = map(span, runs[:_MOST_RANGES]), sum(map(len, runs[_MOST_RANGES:]))
    text = ", ".join(shown) + (f" and {left:,} more" if left else "")
    return f"page {text}" if len(numbers) == 1 else f"pages {text}"

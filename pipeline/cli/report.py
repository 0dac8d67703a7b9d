"""Findings as text, as JSON and as GitHub annotations."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path

import click

from pipeline.errors import Fault
from pipeline.findings import Finding, Severity
from pipeline.sources.text import read_text
from pipeline.wording import without_controls

# Past this many findings, the text format shows only a few of each rule.
_MOST_SHOWN = 100
_MOST_OF_A_RULE = 10
_EXCERPT = 110


def report(findings: Sequence[Finding], output_format: str = "text") -> None:
    if output_format == "json":
        click.echo(json.dumps({"findings": [asdict(finding) for finding in findings]}, indent=2))
        return
    lines = map(_annotation, findings) if output_format == "github" else _text(findings)
    for line in lines:
        click.echo(line)


def report_notes(notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(f"Note: {without_controls(note)}", err=True)


def rule_label(severity: Severity, rule: str) -> str:
    colour = "red" if severity == "error" else "yellow"
    return click.style(f"{severity}[{rule}]", fg=colour, bold=True)


def hint_line(hint: str) -> str:
    return f"  {click.style('hint:', fg='cyan')} {without_controls(hint)}"


def _text(findings: Sequence[Finding]) -> Iterator[str]:
    lines_of = cache(_lines)
    seen: Counter[str] = Counter()
    most = _MOST_OF_A_RULE if len(findings) > _MOST_SHOWN else len(findings)
    for finding in findings:
        seen[finding.rule] += 1
        if seen[finding.rule] > most:
            continue
        place = without_controls(f"{finding.file}:{finding.line}:{finding.column}")
        message = without_controls(finding.message)
        yield f"{place}: {rule_label(finding.severity, finding.rule)} {message}"
        yield from _excerpt(finding, lines_of(finding.file))
        yield hint_line(finding.hint)
    for rule, count in seen.items():
        if count > most:
            yield f"... and {count - most:,} more of {rule}. --format json lists them all."


def _excerpt(finding: Finding, lines: list[str]) -> Iterator[str]:
    line = lines[finding.line - 1] if finding.line <= len(lines) else ""
    if line.strip():
        start = 0 if finding.column < _EXCERPT - 20 else finding.column - _EXCERPT // 2
        number = f"{finding.line:>6}"
        yield f"{number} | {without_controls(line[start : start + _EXCERPT])}"
        yield f"{'':>{len(number)}} | {' ' * (finding.column - 1 - start)}^"


def _lines(file: str) -> list[str]:
    path = Path(file)
    try:
        # A link may lead out of the edition, to a file that is not ours to show.
        return read_text(path).split("\n") if path.is_file() and not path.is_symlink() else []
    except (Fault, OSError):
        return []


def _annotation(finding: Finding) -> str:
    """A workflow command. Its escapes keep a user's text from starting a command of its own."""

    def escaped(text: str, also: str = "") -> str:
        return "".join(f"%{ord(c):02X}" if c in f"%\r\n{also}" else c for c in text)

    place = f"file={escaped(finding.file, ':,')},line={finding.line},col={finding.column}"
    body = escaped(f"{without_controls(finding.message)}\n{without_controls(finding.hint)}")
    return f"::{finding.severity} {place},title={finding.rule}::{body}"

"""What a check reports. Every output format shows this one stream."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, Protocol

from pipeline.frozen import frozen
from pipeline.wording import counted

Severity = Literal["error", "warning"]


class Place(NamedTuple):
    """A spot in a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@frozen
class Finding:
    rule: str
    severity: Severity
    file: str
    line: int
    column: int
    message: str
    hint: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}[{self.rule}] {self.message}"


class Graded(Protocol):
    @property
    def severity(self) -> Severity: ...


@frozen
class Rule:
    """A named kind of fault, with the reason that it matters."""

    name: str
    severity: Severity
    reason: str

    def at(self, place: Place, message: str, hint: str = "") -> Finding:
        return Finding(self.name, self.severity, *place, message, hint or self.reason)


def in_order(findings: Iterable[Finding], *, strict: bool = False) -> list[Finding]:
    """Each finding once, by place. `strict` turns warnings into errors."""
    found = sorted(dict.fromkeys(findings), key=lambda f: (f.file, f.line, f.column))
    return [replace(f, severity="error") for f in found] if strict else found


def tally(findings: Sequence[Graded]) -> str:
    errors = sum(finding.severity == "error" for finding in findings)
    return f"{counted(errors, 'error')}, {counted(len(findings) - errors, 'warning')}"


def has_errors(findings: Iterable[Graded]) -> bool:
    return any(finding.severity == "error" for finding in findings)

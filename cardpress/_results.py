"""What the public functions give back."""

from dataclasses import field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pipeline.findings import Finding, has_errors
from pipeline.frozen import frozen

if TYPE_CHECKING:
    from pipeline.diffing.changes import FileChange
    from pipeline.diffing.gallery import Pictures
    from pipeline.preflight.rules import Problem


@frozen
class CheckResult:
    findings: list[Finding]  # in the order of their places
    games: list[Path]  # the folders that were read
    notes: list[str]  # what could not be checked

    @property
    def ok(self) -> bool:
        return not has_errors(self.findings)


@frozen
class BuiltFile:
    path: Path
    game: str
    target: str
    pages: int  # 0 for a file that is not a PDF
    summary: str  # a few words, or none: "14 sheets"


@frozen
class BuildResult:
    written: list[BuiltFile]
    manifest: Path
    removed: list[Path]  # earlier files that this build made obsolete
    stale: list[Path]  # earlier files of the same games that stay, built from other sources
    findings: list[Finding]  # the warnings
    notes: list[str]
    selection: list[str] = field(default_factory=list)  # which cards were chosen, in words
    unlike: list[Path] = field(default_factory=list)  # likewise, but built with other flags

    @property
    def files(self) -> list[Path]:
        return [file.path for file in self.written]


@frozen
class PreflightResult:
    findings: list["Problem"]
    files: list[Path]
    pages: int

    @property
    def ok(self) -> bool:
        return not has_errors(self.findings)


@frozen
class DiffResult:
    changes: list["FileChange"]
    compared: int  # files, in either build
    gallery: Path | None  # the page that shows the changes
    pictures: "Pictures"
    commands: list[str] = field(default_factory=list)  # that build just what changed


@frozen
class Ruling:
    verdict: Literal["allowed", "same-root", "translation"]
    reason: str
    doubtful: bool  # allowed, but a table might argue
    unchecked: str | None  # what the referee cannot tell in this language


@frozen
class Suggestions:
    passwords: list[str]  # from easy to sly
    source: Literal["bank", "computed"] | None  # "bank" if any is from the bank
    note: str | None  # why there are none or too few, or which word they go with


@frozen
class ReviewResult:
    findings: list[Finding]  # the advice, as warnings; an error says what could not be read
    words: int  # how many were reviewed
    notes: list[str]  # what was not looked for

    @property
    def ok(self) -> bool:
        return not has_errors(self.findings)

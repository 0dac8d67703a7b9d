"""Inspects one file."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import pikepdf

from pipeline.frozen import frozen
from pipeline.manifest import ManifestEntry
from pipeline.preflight import rules
from pipeline.preflight.archives import BadArchive, Member
from pipeline.preflight.bleeds import BleedCheck
from pipeline.preflight.cuts import die_cuts, text_flaws
from pipeline.preflight.documents import document_flaws, flat_page_flaws, flat_standard
from pipeline.preflight.inks import font_flaws, ink_flaws
from pipeline.preflight.knives import knife_flaws
from pipeline.preflight.pages import Boxes, annotation_flaws, box_flaws, box_source
from pipeline.preflight.reading.fonts import embeds_every_font
from pipeline.preflight.reading.interpreter import Interpreter
from pipeline.preflight.reading.marks import Mark
from pipeline.preflight.reading.objects import Malformed, open_pdf, page_matrix, reading
from pipeline.preflight.reversed_text import reversed_text_flaws
from pipeline.preflight.rules import Flaw, Limits, Problem
from pipeline.wording import counted

_MOST_UNREADABLE = 10  # pages, before the rest of a file is given up
CHANGED = Flaw(rules.CHANGED_FILE, "the file is not the one that the manifest lists")


class Inspected(NamedTuple):
    pages: int
    problems: list[Problem]


@frozen
class Subject:
    """A file, and what is known of it."""

    path: Path
    entry: ManifestEntry | None = None
    for_press: bool = True
    member: Member | None = None  # of a file in an archive, whose path is then only its name

    @property
    def size(self) -> int:
        return self.member.info.file_size if self.member else self.path.stat().st_size

    def read(self) -> bytes:
        return self.member.read() if self.member else self.path.read_bytes()

    @property
    def is_pdf(self) -> bool:
        return self.entry is None or self.path.suffix.lower() == ".pdf"


def inspect(subject: Subject, limits: Limits) -> Inspected:
    inspection = _Inspection(subject, limits)
    with _seldom_collecting():
        problems = [Problem.of(flaw, subject.path, page) for page, flaw in inspection.flaws()]
    return Inspected(inspection.pages, list(dict.fromkeys(problems)))


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """Marks are many small tuples with no cycles, which the collector would search in vain."""
    usual = gc.get_threshold()
    gc.set_threshold(max(usual[0], 1_000_000), *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


class _Inspection:
    def __init__(self, subject: Subject, limits: Limits) -> None:
        self.pages = 0
        self._subject, self._limits = subject, limits
        self._as_built = False
        self._may_lack_a_font = False
        self._flat_standard = ""
        self._reader = Interpreter()

    def flaws(self) -> Iterator[tuple[int | None, Flaw]]:
        entry = self._subject.entry
        try:
            data = self._subject.read()
        except BadArchive as error:
            yield None, Flaw(rules.DAMAGED, str(error))
            return
        except OSError as error:
            yield None, Flaw(rules.DAMAGED, f"the file cannot be read: {error.strerror}")
            return
        self._as_built = entry is not None and entry.describes(data)
        if entry and not self._as_built:
            yield None, CHANGED
        if self._subject.is_pdf:
            try:
                with reading("its structure"):
                    yield from self._pdf_flaws(data)
            except Malformed as error:
                yield None, Flaw(rules.DAMAGED, f"the file is damaged: {error}")

    def _pdf_flaws(self, data: bytes) -> Iterator[tuple[int | None, Flaw]]:
        if b"%PDF-" not in data[:1024]:
            yield None, Flaw(rules.DAMAGED, f"the file is {'not a PDF' if data else 'empty'}")
            return
        try:
            pdf = open_pdf(data)
        except pikepdf.PasswordError:
            yield None, Flaw(rules.ENCRYPTED, "the file is encrypted, and needs a password to open")
            return
        with pdf, closing(BleedCheck(data, self._limits.bleed)) as bleeds:
            self.pages = len(pdf.pages)
            # Off the press only fonts matter, and one look at them all may save reading the pages.
            self._may_lack_a_font = not self._subject.for_press and not (
                self._as_built and embeds_every_font(pdf)
            )
            yield from ((None, flaw) for flaw in self._whole_file_flaws(pdf))
            repairs = list(_repairs(pdf, "file"))
            if b"%%EOF" not in data[-1024:]:
                repairs = [Flaw(rules.DAMAGED, "the file is damaged: its end is missing")]
            yield from ((None, flaw) for flaw in repairs)
            yield from self._flaws_of_pages(pdf, bleeds)

    def _whole_file_flaws(self, pdf: pikepdf.Pdf) -> Iterator[Flaw]:
        entry = self._subject.entry
        if pdf.is_encrypted:
            yield Flaw(rules.ENCRYPTED, "the file is encrypted")
        if not self.pages:
            yield Flaw(rules.DAMAGED, "the file has no pages")
        if entry and entry.pages != self.pages:
            found = counted(self.pages, "page")
            yield Flaw(rules.PAGE_COUNT, f"the file has {found}; the manifest says {entry.pages}")
        if self._subject.for_press:
            try:
                with reading("its metadata or output intent"):
                    self._flat_standard = flat_standard(pdf)
                    yield from document_flaws(pdf)
            except Malformed as error:
                yield Flaw(rules.DAMAGED, f"the file is damaged: {error}")

    def _flaws_of_pages(self, pdf: pikepdf.Pdf, bleeds: BleedCheck) -> Iterator[tuple[int, Flaw]]:
        unreadable = 0
        for index, page in enumerate(pdf.pages):
            try:
                with reading("its content"):
                    yield from ((index + 1, f) for f in self._page_flaws(page.obj, index, bleeds))
                yield from ((index + 1, flaw) for flaw in _repairs(pdf, "page"))
            except Malformed as error:
                pdf.get_warnings()  # they are of this page, not of the next
                yield index + 1, Flaw(rules.DAMAGED, f"the page cannot be checked: {error}")
                unreadable += 1
            if unreadable == _MOST_UNREADABLE and index + 1 < self.pages:
                yield index + 2, Flaw(rules.DAMAGED, "this page and those after it were not read")
                return

    def _page_flaws(self, page: Any, index: int, bleeds: BleedCheck) -> Iterator[Flaw]:
        limits = self._limits
        with reading("a page box"):
            boxes: Boxes = self._reader.once(box_source(page), lambda: Boxes.of(page))
        if not self._subject.for_press:
            if self._may_lack_a_font:
                yield from font_flaws(self._reader.marks(page, boxes.media))
            return
        yield from box_flaws(boxes, limits.bleed, as_built=self._as_built)
        yield from annotation_flaws(page, boxes)
        marks = self._reader.marks(page, boxes.media)
        yield from font_flaws(marks)
        if self._flat_standard:
            yield from flat_page_flaws(page, marks, self._flat_standard)
        # Crop marks are thin and on every plate, but lie where nothing is kept.
        kept = boxes.printed.grown(-0.1) if boxes.are_nested else boxes.media
        if boxes.trim and boxes.bleed is None:
            kept = kept.within(boxes.trim.grown(limits.bleed - 0.1))
        if max(boxes.media.margins(kept)) > 0.2:
            marks = [mark for mark in marks if mark.box.meets(kept)]
        yield from ink_flaws(marks, limits, may_fade=self._as_built)
        yield from reversed_text_flaws(marks)
        die = [mark for mark in marks if mark.paint.is_cut]
        yield from knife_flaws(die_cuts([m for m in die if m.kind == "stroke"]), limits.knife_gap)
        if (trim := boxes.trim) is None or not boxes.are_nested:
            return

        def flaws_at(knives: Sequence[Mark]) -> list[Flaw]:
            cuts = die_cuts(knives)
            near = text_flaws(marks, trim, cuts, limits.margin)
            return [*near, *bleeds.flaws(index, page_matrix(page).a, boxes, marks, cuts)]

        # What rests on a die that is only guessed from its name is a warning.
        flaws, sure = flaws_at(die), [mark for mark in die if mark.paint.has_standard_name]
        certain = flaws_at(sure) if flaws and len(sure) < len(die) else flaws
        yield from (f if f in certain else f._replace(severity="warning") for f in flaws)


def _repairs(pdf: pikepdf.Pdf, part: str) -> Iterator[Flaw]:
    """What qpdf has had to mend since it was last asked. A press may not be as forgiving."""
    if warnings := pdf.get_warnings():
        cause = str(warnings[-1]).rpartition(": ")[2]
        yield Flaw(rules.DAMAGED, f"the {part} is damaged, and needs repair: {cause}")

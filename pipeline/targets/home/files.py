"""The files for one paper size, and their names."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import cycle, islice

from pipeline.drawing.components import Booklet, Component, Deck, Piece, Product
from pipeline.drawing.document import Document
from pipeline.drawing.inks import LowInks, ScreenInks
from pipeline.frozen import frozen
from pipeline.targets.home import contents
from pipeline.targets.home.blocks import PageSetup
from pipeline.targets.home.calibration import calibration_page
from pipeline.targets.home.guide import PrintingGuide
from pipeline.targets.home.packing import PaperSheet
from pipeline.targets.home.pad import pad_sheets, written_on
from pipeline.targets.home.paper import SIZES
from pipeline.targets.home.plan import plan_sheets
from pipeline.targets.home.printing import Printer, PrintRun
from pipeline.targets.home.styles import Styles
from pipeline.targets.target import Options, Output, Paper
from pipeline.wording import counted

CALIBRATION = "calibration"
PAD = "paper-pad"
SELECTION = "selection"

_MOST_NAMED = 4  # components, in the name of a file


@frozen
class Files:
    product: Product
    options: Options
    paper: Paper
    # What the files are named after, if they are for people who have no cardpress to run.
    shared_as: str = ""

    def game(self) -> Iterator[Output]:
        """The whole game, or as much of it as was asked for."""
        names = self.options.chosen(self.product)
        components = {name: self.product.components[name]() for name in names}
        parts = [] if len(names) == len(self.product.components) else named_parts(names)
        if self.options.booklet and any(isinstance(c, Booklet) for c in components.values()):
            parts.append("booklet")
        yield from self._files(components, parts)

    def selection(self) -> Iterator[Output]:
        """The chosen cards with no first sheet. A booklet, on other paper, is a file of its own."""
        made = {name: self.product.components[name]() for name in self.options.chosen(self.product)}
        books = {name: book for name, book in made.items() if isinstance(book, Booklet)}
        if cards := {name: deck for name, deck in made.items() if name not in books}:
            yield from self._files(cards, [SELECTION], has_guide=False)
        for name, book in books.items():
            parts = [SELECTION, name, *["booklet"] * self.options.booklet]
            yield from self._files({name: book}, parts, has_guide=False)

    def calibration(self) -> Iterator[Output]:
        """The first sheet alone. It always has a back."""
        options = self.options
        if options.sides == "fold":
            options = replace(options, sides="duplex")
        yield from replace(self, options=options)._files({}, [CALIBRATION])

    def pad(self) -> Iterator[Output]:
        """Disposable copies of the pieces that wipe clean, always in low ink."""
        components = written_on(self.product)
        plain = replace(self, options=Options(low_ink=True, sides="apart"))
        run = plain._run(components, pad_sheets(components, plain._setup), first_number=1)
        document = plain._document(self._styles.labels("pad"))
        run.write(document, fronts=True, backs=False)
        yield _output(self._name(PAD), document, [PAD], counted(run.total, "sheet"))

    def _files(
        self, components: Mapping[str, Component], parts: Sequence[str], *, has_guide: bool = True
    ) -> Iterator[Output]:
        sides, labels = self.options.sides, self._styles.labels
        parts = [*parts, *["low-ink"] * self.options.low_ink]
        sheets = plan_sheets(components, self._setup)
        if sides == "apart":  # so that the backs need no blank pages to stay in step
            sheets.sort(key=lambda sheet: not sheet.has_back)
        run = self._run(components, sheets, first_number=1 + has_guide)
        for suffix in {"duplex": [""], "apart": ["fronts", "backs"], "fold": ["fold"]}[sides]:
            fronts, backs = suffix != "backs", suffix in ("", "backs")
            document = self._document(labels("file_backs" if suffix == "backs" else "file"))
            if fronts and has_guide:
                document.bookmark(labels("guide"))
                with document.page("guide", *run.printer.paper) as pen:
                    self._guide(components, run, self._name(*parts, "backs")).draw(pen)
            if backs and has_guide:
                document.bookmark(labels("calibration"))
                with document.page("calibration", *run.printer.paper) as pen:
                    calibration_page(pen, run.printer, self._styles, shared=bool(self.shared_as))
            run.write(document, fronts=fronts, backs=backs)
            summary = counted(run.total, "sheet")
            if not fronts:
                summary = f"the backs of {counted(len(document.page_names), 'sheet')}"
            held = list(components) or [CALIBRATION]
            if document.page_names:
                yield _output(self._name(*parts, suffix), document, held, summary)

    def _name(self, *parts: str) -> str:
        stem = self.shared_as or self.product.slug
        return "-".join(filter(None, (stem, *parts, self.paper))) + ".pdf"

    @cached_property
    def _styles(self) -> Styles:
        return Styles(self.product.theme, self.product.labels.section("home"), self.options.low_ink)

    @property
    def _setup(self) -> PageSetup:
        fold = self.options.sides == "fold"
        return PageSetup(
            SIZES[self.paper], self._styles, fold, self.options.booklet, self.options.gap
        )

    def _run(
        self, held: Mapping[str, Component], sheets: list[PaperSheet], first_number: int
    ) -> PrintRun:
        offset = self.options.settings(self.product).back_offset
        printer = Printer(SIZES[self.paper], self.options.flip, offset)
        titles = {name: component.title for name, component in held.items()}
        return PrintRun(sheets, first_number, self.product.title, titles, printer, self._styles)

    def _document(self, about: str) -> Document:
        """It asks the print dialog for the right settings, which some viewers heed."""
        product, options = self.product, self.options
        inks = (LowInks if options.low_ink else ScreenInks)(product.theme)
        title = f"{product.title}: {about}"
        document = Document(title, inks, language=product.labels.language, version=(1, 7))
        sides = f"DuplexFlip{options.flip.title()}Edge" if options.sides == "duplex" else "Simplex"
        document.viewer_preferences |= {
            "PrintScaling": "/None",
            "Duplex": f"/{sides}",
            "PickTrayByPDFSize": "true",
        }
        return document

    def _guide(
        self, components: Mapping[str, Component], run: PrintRun, backs_file: str
    ) -> PrintingGuide:
        labels, paper = self._styles.labels, self._styles.labels(f"paper_{self.paper}")
        tips = contents.tips(components, self._setup, self._name(PAD))
        if len(components) == len(self.product.components):
            tips += contents.bought(self.product.bought_in, labels)
            tips += contents.outer_box(self.product)
        decks = [deck for deck in components.values() if isinstance(deck, Deck)]
        faces = (Piece("", deck.trim, deck.hidden) for deck in decks)  # they give no word away
        subtitle = "subtitle" if components else "subtitle_calibration"
        return PrintingGuide(
            paper=run.printer.paper,
            styles=self._styles,
            title=self.product.title,
            subtitle=labels(subtitle, sheets=run.total, paper=paper),
            settings=contents.printer_settings(run, self.options, self.paper, backs_file),
            has_back=self.options.sides != "fold",
            rows=contents.rows(components, run, self.options),
            tips=tips,
            cards=list(islice(cycle(faces), 3)),
        )


def named_parts(names: list[str]) -> list[str]:
    """The components' names, or a few of them and a code that stands for the whole choice."""
    if len(names) <= _MOST_NAMED:
        return list(names)
    return [*names[:2], "and-more", hashlib.sha256(" ".join(names).encode()).hexdigest()[:6]]


def _output(name: str, document: Document, components: list[str], summary: str) -> Output:
    return Output(name, document.finish(), components, document.page_names, summary)

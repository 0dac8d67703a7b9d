"""A rulebook for a game that brings only its Markdown and two colours."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Generic, Protocol, TypeVar

from pipeline.drawing.colours import Mix
from pipeline.drawing.components import Booklet, Piece, Sheet
from pipeline.drawing.pen import Pen
from pipeline.drawing.shapes import Box, rect
from pipeline.drawing.typography import Style
from pipeline.findings import Finding
from pipeline.frozen import frozen
from pipeline.games import print_checks, rulebooks
from pipeline.games.game import Edition
from pipeline.games.outer_box import display
from pipeline.typesetting.design import PAGE, TYPE_AREA, Design, Figure, Filler, foot_band
from pipeline.typesetting.forms import form
from pipeline.typesetting.plain_design import PlainDesign
from pipeline.typesetting.rulebook import Rulebook
from pipeline.typesetting.template import Values


class HasEdition(Protocol):
    @property
    def edition(self) -> Edition: ...


Model = TypeVar("Model", bound=HasEdition)


@frozen
class PlainRulebook(Generic[Model]):
    """`check` is one of a game's checks. `booklet` and `quick_reference` make components."""

    dark: str  # colours, by their names in the theme
    light: str
    # What rulebook.md can print and show, beside the title and the number of players.
    values: Callable[[Model], Values] = lambda _: {}
    figures: Callable[[Model], Mapping[str, Figure]] = lambda _: {}
    accent: str = ""
    # Draws the cover in place of the plain one. It is given the page and the book's name.
    cover: Callable[[Model, Pen, Box, str], None] | None = None
    # A few of these are shown on the plain cover, and under a short Quick Reference.
    cards: Callable[[Model], Sequence[Piece]] = lambda _: ()

    def check(self, game: Model) -> Iterator[Finding]:
        yield from print_checks.contrasting(game.edition.theme, [(self.dark, self.light)])
        if game.edition.rulebook:
            yield from rulebooks.printable_rulebook(self._read(game))

    def booklet(self, game: Model) -> Booklet:
        book, cover = self._read(game), partial(self._cover, game)
        return rulebooks.rulebook_of(book, game.edition, cover, [_notes(game.edition, book.design)])

    def quick_reference(self, game: Model) -> Sheet:
        return rulebooks.quick_reference_of(self._read(game), game.edition)

    def _design(self, game: Model) -> PlainDesign:
        edition, accent = game.edition, self.accent or self.dark
        design = PlainDesign(edition.theme.fonts, edition.title, self.dark, self.light, accent)

        def filler(pen: Pen, box: Box) -> None:
            if hand := display.hand(self.cards(game)):
                display.draw_table(pen, hand, box.inset(1, 4), "white")
            else:
                _notes(edition, design)(pen, box)

        design.reference_filler = filler
        return design

    def _cover(self, game: Model, name: str, pen: Pen) -> None:
        """The title on a plate in a burst of rays, over a hand of cards and the book's name."""
        if self.cover:
            self.cover(game, pen, PAGE.box, name)
            return
        fonts, (middle, _), hand = (
            game.edition.theme.fonts,
            PAGE.box.centre,
            display.hand(self.cards(game)),
        )
        plate = Box.around(middle, 166 if hand else 122, TYPE_AREA.width, 50 if hand else 64)
        pen.ground(self.dark)
        display.rays(pen, middle, 84 if hand else 122, 200, Mix(self.dark, self.light, 0.1))
        display.draw_table(pen, hand, Box(10, 40, PAGE.width - 20, 92), "white")
        pen.fill(rect(plate, 6), self.light)
        pen.stroke(rect(plate.inset(3), 3.5), self.dark, 0.5)
        pen.caption(game.edition.title, plate.inset(8), Style(fonts.title, 48), self.dark)
        for top, colour in ((31, self.accent or self.light), (29.5, self.dark), (28, self.light)):
            pen.fill(rect(foot_band(top)), colour)
        pen.caption(name, Box.around(middle, 15, plate.width, 14), Style(fonts.bold, 22), self.dark)

    def _read(self, game: Model) -> Rulebook:
        values = {**rulebooks.edition_values(game.edition), **self.values(game)}
        return rulebooks.read_rulebook(game.edition, values, self._design(game), self.figures(game))


def _notes(edition: Edition, design: Design) -> Filler:
    return form(design, edition.labels.section("books")("notes"), [])

"""A tuck box for a game that brings only its cards and two colours."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic

from pipeline.drawing.components import SAFE_MARGIN, Folded, Trim
from pipeline.drawing.paragraphs import Paragraphs
from pipeline.drawing.pen import Pen
from pipeline.drawing.set_marks import draw_mark
from pipeline.drawing.shapes import Box, circle, rect
from pipeline.drawing.tuck_box import TuckBox
from pipeline.drawing.typography import Style
from pipeline.findings import Finding
from pipeline.frozen import frozen
from pipeline.games import print_checks
from pipeline.games.game import Edition
from pipeline.games.plain_rulebook import Model
from pipeline.games.tuck_boxes import TuckBoxes, TuckBoxSettings

_MARGIN = 6.0
_SIDES = Paragraphs(leading=1.14, whole_lines=True)


@frozen
class PlainTuckBox(Generic[Model]):
    """`check` is one of a game's checks, and `box` makes the component."""

    dark: str  # colours, by their names in the theme
    light: str
    # How many cards it holds of each deck, by the component's name.
    holds: Callable[[Model], Mapping[str, int]]
    # Draws the front, or the back, in place of the plain one. The box gives the panel's size.
    front: Callable[[Model, Pen, Box], None] | None = None
    back: Callable[[Model, Pen, Box], None] | None = None
    trims: Callable[[Model], Sequence[Trim]] | None = None  # of decks that have sizes of their own

    def check(self, game: Model) -> Iterator[Finding]:
        yield from print_checks.contrasting(game.edition.theme, [(self.dark, self.light)])

    def box(self, game: Model) -> Folded:
        labels = game.edition.labels.section("tuck-box")
        card = game.edition.card
        sleeve = card.outer_width - card.trim.width, card.outer_height - card.trim.height
        stocks = [
            replace(card, outer_width=short + sleeve[0], outer_height=long + sleeve[1])
            for short, long in (sorted(t.box[2:]) for t in (self.trims(game) if self.trims else ()))
        ]
        boxes = TuckBoxes(stocks or [card], [*self.holds(game).items()], TuckBoxSettings())
        return boxes.component(
            labels("title"),
            partial(self._outside, game),
            lambda flat: labels("sealed_note" if flat.sealed else "note"),
        )

    def _outside(self, game: Model, flat: TuckBox, held: Mapping[str, int], pen: Pen) -> None:
        edition = game.edition
        pen.ground(self.dark)
        for panel, own in ((flat.front, self.front), (flat.back, self.back)):
            with panel.upright(pen) as face, pen.clipped(rect(face)):
                if own:
                    own(game, pen, face)
                else:
                    self._plate(pen, edition, face, sum(held.values()))
        for panel in (flat.left, flat.right, *flat.ends):
            with panel.upright(pen) as face:
                room, style = (
                    face.inset(_MARGIN, SAFE_MARGIN + 0.3),
                    Style(edition.theme.fonts.title, 24),
                )
                _SIDES.draw(pen, _name(edition), room, style, self.light)

    def _plate(self, pen: Pen, edition: Edition, face: Box, cards: int) -> None:
        """The title on a plate, clear of the thumb notch, over who plays and with how much."""
        labels, fonts = edition.labels.section("tuck-box"), edition.theme.fonts
        room = face.inset(_MARGIN)
        plate = Box(room.x, face.height * 0.36, room.width, face.height * 0.64 - 14)
        pen.fill(rect(plate, 4), self.light)
        pen.stroke(rect(plate.inset(1.8), 2.5), self.dark, 0.4)
        pack = edition.expansion
        pen.caption(_name(edition), plate.inset(4.5), Style(fonts.title, 34), self.dark)
        least, most = edition.players[0], edition.players[-1]
        players = labels("players", count=least if least == most else f"{least}–{most}")
        y = plate.y / 2 + 1
        if pack:
            needs = edition.labels.section("expansion")("needs", base=pack.base_title)
            note = Box(room.x, room.y + 6, room.width, plate.y - room.y - 13)
            pen.caption(needs, note, Style(fonts.bold, 10), self.light)
            count = room._replace(height=5.6)
            pen.caption(labels("cards", count=cards), count, Style(fonts.text, 9), self.light)
            pen.fill(circle(face.centre[0], plate.y, 5.6), self.dark)
            draw_mark(pen, pack.mark, face.centre[0], plate.y, 5, self.dark, self.light)
            return
        for text, rise in ((players, 3.2), (labels("cards", count=cards), -3.2)):
            line = Box.around(face.centre[0], y + rise, room.width, 5.6)
            pen.caption(text, line, Style(fonts.bold, 11), self.light)


def _name(edition: Edition) -> str:
    return edition.expansion.name if edition.expansion else edition.title

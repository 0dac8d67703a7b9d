"""Everything that the lid and the base are drawn from, and the parts that both have."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from pipeline.drawing.colours import LEAST_CONTRAST, Mix
from pipeline.drawing.components import OVERRUN, Component
from pipeline.drawing.outer_box import ProductMarks
from pipeline.drawing.paragraphs import Paragraphs
from pipeline.drawing.pen import Pen, ornament
from pipeline.drawing.rigid_box import Tray
from pipeline.drawing.shapes import Box, Shape, arc, circle, line, polygon, together
from pipeline.drawing.typography import Style
from pipeline.frozen import frozen
from pipeline.games.game import Edition
from pipeline.games.outer_box.design import BoxDesign
from pipeline.sources.labels import Labels, MissingLabel
from pipeline.targets.palette import palette_of

PARAGRAPHS = Paragraphs(leading=1.2)
ROUND_THE_EDGE = 1.5  # a face's art runs this far down the walls, as a wrap may lie askew
LARGEST_TYPE = 400  # points: its box is what limits it

_WALL_MARGIN = 5.0
_TILE = Box(0, 0, 17, 20)  # of a fact, at its usual size
_TILE_GAP = 1.6
_STRIPE = 9.0


class PlayFact(NamedTuple):
    """Who can play, or for how long."""

    icon: Callable[[Pen, str], None]
    figure: str
    unit: str


@frozen
class Artwork:
    design: BoxDesign[Any]
    model: Any
    edition: Edition
    components: Mapping[str, Component]
    bought_in: Sequence[str]
    marks: ProductMarks

    @cached_property
    def labels(self) -> Labels:
        return self.edition.labels.section("outer-box")

    def own_label(self, key: str) -> str:
        """One of the game's own labels, or nothing if it has none of that key."""
        try:
            return self.edition.labels(key)
        except MissingLabel:
            return ""

    @cached_property
    def dark(self) -> str:
        return self.design.dark or palette_of(self.edition.theme).dark

    @cached_property
    def light(self) -> str:
        colours = self.edition.theme.colours
        contrasts = {name: swatch.contrast(colours[self.dark]) for name, swatch in colours.items()}
        own = [name for name in colours if name != "white" and contrasts[name] >= LEAST_CONTRAST]
        lighter = (n for n in own if colours[n].luminance > colours[self.dark].luminance)
        return self.design.light or max(lighter, key=contrasts.__getitem__, default="white")

    @cached_property
    def accent(self) -> str:
        accent = self.design.accent or palette_of(self.edition.theme).accent
        return self.light if accent in (self.dark, "black") else accent

    @property
    def glow(self) -> Mix:
        return Mix(self.dark, "white", 0.08)

    @cached_property
    def facts(self) -> list[PlayFact]:
        labels, players, marks = self.labels, self.edition.players, self.marks
        count = str(players[0])
        if len(players) > 1:
            count = labels("range", min=players[0], max=players[-1])
        facts = [PlayFact(_players, count, labels("players"))]
        if marks.age:
            facts.append(PlayFact(_ages, labels("age", age=marks.age), labels("years")))
        if marks.minutes:
            facts.append(PlayFact(_clock, str(marks.minutes), labels("minutes")))
        return facts

    def facts_width(self, height: float) -> float:
        return (len(self.facts) * (_TILE.width + _TILE_GAP) - _TILE_GAP) * height / _TILE.height

    def draw_facts(self, pen: Pen, box: Box, ground: str, colour: str) -> None:
        """A row of tiles as high as the box. Small ones leave the unit to their icon."""
        scale, bold = box.height / _TILE.height, self.edition.theme.fonts.bold
        has_units = 8 * scale >= (8 if ground == self.dark else 7)
        for index, fact in enumerate(self.facts):
            with pen.at(box.x + index * (_TILE.width + _TILE_GAP) * scale, box.y, scale=scale):
                pen.fill(self.design.panel(self.model, _TILE), ground)
                with pen.at(
                    _TILE.centre[0], 14.9 if has_units else 14, scale=1 if has_units else 1.2
                ):
                    fact.icon(pen, colour)
                figure = Box(1.2, 5.2 if has_units else 2.4, _TILE.width - 2.4, 5.8)
                pen.caption(fact.figure, figure, Style(bold, 15 if has_units else 18), colour)
                if has_units:
                    pen.caption(fact.unit, Box(1.2, 1.5, figure.width, 3.6), Style(bold, 8), colour)

    def draw_walls(self, pen: Pen, tray: Tray, *, face_up: bool) -> None:
        """Each has the title and the facts, so the box can be shelved any way round."""
        if self.design.pattern:
            self.design.pattern(pen, self.model, tray.trim.box)
        else:
            _stripes(pen, tray.trim.box, self.dark, self.glow)
        for wall in tray.walls(face_up=face_up):
            with wall.upright(pen) as box:
                self._wall(pen, box.inset(max(_WALL_MARGIN, box.width * 0.04), _WALL_MARGIN))

    def _wall(self, pen: Pen, room: Box) -> None:
        middle = room.centre[1]
        height = min(room.height, 24, _TILE.height * room.width * 0.3 / self.facts_width(20))
        width = self.facts_width(height)
        facts = Box(room.right - width, middle - height / 2, width, height)
        self.draw_facts(pen, facts, self.light, self.dark)
        side = min(room.height, room.width * 0.16) if self.design.emblem else 0
        if self.design.emblem:
            self.design.emblem(pen, self.model, Box(room.x, middle - side / 2, side, side))
        gap = room.width * 0.035
        left = room.x + side + gap * bool(side)
        title = Box(left, room.y, facts.x - gap - left, room.height)
        if self.design.title:
            self.design.title(pen, self.model, title)
        else:
            style = Style(self.edition.theme.fonts.title, LARGEST_TYPE)
            place = title.inset(0, max(0, title.height - 14) * 0.2)
            PARAGRAPHS.draw(pen, self.edition.title, place, style, self.light, "left")

    def small_print(self) -> Iterator[str]:
        labels, marks = self.labels, self.marks
        yield " ".join(filter(None, map(self.edition.labels, self.design.small_print)))
        yield ", ".join(filter(None, (marks.publisher, marks.address)))
        if marks.manufacturer:
            yield labels("manufacturer", manufacturer=marks.manufacturer)
        if marks.origin:
            yield labels("origin", origin=marks.origin)
        yield marks.copyright


@ornament
def _stripes(pen: Pen, flat: Box, ground: str, colour: Mix) -> None:
    box = flat.inset(-OVERRUN)
    starts = (
        box.x - box.height + 2 * _STRIPE * n
        for n in range(int((box.width + box.height) / _STRIPE / 2) + 1)
    )
    stripe = polygon(
        (0, 0), (_STRIPE, 0), (_STRIPE + box.height, box.height), (box.height, box.height)
    )
    pen.ground(ground)
    pen.fill(together(stripe.moved(x, box.y) for x in starts), colour)


def _person(x: float, foot: float, height: float) -> Shape:
    body = arc(0, 0.22, 0.34, 0, 180).line_to((-0.34, 0), (0.34, 0)).closed()
    return (body + circle(0, 0.8, 0.2)).scaled(height).moved(x, foot)


def _players(pen: Pen, colour: str) -> None:
    pen.fill(_person(-3.7, -3, 4.4) + _person(0, -3, 5.8) + _person(3.7, -3, 4.4), colour)


def _ages(pen: Pen, colour: str) -> None:
    pen.fill(_person(-2.2, -3, 3.7) + _person(1.5, -3, 6), colour)


def _clock(pen: Pen, colour: str) -> None:
    pen.stroke(circle(0, 0, 2.7) + line((0, 1.6), (0, 0), (1.2, -0.8)), colour, 0.65, rounded=True)

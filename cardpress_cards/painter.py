"""Turns a face's elements and a row into marks."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from typing import Any

from cardpress.games import (
    BAD_VALUE,
    OVERRUN,
    SAFE_MARGIN,
    SMALLEST_TEXT,
    Box,
    Colour,
    Finding,
    Mix,
    Pen,
    Picture,
    Piece,
    Place,
    RichText,
    Rule,
    Shape,
    Span,
    Style,
    Text,
    TextPlace,
    Trim,
    capitals,
    circle,
    ellipse,
    emphasised,
    line,
    polygon,
    printable,
    quoted,
    rect,
    rounded_down,
    star,
    suggestion,
)
from cardpress_cards.layout import REFERENCE, Design, Element, numbers, typed
from cardpress_cards.marks import Face, FaceMark
from cardpress_cards.model import Cards
from cardpress_cards.rows import Row

TEXT_TOO_LONG = Rule("text-too-long", "error", "Text must fit its box at its `min_size`.")

_HEX = re.compile("#[0-9a-f]{6}|#[0-9a-f]{3}")
_SHARE = {"left": 0, "centre": 0.5, "right": 1, "top": 1, "middle": 0.5, "bottom": 0}
_TOUCHING = 0.3  # millimetres from a cut: nearer than this, an edge is meant to lie on it


@dataclass
class Painter:
    """Lays a design out at one size. What cannot be done adds to `findings`."""

    game: Cards
    design: Design
    trim: Trim
    decks: Mapping[str, list[Piece]] = field(default_factory=dict)  # for a cover to show
    findings: list[Finding] = field(default_factory=list)

    def __post_init__(self) -> None:
        trim, usual = self.trim, self.design.trim
        width, height = numbers(self.design.node["drawn_for"]) or (usual.width, usual.height)
        self._across, self._down = trim.width / width, trim.height / height
        self._scale = min(self._across, self._down)
        self._made: dict[object, list[FaceMark]] = {}
        self._bad_colours: set[Place] = set()
        self._faces: dict[Face, Face] = {}
        self._makers: dict[str, Callable[[Element, Row, Box], Iterator[FaceMark]]] = {
            "ground": self._ground,
            "shape": self._shape,
            "text": self._text,
            "paragraph": self._paragraph,
            "list": self._list,
            "picture": self._picture,
            "pattern": self._picture,
            "card": self._card,
        }

    def face(self, elements: list[Element], row: Row) -> Face:
        game, design, marks = self.game, self.design, []
        for element in (e for e in elements if game.shows(design, row, e)):
            key = element, *[game.value(design, row, name) for name in element.uses]
            if element.kind == "list":
                key += tuple(item.text for item in row.items(element.uses[0]))
            if key not in self._made:
                box = self._box(element)
                made = self._makers[element.kind](element, row, box)
                self._made[key] = [replace(mark, box=box) for mark in made]
            marks += self._made[key]
        return self._faces.setdefault(face := Face(tuple(marks)), face)

    def _point(self, x: float, y: float) -> tuple[float, float]:
        return x * self._across, self.trim.height - y * self._down

    def _box(self, element: Element) -> Box:
        if len(given := numbers(element.node["box"])) == 4:
            left, top, width, height = given
            return Box(*self._point(left, top + height), width * self._across, height * self._down)
        is_text = element.kind in ("text", "paragraph", "list")
        return self.trim.box.inset(is_text * (SAFE_MARGIN + 0.1 + 0.3 * self.trim.corner))

    def _bled(self, element: Element, box: Box, reach: float) -> Box:
        """An edge that lies on a cut runs on past it."""
        if element.number("turn", 0):
            return box
        width, height = self.trim.width, self.trim.height
        x, y = (min(at, -reach) if at < _TOUCHING else at for at in box[:2])
        right = max(box.right, width + reach) if box.right > width - _TOUCHING else box.right
        top = max(box.top, height + reach) if box.top > height - _TOUCHING else box.top
        return Box(x, y, right - x, top - y)

    def _colour(self, element: Element, row: Row, key: str) -> Colour | None:
        given = self.game.filled(self.design, row, element.node[key])
        known = {name.casefold(): name for name in self.game.edition.theme.colours}
        name = given.text.casefold()
        base, other, share = [*name.split(".", 2), "", ""][:3]
        if not name or name in known or _HEX.fullmatch(name):
            return known.get(name, name) or None
        if base in known and other in known and share.isdecimal() and float(share) <= 100:
            return Mix(known[base], known[other], float(share) / 100)
        is_new = given.place not in self._bad_colours  # one cell may be in several colours
        if is_new and self.game.is_allowed(self.design, row, element.node[key]):
            self._bad_colours.add(given.place)
            message = f"{quoted(given.text)} is no colour"
            hint = f"{suggestion(name, known.values())} A new one goes in theme.yaml."
            self.findings.append(BAD_VALUE.at(given.place, message, hint))
        return None

    def _ground(self, element: Element, row: Row, box: Box) -> Iterator[FaceMark]:
        if colour := self._colour(element, row, "ground"):
            yield FaceMark(
                element, lambda pen: pen.ground(colour), rect(box.inset(-OVERRUN)), colour
            )

    def _shape(self, element: Element, row: Row, box: Box) -> Iterator[FaceMark]:
        kind, radius = element.node["shape"].text, min(box.width, box.height) / 2
        pairs = (numbers(point) for point in element.node["points"])
        points = [self._point(*pair) for pair in pairs if len(pair) == 2]
        points = points or [(box.x, box.top), (box.right, box.y)]
        shapes: dict[str, Callable[[], Shape]] = {
            "rect": lambda: rect(
                self._bled(element, box, OVERRUN), element.number("corner", 0) * self._scale
            ),
            "circle": lambda: circle(*box.centre, radius),
            "ellipse": lambda: ellipse(box),
            "star": lambda: star(*box.centre, radius, radius * 0.45, 5),
            "line": lambda: line(*points),
            "polygon": lambda: polygon(*points),
        }
        shape, width = shapes[kind](), element.number("width", 0.3) * self._scale
        dash = [length * self._scale for length in numbers(element.node["dash"])]
        fill, stroke = (self._colour(element, row, key) for key in ("fill", "stroke"))
        if kind == "line" or not {"fill", "stroke"} & element.node.entries.keys():
            fill, stroke = None, stroke or fill or "black"

        def art(pen: Pen) -> None:
            if fill:
                pen.fill(shape, fill)
            if stroke:
                pen.stroke(shape, stroke, width, dash=dash, rounded=kind != "rect")

        yield FaceMark(element, art, shape, fill)

    def _sizes(self, element: Element) -> tuple[float, float]:
        """The size that text is to have, and the least that it may shrink to."""
        size = element.number("size", 12)
        least = min(element.number("min_size", size / 2), size)
        return max(size * self._scale, SMALLEST_TEXT), max(least * self._scale, SMALLEST_TEXT)

    def _require(self, element: Element, text: Text, size: float) -> None:
        if size < (least := self._sizes(element)[1]) - 1e-6:
            message = f"{quoted(text.text)} only fits at {rounded_down(size)} pt"
            hint = f"Shorten it, or change the `box` or `min_size` at {element.node.place}."
            found = TEXT_TOO_LONG.at(text.place, f"{message}; the least is {least:.3g}", hint)
            self.findings.append(found)

    def _text(self, element: Element, row: Row, box: Box) -> Iterator[FaceMark]:
        text = self.game.filled(self.design, row, element.node["text"])
        return self._lettering(element, row, box, text, element.word("align", "centre"))

    def _lettering(
        self, element: Element, row: Row, box: Box, given: Text, align: Any
    ) -> Iterator[FaceMark]:
        edition, job = self.game.edition, element.word("font", "word")
        if not (text := given.text.replace("\n", " ").strip()):
            return
        text = capitals(text, edition.language) if element.node["capitals"].flag else text
        fonts, (size, least) = edition.theme.fonts, self._sizes(element)
        place = TextPlace(
            box.width,
            box.height,
            lines=element.number("lines", math.inf),
            leading=element.number("leading", 1.15),
            ragged=math.inf if align == "centre" else 3,
            narrow=fonts.narrow if job == "word" else None,
            comfortable=max(least, size * 0.7),
            smallest=least,
        )
        fitted = place.fit(text, Style(getattr(fonts, job), size, element.number("tracking", 0)))
        self.findings += printable(Text(text, given.place), fitted.style.font)
        self._require(element, given, fitted.style.size)
        ends = {"top": box.top - fitted.top, "bottom": box.y - fitted.bottom}
        x, y = (
            box.x + box.width * _SHARE[align],
            ends.get(element.word("valign", ""), box.centre[1]),
        )
        width, colour = fitted.width, self._colour(element, row, "colour") or "black"
        ink = Box(x - width * _SHARE[align], y + fitted.bottom, width, fitted.top - fitted.bottom)
        yield FaceMark(
            element, lambda p: p.lines(fitted, x, y, colour, align), rect(ink), colour, text
        )

    def _list(self, element: Element, row: Row, box: Box) -> Iterator[FaceMark]:
        """Its items share the box evenly, and each is fitted alone."""
        items, marker = row.items(element.node["list"].text), element.word("marker", "")
        pitch, stroke = box.height / max(len(items), 1), self._colour(element, row, "stroke")
        gutter = bool(marker) * self._sizes(element)[0] * (0.6 if marker == "number" else 0.35)
        align = element.word("align", "left" if marker else "centre")
        for index, item in enumerate(items):
            band = Box(box.x, box.top - (index + 1) * pitch, box.width, pitch)
            if stroke and index:
                rule = line((box.x, band.top), (box.right, band.top))
                width = element.number("width", 0.3) * self._scale
                art = partial(_stroke, rule, stroke, width)
                yield FaceMark(element, art, rule)
            band = band.inset(0, pitch * 0.08)
            if marker:
                sign = Text(str(index + 1) if marker == "number" else "•", element.node.place)
                yield from self._lettering(element, row, band._replace(width=gutter), sign, "left")
            room = band._replace(x=band.x + gutter, width=band.width - gutter)
            yield from self._lettering(element, row, room, item, align)

    def _spans(self, element: Element, row: Row) -> list[Span]:
        """A paragraph with its fields filled in. Their text is markup only if they say so."""
        game, design, spans = self.game, self.design, list[Span]()
        for span in emphasised(typed(element.node["paragraph"])):
            ends = 0
            for found in REFERENCE.finditer(span.text):
                value = game.value(design, row, found[1]) if found[1] else found[0][0]
                own = design.fields.get((found[1] or "").partition(".")[0])
                parts = emphasised(value) if own and own.rules["markup"].flag else [Span(value)]
                spans.append(Span(span.text[ends : found.start()], span.emphasis))
                spans += [Span(p.text, span.emphasis) if p.emphasis == "text" else p for p in parts]
                ends = found.end()
            spans.append(Span(span.text[ends:], span.emphasis))
        return spans

    def _paragraph(self, element: Element, row: Row, box: Box) -> Iterator[FaceMark]:
        game, design, spans = self.game, self.design, self._spans(element, row)
        if not (text := "".join(span.text for span in spans).strip()):
            return
        fonts, place = game.edition.theme.fonts, game.filled(design, row, element.node["paragraph"])
        for span in spans:
            part = Text(span.text.replace("\n", " "), place.place)
            self.findings += printable(part, getattr(fonts, span.emphasis))
        size, least = self._sizes(element)
        block = RichText.fit(spans, fonts, box, size, least, element.number("leading", 1.25))
        self._require(element, Text(text, place.place), block.size)
        across = _SHARE[element.word("align", "right" if block.is_from_right else "left")]
        up = _SHARE[element.word("valign", "top")]
        x, y = box.x + (box.width - block.width) * across, box.y + (box.height - block.height) * up
        ink, colour = Box(x, y, block.width, block.height), self._colour(element, row, "colour")
        art = partial(block.draw, box=ink, colour=colour or "black", alignment=across)
        yield FaceMark(element, art, rect(ink), colour or "black", text)

    def _picture(self, element: Element, row: Row, box: Box) -> Iterator[FaceMark]:
        name = self.game.filled(self.design, row, element.node[element.kind])
        if not (picture := self.game.pictures.get((name.text, name.place.file))):
            return
        colour = self._colour(element, row, "colour")
        colours = {"currentColor": colour} if colour else {}
        if element.kind == "pattern":
            width = element.number("tile", 15) * self._scale
            tile = Box.around(*box.centre, width, width * picture.size[1] / picture.size[0])
            box = self._bled(element, box, OVERRUN)
            art = partial(_repeat, picture, colours, tile, box)
            yield FaceMark(element, art, rect(box), colour, picture=picture, tile=tile)
            return
        crop = element.node["crop"].flag or not {"box", "crop"} & element.node.entries.keys()
        box = self._bled(element, box, self.game.edition.bleed) if crop else box
        whole = picture.placed_in(box, fill=crop)
        art = partial(_place, picture, colours, box, crop)
        yield FaceMark(
            element, art, rect(box if crop else whole), colour, picture=picture, tile=whole
        )

    def _card(self, element: Element, row: Row, box: Box) -> Iterator[FaceMark]:
        if pieces := self.decks.get(element.node["card"].text):
            piece = pieces[(int(element.number("row", 1)) - 1) % len(pieces)]
            back = element.word("side", "front") == "back"
            yield FaceMark(element, lambda pen: piece.show_in(pen, box, back=back), Shape())


def _stroke(shape: Shape, colour: Colour, width: float, pen: Pen) -> None:
    pen.stroke(shape, colour, width)


def _place(picture: Picture, colours: dict[str, Colour], box: Box, crop: bool, pen: Pen) -> None:
    pen.picture(picture, box, fill=crop, colours=colours)


def _repeat(picture: Picture, colours: dict[str, Colour], tile: Box, box: Box, pen: Pen) -> None:
    """The checks need only see one tile."""
    left, right = (round((x - tile.centre[0]) / tile.width) for x in (box.x, box.right))
    low, high = (round((y - tile.centre[1]) / tile.height) for y in (box.y, box.top))
    steps = product(range(left, right + 1), range(low, high + 1)) if pen.draws else [(0, 0)]
    with pen.clipped(rect(box)):
        for across, up in steps:
            pen.picture(picture, tile.moved(across * tile.width, up * tile.height), colours=colours)

"""A word with its picture, its gloss and the card's number: all that the window must show."""

from dataclasses import replace
from typing import NamedTuple

from pipeline.drawing.direction import language_direction
from pipeline.drawing.pen import Pen
from pipeline.drawing.shapes import PT, Box
from pipeline.drawing.typography import SMALLEST_TEXT, Style, WordPlace
from pipeline.games.knock_twice.art.layout import card_layout
from pipeline.games.knock_twice.model import KnockTwice
from pipeline.games.word_aids import CAPTION_COMFORTABLE, CAPTION_SMALLEST, gloss_place

_NUMBER_SIZE = 7.5
_LOW_PLACE = 13  # under a word's place lower than this, the number is as small as it may be
_GAP = 1.8  # from a word's ink to the number's
_LEAST_GAP = 0.2
_BESIDE_PICTURE = 1.8
_PICTURE_SIZES = 1, 0.88, 0.76, 0.66, 0.56  # against its largest: it gives way to a long word
_AMPLE = 14  # points: a word this large takes no room from its picture
_GLOSS_SIZE, _GLOSS_LINE = 9.5, 1.12  # in points, and in ems
_OVER_GLOSS = 1.0  # from the number's ink to the gloss


class Parts(NamedTuple):
    """How one word's legend is divided. The window is the same with a picture as without."""

    picture: Box  # of no size if it has none
    text: Box  # the rest
    word: WordPlace
    floor: float  # of the word's place
    gloss: WordPlace | None


class Legend:
    """Lays out an edition's legends. The art draws with this, and the checks measure with it."""

    def __init__(self, game: KnockTwice) -> None:
        fonts, layout = game.edition.theme.fonts, card_layout(game.edition.card.trim)
        self._labels, self._box, self._middle = (
            game.edition.labels,
            layout.legend,
            layout.word.centre[1],
        )
        size = _NUMBER_SIZE if layout.word.height >= _LOW_PLACE else SMALLEST_TEXT
        self._aids, self._fonts, self._is_low = game.aids, fonts, size < _NUMBER_SIZE
        self._direction = language_direction(game.edition.language)
        self._parts: dict[str, Parts] = {}
        self.number_style = Style(fonts.word, size, 0.04)
        ink = fonts.word.run(self.label(1234567890))
        self.baseline = self._box.y + max(0.2, -ink.bottom * size * PT)
        self._floor = self.baseline + ink.top * size * PT + _GAP
        self.usual_place = WordPlace(
            self._box.width,
            self._box.top - self._floor,
            fonts.word,
            fonts.narrow,
            max(round(27 * layout.scale), 20),
        )

    def label(self, number: int | None) -> str:
        return "" if number is None else self._labels("card_number", number=number)

    def place(self, word: str) -> WordPlace:
        """The word's room. It takes from the gap only what it needs in order not to be refused."""
        if word in self._aids:
            return self.parts(word).word
        clear = self.usual_place
        if clear.fit(word).style.size >= clear.smallest:
            return clear
        return replace(clear, height=clear.height + _GAP - _LEAST_GAP, size=clear.smallest)

    def parts(self, word: str) -> Parts:
        """The layout of a word that has a picture or a gloss."""
        if word not in self._parts:
            has_picture = self._aids[word].picture is not None
            largest = min(self._box.height, 0.4 * self._box.width) if has_picture else 0
            for share in _PICTURE_SIZES:
                self._parts[word] = parts = self._shared_out(word, largest * share)
                gloss = parts.gloss.fit(self._aids[word].gloss_text) if parts.gloss else None
                is_ample = parts.word.fit(word).style.size >= min(_AMPLE, parts.word.size)
                if is_ample and (not gloss or gloss.style.size >= SMALLEST_TEXT):
                    break
        return self._parts[word]

    def _shared_out(self, word: str, side: float) -> Parts:
        box, floor, gloss = self._box, self._floor, None
        taken = side + _BESIDE_PICTURE if side else 0
        text = Box(box.x + taken, box.y, box.width - taken, box.height)
        if self._aids[word].gloss:
            size = SMALLEST_TEXT + 1 if self._is_low else _GLOSS_SIZE
            gloss = gloss_place(self._fonts, text.width, size * _GLOSS_LINE * PT, size)
            floor += _OVER_GLOSS - _GAP + gloss.height + _LEAST_GAP
        place = replace(
            self.usual_place,
            width=text.width,
            height=box.top - floor,
            comfortable=CAPTION_COMFORTABLE,
            smallest=CAPTION_SMALLEST,
        )
        return Parts(Box(box.x, box.centre[1] - side / 2, side, side), text, place, floor, gloss)

    def text_span(self, word: str) -> tuple[float, float]:
        """Where the word and the number lie across the card: their middle, and half their room."""
        if word not in self._aids:
            return 0, self._box.width / 2
        text = self.parts(word).text
        shift = text.centre[0] - self._box.centre[0]
        return -shift if self._direction == "rtl" else shift, text.width / 2

    def draw(self, pen: Pen, word: str, label: str) -> None:
        if word in self._aids:
            with pen.facing(self._direction, self._box.centre[0]):
                self._draw_aided(pen, word, label)
            return
        fitted, x = self.usual_place.fit(word), self._box.centre[0]
        if fitted.style.size < self.usual_place.smallest:
            fitted = self.place(word).fit(word)
        y = min(max(self._middle, self._floor - fitted.bottom), self._box.top - fitted.top)
        pen.lines(fitted, x, y, "ink")
        self._number(pen, label, self._box)

    def _draw_aided(self, pen: Pen, word: str, label: str) -> None:
        aids, parts = self._aids[word], self.parts(word)
        fitted, x = parts.word.fit(word), parts.text.centre[0]
        if aids.picture:
            pen.picture(aids.picture, parts.picture, "cream")
        lowest, highest = parts.floor - fitted.bottom, self._box.top - fitted.top
        y = min(max(self._middle + (parts.gloss.height / 2 if parts.gloss else 0), lowest), highest)
        pen.lines(fitted, x, y, "ink")
        if parts.gloss:
            under = parts.floor - _LEAST_GAP - parts.gloss.height / 2
            pen.word(aids.gloss_text, x, under, parts.gloss, "ink")
        self._number(pen, label, parts.text)

    def _number(self, pen: Pen, label: str, room: Box) -> None:
        pen.line(
            label, room.centre[0], self.baseline, room.width, self.number_style, "ink", "centre"
        )

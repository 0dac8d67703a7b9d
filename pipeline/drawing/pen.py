"""The pen that all art is drawn with. It works in millimetres and in the theme's colour names."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache, partial, wraps
from typing import Concatenate, Literal, ParamSpec, Protocol

from pipeline.drawing.colours import Colour
from pipeline.drawing.direction import Direction
from pipeline.drawing.inks import Inks
from pipeline.drawing.pictures import Picture
from pipeline.drawing.prepress import MINIATURE_TAG
from pipeline.drawing.shapes import PT, Box, Shape, polar, rect
from pipeline.drawing.shaping import ShapedLine
from pipeline.drawing.typography import (
    SMALLEST_TEXT,
    Fitted,
    Style,
    TextPlace,
    WordPlace,
    fitted_once,
    on_one_line,
)
from pipeline.drawing.wrapping import prevailing_direction

THINNEST = 0.26 * PT  # printers ask for 0.25 pt; the rest survives rounding
EVERYWHERE = Box.around(0, 0, 4000, 4000)

Align = Literal["left", "centre", "right"]
DieLine = Literal["CutContour", "Crease"]
Art = Callable[["Pen"], None]
_P = ParamSpec("_P")

# Drawn smaller than this, text lies within a plate's drift of the dark shapes round it, and
# overprinting them would pass the ink limit.
_MINIATURE = 0.7
_STEPS_OF_A_RECTANGLE = 5
_GROUND = rect(EVERYWHERE)
_SHIFT = {"left": 0, "centre": 0.5, "right": 1}
_CAPTION_LINE = 1.3  # ems: the height of a caption's place, if its box gives none


class Resources(Protocol):
    """What a pen needs from the document that it draws in. Each gives PDF operators."""

    inks: Inks

    def glyphs(self, run: ShapedLine, tracking: float) -> str: ...
    def form(self, key: Hashable, art: Art, scale: float) -> str: ...
    def picture(self, picture: Picture, width: float, colours: Mapping[str, Colour]) -> str: ...
    def overprinted(self, operators: str) -> str: ...
    def on_die_layer(self, kind: DieLine, operators: str) -> str: ...


class Pen:
    draws = True  # one that does not only measures text

    def __init__(self, resources: Resources, scale: float = 1) -> None:
        self.operators: list[str] = []
        self._resources = resources
        self._inks = resources.inks
        self._scale = scale  # of the drawing on the paper
        self._is_mirrored = False

    def passes_over(self, size: float) -> bool:
        """Whether text of this size, if it is sure to lie in its place, need not be set at all."""
        return not self.draws and size * self._scale >= SMALLEST_TEXT

    def at(
        self, x: float = 0, y: float = 0, *, turn: float = 0, scale: float = 1
    ) -> AbstractContextManager[None]:
        """Moves the origin to (x, y), then turns anticlockwise and scales about it."""
        return _Within(self, f"q {_turning(turn, scale)} {x:.3f} {y:.3f} cm", scale)

    @contextmanager
    def mirrored(self, about_x: float) -> Iterator[None]:
        """Swaps left and right in a layout. Its text and pictures move, but are not reversed."""
        self.operators.append(f"q -1 0 0 1 {2 * about_x:.3f} 0 cm")
        self._is_mirrored = not self._is_mirrored
        yield
        self._is_mirrored = not self._is_mirrored
        self.operators.append("Q")

    def facing(self, direction: Direction | None, about_x: float) -> AbstractContextManager[None]:
        """For a layout written from left to right, to be read in this direction."""
        is_turned = (direction == "rtl") != self._is_mirrored
        return self.mirrored(about_x) if is_turned else nullcontext()

    def reading(self, text: str, about_x: float) -> AbstractContextManager[None]:
        """For a list or a table, which is mirrored if its text reads from right to left."""
        return self.facing(prevailing_direction(text), about_x)

    def clipped(self, shape: Shape) -> AbstractContextManager[None]:
        """Draws inside the shape only. A path inside another is a hole."""
        return _Within(self, f"q {shape.pdf} W* n")

    def ground(self, colour: Colour, within: Shape = _GROUND) -> None:
        """Floods a shape, or the face out to its bleed or clip. Line art leaves it out."""
        paint = "1 g" if self._inks.line_art else self._inks.fill(colour)
        self.operators.append(f"{paint} {within.pdf} f")

    def fill(self, shape: Shape, colour: Colour, *, holes: bool = False) -> None:
        """With `holes`, a path inside another is left open."""
        if not shape:
            return
        if len(shape.steps) == _STEPS_OF_A_RECTANGLE:
            shape = _no_thinner_than(shape, self._line_width(0))
        paint, verb = self._inks.fill(colour), "f"
        if self._inks.line_art and self._inks.has_line(colour):
            paint += f" {self._inks.stroke(colour)} {self._line_width(0):.4f} w"
            verb = "B"
        self.operators.append(f"{paint} {shape.pdf} {verb}{'*' if holes else ''}")

    def stroke(
        self,
        shape: Shape,
        colour: Colour,
        width: float,
        *,
        dash: Sequence[float] = (),
        rounded: bool = False,
    ) -> None:
        """No line comes out thinner than a press can hold, however far it is scaled down."""
        if shape and self._inks.has_line(colour):
            look = _line_look(self._line_width(width), dash, rounded)
            self.operators.append(f"q {self._inks.stroke(colour)} {look} {shape.pdf} S Q")

    def die_line(self, shape: Shape, kind: DieLine) -> None:
        """A cut or crease for the die maker: a spot colour that overprints, on its own layer."""
        if shape:
            look = _line_look(self._line_width(0.5 * PT), (), rounded=False)
            self.operators.append(self._resources.on_die_layer(kind, f"{look} {shape.pdf} S"))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: Style,
        colour: Colour,
        align: Align = "left",
        direction: Direction | None = None,
    ) -> None:
        """One line of kerned text, with its baseline at y. It is never read as markup."""
        if not text:
            return
        font, size, tracking = style
        line = font.run(text, direction or prevailing_direction(text))
        em, printed_size = size * PT, size * self._scale
        width = line.tracked_width(tracking) * em
        x = left_edge(x, width, align) + width * self._is_mirrored
        operators = (
            f"{self._inks.text(colour, printed_size)} BT {_sizing(em, self._is_mirrored)} "
            f"{x:.3f} {y:.3f} Tm {self._resources.glyphs(line, tracking)} ET"
        )
        if self._scale >= _MINIATURE and self._inks.overprints(colour, printed_size):
            operators = self._resources.overprinted(operators)
        self.operators.append(operators)

    def lines(
        self, fitted: Fitted, x: float, y: float, colour: Colour, align: Align = "centre"
    ) -> None:
        """Text that has been fitted to a place, whose anchor is at height y."""
        direction = fitted.direction
        for line, baseline in zip(fitted.lines, fitted.baselines, strict=True):
            self.text(line, x, y + baseline, fitted.style, colour, align, direction)

    def line(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        style: Style,
        colour: Colour,
        align: Align = "left",
    ) -> float:
        """One line with its baseline at y, fitted to a width. Gives the width that it takes."""
        fitted = on_one_line(text, style, width)
        self.lines(fitted, x, y - fitted.baselines[0], colour, align)
        return fitted.width

    def caption(
        self, text: str, box: Box, style: Style, colour: Colour, align: Align = "centre"
    ) -> None:
        """A few words midway up a box, fitted to it. One lower than an em stands for a line."""
        em = style.size * PT
        height = box.height if box.height >= em else _CAPTION_LINE * em
        place = TextPlace(box.width, height, leading=1.1)
        fitted = fitted_once(place, text, style)
        self.lines(fitted, box.x + box.width * _SHIFT[align], box.centre[1], colour, align)

    def word(
        self,
        text: str,
        x: float,
        y: float,
        place: WordPlace,
        colour: Colour,
        align: Align = "centre",
    ) -> None:
        """A word fitted to its place, whose middle is at height y."""
        self.lines(place.fit(text), x, y, colour, align)

    def picture(
        self,
        picture: Picture,
        box: Box,
        ground: Colour | None = None,
        *,
        fill: bool = False,
        colours: Mapping[str, Colour] | None = None,
        flipped: bool = False,
    ) -> None:
        """A picture fitted into the middle of a box, or with `fill` cropped to cover it.

        Whatever lies beneath shows through its clear parts. Name that `ground`, and the checks see
        that the picture stands out from it. `colours` gives other colours for the names that an
        SVG uses, "currentColor" among them. A `flipped` picture is its own mirror image.
        """
        if min(box.width, box.height) <= 0:
            return
        x, y, width, height = picture.placed_in(box, fill=fill)
        paint = self._resources.picture(picture, width * abs(self._scale), colours or {})
        clip = f"{rect(box).pdf} W n " if fill else ""
        with self.facing("rtl" if flipped else "ltr", box.centre[0]):
            self.operators.append(
                f"q {clip}{width:.3f} 0 0 {height:.3f} {x:.3f} {y:.3f} cm {paint} Q"
            )

    def depict(self, art: Art, about_x: float) -> None:
        """A piece's art as a picture of the piece: it is never mirrored, and need not be read."""
        is_reduced = self._scale < 1
        self.operators += [f"{MINIATURE_TAG} BMC"] * is_reduced
        with self.facing("ltr", about_x):
            art(self)
        self.operators += ["EMC"] * is_reduced

    def stamp(self, key: Hashable, art: Art) -> None:
        """Art that many faces share: drawn once for each key, and stored once in the file."""
        if self._is_mirrored:
            key, art = (key, "mirrored"), partial(_in_mirror, art)
        self.operators.append(self._resources.form(key, art, self._scale))

    def _line_width(self, width: float) -> float:
        return max(width, THINNEST / self._scale)


class _Within:
    """A transform or a clip. Every face has several, and a class is quicker than a generator."""

    __slots__ = ("_opening", "_outer", "_pen", "_scale")

    def __init__(self, pen: Pen, opening: str, scale: float = 1) -> None:
        self._pen, self._opening, self._scale = pen, opening, scale

    def __enter__(self) -> None:
        pen = self._pen
        pen.operators.append(self._opening)
        self._outer = pen._scale
        pen._scale *= self._scale

    def __exit__(self, *_: object) -> None:
        self._pen.operators.append("Q")
        self._pen._scale = self._outer


def ornament(draw: Callable[Concatenate[Pen, _P], None]) -> Callable[Concatenate[Pen, _P], None]:
    """Marks a drawing that has no text in it, which the checks can therefore pass over."""

    @wraps(draw)
    def drawn(pen: Pen, /, *arguments: _P.args, **options: _P.kwargs) -> None:
        if pen.draws:
            draw(pen, *arguments, **options)

    return drawn


def still_open(operators: Sequence[str]) -> list[str]:
    """The transforms and clips that are still in force after these operators."""
    opened: list[str] = []
    for operator in operators:
        if operator == "Q":
            opened.pop()
        elif operator.startswith("q ") and not operator.endswith(" Q"):
            opened.append(operator)
    return opened


def left_edge(x: float, width: float, align: Align) -> float:
    return x - width * _SHIFT[align]


@lru_cache(maxsize=256)
def _turning(turn: float, scale: float) -> str:
    cos, sin = polar(scale, turn)
    return f"{cos:.6f} {sin:.6f} {-sin:.6f} {cos:.6f}"


@lru_cache(maxsize=256)
def _sizing(em: float, is_mirrored: bool) -> str:
    return f"{-em if is_mirrored else em:.4f} 0 0 {em:.4f}"


def _in_mirror(art: Art, pen: Pen) -> None:
    pen._is_mirrored = True
    art(pen)


def _no_thinner_than(shape: Shape, least: float) -> Shape:
    """A thin bar is a line to a press, so it too keeps its width when it is scaled down."""
    box = shape.bounds
    if not 0 < min(box.width, box.height) < least:
        return shape
    return rect(Box.around(*box.centre, max(box.width, least), max(box.height, least)))


def _line_look(width: float, dash: Sequence[float], rounded: bool) -> str:
    look = f"{width:.4f} w" + (" 1 J 1 j" if rounded else "")
    return f"{look} [{' '.join(f'{length:.3f}' for length in dash)}] 0 d" if dash else look

"""Fonts, colours and paragraphs for the guide and the sheet captions, in the game's theme."""

import math
import re
from functools import cached_property

from pipeline.drawing.colours import Colour, Mix
from pipeline.drawing.pen import Art, Pen
from pipeline.drawing.shapes import PT, Box, rect
from pipeline.drawing.theme import Theme
from pipeline.drawing.typography import Fitted, Style, TextPlace, fitted_once, largest_size
from pipeline.frozen import frozen
from pipeline.sources.labels import Labels
from pipeline.targets.palette import Accents, palette_of

GREY = Mix("black", "white", 0.35)
_LEADING = 1.32
_ABOVE = 0.74  # the share of a line that lies above its baseline
_TYPED = re.compile(r"--[a-z-]+|[a-z0-9-]+\.pdf")  # flags and file names
_CONTRAST = 6  # of the dark colour with white: small type is set in it, on plain paper


@frozen
class Styles:
    theme: Theme
    labels: Labels
    low_ink: bool = False

    @cached_property
    def _palette(self) -> Accents:
        return palette_of(self.theme, _CONTRAST)

    @property
    def dark(self) -> str:
        return self._palette.dark

    @property
    def accent(self) -> str:
        return self._palette.accent

    @property
    def tint(self) -> Colour:
        return Mix("white", self.accent, 0.14)

    @property
    def language(self) -> str:
        return self.labels.language

    def text(self, size: float) -> Style:
        return Style(self.theme.fonts.text, size)

    def bold(self, size: float) -> Style:
        return Style(self.theme.fonts.bold, size)

    def title(self, size: float) -> Style:
        return Style(self.theme.fonts.title, size)


def banner(pen: Pen, box: Box, styles: Styles, art: Art | None = None) -> None:
    """The dark band that heads a page, with any art that runs off its edges."""
    with pen.clipped(rect(box, 2.5)):
        pen.ground(styles.dark)
        pen.fill(rect(box._replace(height=1.6)), styles.accent)
        if art:
            art(pen)
    if styles.low_ink:
        pen.stroke(rect(box, 2.5), styles.dark, 0.3)


def leading(style: Style) -> float:
    return style.size * PT * _LEADING


def depth(text: str, width: float, style: Style) -> float:
    """How far down a paragraph reaches."""
    return _depth(_flowed(text, width, style), style) if text else 0


def fitted(text: str, width: float, height: float, style: Style) -> Style:
    """The style, made smaller if it must be for the paragraph to stay in its place."""

    def fits(size: float) -> bool:
        return depth(text, width, style.sized(size)) <= height

    return style.sized(largest_size(style.size, fits))


def paragraph(
    pen: Pen, text: str, x: float, top: float, width: float, style: Style, colour: Colour = "black"
) -> float:
    """Sets text from `top` down, and returns the height at which it ends."""
    if not text:
        return top
    lines = _flowed(text, width, style)
    pen.lines(lines, x, top - _above(lines, style) - lines.baselines[0], colour, "left")
    return top - _depth(lines, style)


def _flowed(text: str, width: float, style: Style) -> Fitted:
    place = TextPlace(width, math.inf, leading=_LEADING, ragged=2)
    return fitted_once(place, _TYPED.sub(_unbreakable, text), style)


def _unbreakable(name: re.Match[str]) -> str:
    return name[0].replace("-", "-\u2060")


def _above(lines: Fitted, style: Style) -> float:
    """The room over the first baseline: more for tall letters."""
    return max(leading(style) * _ABOVE, lines.top - lines.baselines[0])


def _depth(lines: Fitted, style: Style) -> float:
    below = max(leading(style) * (1 - _ABOVE), lines.baselines[-1] - lines.bottom)
    return _above(lines, style) + lines.span + below

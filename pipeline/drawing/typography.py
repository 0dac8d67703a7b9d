"""Type styles, and fitting text to its place. Checks measure with what the art draws with.

Text wraps first, then narrows, then shrinks. Nothing here stops at a floor, as text that is too
small is still better than text on top of its neighbour. The checks report it.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from pipeline.drawing import line_breaking, wrapping
from pipeline.drawing.direction import Direction
from pipeline.drawing.fonts import Font
from pipeline.drawing.line_breaking import Break, Cost
from pipeline.drawing.shapes import PT
from pipeline.drawing.shaping import ShapedLine
from pipeline.frozen import frozen

SMALLEST_TEXT = 6.0  # points

_WORD_CLEARANCE = 0.03  # ems: a word's size matters more than the air between its lines
_SPECK = 0.1  # points: the size of text in a place that has no room at all
_THINNEST_LETTER = 0.25  # ems, on average
_VISIBLE_GAIN = 1.03
_ROUNDING = 1 + 1e-6


class Style(NamedTuple):
    """A font at a size in points, with `tracking` in ems. Its measures are in millimetres."""

    font: Font
    size: float
    tracking: float = 0

    def width(self, text: str) -> float:
        return self.font.run(text).tracked_width(self.tracking) * self.size * PT

    @property
    def cap_height(self) -> float:
        return self.font.cap_height * self.size * PT

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)

    # The next three are for games from other packages.

    def within(self, text: str, width: float) -> "Style":
        """This style, made smaller if it must be for the text to be no wider than `width`."""
        return TextPlace(width, math.inf)._set((text,), self).style

    def wrap(self, text: str, width: float) -> list[str]:
        """The text broken into lines no wider than `width`, where its words allow."""
        room = width / (self.size * PT)
        return list(_Breaker(text, line_breaking.breaks(text), self).filled(room))

    def balanced(self, text: str, count: int) -> list[str]:
        """The text in at most `count` lines, as narrow as they can be."""
        return list(_Breaker(text, line_breaking.breaks(text), self).balanced(count))


class Fitted(NamedTuple):
    """Text set for its place. Heights are in mm above the place's anchor: its middle, or top."""

    lines: tuple[str, ...]
    baselines: tuple[float, ...]
    style: Style

    @property
    def direction(self) -> Direction | None:
        return wrapping.prevailing_direction(" ".join(self.lines))

    @property
    def width(self) -> float:
        return max(map(self.style.width, self.lines))

    @property
    def span(self) -> float:
        """From its first baseline to its last."""
        return self.baselines[0] - self.baselines[-1]

    @property
    def top(self) -> float:
        """Of its ink."""
        return self.baselines[0] + self.style.font.run(self.lines[0]).top * self.style.size * PT

    @property
    def bottom(self) -> float:
        last = self.style.font.run(self.lines[-1])
        return self.baselines[-1] + last.bottom * self.style.size * PT


@frozen
class TextPlace:
    """Room for text, and how it is set there. All of the text's ink stays inside."""

    width: float
    height: float
    lines: float = math.inf  # at most
    leading: float = 1.2  # in ems; more where the ink of two lines would come too close
    # What lies on the anchor: the middle of the capitals or of the ink, or the capitals' top.
    anchor: Literal["capitals", "ink", "top"] = "capitals"
    clearance: float = 0.12  # the least gap between the ink of two lines, in ems
    whole_lines: bool = False  # the place must also hold the space above and below the text
    ragged: float = math.inf  # so many lines or more are filled like running text, not evened out
    unbroken: float = math.inf  # one line is made as small as this size before it wraps
    narrow: Font | None = None  # else the style's own condensed face, when it gets uncomfortable
    comfortable: float = 8  # below this size, a compound is hyphenated at its joints
    smallest: float = SMALLEST_TEXT  # and below this, any word wherever its language allows

    def fit(self, text: str, style: Style) -> Fitted:
        """The largest setting up to the style's size, even if that is below `smallest`."""
        if self.lines > 1 and len(text) * _THINNEST_LETTER * style.size * PT > self.width:
            best = Fitted(("",), (0,), style.sized(0))  # spares shaping it as one line
        else:
            best = self._set((line_breaking.line(text),), style)
        if best.style.size < min(style.size, self.unbroken):
            for enough, cost, tried in self._remedies(style):
                if best.style.size < min(enough, style.size):
                    setting = self._wrapped(text, cost, tried, best)
                    if tried.font is best.style.font or self._is_worth(setting, best, style):
                        best = setting
        return best

    def _is_worth(self, setting: Fitted, best: Fitted, style: Style) -> bool:
        """A change of face must gain enough to be seen, or reach a size that matters."""
        sizes = best.style.size * _VISIBLE_GAIN, style.size, self.comfortable, self.smallest
        return (
            any(best.style.size < size <= setting.style.size for size in sizes)
            or not best.style.size
        )

    def _remedies(self, style: Style) -> Iterator[tuple[float, Cost, Style]]:
        """In the order in which they are tried, each with the size that makes it needless."""
        faces = [(math.inf, style)]
        if style.tracking > 0:
            faces.append((math.inf, style := style._replace(tracking=0)))
        narrow = self.narrow or style.font.condensed
        if narrow and narrow is not style.font:
            faces.append((math.inf if self.narrow else self.comfortable, Style(narrow, *style[1:])))
        costs = {Cost.FREE: math.inf}
        if self.lines > 1:
            costs |= {Cost.SOFT: math.inf, Cost.JOINT: self.comfortable}
            costs[Cost.SYLLABLE] = self.smallest
        for cost, wanted in costs.items():
            yield from ((min(wanted, enough), cost, face) for enough, face in faces)

    def _wrapped(self, text: str, cost: Cost, style: Style, best: Fitted) -> Fitted:
        """The text on the fewest lines that let it be largest, unless `best` is as large."""
        breaks = line_breaking.breaks(text, style.font.language, cost) if self.lines > 1 else ()
        if cost > Cost.FREE and all(each.cost < cost for each in breaks):
            return best
        breaker = _Breaker(text, breaks, style)
        running = breaker.filled(self.width / (style.size * PT))
        if self.ragged <= len(running) <= self.lines:
            setting = self._set(running, style)
            if setting.style == style:
                return setting

        def at_most(count: int) -> float:
            across = self.width * count / max(breaker.ink_width, 1e-9)
            down = self.height / max((count - 1) * self.leading, 1e-9)
            return min(style.size, max(min(across, down) / PT, _SPECK))

        counts = range(1, int(min(self.lines, len(breaks) + 1)) + 1)
        for count in sorted(counts, key=at_most, reverse=True):
            if at_most(count) <= best.style.size * _ROUNDING:
                break
            setting = self._set(breaker.balanced(count), style)
            if setting.style.size > best.style.size * _ROUNDING:
                best = setting
                if len(best.lines) >= self.ragged:
                    room = self.width / (best.style.size * PT)
                    setting = self._set(breaker.filled(room), best.style)
                    best = setting if setting.style == best.style else best
        return best

    def _set(self, lines: tuple[str, ...], style: Style) -> Fitted:
        """These lines as large as they fit. They slide up or down in the place before shrinking."""
        font, tracking = style.font, style.tracking
        shaped = list(map(font.run, lines))
        pitch = _leading_for(shaped, self.leading, self.clearance)
        span = pitch * (len(lines) - 1)
        top, bottom = shaped[0].top, shaped[-1].bottom - span  # from the first baseline, in ems
        depth = max(top - bottom, (span + pitch) * self.whole_lines, 1e-9)
        widest = max(1e-9, *[line.tracked_width(tracking) + 2 * line.overhang for line in shaped])
        size = min(self.width / widest, self.height / depth) / PT
        if size * _ROUNDING < style.size:
            style = style.sized(max(size, _SPECK))
        em = style.size * PT
        if self.anchor == "top":
            first, ceiling, floor = -font.cap_height * em, 0.0, -self.height
        else:
            middle = top + bottom if self.anchor == "ink" else font.cap_height - span
            first, ceiling, floor = -middle / 2 * em, self.height / 2, -self.height / 2
        first = min(max(first, floor - bottom * em), ceiling - top * em)
        return Fitted(lines, tuple([first - n * pitch * em for n in range(len(lines))]), style)


# For labels: the checks set each, and then the build does, for every file that shows it.
fitted_once = lru_cache(maxsize=2048)(TextPlace.fit)


@lru_cache(maxsize=2048)
def on_one_line(text: str, style: Style, width: float) -> Fitted:
    return TextPlace(width, math.inf, lines=1).fit(text, style)


@frozen
class WordPlace:
    """Room for one word. A long word breaks between words or narrows first, and shrinks last."""

    width: float
    height: float
    font: Font
    narrow: Font
    size: float
    comfortable: float = 20  # a word set smaller than this has had to shrink a lot
    smallest: float = 14
    may_break: bool = True
    lines: int = 2  # at most, if it may break
    leading: float = 1.08  # in ems; more where the ink of two lines would touch

    def fit(self, text: str) -> Fitted:
        """The largest setting whose ink stays in the place, even if that is below `smallest`."""
        if (fitted := self._fitted.get(text)) is None:
            fitted = self._fitted[text] = self._place.fit(text, Style(self.font, self.size))
        return fitted

    @cached_property
    def _fitted(self) -> dict[str, Fitted]:
        return _settings_in(self)

    @cached_property
    def _place(self) -> TextPlace:
        return TextPlace(
            self.width,
            self.height,
            lines=self.lines if self.may_break else 1,
            leading=self.leading,
            clearance=_WORD_CLEARANCE,
            narrow=self.narrow,
            comfortable=self.comfortable,
            smallest=self.smallest,
        )


@lru_cache(maxsize=16)
def _settings_in(place: WordPlace) -> dict[str, Fitted]:
    """Equal places share theirs, since the checks, the digests and the pages each make one."""
    return {}


def _leading_for(lines: Sequence[ShapedLine], usual: float, clearance: float) -> float:
    """From baseline to baseline in ems: the usual, or what tall letters need to keep apart."""
    if len(lines) < 2:
        return usual
    return max(usual, *(lower.top - upper.bottom + clearance for upper, lower in pairwise(lines)))


def largest_size(size: float, fits: Callable[[float], bool]) -> float:
    """The largest size up to `size` at which texts that share one size fit, within a hundredth."""
    if fits(size):
        return size
    small = _SPECK
    while size > small * 1.01:
        middle = math.sqrt(small * size)
        small, size = (middle, size) if fits(middle) else (small, middle)
    return small


class _Breaker:
    """One text, measured once for all the ways of breaking it that are tried."""

    def __init__(self, text: str, breaks: Sequence[Break], style: Style) -> None:
        self._text, self._breaks = text, breaks
        self._segments = wrapping.segments(text, breaks, style.font, style.tracking)
        # In ems, and a little under: kerning may set the lines closer than their parts.
        self.ink_width = 0.97 * sum(part.width - style.tracking for part in self._segments)

    def filled(self, ems: float) -> tuple[str, ...]:
        return self._lines(wrapping.filled(self._segments, lambda _: ems))

    def balanced(self, count: int) -> tuple[str, ...]:
        return self._lines(wrapping.balanced(self._segments, count))

    def _lines(self, starts: list[int]) -> tuple[str, ...]:
        return tuple(line_breaking.split(self._text, [self._breaks[n - 1] for n in starts]))

"""Text in mixed fonts: measured for the line breaker, and drawn line by line."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from pipeline.drawing import line_breaking, wrapping
from pipeline.drawing.colours import Colour
from pipeline.drawing.direction import Direction, visual_order
from pipeline.drawing.line_breaking import Break, Cost
from pipeline.drawing.navigation import NavigationPen, mark_link
from pipeline.drawing.pen import Pen
from pipeline.drawing.shapes import PT, Box
from pipeline.drawing.theme import Fonts
from pipeline.drawing.typography import Style
from pipeline.drawing.wrapping import Segment
from pipeline.frozen import frozen
from pipeline.typesetting.blocks import Span, Spans, plain

PageOf = Callable[[str], int]
Notch = tuple[int, float]  # how many of the first lines are shorter, and by how much

_RUNT = 4.5  # ems: a last line shorter than this is given a second word
_LINK_LEAD = 2.5  # ems
_OPEN_LEADING = 1.15  # times the usual, for scripts that have no low, even band of small letters
_OPEN_SCRIPTS = ("\u0590", "\u1cff"), ("\u2e80", "\uffef")  # Hebrew to Sundanese, and East Asia


class Chunk(NamedTuple):
    """What lies between two places where a line may break."""

    spans: Spans
    gap: Spans  # before it, unless it starts a line
    segment: Segment
    top: float  # of its ink, in ems
    bottom: float


@frozen
class TextFormat:
    """A size and colour of text, with the distance between its lines in millimetres."""

    fonts: Fonts
    size: float
    pitch: float
    colour: Colour
    page_of: PageOf
    direction: Direction | None = None

    @property
    def cap_height(self) -> float:
        return Style(self.fonts.text, self.size).cap_height

    def write(
        self, line: Sequence[Chunk], width: float, alignment: float, pen: Pen, x: float, top: float
    ) -> None:
        if pen.passes_over(self.size):
            return
        parts = [
            (Style(getattr(self.fonts, emphasis), self.size), "".join(map(self._printed, spans)))
            for emphasis, spans in groupby(_spans_of(line), key=lambda span: span.emphasis)
        ]
        runs = [
            (parts[index][0], text, direction if self.direction else None)
            for index, text, direction in visual_order([text for _, text in parts], self.direction)
        ]
        widths = [style.font.run(text, way).width * self.size * PT for style, text, way in runs]
        x += (width - sum(widths)) * alignment
        baseline = top - (self.pitch + self.cap_height) / 2
        with pen.facing("ltr", x + sum(widths) / 2):
            for (style, text, way), left in zip(runs, accumulate(widths, initial=x), strict=False):
                pen.text(text, left, baseline, style, self.colour, direction=way)
            if isinstance(pen, NavigationPen):
                self._link(
                    pen, list(_spans_of(line)), Box(x, top - self.pitch, sum(widths), self.pitch)
                )

    def _link(self, pen: Pen, spans: Sequence[Span], line: Box) -> None:
        """Each page number, and the word before it."""
        widths = [
            Style(getattr(self.fonts, span.emphasis), self.size).width(self._printed(span))
            for span in spans
        ]
        for span, end, width in zip(spans, accumulate(widths), widths, strict=True):
            if span.page_of:
                start = max(end - width - _LINK_LEAD * self.size * PT, 0)
                x = line.right - end if self.direction == "rtl" else line.x + start
                mark_link(pen, line._replace(x=x, width=end - start), self.page_of(span.page_of))

    def _printed(self, span: Span) -> str:
        text = str(self.page_of(span.page_of)) if span.page_of else span.text
        return line_breaking.line(text).replace("\u00a0", " ")


class Compositor:
    """Measures text once, for all the sizes that a layout tries."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._measured: dict[Spans, list[Chunk]] = {}
        self._metrics: dict[Spans, tuple[float, float, Direction | None]] = {}

    def chunks(self, spans: Spans) -> list[Chunk]:
        if spans not in self._measured:
            self._measured[spans] = list(self._split(spans, self._breaks(spans)))
        return self._measured[spans]

    def format_for(self, spans: Spans, fmt: TextFormat) -> TextFormat:
        """With the text's own direction, and the leading that its script and its ink need."""
        if spans not in self._metrics:
            text, chunks = plain(spans), self.chunks(spans)
            is_open = not text.isascii() and 3 * sum(map(_is_open, text)) > len(text)
            ink = max(c.top for c in chunks) - min(c.bottom for c in chunks) if chunks else 0
            direction = wrapping.prevailing_direction(text)
            self._metrics[spans] = _OPEN_LEADING if is_open else 1, ink, direction
        more, ink, direction = self._metrics[spans]
        pitch = max(fmt.pitch * more, ink * fmt.size * PT)
        if (pitch, direction) == (fmt.pitch, fmt.direction):
            return fmt
        return replace(fmt, pitch=pitch, direction=direction)

    def lines(
        self, spans: Spans, size: float, width: float, notch: Notch = (0, 0)
    ) -> list[list[Chunk]]:
        full, short = ((width - less) / (size * PT) for less in (0, notch[1]))
        chunks = [
            part
            for chunk in self.chunks(spans)
            for part in (self._broken(chunk, short) if chunk.segment.width > short else (chunk,))
        ]
        parts = [chunk.segment for chunk in chunks]
        starts = [0, *wrapping.filled(parts, lambda line: short if line < notch[0] else full)]
        if len(starts) > 1 and _is_runt(parts, *starts[-2:]):
            room = short if len(starts) <= notch[0] else full
            starts[-1] -= wrapping.line_width(parts[starts[-1] - 1 :]) <= room
        return [chunks[start:end] for start, end in pairwise([*starts, len(chunks)]) if end]

    def _breaks(self, spans: Spans, worst: Cost = Cost.SOFT) -> Iterator[Break]:
        start = 0
        for text in "".join(span.text for span in spans).split("\n"):
            if start:
                yield Break(start - 1, start)
            for each in line_breaking.breaks(text, self._fonts.text.language, worst):
                yield each._replace(end=start + each.end, start=start + each.start)
            start += len(text) + 1

    def _broken(self, chunk: Chunk, room: float) -> Iterator[Chunk]:
        """A word wider than the line: at its hyphens, and failing that between any letters."""
        for syllable in self._parts(chunk, self._breaks(chunk.spans, Cost.SYLLABLE)):
            if syllable.segment.width + syllable.segment.hyphen <= room:
                yield syllable
            else:
                yield from self._parts(syllable, _between_letters(syllable.spans))

    def _parts(self, chunk: Chunk, breaks: Iterator[Break]) -> list[Chunk]:
        parts = list(self._split(chunk.spans, breaks))
        _, space, hyphen, starts_line = chunk.segment
        first = parts[0].segment._replace(space=space, starts_line=starts_line)
        parts[0] = parts[0]._replace(gap=chunk.gap, segment=first)
        parts[-1] = parts[-1]._replace(segment=parts[-1].segment._replace(hyphen=hyphen))
        return parts

    def _split(self, spans: Spans, breaks: Iterator[Break]) -> Iterator[Chunk]:
        edges = list(accumulate((len(span.text) for span in spans), initial=0))
        index = 0

        def between(start: int, end: int) -> Spans:
            nonlocal index
            found = []
            while start < end:
                while edges[index + 1] <= start:
                    index += 1
                (text, emphasis, page_of), offset = spans[index], edges[index]
                found.append(Span(text[start - offset : end - offset], emphasis, page_of))
                start = edges[index + 1]
            return tuple(found)

        for before, after in pairwise([Break(0, 0), *breaks, Break(edges[-1], edges[-1])]):
            gap, own = between(before.end, before.start), between(before.start, after.end)
            starts_line = any("\n" in span.text for span in gap)
            if own or starts_line:
                yield self._chunk(own, () if starts_line else gap, after.hyphen, starts_line)

    def _chunk(self, spans: Spans, gap: Spans, has_hyphen: bool, starts_line: bool) -> Chunk:
        width = space = top = bottom = 0.0
        for text, emphasis, _ in spans:
            shaped = getattr(self._fonts, emphasis).run(text)
            width += shaped.width
            top, bottom = max(top, shaped.top), min(bottom, shaped.bottom)
        for text, emphasis, _ in gap:
            space += getattr(self._fonts, emphasis).run(text).width
        hyphen = getattr(self._fonts, spans[-1].emphasis).run("-").width if has_hyphen else 0
        return Chunk(spans, gap, Segment(width, space, hyphen, starts_line), top, bottom)


compositor_for = lru_cache(maxsize=2)(Compositor)  # the check and the books measure the same text


def _is_open(letter: str) -> bool:
    return any(first <= letter <= last for first, last in _OPEN_SCRIPTS)


def _is_runt(parts: Sequence[Segment], before: int, last: int) -> bool:
    is_short = wrapping.line_width(parts[last:]) < _RUNT and not parts[last].starts_line
    return is_short and last - before > 3 and not parts[last - 2].hyphen


def _between_letters(spans: Spans) -> Iterator[Break]:
    """A mark stays with its letter, and a page's number stays whole."""
    at = 0
    for span in spans:
        for index, letter in enumerate(span.text):
            is_attached = unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf")
            if at and not is_attached and not (index and span.page_of):
                yield Break(at, at)
            at += 1


def _spans_of(line: Sequence[Chunk]) -> Iterator[Span]:
    for index, chunk in enumerate(line):
        if index:
            yield from chunk.gap
        yield from chunk.spans
    if line[-1].segment.hyphen:
        yield Span("-", line[-1].spans[-1].emphasis)

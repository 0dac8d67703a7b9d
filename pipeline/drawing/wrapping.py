"""Fills lines with measured text. Words, labels and rulebooks are all wrapped here."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from pipeline.drawing.direction import Direction, is_plain_ltr, text_direction
from pipeline.drawing.fonts import Font
from pipeline.drawing.line_breaking import Break

_SLACK = 1e-6  # ems: text that was sized to fill a line exactly still fits it
_MARKS = "\u200e\u200f"


class Segment(NamedTuple):
    """The measures of what lies between two places where a line may break, in ems."""

    width: float
    space: float = 0  # before it, unless it starts a line
    hyphen: float = 0  # after it, if it ends a line
    starts_line: bool = False


def segments(text: str, breaks: Sequence[Break], font: Font, tracking: float = 0) -> list[Segment]:
    def width(start: int, end: int) -> float:
        shaped = font.run(text[start:end])
        return shaped.tracked_width(tracking) + tracking if shaped.width else 0

    ends = [Break(0, 0), *breaks, Break(len(text), len(text))]
    return [
        Segment(
            width(before.start, after.end),
            width(before.end, before.start),
            font.run("-").width if after.hyphen else 0,
        )
        for before, after in pairwise(ends)
    ]


def filled(parts: Sequence[Segment], room: Callable[[int], float]) -> list[int]:
    """Where each line but the first starts, when each takes all that it has `room` for."""
    starts: list[int] = []
    start = 0
    while start < len(parts):
        limit, end, used = room(len(starts)) + _SLACK, start + 1, parts[start].width
        for index in range(start + 1, len(parts)):
            part = parts[index]
            used += part.space + part.width
            if used > limit or part.starts_line:
                break
            if used + part.hyphen <= limit:
                end = index + 1
        starts.append(start := end)
    return starts[:-1]


def balanced(parts: Sequence[Segment], count: int) -> list[int]:
    """Where lines start so that there are at most `count`, as narrow as they can be."""
    wide = line_width(parts)
    narrow = max(part.width for part in parts) * 0.99
    best: list[int] = []
    while count > 1 and wide - narrow > wide / 200:
        middle = (narrow + wide) / 2
        starts = filled(parts, lambda _: middle)  # noqa: B023
        if len(starts) < count:
            best, wide = starts, middle
        else:
            narrow = middle
    return best


def line_width(parts: Sequence[Segment]) -> float:
    if not parts:
        return 0
    return sum(part.space + part.width for part in parts) - parts[0].space + parts[-1].hyphen


def prevailing_direction(text: str) -> Direction | None:
    """Which way a paragraph reads, or None if nothing in it runs from the right.

    Its first letter may be that of a foreign name, so most of its words can overrule that. Latin
    names and flags are common in right-to-left text, and count for half there.
    """
    if text.isascii() or is_plain_ltr(text):
        return None
    first = text_direction(text)
    if text[0] in _MARKS:
        return first
    words = text.split()
    rtl = sum(text_direction(word, "ltr") == "rtl" for word in words)
    ltr = sum(text_direction(word, "rtl") == "ltr" for word in words)
    return "rtl" if (2 * rtl >= ltr if first == "rtl" else rtl > ltr) else "ltr"

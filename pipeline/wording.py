"""Phrases that messages share."""

from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest

_LONGEST_QUOTE = 60
# A soft hyphen does not show. Joiners are part of how Persian and Hindi are spelt.
_WITHIN_WORDS = {"\u00ad": "", "\u200c": "\u200c", "\u200d": "\u200d"}


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def rounded_down(figure: float) -> float:
    """To one decimal, so that a figure just under a limit never reads as the limit."""
    return int(figure * 10) / 10


def runs_of(numbers: Iterable[int]) -> list[list[int]]:
    """Rising numbers, in groups that have no gaps."""
    return [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]


def span(run: Sequence[int]) -> str:
    return f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0])


def listed_names(names: Iterable[str], most: int = 12) -> str:
    """Names in a message: numbers that run on as a range, and only the first few of many."""
    parts: list[str] = []
    for is_number, run in groupby(names, lambda name: name.isdecimal() and len(name) < 10):
        group = list(run)
        parts += map(span, runs_of(map(int, group))) if is_number else map(without_controls, group)
    more = f" and {len(parts) - most:,} more" if len(parts) > most else ""
    return ", ".join(parts[:most]) + more


def quoted(text: str) -> str:
    """A user's text inside a message: on one line, and cut short if it is long."""
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 1] + "…"
    return f'"{without_controls(text)}"'


def without_controls(text: str) -> str:
    """So that the text is safe to show in a terminal."""
    return "".join(
        c if c.isprintable() else " " if c.isspace() else _WITHIN_WORDS.get(c, "\ufffd")
        for c in text
    )


def aligned(rows: Sequence[Sequence[str]], widest: int = 18) -> list[str]:
    """Rows of text as lines, with their columns under one another."""
    short = [[t if len(t) <= widest else t[: widest - 1] + "…" for t in row] for row in rows]
    widths = [max(map(len, column)) for column in zip_longest(*short, fillvalue="")]
    return [without_controls("  ".join(map(str.ljust, row, widths)).rstrip()) for row in short]


def closest(typed: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_lower_case = {choice.lower(): choice for choice in choices}
    matches = get_close_matches(typed.lower()[:_LONGEST_QUOTE], by_lower_case, n=1, cutoff=0.7)
    return by_lower_case[matches[0]] if matches else None


def suggestion(typed: str, choices: Iterable[str]) -> str:
    """What to say after a mistyped name: the likely one, or else all the valid ones."""
    valid = list(choices)
    match = closest(typed, valid)
    return f'Did you mean "{match}"?' if match else f"Choose from: {', '.join(valid)}."

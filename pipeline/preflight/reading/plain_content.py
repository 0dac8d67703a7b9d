"""A quick reader for content in the plainest syntax, which is most of what cardpress writes.

It reads a line at a time, and leaves each path as its source, so what pages share is parsed once.
Anything that it is not sure of, it leaves to qpdf. A test checks that the two agree.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import pikepdf

from pipeline.preflight.reading.geometry import Path
from pipeline.preflight.reading.objects import numbers

_FIGURES = rb"[-.\d ]"
_PATH = rb"(?:%s*+(?<![^ ])(?:[mlch]|re)(?![^ ])){1,500}" % _FIGURES
_OPERAND = rb"%s++|/\w++ |\[[-.\d a-fA-F<>]*+\] |<[\da-fA-F]*+> " % _FIGURES
_OTHER = rb"(?:%s){0,16}(?<![^ ])[a-zA-Z]{1,3}\*?(?![^ ])" % _OPERAND
_PIECE = re.compile(rb" *+(?:(%s)|(%s)|(?s:.+))" % (_PATH, _OTHER))
_SHOWN = re.compile(rb"<([\da-fA-F]*)>|([^ ][^ <]*)")
_PATH_STEP = re.compile(r"([^a-z]*)([a-z]+)")
_VERB = re.compile(b"[mlch]")
_OPERAND_COUNTS = bytes.maketrans(b"mlch", bytes((2, 2, 6, 0)))
_NOT_PLAIN = frozenset(("BI", "ID", "EI", "R", "m", "l", "c", "v", "y", "h", "re"))


def plain_pieces(line: bytes) -> list[tuple[bytes, bytes]]:
    """Each is the source of a path or of another instruction. `ValueError` if it is not plain."""
    pieces = _PIECE.findall(line.rstrip(b" "))
    if pieces and not any(pieces[-1]):
        raise ValueError("the syntax is not plain")
    return pieces


def plain_path(source: bytes) -> Path | None:
    """None unless it starts with a move, and is all lines and curves with the right operands."""
    verbs, operands = source.translate(None, b"-.0123456789 "), _VERB.split(source)
    counts = list(map(len, map(bytes.split, operands[:-1])))
    if not verbs.startswith(b"m") or counts != list(verbs.translate(_OPERAND_COUNTS)):
        return None
    return Path(verbs.decode(), list(map(float, b" ".join(operands).split())))


def path_instructions(source: bytes) -> Iterator[tuple[str, tuple[float, ...]]]:
    for figures, verb in _PATH_STEP.findall(source.decode()):
        yield verb, tuple(map(float, figures.split()))


@lru_cache(maxsize=16384)
def plain_instruction(source: bytes) -> tuple[str, Any]:
    *words, last = source.split()
    verb, given = last.decode(), b" ".join(words)
    if verb in _NOT_PLAIN:
        raise ValueError("the syntax is not plain")
    if verb == "TJ" and given.startswith(b"[") and given.endswith(b"]"):
        items = _SHOWN.findall(given[1:-1])
        shown = [float(n) if n else bytes.fromhex(text.decode()) for text, n in items]
        numbers([item for item in shown if type(item) is float])  # refuses any that are too large
        return verb, [tuple(shown)]
    if not given.strip(b"-.0123456789 "):
        return verb, numbers(words)
    try:
        parsed: Any = pikepdf.Object.parse(b"[%s]" % given)
    except (pikepdf.PdfError, RuntimeError) as error:
        raise ValueError("the syntax is not plain") from error
    return verb, list(parsed)

"""Content streams as lists of instructions, with each path gathered into one."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import Any

import pikepdf

from pipeline.drawing.shapes import Point, Step
from pipeline.preflight.reading.geometry import Path
from pipeline.preflight.reading.objects import Malformed, numbers
from pipeline.preflight.reading.plain_content import (
    path_instructions,
    plain_instruction,
    plain_path,
    plain_pieces,
)

Instruction = tuple[str, Any]  # an operator and its operands

CONTENT_BYTES = 32 * 1024 * 1024  # of one page or form, unpacked

_MOST_KNOWN = 8192  # lines, and paths
_PATH_SOURCE = "path source"  # an instruction that stands for many, still to be parsed
_BUILDS_PATH = frozenset((_PATH_SOURCE, "m", "l", "c", "v", "y", "h", "re"))
_PAINTS_PATH = frozenset(("S", "s", "f", "F", "f*", "B", "B*", "b", "b*", "n"))
_CLIPS = frozenset(("W", "W*"))
_OF_PATHS = _BUILDS_PATH | _PAINTS_PATH | _CLIPS
_CLOSE = Step("h")


class ContentStreams:
    """Reads the content of one file. A form is read once, however often it is used."""

    def __init__(self) -> None:
        self._forms: dict[tuple[int, int], list[Instruction]] = {}

    def of_form(self, form: Any) -> list[Instruction]:
        if form.objgen not in self._forms:
            self._forms[form.objgen] = self._read(form, [form])
        return self._forms[form.objgen]

    def of_page(self, page: Any) -> list[Instruction]:
        contents = page.get("/Contents")
        if contents is None:
            return []
        return self._read(page, contents if isinstance(contents, pikepdf.Array) else [contents])

    def _read(self, owner: Any, streams: Any) -> list[Instruction]:
        parts, size = [], 0
        for stream in streams:
            parts.append(stream.read_bytes(pikepdf.StreamDecodeLevel.specialized))
            if (size := size + len(parts[-1])) > CONTENT_BYTES:
                raise Malformed(f"it holds over {CONTENT_BYTES >> 20} MB of drawing")
        try:
            return [*chain.from_iterable(map(_of_line, b"\n".join(parts).split(b"\n")))]
        except ValueError:
            return _gathered(map(_converted, pikepdf.parse_content_stream(owner)))


@lru_cache(maxsize=_MOST_KNOWN)
def _of_line(line: bytes) -> list[Instruction]:
    """Pages share most of their lines, and so do the files of one game."""
    instructions = [
        (_PATH_SOURCE, path) if path else plain_instruction(other)
        for path, other in plain_pieces(line)
    ]
    return _gathered(instructions, is_line=True)


def _gathered(instructions: Iterable[Instruction], *, is_line: bool = False) -> list[Instruction]:
    """A path becomes ("path", (path, the operator that paints it, the one that clips))."""
    program: list[Instruction] = []
    pending: list[Instruction] = []
    clip = ""
    for instruction in instructions:
        verb = instruction[0]
        if verb not in _OF_PATHS:
            program.append(instruction)
        elif verb in _BUILDS_PATH:
            pending.append(instruction)
        elif verb in _CLIPS:
            clip = verb
        else:
            pending += [("h", ())] if verb in ("s", "b", "b*") else []
            if path := _path(tuple(pending)):
                program.append(("path", (path, verb, clip)))
            pending, clip = [], ""
    if is_line and (pending or clip):
        raise ValueError("a path runs on past its line")
    if pending:
        _path(tuple(pending))  # it is never painted, but may be malformed
    return program


def _converted(instruction: Any) -> Instruction:
    verb, operands = str(instruction.operator), instruction.operands
    return verb, numbers(operands) if verb in _BUILDS_PATH else list(operands)


@lru_cache(maxsize=_MOST_KNOWN)
def _path(instructions: tuple[Instruction, ...]) -> Path | None:
    is_plain = len(instructions) == 1 and instructions[0][0] == _PATH_SOURCE
    if not (path := plain_path(instructions[0][1]) if is_plain else None):
        steps: list[Step] = []
        for verb, given in instructions:
            for each in path_instructions(given) if verb == _PATH_SOURCE else [(verb, given)]:
                _extend(steps, *each)
        if not steps:
            return None
        path = Path.of(steps)
    numbers(path.bounds)  # which refuses any that are too large
    return path


def _extend(steps: list[Step], verb: str, values: tuple[float, ...]) -> None:
    if verb == "re":
        x, y, width, height = values
        corners = (x + width, y), (x + width, y + height), (x, y + height)
        steps += [Step("m", ((x, y),)), *(Step("l", (corner,)) for corner in corners), _CLOSE]
    elif verb == "m" or (verb == "l" and not steps):
        x, y = values
        steps.append(Step("m", ((x, y),)))
    elif verb == "l":
        x, y = values
        steps.append(Step("l", ((x, y),)))
    elif not steps:
        return  # viewers pass over a curve that starts nowhere
    elif verb == "h":
        steps.append(_CLOSE)
    else:
        if verb == "v":
            values = (*_current_point(steps), *values)
        elif verb == "y":
            values = (*values, *values[2:])
        x1, y1, x2, y2, x3, y3 = values
        steps.append(Step("c", ((x1, y1), (x2, y2), (x3, y3))))


def _current_point(steps: list[Step]) -> Point:
    if steps[-1].points:
        return steps[-1].points[-1]
    return next(step.points[0] for step in reversed(steps) if step.verb == "m")

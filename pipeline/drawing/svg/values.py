"""The values of SVG attributes. Each reader raises ValueError for what it cannot read."""

import math
import re
from functools import lru_cache
from typing import Any

from fontTools.misc.transform import Identity, Transform
from tinycss2 import parse_component_value_list
from tinycss2.color4 import parse_color

from pipeline.drawing.colours import Rgb
from pipeline.drawing.shapes import Box

NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBERS = re.compile(NUMBER)
_MEASURE = re.compile(rf"({NUMBER})([a-zA-Z%]*)")
_CALL = re.compile(r"[\s,]*([a-zA-Z]+)\s*\(([^()]*)\)[\s,]*")
_URL = re.compile(r"""url\(\s*["']?([^"')]*)["']?\s*\)\s*(.*)""", re.DOTALL)
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_DEGREES = {"": 1, "deg": 1, "rad": 180 / math.pi, "turn": 360, "grad": 0.9}
_ALIGNMENTS = {"Min": 0, "Mid": 0.5, "Max": 1}
_HUGE = 1e12


def numbers(text: str) -> list[float]:
    if _NUMBERS.sub("", text).strip(" \t\r\n,"):
        raise ValueError
    found = list(map(float, _NUMBERS.findall(text)))
    if found and not max(map(abs, found)) < _HUGE:
        raise ValueError
    return found


def length(text: str, whole: float = 1, em: float = 16) -> float:
    """In user units. A percentage is of `whole`."""
    if not (found := _MEASURE.fullmatch(text.strip())):
        raise ValueError
    unit = found[2].lower()
    units = _PIXELS if unit in _PIXELS else {"%": whole / 100, "em": em, "ex": em / 2, "rem": 16}
    if unit not in units:
        raise ValueError
    return _finite(found[1]) * units[unit]


@lru_cache(maxsize=256)
def share(text: str) -> float:
    """An opacity or an offset."""
    return min(1, max(0, length(text)))


@lru_cache(maxsize=1024)
def colour(text: str) -> tuple[Rgb, float]:
    """With its alpha. An ICC colour after the sRGB one, as Inkscape may write, is passed over."""
    first = next((t for t in parse_component_value_list(text) if t.type != "whitespace"), None)
    found: Any = None if first is None else parse_color(first)
    if getattr(found, "space", "") not in ("srgb", "hsl", "hwb"):
        raise ValueError
    channels = (round(255 * min(1, max(0, v or 0))) for v in found.to("srgb").coordinates)
    return tuple(channels), found.alpha


def url(text: str) -> tuple[str, str] | None:
    """The address in url(), and what follows it."""
    found = _URL.match(text.strip())
    return (found[1].strip(), found[2]) if found else None


def transform(text: str) -> Transform:
    matrix, start = Identity, 0
    while start < len(text) and text.strip() not in ("none", ""):
        if not (call := _CALL.match(text, start)):
            raise ValueError
        matrix, start = matrix.transform(_step(call[1].lower(), call[2])), call.end()
    return matrix


def _step(name: str, arguments: str) -> Transform:
    measures = _MEASURE.findall(arguments)
    if any(unit not in _PIXELS and unit not in _DEGREES for _, unit in measures):
        raise ValueError
    given = [_finite(value) * {**_PIXELS, **_DEGREES}[unit] for value, unit in measures]
    match name, given:
        case "matrix", [_, _, _, _, _, _]:
            return Transform(*given)
        case ("translate" | "translatex", [x]):
            return Identity.translate(x, 0)
        case "translatey", [y]:
            return Identity.translate(0, y)
        case "translate", [x, y]:
            return Identity.translate(x, y)
        case "scale", [_] | [_, _]:
            return Identity.scale(*given)
        case ("scalex" | "scaley", [factor]):
            return Identity.scale(*((factor, 1) if name == "scalex" else (1, factor)))
        case "rotate", [angle]:
            return Identity.rotate(math.radians(angle))
        case "rotate", [angle, x, y]:
            return Identity.translate(x, y).rotate(math.radians(angle)).translate(-x, -y)
        case "skewx", [angle]:
            return Identity.skew(math.radians(angle), 0)
        case "skewy", [angle]:
            return Identity.skew(0, math.radians(angle))
    raise ValueError


def view_box(text: str) -> Box:
    x, y, width, height = numbers(text)
    if min(width, height) < 1 / _HUGE:
        raise ValueError
    return Box(x, y, width, height)


def fitted(view: Box, port: Box, aspect: str) -> Transform:
    """SVG 2, 8.2: what takes a view box to its viewport, as preserveAspectRatio has it."""
    across, down, shifts = port.width / view.width, port.height / view.height, [0.5, 0.5]
    if "none" not in aspect:
        across = down = (max if "slice" in aspect else min)(across, down)
        if found := re.search("x(Min|Mid|Max)Y(Min|Mid|Max)", aspect):
            shifts = [_ALIGNMENTS[part] for part in found.groups()]
    x = port.x - view.x * across + (port.width - view.width * across) * shifts[0]
    y = port.y - view.y * down + (port.height - view.height * down) * shifts[1]
    return Transform(across, 0, 0, down, x, y)


def _finite(text: str) -> float:
    if not abs(value := float(text)) < _HUGE:
        raise ValueError
    return value

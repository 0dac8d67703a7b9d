"""Follows the text operators to find where each glyph lands (ISO 32000-1, 9.3 and 9.4)."""

from functools import lru_cache
from typing import Any, NamedTuple

import pikepdf

from pipeline.preflight.reading.fonts import Typeface
from pipeline.preflight.reading.geometry import Matrix, Rect
from pipeline.preflight.reading.marks import Lettering
from pipeline.preflight.reading.objects import Malformed, numbers

# Each operator that sets one value, and that value's place in a TextState.
SETTINGS = {"Tc": 2, "Tw": 3, "Tz": 4, "TL": 5, "Ts": 6, "Tr": 7}
_SPACE = 32
_new = tuple.__new__  # twice as quick as a named tuple's own constructor
_STRINGS = (bytes, pikepdf.String)


class TextState(NamedTuple):
    typeface: Typeface | None = None
    size: float = 0
    spacing: float = 0
    word_spacing: float = 0
    stretch: float = 100
    leading: float = 0
    rise: float = 0
    mode: float = 0


class Cursor:
    def __init__(self) -> None:
        self.start_line(Matrix())

    def start_line(self, matrix: Matrix) -> None:
        self._line = self._at = matrix

    def next_line(self, x: float, y: float) -> None:
        self.start_line(Matrix(e=x, f=y).then(self._line))

    def show(self, items: Any, state: TextState, ctm: Matrix) -> tuple[Lettering, Rect] | None:
        """Strings and the kerning between them, as a run and the box round it."""
        typeface, size = state.typeface, state.size
        if typeface is None:
            raise Malformed("it shows text without choosing a font")
        if not size:
            return None
        spacing = state.spacing / size
        word_spacing = 0 if typeface.is_composite else state.word_spacing / size
        # Only the quick parser gives a tuple, which can be looked up.
        lay_out = _laid_out if type(items) is tuple else _laid_out.__wrapped__
        codes, starts, width, box = lay_out(items, typeface, spacing, word_spacing)
        across, (a, b, c, d, e, f) = size * state.stretch / 100, self._at
        x, rise = width * across, state.rise
        self._at = _new(Matrix, (a, b, c, d, x * a + e, x * b + f))
        if box is None:
            return None
        own = across * a, across * b, size * c, size * d, rise * c + e, rise * d + f
        matrix = _new(Matrix, own).then(ctm)
        return _new(Lettering, (typeface, matrix, codes, starts)), matrix.rect(box)


@lru_cache(maxsize=1024)
def _laid_out(
    items: Any, typeface: Typeface, spacing: float, word_spacing: float
) -> tuple[tuple[int, ...], tuple[float, ...], float, Rect | None]:
    """The codes, where each starts, how far they move the cursor, and their box. In ems."""
    codes: list[int] = []
    starts: list[float] = []
    x, width = 0.0, typeface.width
    for item in items:
        if type(item) is float or not isinstance(item, _STRINGS):
            x -= (item if type(item) is float else numbers([item])[0]) / 1000
            continue
        codes += (more := typeface.codes(bytes(item)))
        for code in more:
            starts.append(x)
            x += width(code) + spacing + (word_spacing if code == _SPACE else 0)
    if not codes:
        return (), (), x, None
    end = max(x, max(starts) + width(codes[-1]))
    before, below, after, above = typeface.reach
    return tuple(codes), tuple(starts), x, Rect(min(starts) + before, below, end + after, above)

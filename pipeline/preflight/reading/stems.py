"""How thick a font's strokes are, in ems. Few PDFs give a true /StemV, so outlines come first."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from statistics import median
from typing import Any

import uharfbuzz as hb

from pipeline.drawing.shapes import Point
from pipeline.preflight.reading.thickness import mean_width

Outlines = Sequence[Sequence[Point]]  # of one glyph

_ENOUGH, _MOST_GLYPHS = 30, 5000
_BY_WEIGHT = (("thin|hairline", 0.02), ("(extra|ultra).?light", 0.03), ("light", 0.045))


def stem_of(glyphs: Iterable[Outlines]) -> float | None:
    widths = [mean_width(outlines) for outlines in islice(filter(None, glyphs), _ENOUGH)]
    return median(widths) if widths else None


def stem_by_name(name: str) -> float | None:
    """Only the light weights, which say so at the end of their names."""
    found = (stem for word, stem in _BY_WEIGHT if re.search(f"({word})(it|obl|$)", name.lower()))
    return next(found, None)


def glyph_outlines(font: hb.Font) -> Iterator[Outlines]:
    """In font units. A subset holds only the glyphs that are used, after one for a missing one."""
    pen = hb.DrawFuncs()

    def extend(*arguments: Any) -> None:
        """A curve's control points lie close enough to it to stand for it."""
        arguments[-1][-1] += arguments[:-1]

    pen.set_move_to_func(lambda x, y, outlines: outlines.append([x, y]))
    pen.set_line_to_func(extend)
    pen.set_quadratic_to_func(extend)
    pen.set_cubic_to_func(extend)
    for glyph in range(1, min(font.face.glyph_count, _MOST_GLYPHS)):
        outlines: list[list[float]] = []
        font.draw_glyph(glyph, pen, outlines)
        yield [list(zip(values[::2], values[1::2], strict=True)) for values in outlines]

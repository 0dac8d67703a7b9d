"""What every face is checked for: text that fits, contrast, and distance from the cut."""

import math
from collections.abc import Iterator
from functools import cache, partial

from cardpress.games import (
    LEAST_CONTRAST,
    LOW_CONTRAST,
    SAFE_MARGIN,
    Box,
    Colour,
    Edition,
    Finding,
    Piece,
    Rule,
    Trim,
    contrast_on,
    quoted,
    rounded_down,
)
from cardpress_cards.components import Painted
from cardpress_cards.marks import Face, FaceMark

NEAR_CUT = Rule("near-cut", "warning", f"A cut drifts, so keep {SAFE_MARGIN:g} mm inside it.")

_LEEWAY = 0.05
_SPOTS = [(across / 10, up / 4) for across in (0.3, 3, 5, 7, 9.7) for up in (0.5, 2, 3.5)]


def faces(painted: Painted) -> Iterator[Finding]:
    """One finding for each element that is at fault, about the first row on which it is."""
    game, found = painted.game, dict[object, Finding]()
    contrast = cache(partial(_contrast, game.edition))

    def note(rule: Rule, mark: FaceMark, piece: Piece, fault: str, hint: str) -> None:
        what = quoted(mark.text) if mark.text else f"this {mark.element.kind}"
        what += f" on card {piece.name}" * bool(piece.words)
        found.setdefault(
            (mark.element, rule), rule.at(mark.element.node.place, f"{what} {fault}", hint)
        )

    for design, painter in painted.painters.items():
        pieces, seen = painted.pieces(design), set[object]()
        yield from dict.fromkeys(painter.findings)
        is_folded = design is game.board and design.node["construction"].text == "folding"
        for piece, face in ((p, side) for p in pieces for side in (p.front, p.back)):
            assert isinstance(face, Face)
            beneath: tuple[FaceMark, ...] = ()
            for mark in face.marks:
                if mark not in seen and (edge := _too_near(mark, design.trim, is_folded)):
                    fault = f"is less than {SAFE_MARGIN:g} mm from {edge}"
                    note(NEAR_CUT, mark, piece, fault, "Move its box, or make it smaller.")
                seen.add(mark)
                if not mark.text:
                    beneath += (mark,) * bool(mark.colour or mark.picture)
                elif (ratio := contrast(beneath, mark.colour, _ink(mark))) < LEAST_CONTRAST:
                    fault = f"has a contrast of {rounded_down(ratio)}:1 with its ground"
                    hint = f"Change its `colour` or what is under it, to reach {LEAST_CONTRAST}:1."
                    note(LOW_CONTRAST, mark, piece, fault, hint)
    yield from found.values()


def _ink(mark: FaceMark) -> tuple[Box, float, tuple[float, float]]:
    """Rounded inwards, so that texts of much the same size are only looked at once."""
    box = mark.area.bounds
    width, height = (math.floor(side) or side for side in box[2:])
    x, y = (round(at, 1) for at in box.centre)
    return Box.around(x, y, width, height), mark.turn, mark.box.centre


def _turned(x: float, y: float, turn: float, about: tuple[float, float]) -> tuple[float, float]:
    turned = complex(x - about[0], y - about[1]) * 1j ** (turn / 90)
    return about[0] + turned.real, about[1] + turned.imag


def _contrast(
    edition: Edition,
    beneath: tuple[FaceMark, ...],
    colour: Colour,
    ink: tuple[Box, float, tuple[float, float]],
) -> float:
    """The second worst of some spots under the text, since one may fall on a mere speck."""
    theme, (box, turn, about) = edition.theme, ink

    def at(spot: tuple[float, float]) -> float:
        point = _turned(box.x + spot[0] * box.width, box.y + spot[1] * box.height, turn, about)
        for mark in reversed(beneath):
            x, y = _turned(*point, -mark.turn, mark.box.centre) if mark.turn else point
            if not mark.area.holds(x, y):
                continue
            if not (mark.picture and (tile := mark.tile)):
                return theme.swatch(colour).contrast(theme.swatch(mark.colour or "white"))
            share = (x - tile.x) / tile.width % 1, (tile.top - y) / tile.height % 1
            if ratio := contrast_on(mark.picture, share, theme, colour, mark.colour):
                return ratio
        return theme.swatch(colour).contrast(theme.swatch("white"))

    return sorted(map(at, _SPOTS))[1]


def _too_near(mark: FaceMark, trim: Trim, is_folded: bool) -> str:
    """Art that crosses a cut is meant to, but no text is."""
    if not mark.area or mark.element.kind in ("ground", "pattern"):
        return ""
    points = [point for path in mark.area.polylines(4) for point in path]
    if mark.turn:
        points = [_turned(*point, mark.turn, mark.box.centre) for point in points]
    inner, depths = trim.box.inset(trim.corner), []
    for x, y in points:
        dx, dy = max(inner.x - x, x - inner.right), max(inner.y - y, y - inner.top)
        depths.append(trim.corner - (math.hypot(dx, dy) if min(dx, dy) > 0 else max(dx, dy)))
    if min(depths) < SAFE_MARGIN - _LEEWAY and (mark.text or min(depths) > _LEEWAY):
        return "the cut"
    heights = [y - trim.height / 2 for _, y in points]
    is_across = min(heights) < SAFE_MARGIN and max(heights) > -SAFE_MARGIN
    return "the fold" if is_folded and mark.text and is_across else ""

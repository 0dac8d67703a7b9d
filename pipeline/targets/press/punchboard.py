"""Tokens of any number and sizes, arranged on boards to be punched out."""

from collections.abc import Sequence
from functools import cached_property, partial

from pipeline.drawing.components import Die, Piece, Trim
from pipeline.drawing.pen import Pen
from pipeline.drawing.shapes import Box, Shape, rect, together
from pipeline.frozen import frozen
from pipeline.targets.row_packing import PackedArea, in_rows

GAP = 6.0  # between two cuts: any less, and the web of board tears
LARGEST = 280.0  # either side of a board: it fits the common square game box
FOOT = 8.0  # a strip below the tokens, for the board's name
_NARROWEST = 70.0
_CORNER = 3.0


@frozen
class Punchboard:
    trim: Trim
    places: Sequence[tuple[Piece, Box]]  # seen from the front

    @cached_property
    def die(self) -> Die:
        tokens = together(rect(box, piece.trim.corner) for piece, box in self.places)
        return Die(self.trim.outline, creases=Shape(), windows=tokens)

    def draw_tokens(self, pen: Pen, component: str, bleed: float, *, back: bool) -> None:
        """The board turns over like a page, so backs run from right to left."""
        for piece, box in self.places:
            x = self.trim.width - box.right if back else box.x
            with pen.at(x, box.y), pen.clipped(piece.trim.bled_outline(bleed)):
                if face := piece.back if back else piece.front:
                    pen.stamp(("token", component, piece.name, back), face)
                else:
                    pen.ground("white")


def punchboards(
    tokens: Sequence[Piece], bleed: float, room: tuple[float, float] | None = None
) -> list[Punchboard]:
    """As few boards as will do, of one size: small, and not far from square.

    To suit a box, they keep within its `room`, and share one die if the tokens divide evenly.
    """
    if not tokens:
        return []
    gap = max(GAP, 2 * bleed)
    across, down = (min(side, LARGEST) - 2 * gap for side in room or (LARGEST, LARGEST))
    plans = []
    for width in _row_widths(tokens, gap, across):
        rows = partial(in_rows, size=_trim_of, width=width, gap=gap, height=down - FOOT)
        plans.append(rows(tokens))
        if room:
            by_size, count = sorted(tokens, key=lambda t: t.trim.box), len(plans[-1])
            plans.append([area for n in range(count) for area in rows(by_size[n::count])])

    def cost(plan: list[PackedArea[Piece]]) -> tuple[int, bool, float]:
        width, height = _size(plan, gap)
        dies = {tuple(tuple(trim for _, trim in row) for row in area.rows) for area in plan}
        area = width * height * (max(width, height) / min(width, height)) ** 0.15
        return len(plan), bool(room) and len(dies) > 1, area

    best = min(plans, key=cost)
    trim = Trim(*_size(best, gap), _CORNER)
    return [
        Punchboard(
            trim, area.places((trim.width - area.width) / 2, trim.height - gap, centred=True)
        )
        for area in best
    ]


def smallest_board(tokens: Sequence[Piece], bleed: float) -> tuple[float, float]:
    """A square that has room for a board of any one of the tokens."""
    side = max(max(t.trim.width, t.trim.height + FOOT) for t in tokens) + 2 * max(GAP, 2 * bleed)
    return side, side


def _trim_of(token: Piece) -> Trim:
    return token.trim


def _row_widths(tokens: Sequence[Piece], gap: float, room: float) -> list[float]:
    """Each width at which one more token of some size fits in a row."""
    sizes = {token.trim.width for token in tokens}
    widths = {
        count * (size + gap) - gap
        for size in sizes
        for count in range(1, int((room + gap) / (size + gap)) + 1)
    }
    return sorted({max(sizes), *(width for width in widths if width > max(sizes))})


def _size(plan: list[PackedArea[Piece]], gap: float) -> tuple[float, float]:
    width = max(area.width for area in plan) + 2 * gap
    return max(width, _NARROWEST), max(area.height for area in plan) + 2 * gap + FOOT

"""The envelope's measures, worked out from the card and the stock, and the glued one's die.

The front has a glue flap down each side, and the back hangs from its foot. The flaps fold in first
and the back comes up over them, so the card rests on a clean fold and has no edge to catch on.
"""

from pipeline.drawing.components import Die, Trim
from pipeline.drawing.shapes import Box, Point, Shape, line, polygon, rect
from pipeline.frozen import frozen
from pipeline.games.knock_twice.art.layout import DRIFT, card_layout
from pipeline.games.knock_twice.model import KnockTwice

FLAP = 11.0
WRAP = 1.5  # how far the art runs round a crease onto a flap, before the glue begins
_EASE = 1.0  # across the pocket, so that a card slides
_HEADROOM = 0.4  # of the mouth above a card that is all the way in
_WINDOW_CORNER = 1.4


@frozen
class Pocket:
    """The folded envelope seen from the front, from its lower left corner."""

    width: float  # from crease to crease
    height: float
    travel: Box  # everywhere that the card's lower left corner can lie
    window: Box
    notch_width: float
    notch_depth: float

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def glued_flat(self) -> Trim:
        return Trim(self.width + 2 * FLAP, 2 * self.height)

    @property
    def opening(self) -> Shape:
        return rect(self.window, _WINDOW_CORNER)

    @property
    def panel(self) -> Shape:
        """The outline of the front, and of the back."""
        return self.mouth(line((0, 0), (self.width, 0))).closed()

    @property
    def glued_die(self) -> Die:
        """In the flat, the front is upright above the back."""
        right = self._flap_edge()
        left = [(self.width - x, y) for x, y in reversed(right)]
        back = self.mouth(line((self.width, 0))).turned(180, (self.width / 2, 0))
        front = self.mouth(line((self.width, 0), *right)).line_to(*left, (0, 0))
        outline = Shape(front.steps + back.steps[1:]).closed()
        creases = line((0, 0), (self.width, 0))
        creases += line((0, 0), (0, self.height)) + line((self.width, 0), (self.width, self.height))
        start = self.width + WRAP
        glue = polygon((start, right[0][1]), *right, (start, right[-1][1]))
        glue += glue.mirrored(self.width / 2)
        parts = (part.moved(FLAP, self.height) for part in (outline, creases, self.opening, glue))
        outline, creases, window, glue = parts
        return Die(outline, creases, windows=window, glue=glue)

    def mouth(self, path: Shape, inset: float = 0) -> Shape:
        """Goes on along the top from right to left, through the thumb notch."""
        middle, top = self.width / 2, self.height
        half, low = self.notch_width / 2, self.height - self.notch_depth
        return (
            path.line_to((self.width - inset, top), (middle + half, top))
            .curve_to((middle + half * 0.75, low + 1), (middle + half * 0.35, low), (middle, low))
            .curve_to(
                (middle - half * 0.35, low), (middle - half * 0.75, low + 1), (middle - half, top)
            )
            .line_to((inset, top))
        )

    def _flap_edge(self) -> list[Point]:
        """Up the right flap, which narrows so as to stay clear of the window."""
        wide, narrow = self.width + FLAP, self.width + self.window.x - 0.8
        waist = self.window.y - 1
        return [
            (wide, 5),
            (wide, waist - (wide - narrow)),
            (narrow, waist),
            (narrow, self.height - 3),
        ]


def pocket(game: KnockTwice) -> Pocket:
    card, board = game.edition.card, game.envelope_thickness
    # Each fold takes up board, and the pocket narrows as it bellies round the card.
    width = card.outer_width + card.outer_thickness + 2 * board + _EASE
    height = card.outer_height + board + _HEADROOM
    travel = Box(0, 0, width - card.trim.width, height - card.trim.height)
    legend = card_layout(card.trim).legend
    swept = Box(legend.x, legend.y, legend.width + travel.width, legend.height + travel.height)
    window = swept.inset(-DRIFT)
    depth = min((height - window.top) * 0.46, 8)
    return Pocket(width, height, travel, window, min(22, width * 0.4), depth)

"""The die of the envelope that needs no glue.

The back hangs from the front's foot and folds up first, so the card lies between two whole panels.
A wing on each side then wraps round the outside of the back. The wide one has two tabs, which go
through slits in the narrow one and lie between it and the back, where the card cannot reach them.
"""

from pipeline.drawing.components import Die, Trim
from pipeline.drawing.shapes import Box, Shape, line, together
from pipeline.frozen import frozen
from pipeline.games.knock_twice.art.pocket import Pocket, pocket
from pipeline.games.knock_twice.model import KnockTwice

TAB_LENGTH = 7.0
EAR = 1.5  # of a tab, which catches past each end of its slit
_TAB_CORNER = 5.0
_WIDEST_TAB = 20.0
_LAP = 12.0  # of the narrow wing, past its slits and under the wide one
_PLAY = 0.5


@frozen
class Wings:
    """Measured from the front's lower left corner. The wide wing is on its right."""

    pocket: Pocket
    back_inset: float  # the back is narrower than the front, to lie within the wings' folds
    slit: float  # from the narrow wing's crease
    wrap: float  # what the wide wing loses in going round the card, the back and the other wing

    @property
    def top(self) -> float:
        """Below the thumb notch, so that the pocket has the only mouth that a card can find."""
        return self.pocket.height - self.pocket.notch_depth - 1.5

    @property
    def narrow(self) -> Box:
        return Box(-self.slit - _LAP, 0, self.slit + _LAP, self.top)

    @property
    def wide(self) -> Box:
        """Without its tabs."""
        return Box(self.pocket.width, 0, self.pocket.width - self.slit + self.wrap, self.top)

    @property
    def tabs(self) -> list[Box]:
        width = min(_WIDEST_TAB, 0.27 * self.top)
        middles = (0.25 * self.top, 0.75 * self.top)
        return [Box(self.wide.right, y - width / 2, TAB_LENGTH, width) for y in middles]

    @property
    def origin(self) -> tuple[float, float]:
        """Where the front's corner lies on the flat."""
        return self.narrow.width, self.pocket.height

    @property
    def flat(self) -> Trim:
        return Trim(self.narrow.width + self.wide.right + TAB_LENGTH, 2 * self.pocket.height)

    @property
    def die(self) -> Die:
        shape, narrow, inset = self.pocket, self.narrow, self.back_inset
        width, height, drop = shape.width, shape.height, shape.height - self.top
        edge = line((width - inset, 0), (self.wide.right, 0))
        for tab in self.tabs:
            x, corner = tab.right - _TAB_CORNER, _TAB_CORNER
            edge = edge.line_to((tab.x, tab.y)).arc_to(x, tab.y + corner, corner, -90, 0)
            edge = edge.arc_to(x, tab.top - corner, corner, 0, 90).line_to((tab.x, tab.top))
        edge = shape.mouth(edge.line_to((self.wide.right, self.top), (width + drop, self.top)))
        edge = edge.line_to((-drop, self.top), (narrow.x + 3, self.top), (narrow.x, self.top - 3))
        edge = edge.line_to((narrow.x, 3), (narrow.x + 3, 0))
        back = shape.mouth(line((width - inset, 0)), inset).turned(180, (width / 2, 0))
        outline = Shape(edge.line_to((inset, 0)).steps + back.steps[1:]).closed()
        creases = line((inset, 0), (width - inset, 0))
        creases += line((0, 0), (0, height)) + line((width, 0), (width, height))
        slits = together(self._lock(tab) for tab in self.tabs)
        return Die(*(part.moved(*self.origin) for part in (outline, creases, shape.opening, slits)))

    def _lock(self, tab: Box) -> Shape:
        """The cuts behind a tab's ears, and its slit, whose slanted ends open to let them pass."""
        x, low, high = -self.slit, tab.y + EAR - _PLAY / 2, tab.top - EAR + _PLAY / 2
        ears = line((tab.x, tab.y), (tab.x, tab.y + EAR))
        ears += line((tab.x, tab.top), (tab.x, tab.top - EAR))
        return ears + line((x - EAR, low - EAR), (x, low), (x, high), (x - EAR, high + EAR))


def wings(game: KnockTwice) -> Wings:
    shape, card, board = pocket(game), game.edition.card, game.envelope_thickness
    slit = TAB_LENGTH + 1.5 + card.outer_thickness + 2 * board
    return Wings(shape, (shape.width - card.outer_width - _PLAY) / 2, slit, 4 * board)

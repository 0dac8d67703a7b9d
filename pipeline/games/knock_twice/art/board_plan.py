"""Where everything lies on the board, for its art and for the rulebook's call-outs."""

from pipeline.drawing.components import SAFE_MARGIN
from pipeline.drawing.shapes import Box, spread
from pipeline.frozen import frozen
from pipeline.games.knock_twice.model import KnockTwice

SCALE_BOXES = 5
_DRAWN_FOR = Box(0, 0, 190, 255)  # the size at which one unit below is a millimetre
MARGIN = 7.7
HEADER, HEADINGS, FOOTER = 45, 10, 23  # their heights
POINTS = 15.6  # the width of a column of points
ROLE = 19.4  # and of the heading over it
ROW_GAP = 2.6
_GUTTER = 1.2
_BOX_PITCH = 8.1
NUMBER = 7.4  # the width of a row's number
BORDER = 0.6  # how far a golden row's gold lies outside it


@frozen
class Row:
    whole: Box
    bouncer: Box
    slate: Box  # the light panel, which holds the number, the word and the scale
    word: Box
    scale: Box
    detective: Box

    def box(self, index: int) -> Box:
        x = self.scale.x + (index + 0.5) * _BOX_PITCH
        return Box.around(x, self.scale.centre[1], _BOX_PITCH - 1.1, _BOX_PITCH + 2)


@frozen
class Plan:
    """The board in units that stretch with it, so that type and ornament keep their proportions."""

    scale: float
    page: Box
    rows: int
    folds: bool = False  # halfway up

    def row(self, number: int) -> Row:
        y, height = self._row_span(number)
        whole = Box(MARGIN, y, self.page.width - 2 * MARGIN, height)
        slate, boxes = whole.inset(POINTS + _GUTTER, 0), SCALE_BOXES * _BOX_PITCH
        scale = Box(slate.right - 1.8 - boxes, y, boxes, height)
        word = Box(slate.x + NUMBER + 0.5, y, scale.x - slate.x - NUMBER - 1.3, height)
        detective = Box(whole.right - POINTS, y, POINTS, height)
        return Row(whole, whole._replace(width=POINTS), slate, word, scale, detective)

    def _row_span(self, number: int) -> tuple[float, float]:
        """A row's foot and its height. A fold lies in a wider gap between two rows."""
        top, foot = self.page.top - HEADER - HEADINGS - ROW_GAP, FOOTER + ROW_GAP
        spans = [(top, foot, self.rows)]
        if self.folds:
            fold, clear = self.page.centre[1], SAFE_MARGIN / self.scale + BORDER
            above = round(self.rows * (top - fold) / (top - foot))
            spans = [(top, fold + clear, above), (fold - clear, foot, self.rows - above)]
        height = min((high - low + ROW_GAP) / count for high, low, count in spans) - ROW_GAP
        feet = [y for high, low, count in spans for y in spread(high - height, low, count)]
        return feet[number - 1], height

    def in_mm(self, box: Box) -> Box:
        return Box(*(measure * self.scale for measure in box))


def plan_of(game: KnockTwice) -> Plan:
    trim = game.board
    scale = _DRAWN_FOR.scale_in(trim.box)
    page = Box(0, 0, trim.width / scale, trim.height / scale)
    return Plan(scale, page, len(game.scoring.rows), game.board_construction == "folding")


def row_box(game: KnockTwice, row: int) -> Box:
    plan = plan_of(game)
    return plan.in_mm(plan.row(row).whole)


def first_rows(game: KnockTwice, count: int) -> Box:
    """The part of the board that holds the headings and so many rows, and nothing else."""
    plan = plan_of(game)
    foot = plan.row(count).whole.y - ROW_GAP / 2
    return plan.in_mm(Box(0, foot, plan.page.width, plan.page.top - HEADER - foot))

"""The board: talk spreads in rings from the category card, through ten slots for the pairs."""

import math
from functools import partial

from pipeline.drawing.colours import Mix
from pipeline.drawing.components import BACK_SHEET_INSET, Board, Material, Piece
from pipeline.drawing.pen import Pen, ornament
from pipeline.drawing.shapes import Box, circle, line, rect, spread
from pipeline.drawing.typography import Style
from pipeline.games.doubletalk.art.board_plan import OUTLINE, BoardPlan, plan_of
from pipeline.games.doubletalk.art.bubbles import badge, bubble, dots, overlapping, ripples
from pipeline.games.doubletalk.art.lettering import paragraph
from pipeline.games.doubletalk.art.slots import CAST, emblem, talker
from pipeline.games.doubletalk.art.title import lock_up
from pipeline.games.doubletalk.model import DoubleTalk

_THICKNESS = 2
# The rings that light the slots, from the board's corners inwards.
_RINGS = tuple(Mix("accent", "first", share) for share in (0.6, 0.47, 0.35, 0.23, 0.12, 0))
_PAIR = Box.around(0, 0, 52, 62)  # the room that a slot's two bubbles are drawn for
_SPEAKER = Box(-21, -4.5, 30, 22)
_CHAT = Box.around(0, 0, 112, 52)  # and the title between two players
_MOST_EMBLEMS = 6


def board(game: DoubleTalk) -> Board:
    return Board(
        title=game.edition.labels("board"),
        pieces=[Piece("board", plan_of(game).trim, partial(_face, game))],
        material=Material(_THICKNESS, mounted=game.board_construction != "mat"),
        construction=game.board_construction,
        back_sheet=partial(_back_sheet, game),
    )


def slots(game: DoubleTalk) -> list[Box]:
    """The ten slots, clockwise from the one at the top."""
    return plan_of(game).slots


def middle(game: DoubleTalk) -> Box:
    """Where the category card lies."""
    return plan_of(game).middle


def lay(pen: Pen, piece: Piece, slot: Box, *, back: bool = False) -> None:
    """Draws a card lying in a slot, or in the middle, turned if that is how it fits."""
    trim = piece.trim
    turn = 0 if (slot.width > slot.height) == (trim.width > trim.height) else 90
    with pen.at(*slot.centre, turn=turn), pen.at(-trim.width / 2, -trim.height / 2):
        piece.show(pen, back=back)


def _face(game: DoubleTalk, pen: Pen) -> None:
    """The same from either end, except for the players' faces."""
    plan = plan_of(game)
    x, y = plan.trim.box.centre
    pen.ground("second")
    _slots(pen, plan)
    end, centre = plan.slots[len(plan.slots) // 2].moved(-x, -y), plan.middle.moved(-x, -y)
    aisle = 2 * (plan.slots[1].x - x)
    between = Box(-aisle / 2, end.top, aisle, centre.y - end.top)
    pen.fill(rect(plan.middle.inset(-OUTLINE), plan.corner + OUTLINE), "first")
    for seat, turn in enumerate((0, 180)):
        with pen.at(x, y, turn=turn):
            _chat(pen, game, between.inset(2, 3), seat)
            _topics(pen, game, centre._replace(height=centre.height / 2))


@ornament
def _slots(pen: Pen, plan: BoardPlan) -> None:
    x, y = plan.trim.box.centre
    radii = spread(math.hypot(x, y), 0.55 * y, len(_RINGS))
    for slot in plan.slots:
        with pen.clipped(rect(slot, plan.corner)):
            for radius, colour in _rings_on(slot.moved(-x, -y), radii):
                pen.ground(colour, circle(x, y, radius))
        pen.stroke(rect(slot.inset(-OUTLINE / 2), plan.corner + OUTLINE / 2), "paper", OUTLINE)
        side = min(slot.width, slot.height)
        with pen.at(*slot.centre, scale=_PAIR.scale_in(Box(0, 0, side, side))):
            pen.stamp("pair of bubbles", _pair)


def _rings_on(slot: Box, radii: list[float]) -> list[tuple[float, Mix]]:
    """Those about the origin that show in the slot. A viewer is slow to paint one in vain."""
    near = math.hypot(max(slot.x, -slot.right, 0), max(slot.y, -slot.top, 0))
    far = math.hypot(max(-slot.x, slot.right), max(-slot.y, slot.top))
    rings = zip(radii, [*radii[1:], 0], _RINGS, strict=True)
    return [(outer, colour) for outer, inner, colour in rings if outer > near and inner < far]


def _pair(pen: Pen) -> None:
    """Two bubbles that say the same thing. Like a card's back, it has no right way up."""
    one = bubble(_SPEAKER, 8, 6, "right").turned(180, _SPEAKER.centre)
    overlapping(pen, (one, "second"), (one.turned(180), "first"), "paper")
    for turn in (0, 180):
        with pen.at(turn=turn):
            pen.fill(dots(_SPEAKER.centre[0], 10.6, 1.7), "paper")
            pen.stroke(line((-2.8, 1.3), (2.8, 1.3)), "second", 1.5, rounded=True)


def _chat(pen: Pen, game: DoubleTalk, room: Box, seat: int) -> None:
    """The title, said by two of the four players."""
    left, right = CAST[2 * seat : 2 * seat + 2]
    with pen.at(*room.centre, scale=_CHAT.scale_in(room)):
        lock_up(pen, game, Box.around(0, 0, 62, _CHAT.height))
        with pen.at(-44, -6, turn=6, scale=0.85):
            talker(pen, game, *left)
        with pen.at(44, 6, turn=-6, scale=0.85):
            talker(pen, game, *right, facing_left=True)


def _topics(pen: Pen, game: DoubleTalk, half: Box) -> None:
    """Half of the category card's place: a bubble full of the decks' emblems, over its name."""
    edition, decks = game.edition, game.decks[:_MOST_EMBLEMS]
    foot = 0.15 * half.height
    said = Box(half.x + 6, half.y + foot + 3.5, half.width - 12, half.height - foot - 7.5)
    corner = 0.3 * said.height
    pen.fill(bubble(said, corner, 0.9 * foot), "paper")
    left = said.x + corner + foot
    label = Box(left, half.y + 2.5, said.right - corner / 2 - left, foot)
    style = Style(edition.theme.fonts.title, 16)
    paragraph(pen, edition.labels("category_place"), label, style, "white", "right")
    rows = [decks] if len(decks) < 4 else [decks[: len(decks) // 2], decks[len(decks) // 2 :]]
    pitch = min(said.height / (len(rows) + 0.3), said.width / (len(rows[-1]) + 0.5))
    for down, row in enumerate(rows):
        for along, deck in enumerate(row):
            x = said.centre[0] + (along - (len(row) - 1) / 2) * pitch * 1.1
            y = said.centre[1] - (down - (len(rows) - 1) / 2) * pitch
            pen.fill(badge(Box.around(x, y, 0.88 * pitch, 0.88 * pitch)), deck.colour)
            emblem(pen, game, deck.emblem, x, y, 0.54 * pitch, "white")


def _back_sheet(game: DoubleTalk, pen: Pen) -> None:
    """The title on each half, upright when the fold is at the top."""
    _, _, width, height = plan_of(game).trim.box.inset(BACK_SHEET_INSET)
    pen.ground("second")
    ripples(pen, width / 2, height / 2, height / 20, 7)
    for turn in (0, 180):
        with pen.at(width / 2, height / 2, turn=turn):
            lock_up(pen, game, Box.around(0, -height / 4, 0.6 * width, height / 3))

"""The Invitation cards, and the cover cards that hide both ends of the deck."""

import heapq
import math
from collections.abc import Sequence
from functools import cache, partial

from pipeline.drawing.components import OVERRUN, SAFE_MARGIN, Deck, Material, Piece
from pipeline.drawing.pen import Art, Pen, ornament
from pipeline.drawing.set_marks import draw_mark
from pipeline.drawing.shapes import Box, circle, line, polygon, symmetric_polygon
from pipeline.drawing.typography import Style
from pipeline.games.knock_twice.art import lettering, motifs, slots
from pipeline.games.knock_twice.art.cover import draw_cover
from pipeline.games.knock_twice.art.decor import Decor, decor_of
from pipeline.games.knock_twice.art.layout import DRIFT, CardLayout, card_layout
from pipeline.games.knock_twice.art.legend import Legend
from pipeline.games.knock_twice.model import KnockTwice

_NUMBER_WIDTH = 13  # the least room that the rules leave for the card's number
_MARK = 0.62  # the radius of an expansion's mark, against the seal's
RULES = 1.6  # the depth of the double rule along a word's ribbon


def invitation_cards(game: KnockTwice) -> Deck:
    stock, legend = game.edition.card, Legend(game)
    draw = partial(_face, game, card_layout(stock.trim), legend)
    pieces = []
    for card in game.cards:
        words = tuple(entry.word.text for entry in card.words)
        front, back = partial(draw, words[:2], card.id), partial(draw, words[2:], card.id)
        origin, tags = (card.place, card.end), card.annotation.tags
        clues = tuple([password.text for entry in card.words for password in entry.passwords])
        pieces.append(
            Piece(
                str(card.id), stock.trim, front, back, 1, words, origin, tags=tags, keywords=clues
            )
        )
    return Deck(
        title=game.edition.labels("invitation_cards"),
        pieces=pieces,
        material=Material(stock.thickness, opaque=True),
        hidden=partial(_cover_front, game),
        specimens=partial(_specimens, game, pieces, legend),
    )


def _specimens(game: KnockTwice, pieces: Sequence[Piece], legend: Legend) -> list[Piece]:
    """The card with the widest number, and those with pictures."""
    width = cache(legend.number_style.width)
    widest = heapq.nlargest(1, pieces, key=lambda piece: sum(map(width, piece.name)))
    pictured = {word for word, aids in game.aids.items() if aids.picture}
    return widest + [piece for piece in pieces if pictured.intersection(piece.words)]


def cover_cards(game: KnockTwice) -> Deck:
    stock, labels = game.edition.card, game.edition.labels
    front, back = partial(_cover_front, game), partial(_cover_back, game)
    return Deck(
        title=labels("cover_cards"),
        pieces=[Piece("cover", stock.trim, front, back, game.cover_cards)],
        material=Material(stock.thickness, opaque=True),
        note=labels("cover_cards_note"),
        hidden=front,
    )


def face(game: KnockTwice, words: Sequence[str], number: int | None) -> Art:
    """One face of a card: the first word upright, and the second turned about."""
    layout = card_layout(game.edition.card.trim)
    return partial(_face, game, layout, Legend(game), words, number)


def _face(
    game: KnockTwice,
    layout: CardLayout,
    legend: Legend,
    words: Sequence[str],
    number: int | None,
    pen: Pen,
) -> None:
    trim, label = game.edition.card.trim, legend.label(number)
    pen.stamp(("invitation", trim), partial(_blank, game, layout))
    room = max(math.ceil(legend.number_style.width(label)), _NUMBER_WIDTH)
    spans = tuple(map(legend.text_span, (*words, "", "")[:2]))
    rules = partial(_number_rules, game, spans, legend, room)
    pen.stamp(("number rules", trim, room, spans), rules)
    corners = (0, 0), (trim.width, trim.height)
    for word, corner, turn in zip(words, corners, (0, 180), strict=False):
        with pen.at(*corner, turn=turn):
            legend.draw(pen, word, label)


def _blank(game: KnockTwice, layout: CardLayout, pen: Pen) -> None:
    card, decor = game.edition.card.trim.box, decor_of(game)
    if slots.CARD.is_replaced(decor.theme):
        pen.ground("night")
        slots.CARD.cover(pen, decor.theme, card.inset(-game.edition.bleed))
    elif decor.matters_to(pen):
        usual_ground(pen, decor, card, layout)
    x, y = card.centre
    ribbon = ribbon_of(layout).moved(-x, -y)
    for turn in (0, 180):
        with pen.at(x, y, turn=turn):
            if decor.is_plain:
                pen.fill(decor.panel(ribbon.inset(-1), 2), "gold")
                pen.fill(decor.panel(ribbon, 1.6), "cream")
            else:
                _ribbon(pen, ribbon, x + OVERRUN)
    _marks(pen, game, card, _seal_radius(card, layout))


def _marks(pen: Pen, game: KnockTwice, card: Box, radius: float) -> None:
    """The logo and an expansion's mark lie between the words, where the envelope hides them."""
    theme, (x, y) = game.edition.theme, card.centre
    if theme.logo and "cards" in theme.logo_on:
        logo = theme.logo.placed_in(Box.around(x, y, card.width * 0.36, radius * 1.3))
        plate = Box.around(x, y, max(logo.width + 0.8 * radius, 2 * radius), 2 * radius - 0.4)
        decor_of(game).plaque(pen, plate, "cream", step=radius * 0.12)
        pen.picture(theme.logo, logo, "cream")
        x = plate.right + 1 + radius * _MARK
    if pack := game.edition.expansion:
        draw_mark(pen, pack.mark, x, y, radius * _MARK, "wine", "cream")


def ribbon_of(layout: CardLayout) -> Box:
    """The quiet ground of the upright word, inside its rules."""
    return layout.legend.inset(-DRIFT - 0.7)


def usual_ground(pen: Pen, decor: Decor, card: Box, layout: CardLayout) -> None:
    x, y = card.centre
    foot = ribbon_of(layout).top - y + (1 if decor.is_plain else RULES)
    pen.ground("night")
    with pen.at(x, y):
        decor.rays(pen, 0, 0, card.height + card.width + OVERRUN, count=48)
        for turn in (0, 180):
            with pen.at(turn=turn):
                _crest(pen, decor, foot, y - foot - SAFE_MARGIN, x - SAFE_MARGIN)
        _seal(pen, decor, _seal_radius(card, layout), x - SAFE_MARGIN)


def _seal_radius(card: Box, layout: CardLayout) -> float:
    x, y = card.centre
    return min(layout.legend.y - y - DRIFT - 0.7 - RULES - 0.5, x * 0.36)


@ornament
def _ribbon(pen: Pen, panel: Box, reach: float) -> None:
    """Its ends run off the card, so a drifting cut does not show."""
    tread, rise = 1.3, panel.height * 0.11
    for grow, colour in ((RULES, "gold"), (RULES - 0.4, "night"), (0.6, "gold"), (0, "cream")):
        x, y = panel.right + grow, panel.height / 2 + grow
        stairs = [(x, y), (x, y - rise), (x + tread, y - rise), (x + tread, y - 2 * rise)]
        stairs.append((reach, y - 2 * rise))
        outline = symmetric_polygon(*stairs, *((x, -y) for x, y in reversed(stairs)))
        pen.fill(outline.moved(*panel.centre), colour)
    x, y, half = panel.right + 0.9, panel.centre[1], panel.height / 2 - 2 * rise
    for back, colour in ((0, "gold"), (0.7, "wine")):
        point = [(x + back, y), (x + back + half * 0.22, y + half), (reach, y + half)]
        tail = polygon(*point, *((a, 2 * y - b) for a, b in reversed(point[1:])))
        pen.fill(motifs.symmetric(tail), colour)


def _crest(pen: Pen, decor: Decor, foot: float, room: float, reach: float) -> None:
    radius = min(room, reach * 0.4)
    for tier in range(1, min(int(radius / 2), 3) + 1):
        end, y = reach * (1.08 - 0.2 * tier), foot + max(radius * 0.16, 1) * tier
        pen.stroke(line((-end, y), (end, y)), "gold", 0.3)
        pen.fill(motifs.symmetric(decor.spot(end, y, 2, 1.1)), "gold")
    decor.crest(pen, 0, foot, radius)


def _number_rules(
    game: KnockTwice, spans: Sequence[tuple[float, float]], legend: Legend, room: float, pen: Pen
) -> None:
    """To either side of the card's number, if it leaves room for them."""
    card, decor = game.edition.card.trim.box, decor_of(game)
    start, y = room / 2 + 1, legend.baseline + legend.number_style.cap_height / 2 - card.centre[1]
    for turn, (x, half) in zip((0, 180), spans, strict=True):
        if start + 2 <= half:
            rule = line((start, y), (max(half - 5, start + 2), y))
            with pen.at(*card.centre, turn=turn):
                pen.stroke(motifs.symmetric(rule).moved(x, 0), "gold", 0.2)
                pen.fill(motifs.symmetric(decor.spot(start, y, 1.7, 1.1)).moved(x, 0), "gold")


def _seal(pen: Pen, decor: Decor, radius: float, reach: float) -> None:
    """Between the words: a keyhole with wings."""
    wing = decor.flourish(radius * 0.95, 0, radius * 1.05, 4)
    tip = min(wing.bounds.right + radius * 0.3, reach - 1)
    pen.stroke(motifs.symmetric(line((tip, 0), (reach + OVERRUN + SAFE_MARGIN, 0))), "gold", 0.3)
    pen.fill(motifs.symmetric(wing + circle(tip, 0, radius * 0.09)), "gold")
    decor.medallion(pen, 0, 0, radius)
    decor.lock(pen, 0, 0, radius * 0.9, "gold", "wine")


def _cover_front(game: KnockTwice, pen: Pen) -> None:
    card = game.edition.card.trim.box
    pen.stamp(("cover front", card), lambda pen: draw_cover(pen, game, card))


def _cover_back(game: KnockTwice, pen: Pen) -> None:
    card, labels = game.edition.card.trim.box, game.edition.labels
    (x, y), decor = card.centre, decor_of(game)
    decor.wallpaper(pen, card)
    sign = Box.around(x, y - 3, min(card.width - 9, 48), 33)
    decor.plaque(pen, sign)
    decor.seal(pen, slots.EMBLEM, x, sign.top + 3, 10, "wine")
    heading = Style(game.edition.theme.fonts.title, 17)
    pen.caption(labels("cover_card"), Box.around(x, y + 0.5, sign.width - 7, 0), heading, "gold")
    decor.divider(pen, x, y - 4.6, sign.width - 14, size=1.5)
    hint = Box.around(x, y - 11.4, sign.width - 6, 10)
    style = Style(game.edition.theme.fonts.bold, 8)
    lettering.paragraph(pen, labels("cover_card_hint"), hint, style, "cream")

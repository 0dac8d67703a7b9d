"""Password Ideas: each card's suggested Passwords, in the order of the cards' numbers."""

import math
from collections.abc import Collection, Sequence
from functools import partial

from pipeline.drawing.components import Booklet, Companion, LazyPieces, Material, Piece, Trim
from pipeline.drawing.direction import language_direction
from pipeline.drawing.pen import Pen
from pipeline.drawing.shapes import PT, Box, line, rect
from pipeline.drawing.typography import Fitted, Style, TextPlace, largest_size
from pipeline.games.knock_twice.art import envelope, lettering, slots
from pipeline.games.knock_twice.art.cards import face
from pipeline.games.knock_twice.art.decor import Decor, decor_of
from pipeline.games.knock_twice.art.expansion_box import seal
from pipeline.games.knock_twice.art.layout import card_layout
from pipeline.games.knock_twice.art.palette import PALE_GOLD
from pipeline.games.knock_twice.art.pocket import pocket
from pipeline.games.knock_twice.books import ideas_layout as layout
from pipeline.games.knock_twice.books.design import BookDesign, double_rule
from pipeline.games.knock_twice.model import Card, KnockTwice
from pipeline.typesetting.binding import bind_pages
from pipeline.typesetting.design import PAGE, PAPER_THICKNESS, TYPE_AREA, foot_band
from pipeline.typesetting.figure_parts import lay
from pipeline.typesetting.forms import form
from pipeline.typesetting.paging import paginate
from pipeline.typesetting.slabs import Slab, mirrored

_PITCH = 3.72  # of the Passwords' lines
_TAILS = 0.75  # of that, below the baseline
_BAND = 1.0  # round the line of a card's words
_GAP, _STRETCH = 1.3, 5.0  # between cards
_STEPS = 4
_STEP_INDENT = 8.0
_TILE = 60  # of the pattern on the covers


def password_ideas(game: KnockTwice, names: Collection[str] | None = None) -> Booklet:
    """For all the cards, or for those of these names."""
    labels = game.edition.labels.section("books")
    design = BookDesign(game)
    cards = [card for card in game.cards if any(entry.passwords for entry in card.words)]
    cards = [card for card in cards if names is None or str(card.id) in names]
    cards.sort(key=lambda card: card.id or 0)

    def running_title(slabs: Sequence[Slab]) -> str:
        if not slabs:
            return labels("password_ideas")
        key = "ideas_cards" if len(slabs) > 1 else "ideas_card"
        return labels(key, first=slabs[0].anchors[0], last=slabs[-1].anchors[0])

    columns = [(labels("card"), 1), (labels("invitation_word"), 3), (labels("password"), 4)]
    fillers = [form(design, labels("own_passwords"), columns)]
    covers = partial(cover, game), partial(_instructions, game, design)

    def pages(chosen: Sequence[Card], spare: int | None = None) -> list[Piece]:
        paging = paginate([_card(game, card) for card in chosen], TYPE_AREA.height)
        paging = paging if spare is None else paging._replace(spare=spare)
        return bind_pages(paging, design, covers, fillers, running_title)

    def specimens() -> list[Piece]:
        """The highest numbers, and any card whose words may shrink too far."""
        crowded = [c for c in cards if any(_may_be_too_small(game, e.word.text) for e in c.words)]
        return [*pages([*crowded, *cards[-2:]], spare=1), *pages(cards[-1:], spare=0)[1:-1]]

    def entries() -> dict[str, str]:
        return {
            str(card.id): repr([[t.text for t in (e.word, *e.passwords)] for e in card.words])
            for card in cards
        }

    return Booklet(
        title=labels("password_ideas"),
        pieces=LazyPieces(PAGE, lambda: pages(cards)),
        specimens=specimens,
        material=Material(PAPER_THICKNESS),
        optional=True,
        companion=Companion("invitation-cards", entries, partial(password_ideas, game)),
    )


def _may_be_too_small(game: KnockTwice, word: str) -> bool:
    return Style(game.edition.theme.fonts.word, layout.SMALLEST).width(word) > layout.ROOM


def _card(game: KnockTwice, card: Card) -> Slab:
    """The card's number, then its words on a band, each over its Passwords."""
    edition, fonts = game.edition, game.edition.theme.fonts
    words = [layout.word_entry(entry.word.text, fonts) for entry in card.words]
    ideas = [[layout.password_entry(p.text, fonts) for p in e.passwords] for e in card.words]
    heads, rest = _line_box(words), _line_box([idea for each in ideas for idea in each])
    band = max(len(word.lines) for word in words) * sum(heads) + _BAND
    height = band + 0.4 + sum(rest) * max(sum(len(idea.lines) for idea in each) for each in ideas)

    def draw(pen: Pen, x: float, top: float) -> None:
        with pen.at(x, top - band):
            pen.stamp(("ideas band", band), partial(_band, decor_of(game), band))
        number = Box(x, top - band, layout.NUMBER_WIDTH, band)
        pen.caption(str(card.id), number.inset(0.5), Style(fonts.bold, 10), "cream")
        for index, (word, passwords) in enumerate(zip(words, ideas, strict=True)):
            left = number.right + index * layout.COLUMN + layout.INDENT
            _column(pen, [word], heads, left, top - _BAND / 2)
            _column(pen, passwords, rest, left, top - band - 0.4)
            if not passwords:
                y = top - band - _PITCH
                pen.stroke(line((left, y), (left + layout.ROOM - 3, y)), "gold", 0.25)

    slab = Slab(height, draw, _GAP, 0, _STRETCH, (str(card.id),))
    is_mirrored = language_direction(edition.language) == "rtl"
    return mirrored(slab, TYPE_AREA.width) if is_mirrored else slab


def _line_box(entries: list[Fitted]) -> tuple[float, float]:
    """The room that each of these lines has above its baseline and below: more if they are tall."""
    above, below = _PITCH - _TAILS, _TAILS
    for lines, _, style in entries:
        for text in lines:
            if not text.isascii():
                ink, em = style.font.run(text), style.size * PT
                above = max(above, ink.top * em)
                below = max(below, -ink.bottom * em)
    return above, below


def _band(decor: Decor, height: float, pen: Pen) -> None:
    """A strip for a card's words, with a ticket for its number."""
    strip = Box(0, 0, TYPE_AREA.width, height)
    pen.fill(decor.panel(strip, 0.5), PALE_GOLD)
    pen.fill(decor.panel(strip._replace(width=layout.NUMBER_WIDTH), 0.5), "wine")


def _column(
    pen: Pen, entries: list[Fitted], line_box: tuple[float, float], x: float, top: float
) -> None:
    above, below = line_box
    for entry in entries:
        for index, text in enumerate(entry.lines):
            hang = min(1.5, layout.ROOM - entry.style.width(text)) if index else 0
            pen.text(text, x + hang, top - above, entry.style, "ink", direction=entry.direction)
            top -= above + below


def cover(game: KnockTwice, pen: Pen) -> None:
    """Unlike the rulebook's, so that nobody opens it by mistake."""
    labels, fonts = game.edition.labels.section("books"), game.edition.theme.fonts
    x, decor = PAGE.width / 2, decor_of(game)
    decor.wallpaper(pen, PAGE.box, _TILE)
    pack, logo = game.edition.expansion, game.edition.theme.logo
    room = Box.around(x, 177, 84, 42) if pack else Box.around(x, 168 if logo else 157, 112, 58)
    lettering.lock_up(pen, game, room)
    if pack:
        ribbon = Box.around(x + 4, 146, 92, 14)
        decor.plaque(pen, ribbon, "cream")
        seal(pen, game, pack, ribbon.x + 1, 146, 9.5)
        name = Box.around(x + 8, 146, 76, 9)
        lettering.paragraph(pen, pack.name, name, Style(fonts.title, 22), "wine")
    sign = Box.around(x, 80 if pack else 73 if logo else 62, 104, 62)
    decor.plaque(pen, sign, "wine", step=2.4)
    decor.seal(pen, slots.BOUNCER, x, sign.top + 5, 18, "night")
    title = Box.around(x, sign.y + 32, sign.width - 16, 20)
    lettering.paragraph(pen, labels("password_ideas"), title, Style(fonts.title, 34), "cream")
    decor.divider(pen, x, sign.y + 19, 66)
    hint = Box.around(x, sign.y + 10.5, sign.width - 18, 9)
    lettering.paragraph(pen, labels("ideas_subtitle"), hint, Style(fonts.bold, 11, 0.04), "cream")
    if logo:  # on a band, as on the rulebook
        band = foot_band(28)
        pen.fill(rect(band), "cream")
        double_rule(pen, band.top, -1)
        pen.picture(logo, Box.around(x, 15, 36, 16), "cream")


def _instructions(game: KnockTwice, design: BookDesign, pen: Pen) -> None:
    """On the back, which therefore shows no word to the Detective."""
    labels, fonts, x = game.edition.labels.section("books"), design.fonts, PAGE.width / 2
    decor = design.decor
    decor.wallpaper(pen, PAGE.box, _TILE)
    sign = Box.around(x, 99, 108, 166)
    decor.crest(pen, x, sign.top, 15)
    decor.plaque(pen, sign, "cream", step=2.2)
    heading = Box.around(x, sign.top - 14, sign.width - 20, 0)
    pen.caption(labels("ideas_how"), heading, Style(fonts.title, 21), "night")
    decor.divider(pen, x, sign.top - 22, 60)
    _where_the_number_is(pen, game, design, Box.around(x, sign.top - 47.5, 72, 42))
    steps = [labels(f"ideas_step_{step}") for step in range(1, _STEPS + 1)]
    _steps(pen, design, steps, Box(sign.x + 10, sign.y + 20, sign.width - 20, sign.height - 98))
    note = Box.around(x, sign.y + 12, sign.width - 24, 9)
    lettering.paragraph(pen, labels("ideas_missing"), note, Style(fonts.italic, 9.5), "ink")


def _steps(pen: Pen, design: BookDesign, steps: list[str], box: Box) -> None:
    """In one size and evenly apart, each with its number beside its first line."""
    place = TextPlace(box.width - _STEP_INDENT, math.inf, leading=1.25, anchor="top")

    def fitted(size: float) -> list[Fitted]:
        return [place.fit(step, Style(design.fonts.text, size)) for step in steps]

    def gap(texts: list[Fitted]) -> float:
        return (box.height + sum(text.bottom for text in texts)) / len(texts)

    texts = fitted(largest_size(11, lambda size: gap(fitted(size)) >= 3))
    top = box.top - gap(texts) / 2
    with pen.reading(" ".join(steps), box.centre[0]):
        for number, text in enumerate(texts, 1):
            design.badge(
                pen, box.x + 2.5, top + text.baselines[0] + text.style.cap_height / 2, number
            )
            pen.lines(text, box.x + _STEP_INDENT, top, "ink", "left")
            top += text.bottom - gap(texts)


def _where_the_number_is(pen: Pen, game: KnockTwice, design: BookDesign, box: Box) -> None:
    """The top of the envelope, with a card in it that has a number but no word."""
    shape, legend = pocket(game), card_layout(game.edition.card.trim).legend
    whole = envelope.assembled(game, face(game, ["? ? ?"], game.cards[0].id))
    foot = shape.window.y - 4.5

    def top(pen: Pen) -> None:
        with pen.at(0, -foot):
            whole.front(pen)

    taken = lay(pen, Piece("peephole", Trim(shape.width, shape.height - foot), top), box, edge=None)
    scale, x = taken.width / shape.width, taken.centre[0]
    y = taken.y + (shape.travel.centre[1] + legend.y + 1.05 - foot) * scale
    ring = Box.around(x, y, 15 * scale, 4.4 * scale)
    pen.stroke(rect(ring, ring.height / 2) + line((x, ring.y), (x, taken.y - 4)), "wine", 0.5)
    design.badge(pen, x, taken.y - 4, 1)

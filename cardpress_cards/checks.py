"""The rules that the fields declare, and the words for `review`."""

import re
from collections.abc import Iterator
from functools import partial

from cardpress.games import (
    BAD_VALUE,
    Finding,
    Judge,
    Rule,
    Text,
    WordCard,
    counted,
    no_repeats,
    quoted,
    read_waivers,
    suggestion,
)
from cardpress_cards.components import Painted, rulebook, tuck_box
from cardpress_cards.layout import LAYOUT_FILE, Design, Field
from cardpress_cards.model import COPIES, MOST_COPIES, Cards
from cardpress_cards.rows import Row

MOST_PIECES = 10_000

MISSING_FIELD = Rule("missing-field", "error", "A required field would leave a blank on the card.")
EMPTY_FIELD = Rule("empty-field", "warning", "A field with `required: warn` is empty.")
ITEM_COUNT = Rule("item-count", "error", "A list must have as many items as its `count`.")
NOT_A_CHOICE = Rule("not-a-choice", "error", "A field with `one_of` must be one of those.")


def declared_rules(painted: Painted) -> Iterator[Finding]:
    game = painted.game
    judge = Judge(game.edition.language, read_waivers(game.layout), waivers_in=LAYOUT_FILE)
    for design, rows in game.rows.items():
        yield from _ids_and_copies(game, design)
        for field in design.fields.values():
            yield from _field(field, rows, game.edition.language)
            if other := field.rules["no_root_of"].text:
                yield from judge.each(rows, partial(_roots, judge, field.name, other))
    yield from judge.unused_waivers()


def _ids_and_copies(game: Cards, design: Design) -> Iterator[Finding]:
    rows, seen = game.rows[design], dict[str, Row]()
    for row in rows:
        for copies in row.items("copies"):
            if not COPIES.fullmatch(copies.text):
                message = f"{quoted(copies.text)} is no number of copies"
                yield BAD_VALUE.at(copies.place, message, f"Give 0 to {MOST_COPIES}.")
        place = next((given.place for given in row.items("id")), row.origin[0])
        if not re.fullmatch(r"\w[\w-]{0,39}", row.id):
            hint = "Use letters, digits and hyphens: it names the card's files."
            yield BAD_VALUE.at(place, f"{quoted(row.id)} cannot be an id", hint)
        elif (first := seen.setdefault(row.id.casefold(), row)) is not row:
            message = f"the id {quoted(row.id)} is already on line {first.origin[0].line}"
            yield BAD_VALUE.at(place, message, "A row without an id goes by its number.")
    if rows and not 0 < (count := game.count(design)) <= MOST_PIECES:
        message = f"{quoted(design.name)} has {counted(count, 'piece')}"
        yield BAD_VALUE.at(design.node.key_place, message, f"It may have 1 to {MOST_PIECES:,}.")


def _field(field: Field, rows: list[Row], language: str) -> Iterator[Finding]:
    name, rules, count = quoted(field.name), field.rules, field.count
    empty = [row for row in rows if not row.items(field.name)]
    hint = f"Fill it in, or give the field `required: false` in {LAYOUT_FILE}."
    for row in empty if field.is_required else ():
        yield MISSING_FIELD.at(row.origin[0], f"this row has no {name}", hint)
    if empty and rules["required"].text == "warn":
        more = f", like {counted(len(empty) - 1, 'other')}" * (len(empty) > 1)
        yield EMPTY_FIELD.at(empty[0].origin[0], f"this row has no {name}{more}", hint)
    lists = [items for row in rows if (items := row.items(field.name))]
    for items in lists if count else ():
        if count and len(items) not in count:
            wanted = " to ".join(dict.fromkeys(map(str, (count[0], count[-1]))))
            message = f"{name} has {counted(len(items), 'item')}, not {wanted}"
            yield ITEM_COUNT.at(items[0].place, message, "Add or remove some.")
        if not rules["unique"].flag and rules["no_root_of"].is_text:
            yield from no_repeats(items, language=language)
    texts = [item for items in lists for item in items]
    if rules["unique"].flag:
        yield from no_repeats(texts, language=language)
    default = [rules["default"].placed] * rules["default"].is_text
    for text in (*texts, *default):
        if not field.allows(text.text):
            hint = suggestion(text.text, field.choices.values())
            yield NOT_A_CHOICE.at(text.place, f"{name} cannot be {quoted(text.text)}", hint)


def _roots(judge: Judge, name: str, other: str, row: Row) -> Iterator[Finding]:
    if name == other:
        yield from judge.neighbours(row.items(name))
        return
    for word in row.items(other):
        for item in row.items(name):
            yield from judge.other_root(word, item)


def box_and_book(painted: Painted) -> Iterator[Finding]:
    if painted.edition.rulebook:
        yield from rulebook(painted).check(painted)
    elif painted.game.has_box:
        yield from tuck_box(painted).check(painted)


def words(painted: Painted) -> Iterator[WordCard]:
    """For `review`: the text that each card prints. A short first field is what players say."""
    for deck in painted.game.decks:
        texts = (e.node[e.kind] for e in (*deck.front, *deck.back) if e.kind in ("text", "list"))
        printed = {*(name for node in texts for name in re.findall(r"[^\s{}.]+", node.text))}
        printed |= {n for e in (*deck.front, *deck.back) if e.kind == "paragraph" for n in e.uses}
        names = [name for name in deck.fields if name in printed]
        for row in painted.game.rows[deck] if names else ():
            said: list[Text] = [t for t in row.items(names[0]) if len(t.text.split()) < 4]
            yield WordCard(said, [t for n in names for t in row.items(n) if t not in said])

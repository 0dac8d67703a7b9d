"""A game of `game: cards`: its designs, their rows and their pictures."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from cardpress.games import (
    MISSING_KEY,
    Edition,
    Folder,
    Node,
    Picture,
    Place,
    Text,
    Trim,
    board_corner,
    load_schema,
    read_picture,
)
from cardpress_cards.layout import (
    BOX_LABELS,
    LAYOUT_FILE,
    REFERENCE,
    SCHEMAS,
    TOKEN,
    Design,
    Element,
    name_faults,
    references,
    typed,
)
from cardpress_cards.rows import Row, read_rows

LAYOUT_SCHEMA = SCHEMAS / "layout.schema.json"
MOST_COPIES = 999
COPIES = re.compile(r"(\d{1,3})(?:[.,]00?)?")  # some programs save 2 as 2.0

_BOARD, _COVER = (280, 280), Trim(65, 90)


@dataclass(frozen=True, eq=False)
class Cards:
    edition: Edition
    layout: Node
    decks: list[Design]
    tokens: list[Design]
    board: Design | None
    cover: Design | None
    rows: Mapping[Design, list[Row]]
    has_box: bool
    # By the name that is given, and the file that gives it.
    pictures: dict[tuple[str, str], Picture | None] = field(default_factory=dict)
    subtitle: str = ""  # a booklet's, on its cover, in place of the tagline

    def copies(self, design: Design, row: Row) -> int:
        given = row.text("copies") or design.node["copies"].text
        return int(found[1]) if (found := COPIES.fullmatch(given)) else 1

    def count(self, design: Design) -> int:
        return sum(self.copies(design, row) for row in self.rows[design])

    @cached_property
    def values(self) -> dict[str, str]:
        edition, players = self.edition, self.edition.players
        labels = edition.labels.section("tuck-box")
        span = "–".join(dict.fromkeys(map(str, (players[0], players[-1]))))
        own = {key: edition.labels(key) for key in BOX_LABELS} | {
            "title": edition.title,
            "subtitle": self.subtitle or edition.labels("tagline"),
            "players": labels("players", count=span),
            "cards": labels("cards", count=sum(map(self.count, self.decks))),
        }
        return {f"game.{key}": value for key, value in own.items()}

    def value(self, design: Design, row: Row, name: str) -> str:
        """What {name} stands for."""
        if name in row.values:
            return row.text(name)
        if name in design.fields:
            return design.fields[name].rules["default"].text
        key, _, index = name.partition(".")
        if index.isdecimal():
            return "".join(item.text for item in row.items(key)[int(index) - 1 : int(index)])
        return row.id if name == "id" else self.values.get(name, "")

    def filled(self, design: Design, row: Row, node: Node) -> Text:
        """A key's text with its fields filled in, at the place of the longest of them."""
        text = REFERENCE.sub(
            lambda found: self.value(design, row, found[1]) if found[1] else found[0][0],
            typed(node),
        )
        return Text(text, _place_of_longest(row, references(node), node.place))

    def is_allowed(self, design: Design, row: Row, node: Node) -> bool:
        """Whether `one_of` allows all that the row fills in here. If not, that is its one fault."""
        fields = (design.fields.get(name.partition(".")[0]) for name in references(node))
        return all(f.allows(item.text) for f in fields if f for item in row.items(f.name))

    def shows(self, design: Design, row: Row, element: Element) -> bool:
        for _, name, values, must in element.conditions:
            given = [item.text for item in row.items(name)] or [self.value(design, row, name)]
            own = {text.casefold() for text in given}
            if bool(own & values if values else own - {"", "false", "no", "0"}) != must:
                return False
        return True


def _place_of_longest(row: Row, names: list[str], otherwise: Place) -> Place:
    items = []
    for key, _, index in (name.partition(".") for name in names):
        own = row.items(key)
        items += own[int(index) - 1 : int(index)] if index.isdecimal() else own
    return max(items, key=lambda item: len(item.text)).place if items else otherwise


def read(edition: Edition, settings: Node, folder: Folder) -> Cards:
    findings, before = folder.findings, len(folder.findings)
    layout = folder.optional_yaml(LAYOUT_FILE, load_schema(LAYOUT_SCHEMA))
    if not layout["decks"].entries and len(findings) == before:
        hint = "Give `decks:` in layout.yaml, or start from `cardpress init --template`."
        findings.append(MISSING_KEY.at(layout.place, "there are no decks", hint))
    findings += name_faults(layout["decks"])
    decks, tokens = (
        [Design.read(name, node, usual, findings) for name, node in layout[key].entries.items()]
        for key, usual in (("decks", edition.card.trim), ("tokens", TOKEN))
    )
    corner = board_corner("folding" if layout["board"]["construction"].text == "folding" else "mat")
    board, cover = (
        Design.read(key, layout[key], usual, findings) if layout[key].entries else None
        for key, usual in (("board", Trim(*_BOARD, corner)), ("cover", _COVER))
    )
    designs = [*decks, *tokens, *filter(None, (board, cover))]
    rows = {design: read_rows(design, folder, edition.language) for design in designs}
    has_box = settings["components"]["box"]["included"].flag
    game = Cards(edition, layout, decks, tokens, board, cover, rows, has_box)
    for design in designs:
        findings += (faults := [*design.faults([d.name for d in decks if design is cover])])
        for element in () if faults else (*design.front, *design.back):
            for row in rows[design] if element.kind in ("picture", "pattern") else ():
                name = game.filled(design, row, node := element.node[element.kind])
                key = name.text, name.place.file
                if key not in game.pictures and game.shows(design, row, element):
                    is_allowed = game.is_allowed(design, row, node)
                    game.pictures[key] = read_picture(name, folder) if is_allowed else None
    return game

"""Reads layout.yaml: the kinds of piece, their fields, and the elements of their faces."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cardpress.games import (
    BAD_VALUE,
    MISSING_KEY,
    UNKNOWN_KEY,
    Finding,
    Node,
    Rule,
    Trim,
    quoted,
    suggestion,
)

SCHEMAS = Path(__file__).parent / "schemas"
LAYOUT_FILE = "layout.yaml"
REFERENCE = re.compile(r"\{\{|\}\}|\{([^\s{}]+)\}")
BOX_LABELS = ("tagline", "box_headline", "box_blurb", "box_step_1", "box_step_2", "box_step_3")
GAME_VALUES = [f"game.{key}" for key in ("title", "subtitle", "players", "cards", *BOX_LABELS)]
SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.2, 88.9),
    "euro": (59.0, 92.0),
    "tarot": (70.0, 120.0),
    "jumbo": (88.9, 139.7),
    "mini": (44.5, 63.5),
    "square": (70.0, 70.0),
}
TOKEN = Trim(25, 25, 2)

UNKNOWN_FIELD = Rule("unknown-field", "error", "A layout can only use the fields that it declares.")

_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)")
_TYPE = "box turn size min_size colour align leading"
_KEYS = {  # that each kind of element takes, beside `if` and `unless`
    "ground": "",
    "shape": "box turn fill stroke width dash corner points",
    "text": f"{_TYPE} valign font lines tracking capitals",
    "paragraph": f"{_TYPE} valign",
    "list": f"{_TYPE} font lines tracking capitals marker stroke width",
    "picture": "box turn colour crop",
    "pattern": "box colour tile",
    "card": "box turn row side",
}
_WITH_FIELDS = ("ground", "text", "paragraph", "picture", "pattern", "fill", "stroke", "colour")
_OTHER_COMPONENTS = ("box", "rulebook", "quick-reference", "tokens", "board", "spec-sheet")


def typed(node: Node) -> str:
    """A key's text. YAML takes {word} without quotes for a mapping, so that is turned back."""
    if node.entries:
        return f"{{{next(iter(node.entries))}}}"
    return node.lines if node.is_text else ""


def references(node: Node) -> list[str]:
    return [name for name in REFERENCE.findall(typed(node)) if name]


def numbers(node: Node) -> list[float]:
    """One number or a list of them. None at all if one is at fault, which has its finding."""
    parts = list(node) or [node]
    is_sound = node.valid and all(part.is_text and _NUMBER.fullmatch(part.text) for part in parts)
    return [part.number for part in parts] if is_sound else []


@dataclass(frozen=True)
class Field:
    name: str
    rules: Node

    @cached_property
    def count(self) -> range | None:
        """How many items it has, if it is a list."""
        ends = [*map(int, numbers(self.rules["count"]))]
        return range(min(ends), max(ends) + 1) if ends else None

    @cached_property
    def choices(self) -> dict[str, str]:
        """Of `one_of`, each by its lower case."""
        return {choice.text.casefold(): choice.text for choice in self.rules["one_of"]}

    def allows(self, text: str) -> bool:
        return not self.choices or text.casefold() in self.choices

    @cached_property
    def is_required(self) -> bool:
        given = self.rules["required"]
        return given.flag if given.is_text else not self.rules["default"].is_text


@dataclass(frozen=True, eq=False)
class Element:
    kind: str
    node: Node

    @cached_property
    def uses(self) -> list[str]:
        """What it prints or takes a colour from."""
        own = [self.node["list"].text] * (self.kind == "list")
        return own + [name for key in _WITH_FIELDS for name in references(self.node[key])]

    @cached_property
    def conditions(self) -> list[tuple[Node, str, set[str], bool]]:
        """Each with its field, the values that meet it (none: any), and whether it must be met."""
        found = []
        for key in ("if", "unless"):
            node = self.node[key]
            found += [(node, node.text, set[str](), key == "if")] * node.is_text
            for name, given in node.entries.items():
                values = {part.text.casefold() for part in (given, *given) if part.text}
                found.append((given, name, values, key == "if"))
        return found

    def number(self, key: str, usual: float) -> float:
        return next(iter(numbers(self.node[key])), usual)

    def word(self, key: str, usual: str) -> str:
        return self.node[key].text if self.node[key].is_text else usual


@dataclass(frozen=True, eq=False)
class Design:
    """What the pieces of a deck, a kind of token, the board or the cover have in common."""

    name: str
    node: Node
    trim: Trim
    fields: Mapping[str, Field]
    front: list[Element]
    back: list[Element]

    @classmethod
    def read(cls, name: str, node: Node, usual: Trim, findings: list[Finding]) -> "Design":
        fields = {key: Field(key, rules) for key, rules in node["fields"].entries.items()}
        front, back = ([*_elements(node[side], findings)] for side in ("front", "back"))
        return cls(name, node, _trim(node, usual, findings), fields, front, back)

    def faults(self, decks: Collection[str]) -> Iterator[Finding]:
        """Names that lead nowhere. `decks` are those that it may show a card of."""
        lists = {name: field.count for name, field in self.fields.items() if field.count}
        items = [f"{name}.{n}" for name, count in lists.items() for n in range(1, count.stop)]
        known = [*self.fields, *items, "id", *GAME_VALUES]
        for field in self.fields.values():
            if (other := field.rules["no_root_of"]).is_text:
                yield from _unknown(other, other.text, self.fields)
        for element in (*self.front, *self.back):
            node = element.node
            for key in _WITH_FIELDS:
                for name in references(node[key]):
                    yield from _unknown(node[key], name, known)
            for given, name, values, _ in element.conditions:
                yield from _unknown(given, name, known)
                choices = self.fields[name].rules["one_of"] if name in self.fields else ()
                allowed = [choice.text.casefold() for choice in choices]
                for value in sorted(values.difference(allowed)) if allowed else ():
                    message = f"{quoted(name)} is never {quoted(value)}"
                    yield BAD_VALUE.at(given.place, message, suggestion(value, allowed))
            own = node[element.kind]
            if element.kind == "list" and own.text in self.fields.keys() - lists:
                hint = "Give the field a `count`, such as 5 or [1, 6]."
                yield BAD_VALUE.at(own.place, f"{quoted(own.text)} is not a list", hint)
            elif element.kind == "list":
                yield from _unknown(own, own.text, self.fields)
            elif element.kind == "card" and own.text not in decks:
                hint = suggestion(own.text, decks) if decks else "Only the cover can show a card."
                yield BAD_VALUE.at(own.place, f"{quoted(own.text)} cannot be shown here", hint)


def name_faults(decks: Node) -> Iterator[Finding]:
    for name, deck in decks.entries.items():
        if name in _OTHER_COMPONENTS or name.startswith("outer-box"):
            message = f"{quoted(name)} is the name of another component"
            yield BAD_VALUE.at(deck.key_place, message, "Rename the deck.")


def _unknown(node: Node, name: str, known: Collection[str]) -> Iterator[Finding]:
    if name not in known:
        hint = f"{suggestion(name, known)} A new one goes under `fields:`."
        yield UNKNOWN_FIELD.at(node.place, f"there is no field {quoted(name)}", hint)


def _trim(node: Node, usual: Trim, findings: list[Finding]) -> Trim:
    size, sides = node["size"], [usual.width, usual.height]
    least, most = (12, 100) if usual == TOKEN else (40, 180)
    if size.is_text and size.text in SIZES:
        sides = [*SIZES[size.text]]
    elif size.is_text and not any(least <= side <= most for side in numbers(size)):
        hint = f"{suggestion(size.text, SIZES)} Or give {least} to {most} mm, or [width, height]."
        findings.append(BAD_VALUE.at(size.place, f"{quoted(size.text)} is no size", hint))
    elif size.valid:
        sides = (numbers(size) * 2)[:2] or sides
    if node["shape"].text == "round":
        if size.key and sides[0] != sides[1]:
            hint = "Give its diameter alone, as in `size: 70`."
            findings.append(BAD_VALUE.at(size.place, "a round piece has one size", hint))
        return Trim(sides[0], sides[0], sides[0] / 2)
    width, height = sorted(sides, reverse=True) if node["landscape"].flag else sides
    corner = next(iter(numbers(node["corner"])), usual.corner)
    return Trim(width, height, min(corner, width / 2, height / 2))


def _elements(face: Node, findings: list[Finding]) -> Iterator[Element]:
    for node in (node for node in face if node.valid):
        kind = next((key for key in node.entries if key in _KEYS), "")
        if not kind:
            hint = f"Start it with one of: {', '.join(_KEYS)}."
            findings.append(MISSING_KEY.at(node.place, "this element is of no kind", hint))
            continue
        own = [*_KEYS[kind].split(), "if", "unless"]
        others = {key for name, keys in _KEYS.items() for key in (name, *keys.split())}
        for key in node.entries:  # the schema reports those that no element takes
            if key in others and key not in (kind, *own):
                message, hint = f"`{kind}` takes no {quoted(key)}", f"It takes {', '.join(own)}."
                findings.append(UNKNOWN_KEY.at(node[key].key_place, message, hint))
        box, shape = numbers(node["box"]), node["shape"].text
        if shape == "polygon" and "points" not in node.entries:
            hint = "Add them as [[x, y], [x, y], [x, y]]."
            findings.append(MISSING_KEY.at(node.place, "this polygon has no points", hint))
        elif len(box) == 4 and min(box[2:]) <= 0 and shape != "line":
            hint = "A box is [left, top, width, height]."
            findings.append(BAD_VALUE.at(node["box"].place, "this box has no room in it", hint))
        elif node[kind].valid:
            yield Element(kind, node)

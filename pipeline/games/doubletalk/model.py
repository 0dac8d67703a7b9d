"""An edition of DoubleTalk, read from its sources."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, cycle
from typing import cast

from pipeline.drawing.components import Construction
from pipeline.findings import Place
from pipeline.frozen import frozen
from pipeline.games.annotations import Annotation
from pipeline.games.game import CardStock, Edition
from pipeline.games.tuck_boxes import TuckBoxSettings, read_tuck_box
from pipeline.games.word_aids import NO_AIDS, WordAids, read_aids
from pipeline.games.word_checks import Waiver, read_waivers
from pipeline.resources import shipped
from pipeline.sources import rules
from pipeline.sources.folder import Folder
from pipeline.sources.nodes import Node, Text
from pipeline.sources.schemas import load_schema

WORDS_PER_CATEGORY = 10
DECKS_FOLDER = "decks"
DECK_SCHEMA = shipped("schemas") / "deck.schema.json"


@frozen(slots=True)
class Category:
    name: Text
    words: tuple[Text, ...]  # a word's number is its place here, from 1
    listed: int | None  # how many words the source lists, readable or not
    place: Place
    end: Place
    annotation: Annotation
    aids: tuple[WordAids, ...]  # of each word

    @property
    def has_pictures(self) -> bool:
        return any(aids.picture for aids in self.aids)


@frozen
class CategoryDeck:
    name: Text
    file: str  # from the game's folder
    emblem: str
    colour: str
    categories: tuple[Category, ...]
    waivers: tuple[Waiver, ...]


@frozen
class HouseRules:
    """This edition's choices. The schema lists the values of each."""

    turns_pass: str
    laid_by: str
    rounds_per_category: int


@frozen
class DoubleTalk:
    edition: Edition
    decks: tuple[CategoryDeck, ...]
    category_card: CardStock  # the edition's own `card` is the number card
    category_width_place: Place
    number_cards: int
    marks_6_and_9: bool
    has_number_box: bool
    slot_gap: float
    board_construction: Construction
    box: TuckBoxSettings
    house_rules: HouseRules

    @property
    def categories(self) -> list[Category]:
        return [category for deck in self.decks for category in deck.categories]


def read(edition: Edition, settings: Node, folder: Folder) -> DoubleTalk:
    parts, choices = settings["components"], settings["rules"]
    return DoubleTalk(
        edition=edition,
        decks=_decks(folder),
        category_card=_resized(edition.card, parts["category_cards"]),
        category_width_place=parts["category_cards"]["width"].place,
        number_cards=parts["number_cards"]["count"].integer,
        marks_6_and_9=parts["number_cards"]["mark_6_and_9"].flag,
        has_number_box=parts["number_cards"]["own_box"].flag,
        slot_gap=parts["board"]["gap"].number,
        board_construction=cast(Construction, parts["board"]["construction"].text),
        box=read_tuck_box(parts["box"]),
        house_rules=HouseRules(
            turns_pass=choices["turns_pass"].text,
            laid_by=choices["laid_by"].text,
            rounds_per_category=choices["rounds_per_category"].integer,
        ),
    )


def _resized(stock: CardStock, size: Node) -> CardStock:
    """The same stock and sleeves in another size."""
    width, height = size["width"].number, size["height"].number
    return replace(
        stock,
        trim=replace(stock.trim, width=width, height=height),
        outer_width=width + stock.outer_width - stock.trim.width,
        outer_height=height + stock.outer_height - stock.trim.height,
    )


def _decks(folder: Folder) -> tuple[CategoryDeck, ...]:
    files = folder.yaml_files(DECKS_FOLDER)
    if not files:
        hint = f"Put at least one .yaml file of categories in {DECKS_FOLDER}/."
        folder.findings.append(rules.UNREADABLE.at(folder.place(DECKS_FOLDER), "no decks", hint))
    schema = load_schema(DECK_SCHEMA)
    read = [(file, folder.yaml(file, schema)) for file in files]
    roots = {file: root for file, root in read if root}
    aids = read_aids((node for root in roots.values() for node in root["categories"]), folder)
    emblems, colours = (
        _given_or_free([root[key] for root in roots.values()], schema["properties"][key]["enum"])
        for key in ("emblem", "colour")
    )
    return tuple(
        CategoryDeck(
            name=root["name"].placed,
            file=file,
            emblem=next(emblems),
            colour=next(colours),
            categories=tuple(
                _category(node, aids) for node in root["categories"] if node["name"].is_text
            ),
            waivers=read_waivers(root),
        )
        for file, root in roots.items()
    )


def _given_or_free(given: list[Node], choices: list[str]) -> Iterator[str]:
    """Each deck's own choice, or else one that no deck has, for as long as there are any."""
    taken = {node.text for node in given}
    spare = chain((choice for choice in choices if choice not in taken), cycle(choices))
    return (node.text if node.valid else next(spare) for node in given)


def _category(node: Node, aids: dict[Node, WordAids]) -> Category:
    entries = list(node["words"])
    named = ((entry, entry["word"] if entry.entries else entry) for entry in entries)
    words = [(entry, word) for entry, word in named if word.is_text]
    return Category(
        name=node["name"].placed,
        words=tuple(word.placed for _, word in words),
        listed=len(entries) if node["words"].valid else None,
        place=node.place,
        end=node.last_place,
        annotation=Annotation.of(node),
        aids=tuple(aids.get(entry, NO_AIDS) for entry, _ in words),
    )

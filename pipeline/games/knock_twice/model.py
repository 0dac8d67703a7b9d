"""An edition of Knock Twice, read from its sources."""

from functools import cached_property
from typing import cast

from pipeline.drawing.components import Construction, Trim, board_corner
from pipeline.findings import Place
from pipeline.frozen import frozen
from pipeline.games.annotations import Annotation
from pipeline.games.game import Edition
from pipeline.games.knock_twice.scoring import Scoring
from pipeline.games.tuck_boxes import TuckBoxSettings, read_tuck_box
from pipeline.games.word_aids import NO_AIDS, WordAids, read_aids
from pipeline.games.word_checks import Waiver, read_waivers
from pipeline.resources import shipped
from pipeline.sources.folder import Folder
from pipeline.sources.nodes import Node, Text
from pipeline.sources.schemas import load_schema

WORDS_PER_CARD = 4
GAME_SCHEMA = shipped("schemas") / "knock-twice-game.schema.json"
INVITATIONS_SCHEMA = shipped("schemas") / "invitations.schema.json"
INVITATIONS_FILE = "invitations.yaml"


@frozen(slots=True)
class Word:
    word: Text
    passwords: tuple[Text, ...]
    aids: WordAids = NO_AIDS


@frozen(slots=True)
class Card:
    id: int | None  # None only where the source has an error
    words: tuple[Word, ...]  # two for the front, then two for the back
    listed: int | None  # how many words the source lists, readable or not
    place: Place
    id_place: Place
    end: Place
    annotation: Annotation


@frozen
class Invitations:
    cards: tuple[Card, ...]
    waivers: tuple[Waiver, ...]


@frozen
class TokenSet:
    count: int
    diameter: float


@frozen
class HouseRules:
    """This edition's choices. The schema lists the values of each."""

    ties: str
    illegal_password: str
    draw_from: str
    word_choice: str


@frozen
class Places:
    """Where game.yaml gives the figures that the checks report on."""

    card_count: Place
    cocktails: Place
    detective_rows: dict[int, Place]


@frozen
class KnockTwice:
    edition: Edition
    invitations: Invitations | None  # None only where the file cannot be read
    declared_cards: int
    cover_cards: int
    cocktails: TokenSet
    rounds: TokenSet
    board: Trim
    board_construction: Construction
    envelope_thickness: float
    envelope_has_tabs: bool
    box: TuckBoxSettings
    wants_password_ideas: bool
    passwords_per_word: int
    scoring: Scoring
    house_rules: HouseRules
    places: Places

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.invitations.cards if self.invitations else ()

    @property
    def ids(self) -> list[Text]:
        return [Text(str(card.id), card.id_place) for card in self.cards if card.id is not None]

    @property
    def words(self) -> list[Word]:
        return [word for card in self.cards for word in card.words]

    @cached_property
    def aids(self) -> dict[str, WordAids]:
        """Of the words that have any, by the word."""
        return {entry.word.text: entry.aids for entry in self.words if any(entry.aids)}

    @property
    def has_password_ideas(self) -> bool:
        return self.wants_password_ideas and any(word.passwords for word in self.words)


def read(edition: Edition, settings: Node, folder: Folder) -> KnockTwice:
    parts, choices = settings["components"], settings["rules"]
    count, golden = parts["invitation_cards"]["count"], settings["scoring"]["detective"].entries
    board = parts["board"]
    construction = cast(Construction, board["construction"].text)
    invitations = _invitations(folder)
    declared = count.integer
    if invitations and not folder.goes_with(count, INVITATIONS_FILE):  # the count is a base's
        declared = max(1, len(invitations.cards))
    return KnockTwice(
        edition=edition,
        invitations=invitations,
        declared_cards=declared,
        cover_cards=parts["cover_cards"]["count"].integer,
        cocktails=_tokens(parts["cocktail_tokens"]),
        rounds=_tokens(parts["round_tokens"]),
        board=Trim(board["width"].number, board["height"].number, board_corner(construction)),
        board_construction=construction,
        envelope_thickness=parts["envelope"]["thickness"].number,
        envelope_has_tabs=parts["envelope"]["closure"].text == "tabs",
        box=read_tuck_box(parts["box"]),
        wants_password_ideas=parts["password_ideas"]["included"].flag,
        passwords_per_word=parts["password_ideas"]["per_word"].integer,
        scoring=_scoring(settings["scoring"]),
        house_rules=HouseRules(
            ties=choices["ties"].text,
            illegal_password=choices["illegal_password"].text,
            draw_from=choices["draw_from"].text,
            word_choice=choices["word_choice"].text,
        ),
        places=Places(
            card_count=count.place,
            cocktails=parts["cocktail_tokens"]["count"].place,
            detective_rows={int(row): points.key_place for row, points in golden.items()},
        ),
    )


def _tokens(node: Node) -> TokenSet:
    return TokenSet(node["count"].integer, node["diameter"].number)


def _scoring(node: Node) -> Scoring:
    golden = {int(row): points.integer for row, points in node["detective"].entries.items()}
    return Scoring(
        bouncer=tuple(points.integer for points in node["bouncer"]),
        detective=dict(sorted(golden.items())),
        guesser=node["guesser"].integer,
        other_clients=node["other_clients"].integer,
        last_guess=node["last_guess"].integer,
    )


def _invitations(folder: Folder) -> Invitations | None:
    root = folder.yaml(INVITATIONS_FILE, load_schema(INVITATIONS_SCHEMA))
    if not root or not root["cards"].valid:
        return None
    aids = read_aids(root["cards"], folder)
    return Invitations(tuple(_card(node, aids) for node in root["cards"]), read_waivers(root))


def _card(node: Node, aids: dict[Node, WordAids]) -> Card:
    entries = list(node["words"])
    return Card(
        id=node["id"].integer if node["id"].valid else None,
        words=tuple(filter(None, (_word(entry, aids.get(entry, NO_AIDS)) for entry in entries))),
        listed=len(entries) if node["words"].valid else None,
        place=node.place,
        id_place=node["id"].place,
        end=node.last_place,
        annotation=Annotation.of(node),
    )


def _word(node: Node, aids: WordAids) -> Word | None:
    if node.is_text:
        return Word(node.placed, ())
    if not node.valid or not (word := node["word"]).is_text:
        return None
    passwords = tuple([item.placed for item in node["passwords"] if item.is_text])
    return Word(word.placed, passwords, aids)

"""What the heading of a column says that the column holds."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import field
from functools import cached_property
from typing import Literal

from pipeline.frozen import frozen
from pipeline.sources.languages import language_named
from pipeline.sources.tables import BadCells, Cell, Table, column_letters, first
from pipeline.wording import closest, quoted

# A clue goes with a word. A name is the word, unless a column is headed as that.
Role = Literal["word", "name", "clue", "category", "card", "deck", "serial", "language", "remark"]

# In lower case, without accents or spaces.
_HEADINGS: dict[Role, str] = {
    "word": """word words wordlist term terms vocabulary vocab headword lemma keyword front back
        frontword backword palabra palabras vocabulario termino wort worter begriff begriffe
        vokabel vokabeln wortschatz mot mots terme vocabulaire parola parole termine vocabolo
        palavra palavras termo woord woorden ord slowo slovo kelime слово слова λεξη 単語 言葉 单词
        词语 단어 كلمة الكلمة מילה शब्द คำ คำศัพท์""",
    "name": """name names firstname fullname item items thing things object objects entry entries
        target answer answers question questions prompt prompts phrase phrases expression idiom
        concept text title label value key guess secret solution noun verb location place character
        nombre objeto pregunta respuesta frase vorname frage antwort ausdruck nom prenom objet
        reponse nome oggetto domanda risposta soluzione pergunta resposta naam vraag antwoord""",
    "clue": """clue clues hint hints taboo taboos tabu tabus forbidden banned association
        associations pista pistas prohibida prohibidas hinweis hinweise tipp verboten tabuworter
        indice indices interdit interdits indizio indizi suggerimento vietata vietate dica dicas
        proibida proibidas aanwijzing verboden""",
    "category": """category categories categoryname topic theme subject group categoria categorias
        tema kategorie kategorien thema categorie argomento onderwerp категория""",
    "card": "card cardid cardno cardnumber id carta tarjeta karte carte kaart",
    "deck": "deck deckname mazo baraja stapel mazzo baralho",
    "serial": "# no nr num number numero nummer index idx rank serial sno uid uuid guid",
    "remark": """definition definitions meaning meanings translation translations note notes comment
        comments description example examples sentence partofspeech pos type class gender article
        plural level difficulty week unit lesson chapter date tag tags pronunciation ipa phonetic
        reading pinyin romaji synonym synonyms antonym antonyms frequency count score points
        language lang source sources author authors version license licence image picture gloss
        audio url link meta metadata config settings
        notas definicion significado traduccion descripcion ejemplo nivel
        dificultad genero bedeutung ubersetzung beschreibung beispiel notiz artikel wortart
        traduction exemple niveau genre definizione significato traduzione descrizione esempio
        livello difficolta definicao traducao exemplo betekenis vertaling voorbeeld""",
}
_AIDS = {
    "picture": """picture pictures image images photo img illustration imagen dibujo foto bild
        dessin immagine imagem afbeelding plaatje""",
    "gloss": "gloss glosses glosa glosse glose glossa",
}
# As likely to be a word on a card as to say where the words or the categories are.
_EVERYDAY = {"front", "back", "theme", "subject", "group", "tema", "thema", "parole", "ord"}
_LONGEST = 60
TITLE_ROWS = 10  # at most, above a header


@frozen
class Columns:
    """What a game takes from a table, and what it calls it."""

    card_size: int = 1  # the words on a card
    named_cards: bool = False  # whether a card is a category, with a name
    category_size: int = 0  # the words that a list's categories usually have, if any number is
    clue: str = ""  # its name for a clue to a word; empty if its words have none
    # Its own headings, beside the usual ones, parted by spaces.
    headings: Mapping[Role, str] = field(default_factory=dict)
    everyday: str = ""  # those of its headings that could as well be a word on a card
    has_aids: bool = False  # whether a word may have a picture and a gloss
    answer: str = ""  # its name for the gloss, if that is a list's second column as a rule

    def role(self, cell: Cell) -> Role | None:
        """The role that the text names, in any case, and numbered or not."""
        stem = "".join(_tokens(cell.text))
        return self._roles.get(stem) or ("language" if language_named(stem) else None)

    def loose_role(self, cell: Cell) -> Role | None:
        """The same, of a heading that says more: "Spelling words", "First clue", "word_id"."""
        if exact := self.role(cell):
            return exact
        tokens = [token for token in _tokens(cell.text) if token not in ("front", "back")]
        roles = [self._roles.get(token) for token in tokens if len(token) > 1]
        if "clue" in roles:
            return "clue"
        if language_in(cell) and {"word", "name", "remark"} & {*roles}:
            return "language"
        if tokens[-1:] == ["id"]:
            return "serial"
        return "word" if roles[-1:] == ["word"] else None

    def is_plain_heading(self, cell: Cell) -> bool:
        """Whether it heads words or categories, and would hardly be on a card."""
        stem = "".join(_tokens(cell.text))
        is_everyday = stem in _EVERYDAY or stem in self.everyday.split()
        return self.loose_role(cell) in ("word", "category") and not is_everyday

    def is_own_heading(self, cell: Cell) -> bool:
        own = {name for names in self.headings.values() for name in names.split()}
        return not own.isdisjoint((*_tokens(cell.text), "".join(_tokens(cell.text))))

    @cached_property
    def _roles(self) -> dict[str, Role]:
        both = (*_HEADINGS.items(), *self.headings.items())
        return {"".join(_tokens(name)): role for role, names in both for name in names.split()}


def language_in(cell: Cell) -> str:
    """The code of the language that a heading names: "Français", "French word", "word_fr"."""
    tokens = _tokens(cell.text) or [""]
    codes = (language_named(token, by_code=True) for token in (tokens[0], tokens[-1]))
    return next(filter(None, codes), "") if len(tokens) < 4 else ""


def aid_named(cell: Cell) -> str:
    """The key, picture or gloss, that a heading names, numbered or not."""
    stem = stem_of(cell).removesuffix(" file")
    return next((key for key, names in _AIDS.items() if stem in names.split()), "")


def stem_of(cell: Cell) -> str:
    """A heading without its number."""
    return " ".join(_tokens(cell.text))


def number_in(cell: Cell) -> int:
    found = re.search(r"\d{1,4}", cell.text)
    return int(found.group()) if found else 0


def _tokens(text: str) -> list[str]:
    if len(text) > _LONGEST:
        return []
    plain = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", text).casefold()
    if not plain.isascii():
        apart = unicodedata.normalize("NFKD", plain)
        plain = "".join(c for c in apart if unicodedata.category(c)[0] != "M")
        plain = unicodedata.normalize("NFC", plain)
    return ["#"] if plain == "#" else re.findall(r"[^\W\d_]+", re.sub(r"\(.*\)", "", plain))


def unused_columns(table: Table, used: Collection[int], columns: Columns) -> list[str]:
    """Notes on the columns that an import passes over. It may not pass over a mistake."""
    header = table.rows[0]
    start = first(header).row
    wanted = [header[column].text for column in used if column in header]
    faults, notes = [], []
    for column, cell in header.items():
        if column in used:
            continue
        if not columns.role(cell) and (meant := closest(cell.text, wanted)):
            faults.append((cell, f'{quoted(cell.text)} is no heading. Is it like "{meant}"?'))
        letters = column_letters(column)
        notes.append(f"{table.origin}: column {letters}, {quoted(cell.text)}, is not imported.")
    for row in table.rows:
        faults += [
            (cell, f"{quoted(cell.text)} is in a column with no heading. Move it, or add one.")
            for column, cell in row.items()
            if cell.row > start and column not in header and column not in used
        ]
    if faults:
        raise BadCells(faults)
    return notes

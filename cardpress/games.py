"""The names for writing a game. See docs/writing-a-game.md."""

from pipeline.drawing.art_slots import ArtTemplate, Guide, Slot
from pipeline.drawing.colours import LEAST_CONTRAST, Colour, Mix
from pipeline.drawing.components import (
    OVERRUN,
    SAFE_MARGIN,
    Board,
    Booklet,
    Companion,
    Component,
    Deck,
    Die,
    Folded,
    Material,
    Piece,
    Sheet,
    Tokens,
    Trim,
    board_corner,
)
from pipeline.drawing.coverage import printable
from pipeline.drawing.pen import Pen, ornament
from pipeline.drawing.pictures import Picture, packaged_picture, read_picture
from pipeline.drawing.set_marks import draw_mark
from pipeline.drawing.shapes import Box, Shape, circle, ellipse, line, polygon, rect, star
from pipeline.drawing.typography import SMALLEST_TEXT, Style, TextPlace, WordPlace
from pipeline.editing.data_tables import read_table
from pipeline.errors import Fault
from pipeline.findings import Finding, Place, Rule
from pipeline.games.game import Edition, Expansions, Game
from pipeline.games.outer_box.design import BoxDesign
from pipeline.games.plain_rulebook import PlainRulebook
from pipeline.games.plain_tuck_box import PlainTuckBox
from pipeline.games.plain_word_lists import plain_word_lists
from pipeline.games.print_checks import LOW_CONTRAST, contrast_on, contrasting, fits
from pipeline.games.repeats import not_in
from pipeline.games.templates import Templates
from pipeline.games.word_cards import WordCard
from pipeline.games.word_checks import Judge, no_repeats, not_empty, read_waivers
from pipeline.games.word_lists import (
    Group,
    ListedWord,
    Number,
    Record,
    Revision,
    WordLists,
    without_repeats,
)
from pipeline.sources.folder import Folder
from pipeline.sources.headings import Columns
from pipeline.sources.labels import capitals
from pipeline.sources.nodes import Node, Text
from pipeline.sources.rules import BAD_VALUE, MISSING_KEY, UNKNOWN_KEY
from pipeline.sources.schemas import load_schema
from pipeline.sources.tables import BadCells, Cell, Table, Worksheet
from pipeline.typesetting.blocks import Span
from pipeline.typesetting.design import Figure
from pipeline.typesetting.rich_text import RichText, emphasised
from pipeline.wording import counted, quoted, rounded_down, suggestion

__all__ = [
    "BAD_VALUE",
    "LEAST_CONTRAST",
    "LOW_CONTRAST",
    "MISSING_KEY",
    "OVERRUN",
    "SAFE_MARGIN",
    "SMALLEST_TEXT",
    "UNKNOWN_KEY",
    "ArtTemplate",
    "BadCells",
    "Board",
    "Booklet",
    "Box",
    "BoxDesign",
    "Cell",
    "Colour",
    "Columns",
    "Companion",
    "Component",
    "Deck",
    "Die",
    "Edition",
    "Expansions",
    "Fault",
    "Figure",
    "Finding",
    "Folded",
    "Folder",
    "Game",
    "Group",
    "Guide",
    "Judge",
    "ListedWord",
    "Material",
    "Mix",
    "Node",
    "Number",
    "Pen",
    "Picture",
    "Piece",
    "Place",
    "PlainRulebook",
    "PlainTuckBox",
    "Record",
    "Revision",
    "RichText",
    "Rule",
    "Shape",
    "Sheet",
    "Slot",
    "Span",
    "Style",
    "Table",
    "Templates",
    "Text",
    "TextPlace",
    "Tokens",
    "Trim",
    "WordCard",
    "WordLists",
    "WordPlace",
    "Worksheet",
    "board_corner",
    "capitals",
    "circle",
    "contrast_on",
    "contrasting",
    "counted",
    "draw_mark",
    "ellipse",
    "emphasised",
    "fits",
    "line",
    "load_schema",
    "no_repeats",
    "not_empty",
    "not_in",
    "ornament",
    "packaged_picture",
    "plain_word_lists",
    "polygon",
    "printable",
    "quoted",
    "read_picture",
    "read_table",
    "read_waivers",
    "rect",
    "rounded_down",
    "star",
    "suggestion",
    "without_repeats",
]

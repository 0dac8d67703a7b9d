"""A manuscript's parts, once its values are filled in and its Markdown is read."""

from dataclasses import replace
from typing import Literal, NamedTuple

from pipeline.findings import Place
from pipeline.frozen import frozen

Emphasis = Literal["text", "bold", "italic"]

_SHORT_CELL = 480  # letters, shared between the columns: no such row is as tall as a page


class Span(NamedTuple):
    """Text in one font. A line feed in it breaks the line."""

    text: str
    emphasis: Emphasis = "text"
    page_of: str = ""  # the id of a heading, whose page number is printed instead of the text


Spans = tuple[Span, ...]


@frozen
class Heading:
    level: int
    spans: Spans
    id: str
    place: Place


@frozen
class Paragraph:
    spans: Spans


@frozen
class Listing:
    items: tuple[tuple["Block", ...], ...]
    start: int | None  # None for bullets
    goes_on: bool = False  # it is the rest of a list that has begun


@frozen
class Callout:
    blocks: tuple["Block", ...]


@frozen
class TableBlock:
    rows: tuple[tuple[Spans, ...], ...]  # the first is the head
    alignments: tuple[float, ...]  # of each column: 0 is left, 1 is right


@frozen
class Illustration:
    figure: str
    caption: Spans


@frozen
class Contents:
    pass


@frozen
class Divider:
    pass


Block = Heading | Paragraph | Listing | Callout | TableBlock | Illustration | Contents | Divider


def text_of(block: Block) -> str:
    """All the words in a block."""
    match block:
        case Heading() | Paragraph():
            return plain(block.spans)
        case Listing():
            return " ".join(text_of(part) for item in block.items for part in item)
        case Callout():
            return " ".join(map(text_of, block.blocks))
        case TableBlock():
            return " ".join(plain(cell) for row in block.rows for cell in row)
        case Illustration():
            return plain(block.caption)
    return ""


def without_prose(block: Block) -> Block:
    """The block less what is sure to fit: its prose, and tables with little in each cell."""
    match block:
        case Paragraph() | Heading(level=3 | 4 | 5 | 6):
            return Paragraph((Span("x"),))
        case Listing():
            return replace(block, items=tuple(tuple(map(without_prose, i)) for i in block.items))
        case Callout():
            return Callout(tuple(map(without_prose, block.blocks)))
        case TableBlock():
            longest = max(len(plain(cell)) for row in block.rows for cell in row)
            if longest < _SHORT_CELL / len(block.alignments):
                return Divider()
    return block


def plain(spans: Spans) -> str:
    return "".join(span.text for span in spans).replace("\n", " ")

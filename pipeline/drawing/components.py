"""The pieces of a game, as a game hands them to a target.

A face draws itself upright with the origin at the lower left corner of its trim. Art that reaches
a cut runs on for `OVERRUN` past it, and the target clips it to the bleed that it needs. A back is
drawn as it is seen when the piece is turned over like the page of a book.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any, Literal

from pipeline.drawing.pen import Art, Pen
from pipeline.drawing.shapes import Box, Shape, rect
from pipeline.drawing.theme import Theme
from pipeline.findings import Place
from pipeline.frozen import frozen
from pipeline.sources.labels import Labels

if TYPE_CHECKING:
    from pipeline.drawing.outer_box import OuterBox

OVERRUN = 20.0  # the widest bleed that a target may ask for
SAFE_MARGIN = 3.2  # from a cut or a board's fold, for text and other essential art
BACK_SHEET_INSET = 3.0  # from each edge of a folding board

Construction = Literal["mounted", "mat", "folding"]


@frozen
class Trim:
    """A finished size. A disc is a square whose corner radius is half its width."""

    width: float
    height: float
    corner: float = 0

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @cached_property
    def outline(self) -> Shape:
        return rect(self.box, self.corner)

    def grown(self, bleed: float) -> "Trim":
        """The size with its bleed."""
        corner = self.corner + bleed if self.corner else 0
        return Trim(self.width + 2 * bleed, self.height + 2 * bleed, corner)

    def bled_outline(self, bleed: float) -> Shape:
        return rect(self.box.inset(-bleed), self.grown(bleed).corner)


POKER = Trim(63.5, 88.9)  # the card that art is proportioned for, and scaled from


@frozen
class Piece:
    """One design of card, token, board or page."""

    name: str  # the same from build to build, and used once in its component: "12", "round-1"
    trim: Trim
    front: Art
    back: Art | None = None
    copies: int = 1
    words: tuple[str, ...] = ()  # what a search finds it by
    origin: tuple[Place, Place] | None = None  # where its source starts and ends
    title: str = ""  # what people call it, if not by its name: --cards takes either
    tags: tuple[str, ...] = ()  # what --tag chooses it by
    keywords: tuple[str, ...] = ()  # what else a search finds it by, such as its clues

    def show(self, pen: Pen, *, back: bool = False) -> None:
        """Draws a face as it looks once cut out, for a picture of the piece."""
        with pen.clipped(self.trim.outline):
            pen.depict(self.back if back and self.back else self.front, self.trim.width / 2)

    def show_in(self, pen: Pen, box: Box, *, back: bool = False, edge: str = "white") -> None:
        """The same in the middle of a box, as large as fits, with a line round it."""
        scale, (x, y) = self.trim.box.scale_in(box), self.trim.box.centre
        with pen.at(*box.centre, scale=scale), pen.at(-x, -y):
            pen.stroke(self.trim.outline, edge, 0.6 / scale)
            pen.fill(self.trim.outline, "white")
            self.show(pen, back=back)

    def cropped(self, box: Box, corner: float = 0) -> "Piece":
        """A part of its front as a piece of its own, such as one panel of a box."""

        def front(pen: Pen) -> None:
            with pen.at(-box.x, -box.y):
                self.front(pen)

        return Piece(self.name, Trim(box.width, box.height, corner), front)


class LazyPieces(Sequence[Piece]):
    """Pieces that are slow to make, such as a book's pages, made when they are first used."""

    def __init__(self, trim: Trim, make: Callable[[], Sequence[Piece]]) -> None:
        self.trim = trim
        self._made = cache(make)

    def __len__(self) -> int:
        return len(self._made())

    def __getitem__(self, index: Any) -> Any:
        return self._made()[index]


@frozen
class Material:
    """What a component is made of."""

    thickness: float  # of the stock, in millimetres
    wipes_clean: bool = False
    opaque: bool = False  # one face must not show through the other
    mounted: bool = False  # paper wrapped round a thick board


@frozen(kw_only=True)
class Component:
    """Targets lay out the five kinds below, and need to know nothing else about a game."""

    title: str
    pieces: Sequence[Piece]
    material: Material
    optional: bool = False  # the game can be played without it
    note: str = ""  # how to assemble or use it, for whoever makes it by hand
    # The checks measure the text of every piece, or of these: a few that have it at its smallest.
    specimens: Callable[[], Sequence[Piece]] | None = None

    @property
    def trim(self) -> Trim:
        return (self.pieces if isinstance(self.pieces, LazyPieces) else self.pieces[0]).trim

    @property
    def count(self) -> int:
        return sum(piece.copies for piece in self.pieces)

    def each_copy(self) -> list[Piece]:
        return [piece for piece in self.pieces for _ in range(piece.copies)]


@frozen(kw_only=True)
class Deck(Component):
    """Two-sided cards of one size."""

    hidden: Art  # a face that gives nothing away, for a card in another player's hand


@frozen(kw_only=True)
class Sheet(Component):
    """One flat piece, such as a reference card."""

    @property
    def folded_size(self) -> tuple[float, float, float]:
        """Width, height and depth as it lies in the box."""
        return self.trim.width, self.trim.height, self.material.thickness


@frozen(kw_only=True)
class Board(Sheet):
    """A game board. A mat is die-cut. The others are wrapped: their material is `mounted`.

    A folding one folds once, halfway up and face inside. Only a factory prints its back sheet,
    which is drawn from the corner of `back_trim`.
    """

    construction: Construction
    back_sheet: Art | None = None

    @property
    def fold(self) -> float | None:
        """How far up the fold lies."""
        return self.trim.height / 2 if self.construction == "folding" else None

    @property
    def back_trim(self) -> Trim:
        return Trim(*self.trim.box.inset(BACK_SHEET_INSET)[2:])

    @property
    def folded_size(self) -> tuple[float, float, float]:
        width, height, depth = super().folded_size
        return (width, self.fold, 2 * depth) if self.fold else (width, height, depth)


def board_corner(construction: Construction) -> float:
    """The radius of a board's corners. A folding board's wrap is mitred, so they are square."""
    return 0 if construction == "folding" else 5


@frozen(kw_only=True)
class Tokens(Component):
    """Small two-sided pieces, which may differ in size. The target arranges them on a board."""


@frozen
class Die:
    """How a flat piece is cut and folded, seen from its front."""

    outline: Shape
    creases: Shape
    windows: Shape = Shape()
    slits: Shape = Shape()  # cuts that take nothing out
    glue: Shape = Shape()  # where glue goes on the front, which is left bare there

    @cached_property
    def cuts(self) -> Shape:
        return self.outline + self.windows + self.slits

    @property
    def cuts_inside_out(self) -> Shape:
        """In a cutter's order: the outline frees the piece, so it comes last."""
        return self.slits + self.windows + self.outline

    def from_behind(self, trim: Trim) -> "Die":
        """The cuts and creases as they lie on the back."""
        lines = self.outline, self.creases, self.windows, self.slits
        return Die(*(shape.mirrored(trim.width / 2) for shape in lines))


@frozen(kw_only=True)
class Folded(Component):
    """One die-cut piece. Its trim is the box round the die, and its front is the outside."""

    die: Die
    folded_size: tuple[float, ...]  # width and height, and depth if it has one
    # Of a box: the components in it and how many cards of each, from front to back, over all of
    # its copies; and the deepest stack that one copy takes.
    holds: Sequence[tuple[str, int]] = ()
    capacity: float = 0
    compact: "Folded | None" = None  # the same from a smaller flat, for where a sheet is small
    closed: Callable[[], Piece] | None = None  # a picture of it folded up, seen from the front


@frozen
class Companion:
    """Says that a booklet has an entry for each card, so that it follows a selection of them."""

    deck: str  # the name of the component that holds the cards
    entries: Callable[[], Mapping[str, str]]  # all that it says about each card, by its name
    excerpt: Callable[[Collection[str]], "Booklet"]  # the booklet for the cards of these names


@frozen(kw_only=True)
class Booklet(Component):
    """Pages in reading order, as one-sided pieces: a multiple of four, saddle-stitched."""

    companion: Companion | None = None


@frozen
class PrintSettings:
    """What an edition's game.yaml says about printing. A flag of `build` wins over it."""

    bleed: float
    profile: bytes | None  # a shop's own CMYK profile
    back_offset: tuple[float, float]  # moves the backs printed at home right and up


@frozen
class Product:
    """A whole game, ready to lay out. A component is only made when it is first called for."""

    name: str
    title: str
    theme: Theme
    labels: Labels
    components: Mapping[str, Callable[[], Component]]
    bought_in: Sequence[str]  # what goes in the box but is not printed
    settings: PrintSettings
    sources: Mapping[str, str]  # the SHA-256 of each source file, by its name
    folder_name: str = ""  # of a product whose files go by that, not by its game's name
    selection: str = ""  # of a product that holds chosen cards alone: a digest of the choice
    # What the components are sold in, for a given bleed. Only a factory makes it.
    outer_box: "Callable[[float], OuterBox] | None" = None

    @property
    def slug(self) -> str:
        """What its output folder and its files are named."""
        return self.folder_name or self.name

    def compacted(self) -> "Product":
        """With the compact form of each folded piece that has one."""
        makers = {name: partial(_compact, make) for name, make in self.components.items()}
        return replace(self, components=makers)


def _compact(make: Callable[[], Component]) -> Component:
    component = make()
    return (component.compact or component) if isinstance(component, Folded) else component

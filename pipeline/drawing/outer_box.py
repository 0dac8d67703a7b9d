"""The box that a whole game is sold in: its wraps, its marks, and where everything lies in it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pipeline.drawing.components import Product
from pipeline.drawing.rigid_box import Wrap
from pipeline.drawing.shapes import Box
from pipeline.frozen import frozen

OUTER_BOX = "outer-box"  # the name of both wraps, for `--only`
LID, BASE = f"{OUTER_BOX}-lid", f"{OUTER_BOX}-base"

Size3 = tuple[float, float, float]  # width, length and height


class Parcel(NamedTuple):
    """One thing that a packer picks up: a full tuck box, a punchboard, a marker."""

    name: str  # of its component, or empty for what is bought in
    title: str
    size: Size3
    cards: int = 0  # in a stack that has no box of its own
    note: str = ""  # what to buy


class PackedParcel(NamedTuple):
    parcel: Parcel
    place: Box  # on the box's floor, seen from above
    level: float  # of its underside, above the floor

    @property
    def top(self) -> float:
        return self.level + self.parcel.size[2]


class Insert(NamedTuple):
    """Plain card, folded to a well along the box between two shelves that carry the flat pieces."""

    shelf: float
    well: float
    length: float
    height: float
    thickness: float

    @property
    def panels(self) -> tuple[float, ...]:
        """From one edge of the flat card to the other."""
        side = self.height, self.shelf, self.height
        return (*side, self.well, *side)


@frozen
class Packing:
    inside: Size3  # of the base
    largest: tuple[float, float]  # the width and length that a piece may have
    insert: Insert | None
    parcels: Sequence[PackedParcel]  # in the order in which they go in
    unplaced: Sequence[str] = ()  # the titles of what is bought in, and has no size

    @property
    def height(self) -> float:
        return max((parcel.top for parcel in self.parcels), default=0)


@frozen
class ProductMarks:
    """The `product` block of game.yaml. What is not given is empty, and is not printed."""

    publisher: str = ""
    address: str = ""
    manufacturer: str = ""
    origin: str = ""
    copyright: str = ""
    age: int = 0
    minutes: int = 0
    barcode: str = ""  # 13 digits of an EAN-13, or 12 of a UPC-A
    signs: tuple[str, ...] = ()


@frozen
class OuterBox:
    lid: Wrap
    base: Wrap
    packing: Packing
    marks: ProductMarks

    @property
    def closed_size(self) -> Size3:
        lid = self.lid.tray
        return lid.width, lid.length, self.base.tray.depth + lid.thickness


def wraps_of(product: Product) -> list[str]:
    return [LID, BASE] if product.outer_box else []


def with_wraps(product: Product, bleed: float | None = None) -> Product:
    """The product with its outer box's lid and base among the components, if it has one."""
    if not (make := product.outer_box):
        return product

    def wrap(name: str) -> Wrap:
        box = make(bleed or product.settings.bleed)
        return box.lid if name == LID else box.base

    wraps = {name: partial(wrap, name) for name in wraps_of(product)}
    return replace(product, components={**product.components, **wraps})

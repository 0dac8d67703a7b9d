"""Digests of how cards look, so that a later build can tell which have changed.

A digest depends on a card's own drawing alone: not on its place in the deck, nor on any target.
"""

import hashlib
from collections.abc import Collection, Hashable, Mapping
from functools import cache

from pipeline.drawing.colours import Colour
from pipeline.drawing.components import Piece, Product
from pipeline.drawing.document import Document
from pipeline.drawing.font_faces import FontFace
from pipeline.drawing.inks import ProcessInks
from pipeline.drawing.pen import Art, Pen
from pipeline.drawing.pictures import Picture
from pipeline.drawing.selection import companions_of, decks_of
from pipeline.drawing.shaping import ShapedLine
from pipeline.drawing.theme import Theme

# By the component's name, and then by the card's.
Fingerprints = dict[str, dict[str, str]]


def fingerprints(product: Product, only: Collection[str] = ()) -> Fingerprints:
    """Of each card in each deck, and of each card's entry in a booklet."""
    digests, found = _Digests(product.theme), Fingerprints()
    for name, deck in decks_of(product, only).items():
        found[name] = {piece.name: digests.of_piece(piece) for piece in deck.pieces}
    for name, companion in companions_of(product, only).items():
        found[name] = {card: _digest(text) for card, text in companion.entries().items()}
    return found


class _Digests(Document):
    """Gives a pen digests of fonts, forms and images, where a document gives their names."""

    def __init__(self, theme: Theme) -> None:
        super().__init__("", ProcessInks(theme))
        self._font = cache(_of_font)

    def of_piece(self, piece: Piece) -> str:
        faces = [face and self._drawn(face, 1) for face in (piece.front, piece.back)]
        size = [f"{side:.3f}" for side in (piece.trim.width, piece.trim.height, piece.trim.corner)]
        return _digest(repr((faces, size, piece.copies)))

    def _glyphs(self, line: ShapedLine, tracking: float) -> str:
        return repr((line.text, tracking, [(self._font(r.face), r.direction) for r in line.runs]))

    def form(self, key: Hashable, art: Art, scale: float) -> str:
        key = (key, round(scale, 4))
        if key not in self._objects:
            self._objects[key] = self._drawn(art, scale)
        return self._objects[key]

    def picture(self, picture: Picture, width: float, colours: Mapping[str, Colour]) -> str:
        named = picture.colours_in(self.inks.theme.colours, colours).values()
        inks = [self.inks.fill(colour) for colour in named if colour]
        return f"{picture.digest.hex()} {inks}"

    def _drawn(self, art: Art, scale: float) -> str:
        art(pen := Pen(self, scale))
        return _digest("\n".join(pen.operators))


def _of_font(face: FontFace) -> str:
    return f"{face.name} {hashlib.sha256(face.blob.data).hexdigest()[:12]}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]

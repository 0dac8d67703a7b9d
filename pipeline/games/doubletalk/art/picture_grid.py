"""The measures of a category card with pictures, from the middle of the card.

Ten tiles and the heading share a grid of twelve. It is printed once, for the largest pictures.
"""

from dataclasses import replace
from functools import cached_property

from pipeline.drawing.components import Trim
from pipeline.drawing.shapes import Box
from pipeline.drawing.theme import Fonts
from pipeline.drawing.typography import Fitted, WordPlace
from pipeline.frozen import frozen
from pipeline.games.doubletalk.art.layout import MARGIN, floor_to_half
from pipeline.games.doubletalk.model import WORDS_PER_CATEGORY, Category
from pipeline.games.word_aids import CAPTION_COMFORTABLE, CAPTION_SMALLEST, gloss_place

_CELLS = 12
_GAP, _PADDING = 1.2, 0.9
_WORD_SIZE, _GLOSS_SIZE = 16, 8.5  # points
_GLOSS_HEIGHT = 3.3
_WORD_SHARE = 0.42  # of a tile's height, at most


@frozen
class PictureGrid:
    trim: Trim
    fonts: Fonts
    category: Category
    columns: int

    @classmethod
    def of(cls, trim: Trim, fonts: Fonts, category: Category) -> "PictureGrid":
        """The grid with the largest pictures, of those that hold the words."""
        grids = (cls(trim, fonts, category, columns) for columns in (3, 2, 4))
        return max(grids, key=lambda g: (min(g.size, CAPTION_SMALLEST), min(g.picture(0)[2:])))

    @cached_property
    def _cells(self) -> list[Box]:
        safe = Box.around(0, 0, self.trim.width, self.trim.height).inset(MARGIN - _GAP / 2)
        width, height = safe.width / self.columns, safe.height / (_CELLS // self.columns)
        spots = (divmod(index, self.columns) for index in range(_CELLS))
        return [
            Box(safe.x + column * width, safe.top - (row + 1) * height, width, height)
            for row, column in spots
        ]

    @cached_property
    def tiles(self) -> list[Box]:
        return [cell.inset(_GAP / 2) for cell in self._cells[:WORDS_PER_CATEGORY]]

    @cached_property
    def heading(self) -> Box:
        """In the last two cells."""
        cell = self._cells[WORDS_PER_CATEGORY]
        room = cell._replace(width=2 * cell.width).inset(_GAP)
        height = min(0.8 * room.height, 21)  # its tail takes the rest
        return Box.around(*room.centre, room.width, height).moved(0, height / 12)

    @cached_property
    def emblem(self) -> Box:
        size = min(0.5 * self.heading.height, 0.17 * self.heading.width)
        return Box.around(self.heading.x + 2.5 + size / 2, self.heading.centre[1], size, size)

    @cached_property
    def name(self) -> Box:
        room, left = self.heading.inset(0, 0.12 * self.heading.height), self.emblem.right + 2
        return room._replace(x=left, width=room.right - left)

    @cached_property
    def name_place(self) -> WordPlace:
        fonts = self.fonts
        return WordPlace(self.name.width, self.name.height, fonts.title, fonts.narrow, 23, 12, 10)

    @cached_property
    def place(self) -> WordPlace:
        """The place of every word, at the size that they have if none is long."""
        room, fonts = self.tiles[0].inset(_PADDING), self.fonts
        height, sizes = _WORD_SHARE * room.height, (CAPTION_COMFORTABLE, CAPTION_SMALLEST)
        return WordPlace(room.width, height, fonts.word, fonts.narrow, _WORD_SIZE, *sizes)

    @cached_property
    def gloss_place(self) -> WordPlace:
        return gloss_place(self.fonts, self.place.width, _GLOSS_HEIGHT, _GLOSS_SIZE)

    @cached_property
    def _words(self) -> list[str]:
        return [word.text for word in self.category.words[:WORDS_PER_CATEGORY]] or [""]

    @cached_property
    def size(self) -> float:
        """The type size of its smallest word."""
        return min(self.place.fit(word).style.size for word in self._words)

    @cached_property
    def fitted_words(self) -> list[Fitted]:
        """All at one size, except any that is smaller than is comfortable."""
        size = max(floor_to_half(self.size), CAPTION_COMFORTABLE)
        return [replace(self.place, size=size).fit(word) for word in self._words]

    def gloss(self, index: int) -> Box:
        """Its height is 0 if the card has no gloss."""
        has_any = any(aids.gloss for aids in self.category.aids)
        return self.tiles[index].inset(_PADDING)._replace(height=_GLOSS_HEIGHT * has_any)

    def word(self, index: int) -> Box:
        fitted, under = self.fitted_words[index], self.gloss(index)
        line = 1.5 * fitted.style.cap_height + fitted.span
        height = max(line, 2 * max(fitted.top, -fitted.bottom))
        return under._replace(y=under.top, height=height)

    def picture(self, index: int) -> Box:
        room, foot = self.tiles[index].inset(_PADDING), self.word(index).top + 0.3
        height = min(room.top - foot, room.width - 2 * _PADDING)  # it stays beside its word
        return room._replace(y=foot, height=height).inset(_PADDING, 0)

    def badge(self, index: int) -> Box:
        """In the tile's upper corner."""
        tile = self.tiles[index]
        size = min(6, 0.36 * tile.height, 0.3 * tile.width)
        return Box(tile.x, tile.top - size, size, size)

"""The measures of one list on a category card, from the middle of the card."""

from dataclasses import replace
from functools import cached_property
from itertools import accumulate

from pipeline.drawing.components import SAFE_MARGIN, Trim
from pipeline.drawing.shapes import Box
from pipeline.frozen import frozen
from pipeline.games.doubletalk.art.layout import MARGIN
from pipeline.games.doubletalk.model import WORDS_PER_CATEGORY

GUTTER = 4  # from the end of the longest word to the next column's number

_BESIDE_NUMBER = 1.2
_WIDEST_BADGE = 6.5


@frozen
class WordList:
    """Measured for a language that runs from the left. The art mirrors it for the others.

    A card that is wide enough has the list twice, head to head, so that no seat reads it at worse
    than a quarter turn. The two share one band for their headings, unless the name is long.
    """

    turns: tuple[int, ...]
    heading: Box
    body: Box
    badge_width: float
    widths: tuple[float, ...]  # of the words in each column
    heights: tuple[float, ...]  # of the rows, from the top
    air: float = 0.35  # between the ink of one row and of the next
    foot: float = 0  # the part of each row that is for a gloss

    @classmethod
    def even(cls, trim: Trim, *, twice: bool, band: float = 0) -> "WordList":
        """With even rows and columns. `band` is a shared heading's part of the card's height."""
        safe = Box.around(0, 0, trim.width, trim.height).inset(MARGIN, SAFE_MARGIN)
        top, depth = (0 if twice else safe.top - 0.4), min(trim.height / 10.5, 13)
        if band:
            depth = band * trim.height
            heading, gap = Box(safe.x, -depth / 2, safe.width / 2, depth), 0.3
        else:
            heading, gap = Box(safe.x, top - depth, safe.width, depth), depth / 4
        body = safe._replace(height=heading.y - gap - safe.y)
        columns = 2 if twice else 1
        rows = WORDS_PER_CATEGORY // columns
        badge = min(body.height / rows - 0.8, _WIDEST_BADGE)
        width = (body.width + GUTTER) / columns - GUTTER - badge - _BESIDE_NUMBER
        turns = (0, 180) if twice else (0,)
        return cls(turns, heading, body, badge, (width,) * columns, (body.height / rows,) * rows)

    def stretched(self, times: float) -> "WordList":
        body = self.body._replace(height=times * self.body.height)
        return replace(self, body=body, heights=tuple(times * height for height in self.heights))

    @property
    def is_lopsided(self) -> bool:
        """Whether the second column's numbers are far from where a glance looks for them."""
        return max(self.widths) > 1.65 * min(self.widths)

    @property
    def shares_heading(self) -> bool:
        return self.heading.width < self.body.width

    @cached_property
    def rows(self) -> list[Box]:
        return [
            Box(self.body.x, self.body.top - depth, self.body.width, height)
            for height, depth in zip(self.heights, accumulate(self.heights), strict=True)
        ]

    @cached_property
    def words(self) -> list[Box]:
        """Where each word goes, down one column and then the next."""
        lead = self.badge_width + _BESIDE_NUMBER
        lefts = self.body.x + lead, self.body.right - self.widths[-1]
        return [
            Box(left, row.y + self.air / 2 + self.foot, width, row.height - self.air - self.foot)
            for left, width in zip(lefts, self.widths, strict=False)
            for row in self.rows
        ]

    @cached_property
    def glosses(self) -> list[Box]:
        return [word._replace(y=word.y - self.foot, height=self.foot) for word in self.words]

    @cached_property
    def badges(self) -> list[Box]:
        """Where each number goes."""
        width = self.badge_width
        height = min(min(self.heights) - 0.6, width + 0.5)
        return [
            Box.around(
                word.x - _BESIDE_NUMBER - width / 2, word.centre[1] - self.foot / 2, width, height
            )
            for word in self.words
        ]

    @property
    def emblem(self) -> Box:
        """Between the names in a shared heading, or else above the numbers."""
        if self.shares_heading:
            size = min(self.heading.height - 2, 10.5)
            return Box.around(0, 0, size, size)
        size = min(0.62 * self.heading.height, _WIDEST_BADGE)
        return Box.around(self.badges[0].centre[0], self.heading.centre[1], size, size)

    @property
    def name(self) -> Box:
        """Where the category's name goes: clear of the emblem, and of its bubble's end."""
        if self.shares_heading:
            room = self.heading.inset(0, 0.1 * self.heading.height)
            return room._replace(width=room.width - self.emblem.width / 2 - 1.8)
        room, left = self.heading.inset(0, 0.4), self.words[0].x + 0.5
        return room._replace(x=left, width=room.right - left - 5)

"""Divides a category card among its words. The art draws the result, and the checks read it.

The words of a card have one size. To keep it large, a column of long words takes width from the
other, and a row with two lines or tall letters takes height from the rest.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from pipeline.drawing import line_breaking
from pipeline.drawing.components import Trim
from pipeline.drawing.fonts import Font
from pipeline.drawing.shapes import PT
from pipeline.drawing.typography import Fitted, WordPlace
from pipeline.frozen import frozen
from pipeline.games.doubletalk.art.layout import TWO_COLUMNS, WORD_SIZE, floor_to_half
from pipeline.games.doubletalk.art.word_list import WordList
from pipeline.games.doubletalk.model import WORDS_PER_CATEGORY, Category, DoubleTalk
from pipeline.games.word_aids import gloss_place

_DEEP_BAND, _SLIM_BAND = 0.138, 0.09  # of the card's height: the slim one leaves rows two lines
_AMPLE = 16  # points: words this large on one line each are left so
_AMPLE_NAME = 14  # and a name this large keeps the title's face
_UNEVEN_ROWS = 1  # the points of size that uneven rows must gain
_HYPHEN = 1.5  # and that each added hyphen must gain
_LOPSIDED = 2  # and columns of very different widths
_MOST_AIR = 1.6  # mm between the ink of uneven rows, if there is room to spare
_NARROWEST = 0.25  # of the width that the columns share
_GLOSS_SIZE, _GLOSS_HEIGHT = 7.5, 2.7  # in points, and in mm
_LOWEST_LINE = 1.05  # ems: a row is high enough for its number, however low its words are


@frozen
class CategoryLayout:
    word_list: WordList
    name: str
    words: tuple[str, ...]
    title_font: Font
    setting: WordPlace  # the fonts and floor of every word; not its room or size

    @cached_property
    def name_place(self) -> WordPlace:
        room = self.word_list.name
        size = min(23, self.word_list.heading.height / 1.45 / PT)
        title = self.title_font
        place = WordPlace(room.width, room.height, title, title, size, 12, 10)
        keeps_face = place.fit(self.name).style.size >= min(size, _AMPLE_NAME)
        return place if keeps_face else replace(place, narrow=self.setting.narrow)

    @cached_property
    def places(self) -> list[WordPlace]:
        """Each number's room, at the size that the card's words have if none is long."""
        word_list = self.word_list
        pitch = word_list.body.height / len(word_list.heights) - word_list.foot
        size = min(WORD_SIZE, max(floor_to_half(pitch / 1.15 / PT), self.setting.smallest))
        rooms = [(room.width, room.height) for room in word_list.words]
        alike = {(w, h): replace(self.setting, width=w, height=h, size=size) for w, h in set(rooms)}
        return [alike[room] for room in rooms]

    @cached_property
    def largest(self) -> list[Fitted]:
        """Each word as large as it could be on its own."""
        return [place.fit(word) for word, place in zip(self.words, self.places, strict=True)]

    @cached_property
    def refused(self) -> list[int]:
        """The indexes of the words that are too long."""
        least = self.setting.smallest
        return [index for index, word in enumerate(self.largest) if word.style.size < least]

    @cached_property
    def size(self) -> float:
        """The type size of all the words, except those that are refused."""
        sizes = [word.style.size for n, word in enumerate(self.largest) if n not in self.refused]
        return floor_to_half(min(sizes, default=self.setting.smallest))

    @cached_property
    def fitted_words(self) -> list[Fitted]:
        return [
            replace(place, size=self.size).fit(word) if largest.style.size > self.size else largest
            for word, place, largest in zip(self.words, self.places, self.largest, strict=True)
        ]

    @property
    def is_unbroken(self) -> bool:
        return all(len(word.lines) == 1 for word in self.largest)

    @property
    def is_plain(self) -> bool:
        """Whether every word is on one line, and large."""
        is_large = not self.refused and self.size >= min(_AMPLE, self.places[0].size)
        return is_large and self.is_unbroken

    @cached_property
    def fitted_name(self) -> Fitted:
        return self.name_place.fit(self.name)


def category_layout(game: DoubleTalk, category: Category) -> CategoryLayout:
    fonts = game.edition.theme.fonts
    setting = WordPlace(0, 0, fonts.word, fonts.narrow, WORD_SIZE, 15)
    words = [word.text for word in category.words] + [""] * WORDS_PER_CATEGORY
    trim, listed = game.category_card.trim, tuple(words[:WORDS_PER_CATEGORY])
    foot = _GLOSS_HEIGHT if any(aids.gloss for aids in category.aids) else 0
    return _layout(trim, category.name.text, listed, fonts.title, setting, foot)


def gloss_places(game: DoubleTalk, word_list: WordList) -> list[WordPlace]:
    fonts = game.edition.theme.fonts
    return [gloss_place(fonts, room.width, room.height, _GLOSS_SIZE) for room in word_list.glosses]


@lru_cache(maxsize=256)
def _layout(
    trim: Trim, name: str, words: tuple[str, ...], title_font: Font, setting: WordPlace, foot: float
) -> CategoryLayout:
    def listed(*, twice: bool = True, band: float = 0, stretch: float = 1) -> CategoryLayout:
        word_list = WordList.even(trim, twice=twice, band=band).stretched(stretch)
        word_list = replace(word_list, foot=foot)
        return _best_division(CategoryLayout(word_list, name, words, title_font, setting))

    if trim.width < TWO_COLUMNS:
        return listed(twice=False)
    chosen = listed(band=_DEEP_BAND)
    if not chosen.is_plain:
        chosen = listed(band=_SLIM_BAND)
    if chosen.fitted_name.style.size < chosen.name_place.comfortable:
        apart = listed()
        if not apart.refused or chosen.fitted_name.style.size < chosen.name_place.smallest:
            chosen = apart
    # Words that lack only height are listed once, which is better than to refuse them.
    if chosen.refused and not listed(stretch=3).refused:
        once = listed(twice=False)
        return chosen if once.refused else once
    return chosen


def _best_division(even: CategoryLayout) -> CategoryLayout:
    """The best of a few ways to divide the list's room."""
    unbroken = _with_widths(even, 1)
    if not unbroken.word_list.is_lopsided and unbroken.is_plain:
        return unbroken
    widths = [unbroken, _with_widths(even, 2), even]
    # Two lines would fill an even row, and run into their neighbours.
    ways = [*(way for way in widths if way.is_unbroken), *map(_with_heights, widths)]
    return max(ways, key=_score)


def _score(layout: CategoryLayout) -> tuple[int, float]:
    hyphens = sum(
        word.lines[0].endswith("-") and not line_breaking.line(text).startswith(word.lines[0])
        for word, text in zip(layout.largest, layout.words, strict=True)
    )
    is_uneven = len(set(layout.word_list.heights)) > 1
    flaws = _HYPHEN * hyphens + _UNEVEN_ROWS * is_uneven + _LOPSIDED * layout.word_list.is_lopsided
    return -len(layout.refused), layout.size - flaws


def _with_widths(even: CategoryLayout, lines: int) -> CategoryLayout:
    """The columns as near to even as lets the words be largest on so many lines."""
    word_list, size = even.word_list, even.places[0].size
    if len(word_list.widths) == 1:
        return even
    whole, rows = sum(word_list.widths), len(word_list.heights)
    # In a place 1 mm wide a word takes all the lines that it may, and its size tells its width.
    probe = replace(even.setting, width=1, height=whole, lines=lines, comfortable=0, smallest=0)
    columns = [even.words[:rows], even.words[rows:]]
    if lines == 1:  # only the widest word of each matters
        columns = [(max(words, key=lambda word: probe.font.run(word).width),) for words in columns]
    first, second = (max(1 / probe.fit(word).style.size for word in words) for words in columns)
    size = min(size, whole / (first + second))
    width = _clamp(first * size, whole / 2, whole - second * size)
    width = _clamp(_NARROWEST * whole, width, (1 - _NARROWEST) * whole)
    return replace(even, word_list=replace(word_list, widths=(width, whole - width)))


def _with_heights(layout: CategoryLayout) -> CategoryLayout:
    """The rows in proportion to what their words need at the smallest size."""
    word_list, least = layout.word_list, layout.setting.smallest
    rows = len(word_list.heights)
    room = word_list.body.height - rows * word_list.foot
    settings = [
        replace(place, height=room, size=least).fit(word)
        for word, place in zip(layout.words, layout.places, strict=True)
    ]
    lowest = _LOWEST_LINE * least * PT
    needs = [max(lowest, *(w.top - w.bottom for w in settings[row::rows])) for row in range(rows)]
    air = _clamp(word_list.air, 0.7 * (room - sum(needs)) / rows, _MOST_AIR)
    heights = tuple(share + air + word_list.foot for share in _shares(needs, room - rows * air))
    return replace(layout, word_list=replace(word_list, heights=heights, air=air))


def _shares(needs: Sequence[float], room: float) -> list[float]:
    """In proportion to the needs. If there is too little, only the greatest needs go short."""
    if sum(needs) <= room:
        return [need * room / sum(needs) for need in needs]
    rising = sorted(needs)
    most = max((room - sum(rising[:n])) / (len(needs) - n) for n in range(len(needs)))
    return [min(need, most) for need in needs]


def _clamp(least: float, value: float, most: float) -> float:
    return max(least, min(value, most))

"""Which of a vendor's products a piece goes on, and how it lies there."""

import math
from collections.abc import Iterable, Iterator

from pipeline.drawing.components import OVERRUN, Trim
from pipeline.drawing.pen import Art, Pen
from pipeline.frozen import frozen
from pipeline.targets.vendors.spec import Stock

TOLERANCE = 1.0  # a size this near is the same size: 70 x 120 mm is 2.75 x 4.75 in
_BOOK_SCALES = 0.85, 1.5  # any smaller, and 9.5 pt text falls under 8 pt


@frozen
class Fit:
    """A piece in the middle of a product. Where the product is larger, the art's ground runs on."""

    trim: Trim
    stock: Stock
    turned: bool = False
    scale: float = 1

    @property
    def finished(self) -> Trim:
        """The product's size, the way up that the piece is read."""
        size = self.stock.size
        return Trim(size.height, size.width) if self.turned else size

    @property
    def gains(self) -> tuple[float, float]:
        return (
            self.finished.width - self.trim.width * self.scale,
            self.finished.height - self.trim.height * self.scale,
        )

    @property
    def error(self) -> float:
        return max(map(abs, self.gains))

    def is_covered(self, bleed: float) -> bool:
        """Whether the whole piece is on the product, and its art reaches the end of the bleed."""
        reach = max(self.gains) / 2 + bleed
        return min(self.gains) >= -TOLERANCE and reach <= OVERRUN * self.scale

    def draw(self, art: Art, is_back: bool, pen: Pen) -> None:
        """The product turns over like a page, so a turned piece's back is turned the other way."""
        turn = (-90 if is_back else 90) * self.turned
        x, y = self.trim.box.centre
        with pen.at(*self.stock.size.box.centre, turn=turn, scale=self.scale), pen.at(-x, -y):
            art(pen)


def same_size(trim: Trim, stocks: Iterable[Stock]) -> Fit | None:
    fits = (fit for fit in _both_ways(trim, stocks) if fit.error <= TOLERANCE)
    return min(fits, key=lambda fit: fit.error, default=None)


def next_size_up(trim: Trim, stocks: Iterable[Stock], bleed: float) -> Fit | None:
    fits = (fit for fit in _both_ways(trim, stocks) if fit.is_covered(bleed))
    return min(fits, key=lambda fit: fit.stock.area, default=None)


def scaled(trim: Trim, stocks: Iterable[Stock], bleed: float) -> Fit | None:
    """For the pages of a book, which need fit nothing else: the product that changes them least."""
    smallest, largest = _BOOK_SCALES
    fits = (
        Fit(trim, stock, scale=min(stock.size.width / trim.width, stock.size.height / trim.height))
        for stock in stocks
    )
    usable = (fit for fit in fits if smallest <= fit.scale <= largest and fit.is_covered(bleed))
    return min(usable, key=lambda fit: abs(math.log(fit.scale)), default=None)


def _both_ways(trim: Trim, stocks: Iterable[Stock]) -> Iterator[Fit]:
    return (Fit(trim, stock, turned) for stock in stocks for turned in (False, True))

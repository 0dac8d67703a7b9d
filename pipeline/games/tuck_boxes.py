"""The tuck boxes that a game's cards go in: how many, how deep, and what each one holds."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pipeline.drawing.components import Folded, Material, Piece
from pipeline.drawing.pen import Pen
from pipeline.drawing.tuck_box import TuckBox, home_tuck_box, tuck_box
from pipeline.findings import Finding, Place, Rule
from pipeline.frozen import frozen
from pipeline.games.game import CardStock
from pipeline.sources.nodes import Node

DEEPEST = 80.0  # of the stack in one box: 250 ordinary cards

BOX_TOO_DEEP = Rule(
    "box-too-deep", "warning", f"A tuck box for more than {DEEPEST:g} mm of cards is unwieldy."
)

# Draws the outside of a box that holds so many cards of each component.
BoxArt = Callable[[TuckBox, Mapping[str, int], Pen], None]


@frozen
class TuckBoxSettings:
    thickness: float = 0.45
    split: bool = True  # a deep stack is shared between boxes
    base: str = "tuck"
    place: Place | None = None  # of `split`


def read_tuck_box(node: Node) -> TuckBoxSettings:
    split = node["split"]
    return TuckBoxSettings(node["thickness"].number, split.flag, node["base"].text, split.place)


@frozen
class TuckBoxes:
    """Boxes of one size, for cards that stand in them in the order of `holds`."""

    stocks: Sequence[CardStock]
    holds: Sequence[tuple[str, int]]  # the name of a component, and a number of its cards
    settings: TuckBoxSettings
    upright: bool = False  # cards that are wider than high stand on end

    def findings(self) -> Iterator[Finding]:
        if self._stack > DEEPEST and self.settings.place:
            trim = self.flat().trim
            message = (
                f"the tuck box for {self._cards:,} cards is {self._stack:,.0f} mm deep, "
                f"and needs a sheet of {trim.width:,.0f} x {trim.height:,.0f} mm"
            )
            count = replace(self, settings=replace(self.settings, split=True))._count
            hint = f"Set components.box.split to true, for {count} boxes."
            yield BOX_TOO_DEEP.at(self.settings.place, message, hint)

    def flat(self, *, at_home: bool = False) -> TuckBox:
        sizes = [(stock.outer_width, stock.outer_height) for stock in self.stocks]
        widths, heights = zip(*(map(sorted, sizes) if self.upright else sizes), strict=True)
        make = tuck_box if self.settings.base == "tuck" and not at_home else home_tuck_box
        return make(max(widths), max(heights), self._stack, self.settings.thickness)

    def component(self, title: str, art: BoxArt, note: Callable[[TuckBox], str]) -> Folded:
        def made(flat: TuckBox) -> Folded:
            pieces = list(self._pieces(flat, art))
            return Folded(
                title=title,
                pieces=pieces,
                closed=lambda: pieces[0].cropped(flat.front.box),
                material=Material(self.settings.thickness),
                note=note(flat),
                die=flat.die,
                folded_size=flat.folded_size,
                holds=[(name, count) for name, count in self.holds if count],
                capacity=flat.capacity,
            )

        flat, small = self.flat(), self.flat(at_home=True)
        return made(flat) if small == flat else replace(made(flat), compact=made(small))

    @property
    def _cards(self) -> int:
        return sum(count for _, count in self.holds)

    @property
    def _card_thickness(self) -> float:
        return max(stock.outer_thickness for stock in self.stocks)

    @property
    def _count(self) -> int:
        most = int(DEEPEST / self._card_thickness)
        return max(math.ceil(self._cards / most), 1) if self.settings.split else 1

    @property
    def _in_each(self) -> int:
        return math.ceil(self._cards / self._count)

    @property
    def _stack(self) -> float:
        return self._in_each * self._card_thickness

    def _pieces(self, flat: TuckBox, art: BoxArt) -> Iterator[Piece]:
        """Each box is filled in turn. Those that hold the same are copies of one design."""
        cards, each = [name for name, count in self.holds for _ in range(count)], self._in_each
        shares = (Counter(cards[n * each : (n + 1) * each]) for n in range(self._count))
        designs = Counter(tuple(share.items()) for share in shares)
        for number, (share, copies) in enumerate(designs.items(), 1):
            front = partial(_outside, art, flat, Counter(dict(share)))
            yield Piece("box" if number == 1 else f"box-{number}", flat.trim, front, copies=copies)


def _outside(art: BoxArt, flat: TuckBox, held: Mapping[str, int], pen: Pen) -> None:
    art(flat, held, pen)
    flat.leave_glue_bare(pen)

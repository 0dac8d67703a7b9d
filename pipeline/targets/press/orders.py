"""What a shop is to print for one component: its files, their pages and their dies."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from pipeline.drawing.components import (
    SAFE_MARGIN,
    Board,
    Booklet,
    Component,
    Die,
    Folded,
    Piece,
    Product,
    Tokens,
    Trim,
)
from pipeline.drawing.pen import Art, Pen
from pipeline.drawing.shapes import Box
from pipeline.drawing.typography import Style
from pipeline.frozen import frozen
from pipeline.targets.palette import palette_of
from pipeline.targets.press.boards import FOLDING_BLEED, WRAP, back_sheet_die, board_die
from pipeline.targets.press.punchboard import FOOT, GAP, Punchboard, punchboards
from pipeline.targets.target import Options


class PressItem(NamedTuple):
    """One thing that leaves the press: a card, a punchboard, a page of a booklet."""

    name: str
    trim: Trim
    front: Art
    back: Art | None
    die: Die | None = None
    bleed: float | None = None  # if it is not its order's


class Page(NamedTuple):
    name: str
    item: PressItem
    is_back: bool = False


@frozen
class PressOrder:
    product: Product
    name: str
    options: Options

    @cached_property
    def component(self) -> Component:
        return self.product.components[self.name]()

    @property
    def title(self) -> str:
        return f"{self.product.title}: {self.component.title}"

    @property
    def profile(self) -> bytes | None:
        return self.options.settings(self.product).profile

    @property
    def bleed(self) -> float:
        bleed = self.options.settings(self.product).bleed
        if isinstance(self.component, Board) and self.component.fold:
            return FOLDING_BLEED
        return max(bleed, WRAP) if self.component.material.mounted else bleed

    @cached_property
    def items(self) -> Sequence[PressItem]:
        component = self.component
        if isinstance(component, Tokens):
            return list(self._punchboards())
        die = component.die if isinstance(component, Folded) else None
        if isinstance(component, Board):
            die = board_die(component)
        return [item for piece in component.pieces for item in _copies(self.name, piece, die)]

    @cached_property
    def back_sheet(self) -> PressItem | None:
        """Of a folding board. It is another size than the face, and has files of its own."""
        board, bleed = self.component, self.options.settings(self.product).bleed
        if not (isinstance(board, Board) and board.fold and board.back_sheet):
            return None
        name, die = f"{self.name}-back", back_sheet_die(board)
        return PressItem(name, board.back_trim, board.back_sheet, None, die, bleed)

    @property
    def is_two_sided(self) -> bool:
        return any(item.back for item in self.items)

    @cached_property
    def files(self) -> dict[str, list[Page]]:
        """Where any item has a back, every item gets a page for one, so that pairs stay pairs."""
        if isinstance(self.component, Booklet):
            return {f"{self.name}.pdf": [Page(item.name, item) for item in self.items]}
        fronts = [Page(f"{item.name} front", item) for item in self.items]
        if sheet := self.back_sheet:
            return {f"{self.name}.pdf": fronts, f"{sheet.name}.pdf": [Page("back sheet", sheet)]}
        if not self.is_two_sided:
            return {f"{self.name}.pdf": fronts}
        backs = [Page(f"{item.name} back", item, is_back=True) for item in self.items]
        if self.options.split_sides:
            return {f"{self.name}-fronts.pdf": fronts, f"{self.name}-backs.pdf": backs}
        return {f"{self.name}.pdf": [p for pair in zip(fronts, backs, strict=True) for p in pair]}

    @cached_property
    def dies(self) -> dict[str, Die]:
        """Each different die, by the name of its files. Boards that are cut alike share one."""
        dies = list(dict.fromkeys(item.die for item in self.items if item.die))
        if self.back_sheet and self.back_sheet.die:
            return {self.name: dies[0], self.back_sheet.name: self.back_sheet.die}
        if len(dies) == 1:
            return {self.name: dies[0]}
        return {f"{self.name}-{number}": die for number, die in enumerate(dies, 1)}

    def _punchboards(self) -> Iterator[PressItem]:
        box = self.product.outer_box
        room = box(self.options.settings(self.product).bleed).packing.largest if box else None
        boards = punchboards(self.component.each_copy(), self.bleed, room)
        has_backs = any(piece.back for piece in self.component.pieces)
        for number, board in enumerate(boards, 1):
            caption = f"{self.product.title}  ·  {self.component.title}"
            caption += f"  ·  {number}/{len(boards)}" if len(boards) > 1 else ""
            front, back = (
                partial(self._punchboard, board, caption, side) for side in (False, True)
            )
            yield PressItem(
                f"punchboard {number}", board.trim, front, back if has_backs else None, board.die
            )

    def _punchboard(self, board: Punchboard, caption: str, is_back: bool, pen: Pen) -> None:
        theme = self.product.theme
        pen.ground(palette_of(theme).dark)
        if pen.draws:  # the tokens' own text is measured with them
            board.draw_tokens(pen, self.name, self.bleed, back=is_back)
        foot = Box(0, 0, board.trim.width, FOOT + GAP).inset(GAP, SAFE_MARGIN + 0.5)
        pen.caption(caption, foot, Style(theme.fonts.bold, 9, 0.04), "white")


def _copies(component: str, piece: Piece, die: Die | None) -> Iterator[PressItem]:
    """Copies are written out, since a shop prints each page once. Their art is stored once."""
    if piece.copies == 1:
        yield PressItem(piece.name, piece.trim, piece.front, piece.back, die)
        return
    front = partial(_stamped, (component, piece.name, "front"), piece.front)
    back = partial(_stamped, (component, piece.name, "back"), piece.back) if piece.back else None
    for copy in range(1, piece.copies + 1):
        name = piece.name if copy == 1 else f"{piece.name} (copy {copy})"
        yield PressItem(name, piece.trim, front, back, die)


def _stamped(key: tuple[str, ...], face: Art, pen: Pen) -> None:
    pen.stamp(("copy", *key), face)

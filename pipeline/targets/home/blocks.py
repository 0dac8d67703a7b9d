"""What is placed on a sheet: pieces with their bleed and marks, as one rectangle."""

from dataclasses import replace

from pipeline.drawing.components import Booklet, Component
from pipeline.drawing.pen import Art, Pen
from pipeline.drawing.shapes import line
from pipeline.frozen import frozen
from pipeline.targets.home.marks import fold_line
from pipeline.targets.home.paper import Size
from pipeline.targets.home.styles import Styles


@frozen
class SheetBlock:
    """Like a piece, it draws from its lower left corner, and its back as a page turned over."""

    size: Size
    front: Art
    back: Art | None
    components: tuple[str, ...]  # the names of those that it holds
    alone: bool = False  # it has a sheet to itself, and lies in the middle
    captioned: bool = True
    hint: str = ""  # for the caption of the sheet's front
    back_hint: str = ""


@frozen
class PageSetup:
    """The paper and the layout options, which apply to every component."""

    paper: Size
    styles: Styles
    fold: bool = False  # backs go beside their fronts, not behind them
    booklet: bool = False
    gap: float = 0  # between the pieces of a grid

    @property
    def room(self) -> Size:
        return self.paper.room


def stock_of(component: Component) -> str:
    """What it is printed on. Only pieces of one stock share a sheet."""
    if isinstance(component, Booklet):
        return "paper"
    if component.material.wipes_clean:
        return "laminated"
    return "opaque" if component.material.opaque else "card"


def hinges(size: Size, room: Size) -> bool:
    """Whether both faces of a block fit on one side of the paper."""
    doubles = Size(2 * size.width, size.height), Size(size.width, 2 * size.height)
    return any(map(room.holds_either_way, doubles))


def hinged(block: SheetBlock, setup: PageSetup) -> SheetBlock:
    """The back joined to the front by a fold, which brings it behind."""
    (width, height), front, back = block.size, block.front, block.back
    if not back:
        return block

    def side_by_side(pen: Pen) -> None:
        front(pen)
        with pen.at(width, 0):
            back(pen)
        fold_line(pen, line((width, 0), (width, height)))

    def head_to_head(pen: Pen) -> None:
        front(pen)
        with pen.at(width, 2 * height, turn=180):
            back(pen)
        fold_line(pen, line((0, height), (width, height)))

    flat = replace(block, back=None, back_hint="", hint=setup.styles.labels("hint_fold_over"))
    if setup.room.holds_either_way(wide := Size(2 * width, height)):
        return replace(flat, size=wide, front=side_by_side)
    return replace(flat, size=Size(width, 2 * height), front=head_to_head)

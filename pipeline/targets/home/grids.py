"""Rows of pieces that share their cut lines or lie a gap apart, and how many go on a sheet."""

from dataclasses import replace
from functools import cached_property
from itertools import product
from math import ceil
from typing import Literal

from pipeline.drawing.components import Trim
from pipeline.drawing.shapes import Box, Point, Shape, rect
from pipeline.frozen import frozen
from pipeline.targets.home import marks
from pipeline.targets.home.blocks import PageSetup
from pipeline.targets.home.paper import BACK_SHIFT, Size

# Secret cards have one back between them, and nothing on it may tell one from another.
Kind = Literal["cards", "secret", "tokens"]
Cell = tuple[int, int]  # column from the left and row from the top, seen from the front

SEAM = 0.03  # neighbours overlap by this, so that no hairline of paper shows between them


@frozen
class Grid:
    trim: Trim
    columns: int
    rows: int
    count: int  # of cells that are filled, in reading order
    margin: Size
    gap: float = 0

    @property
    def own_bleed(self) -> float:
        """What each piece has towards its neighbour."""
        return _own_bleed(self.gap) + SEAM

    @property
    def pitch(self) -> Size:
        return Size(self.trim.width + self.gap, self.trim.height + self.gap)

    @cached_property
    def box(self) -> Box:
        across, up = self.pitch
        return Box(*self.margin, self.columns * across - self.gap, self.rows * up - self.gap)

    @property
    def size(self) -> Size:
        return Size(self.box.right + self.margin.width, self.box.top + self.margin.height)

    @cached_property
    def cells(self) -> list[Cell]:
        return [(index % self.columns, index // self.columns) for index in range(self.count)]

    def shrunk(self) -> "Grid":
        """Without its empty rows and columns."""
        columns = min(self.columns, self.count)
        return replace(self, columns=columns, rows=ceil(self.count / columns))

    def place(self, cell: Cell, *, back: bool = False) -> Box:
        column, row = self.columns - 1 - cell[0] if back else cell[0], self.rows - 1 - cell[1]
        return self.trim.box.moved(
            self.box.x + column * self.pitch.width, self.box.y + row * self.pitch.height
        )

    def cuts(self, *, back: bool) -> list[tuple[Point, Point]]:
        """Each straight cut, as far as there are pieces beside it."""
        upright: dict[float, list[float]] = {}
        level: dict[float, list[float]] = {}
        for cell in self.cells:
            place = self.place(cell, back=back)
            for x, y in product((place.x, place.right), (place.y, place.top)):
                upright.setdefault(round(x, 4), []).append(y)
                level.setdefault(round(y, 4), []).append(x)
        return [
            *(((x, min(ys)), (x, max(ys))) for x, ys in upright.items()),
            *(((min(xs), y), (max(xs), y)) for y, xs in level.items()),
        ]

    def windows(self, bleed: Size, *, back: bool) -> list[tuple[Box, Shape]]:
        """Each cell's place, and the same with bleed on the sides that have no neighbour."""
        filled, windows = set(self.cells), []
        for column, row in self.cells:
            step = -1 if back else 1
            left, right = (
                self.own_bleed if (column + side, row) in filled else bleed.width
                for side in (-step, step)
            )
            above, below = (
                self.own_bleed if (column, row + side) in filled else bleed.height
                for side in (-1, 1)
            )
            x, y, width, height = place = self.place((column, row), back=back)
            window = Box(x - left, y - below, width + left + right, height + above + below)
            windows.append((place, rect(window)))
        return windows


def _own_bleed(gap: float) -> float:
    return min(gap / 2, BACK_SHIFT)


def best_grid(trim: Trim, kind: Kind, setup: PageSetup) -> Grid | None:
    """The grid that puts most on a sheet, or None if the piece is too large for any."""
    (width, height), gap = setup.room, setup.gap
    least = marks.LEAST_MARGIN + _own_bleed(gap)
    if kind != "cards":
        least = marks.ROOMY_MARGIN
    rooms = [Size(width / 2, height), Size(width, height / 2)] if setup.fold else [setup.room]
    grids, across, up = [], trim.width + gap, trim.height + gap
    for room in (*rooms, *(room.turned for room in rooms)):
        columns = int((room.width + gap - 2 * least) / across)
        rows = int((room.height + gap - 2 * least) / up)
        spare = room.width + gap - columns * across, room.height + gap - rows * up
        if columns and rows:
            grids.append(
                Grid(trim, columns, rows, columns * rows, Size(*map(marks.margin_in, spare)), gap)
            )
    return max(
        grids, key=lambda grid: (grid.count, min(grid.margin) >= marks.ROOMY_MARGIN), default=None
    )

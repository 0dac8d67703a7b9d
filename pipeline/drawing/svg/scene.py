"""An SVG once it is read: paths as PDF operators, y up, 1,000 units along its longer side."""

import math
from typing import TYPE_CHECKING, NamedTuple

from pipeline.drawing.colours import Colour, Rgb
from pipeline.frozen import frozen

if TYPE_CHECKING:
    from pipeline.drawing.raster_pictures import RasterPicture

SIDE = 1000
CURRENT_COLOUR = "currentColor"

Affine = tuple[float, ...]  # six values, as PDF has them


class Tone(NamedTuple):
    rgb: Rgb  # as the file has it
    name: Colour | None = None  # the theme's colour that takes its place


class Gradient(NamedTuple):
    coordinates: tuple[float, ...]  # of two points, or of two circles
    stops: tuple[tuple[float, Rgb], ...]  # from 0 to 1
    matrix: Affine
    alphas: tuple[float, ...] = ()  # of each stop, if they differ


class Line(NamedTuple):
    width: float
    look: str  # operators for its caps, joins and dashes
    skew: Affine | None  # what stretches its pen, and its path with it
    thinness: float  # the share of its width that it has where the skew leaves it thinnest


class Painted(NamedTuple):
    path: str
    paint: Tone | Gradient
    alpha: float
    even_odd: bool = False
    line: Line | None = None  # without one it is filled

    @property
    def is_translucent(self) -> bool:
        return self.alpha < 1 or (isinstance(self.paint, Gradient) and bool(self.paint.alphas))


class Embedded(NamedTuple):
    bitmap: "RasterPicture"
    matrix: Affine  # from a unit square

    @property
    def width(self) -> float:
        """If it is stretched upwards, the width that would print it as coarsely."""
        (across, down), (a, b, c, d, _, _) = self.bitmap.size, self.matrix
        return max(math.hypot(a, b), math.hypot(c, d) * across / down)


class SceneGroup(NamedTuple):
    items: "tuple[Item, ...]"
    clip: str = ""  # a path, and W or W*
    alpha: float = 1


Item = Painted | Embedded | SceneGroup


@frozen(eq=False)
class Scene:
    size: tuple[float, float]
    items: tuple[Item, ...]
    is_translucent: bool
    thinnest: float  # of its lines
    swatches: tuple[Colour, ...]  # the colours that it names
    bitmaps: "tuple[tuple[RasterPicture, float], ...]"  # each with its share of the scene's width
    effects: tuple[tuple[str, int], ...]  # what only pixels can show, and at which line
    markup: str  # for flattening, if that may be needed: no styles, and nothing from outside
    weight: int  # roughly, in bytes

"""What a game says about the look of its outer box."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Generic, TypeVar

from pipeline.drawing.pen import Pen
from pipeline.drawing.shapes import Box, Shape, rect
from pipeline.frozen import frozen

Model = TypeVar("Model")


def _rounded(model: object, box: Box) -> Shape:
    return rect(box, min(4, box.height / 4))


@frozen(kw_only=True)
class BoxDesign(Generic[Model]):
    """Every part that is left out is plain, in the theme's colours and with the game's own pieces.

    The box also prints these labels of the game's, if it has them: `tagline`, `box_headline`,
    `box_blurb`, and `box_step_1` to `box_step_3`.
    """

    dark: str = ""  # the ground
    light: str = ""  # panels, and text on the ground
    accent: str = ""
    # The lid's front, title and all. It floods its ground, and is clipped a little past its box.
    cover: Callable[[Pen, Model, Box], None] | None = None
    pattern: Callable[[Pen, Model, Box], None] | None = None  # floods the walls, out to the bleed
    title: Callable[[Pen, Model, Box], None] | None = None  # on each wall
    emblem: Callable[[Pen, Model, Box], None] | None = None  # beside it
    backdrop: Callable[[Pen, Model, Box], None] | None = None  # floods the base, about its display
    display: Callable[[Pen, Model, Box], None] | None = None  # the components, on the base
    panel: Callable[[Model, Box], Shape] = _rounded  # the shape behind text
    small_print: Sequence[str] = ()  # the keys of labels, for the foot of the base
    # The width, length and height in mm of what is bought in, by the key of its label.
    # A label of that key and `_spec` tells the factory what to buy.
    sizes: Mapping[str, tuple[float, float, float]] = field(default_factory=dict)

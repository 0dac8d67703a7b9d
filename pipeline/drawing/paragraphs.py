"""Text of any length, broken into even lines and made to fit a box."""

import math

from pipeline.drawing.colours import Colour
from pipeline.drawing.pen import Align, Pen
from pipeline.drawing.shapes import Box
from pipeline.drawing.typography import SMALLEST_TEXT, Fitted, Style, TextPlace, fitted_once
from pipeline.frozen import frozen


@frozen
class Paragraphs:
    """A way of setting text in boxes."""

    leading: float  # from baseline to baseline, in ems
    whole_lines: bool = False  # the box must also hold the space above and below the text
    from_top: bool = False  # the text hangs from the top of its box, not midway up it

    def fit(self, text: str, box: Box, style: Style, align: Align = "centre") -> Fitted:
        place = TextPlace(
            box.width,
            box.height,
            leading=self.leading,
            anchor="top" if self.from_top else "capitals",
            whole_lines=self.whole_lines,
            ragged=math.inf if align == "centre" else 3,
        )
        return fitted_once(place, text, style)

    def shared(self, texts: list[tuple[str, Box]], style: Style) -> Style:
        """One style for texts that belong together. One that is far too long shrinks alone."""
        for text, box in texts:
            needed = self.fit(text, box, style).style
            style = needed.sized(max(needed.size, min(style.size, SMALLEST_TEXT)))
        return style

    def draw(
        self, pen: Pen, text: str, box: Box, style: Style, colour: Colour, align: Align = "centre"
    ) -> None:
        x = {"left": box.x, "centre": box.centre[0], "right": box.right}[align]
        y = box.top if self.from_top else box.centre[1]
        pen.lines(self.fit(text, box, style, align), x, y, colour, align)

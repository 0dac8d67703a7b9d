"""The measures that the cards, the envelope and the checks share."""

from pipeline.drawing.components import POKER, Trim
from pipeline.drawing.shapes import Box
from pipeline.frozen import frozen

LARGEST_LOGO = Box(0, 0, 40, 20)

DRIFT = 1.5  # how far the print may lie from its place and still show whole in the window
_NUMBER_DROP = 2.2  # from the foot of the word's place to the baseline of the card's number
_SIDE_MARGIN = 7.5  # from the longest word to the edge of the card


@frozen
class CardLayout:
    """The upright half of a face, from the card's lower left corner."""

    scale: float  # of the ornament, against a poker card's
    word: Box
    legend: Box  # the word and the card's number below it: all that the window must show


def card_layout(trim: Trim) -> CardLayout:
    scale = POKER.box.scale_in(trim.box)
    height = 17 * max(min(trim.height / POKER.height, scale * 1.15), 0.62)
    legend = Box.around(
        trim.width / 2, trim.height * 0.732, trim.width - 2 * _SIDE_MARGIN, height + _NUMBER_DROP
    )
    return CardLayout(scale, Box(legend.x, legend.top - height, legend.width, height), legend)

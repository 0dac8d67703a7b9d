"""A two-piece rigid box: two trays of greyboard, each wrapped in one printed sheet.

Seen from outside, a wrap is a cross. The face is in the middle, with a wall on each side of it and
a turn-in beyond each wall. The long walls have ears, which go round under the short ones.
"""

from functools import cached_property

from pipeline.drawing.components import Die, Folded, Trim
from pipeline.drawing.shapes import Box, Point, line, polygon, rect, together
from pipeline.drawing.tuck_box import Panel
from pipeline.frozen import frozen

TURN_IN = 17.0  # paper that goes over a wall's edge, and down inside it
LID_PLAY = 1.5  # between the two trays' boards, in all: four layers of paper, and air

_EAR = 15.0
_TAPER = 3.0  # of a turn-in, beyond the board's thickness, so that two do not crease in a corner


@frozen
class Tray:
    """The lid or the base. Its measures are those of the bare board, from outside."""

    width: float
    length: float
    depth: float
    thickness: float

    @classmethod
    def around(cls, width: float, length: float, depth: float, thickness: float) -> "Tray":
        """The tray with this much room inside."""
        return cls(width + 2 * thickness, length + 2 * thickness, depth + thickness, thickness)

    @property
    def outside(self) -> tuple[float, float, float]:
        return self.width, self.length, self.depth

    @property
    def inside(self) -> tuple[float, float, float]:
        walls = 2 * self.thickness
        return self.width - walls, self.length - walls, self.depth - self.thickness

    def lid(self) -> "Tray":
        """It rests on this tray's rim, and stops a board's thickness short of the table."""
        return Tray.around(
            self.width + LID_PLAY, self.length + LID_PLAY, *self.inside[2:], self.thickness
        )

    @property
    def board_area(self) -> float:
        return self.width * self.length + 2 * self.depth * (self.width + self.length)

    @property
    def trim(self) -> Trim:
        """Of the wrap."""
        return Trim(self.width + 2 * self.face.x, self.length + 2 * self.face.y)

    @property
    def face(self) -> Box:
        return Box(self.depth + TURN_IN, self.depth + TURN_IN, self.width, self.length)

    def walls(self, *, face_up: bool) -> list[Panel]:
        """Foot, right, head and left, each to be read while the box lies on a table."""
        face, depth = self.face, self.depth
        boxes = (
            Box(face.x, face.y - depth, face.width, depth),
            Box(face.right, face.y, depth, face.height),
            Box(face.x, face.top, face.width, depth),
            Box(face.x - depth, face.y, depth, face.height),
        )
        first = 0 if face_up else 180
        return [Panel(box, (first + 90 * index) % 360) for index, box in enumerate(boxes)]

    @cached_property
    def die(self) -> Die:
        across, along, depth = self.width / 2, self.length / 2, self.depth
        ear, taper = min(_EAR, depth / 2), self.thickness + _TAPER
        corner: list[Point] = [  # the upper right one, from the middle of the face
            (across + depth + TURN_IN, along - taper),
            (across + depth, along),
            (across + depth, along + ear),
            (across + ear, along + ear),
            (across, along),
            (across, along + depth),
            (across - taper, along + depth + TURN_IN),
        ]
        half = [*corner, *((-x, y) for x, y in reversed(corner))]
        folds = [rect(Box.around(0, 0, self.width, self.length))]
        for side in (-1, 1):
            x, y = side * (across + depth), side * (along + depth)
            folds += [line((x, -along), (x, along)), line((-across, y), (across, y))]
            folds += [line((side * across, end), (x, end)) for end in (-along, along)]
        outline = polygon(*half, *((-x, -y) for x, y in half))
        return Die(outline.moved(*self.face.centre), together(folds).moved(*self.face.centre))


@frozen(kw_only=True)
class Wrap(Folded):
    """The printed sheet of a tray. Its creases only show where the board's edges fall."""

    tray: Tray

"""A straight tuck box, worked out from the stack of cards that it holds.

Seen from outside, the flat runs: glue flap, back, left side, front, right side. The lids hinge on
the front and tuck in behind the back, so the thumb notch leaves the front's art whole. Measures
run from crease to crease, along the middle of the board, and wherever one layer lies on another
its crease is set off by the board's thickness. A slot parts each flap from the next, as knives
cannot stand closer.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pipeline.drawing.components import Die, Trim
from pipeline.drawing.knives import KNIFE_GAP
from pipeline.drawing.pen import Pen
from pipeline.drawing.shapes import Box, Point, Shape, Step, line, polygon, rect, together
from pipeline.frozen import frozen

HOME_PAGE = (200, 269)  # what a home printer can reach on both A4 and Letter
PLAY = 1.5  # between the stack and the box, each way
LEAST_DEPTH = 10  # inside: a shallower box cannot be folded by hand

_TONGUE = 14
_TONGUE_CORNER = 8
_SLIT = 7
_SHOULDER = 3  # the part of a dust flap that catches in the slit
_GLUE_FLAP = 12
_SEAL = 12  # how far the two flaps of a sealed base overlap
_INKED_EDGE = 1.5  # art runs this far under a glued seam, so that no white line shows
_NOTCH = 9


class Panel(NamedTuple):
    """A face of the box on the flat, and how far its art is turned anticlockwise."""

    box: Box
    turn: float = 0

    @contextmanager
    def upright(self, pen: Pen) -> Iterator[Box]:
        """Turns the pen to read along the panel, and gives the panel from its lower left."""
        width, height = self.box.width, self.box.height
        if self.turn % 180:
            width, height = height, width
        with pen.at(*self.box.centre, turn=self.turn), pen.at(-width / 2, -height / 2):
            yield Box(0, 0, width, height)


@frozen
class TuckBox:
    die: Die
    trim: Trim
    folded_size: tuple[float, float, float]  # outside: width, height and depth
    front: Panel
    back: Panel
    left: Panel
    right: Panel
    top: Panel
    bottom: Panel  # of a sealed base, the outer flap
    notch: Box  # the part of the back that the thumb notch takes
    sealed: bool  # the base is two glued flaps, not a second lid
    capacity: float  # the deepest stack that it takes

    @property
    def ends(self) -> tuple[Panel, ...]:
        """Those that can carry words: a sealed base has a seam across it."""
        return (self.top,) if self.sealed else (self.top, self.bottom)

    def leave_glue_bare(self, pen: Pen) -> None:
        """Call after the art: glue does not hold on ink."""
        with pen.clipped(self.die.glue):
            pen.ground("white")


def tuck_box(
    width: float, height: float, stack: float, thickness: float, *, sealed: bool = False
) -> TuckBox:
    """The box for cards of this outer size, `stack` deep in all, in board of this thickness."""
    # The glue flap takes a thickness from the width, and the tongue one from the depth.
    return _Flat(
        width + PLAY + 2 * thickness,
        height + PLAY + thickness,
        max(stack + PLAY, LEAST_DEPTH) + 2 * thickness,
        thickness,
        sealed=sealed,
    ).box()


def home_tuck_box(width: float, height: float, stack: float, thickness: float) -> TuckBox:
    """Both ends tuck in, unless it takes a sealed base, which is shorter, to fit a home printer."""
    boxes = [tuck_box(width, height, stack, thickness, sealed=sealed) for sealed in (False, True)]
    return next((box for box in boxes if fits_home_page(box.trim)), boxes[0])


def fits_home_page(trim: Trim) -> bool:
    short, long = sorted((trim.width, trim.height))
    return short <= HOME_PAGE[0] and long <= HOME_PAGE[1]


class _End(NamedTuple):
    """What stands on one wall's end, drawn upwards from y = 0. Its edge runs left to right."""

    edge: Shape
    creases: Shape = Shape()
    slits: Shape = Shape()
    glue: Shape = Shape()


class _Flat:
    def __init__(
        self, width: float, height: float, depth: float, thickness: float, *, sealed: bool
    ) -> None:
        self.depth, self.thickness, self.sealed = depth, thickness, sealed
        self.lid = depth - thickness
        self.seal = min((depth + _SEAL) / 2, self.lid)
        below = 2 * thickness + self.seal if sealed else thickness + self.lid + _TONGUE
        self.back = Box(min(_GLUE_FLAP, depth - 2), below, width - thickness, height)
        self.left = Box(self.back.right, below, depth, height)
        self.front = Box(self.left.right, below, width, height)
        self.right = Box(self.front.right, below, depth, height)

    def box(self) -> TuckBox:
        die, front, board = self._die(), self.front, self.thickness
        base, drop = (self.seal, 2 * board) if self.sealed else (self.lid, board)
        return TuckBox(
            die=die,
            trim=Trim(self.right.right, front.top + board + self.lid + _TONGUE),
            folded_size=(
                front.width + board,
                front.height + 2 * board + drop,
                self.depth + board,
            ),
            front=Panel(front),
            back=Panel(self.back),
            left=Panel(self.left, -90),  # both sides read when the box lies face up
            right=Panel(self.right, 90),
            top=Panel(Box(front.x, front.top + board, front.width, self.lid)),
            bottom=Panel(Box(front.x, front.y - drop - base, front.width, base)),
            notch=Box(self.back.centre[0] - _NOTCH, front.top - _NOTCH, 2 * _NOTCH, _NOTCH),
            sealed=self.sealed,
            capacity=self.depth - 2 * board - PLAY,
        )

    def _die(self) -> Die:
        back, front = self.back, self.front
        left, right = self._dust_flaps(catch=True)
        bare, lid = _End(line((back.x, 0), (back.right, 0))), self._lid()
        inner, outer = self._base_flaps() if self.sealed else (bare, lid)
        top = _joined(self._notched(), left, lid, right)
        left, right = self._dust_flaps(catch=not self.sealed)
        bottom = _joined(inner, left, outer, right)
        above = _End(*(shape.moved(0, front.top) for shape in top))
        below = _End(*(shape.scaled(1, -1).moved(0, front.y) for shape in bottom))
        flap = self._glue_flap(back.x)
        walls = (back, self.left, front, self.right)
        return Die(
            outline=_chained(below.edge, _reversed(above.edge)).line_to(*flap).closed(),
            creases=together(line((wall.x, wall.y), (wall.x, wall.top)) for wall in walls)
            + above.creases
            + below.creases,
            slits=above.slits + below.slits,
            glue=polygon(*self._glue_flap(back.x - _INKED_EDGE)) + below.glue,
        )

    def _glue_flap(self, up_to: float) -> list[Point]:
        """Its corners from the top down, as far as `up_to`. It tapers to clear the dust flaps."""
        back = self.back
        near, far = (back.x - up_to) / 3, back.x / 3
        return [
            (up_to, back.top - near),
            (0, back.top - far),
            (0, back.y + far),
            (up_to, back.y + near),
        ]

    def _notched(self) -> _End:
        back = self.back
        edge = line((back.x, 0)).arc_to(back.centre[0], 0, _NOTCH, 180, 360)
        return _End(edge.line_to((back.right, 0)))

    def _dust_flaps(self, *, catch: bool) -> tuple[_End, _End]:
        return (
            self._dust_flap(self.front.x, self.left.x, catch),
            self._dust_flap(self.front.right, self.right.right, catch),
        )

    def _dust_flap(self, hinge: float, far: float, catch: bool) -> _End:
        """On the side from the lid's hinge to `far`, where it may have a tongue to catch."""
        way = 1 if far > hinge else -1
        reach = min(0.4 * self.front.width, self.seal)
        start = hinge + way * KNIFE_GAP
        if catch:
            shoulder = far - way * self.thickness / 2
            foot, end = far, shoulder - way * (1 + self.thickness)
            side = [(end, _SHOULDER + 1.5), (shoulder, _SHOULDER)]
        else:
            foot = end = far - way * KNIFE_GAP
            side = [(foot, 0)]
        taper = way * min(reach / 7, (abs(end - start) - KNIFE_GAP) / 2)
        corners = [(hinge, 0), (start, 0), (start + taper, reach), (end - taper, reach), *side]
        return _End(line(*[*corners, (far, 0)][::way]), creases=line((start, 0), (foot, 0)))

    def _lid(self) -> _End:
        """The slits lie just past the tongue's crease, so its ears pass under the dust flaps."""
        front, board = self.front, self.thickness
        fold = board + self.lid
        ear, tip = fold + 1.5 * board, fold + _TONGUE
        tongue = front.inset(1.5 * board, 0)
        corner = _TONGUE_CORNER
        half = line((front.x, 0), (front.x, ear), (tongue.x, ear))
        half = half.arc_to(tongue.x + corner, tip - corner, corner, 180, 90)
        slit = line((tongue.x, ear), (front.x + _SLIT, ear), (front.x + _SLIT, fold))
        middle = front.centre[0]
        return _End(
            edge=_chained(half, _reversed(half.mirrored(middle))),
            creases=line((front.x, board), (front.right, board))
            + line((front.x + _SLIT, fold), (front.right - _SLIT, fold)),
            slits=slit + slit.mirrored(middle),
        )

    def _base_flaps(self) -> tuple[_End, _End]:
        """The back's flap goes on the dust flaps, and the front's is glued over it."""
        back, board = self.back, self.thickness
        covered = board + self.depth - self.seal + _INKED_EDGE
        glue = Box(back.x, covered, back.width, board + self.seal - covered)
        inner = self._base_flap(back, board)._replace(glue=rect(glue))
        return inner, self._base_flap(self.front, 2 * board)

    def _base_flap(self, wall: Box, hinge: float) -> _End:
        tip = hinge + self.seal
        edge = line((wall.x, 0), (wall.x, tip), (wall.right, tip), (wall.right, 0))
        return _End(edge, creases=line((wall.x, hinge), (wall.right, hinge)))


def _joined(*ends: _End) -> _End:
    edges, *others = zip(*ends, strict=True)
    return _End(_chained(*edges), *(together(shapes) for shapes in others))


def _chained(first: Shape, *others: Shape) -> Shape:
    """Open paths as one, with a line across any gap between them."""
    for other in others:
        start, *rest = other.steps
        if math.dist(start.points[0], first.steps[-1].points[-1]) > 1e-6:
            first = first.line_to(*start.points)
        first += Shape(tuple(rest))
    return first


def _reversed(path: Shape) -> Shape:
    """An open path, drawn from its other end."""
    steps = [Step("m", path.steps[-1].points[-1:])]
    for step, before in zip(path.steps[:0:-1], path.steps[-2::-1], strict=True):
        steps.append(Step(step.verb, (*step.points[-2::-1], before.points[-1])))
    return Shape(tuple(steps))

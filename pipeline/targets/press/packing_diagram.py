"""The packed box from above, and from its end with the layers lifted apart."""

from collections.abc import Sequence

from pipeline.drawing.colours import Colour, Mix
from pipeline.drawing.outer_box import OuterBox, PackedParcel
from pipeline.drawing.pen import Pen
from pipeline.drawing.shapes import Box, circle, line, rect
from pipeline.drawing.typography import Style
from pipeline.frozen import frozen
from pipeline.targets.palette import Accents
from pipeline.targets.press.box_packing import is_thick
from pipeline.targets.press.packing_facts import PackingStep

_VIEW = 41.0  # the width of each, on the paper
_TALLEST = 62.0
_LIFT = 5.0  # between two layers
_NUMBER = 2.1  # its radius
_LINE = 0.2

DIAGRAM_WIDTH = 2 * _VIEW + 14


@frozen
class PackingDiagram:
    """Both views stand on y = 0. Numbers are those of the steps."""

    box: OuterBox
    steps: Sequence[PackingStep]
    colours: Accents
    style: Style

    @property
    def _scale(self) -> float:
        lid = self.box.lid.tray
        return min(_VIEW / lid.width, _TALLEST / lid.length)

    @property
    def _layers(self) -> list[tuple[int, Sequence[PackedParcel]]]:
        numbered = ((n, step.parcels) for n, step in enumerate(self.steps, 1) if step.parcels)
        return [(n, parcels) for n, parcels in numbered if not is_thick(parcels[0].parcel)]

    @property
    def height(self) -> float:
        base, scale = self.box.base.tray, self._scale
        return max(base.length * scale, 2 * base.depth * scale + _LIFT * (len(self._layers) + 1))

    def draw(self, pen: Pen) -> None:
        with pen.facing("ltr", DIAGRAM_WIDTH / 2):
            self._from_above(pen)
            with pen.at(_VIEW + 7):
                self._from_the_end(pen)

    def _from_above(self, pen: Pen) -> None:
        packing, scale, dark = self.box.packing, self._scale, self.colours.dark
        floor = Box(0, 0, packing.inside[0] * scale, packing.inside[1] * scale)
        if insert := packing.insert:
            for x in (0, floor.width - insert.shelf * scale):
                shelf = floor._replace(x=x, width=insert.shelf * scale)
                self._part(pen, shelf, Mix("white", dark, 0.08))
            self._number(pen, 1, insert.shelf * scale / 2, floor.centre[1])
        pen.stroke(rect(floor), dark, 0.6)
        for number, step in enumerate(self.steps, 1):
            for each in filter(lambda each: is_thick(each.parcel), step.parcels):
                place = Box(*(measure * scale for measure in each.place))
                self._part(pen, place, self._tint)
                self._number(pen, number, *place.centre)

    def _from_the_end(self, pen: Pen) -> None:
        packing, scale, dark = self.box.packing, self._scale, self.colours.dark
        width, depth = packing.inside[0] * scale, packing.inside[2] * scale
        for each in packing.parcels:
            if is_thick(each.parcel):
                side = each.place.x, each.level, each.place.width, each.parcel.size[2]
                self._part(pen, Box(*(measure * scale for measure in side)), self._tint)
        if insert := packing.insert:
            shelf, top = insert.shelf * scale, insert.height * scale
            half = line((0.6, 0), (0.6, top), (shelf, top), (shelf, 0.5), (width / 2, 0.5))
            pen.stroke(half + half.mirrored(width / 2), "black", _LINE)
        pen.stroke(line((0, depth), (0, 0), (width, 0), (width, depth)), dark, 0.6)
        lift = (self.height - 2 * depth) / (len(self._layers) + 1)
        for index, (number, parcels) in enumerate(self._layers, 1):
            place, y = parcels[0].place, depth + index * lift
            thickness = max(sum(each.parcel.size[2] for each in parcels) * scale, 0.5)
            layer = Box.around(width / 2, y, place.width * scale, min(thickness, lift - 1))
            pen.stroke(line((layer.right, y), (width + 2, y)), Mix("white", dark, 0.4), _LINE)
            self._part(pen, layer, self._tint)
            self._number(pen, number, width + 4, y)
        top, rim = self.height, self.height - depth
        lid = line((-0.6, rim), (-0.6, top), (width + 0.6, top), (width + 0.6, rim))
        pen.stroke(lid, dark, 0.6)
        self._number(pen, len(self.steps), width + 4, top - depth / 2)

    @property
    def _tint(self) -> Mix:
        return Mix("white", self.colours.accent, 0.45)

    def _part(self, pen: Pen, box: Box, colour: Colour) -> None:
        pen.fill(rect(box), colour)
        pen.stroke(rect(box), "black", _LINE)

    def _number(self, pen: Pen, number: int, x: float, y: float) -> None:
        pen.fill(circle(x, y, _NUMBER), self.colours.dark)
        pen.text(str(number), x, y - self.style.cap_height / 2, self.style, "white", "centre")

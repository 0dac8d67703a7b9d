"""A pen that writes SVG, with the theme's colours as swatches that Inkscape lists by name."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from fontTools.misc.transform import Transform

from pipeline.drawing.art_slots import CURRENT
from pipeline.drawing.colours import Colour, Mix
from pipeline.drawing.pen import Art, Pen
from pipeline.drawing.pictures import Picture
from pipeline.drawing.shapes import Box, Shape, polar, rect
from pipeline.drawing.svg.markup import GUIDES, parsed
from pipeline.drawing.svg.values import view_box
from pipeline.drawing.theme import Theme

_SPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"\n'
    '  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
)
_VERBS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_SWATCH = re.compile(r"url\(#theme\.([\w.-]+)\)")
_ROOT = re.compile(r"<svg\b([^>]*)>\n?(.*)</svg>", re.DOTALL)
_OWN_HEAD = re.compile(
    r'<sodipodi:namedview[^>]*/>\n|<defs>\n(?: *<linearGradient id="theme\..*\n)*</defs>\n'
)
_GUIDE_COLOUR = "#00b4ff"


class SvgPen(Pen):
    """For art without text. `files` are the game's own pictures, which it copies in."""

    def __init__(
        self, theme: Theme, page: Box, files: Sequence[Path] = (), current: Colour = "black"
    ) -> None:
        self.elements: list[str] = []
        self._theme, self._page, self._current = theme, page, current
        self._files = {path.name: path for path in files}
        self._matrix = Transform(1, 0, 0, -1, -page.x, page.top)
        self._scale, self._is_mirrored = 1.0, False

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, *, turn: float = 0, scale: float = 1
    ) -> Iterator[None]:
        (cos, sin), outer = polar(scale, turn), (self._matrix, self._scale)
        self._matrix = self._matrix.transform((cos, sin, -sin, cos, x, y))
        self._scale *= scale
        yield
        self._matrix, self._scale = outer

    @contextmanager
    def group(self, attributes: str) -> Iterator[None]:
        self.elements.append(f"<g {attributes}>")
        start = len(self.elements)
        yield
        self.elements[start:] = [*(f"  {element}" for element in self.elements[start:]), "</g>"]

    @contextmanager
    def clipped(self, shape: Shape) -> Iterator[None]:
        name = f"clip{len(self.elements)}"
        path = f'<path clip-rule="evenodd" d="{self._path(shape)}"/>'
        self.elements.append(f'<clipPath id="{name}">{path}</clipPath>')
        with self.group(f'clip-path="url(#{name})"'):
            yield

    def ground(self, colour: Colour, within: Shape = Shape()) -> None:
        if within:
            self.fill(within, colour)
        else:
            self.elements.append(f'<rect width="100%" height="100%" fill="{_paint(colour)}"/>')

    def fill(self, shape: Shape, colour: Colour, *, holes: bool = False) -> None:
        if shape:
            rule = ' fill-rule="evenodd"' * holes
            self.elements.append(f'<path fill="{_paint(colour)}"{rule} d="{self._path(shape)}"/>')

    def stroke(
        self,
        shape: Shape,
        colour: Colour,
        width: float,
        *,
        dash: Sequence[float] = (),
        rounded: bool = False,
    ) -> None:
        look = f'stroke="{_paint(colour)}" stroke-width="{_numbers(width * self._scale)}"'
        look += ' stroke-linecap="round" stroke-linejoin="round"' * rounded
        if dash:
            look += f' stroke-dasharray="{_numbers(*(part * self._scale for part in dash))}"'
        if shape:
            self.elements.append(f'<path fill="none" {look} d="{self._path(shape)}"/>')

    def stamp(self, key: Hashable, art: Art) -> None:
        art(self)

    def picture(
        self,
        picture: Picture,
        box: Box,
        ground: Colour | None = None,
        *,
        fill: bool = False,
        colours: Mapping[str, Colour] | None = None,
        flipped: bool = False,
    ) -> None:
        markup, place = self._files[picture.name].read_bytes(), picture.placed_in(box, fill=fill)
        view, body = _contents(markup)
        scale, left = place.width / view.width, place.right if flipped else place.x
        matrix = self._matrix.transform(
            (-scale if flipped else scale, 0, 0, -scale, left, place.top)
        )
        values = " ".join(f"{value:z.5g}" for value in matrix.translate(-view.x, -view.y))
        if colours and colours[CURRENT] != self._current:
            body = body.replace(_paint(CURRENT), _paint(colours[CURRENT]))
        with self.group(f'id="{Path(picture.name).stem}" transform="matrix({values})"'):
            self.elements += body.splitlines()

    def guides(self, guides: Sequence[tuple[str, Shape]]) -> None:
        """A layer that is never printed."""
        weight = max(self._page.width, self._page.height) / 400
        look = f'fill="none" stroke="{_GUIDE_COLOUR}" stroke-width="{_numbers(weight)}"'
        with self.group(f'id="{GUIDES}" inkscape:groupmode="layer" inkscape:label="Guides" {look}'):
            for name, shape in (("Edge of the picture", rect(self._page)), *guides):
                self.elements.append(
                    f'<path inkscape:label="{name}" d="{self._path(shape)}">'
                    f"<title>{name}</title></path>"
                )

    def markup(self, ground: Colour | None = None) -> str:
        """The file. Inkscape shows its page in the colour of the `ground`."""
        body, (_, _, width, height) = "\n".join(self.elements), self._page
        swatches = "".join(
            f'  <linearGradient id="theme.{name}" inkscape:swatch="solid" '
            'gradientUnits="userSpaceOnUse">'
            f'<stop stop-color="{self._hex(self._current if name == CURRENT else _named(name))}"/>'
            "</linearGradient>\n"
            for name in sorted(set(_SWATCH.findall(body)))
            if f'id="theme.{name}"' not in body
        )
        page = ""
        if ground:
            page = (
                '<sodipodi:namedview xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/'
                f'sodipodi-0.dtd" pagecolor="{self._hex(ground)}"/>\n'
            )
        return (
            f'<svg {_SPACES}\n  width="{_numbers(width)}mm" height="{_numbers(height)}mm" '
            f'viewBox="0 0 {_numbers(width, height)}">\n{page}'
            f"<defs>\n{swatches}</defs>\n{body}\n</svg>\n"
        )

    def _hex(self, colour: Colour) -> str:
        return f"#{bytes(self._theme.swatch(colour).rgb).hex()}"

    def _path(self, shape: Shape) -> str:
        return "".join(
            _VERBS[verb] + _numbers(*(v for p in points for v in self._matrix.transformPoint(p)))
            for verb, points in shape.steps
        )


def _contents(markup: bytes) -> tuple[Box, str]:
    """An SVG's view box and elements, less the swatches that this pen wrote."""
    root, found = parsed(markup), _ROOT.search(markup.decode())
    assert found
    size = f"0 0 {root.get('width')} {root.get('height')}".replace("px", "")
    body = _OWN_HEAD.sub("", found[2])
    spaces = " ".join(re.findall(r'xmlns:(?!xlink|inkscape)\w+="[^"]*"', found[1]))
    return view_box(root.get("viewBox", size)), f"<g {spaces}>\n{body}</g>" if spaces else body


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 2):zg}" for value in values)


def _paint(colour: Colour) -> str:
    if isinstance(colour, str):
        return f"url(#theme.{colour})"
    return f"url(#theme.{colour.base}.{colour.other}.{round(colour.share * 100)})"


def _named(name: str) -> Colour:
    base, *mixed = name.split(".")
    return Mix(base, mixed[0], int(mixed[1]) / 100) if mixed else base

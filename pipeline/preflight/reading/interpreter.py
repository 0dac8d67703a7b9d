"""Runs a page's content, and the forms inside it, to list the marks that it makes."""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import pikepdf

from pipeline.drawing.prepress import MINIATURE_TAG, PICTURE_TAG
from pipeline.drawing.shapes import INCH, Box, rect
from pipeline.preflight.reading import colours
from pipeline.preflight.reading.colours import Paint, Space, paint_in, resource
from pipeline.preflight.reading.content_streams import ContentStreams, Instruction
from pipeline.preflight.reading.fonts import Typeface
from pipeline.preflight.reading.geometry import Area, Matrix, Path, Rect
from pipeline.preflight.reading.gradients import shading_paint
from pipeline.preflight.reading.images import Raster
from pipeline.preflight.reading.marks import Clip, Lettering, Mark, moved_into
from pipeline.preflight.reading.objects import Malformed, numbers, page_matrix, rectangle
from pipeline.preflight.reading.state import Brush, State
from pipeline.preflight.reading.text import SETTINGS, Cursor, TextState

MOST_STEPS = 1_000_000  # on one page: forms inside forms can multiply without end
_DEEPEST = 30
_MEASURED_GLYPHS = 30
_FINEST_TILE = 0.2  # points: finer than the screen of any press
_UNIT_SQUARE = Path.of(rect(Box(0, 0, 1, 1)).steps)
_EVERYWHERE = Rect(-1e9, -1e9, 1e9, 1e9)
_IDENTITY = Matrix()
_UNCLIPPED = Clip(_EVERYWHERE)
_DEVICE_SPACES = {"g": colours.GREY, "rg": colours.RGB, "k": colours.CMYK}
_STROKED_TEXT, _UNSEEN_TEXT, _CLIPPING_TEXT = (1, 5), (3, 7), 4


class _Section(NamedTuple):
    """What marked content says of the marks inside it."""

    is_layered: bool = False
    is_miniature: bool = False
    is_picture: bool = False


_UNMARKED = _Section()


class _Form(NamedTuple):
    stream: Any
    resources: Any
    matrix: Matrix
    box: Rect
    is_layered: bool
    is_group: bool


class Interpreter:
    """Reads the pages of one file, and remembers what they share."""

    def __init__(self) -> None:
        self.streams = ContentStreams()
        self._known: dict[Hashable, Any] = {}
        self._forms: dict[Hashable, tuple[list[Mark], int]] = {}
        self._used: set[Hashable] = set()
        self._steps = 0

    def marks(self, page: Any, visible: Rect) -> list[Mark]:
        """In the order that they are painted. Those wholly out of sight are left out."""
        self._steps = 0
        run = _Run(self, page.get("/Resources"), State(page_matrix(page), Clip(visible)))
        return run.through(self.streams.of_page(page))

    def once(self, key: Hashable, make: Callable[[], Any]) -> Any:
        if key not in self._known:
            self._known[key] = make()
        return self._known[key]

    def remembered(self, key: Hashable, run: Callable[[], list[Mark]]) -> list[Mark]:
        """A form's marks. Its steps count each time, since a renderer takes them each time."""
        if known := self._forms.get(key):
            self.count_steps(known[1])
            return known[0]
        before, marks = self._steps, run()
        self._forms[key] = marks, self._steps - before
        return marks

    def is_first_use(self, key: Hashable) -> bool:
        is_first = key not in self._used
        self._used.add(key)
        return is_first

    def count_steps(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise Malformed(f"it takes over {MOST_STEPS:,} steps to draw")


class _Run:
    """One content stream, from start to end."""

    def __init__(
        self,
        reader: Interpreter,
        resources: Any,
        state: State,
        depth: int = 0,
        section: _Section = _UNMARKED,
    ) -> None:
        if depth > _DEEPEST:
            raise Malformed("a form or pattern lies inside itself, or too deep inside others")
        self._reader, self._resources, self._state, self._depth = reader, resources, state, depth
        is_shared = resources is not None and resources.is_indirect
        self._made = reader.once(("resources", resources.objgen), dict) if is_shared else {}
        self._saved: list[State] = []
        self._sections = [section]  # those that are open
        self._cursor = Cursor()
        self._marks: list[Mark] = []

    def through(self, program: list[Instruction]) -> list[Mark]:
        self._reader.count_steps(len(program))
        for verb, operands in program:
            if handler := _HANDLERS.get(verb):
                handler(self, verb, operands)
        return self._marks

    def _mark(
        self,
        kind: Literal["fill", "stroke", "text", "image"],
        brush: Brush,
        box: Rect,
        area: Area | None = None,
        thickness: float | None = None,
        *,
        is_outlined: bool = False,
        lettering: Lettering | None = None,
        raster: Raster | None = None,
        dpi: float = 0,
    ) -> None:
        state = self._state
        clip, paint = state.clip, brush.paint
        if not math.isfinite(sum(box)):
            raise OverflowError
        if brush.alpha and box.meets(clip.box):
            transparent = state.is_transparent(brush) or paint.is_transparent
            way = state.overprint_of(brush), transparent, state.blends or state.in_blended_group
            own = area, thickness, is_outlined, lettering, raster, dpi
            fields = kind, paint, box.within(clip.box), clip, *way, *self._sections[-1], *own
            self._marks.append(tuple.__new__(Mark, fields))  # far quicker than its constructor

    def _named(self, kind: str, name: Any, make: Callable[[Any], Any]) -> Any:
        """What is made of a resource. Pages and forms that share their resources share it too."""
        key = kind, name.unparse()
        if key not in self._made:
            self._made[key] = make(resource(self._resources, kind, name))
        return self._made[key]

    def _save(self, _: str, __: Any) -> None:
        self._saved.append(self._state)

    def _restore(self, _: str, __: Any) -> None:
        if self._saved:
            self._state = self._saved.pop()

    def _transform(self, _: str, operands: Any) -> None:
        self._state = self._state.with_ctm(_matrix(operands).then(self._state.ctm))

    def _line_width(self, _: str, operands: Any) -> None:
        if (width := numbers(operands)[0]) != self._state.line_width:
            self._state = self._state.with_line_width(width)

    def _parameters(self, _: str, operands: Any) -> None:
        given, state = self._named("ExtGState", operands[0], _entries), self._state
        key = id(given), *state[2:-1]  # all small text may switch overprint on, from one state
        _, after = self._reader.once(key, lambda: (given, state.with_parameters(given)))
        self._state = tuple.__new__(State, (*state[:2], *after[2:-1], state.text))
        if isinstance(mask := given.get("/SMask"), pikepdf.Dictionary):
            self._unplaced(mask["/G"])  # it prints nothing, but it may never end

    def _device_colour(self, verb: str, operands: Any) -> None:
        state, strokes = self._state, verb.isupper()
        now = state.stroke if strokes else state.fill
        brush = _device_brush(verb, numbers(operands), now.overprints, now.alpha)
        if brush is not now:
            self._state = state.with_brush(brush, strokes=strokes)

    def _colour(self, verb: str, operands: Any) -> None:
        state, lower = self._state, verb.lower()
        brush = state.fill if verb == lower else state.stroke
        if lower == "cs":
            space = colours.space_of(operands[0], self._resources)
            paint = space.first_paint
        elif (space := brush.space).family == "Pattern":
            paint = self._pattern_paint(space, operands)
        else:
            paint = paint_in(space, numbers(operands))
        if paint is not brush.paint or space is not brush.space:
            brush = Brush(space, paint, brush.overprints, brush.alpha)
            self._state = state.with_brush(brush, strokes=verb != lower)

    def _pattern_paint(self, space: Space, operands: Any) -> Paint:
        *values, name = operands
        pattern = resource(self._resources, "Pattern", name)
        if "/Shading" in pattern:
            own = State(Matrix(), _UNCLIPPED).with_parameters(pattern.get("/ExtGState", {}))
            paint = shading_paint(pattern["/Shading"], self._resources)
            return replace(paint, is_transparent=own.is_transparent(own.fill))
        to_page = _matrix(pattern.get("/Matrix", Matrix()))
        steps = numbers([pattern["/XStep"], pattern["/YStep"]])
        if min(map(abs, steps)) * to_page.least_scale < _FINEST_TILE:
            raise Malformed("a pattern's tiles are too fine to draw")
        tile = self._unplaced(pattern)
        paints = [mark.paint for mark in tile]
        if space.base and values:
            paints = [paint_in(space.base, numbers(values))]
        is_transparent = any(mark.is_transparent for mark in tile)
        return replace(colours.heaviest(paints), is_transparent=is_transparent)

    def _path(self, _: str, operands: tuple[Path, str, str]) -> None:
        (path, verb, clips), state = operands, self._state
        box, area = state.ctm.rect(path.bounds), tuple.__new__(Area, (path, state.ctm, "*" in verb))
        if verb[0] in "fFbB":
            is_outlined = verb[0] in "bB"
            thickness = None if is_outlined else _rule_thickness(path, box)
            self._mark(
                "fill", state.fill, box, area=area, thickness=thickness, is_outlined=is_outlined
            )
        if verb[0] in "sSbB":
            width = abs(state.line_width) * state.ctm.least_scale
            self._mark("stroke", state.stroke, box.grown(width / 2), area=area, thickness=width)
        if clips:
            clip = state.clip.narrowed(area._replace(even_odd=clips == "W*"))
            self._state = state._replace(clip=clip)

    def _shading(self, _: str, operands: Any) -> None:
        shading = resource(self._resources, "Shading", operands[0])
        brush = self._state.fill._replace(paint=shading_paint(shading, self._resources))
        self._mark("fill", brush, self._state.clip.box)

    def _section(self, verb: str, operands: Any) -> None:
        if verb != "EMC":
            (layered, miniature, picture), tag = self._sections[-1], operands[0]
            self._sections.append(
                _Section(
                    layered or tag == "/OC",
                    miniature or tag == MINIATURE_TAG,
                    picture or tag == PICTURE_TAG,
                )
            )
        elif len(self._sections) > 1:
            self._sections.pop()

    def _object(self, _: str, operands: Any) -> None:
        thing = self._named("XObject", operands[0], self._drawable)
        if isinstance(thing, Raster):
            self._image(thing)
        elif thing:
            self._form(thing)

    def _drawable(self, thing: Any) -> "Raster | _Form | None":
        if thing["/Subtype"] == "/Image":
            raster: Raster = self._reader.once(thing.objgen, lambda: Raster(thing, self._resources))
            return raster
        if thing["/Subtype"] != "/Form":
            return None
        place = _matrix(thing.get("/Matrix", Matrix())), rectangle(thing["/BBox"])
        return _Form(thing, thing.get("/Resources"), *place, "/OC" in thing, "/Group" in thing)

    def _form(self, form: _Form) -> None:
        """Faces that share a form mostly use it in one place, so its marks are remembered."""
        state = self._state.with_ctm(form.matrix.then(self._state.ctm))
        if form.resources is None:
            self._marks += self._run_in(form, state)
        else:
            key = "placed", form.stream.objgen, state, self._sections[-1]
            self._marks += self._reader.remembered(key, lambda: self._placed(form, state))

    def _placed(self, form: _Form, state: State) -> list[Mark]:
        """The tiles of a pattern differ only in their places, so one is run and then moved."""
        ctm, clip, *rest = state
        if self._reader.is_first_use((form.stream.objgen, ctm[:4])):
            return self._run_in(form, state)
        if not math.isfinite(ctm.e + ctm.f):
            raise OverflowError
        at_origin = tuple.__new__(State, (ctm.moved(-ctm.e, -ctm.f), _UNCLIPPED, *rest))
        return moved_into(clip, self._run_in(form, at_origin), ctm.e, ctm.f)

    def _run_in(self, form: _Form, state: State) -> list[Mark]:
        section, box = self._sections[-1], state.clip.box.within(state.ctm.rect(form.box))
        clip = Clip(box, state.clip.areas, state.clip.is_rough or state.ctm.is_slanting)
        state = tuple.__new__(State, (state.ctm, clip, *state[2:]))
        if form.is_layered:
            section = section._replace(is_layered=True)
        inside = state.inside_group() if form.is_group else state
        marks = self._inside(form.stream, form.resources, inside, section)
        return marks if state.fill.alpha or not form.is_group else []

    def _inside(
        self, form: Any, own: Any, state: State, section: _Section, inherited: Any = None
    ) -> list[Mark]:
        def run(resources: Any) -> list[Mark]:
            inner = _Run(self._reader, resources, state, self._depth + 1, section)
            return inner.through(self._reader.streams.of_form(form))

        if own is None:  # it draws with the resources of whatever uses it
            return run(self._resources if inherited is None else inherited)
        return self._reader.remembered((form.objgen, state, section), lambda: run(own))

    def _unplaced(self, form: Any, resources: Any = None) -> list[Mark]:
        """The marks of a pattern's tile, a mask or a glyph, where only their colours matter."""
        state = State(Matrix(), _UNCLIPPED)
        return self._inside(form, form.get("/Resources"), state, _UNMARKED, resources)

    def _inline_image(self, _: str, operands: Any) -> None:
        with pikepdf.new() as scratch:
            stream = scratch.make_stream(operands[0].read_raw_bytes())
            for key, value in operands[0].obj.items():
                stream[key] = value
            self._image(Raster(stream, self._resources))

    def _image(self, raster: Raster) -> None:
        state, ctm = self._state, self._state.ctm
        brush = state.fill if raster.is_stencil else state.fill._replace(paint=raster.paint)
        if raster.has_soft_mask:
            brush = brush._replace(alpha=brush.alpha / 2)
        sides = (raster.width, math.hypot(ctm.a, ctm.b)), (raster.height, math.hypot(ctm.c, ctm.d))
        # One pixel drawn out is a flat colour, which no size can blur.
        dpi = min((INCH * n / mm for n, mm in sides if n > 1 and mm), default=math.inf)
        box, area = ctm.rect(_UNIT_SQUARE.bounds), Area(_UNIT_SQUARE, ctm)
        self._mark("image", brush, box, area=area, raster=raster, dpi=dpi)

    def _text_setting(self, verb: str, operands: Any) -> None:
        text = self._state.text
        changed: tuple[Any, ...]
        if verb == "Tf":
            typeface = self._named("Font", operands[0], self._known_typeface)
            changed = typeface, numbers(operands[1:])[0], *text[2:]
        else:
            index = SETTINGS[verb]
            changed = *text[:index], numbers(operands)[0], *text[index + 1 :]
        if changed != text:
            self._state = self._state.with_text(tuple.__new__(TextState, changed))

    def _known_typeface(self, font: Any) -> Any:
        key = font.objgen if font.is_indirect else font.unparse()
        return self._reader.once(("font", key), lambda: self._typeface(font))

    def _typeface(self, font: Any) -> Typeface:
        """The glyphs of a Type 3 font are drawings, which may bring colours of their own."""
        glyphs = [glyph for _, glyph in font.get("/CharProcs", {}).items()]
        marks = [mark for glyph in glyphs for mark in self._unplaced(glyph, font.get("/Resources"))]
        paint = colours.heaviest(mark.paint for mark in marks)
        areas = [mark.area for mark in marks if mark.area and mark.kind == "fill"]
        drawn = [area.path.polylines(area.matrix) for area in areas[:_MEASURED_GLYPHS]]
        return Typeface(font, paint if paint.foreign or paint.total > 100 else None, drawn)

    def _text_place(self, verb: str, operands: Any) -> None:
        if verb in ("BT", "Tm"):
            self._cursor.start_line(_matrix(operands) if verb == "Tm" else _IDENTITY)
        elif verb == "T*":
            self._cursor.next_line(0, -self._state.text.leading)
        else:
            x, y = numbers(operands)
            self._cursor.next_line(x, y)
            if verb == "TD":
                self._text_setting("TL", [-y])

    def _text(self, verb: str, operands: Any) -> None:
        if verb == '"':
            self._text_setting("Tw", operands[:1])
            self._text_setting("Tc", operands[1:2])
        if verb in ("'", '"'):
            self._text_place("T*", [])
        state = self._state
        items = operands[0] if verb == "TJ" else operands[-1:]
        shown = self._cursor.show(items, state.text, state.ctm)
        if shown and state.text.mode not in _UNSEEN_TEXT:
            brush = state.stroke if state.text.mode in _STROKED_TEXT else state.fill
            if own := shown[0].typeface.own_paint:
                brush = brush._replace(paint=own)
            self._mark("text", brush, shown[1], lettering=shown[0])
        if state.text.mode >= _CLIPPING_TEXT:
            self._state = state._replace(clip=state.clip._replace(is_rough=True))


def _entries(dictionary: Any) -> dict[str, Any]:
    return dict(dictionary.items())


def _matrix(values: Any) -> Matrix:
    a, b, c, d, e, f = numbers(values)
    return tuple.__new__(Matrix, (a, b, c, d, e, f))


@lru_cache(maxsize=1024)
def _device_brush(verb: str, values: tuple[float, ...], overprints: bool, alpha: float) -> Brush:
    space = _DEVICE_SPACES[verb.lower()]
    return Brush(space, paint_in(space, values), overprints, alpha)


def _rule_thickness(path: Path, box: Rect) -> float | None:
    """Many programs draw a rule as a long, thin rectangle."""
    if len(path.verbs) > 6:
        return None
    short, long = sorted(box.size)
    return short if long > 5 and short > 0 else None


_HANDLERS: dict[str, Callable[[_Run, str, Any], None]] = {
    "q": _Run._save,
    "Q": _Run._restore,
    "cm": _Run._transform,
    "w": _Run._line_width,
    "gs": _Run._parameters,
    **dict.fromkeys(("g", "rg", "k", "G", "RG", "K"), _Run._device_colour),
    **dict.fromkeys(("cs", "sc", "scn", "CS", "SC", "SCN"), _Run._colour),
    **dict.fromkeys(("BMC", "BDC", "EMC"), _Run._section),
    **dict.fromkeys(("Tf", *SETTINGS), _Run._text_setting),
    **dict.fromkeys(("BT", "Tm", "Td", "TD", "T*"), _Run._text_place),
    **dict.fromkeys(("Tj", "TJ", "'", '"'), _Run._text),
    "path": _Run._path,
    "sh": _Run._shading,
    "Do": _Run._object,
    "INLINE IMAGE": _Run._inline_image,
}

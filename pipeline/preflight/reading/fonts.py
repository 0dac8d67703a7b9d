"""What preflight needs of a font: whether it is embedded, and where its letters put ink."""

import io
import re
import struct
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import pikepdf
import uharfbuzz as hb

from pipeline.preflight.reading.colours import Paint
from pipeline.preflight.reading.geometry import Rect
from pipeline.preflight.reading.objects import name_of, numbers
from pipeline.preflight.reading.stems import Outlines, glyph_outlines, stem_by_name, stem_of

_PROGRAMS = ("/FontFile", "/FontFile2", "/FontFile3")
_CAP_HEIGHT = 0.7  # in ems, for a font that does not say
_AVERAGE_WIDTH = 500
_CODES = 0x10000
_USUAL_REACH = Rect(-0.3, -0.4, 0.3, 1.2)
_CFF_MATRIX = [0.001, 0, 0, 0.001, 0, 0]
_HEX = rb"<([0-9A-Fa-f]+)>\s*"


class _Outlines(NamedTuple):
    font: hb.Font
    glyph_of: Callable[[int], int]  # a code

    def ink(self, code: int) -> Rect | None:
        extents = self.font.get_glyph_extents(self.glyph_of(code))
        if not extents or not extents.width:
            return None
        x, y, width, height = (value / self.font.face.upem for value in extents)
        return Rect.enclosing([(x, y), (x + width, y + height)])


class Typeface:
    """Measures are in ems."""

    def __init__(
        self, font: Any, own_paint: Paint | None = None, drawn: Sequence[Outlines] = ()
    ) -> None:
        """The glyphs of a Type 3 font are `drawn`, and may have a paint of their own."""
        self.own_paint = own_paint
        self._drawn = drawn
        self._font = font
        self.is_composite = font.get("/Subtype") == "/Type0"
        self._glyphs = font["/DescendantFonts"][0] if self.is_composite else font
        self._descriptor = self._glyphs.get("/FontDescriptor", {})
        self._is_drawn = font.get("/Subtype") == "/Type3"  # its glyphs are part of the PDF
        self._unit = numbers(font["/FontMatrix"])[0] if self._is_drawn else 0.001
        self.name = re.sub(r"^[A-Z]{6}\+", "", name_of(font.get("/BaseFont", pikepdf.Name.Unnamed)))
        self.is_embedded = self._is_drawn or any(
            isinstance(program := self._descriptor.get(key), pikepdf.Stream)
            and bool(program.read_bytes())
            for key in _PROGRAMS
        )
        self._widths = {code: width * self._unit for code, width in self._given_widths()}
        usual = self._glyphs.get("/DW", 1000) if self.is_composite else _AVERAGE_WIDTH
        self._usual_width = numbers([usual])[0] / 1000
        self._ink: dict[int, Rect | None] = {}

    def codes(self, text: bytes) -> Sequence[int]:
        return struct.unpack_from(f">{len(text) // 2}H", text) if self.is_composite else text

    def width(self, code: int) -> float:
        return self._widths.get(code, self._usual_width)

    def ink(self, code: int) -> Rect | None:
        """From the glyph's outline where that can be read, and else as high as a capital."""
        if code not in self._ink:
            self._ink[code] = self._outlines.ink(code) if self._outlines else self._guessed(code)
        return self._ink[code]

    @cached_property
    def reach(self) -> Rect:
        """How far ink may go before a glyph's start, below its baseline, past its end, and up."""
        corners = list(_USUAL_REACH.corners)
        for code, width in self._widths.items() if self._outlines else ():
            if ink := self.ink(code):
                corners += [(min(ink[0], 0), ink[1]), (max(ink[2] - width, 0), ink[3])]
        return Rect.enclosing(corners)

    @cached_property
    def em(self) -> float:
        """1, except in a Type 3 font whose glyphs are measured in pixels or points."""
        widths = sorted(abs(width) for width in self._widths.values() if width)
        usual = widths[len(widths) // 2] if self._is_drawn and widths else 0.5
        return 1 if 0.2 <= usual <= 1.5 else usual * 2

    @cached_property
    def stem(self) -> float | None:
        """The mean width of its strokes, if that can be told."""
        if self._is_drawn:
            stem = stem_of(self._drawn)
            return stem and stem * abs(self._unit) / self.em
        font = self._outlines.font if self._outlines else self._program()
        if font and (stem := stem_of(glyph_outlines(font))):
            return stem / int(font.face.upem)
        return stem_by_name(self.name)

    def _program(self) -> hb.Font | None:
        """The glyphs, where it is not known which code shows which."""
        if isinstance(program := self._descriptor.get("/FontFile2"), pikepdf.Stream):
            return hb.Font(hb.Face(program.read_bytes()))
        if not isinstance(program := self._descriptor.get("/FontFile3"), pikepdf.Stream):
            return None
        if program.get("/Subtype") == "/OpenType":
            return hb.Font(hb.Face(program.read_bytes()))
        outlines = _cff_outlines(program.read_bytes(), by_cid=False)
        return outlines.font if outlines else None

    def letter(self, code: int) -> str:
        plain = "" if self.is_composite else bytes([code]).decode("cp1252", "replace")
        return self._letters.get(code, plain)

    def _given_widths(self) -> Iterator[tuple[int, float]]:
        if not self.is_composite:
            first = int(self._font.get("/FirstChar", 0))
            yield from enumerate(numbers(self._font.get("/Widths", [])), first)
            return
        items, covered = list(self._glyphs.get("/W", []))[::-1], 0
        while items and covered < 2 * _CODES:
            first, second = int(items.pop()), items.pop()
            if isinstance(second, pikepdf.Array):
                widths = numbers(second)
            else:
                widths = numbers([items.pop()]) * min(int(second) - first + 1, _CODES)
            covered += len(widths)
            yield from enumerate(widths, first)

    @cached_property
    def _outlines(self) -> _Outlines | None:
        if self._font.get("/Encoding") != "/Identity-H":
            return None
        if isinstance(program := self._descriptor.get("/FontFile2"), pikepdf.Stream):
            table = self._glyphs.get("/CIDToGIDMap")
            numbered = table.read_bytes() if isinstance(table, pikepdf.Stream) else None
            return _truetype_outlines(program.read_bytes(), numbered)
        program = self._descriptor.get("/FontFile3")
        if isinstance(program, pikepdf.Stream) and program.get("/Subtype") == "/CIDFontType0C":
            return _cff_outlines(program.read_bytes())
        return None

    def _guessed(self, code: int) -> Rect | None:
        if self.letter(code).isspace():
            return None
        height = numbers([self._descriptor.get("/CapHeight", 0)])[0] / 1000
        return Rect(0, 0, self.width(code), height if 0.4 < height < 1 else _CAP_HEIGHT)

    @cached_property
    def _letters(self) -> dict[int, str]:
        """The ToUnicode map, which only serves to quote text in a message."""
        table = self._font.get("/ToUnicode")
        letters: dict[int, str] = {}
        source = table.read_bytes() if isinstance(table, pikepdf.Stream) else b""
        for block in source.split(b"beginbf")[1:]:
            body = block.partition(b"endbf")[0]
            if body.startswith(b"char"):
                entries = [(code, code, text) for code, text in re.findall(_HEX * 2, body)]
            else:
                entries = re.findall(_HEX * 3, re.sub(rb"\[[^][]*\]", b"[]", body))
            for first, last, text in entries:
                letters.update(_run_of_letters(int(first, 16), int(last, 16), text))
        return letters


def embeds_every_font(pdf: pikepdf.Pdf) -> bool:
    """Of the fonts that are objects of their own, as all of cardpress's are."""
    dictionaries = (item for item in pdf.objects if isinstance(item, pikepdf.Dictionary))
    return all(Typeface(font).is_embedded for font in dictionaries if font.get("/Type") == "/Font")


def _truetype_outlines(program: bytes, table: bytes | None) -> _Outlines | None:
    def glyph_of(code: int) -> int:
        return code if table is None else int.from_bytes(table[2 * code : 2 * code + 2])

    face = hb.Face(program)
    return _Outlines(hb.Font(face), glyph_of) if face.glyph_count else None


def _cff_outlines(program: bytes, *, by_cid: bool = True) -> _Outlines | None:
    """Of a font of 1000 units. HarfBuzz reads one only inside an OpenType file."""
    from fontTools.cffLib import CFFFontSet

    try:
        (fonts := CFFFontSet()).decompile(io.BytesIO(program), None)
        top = fonts[0]
        names = enumerate(top.charset if by_cid else [])
        glyphs = {int(name[3:]): number for number, name in names if number}
        if (by_cid and not hasattr(top, "ROS")) or top.FontMatrix != _CFF_MATRIX:
            return None
    except Exception:  # fontTools has no one error for a damaged font
        return None
    count = struct.pack(">IH2x", 0x5000, len(top.charset))
    header = struct.pack(">4sH6x", b"OTTO", 2)
    tables = struct.pack(">4s4xII4s4xII", b"CFF ", 52, len(program), b"maxp", 44, 6)
    face = hb.Face(header + tables + count + program)
    return _Outlines(hb.Font(face), lambda code: glyphs.get(code, 0))


def _run_of_letters(first: int, last: int, digits: bytes) -> Iterator[tuple[int, str]]:
    for step in range(min(last - first + 1, 256)):
        value = int(digits[:32], 16) + step
        yield first + step, value.to_bytes(18).decode("utf-16-be", "replace").lstrip("\0")

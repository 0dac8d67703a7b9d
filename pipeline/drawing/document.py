"""A PDF being written.

It writes its own objects and operators, and does not use reportlab's canvas. The canvas gives a
form no graphics states or colour spaces, so overprint and spot colours are lost inside one. It
embeds neither CFF fonts nor variable fonts at a chosen weight, and it cannot tell a reader which
text a shaped glyph stands for.
"""

import hashlib
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise

from pipeline.drawing.colours import Colour
from pipeline.drawing.direction import language_direction
from pipeline.drawing.embedding import EmbeddedFont
from pipeline.drawing.font_faces import FontFace
from pipeline.drawing.inks import Inks
from pipeline.drawing.pdf_objects import Entries, Indirect, compressed, pdf_file, pdf_text
from pipeline.drawing.pen import EVERYWHERE, Art, DieLine, Pen
from pipeline.drawing.picture_objects import SPACES, PictureObjects
from pipeline.drawing.pictures import Picture
from pipeline.drawing.shapes import PT, Box
from pipeline.drawing.shaping import ShapedLine

_DIE_COLOURS = {"CutContour": "0 1 0 0", "Crease": "1 0 0 0"}  # how each looks in a viewer
_IN_MILLIMETRES = f"q {1 / PT:.7f} 0 0 {1 / PT:.7f} 0 0 cm"
_OPAQUE_VERSION = 1, 4  # written only for PDF/X-1a, which allows no transparency


class Document:
    """`catalog`, `info` and `viewer_preferences` take further entries."""

    def __init__(
        self, title: str, inks: Inks, *, language: str = "", version: tuple[int, int] = (1, 6)
    ) -> None:
        self.inks = inks
        self.page_names: list[str] = []
        self.info: Entries = {"Title": pdf_text(title), "Creator": "(cardpress)"}
        self.catalog: Entries = {"Lang": pdf_text(language)} if language else {}
        self.viewer_preferences: Entries = {}
        if language_direction(language) == "rtl":
            self.viewer_preferences["Direction"] = "/R2L"
        self._version = version
        self._digest = hashlib.sha256(title.encode())
        self._resources = Indirect({})
        # Poppler reads every font of a form's resources each time that the form is painted.
        self._without_fonts = Indirect({})
        self._page_tree = Indirect({"Type": "/Pages"})
        self._pages: list[Indirect] = []
        self._bookmarks: list[tuple[str, int]] = []
        self._fonts: dict[FontFace, EmbeddedFont] = {}
        self._shown: dict[tuple[int, float], tuple[ShapedLine, str]] = {}
        self._objects: dict[Hashable, str] = {}  # the operator that paints each form
        self._pictures = PictureObjects(
            inks, self._resource, self._without_fonts, transparency=version > _OPAQUE_VERSION
        )

    @contextmanager
    def page(
        self, name: str, width: float, height: float, *, trim: Box | None = None, bleed: float = 0
    ) -> Iterator[Pen]:
        """A page measured in millimetres. With `trim`, it has a TrimBox and a BleedBox."""
        pen = Pen(self)
        yield pen
        boxes = {"MediaBox": Box(0, 0, width, height)}
        if trim:
            boxes |= {"TrimBox": trim, "BleedBox": trim.inset(-bleed)}
        page: Entries = {
            "Type": "/Page",
            "Parent": self._page_tree,
            "Resources": self._resources,
            # Restored at the end, so that marks which a shop adds to the page are in points.
            "Contents": compressed(self._content([_IN_MILLIMETRES, *pen.operators, "Q"])),
            **{key: _corners(box, 1 / PT) for key, box in boxes.items()},
        }
        self._pages.append(Indirect(page))
        self.page_names.append(name)

    def bookmark(self, title: str) -> None:
        """Leads to the next page that is finished."""
        self._bookmarks.append((title, len(self._pages)))

    @property
    def identity(self) -> bytes:
        """Sixteen bytes that depend on the title and on everything drawn so far."""
        return self._digest.digest()[:16]

    def finish(self) -> bytes:
        """The file. The same drawing always gives the same bytes."""
        for font in self._fonts.values():
            self._resource("Font", font.name, font.dictionary())
        self._pictures.finish()
        if self._pictures.is_transparent:  # or a viewer chooses which colours to blend in
            for page in self._pages:
                page.entries["Group"] = {"S": "/Transparency", "CS": SPACES[self.inks.mode]}
        self._page_tree.entries.update(Kids=self._pages, Count=len(self._pages))
        root = {"Type": "/Catalog", "Pages": self._page_tree, **self.catalog}
        if self._bookmarks:
            root |= {"Outlines": self._outline(), "PageMode": "/UseOutlines"}
        if self.viewer_preferences:
            root["ViewerPreferences"] = self.viewer_preferences
        return pdf_file(root, self.info, self._version, self.identity)

    # What pens ask of their document.

    def glyphs(self, line: ShapedLine, tracking: float) -> str:
        key = id(line), tracking  # far quicker than its hash, and safe while the line is kept
        if (shown := self._shown.get(key)) is None:
            shown = self._shown[key] = line, self._glyphs(line, tracking)
        return shown[1]

    def _glyphs(self, line: ShapedLine, tracking: float) -> str:
        operators = []
        for run in line.runs:
            if run.face not in self._fonts:
                self._fonts[run.face] = EmbeddedFont(run.face, f"F{len(self._fonts) + 1}")
            operators.append(self._fonts[run.face].show(run, tracking if line.gaps else 0))
        return " ".join(operators)

    def form(self, key: Hashable, art: Art, scale: float) -> str:
        key = (key, round(scale, 4))  # thin lines and small text depend on the scale
        if key not in self._objects:
            pen = Pen(self, scale)
            art(pen)
            content, bounds = self._content(pen.operators), _corners(EVERYWHERE, 1)
            resources = self._resources if b" Tf " in content else self._without_fonts
            self._add_object(key, content, Subtype="/Form", BBox=bounds, Resources=resources)
        return self._objects[key]

    def picture(self, picture: Picture, width: float, colours: Mapping[str, Colour]) -> str:
        self._digest.update(picture.digest)
        return self._pictures.paint(picture, width, colours)

    def overprinted(self, operators: str) -> str:
        self._resource("ExtGState", "Overprint", "<< /Type /ExtGState /OP true /op true /OPM 1 >>")
        return f"q /Overprint gs {operators} Q"

    def on_die_layer(self, kind: DieLine, operators: str) -> str:
        tint = f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [0 0 0 0] /C1 [{_DIE_COLOURS[kind]}] >>"
        self._resource("ColorSpace", kind, f"[/Separation /{kind} /DeviceCMYK {tint}]")
        if "OCProperties" not in self.catalog:
            layer = Indirect({"Type": "/OCG", "Name": "(Dieline)"})
            self._resource("Properties", "Dieline", layer)
            view = {"Name": "(Art and dieline)", "Order": [layer]}
            self.catalog["OCProperties"] = {"OCGs": [layer], "D": view}
        return f"/OC /Dieline BDC {self.overprinted(f'/{kind} CS 1 SCN {operators}')} EMC"

    def _content(self, operators: list[str]) -> bytes:
        content = "\n".join(operators).encode("ascii")
        self._digest.update(content)
        return content

    def _resource(self, kind: str, name: str, value: object) -> None:
        if (named := self._resources.entries.get(kind)) is None:
            named = self._resources.entries[kind] = Indirect({})
            if kind != "Font":
                self._without_fonts.entries[kind] = named
        assert isinstance(named, Indirect)
        named.entries[name] = value

    def _add_object(self, key: Hashable, data: bytes, **entries: object) -> None:
        name = f"X{len(self._objects) + 1}"
        self._resource("XObject", name, compressed(data, Type="/XObject", **entries))
        self._objects[key] = f"/{name} Do"

    def _outline(self) -> Indirect:
        root = Indirect({"Type": "/Outlines", "Count": len(self._bookmarks)})
        items = [
            Indirect(
                {"Title": pdf_text(title), "Parent": root, "Dest": [self._pages[page], "/Fit"]}
            )
            for title, page in self._bookmarks
        ]
        for earlier, later in pairwise(items):
            earlier.entries["Next"], later.entries["Prev"] = later, earlier
        root.entries.update(First=items[0], Last=items[-1])
        return root


def _corners(box: Box, scale: float) -> str:
    corners = (v * scale for v in (box.x, box.y, box.right, box.top))
    return f"[{' '.join(f'{value:.4f}' for value in corners)}]"

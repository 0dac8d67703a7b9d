"""An edition's theme: named colours, fonts by their job, a logo and its own art."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import field
from functools import lru_cache
from typing import NamedTuple

from pipeline.drawing.colours import BLACK, INK_LIMIT, WHITE, Colour, Swatch
from pipeline.drawing.font_faces import FontFace, fira_sans, shipped_face, shipped_font_names
from pipeline.drawing.font_files import BadFont, own_face
from pipeline.drawing.fonts import Font
from pipeline.drawing.pictures import Picture, read_picture
from pipeline.findings import Place, Rule
from pipeline.frozen import frozen
from pipeline.sources.folder import Folder
from pipeline.sources.nodes import Node, Text
from pipeline.sources.schemas import Schema
from pipeline.wording import closest, quoted

INK = Rule("ink-limit", "error", f"Some shops refuse a colour of more than {INK_LIMIT}% ink.")
BAD_FONT = Rule("bad-font", "error", "A font must be a shipped one, or TrueType or OpenType.")
NO_LOGO = Rule("no-logo", "warning", "`logo_on` prints nothing unless the theme has a logo.")

WARNING_RED = "warning red"  # of safety signs, whatever the theme
_FIXED = {WARNING_RED: Swatch((0, 100, 100, 0))}

_REGULAR, _SEMIBOLD, _BOLD = 400, 600, 700
_FONT_FILE = re.compile(r"(?P<file>.*\.(?:[ot]t[fc]|woff2?))(?: ?#(?P<face>.*))?$", re.IGNORECASE)
_font = lru_cache(maxsize=32)(Font)  # read again, an edition keeps the lines that it has shaped


@frozen
class Fonts:
    title: Font
    word: Font
    narrow: Font  # for words too long for `word`
    text: Font
    bold: Font
    italic: Font


class Recolouring(NamedTuple):
    """A colour that is not the game's own."""

    usual: Swatch
    depth: int  # 0 if the edition itself gives it, 1 if its base does, and so on


@frozen(eq=False)
class Theme:
    colours: Mapping[str, Swatch]
    fonts: Fonts
    logo: Picture | None
    places: Mapping[str, Place]  # of each colour, and of "logo"
    changed: Mapping[str, Recolouring] = field(default_factory=dict)
    art: Mapping[str, Sequence[Picture]] = field(default_factory=dict)  # by the key of its slot
    ornament: str = ""  # which of the game's styles, if it has more than one
    logo_on: frozenset[str] = frozenset()  # the places that it has besides its usual ones

    def swatch(self, colour: Colour) -> Swatch:
        if isinstance(colour, str) and colour.startswith("#"):
            return _swatch_of(colour)
        if isinstance(colour, str):
            return _FIXED.get(colour) or self.colours[colour]
        return self.swatch(colour.base).mixed(self.swatch(colour.other), colour.share)


def read_theme(folder: Folder, schema: Schema, language: str = "") -> Theme:
    root = folder.optional_yaml("theme.yaml", schema)
    named = root["colours"].entries
    known = schema["properties"]["colours"]["properties"]
    if schema["properties"]["colours"].get("additionalProperties"):  # the edition names more
        sound = (name for name, node in named.items() if all(n.valid for n in (node, *node)))
        known = known | {name: {} for name in sound if name not in known and named[name].value}
    colours = {name: _swatch(named[name], folder) for name in known}
    places = {name: named[name].place for name in known} | {"logo": root["logo"].place}
    fonts = _FontReader(root["fonts"], folder, language).fonts()
    logo = read_picture(root["logo"], folder)
    changed = {
        name: Recolouring(usual, folder.chain.index(folder.naming(places[name])))
        for name in known
        if named[name].key and "default" in known[name]
        if (usual := _swatch_of(known[name]["default"])) != colours[name]
    }
    return Theme(
        colours | {"white": WHITE, "black": BLACK},
        fonts,
        logo,
        places,
        changed,
        art=_art(root["art"], folder),
        ornament=root["ornament"].text if "ornament" in schema["properties"] else "",
        logo_on=_logo_places(root, folder),
    )


def _art(slots: Node, folder: Folder) -> dict[str, list[Picture]]:
    named = {key: [node] if node.is_text else list(node) for key, node in slots.entries.items()}
    read = {key: [read_picture(node, folder) for node in nodes] for key, nodes in named.items()}
    return {key: found for key, each in read.items() if (found := list(filter(None, each)))}


def _logo_places(root: Node, folder: Folder) -> frozenset[str]:
    places, logo = frozenset(item.text for item in root["logo_on"] if item.is_text), root["logo"]
    if places and not logo.key:
        hint = "Name its file with `logo`."
        folder.findings.append(NO_LOGO.at(root["logo_on"].place, "there is no logo", hint))
    return places


def _swatch_of(value: str | Sequence[float]) -> Swatch:
    if not isinstance(value, str):
        return Swatch(tuple(value))
    digits = value.removeprefix("#")
    full = digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)
    return Swatch.from_rgb(tuple(bytes.fromhex(full)))


def _swatch(node: Node, folder: Folder) -> Swatch:
    if node.is_text:
        return _swatch_of(node.text)
    swatch = _swatch_of([ink.number for ink in node])
    if (total := sum(swatch.cmyk)) > INK_LIMIT:
        hint = f"Keep the four to {INK_LIMIT} in all. Black darkens with the least ink."
        folder.findings.append(INK.at(node.place, f"this colour is {total:g}% ink", hint))
    return swatch


class _FontReader:
    def __init__(self, node: Node, folder: Folder, language: str) -> None:
        self._node = node
        self._folder = folder
        self._language = language
        self._files: dict[str, bytes | None] = {}

    def fonts(self) -> Fonts:
        word, bold = self._font("word"), self._font("bold")
        # A shipped condensed font beside the designer's own would mix two families in one deck.
        own_word, own_narrow = (_FONT_FILE.match(self._node[j].text) for j in ("word", "narrow"))
        return Fonts(
            title=self._font("title", bold.face),
            word=word,
            narrow=word if own_word and not own_narrow else self._font("narrow"),
            text=self._font("text"),
            bold=bold,
            italic=self._font("italic"),
        )

    def _font(self, job: str, *stand_ins: FontFace) -> Font:
        usual = _REGULAR if job in ("text", "italic") else _BOLD
        face = self._face(self._node[job], usual) or fira_sans(usual)  # lets the other checks run
        weight = face.weight
        if job in ("title", "bold") and weight < _SEMIBOLD:  # it stands out by more than weight
            weight = _BOLD
        if job == "italic" and not face.is_italic:
            stand_ins = (fira_sans(weight, italic=True),)
        return _font(face, (*self._fallbacks(weight), *stand_ins), self._language, weight)

    def _fallbacks(self, weight: int) -> list[FontFace]:
        """In the order given, but within a family the nearest in weight comes first."""
        node = self._node["fallback"]
        named = [item for item in (node, *node) if item.is_text and item.text]
        faces = [face for item in named if (face := self._face(item, weight))]
        families = [face.family for face in faces]
        return sorted(faces, key=lambda f: (families.index(f.family), abs(f.weight - weight)))

    def _face(self, node: Node, weight: int) -> FontFace | None:
        if named := _FONT_FILE.match(node.text):
            return self._own_face(node, named["file"], named["face"] or "", weight)
        if not (face := shipped_face(node.text)):
            match = closest(node.text, shipped_font_names())
            hint = "Name a .ttf, .otf or .ttc file in the edition's folder."
            hint = f'Did you mean "{match}"?' if match else hint
            self._report(node, f"no font is named {quoted(node.text)}", hint)
        return face

    def _own_face(self, node: Node, file: str, name: str, weight: int) -> FontFace | None:
        if file not in self._files:
            self._files[file] = self._folder.asset(Text(file, node.place))
        data = self._files[file]
        try:
            return None if data is None else own_face(data, self._language, weight, name)
        except BadFont as error:
            self._report(node, f"{quoted(file)} {error}", error.hint)
            return None

    def _report(self, node: Node, message: str, hint: str) -> None:
        if (finding := BAD_FONT.at(node.place, message, hint)) not in self._folder.findings:
            self._folder.findings.append(finding)

"""A picture: an SVG, a PNG or a JPEG. `Pen.picture` places it."""

import hashlib
import re
import warnings
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import field, replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.drawing.colours import Colour, Mix
from pipeline.drawing.picture_cache import cached
from pipeline.drawing.picture_faults import FLATTENED, BadPicture
from pipeline.drawing.shapes import Box
from pipeline.errors import Fault
from pipeline.findings import Finding, Place
from pipeline.frozen import frozen
from pipeline.sources.folder import Folder
from pipeline.sources.nodes import Node, Text
from pipeline.wording import quoted
from pipeline.workers import in_threads

if TYPE_CHECKING:
    from pipeline.drawing.raster_pictures import RasterPicture
    from pipeline.drawing.svg.scene import Scene

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")

# The theme's colour for each that an SVG names. None leaves it as the file has it.
Named = Mapping[Colour, Colour | None]

_MARKUP = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<|\x1f\x8b")  # or gzipped
_AT_ONCE = 16  # files in memory
_KEPT_BYTES = 128 * 1024  # a larger file is read again when it is needed, not held in memory


@frozen
class Picture:
    """Two are equal if they have the same bytes and were named at the same place."""

    digest: bytes
    name: str = ""
    place: Place | None = None  # where a source names it. The checks report there
    # An SVG has a scene, and a PNG or JPEG a bitmap.
    scene: "Scene | None" = field(default=None, compare=False, repr=False)
    bitmap: "RasterPicture | None" = field(default=None, compare=False, repr=False)

    @classmethod
    def read(cls, data: bytes, again: Callable[[], bytes] | None = None) -> "Picture":
        """Its kind is told from its bytes. Raises BadPicture."""
        if _MARKUP.match(data):
            from pipeline.drawing.svg.reading import read_svg

            digest = hashlib.sha256(data).digest()
            scene = cached(("scene", digest), lambda: read_svg(data), lambda scene: scene.weight)
            return cls(digest, scene=scene)
        from pipeline.drawing.raster_pictures import RasterPicture

        bitmap = RasterPicture(data, again if len(data) > _KEPT_BYTES else None)
        return cls(bitmap.digest, bitmap=bitmap)

    @property
    def size(self) -> tuple[float, float]:
        """In pixels, or for an SVG in units of its own. Only its proportions matter."""
        art = self.scene or self.bitmap
        assert art
        return art.size

    def placed_in(self, box: Box, *, fill: bool = False) -> Box:
        """Where it lies, about the middle of `box`: all inside it, or with `fill` all over it."""
        width, height = self.size
        scale = (max if fill else min)(box.width / width, box.height / height)
        return Box.around(*box.centre, width * scale, height * scale)

    def colours_in(self, theme: Container[str], others: Mapping[str, Colour]) -> Named:
        """`others` are what one place gives in place of the theme's colours of those names."""

        def meant(name: Colour) -> Colour | None:
            if isinstance(name, str):
                return others.get(name, name if name in theme else None)
            parts = [p if isinstance(p, str) else p.base for p in map(meant, name[:2]) if p]
            return Mix(parts[0], parts[1], name.share) if len(parts) == 2 else None

        return {name: meant(name) for name in (self.scene.swatches if self.scene else ())}


def read_picture(name: Node | Text, folder: Folder) -> Picture | None:
    """The picture that a source's key names. None if the key is empty, or adds an error."""
    return read_pictures([name], folder)[0]


def read_pictures(names: Sequence[Node | Text], folder: Folder) -> list[Picture | None]:
    """The same for many keys, whose pictures are decoded on as many cores as may be used."""
    texts = [n if isinstance(n, Text) else Text(n.text * n.is_text, n.place) for n in names]
    pictures: list[Picture | None] = []
    for start in range(0, len(texts), _AT_ONCE):
        tasks = [
            partial(_read, name, folder.asset(name) if name.text else None, folder)
            for name in texts[start : start + _AT_ONCE]
        ]
        with warnings.catch_warnings():  # not thread-safe, so the filters are restored here
            for picture, finding in in_threads(tasks):
                pictures.append(picture)
                folder.findings.extend(filter(None, [finding]))
    return pictures


def _read(name: Text, data: bytes | None, folder: Folder) -> tuple[Picture | None, Finding | None]:
    if data is None:
        return None, None
    subject = quoted(name.text)

    def again() -> bytes:
        now = folder.asset(name)
        if now is None or hashlib.sha256(now).digest() != picture.digest:
            raise Fault(f"{name.place}: {subject} has changed since it was checked. Try again.")
        return now

    try:
        picture = replace(Picture.read(data, again), name=name.text, place=name.place)
    except BadPicture as error:
        return None, error.rule.at(name.place, f"{subject} {error}", error.hint)
    if not picture.scene or not picture.scene.effects:
        return picture, None
    effects = " and ".join(f"{what} (line {line})" for what, line in picture.scene.effects)
    hint = "Draw it with plain shapes and gradients, or save it as a PNG."
    message = f"{subject} prints as pixels, because it has {effects}"
    return picture, FLATTENED.at(name.place, message, hint)


@cache
def packaged_picture(path: Path) -> Picture:
    """A picture that comes with a game. Call it while drawing, so that it is read only then."""
    return replace(Picture.read(path.read_bytes()), name=path.name)

"""The files of a build folder, and how each of their pages looks."""

import hashlib
import io
import math
import shlex
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from PIL import Image

from pipeline.diffing.drawing_digests import Unusual, page_digests
from pipeline.errors import Fault
from pipeline.frozen import frozen
from pipeline.manifest import MANIFEST, read_manifest
from pipeline.preflight.reading.objects import Malformed, open_pdf, reading
from pipeline.sources.limits import IMAGE_PIXELS

DPI = 100  # edges are anti-aliased, so a shift of far less than a pixel shows
_MOST_PIXELS = 2_000_000
_PICTURES = (".png", ".jpg", ".jpeg")


class FileSurvey(NamedTuple):
    """What can be told of a file without rendering it."""

    pages: int
    digests: Sequence[bytes] = ()  # of what each page draws, if a build wrote the file
    profile: bytes = b""  # of the output intent: the same inks print differently under another


@frozen
class Built:
    """One file. A picture counts as one page, and any other file that is not a PDF as none."""

    path: Path
    page_names: Sequence[str] = ()  # from the manifest
    sha256: str = ""  # likewise

    @property
    def is_pdf(self) -> bool:
        return self.path.suffix.lower() == ".pdf"

    def data(self) -> bytes:
        try:
            return self.path.read_bytes()
        except OSError as error:
            raise Fault(f"{self.path}: cannot read it: {error.strerror}.") from None

    def survey(self) -> FileSurvey:
        if not self.is_pdf:
            return FileSurvey(int(self.path.suffix.lower() in _PICTURES))
        profile, digests = b"", []
        with suppress(Malformed, Unusual), reading("it"), open_pdf(self.data()) as pdf:
            with suppress(Malformed), reading("its output intent"):
                profile = pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes()
            digests = page_digests(pdf) if self._is_as_built() else []
        if digests:
            return FileSurvey(len(digests), digests, profile)
        with self._opened() as document:
            return FileSurvey(len(document), [], profile)

    def looks(self, pages: Sequence[int]) -> list[bytes]:
        """A digest of each page as it is seen and cut. Equal pages need not have equal bytes."""
        if self.is_pdf and not self._is_as_built():
            self._refuse_the_outlandish(pages)
        return [
            hashlib.sha256(repr(about).encode() + image.tobytes()).digest()
            for image, about in self._pages(pages)
        ]

    def pictures(self, pages: Sequence[int]) -> Iterator[Image.Image]:
        return (image for image, _ in self._pages(pages))

    def _is_as_built(self) -> bool:
        return hashlib.sha256(self.data()).hexdigest() == self.sha256

    def _refuse_the_outlandish(self, pages: Sequence[int]) -> None:
        """The renderer has no limits, so pages that no build wrote must pass preflight's."""
        from pipeline.preflight.pages import Boxes
        from pipeline.preflight.reading.interpreter import Interpreter

        place, reader = str(self.path), Interpreter()
        try:
            with reading("its content"), open_pdf(self.data()) as pdf:
                for index in pages:
                    place, page = f"{self.path}, page {index + 1}", pdf.pages[index].obj
                    reader.marks(page, Boxes.of(page).media)
        except Malformed as error:
            raise Fault(f"{place} cannot be compared: {error}.") from None

    def _pages(self, pages: Sequence[int]) -> Iterator[tuple[Image.Image, object]]:
        if not self.is_pdf:
            yield from ((image, image.size) for image in (self._picture() for _ in pages))
            return
        with self._opened() as document:
            for index in pages:
                page = document[index]
                width, height = page.get_size()
                scale = min(DPI / 72, math.sqrt(_MOST_PIXELS / max(width * height, 1)))
                boxes = page.get_mediabox(), page.get_bleedbox(), page.get_trimbox()
                yield page.render(scale).to_pil(), [round(v, 2) for box in boxes for v in box]
                page.close()

    def _picture(self) -> Image.Image:
        too_large = Fault(f"{self.path} cannot be compared: it has over {IMAGE_PIXELS:,} pixels.")
        try:
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(io.BytesIO(self.data()), formats=("PNG", "JPEG"))
            if image.width * image.height > IMAGE_PIXELS:
                raise too_large
            return image.convert("RGB")
        except Image.DecompressionBombError:
            raise too_large from None
        except (OSError, ValueError, SyntaxError):
            raise Fault(f"{self.path} is not a whole picture. Build it again.") from None

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        try:
            with pdfium.PdfDocument(self.data()) as document:
                yield document
        except (pdfium.PdfiumError, ValueError):
            raise Fault(f"{self.path} is damaged or encrypted. Build it again.") from None


def paired_files(old: Path, new: Path) -> tuple[dict[str, Built], dict[str, Built]]:
    before, after = built_files(old), built_files(new)
    if not before.keys() & after.keys():
        raise Fault(f"{old} and {new} have no file in common. Name the same part of each build.")
    return before, after


def built_files(folder: Path) -> dict[str, Built]:
    """By their paths from the folder, which is a build, a part of one, or any folder of PDFs."""
    if not folder.is_dir():
        problem = "this is not a folder" if folder.exists() else "there is no such folder"
        raise Fault(f"{folder}: {problem}. Name two build folders.")
    visible = (
        path.relative_to(folder) for path in folder.rglob("*.[pP][dD][fF]") if path.is_file()
    )
    files = {
        path.as_posix(): Built(folder / path)
        for path in visible
        if not any(part.startswith(".") for part in path.parts)
    }
    real = folder.resolve()
    for build in (real, *real.parents[:2]):
        if (build / MANIFEST).is_file():
            files |= dict(_listed(build, real, folder))
            break
    if not files:
        raise Fault(_no_build(folder))
    return files


def _no_build(folder: Path) -> str:
    """Only an empty folder is one to build into."""
    from pipeline.sources.folder import game_folders  # it brings the YAML reader with it

    if game_folders(folder):
        command = f"cardpress build {shlex.quote(str(folder))} --out NEW_FOLDER"
        return f"{folder} holds sources, not a build. Run `{command}`, and compare that folder."
    if any(folder.iterdir()):
        return f"{folder} holds no build. Name a folder that `cardpress build` wrote."
    return f"{folder} holds no build. Run `cardpress build --out {shlex.quote(str(folder))}`."


def _listed(build: Path, real: Path, folder: Path) -> Iterator[tuple[str, Built]]:
    try:
        entries = read_manifest(build)
    except Fault:
        if build == real:
            raise
        return  # another program's, in a folder above
    for entry in (entry for entry in entries if not entry.is_archive):  # its files are compared
        if (file := build / entry.path).is_relative_to(real) and file.is_file():
            path = file.relative_to(real)
            yield path.as_posix(), Built(folder / path, entry.page_names, entry.sha256)

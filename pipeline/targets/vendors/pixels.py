"""Art as sRGB pictures of an exact size."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from pipeline.drawing.bitmaps import Bitmap
from pipeline.drawing.components import Trim
from pipeline.drawing.document import Document
from pipeline.drawing.inks import ScreenInks
from pipeline.drawing.pen import Art, Pen, still_open
from pipeline.drawing.shapes import INCH
from pipeline.drawing.theme import Theme


class _Layer(NamedTuple):
    """Drawing that some faces have in common, on top of what they had in common before."""

    operators: list[str]
    finishes: list[int]  # the faces that have nothing more
    above: list["_Layer"]


def pixels(size: Trim, dpi: float) -> tuple[int, int]:
    return round(size.width * dpi / INCH), round(size.height * dpi / INCH)


def bitmaps(
    theme: Theme, faces: Sequence[Art], size: Trim, dpi: float, bleed: float = 0
) -> Iterator[tuple[int, Bitmap]]:
    """Each face with its bleed, by its index. A bitmap is painted over when the next is asked for.

    What faces begin with alike, such as their background, is rendered once.
    """
    import pypdfium2 as pdfium

    across, down = pixels(size.grown(bleed), dpi)
    width, height = across * INCH / dpi, down * INCH / dpi  # whole pixels: nothing is stretched
    document, drawn = Document("", ScreenInks(theme)), {}
    for index, face in enumerate(faces):
        pen = Pen(document)
        with pen.at((width - size.width) / 2, (height - size.height) / 2):
            face(pen)
        drawn[index] = pen.operators

    def add_pages(layer: _Layer) -> None:
        with document.page("", width, height) as pen:
            pen.operators += layer.operators
        for upper in layer.above:
            add_pages(upper)

    def painted(layer: _Layer, bitmap: Bitmap) -> Iterator[tuple[int, Bitmap]]:
        bitmap.paint(page := next(pages))
        page.close()
        yield from ((index, bitmap) for index in layer.finishes)
        for upper in layer.above[:-1]:
            spare = spares.pop() if spares else Bitmap(across, down)
            memoryview(spare.data)[:] = bitmap.data
            yield from painted(upper, spare)
            spares.append(spare)
        for upper in layer.above[-1:]:
            yield from painted(upper, bitmap)

    spares: list[Bitmap] = []  # fresh memory costs more than the copy into it
    add_pages(lowest := _layer(drawn, 0))
    with pdfium.PdfDocument(document.finish()) as pdf:
        pages = iter(pdf)
        yield from painted(lowest, Bitmap.white(across, down))


def png_of(theme: Theme, face: Art, size: Trim, dpi: float) -> bytes:
    ((_, bitmap),) = bitmaps(theme, [face], size, dpi)
    return bitmap.png(dpi)


def _layer(faces: Mapping[int, list[str]], start: int) -> _Layer:
    """The operators that these faces share from `start` on, and the layers of the rest."""
    alike = takewhile(lambda steps: len(set(steps)) == 1, zip(*faces.values(), strict=False))
    shared = [steps[0] for steps in alike]
    end, finishes, branches = len(shared), [], dict[str, dict[int, list[str]]]()
    for index, operators in faces.items():
        if len(operators) == end:
            finishes.append(index)
        else:
            branches.setdefault(operators[end], {})[index] = operators
    own = [*still_open(shared[:start]), *shared[start:], *["Q"] * len(still_open(shared))]
    return _Layer(own, finishes, [_layer(branch, end) for branch in branches.values()])

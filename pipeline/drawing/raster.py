"""Turns PDF pages into pixels."""

from collections.abc import Iterable, Iterator

import pypdfium2 as pdfium
from PIL.Image import Image


def page_images(pdf: bytes, dpi: float, pages: Iterable[int] | None = None) -> Iterator[Image]:
    """Pages, counted from 0, as RGB pictures. Each side is rounded to the nearest pixel."""
    with pdfium.PdfDocument(pdf) as document:
        for index in range(len(document)) if pages is None else pages:
            page = document[index]
            # The library's own `render` rounds up, which makes a poker card 826 pixels, not 825.
            width, height = (max(1, round(side * dpi / 72)) for side in page.get_size())
            yield rendered(page, width, height).to_pil()
            page.close()


def rendered(
    page: pdfium.PdfPage, width: int, height: int, border: int | None = None
) -> pdfium.PdfBitmap:
    """The page on white, at exactly this many pixels. Each is blue, green and red.

    With a `border`, only so many pixels along each edge are painted.
    """
    raw = pdfium.raw
    bitmap = pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    if border is None or 4 * border > min(width, height):
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        return bitmap
    right, foot = width - border, height - border
    matrix = raw.FS_MATRIX(width / page.get_width(), 0, 0, height / page.get_height(), 0, 0)
    ends = (0, 0, width, border), (0, foot, width, height)
    for strip in (*ends, (0, border, border, foot), (right, border, width, foot)):
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, raw.FS_RECTF(*strip), 0)
    return bitmap

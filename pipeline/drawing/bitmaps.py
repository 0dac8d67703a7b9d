"""Pixels that PDFium paints and ISA-L compresses where they lie, with no copy between."""

import ctypes
import struct
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat
from typing import Any

_COMPRESSION = 2  # ISA-L's next level takes ten times as long, to save 5%
_PARTS_AT_ONCE = 256  # lines of a cell: enough for few calls, and few enough to stay in the cache


class Bitmap:
    """RGB rows as a PNG holds them: each after a byte which says that it is not filtered."""

    def __init__(self, width: int, height: int, data: bytearray | None = None) -> None:
        self.width, self.height, self.stride = width, height, 3 * width + 1
        self.data = data or bytearray(self.stride * height)

    @classmethod
    def white(cls, width: int, height: int) -> "Bitmap":
        return cls(width, height, bytearray(b"\0" + b"\xff" * 3 * width) * height)

    @classmethod
    def of_rgb(cls, width: int, height: int, rgb: bytes) -> "Bitmap":
        whole, length = memoryview(rgb), 3 * width
        rows = (whole[start : start + length] for start in range(0, len(rgb), length))
        return cls(width, height, bytearray(b"\0").join([b"", *rows]))

    def paint(self, page: Any) -> None:
        """Renders a page of pypdfium2's over what is here, stretched to fill it."""
        from pypdfium2 import raw

        size = self.width, self.height
        rows = (ctypes.c_ubyte * (len(self.data) - 1)).from_buffer(self.data, 1)
        handle = raw.FPDFBitmap_CreateEx(*size, raw.FPDFBitmap_BGR, rows, self.stride)
        raw.FPDF_RenderPageBitmap(handle, page, 0, 0, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
        raw.FPDFBitmap_Destroy(handle)

    def rows(self) -> list[bytes]:
        """A copy of its pixels."""
        return [row for (row,) in struct.iter_unpack(f"x{self.stride - 1}s", self.data)]

    def png(self, dpi: float) -> bytes:
        return _png(self.width, self.height, [self.data], dpi)


def png_of_grid(
    cells: Iterable[tuple[int, Bitmap]], size: tuple[int, int], columns: int, rows: int, dpi: float
) -> bytes:
    """Bitmaps of one size, each by its slot in reading order. A slot without one is black.

    A row of the grid is compressed as soon as all of it has come, so few are in memory at once.
    """
    (width, height), coming = size, iter(cells)
    waiting: dict[int, list[bytes]] = {}

    def lines_of(slot: int) -> Iterable[bytes]:
        while slot not in waiting and (cell := next(coming, None)):
            waiting[cell[0]] = cell[1].rows()
        return waiting.pop(slot, None) or repeat(bytes(3 * width), height)

    def lines() -> Iterator[bytes]:
        for first in range(0, columns * rows, columns):
            band = map(lines_of, range(first, first + columns))
            parts = chain.from_iterable(zip(repeat(b"\0"), *band))
            while some := b"".join(islice(parts, _PARTS_AT_ONCE)):
                yield some

    return _png(width * columns, height * rows, lines(), dpi)


def _png(width: int, height: int, lines: Iterable[bytes | bytearray], dpi: float) -> bytes:
    """Pillow always filters the rows, which makes flat art slower and larger."""
    from isal import isal_zlib as zlib

    per_metre, compressor = round(dpi / 0.0254), zlib.compressobj(_COMPRESSION)
    chunks = {
        b"IHDR": struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0),  # 8-bit RGB
        b"sRGB": b"\1",  # relative colorimetric, as the palette was converted
        b"pHYs": struct.pack(">2IB", per_metre, per_metre, 1),
        b"IDAT": b"".join([*map(compressor.compress, lines), compressor.flush()]),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )

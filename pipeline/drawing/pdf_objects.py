"""A PDF's objects, and the file that holds them.

Dictionaries and arrays are dicts and lists, and a str is PDF source text. This is the only module
that uses reportlab's private `pdfdoc`, so pyproject.toml allows only the versions that were tested.
"""

import zlib
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFStream

from pipeline.frozen import frozen

Entries = dict[str, object]

_COMPRESSION = 4  # zlib's usual level takes twice as long on page content, to save 4%


class Stream(NamedTuple):
    entries: Entries
    data: bytes  # as it is to stand in the file


@frozen(eq=False)
class Indirect:
    """A dictionary that is written once, however many others hold it. It may be filled later."""

    entries: Entries


class _EndedStream(PDFStream):
    """ISO 32000-1, 7.3.8.1: a line break, which the length leaves out, comes before `endstream`."""

    def format(self, document: PDFDocument) -> bytes:
        return bytes(super().format(document)).removesuffix(b"endstream\n") + b"\nendstream\n"


def compressed(data: bytes, **entries: object) -> Stream:
    return Stream({**entries, "Filter": "/FlateDecode"}, zlib.compress(data, _COMPRESSION))


def pdf_text(text: str) -> str:
    """Any text as a PDF string."""
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", r"\\").replace("(", r"\(").replace(")", r"\)") + ")"
    return f"<FEFF{text.encode('utf-16-be').hex()}>"


def pdf_file(catalog: Entries, info: Entries, version: tuple[int, int], identity: bytes) -> bytes:
    """The same objects always give the same bytes. The file's ID is made from `identity`."""
    file = PDFDocument(invariant=1, pdfVersion=version)
    references: dict[Indirect, object] = {}
    unfilled: list[tuple[PDFDictionary, Indirect]] = []  # not by recursion: chains may be long

    def converted(item: object) -> Any:
        if isinstance(item, dict):
            return PDFDictionary({key: converted(value) for key, value in item.items()})
        if isinstance(item, list):
            return PDFArray(list(map(converted, item)))
        if isinstance(item, Stream):
            return file.Reference(_EndedStream(converted(item.entries), item.data))
        if isinstance(item, Indirect):
            if item not in references:
                unfilled.append((PDFDictionary({}), item))
                references[item] = file.Reference(unfilled[-1][0])
            return references[item]
        return item.encode("ascii") if isinstance(item, str) else item  # its own codec is slow

    # reportlab's own catalog and info classes take only the entries that they know.
    vars(file).update(Catalog=converted(catalog), info=converted(info))
    while unfilled:
        dictionary, item = unfilled.pop()
        dictionary.dict.update(converted(item.entries).dict)
    file.updateSignature(identity)
    return bytes(file.format())

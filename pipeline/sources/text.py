"""Reads text files as people really save them."""

import codecs
import re
import stat
from pathlib import Path
from typing import NamedTuple

from pipeline.errors import Fault
from pipeline.sources import limits
from pipeline.wording import quoted

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAVE_AS_UTF8 = 'Save it as UTF-8 (in Excel, as "CSV UTF-8" or as a workbook).'


class Unreadable(Fault):
    def __init__(self, path: Path, cause: str, hint: str) -> None:
        super().__init__(f"{path}: {cause}. {hint}")
        self.cause = cause
        self.hint = hint


class TooLarge(Unreadable):
    pass


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise Unreadable(path, "this is a folder, not a file", "Name a file.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise Unreadable(path, "there is no such file", "Check its name and folder.") from None
    except OSError as error:
        raise Unreadable(path, f"cannot read it: {error.strerror}", "Check the file.") from None
    if len(data) > limit:
        raise TooLarge(path, f"the file is over the limit of {limit >> 20} MiB", "Make it smaller.")
    return data


class Saved(NamedTuple):
    """A file's text with its own line ends, and how it was encoded."""

    text: str
    mark: bytes
    encoding: str

    @property
    def is_guessed(self) -> bool:
        return not self.encoding.startswith("utf")

    def guess(self) -> tuple[int, str]:
        """The line of the first word that a wrong encoding would change, and how it is read."""
        from pipeline.sources.code_pages import NAMES

        lines = enumerate(with_line_feeds(self.text).split("\n"), 1)
        words = ((n, word) for n, line in lines for word in line.split() if not word.isascii())
        number, word = next(words, (1, ""))
        return number, f"is read as {NAMES[self.encoding]}, which gives {quoted(word)}"


class NotText(Unreadable):
    pass


class UnclearEncoding(Unreadable):
    pass


class StrayBytes(Unreadable):
    """A file in UTF-8, but for a few bytes."""


def as_saved(data: bytes, path: Path, language: str = "") -> Saved:
    """Decodes the bytes. The text's `language`, if known, settles which old encoding it is in."""
    mark, encoding = next((pair for pair in _MARKS if data.startswith(pair[0])), (b"", ""))
    encoding = encoding or _unmarked_utf16(data) or "utf-8"
    try:
        text = data[len(mark) :].decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or _CONTROLS.search(data):
            text = "\0"
        else:
            encoding = _old_encoding(data, path, language, len(mark) + error.start)
            text = data.decode(encoding, "replace")
    if "\0" in text:
        raise NotText(path, "this is not a text file", "Save it as plain text in UTF-8.")
    return Saved(text, mark, encoding)


def _unmarked_utf16(data: bytes) -> str | None:
    """In UTF-16, every other byte of Latin, Greek or Cyrillic text is 4 or less."""
    head = data[:2000]
    for high, encoding in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
        if 0 in high and sum(byte <= 4 for byte in high) > len(high) * 0.7:
            return encoding
    return None


def _old_encoding(data: bytes, path: Path, language: str, first_fault: int) -> str:
    from pipeline.sources import code_pages

    as_utf8 = data.decode("utf-8", "replace")
    faults = as_utf8.count("\ufffd")
    sound = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - faults
    if sound >= faults or data.startswith(codecs.BOM_UTF8):
        cause = f"line {_line_at(data, first_fault)} is not in UTF-8, as the rest of the file is"
        raise StrayBytes(path, cause, "Type that line's accented letters again.")
    try:
        return code_pages.code_page(data, language)
    except code_pages.Ambiguous as doubt:
        line = _line_at(data, data.find(doubt.word))
        readings = " or ".join(f"{quoted(text)} ({name})" for text, name in doubt.readings.items())
        cause = f"line {line} is in an encoding that cannot be told"
        if readings:
            cause = f"the encoding is unclear: line {line} may say {readings}"
        raise UnclearEncoding(path, cause, _SAVE_AS_UTF8) from None


def _line_at(data: bytes, offset: int) -> int:
    return len(data[: offset + 1].splitlines())


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes, path: Path) -> str:
    """The text, with no byte-order mark and with every line ended by a line feed."""
    return with_line_feeds(as_saved(data, path).text)


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)

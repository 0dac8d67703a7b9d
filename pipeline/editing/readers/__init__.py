"""Opens a file of words as tables, by what is in it, whatever its name.

A reader is imported only when it is needed, as some of their libraries are slow to load.
"""

from importlib import import_module
from pathlib import Path

from pipeline.editing.account import Account
from pipeline.editing.readers import bounds, formats
from pipeline.errors import Fault, WrongUsage
from pipeline.sources import text as texts
from pipeline.sources.languages import base_language
from pipeline.sources.tables import Table
from pipeline.wording import quoted

_NAME_THE_ENCODING = "Name the right one with --encoding, or save the file as UTF-8."


def open_tables(
    path: Path, account: Account, language: str = "", encoding: str | None = None
) -> list[Table]:
    """The file's tables, none of them empty. Whatever else it holds goes to the `account`."""
    return read_tables(texts.read_bytes(path), path, account, language, encoding)


def read_tables(
    data: bytes, path: Path, account: Account, language: str = "", encoding: str | None = None
) -> list[Table]:
    if packed := formats.packed_format(data, path):
        if encoding:
            raise WrongUsage(f"--encoding is for text files, and {path} is not one.")
        with bounds.damage_refused(path, packed):
            tables: list[Table] = import_module(f"{__name__}.{packed}").read(data, path, account)
    else:
        text = (
            _decoded(data, path, encoding) if encoding else _detected(data, path, language, account)
        )
        tables = tables_in_text(texts.with_line_feeds(text).lstrip("\ufeff"), path, account)
    if tables := [table for table in tables if table.rows]:
        bounds.require_few_enough(tables, path)
        return tables
    raise Fault("\n  ".join([f"{path}: there are no words in this file.", *account.notes()]))


def tables_in_text(text: str, path: Path, account: Account, suffix: str = "") -> list[Table]:
    """`suffix` stands in for the path's, for a text that is part of another."""
    reader = import_module(f"{__name__}.{formats.text_format(text, path, suffix)}")
    tables: list[Table] = reader.read(text, path, account)
    return tables


def _decoded(data: bytes, path: Path, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except (LookupError, ValueError) as error:
        if not isinstance(error, UnicodeDecodeError):
            hint = "Give one such as utf-8, utf-16, windows-1252, macroman or shift-jis."
            raise WrongUsage(f"There is no encoding named {quoted(encoding)}. {hint}") from None
        line = len(data[: error.start + 1].splitlines())
        raise Fault(f"{path}: line {line} is not in {encoding}. {_NAME_THE_ENCODING}") from None
    if "\0" in text:
        raise Fault(f"{path}: this is not text in {encoding}. {_NAME_THE_ENCODING}")
    return text


def _detected(data: bytes, path: Path, language: str, account: Account) -> str:
    """The text, in the encoding that its bytes show."""
    try:
        saved = texts.as_saved(data, path, base_language(language))
    except texts.StrayBytes:
        return data.decode("utf-8", "replace")  # no card can take a cell that they spoil
    except texts.UnclearEncoding as error:
        raise Fault(f"{path}: {error.cause}. {_NAME_THE_ENCODING}") from None
    except texts.NotText:
        raise formats.refusal(path, formats.binary_name(data)) from None
    if saved.is_guessed:
        _, guess = saved.guess()
        note = f"{path} {guess}."
        account.note(note, f"If that is wrong: {_NAME_THE_ENCODING.replace('Name', 'name')}")
    return saved.text

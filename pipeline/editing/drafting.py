"""Turns a revision into the bytes of files, and checks them before anything is written."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from pipeline.editing import yaml_text
from pipeline.editing.account import Remark
from pipeline.editing.matching import holds, origins
from pipeline.editing.patching import patched
from pipeline.errors import Fault
from pipeline.findings import Finding, Place
from pipeline.frozen import frozen
from pipeline.games.word_lists import Number, Record, Revision, Value
from pipeline.sources import yaml_tree
from pipeline.sources.folder import GAME_FILE
from pipeline.sources.nodes import Node
from pipeline.sources.tables import Cell
from pipeline.sources.text import Saved, Unreadable, as_saved, with_line_feeds

# How a finding's message points to another place in the sources.
ELSEWHERE = re.compile(r"on line (\d+)|at (.+):(\d+):\d+")


class Draft(NamedTuple):
    """One file, as it is and as it will be."""

    before: str
    after: str
    data: bytes
    root: Node
    record: Record
    recoded: bool = False  # now in UTF-8, as its old encoding lacks a letter


@frozen
class Drafter:
    folder: Path
    read: Callable[[str], bytes | None]  # a file's present contents, by its name
    heading: Callable[[str], str]  # the comments that a new file begins with, by its name

    def drafts(self, revision: Revision) -> dict[str, Draft]:
        records = dict(revision.files)
        if revision.settings:
            records[GAME_FILE] = _nested(revision.settings)
        return {
            name: self._draft(name, self.read(revision.renamed.get(name, name)), record)
            for name, record in records.items()
        }

    def _draft(self, name: str, data: bytes | None, record: Record) -> Draft:
        path = self.folder / name
        if data is None:
            text = self.heading(name) + "\n" + "\n".join(yaml_text.block(record)) + "\n"
            return Draft("", text, text.encode(), _verified(text, path, record), record)
        saved = as_saved(data, path)
        root = _parsed(saved.text, path)
        if root and holds(root, record):
            return Draft(saved.text, saved.text, data, root, record)
        text = patched(saved.text, root, record) if root else saved.text
        root = _verified(text, path, record)
        same_encoding = _encoded(saved._replace(text=text), path)
        data = same_encoding or text.encode()
        return Draft(saved.text, text, data, root, record, recoded=not same_encoding)


def _nested(settings: dict[str, int]) -> Record:
    root = Record({})
    for dotted, number in settings.items():
        *parents, last = dotted.split(".")
        record: Value = root
        for key in parents:
            assert isinstance(record, Record)
            record = record.fields.setdefault(key, Record({}))
        assert isinstance(record, Record)
        record.fields[last] = Number(Cell(str(number)))
    return root


def _parsed(text: str, path: Path) -> Node | None:
    return yaml_tree.parse(with_line_feeds(text), str(path))[0]


def _verified(text: str, path: Path, record: Record) -> Node:
    root, findings = yaml_tree.parse(with_line_feeds(text), str(path))
    if root and holds(root, record):
        return root
    if over := [finding for finding in findings if finding.rule == "limit"]:
        raise Fault(f"{path}: {over[0].message}. Use fewer words.")
    raise Fault(
        f"{path}: this change cannot be made in the file as it is laid out. If it has anchors "
        "(&) and aliases (*), write those values out in full. Or make the change in the file."
    )


def _encoded(saved: Saved, path: Path) -> bytes | None:
    """The text in its old encoding, if it would read back the same."""
    try:
        data = saved.mark + saved.text.encode(saved.encoding)
        return data if as_saved(data, path).text == saved.text else None
    except (UnicodeEncodeError, Unreadable):
        return None


def traced(
    findings: list[Finding], drafts: dict[str, Draft]
) -> Iterator[tuple[Cell | None, Remark]]:
    """Each finding's message, in the table's terms, with the cell that it is about."""
    cells: dict[Place, Cell] = {}
    lines: dict[tuple[str, int], Cell] = {}
    for draft in drafts.values() if findings else ():
        for node, cell in origins(draft.root, draft.record):
            if cell.origin:
                cells[node.place] = lines[node.file, node.line] = cell
    for finding in findings:
        found = cells.get(Place(finding.file, finding.line, finding.column))
        message = finding.message
        if (other := ELSEWHERE.search(message)) and found:
            earlier = lines.get((other[2] or finding.file, int(other[1] or other[3])))
            if earlier:
                sheet = "" if earlier.origin == found.origin else f"{earlier.origin}, "
                message = message.replace(
                    other[0], f"in {sheet}{earlier.spot.partition(', column')[0]}"
                )
        hint = finding.hint.replace("in this file", f"in {Path(finding.file).name}")
        place = "" if found else f"{finding.file}:{finding.line}:{finding.column}: "
        yield found, Remark(f"{place}{message.rstrip('.')}.", hint, finding.rule)

"""Turns the lists and maps of JSON and YAML into tables."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pipeline.editing.account import Account
from pipeline.errors import Fault
from pipeline.frozen import frozen
from pipeline.sources import limits
from pipeline.sources.headings import Columns, Role
from pipeline.sources.tables import Cell, Form, Row, Table


@frozen
class Members:
    pairs: list[tuple[Cell, "Tree"]]


Tree = Cell | Members | list["Tree"]

_USUAL = Columns()
_WRAPPERS = ("data", "list", "lists", "results", "rows", "records", "cards", "decks", "values")
_FEW_KEYS = 8  # with more, a key such as "word" or "note" is more likely to be a word itself
_MOST_FIELDS = 1_000


def too_deep(path: Path) -> Fault:
    return Fault(f"{path}: lists and maps are nested more than {limits.NESTING} deep.")


def tables(root: Tree, path: Path, account: Account) -> list[Table]:
    return list(_Flattener(path, account).tables(root, None))


class _Flattener:
    def __init__(self, path: Path, account: Account) -> None:
        self._path = path
        self._account = account

    def tables(self, tree: Tree, title: Cell | None) -> Iterator[Table]:
        if isinstance(tree, Members):
            yield from self._of_map(tree.pairs, title)
        else:
            yield from self._of_list(tree if isinstance(tree, list) else [tree], title)

    def _of_list(self, items: list[Tree], title: Cell | None) -> Iterator[Table]:
        maps = [item for item in items if isinstance(item, Members)]
        lists = [item for item in items if isinstance(item, list)]
        words = [item for item in items if isinstance(item, Cell)]
        if (
            maps
            and all(len(one.pairs) == 1 for one in maps)
            and not _share_keys(maps)
            and not lists
        ):
            pairs = [item.pairs[0] if isinstance(item, Members) else (item, []) for item in items]
            yield from self._of_pairs(pairs, title)  # type: ignore[arg-type]
            return
        if maps and all(map(_is_record, maps)):
            records = [item for item in items if not isinstance(item, list)]
            yield self._records([(None, record) for record in records], title)
        else:
            yield self._table([{1: word} for word in words], title, "list")
            for one in maps:
                yield from self._of_map(one.pairs, title)
        if all(not isinstance(part, Members) for row in lists for part in row):
            rows = [dict(enumerate(_cells(row), 1)) for row in lists]
            yield replace(self._table(rows, title, "grid"), has_header=None)
        else:
            for inner in lists:
                yield from self._of_list(inner, title)

    def _of_pairs(self, pairs: list[tuple[Cell, Tree]], title: Cell | None) -> Iterator[Table]:
        """A list in which some words have something after a colon."""
        after = [value for _, value in pairs if value != []]
        if len(after) * 2 > len(pairs) or not all(isinstance(value, Cell) for value in after):
            yield from self._of_map(pairs, title)
            return
        whole = (  # as in "Mission: Laundry"
            key._replace(text=f"{key.text}: {value.text}") if isinstance(value, Cell) else key
            for key, value in pairs
        )
        yield self._table([{1: cell} for cell in whole], title, "list")

    def _of_map(self, pairs: list[tuple[Cell, Tree]], title: Cell | None) -> Iterator[Table]:
        pairs, named = self._without_details(pairs, title)
        has_own_name, title = named != title and len(pairs) == 1, named
        maps = [value for _, value in pairs if isinstance(value, Members)]
        if len(maps) == len(pairs) > 1 and all(map(_is_record, maps)) and _have_fields(maps):
            yield self._records([*pairs], title)
            return
        flat = [(key, value) for key, value in pairs if _is_flat(value)]
        is_wrapper = len(flat) == 1 and isinstance(flat[0][1], list)
        if not is_wrapper:
            rows = [dict(enumerate([key, *_cells(value)], 1)) for key, value in flat]
            are_lists = any(isinstance(value, list) for _, value in flat)
            yield self._table(rows, title, "keyed" if are_lists else "flashcards")
        for key, value in pairs:
            if is_wrapper or not _is_flat(value):
                is_general = _role(key) in ("word", "name", "category") or key.text in _WRAPPERS
                is_general |= has_own_name
                self._account.take([key] if is_general else [], "the name of a list")
                name = key._replace(text=key.text.replace("_", " "))
                if title and not is_general:
                    self._account.take([title], "the name of a list")
                yield from self.tables(value, title if is_general else name)

    def _without_details(
        self, pairs: list[tuple[Cell, Tree]], title: Cell | None
    ) -> tuple[list[tuple[Cell, Tree]], Cell | None]:
        """Sets aside what stands beside a list and describes it. Its name becomes the title."""
        large = [key for key, value in pairs if not isinstance(value, Cell)]
        small = len(pairs) - len(large)
        if (
            not large
            or len(large) > _FEW_KEYS
            or small > sum(len(_cells(v)) for _, v in pairs) / 2 > _FEW_KEYS
        ):
            return pairs, title
        named = [
            key for key in large if _role(key) in ("word", "category") or key.text in _WRAPPERS
        ]
        described = any(_role(key) for key, value in pairs if isinstance(value, Cell))
        if len(large) > 2 and not (named or described):
            return pairs, title
        wanted = named or [key for key in large if _role(key) != "remark"] or large
        for key, value in pairs:
            if isinstance(value, Cell) and value.text and _role(key) in ("name", "category"):
                self._account.take([key, *filter(None, [title])], "a detail of the list")
                title = value
            elif key not in wanted:
                self._account.take([key, *_cells(value)], "a detail of the list")
        return [pair for pair in pairs if pair[0] in wanted], title

    def _records(self, records: list[tuple[Cell | None, Tree]], title: Cell | None) -> Table:
        """A row for each, under a header of their keys. A list takes a column for each item."""
        headings: dict[tuple[str, int], Cell] = {}
        fields = []
        for key, record in records:
            own = {("key", 0): (key._replace(text="key"), key)} if key else {}
            for heading, number, cell in _fields(record, ""):
                while (heading.text, number) in own:
                    number += 1
                own[heading.text, number] = heading, cell
            for (name, number), (heading, _) in own.items():
                text = f"{name} {number}" if number else name
                headings.setdefault(
                    (name, number), heading._replace(text=text, part=(0, len(headings)))
                )
            fields.append(own)
        if len(headings) > _MOST_FIELDS * 10:
            raise Fault(f"{self._path}: its objects have too many fields to be a list of words.")
        names = {name: n for n, name in enumerate(dict.fromkeys(name for name, _ in headings))}
        order = sorted(headings, key=lambda field: (not field[0], names[field[0]], field[1]))
        columns = {field: column for column, field in enumerate(order, 1)}
        if ("", 0) in columns:  # a bare word among records belongs in their first column
            columns["", 0] = 1
        header = {columns[field]: headings[field] for field in order if field[0]}
        rows = [dict(sorted((columns[f], cell) for f, (_, cell) in own.items())) for own in fields]
        return replace(self._table([header, *rows], title, "grid"), has_header=True)

    def _table(self, rows: list[Row], title: Cell | None, form: Form) -> Table:
        filled = [kept for row in rows if (kept := {n: c for n, c in row.items() if c.text})]
        name = title.text if title else self._path.stem
        return Table(name, str(self._path), filled, title=title, has_header=False, form=form)


def _role(key: Cell) -> Role | None:
    return _USUAL.role(key)


def _cells(tree: Tree) -> list[Cell]:
    if isinstance(tree, Cell):
        return [tree] if tree.text else []
    parts = tree if isinstance(tree, list) else [part for pair in tree.pairs for part in pair]
    return [cell for part in parts for cell in _cells(part)]


def _is_flat(tree: Tree) -> bool:
    return all(isinstance(part, Cell) for part in (tree if isinstance(tree, list) else [tree]))


def _is_record(one: Members) -> bool:
    """Whether it describes one word or category, and is not itself a collection of records."""
    if len(one.pairs) > _MOST_FIELDS:
        return False
    has_word = any(_role(key) == "word" and isinstance(value, Cell) for key, value in one.pairs)
    return has_word or all(
        _is_flat(value)
        or (isinstance(value, Members) and _role(key) and _is_record(value))
        or (isinstance(value, Members) and all(isinstance(part, Cell) for _, part in value.pairs))
        for key, value in one.pairs
    )


def _share_keys(maps: list[Members]) -> bool:
    counts = Counter(key.text for one in maps for key, _ in one.pairs)
    if len(maps) == 1:
        return any(_role(key) for key, _ in maps[0].pairs)
    return any(count * 2 > len(maps) for count in counts.values())


def _have_fields(maps: list[Members]) -> bool:
    """Whether their keys name fields, and not categories."""
    return _share_keys(maps) and any(
        _role(key) or isinstance(value, Cell) for key, value in maps[0].pairs
    )


def _fields(tree: Tree, prefix: str) -> Iterator[tuple[Cell, int, Cell]]:
    """Each value in a record, with its heading and its number in any list that it is in."""
    if not isinstance(tree, Members):
        yield from ((cell._replace(text=""), 0, cell) for cell in _cells(tree))
        return
    for key, value in tree.pairs:
        heading = key._replace(text=f"{prefix}{key.text or '?'}")
        if isinstance(value, Members):
            yield from _fields(value, f"{heading.text}.")
        elif isinstance(value, Cell):
            yield heading, 0, value
        else:
            for number, item in enumerate(value, 1):
                if isinstance(item, Members):
                    yield from ((h, number, c) for h, _, c in _fields(item, f"{heading.text}."))
                else:
                    yield from ((heading, number, cell) for cell in _cells(item))

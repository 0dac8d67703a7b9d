"""Which files and pages differ between two builds."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import partial
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from pipeline.diffing.builds import Built, FileSurvey
from pipeline.frozen import frozen
from pipeline.workers import OnProgress, results_of

Status = Literal["changed", "added", "removed"]

PAGES_A_TASK = 48
_SIDE = re.compile(r" (front|back)$")


@frozen
class PageChange:
    status: Status
    name: str
    old: int | None  # its index in each file
    new: int | None

    @property
    def piece(self) -> str:
        """The card or sheet that the page is a face of, which is what gets reprinted."""
        return _SIDE.sub("", self.name)


@frozen
class FileChange:
    status: Status
    path: str
    old: Built | None
    new: Built | None
    pages: Sequence[PageChange] = ()
    notes: Sequence[str] = ()  # what changed beside the pages

    @property
    def reprint(self) -> list[str]:
        return list(dict.fromkeys(page.piece for page in self.pages if page.new is not None))


class _Side(NamedTuple):
    """A file as it was, or as it is."""

    file: Built
    survey: FileSurvey
    looks: dict[int, bytes]  # of the pages that had to be rendered

    @property
    def places(self) -> dict[str, int] | None:
        """None unless the manifest names every page."""
        names = self.file.page_names
        return _places(names) if len(names) == self.survey.pages else None


def compare(
    old: Mapping[str, Built], new: Mapping[str, Built], progress: OnProgress | None
) -> list[FileChange]:
    """A file whose bytes differ, but which prints the same, has not changed."""
    unlike = [path for path in old if path in new and old[path].data() != new[path].data()]
    files = [side[path] for path in unlike for side in (old, new)]
    surveys = results_of([file.survey for file in files], "Reading", progress)
    sides = [_Side(file, survey, {}) for file, survey in zip(files, surveys, strict=True)]
    pairs = list(zip(sides[::2], sides[1::2], strict=True))
    _render([work for pair in pairs for work in _in_doubt(*pair)], progress)
    changes = [
        *(FileChange("removed", path, old[path], None) for path in old if path not in new),
        *(FileChange("added", path, None, new[path]) for path in new if path not in old),
    ]
    for path, (before, after) in zip(unlike, pairs, strict=True):
        change = _file_change(path, before, after)
        if change.pages or change.notes or not before.survey.pages:
            changes.append(change)
    return sorted(changes, key=lambda change: change.path)


def in_batches(items: Sequence[Any]) -> list[Sequence[Any]]:
    return [items[start : start + PAGES_A_TASK] for start in range(0, len(items), PAGES_A_TASK)]


def _in_doubt(old: _Side, new: _Side) -> list[tuple[_Side, Sequence[int]]]:
    """The pages that only their pixels can tell apart."""
    was, now = old.places, new.places
    if was is None or now is None:
        return [(side, range(side.survey.pages)) for side in (old, new)]
    names = [name for name in now if name in was]
    if (before := old.survey.digests) and (after := new.survey.digests):
        names = [name for name in names if before[was[name]] != after[now[name]]]
    return [(old, [was[name] for name in names]), (new, [now[name] for name in names])]


def _render(wanted: Sequence[tuple[_Side, Sequence[int]]], progress: OnProgress | None) -> None:
    work = [(side, batch) for side, pages in wanted for batch in in_batches(pages)]
    tasks = [partial(side.file.looks, batch) for side, batch in work]
    for (side, batch), looks in zip(work, results_of(tasks, "Comparing", progress), strict=True):
        side.looks.update(zip(batch, looks, strict=True))


def _file_change(path: str, old: _Side, new: _Side) -> FileChange:
    notes = ["the colour profile changed"] if old.survey.profile != new.survey.profile else []
    was, now = old.places, new.places
    if was is None or now is None:
        pages = list(_by_look(list(old.looks.values()), list(new.looks.values())))
    else:
        pages = list(_by_name(was, now, old.looks, new.looks))
        if [name for name in was if name in now] != [name for name in now if name in was]:
            notes.append("the pages are in another order")
    return FileChange("changed", path, old.file, new.file, pages, notes)


def _places(names: Sequence[str]) -> dict[str, int]:
    """Each page's index by its name. A name that comes again is numbered."""
    seen: Counter[str] = Counter()
    places = {}
    for index, name in enumerate(names):
        seen[name] += 1
        places[name if seen[name] == 1 else f"{name} ({seen[name]})"] = index
    return places


def _by_name(
    was: Mapping[str, int],
    now: Mapping[str, int],
    before: Mapping[int, bytes],
    after: Mapping[int, bytes],
) -> Iterator[PageChange]:
    for name, index in now.items():
        if name not in was:
            yield PageChange("added", name, None, index)
        elif before.get(was[name]) != after.get(index):
            yield PageChange("changed", name, was[name], index)
    yield from (PageChange("removed", name, i, None) for name, i in was.items() if name not in now)


def _by_look(before: Sequence[bytes], after: Sequence[bytes]) -> Iterator[PageChange]:
    """Without a manifest, pages that look alike anchor the ones between them."""
    matcher = SequenceMatcher(None, before, after, autojunk=False)
    for verb, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if verb != "equal":
            for old, new in zip_longest(range(old_start, old_end), range(new_start, new_end)):
                status: Status = "added" if old is None else "removed" if new is None else "changed"
                yield PageChange(status, str((old if new is None else new) + 1), old, new)

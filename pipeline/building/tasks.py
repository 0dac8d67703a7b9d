"""A target's job as a task for any worker.

Jobs are closures over a game's art, which cannot be pickled. A spawned worker is told where the
sources are instead. It reads them again, and goes on only if they are the bytes that were checked.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.drawing.components import Product
from pipeline.drawing.selection import Picks, selected
from pipeline.errors import Fault
from pipeline.frozen import frozen
from pipeline.games import GAMES
from pipeline.games.loading import load
from pipeline.games.registry import blamed_on
from pipeline.manifest import ManifestEntry, revision_of
from pipeline.targets import target_named
from pipeline.targets.target import Job, Options, Output


class Written(NamedTuple):
    entry: ManifestEntry
    summary: str


class Origin(NamedTuple):
    """What a spawned worker needs to load a checked product again."""

    folder: Path
    allow_outside: bool
    revision: str
    games: tuple[tuple[str, str], ...]  # a program may have added to GAMES
    picks: Picks | None = None  # of a selection

    @classmethod
    def of(cls, product: Product, folder: Path, allow_outside: bool) -> "Origin":
        return cls(folder, allow_outside, revision_of(product.sources), tuple(GAMES.items()))


@frozen
class Task:
    game: str  # the name of its folder in the output
    target: str
    number: int  # among the target's jobs
    options: Options
    origin: Origin
    product: Product
    job: Job

    def run(self, staging: Path) -> list[Written]:
        sources, written = dict(sorted(self.product.sources.items())), []
        folder, target = self.target, target_named(self.target)
        if self.product.selection and not target.keeps_variants:
            folder += "-selection"
        for output in _blamed(self.product, self.job.run):
            entry = ManifestEntry(
                path=f"{self.game}/{folder}/{output.path}",
                sha256=hashlib.sha256(output.data).hexdigest(),
                pages=len(output.page_names),
                game=self.game,
                target=self.target,
                components=list(output.components),
                revision=revision_of(sources),
                sources=sources,
                page_names=list(output.page_names),
                selection=self.product.selection,
                flags=self.options.flags(target.options),
            )
            (staging / entry.path).parent.mkdir(parents=True, exist_ok=True)
            (staging / entry.path).write_bytes(output.data)
            written.append(Written(entry, output.summary))
        return written


@frozen
class StagedTask:
    """What a worker calls. Once pickled, it is a call that first reads the sources again."""

    task: Task
    staging: Path

    def __call__(self) -> list[Written]:
        return self.task.run(self.staging)

    def __reduce__(self) -> tuple[Any, ...]:
        task = self.task
        what = task.origin, task.game, task.target, task.options, task.number, task.job.title
        return partial, (_run_reloaded, *what, self.staging)


def tasks_of(
    product: Product, origin: Origin, game: str, target: str, options: Options
) -> list[Task]:
    if origin.picks is not None:
        product = selected(product, origin.picks)
    with blamed_on(product.name):
        jobs = list(target_named(target).jobs(product, options))
    return [
        Task(game, target, number, options, origin, product, job) for number, job in enumerate(jobs)
    ]


def _blamed(product: Product, run: Callable[[], Iterable[Output]]) -> Iterator[Output]:
    with blamed_on(product.name):
        yield from run()


def _run_reloaded(
    origin: Origin, game: str, target: str, options: Options, number: int, title: str, staging: Path
) -> list[Written]:
    tasks = _reloaded_tasks(origin, game, target, options)
    if number >= len(tasks) or tasks[number].job.title != title:
        raise Fault(f"{game} makes other components each time it is read. Build with --jobs 1.")
    return tasks[number].run(staging)


@cache
def _reloaded_tasks(origin: Origin, game: str, target: str, options: Options) -> list[Task]:
    return tasks_of(_reloaded_product(origin), origin, game, target, options)


@cache
def _reloaded_product(origin: Origin) -> Product:
    GAMES.update(origin.games)
    product = load(
        origin.folder, allow_outside=origin.allow_outside, read_only=True, checks=False
    ).product
    if product is None or revision_of(product.sources) != origin.revision:
        raise Fault(
            f"{origin.folder} changed after it was checked. Nothing was built. Build again."
        )
    return product

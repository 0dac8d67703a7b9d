"""What a target is asked for, and what it gives back."""

import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal

from pipeline.drawing.components import Piece, PrintSettings, Product
from pipeline.frozen import frozen

Sides = Literal["duplex", "apart", "fold"]
Flip = Literal["long", "short"]
Paper = Literal["a4", "letter", "a3", "legal", "tabloid"]
PAPERS: tuple[Paper, ...] = ("a4", "letter")  # the default
ALL_PAPERS: tuple[Paper, ...] = (*PAPERS, "a3", "legal", "tabloid")


@frozen
class Options:
    """The flags of `cardpress build`. None means what the edition's game.yaml says."""

    only: tuple[str, ...] = ()
    # A selection. A target is given the chosen cards as its product, and need not read these.
    cards: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    changed_since: Path | None = None
    # For the press.
    bleed: float | None = None
    profile: bytes | None = None
    split_sides: bool = False
    kept: frozenset[str] = frozenset()  # files of earlier builds that stay in the target's folder
    # For home.
    papers: tuple[Paper, ...] = PAPERS
    flip: Flip = "long"
    sides: Sides = "duplex"
    back_offset: tuple[float, float] | None = None
    low_ink: bool = False
    booklet: bool = False
    gap: float = 0  # between cards, which otherwise share their cuts

    @property
    def selects(self) -> bool:
        return bool(self.cards or self.tags or self.changed_since)

    @property
    def selection_flags(self) -> list[str]:
        """As they would be typed."""
        old = [str(self.changed_since)] if self.changed_since else []
        flags = {"--cards": self.cards, "--tag": self.tags, "--changed-since": old}
        return [f"{flag} {shlex.quote(text)}" for flag, texts in flags.items() for text in texts]

    def flags(self, names: Iterable[str]) -> list[str]:
        """The words to type for those of these options that differ from the default."""
        words: list[str] = []
        for name in names:
            value, flag = getattr(self, name), f"--{name.replace('_', '-')}"
            if value == getattr(Options, name):
                continue
            if name == "papers":
                words += (word for paper in value for word in ("--paper", paper))
            elif name == "profile":  # a manifest names no path outside its build
                words += flag, "PROFILE"
            elif name == "back_offset":  # in one word, as it may start with a minus
                words.append(f"{flag}={value[0]:g},{value[1]:g}")
            elif value is True:
                words.append(flag)
            else:
                words += flag, value if isinstance(value, str) else f"{value:g}"
        return words

    def settings(self, product: Product) -> PrintSettings:
        """The edition's own, except where a flag overrules them."""
        own = product.settings
        return PrintSettings(
            bleed=self.bleed or own.bleed,
            profile=self.profile or own.profile,
            back_offset=self.back_offset or own.back_offset,
        )

    def chosen(self, product: Product) -> list[str]:
        """The names of the product's components that were asked for."""
        return [name for name in product.components if not self.only or name in self.only]


@frozen
class Output:
    """A finished file."""

    path: str  # from the target's own folder, with forward slashes
    data: bytes
    components: Sequence[str] = ()  # the names of those that it holds
    page_names: Sequence[str] = ()  # of a PDF: one for each page
    summary: str = ""  # a few words for the closing report: "14 sheets"


@frozen
class Job:
    """Work that can run beside other jobs, in a process of its own."""

    title: str
    run: Callable[[], Iterable[Output]]
    weight: float = 1  # roughly how long it takes beside the others: the heaviest start first


@frozen
class Target:
    jobs: Callable[[Product, Options], Iterable[Job]]
    # Names for `--only` of files that the target makes itself, beside the game's components.
    own_components: Sequence[str] = ()
    # Those of them that it cannot make for a product, each with the cause.
    lacks: Callable[[Product], Mapping[str, str]] = lambda _: {}
    # Whether files built with other flags stay, for as long as the sources do not change. Such a
    # target names a selection's files apart. Any other's go in a folder of their own.
    keeps_variants: bool = False
    # The fields of `Options` that change how its files are laid out. The manifest records them.
    options: Sequence[str] = ()
    # Pages with the text that the target prints itself, at its smallest, for the checks to measure.
    specimens: Callable[[Product], Iterable[Piece]] = lambda _: ()

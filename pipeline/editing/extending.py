"""What `init` writes for an edition that has a base: only what differs from it."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.drawing.set_marks import SHAPES
from pipeline.editing import templates
from pipeline.editing.games import mend_first
from pipeline.editing.yaml_text import scalar
from pipeline.errors import Fault, WrongUsage
from pipeline.games.bases import base_path, shipped_editions
from pipeline.games.game import Game
from pipeline.games.loading import load
from pipeline.sources.folder import GAME_FILE
from pipeline.sources.nodes import tidy
from pipeline.wording import closest, without_controls


class Base(NamedTuple):
    extends: str  # as game.yaml is to name it
    game: str
    language: str
    is_expanded: bool


def read_base(typed: str, folder: Path, game: str | None, *, is_expanded: bool) -> Base:
    """`typed` is a folder, or else a shipped game's name. `folder` is the new edition's."""
    path = Path(typed)
    if os.path.lexists(path / GAME_FILE):
        try:
            extends = Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
        except ValueError:  # on another drive
            extends = path.resolve().as_posix()
    elif typed in shipped_editions():
        extends, path = typed, base_path(folder, typed)
    else:
        near = closest(path.name, shipped_editions())
        usual = f"Name an edition's folder, or one of: {', '.join(shipped_editions())}."
        hint = f'Did you mean "{near}"?' if near else usual
        raise Fault(
            without_controls(f"{typed} is no edition: there is no {GAME_FILE} there. {hint}")
        )
    loaded = load(path, checks=False)
    if not (loaded.is_sound and loaded.game and loaded.product and loaded.edition):
        raise mend_first([finding for finding in loaded.findings if finding.severity == "error"])
    if game not in (None, loaded.product.name):
        raise WrongUsage(
            without_controls(f"{typed} is {loaded.product.name}, not {game}. Drop --game.")
        )
    if is_expanded and not loaded.game.expansions:
        raise WrongUsage(f"{loaded.product.name} has no expansions. Use --extends.")
    return Base(extends, loaded.product.name, loaded.edition.language, is_expanded)


def settings(base: Base, game: Game[Any], folder: Path, language: str, title: str | None) -> str:
    """game.yaml. An expansion takes `title` for its name, and a mark that no other has."""
    lines = [
        "# Whatever is not given here, or in a theme.yaml, labels.yaml or rulebook.md beside this",
        "# file, comes from the base.",
        f"game: {base.game}",
        f"extends: {scalar(base.extends)}",
        *[f"language: {language}"] * (language != base.language),
    ]
    if base.is_expanded:
        lines += ["", "# These cards are shuffled in with those of the base.", "set:"]
        lines.append(f"  name: {scalar(title or _name_of(folder))}")
        blank = load(folder, drafts={GAME_FILE: "\n".join(lines).encode()}, checks=False).edition
        packs = [other.edition.expansion for other in blank.relatives()] if blank else []
        used = [pack.mark for pack in packs if pack]
        lines.append(f"  # On every card: a picture file, or one of {', '.join(SHAPES)}.")
        lines.append(f"  mark: {min(SHAPES, key=used.count)}")
    elif title:
        lines.append(f"title: {scalar(title)}")
    return templates.schema_line(GAME_FILE, game.game_schema.name) + "\n".join(lines) + "\n"


def theme(game: Game[Any], fonts: Sequence[str]) -> str:
    heading = templates.schema_line("theme.yaml", game.theme_schema.name)
    return f"{heading}fonts:\n  fallback: [{', '.join(map(scalar, fonts))}]\n"


def _name_of(folder: Path) -> str:
    name = tidy(without_controls(folder.resolve().name).replace("-", " ").replace("_", " "))[:80]
    return name[:1].upper() + name[1:] or "Expansion"

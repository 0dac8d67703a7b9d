"""What the page shows of one game: its newest findings, and the newest pictures to be trusted."""

import hashlib
import os
from collections.abc import Collection, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pipeline.drawing.components import (
    Board,
    Booklet,
    Component,
    Deck,
    Die,
    Folded,
    Piece,
    Product,
    Sheet,
    Tokens,
    Trim,
)
from pipeline.drawing.rigid_box import Wrap
from pipeline.drawing.selection import decks_of, picks_of, selected
from pipeline.drawing.shapes import line
from pipeline.errors import Fault
from pipeline.findings import Finding, has_errors
from pipeline.games.game import TryOut
from pipeline.games.loading import Loaded
from pipeline.games.registry import game_names
from pipeline.games.word_checks import referee_in
from pipeline.preview.proof_set import PieceKey, ProofSet, Unknown
from pipeline.preview.proofs import Face, Proofs, guides
from pipeline.sources.text import read_text
from pipeline.targets import target_named
from pipeline.targets.target import Options, Output
from pipeline.wording import quoted, without_controls
from pipeline.words.referee import Referee

Json = dict[str, Any]

_MOST_LISTED = 200  # findings; those beside cards are all shown
_EXCERPT = 120
_IDEAS = 6
_KINDS = (Deck, Tokens, Booklet, Wrap, Folded, Sheet)  # which the page lays out differently


def view_id(folder: Path) -> str:
    """A name for a game that is safe in a URL, whatever its folder is called."""
    return hashlib.sha256(os.fsencode(folder)).hexdigest()[:8]


class View:
    def __init__(self, loaded: Loaded, proofs: Proofs) -> None:
        self._proofs = proofs
        self._unsourced: set[str] = set()
        self._newest = self._shown = ProofSet(loaded, self._unsourced)

    def update(self, loaded: Loaded) -> None:
        self._newest = ProofSet(loaded, self._unsourced)
        has_nothing_better = self._shown.is_misread and loaded.product is not None
        if has_nothing_better or not self._newest.is_misread:
            self._shown = self._newest

    @property
    def is_stale(self) -> bool:
        return self._shown is not self._newest

    @property
    def rank(self) -> int:
        """Games are shown in the order in which they are registered."""
        product = self._shown.loaded.product
        names = game_names()
        return names.index(product.name) if product and product.name in names else -1

    @property
    def files(self) -> list[Path]:
        """Those that were read, wherever they lie."""
        loaded = self._newest.loaded
        return loaded.folder.files if loaded.folder else []

    @property
    def folders(self) -> list[Path]:
        return self._newest.loaded.folders

    def summary(self) -> Json:
        loaded, findings = self._shown.loaded, self._newest.findings
        product, game = loaded.product, loaded.game
        errors = sum(finding.severity == "error" for finding in findings)
        return {
            "id": view_id(loaded.path),
            "title": product.title if product else without_controls(loaded.path.absolute().name),
            "folder": without_controls(str(loaded.path)),
            "language": loaded.edition.language if loaded.edition else "",
            # Findings can change while the pictures do not, and the pieces carry them.
            "revision": f"{self._shown.revision}-{hash(tuple(findings)):x}",
            "stale": self.is_stale,
            "errors": errors,
            "warnings": len(findings) - errors,
            "findings": self._listed(),
            "components": list(self._shown.product.components) if product else [],
            "hasPasswords": bool(game and game.has_passwords),
            "tryOut": {"title": game.try_out.title, "component": game.try_out.component}
            if game and game.try_out and product and game.try_out.component in product.components
            else None,
        }

    def component(self, name: str) -> Json:
        component, pieces = self._shown.component(name), self._shown.pieces(name)
        companion = component.companion if isinstance(component, Booklet) else None
        trims = list(dict.fromkeys(piece.trim for piece in pieces.values()))
        found: dict[str, list[Json]] = {}
        for finding, spot in self._spots.items():
            if spot.component == name:
                found.setdefault(spot.piece, []).append(self._finding(finding))
        return {
            "title": component.title,
            "kind": next((k for k in _KINDS if isinstance(component, k)), Sheet).__name__.lower(),
            "follows": companion.deck if companion else "",
            "count": component.count,
            "note": component.note,
            "wipesClean": component.material.wipes_clean,
            "guides": [guides(trim, self._bleed, _die(component, trim)) for trim in trims],
            "pieces": [self._piece(k, p, trims, found.get(k, [])) for k, p in pieces.items()],
        }

    def face(self, spot: PieceKey, *, back: bool) -> Face:
        return self._draw(self._shown.piece(spot), self._bleed, back=back)

    def try_out(self, key: str) -> list[Json]:
        loaded = self._shown.loaded
        try_out: TryOut[Any] | None = loaded.game.try_out if loaded.game else None
        if try_out is None:
            raise Unknown("This game has no try-out.")
        piece = self._shown.piece(PieceKey(try_out.component, key))
        with self._shown.drawing():
            views = try_out.views(loaded.model, piece)
        return [
            {
                "name": view.name,
                "words": view.words,
                "guides": guides(view.trim, 0),
                "fingerprint": self._draw(view, 0)["fingerprint"],
                # What can be seen of it. The rest of its text is hidden, and must stay so.
                "text": [f"{view.name}:", *view.words] if view.words else [view.name],
            }
            for view in views
        ]

    def verdict(self, word: str, password: str) -> Json:
        referee = self._referee
        return asdict(referee.judge(word, password)) | {"unchecked": referee.unchecked}

    def ideas(self, word: str) -> Json:
        from pipeline.words.suggestions import suggest

        ideas = suggest(word, self._referee, _IDEAS)
        return {"passwords": list(ideas.passwords), "note": ideas.note}

    def home_file(self, options: Options) -> Output:
        """The first file that `build --target home` would write with these options."""
        return _first_file(self._printable, options)

    def selection_file(
        self, cards: Mapping[str, Collection[str]], book: str, options: Options
    ) -> Output:
        """These cards of these decks, as `build --cards` gives them, or their part of a `book`."""
        product = self._printable
        decks = decks_of(product)
        for name, wanted in cards.items():
            known = {piece.name for piece in decks[name].pieces} if name in decks else set()
            if lost := sorted(set(wanted) - known):
                raise Unknown(f"There is no card {quoted(lost[0])} any more.")
        picks = [p for p in picks_of(product, cards) if (p[0] == book if book else p[0] in decks)]
        if not picks:
            raise Unknown("These cards have nothing in that booklet." if book else "Pick a card.")
        return _first_file(selected(product, tuple(picks)), options)

    @property
    def _printable(self) -> Product:
        if has_errors(self._newest.findings) or not self._newest.loaded.product:
            raise Fault("There is nothing to print until the errors are mended.")
        return self._newest.loaded.product

    @property
    def _referee(self) -> Referee:
        edition = self._shown.loaded.edition
        return referee_in(edition.language if edition else "en")

    @property
    def _bleed(self) -> float:
        return self._shown.product.settings.bleed

    @property
    def _spots(self) -> dict[Finding, PieceKey]:
        """Lines of the newest files say nothing about the cards of older ones."""
        return {} if self.is_stale else self._newest.spots

    def _draw(self, piece: Piece, bleed: float, *, back: bool = False) -> Face:
        with self._shown.drawing():
            return self._proofs.draw(piece, self._shown.product.theme, bleed, back=back)

    def _piece(self, key: str, piece: Piece, trims: list[Trim], findings: list[Json]) -> Json:
        start = piece.origin[0] if piece.origin else None
        return {
            "key": key,
            "guides": trims.index(piece.trim),
            "hasBack": piece.back is not None,
            "copies": piece.copies,
            "words": piece.words,
            "title": piece.title,
            "tags": piece.tags,
            "keywords": piece.keywords,
            "place": f"{self._short(start.file)}:{start.line}" if start else "",
            "findings": findings,
        }

    def _listed(self) -> list[Json]:
        """Errors first, each with its line of source."""
        findings = sorted(self._newest.findings, key=lambda finding: finding.severity != "error")
        listed = findings[:_MOST_LISTED]
        lines = {file: self._lines(Path(file)) for file in {finding.file for finding in listed}}
        return [self._finding(f) | {"excerpt": _excerpt(f, lines[f.file])} for f in listed]

    def _finding(self, finding: Finding) -> Json:
        spot = self._spots.get(finding)
        return asdict(finding) | {
            "file": self._short(finding.file),
            "spot": spot._asdict() if spot else None,
        }

    def _short(self, file: str) -> str:
        """A file's name from the game's folder."""
        path, folder = Path(file), self._newest.loaded.path
        if folder in path.parents or folder.parent in path.parents:
            file = Path(os.path.relpath(path, folder)).as_posix()
        return without_controls(file)

    def _lines(self, path: Path) -> list[str]:
        """Nothing of a file that a link leads to outside the edition: it is not ours to show."""
        try:
            inside = any(path.resolve().is_relative_to(own.resolve()) for own in self.folders)
            return read_text(path).split("\n") if inside and path.is_file() else []
        except (Fault, OSError, RuntimeError):
            return []


def _die(component: Component, trim: Trim) -> Die | None:
    if isinstance(component, Board) and component.fold and trim == component.trim:
        return Die(trim.outline, line((0, component.fold), (trim.width, component.fold)))
    return component.die if isinstance(component, Folded) else None


def _first_file(product: Product, options: Options) -> Output:
    for job in target_named("home").jobs(product, options):
        for output in job.run():
            return output
    raise Unknown("This game has no such file.")


def _excerpt(finding: Finding, lines: list[str]) -> list[str] | None:
    """The finding's line, in two parts: before its column, and from it on."""
    if finding.line > len(lines) or not (line := without_controls(lines[finding.line - 1])).strip():
        return None
    at = finding.column - 1
    return [line[max(0, at - _EXCERPT // 2) : at].lstrip(), line[at : at + _EXCERPT]]

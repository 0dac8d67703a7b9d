"""Traces printed text back to where it was typed, or to the setting that made it small."""

import re
from typing import NamedTuple

from pipeline.drawing.components import LazyPieces, Piece, Product
from pipeline.drawing.measuring import Misfit
from pipeline.drawing.outer_box import OUTER_BOX
from pipeline.findings import Place
from pipeline.frozen import frozen
from pipeline.sources.labels import capitals
from pipeline.sources.nodes import Node, Text
from pipeline.sources.schemas import Schema, schema_of_key
from pipeline.typesetting.design import PAGE

_UNCOUNTED = re.compile("[\\s\u00ad\u200b\u2060*_#-]")  # lost or gained in setting a text
_SIZES = {"width", "height", "diameter"}


class Cause(NamedTuple):
    place: Place
    hint: str
    is_text: bool = True  # else it is a setting


@frozen
class TextSources:
    """Where printed text can have come from. It is only searched for text that is at fault."""

    product: Product
    settings: Node
    schema: Schema  # of the settings
    rulebook: Text | None

    def to_blame(
        self, misfits: list[Misfit], component: str, piece: Piece
    ) -> list[tuple[Misfit, Cause]]:
        """Texts of one size on a face have shrunk together, and the longest is the reason."""
        misfits = sorted(misfits, key=lambda misfit: len(misfit.text))
        caused = [(misfit, self._cause(misfit.text, component, piece)) for misfit in misfits]
        caused = [pair for pair in caused if pair[1].is_text] or caused
        return list({(round(m.size, 3), m.is_cut_off): (m, cause) for m, cause in caused}.values())

    def _cause(self, text: str, component: str, piece: Piece) -> Cause:
        printed, labels = self._key(text), self.product.labels
        title = self.settings["title"].placed
        # Of two labels that read the same, the one asked for last is the one being drawn.
        used = [use for use in reversed(labels.used.values()) if self._key(use.text) in printed]
        typed = [Text(use.text, use.place) for use in used if use.place]
        typed += [title] * (self._key(title.text) in printed or printed in self._key(title.text))
        pack = self.settings["set"]["name"].placed
        typed += [pack] * (bool(pack.text) and self._key(pack.text) in printed)
        for mark in self.settings["product"].entries.values() if OUTER_BOX in component else ():
            lines = mark.value.splitlines() if isinstance(mark.value, str) else []
            found = [line for line in lines if any(map(str.isalpha, line))]
            typed += [Text(line, mark.place) for line in found if self._key(line) in printed]
        own = max(typed, key=lambda source: len(source.text), default=None)
        shipped = next((u for u in used if not u.place and self._key(u.text) == printed), None)
        shorten = "Shorten it." + " Or make the piece larger." * bool(
            self._sized_by(component, piece)
        )
        if own and 3 * len(self._key(own.text)) >= len(printed):
            return Cause(own.place, shorten)
        if not shipped:
            place = self._word(printed) or (component and self._rulebook_line(printed))
            if place := place or (own and own.place):
                return Cause(place, "Shorten it.")
        label = f"give a shorter `{shipped.name}` in labels.yaml" if shipped else "shorten the text"
        if setting := self._sized_by(component, piece):
            return Cause(setting.key_place, f"Make the piece larger, or {label}.", is_text=False)
        place = self.settings["language"].place
        return Cause(place, f"Choose narrower fonts, or {label}.", is_text=False)

    def _word(self, printed: str) -> Place | None:
        """The card that has this word."""
        for make in self.product.components.values():
            if not isinstance(pieces := make().pieces, LazyPieces):
                for piece in pieces:
                    if piece.origin and printed in map(self._key, piece.words):
                        return piece.origin[0]
        return None

    def _rulebook_line(self, printed: str) -> Place | None:
        """The shortest line with the text's start or end: the rest may be a value, filled in."""
        if not self.rulebook or not any(letter.isalpha() for letter in printed):
            return None
        lines = [self._key(line) for line in self.rulebook.text.split("\n")]
        for part in (printed, printed[:16], printed[-16:]):
            if found := [(len(line), n) for n, line in enumerate(lines, 1) if part in line]:
                return self.rulebook.place._replace(line=min(found)[1], column=1)
        return None

    def _sized_by(self, component: str, piece: Piece) -> Node | None:
        """The piece's own sizes in game.yaml. One that has none follows those that were changed."""
        if not component or piece.trim == PAGE:
            return None
        card, others = self.settings["card"], self.settings["components"].entries
        sized = {key: node for key, node in others.items() if _SIZES & set(node.entries)}
        for key in (component.replace("-", "_"), f"{piece.name.partition('-')[0]}_{component}"):
            if key in sized:
                return sized[key]
        listed = schema_of_key(self.schema, "components")
        choices = [(card, schema_of_key(self.schema, "card"))]
        choices += [(node, schema_of_key(listed, key)) for key, node in sized.items()]
        return next((node for node, schema in choices if _is_resized(node, schema)), card)

    def _key(self, text: str) -> str:
        return _UNCOUNTED.sub("", capitals(text, self.product.labels.language))


def _is_resized(node: Node, schema: Schema) -> bool:
    return any(
        node[key].number != schema_of_key(schema, key).get("default")
        for key in _SIZES & set(node.entries)
    )

"""Derivations for English words that the lexicon does not list: inflections and new coinages."""

from collections.abc import Iterator
from functools import cache

from pipeline.words import affixes
from pipeline.words.lexicon import ENGLISH, FOREIGN, PART, Lexicon

_LONGEST = 40  # No word is longer, and the cost of splitting grows with the length.
_SHORT_WORDS = ("go", "do", "ox", "ax", "tv")
_SUFFIXES = (*affixes.INFLECTIONS, *affixes.LIVE_SUFFIXES)
_PREFIXES = affixes.LIVE_PREFIXES


def guess(word: str, lexicon: Lexicon) -> str:
    """Return the likeliest derivation of an unlisted word, or nothing."""
    if len(word) > _LONGEST:
        return ""
    if base := inflected(word, lexicon):
        return f"<{base}"
    if lexicon[word].flags & FOREIGN or lexicon[word].meanings:
        return ""  # "fromage" is no "from" + "age".
    return _coined(word, lexicon, depth=2) or ";".join(_unsure(word, lexicon))


def inflected(word: str, lexicon: Lexicon) -> str | None:
    """Return the listed word of which this is a regular inflection."""
    for ending in affixes.INFLECTIONS if word.endswith(affixes.INFLECTIONS) else ():
        if word.endswith(ending):
            bases = [b for b in affixes.bases(word, ending) if len(b) > 2 or b in _SHORT_WORDS]
            for flag in (PART, ENGLISH):
                for base in bases:
                    if lexicon[base].flags & flag:
                        return base
    return None


def _coined(word: str, lexicon: Lexicon, depth: int) -> str | None:
    """Find a derivation from common words, or failing that from words that are coined in turn."""
    affixed = list(_affixed(word))
    for base, derivation in affixed:
        if _is_part(base, lexicon):
            return derivation
    for cut in _cuts(len(word)):
        if _is_part(word[:cut], lexicon) and _is_part(word[cut:], lexicon):
            return f"+{word[:cut]} {word[cut:]}"
    for base, derivation in affixed if depth else ():
        if not lexicon[base].flags and _coined(base, lexicon, depth - 1):
            return derivation
    return None


@cache
def _cuts(length: int) -> list[int]:
    """Where a word may be two, from its middle outwards."""
    return sorted(range(3, length - 2), key=lambda cut: abs(length - 2 * cut))


def _affixed(word: str) -> Iterator[tuple[str, str]]:
    for suffix in filter(word.endswith, _SUFFIXES) if word.endswith(_SUFFIXES) else ():
        for base in affixes.bases(word, suffix):
            if len(base) > 2:
                yield base, f"<{base}" if suffix in affixes.INFLECTIONS else f"+{base} -{suffix}"
    for prefix in filter(word.startswith, _PREFIXES) if word.startswith(_PREFIXES) else ():
        base = word.removeprefix(prefix)
        if len(base) > (2 if len(prefix) > 2 else 3):
            yield base, f"+{prefix}- {base}"


def _is_part(word: str, lexicon: Lexicon) -> bool:
    flags = lexicon[word].flags
    if not flags & ENGLISH and len(word) > 3 and (base := inflected(word, lexicon)):
        flags = lexicon[base].flags
    return bool(flags & PART)


def _unsure(word: str, lexicon: Lexicon) -> Iterator[str]:
    """Yield what a made-up word may be made from: "zorbs" from "zorb", "snowzilla" from "snow"."""
    for base, derivation in _affixed(word):
        if len(base) > 3:
            yield derivation.replace(base, f"~{base}", 1)
    for cut in range(3, len(word) - 2):
        for part in (word[:cut], word[cut:]):
            if len(part) > 3 and lexicon[part].flags & PART:
                yield f">?{part}"

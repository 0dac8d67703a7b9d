"""English roots: the words that a word is made from, and what two words have in common."""

from functools import lru_cache, partial

from pipeline.words import coinages, derivations
from pipeline.words.affixes import SMALL_WORDS
from pipeline.words.derivations import DOUBT, INSIDE, OWN, ROOT, SENSE
from pipeline.words.lexicon import ENGLISH, Lexicon
from pipeline.words.spelling import fold, tokens
from pipeline.words.verdict import Verdict, cited, same_word

Bonds = dict[str, int]


class EnglishRoots:
    """Finds shared roots through the lexicon's derivations. Each word is taken apart once."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._bonds: dict[str, Bonds] = {}
        # `bonds` and then `base` ask about the same word.
        self._guess = lru_cache(maxsize=64)(partial(coinages.guess, lexicon=lexicon))

    def bonds(self, text: str) -> Bonds:
        """Return each word that the text is or is made from, with how closely it is bound."""
        key, words = fold(text), tokens(text)
        if words == [key]:
            return self._word_bonds(key)
        listed = self._lexicon[key].flags & ENGLISH
        found = dict(self._word_bonds(key)) if listed else {key: OWN}
        for word in words:
            slight = word in SMALL_WORDS or len(word) < 2
            _inherit(found, self._word_bonds(word), INSIDE if slight else ROOT)
        head = "".join(words[:-1] if words[:1] != ["the"] else words[1:-1])
        for last, bond in self._word_bonds(words[-1]).items() if words else ():
            if bond == OWN:  # "the ice creams" is "ice cream".
                found[head + last] = OWN
        return found

    def base(self, text: str) -> str | None:
        """Return the word before a suffix, or the last of two: "kind" of "kindness", "brush"."""
        parts = tokens(text)
        if len(parts) == 1:
            derivation = self._derivations(parts[0]).partition(";")[0]
            parts = derivation[1:].split() if derivation.startswith("+") else []
        if len(parts) != 2 or not SMALL_WORDS.isdisjoint(parts):
            return None
        first, last = parts  # A mark or a prefix is no letter, and rules the word out.
        base = first if last.startswith("-") else last
        return base if (first + base).isalpha() else None

    def compare(self, a: str, b: str, left: Bonds, right: Bonds) -> Verdict | None:
        """Rule on two texts, given their bonds, or return None if they share nothing."""
        for word in tokens(a):
            if word in tokens(b) and left[word] == right[word] == ROOT:
                return Verdict("same-root", f"{cited(a)} and {cited(b)} both have the word {word}")
        shared = sorted(left.keys() & right.keys())
        refused = [root for root in shared if is_shared(left[root], right[root])]
        if refused:
            trails = [self._trail(a, root) + self._trail(b, root) for root in refused]
            shortest = min(trails, key=len)
            steps = dict.fromkeys(shortest)
            return Verdict("same-root", ", and ".join(steps)) if steps else same_word(a, b)
        for root in shared:
            if {left[root], right[root]} == {OWN, DOUBT}:
                whole = cited(a if left[root] == DOUBT else b)
                return Verdict("allowed", f"some players may see {root} in {whole}", doubtful=True)
        return None

    def forget(self) -> None:
        self._bonds.clear()

    def _derivations(self, word: str) -> str:
        entry = self._lexicon[word]
        return entry.derivations if entry.flags & ENGLISH else self._guess(word)

    def _word_bonds(self, word: str) -> Bonds:
        if (found := self._bonds.get(word)) is None:
            found = self._bonds[word] = self._take_apart(word, (word,))
        return found

    def _take_apart(self, word: str, path: tuple[str, ...]) -> Bonds:
        found = {word: OWN}
        for part, bond, derivation in derivations.parts(self._derivations(word)):
            # A rose is a form of "rise" only when it stands alone, not in "rosebud".
            lookalike = derivation[0] == "<" and bond == INSIDE and len(path) > 1
            if part in path or lookalike:
                continue
            if bond >= ROOT or self._lexicon[word].flags:
                _inherit(found, self._take_apart(part, (*path, part)), bond)
            else:
                found.setdefault(part, bond)
        return found

    def _trail(self, text: str, root: str) -> list[str]:
        """Return the fewest steps, in words, that lead from the text to one of its roots."""
        key, words = fold(text), tokens(text)
        if key == root:
            return []
        trails: dict[str, list[str]] = {}
        if words != [key]:
            trails = {word: [f"{cited(text)} has the word {word} in it"] for word in words}
        trails.setdefault(key, [])
        queue = list(trails)
        for word in queue:
            if word == root:
                return trails[word]
            for part, _, derivation in derivations.parts(self._derivations(word)):
                if part not in trails:
                    trails[part] = [*trails[word], derivations.describe(word, derivation)]
                    queue.append(part)
        return [f"{cited(text)} is a form of {root}"]


def _inherit(found: Bonds, inner: Bonds, bond: int) -> None:
    """Add a part's bonds to a word's. A loosely bound part brings only itself, not its roots."""
    for word, inner_bond in inner.items():
        if bond >= ROOT or inner_bond == OWN:
            found[word] = max(found.get(word, 0), min(bond, inner_bond))


def is_shared(left: int, right: int) -> bool:
    """Tell whether two words that are bound so closely to a third share it as a root."""
    weaker, stronger = sorted((left, right))
    return weaker >= ROOT or weaker == stronger == SENSE or (stronger == OWN and weaker >= INSIDE)

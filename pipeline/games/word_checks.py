"""Checks on word lists that any game can use, and the waivers that overrule the referee."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations
from typing import TypeVar

from pipeline.findings import Finding, Place, Rule
from pipeline.frozen import frozen
from pipeline.sources.nodes import Node, Text
from pipeline.wording import counted, quoted
from pipeline.words.accents import SeenWords, same_spelling
from pipeline.words.referee import Referee
from pipeline.words.spelling import fold
from pipeline.workers import run_all

Card = TypeVar("Card")
_CARDS_IN_A_BATCH = 240  # fewer take less time than starting a worker
_MOST_REMEMBERED = 16_000  # words, at over 2 kB each: enough for the preview of a thousand cards

CARD_COUNT = Rule("card-count", "error", "The cards must be as many as game.yaml says.")
WORD_COUNT = Rule("word-count", "error", "A card has a set number of words.")
EMPTY_WORD = Rule("empty-word", "error", "An empty word would leave a blank on the card.")
DUPLICATE_WORD = Rule("duplicate-word", "error", "A word given twice wastes its place.")
SAME_ROOT = Rule("same-root", "error", "A Password may not share its word's root.")
TRANSLATION = Rule("translation", "error", "A Password may not be its word's translation.")
REFUSED_PAIR = Rule(
    "refused-pair", "warning", "The referee refuses this Password, by more than its core lexicon."
)
DOUBTFUL_PAIR = Rule("doubtful-pair", "warning", "A table might argue over this Password.")
RELATED_WORDS = Rule("related-words", "warning", "Words on one card should not share a root.")
UNUSED_WAIVER = Rule("unused-waiver", "warning", "A waiver that waives nothing only misleads.")


@frozen
class Waiver:
    pair: tuple[str, str]
    reason: str
    place: Place


def read_waivers(root: Node) -> tuple[Waiver, ...]:
    pairs = [(item, [word.text for word in item["pair"]]) for item in root["waivers"]]
    return tuple(
        Waiver((words[0], words[1]), item["reason"].text, item.place)
        for item, words in pairs
        if len(words) == 2
    )


def word_count(place: Place, what: str, found: int, wanted: int) -> Iterator[Finding]:
    if found != wanted:
        change = f"{'Add' if found < wanted else 'Remove'} {counted(abs(wanted - found), 'word')}."
        yield WORD_COUNT.at(place, f"{what} has {counted(found, 'word')}, not {wanted}", change)


def not_empty(words: Iterable[Text], what: str = "word") -> Iterator[Finding]:
    for word in words:
        if not word.text:
            yield EMPTY_WORD.at(word.place, f"this {what} is empty", f"Type a {what} here.")


def no_repeats(
    texts: Iterable[Text], rule: Rule = DUPLICATE_WORD, *, language: str = "en"
) -> Iterator[Finding]:
    """Each text that repeats an earlier one, whatever the case, spacing or optional accents."""
    seen: SeenWords[Text] = SeenWords(language)
    for text in texts:
        if text.text and (first := seen.first(text.text, text)) is not text:
            same_file = first.place.file == text.place.file
            where = f"on line {first.place.line}" if same_file else f"at {first.place}"
            spelt = "" if first.text == text.text else f", as {quoted(first.text)}"
            message = f"{quoted(text.text)} is already {where}{spelt}"
            yield rule.at(text.place, message, "Change or remove one of the two.")


@cache
def referee_in(language: str, *, core: bool = False) -> Referee:
    """It remembers the words that it has analysed, so that a second check is quick."""
    return Referee(language, core=core)


class Judge:
    """Asks the referee about one file's pairs, and records the waivers that were needed."""

    def __init__(
        self, language: str, waivers: Sequence[Waiver], waivers_in: str = "this file"
    ) -> None:
        self._language = language
        self._waivers_in = waivers_in
        self._waivers = [(_key(*waiver.pair), waiver) for waiver in waivers]
        self._waived = {key for key, _ in self._waivers}
        self._used: set[frozenset[str]] = set()

    def password(self, word: Text, password: Text) -> Iterator[Finding]:
        verdict = self._referee.judge(word.text, password.text)
        if (verdict.kind == "allowed" and not verdict.doubtful) or self._waives(word, password):
            return
        rule, relation = {
            "same-root": (SAME_ROOT, "shares a root with"),
            "translation": (TRANSLATION, "is a translation of"),
            "allowed": (DOUBTFUL_PAIR, "may be too close to"),
        }[verdict.kind]
        if rule.severity == "error" and not self._core_refuses(word, password):
            rule = REFUSED_PAIR
        message = f"{quoted(password.text)} {relation} {quoted(word.text)}: {verdict.reason}"
        yield rule.at(
            password.place, message, self._hint("Choose another Password", word, password)
        )

    def other_root(self, word: Text, other: Text) -> Iterator[Finding]:
        """Like `password`, for a game in which a translation is fair."""
        verdict = self._referee.roots(word.text, other.text)
        if verdict.kind == "same-root" and not self._waives(word, other):
            pair = f"{quoted(other.text)} shares a root with {quoted(word.text)}"
            hint = self._hint("Choose another word", word, other)
            rule = SAME_ROOT if self._core_refuses(word, other) else REFUSED_PAIR
            yield rule.at(other.place, f"{pair}: {verdict.reason}", hint)

    def neighbours(self, words: Sequence[Text]) -> Iterator[Finding]:
        """Words on one card that share a root. The same word twice is another rule's fault."""
        for first, second in combinations([word for word in words if word.text], 2):
            verdict = self._referee.roots(first.text, second.text)
            related = verdict.kind == "same-root" and not same_spelling(
                first.text, second.text, self._referee.language
            )
            if related and not self._waives(first, second):
                names = f"{quoted(first.text)} and {quoted(second.text)}"
                message = f"{names} are on one card and share a root: {verdict.reason}"
                yield RELATED_WORDS.at(
                    second.place, message, self._hint("Change one", first, second)
                )

    def each(
        self, cards: Sequence[Card], check: Callable[[Card], Iterable[Finding]]
    ) -> Iterator[Finding]:
        """Runs a check that consults this judge on every card, on all cores if they are many.

        Where workers are spawned, that takes a check that can be pickled: no closure.
        """
        batches = [
            partial(self._through, cards[start : start + _CARDS_IN_A_BATCH], check)
            for start in range(0, len(cards), _CARDS_IN_A_BATCH)
        ]
        for _, (findings, used) in sorted(run_all(batches, brief=True)):
            self._used |= used
            yield from findings

    def unused_waivers(self) -> Iterator[Finding]:
        """Call this last."""
        for key, waiver in self._waivers:
            if key not in self._used:
                message = f"nothing needs this waiver of {' and '.join(map(quoted, waiver.pair))}"
                yield UNUSED_WAIVER.at(waiver.place, message, "Remove it, or mend its spelling.")

    def _through(
        self, cards: Sequence[Card], check: Callable[[Card], Iterable[Finding]]
    ) -> tuple[list[Finding], set[frozenset[str]]]:
        self._referee.forget_over(_MOST_REMEMBERED)
        return [finding for card in cards for finding in check(card)], self._used

    @property
    def _referee(self) -> Referee:
        """Not kept, so that a judge can be pickled."""
        return referee_in(self._language)

    def _hint(self, remedy: str, first: Text, second: Text) -> str:
        waiver = f"{{pair: [{quoted(first.text)}, {quoted(second.text)}], reason: ...}}"
        return f"{remedy}, or list {waiver} under `waivers:` in {self._waivers_in}."

    def _core_refuses(self, word: Text, password: Text) -> bool:
        """Only the core lexicon gives errors, so adding to the rest breaks no existing edition."""
        core = referee_in(self._language, core=True)
        return core.judge(word.text, password.text).kind != "allowed"

    def _waives(self, first: Text, second: Text) -> bool:
        self._used.add(key := _key(first.text, second.text))
        return key in self._waived


def _key(first: str, second: str) -> frozenset[str]:
    return frozenset((fold(first), fold(second)))

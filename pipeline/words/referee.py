"""The referee: may this Password be used for this word?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from pipeline.sources.languages import base_language
from pipeline.words import coinages, foreign
from pipeline.words.accents import differing_accents
from pipeline.words.derivations import OWN
from pipeline.words.english import Bonds, EnglishRoots
from pipeline.words.lexicon import (
    ACCENTED,
    ENGLISH,
    LANGUAGES,
    ORDINARY,
    TRANSLATED,
    UNLISTED,
    packaged,
)
from pipeline.words.spelling import fold, tokens
from pipeline.words.verdict import Verdict, cited, listed, same_word

if TYPE_CHECKING:
    from pipeline.words.stems import StemRoots
    from pipeline.words.vocabulary import Vocabulary

__all__ = ["Referee", "Verdict"]

_NAMES = {"en": "English", **LANGUAGES}
_SHORT = 7  # The longest word that often has a false friend.
_UNRELATED = Verdict("allowed", "no shared root or translation found")
_NO_SHARED_ROOT = Verdict("allowed", "no shared root found")


@dataclass(slots=True)
class _Word:
    """One text, analysed. Two that have nothing of their `reach` in common are unrelated."""

    text: str
    key: str
    bonds: Bonds
    native: bool  # An ordinary word of the deck's language, whatever it may mean in another.
    meanings: foreign.Meanings
    base: str | None  # In an English deck, the English word that it is chiefly made from,
    last_part: foreign.Meanings  # and what it ends in, as a German or Dutch compound.
    is_translatable: bool  # It is, or is made from, a word that the lexicon lists.
    reach: frozenset[str]
    standing: int  # 2 if it is native, 1 if it is a name or a rare word in an English deck.


class Referee:
    """Judges pairs of words for a deck in one language, given as a BCP 47 tag.

    With `core`, it keeps to the lexicon's core and to the rules that go with it, which never
    refuse more than they do today. A rule that refuses more must not apply there.
    """

    def __init__(self, language: str = "en", *, core: bool = False) -> None:
        self.language = base_language(language)
        self.unchecked: str | None = None
        self._lexicon = packaged(core=True) if core else packaged()
        self._english = EnglishRoots(self._lexicon)
        self._roots: EnglishRoots | StemRoots = self._english
        self._words: dict[str, _Word] = {}
        self._unrelated = cache(self._nothing_found)
        self._foreign_forms: dict[str, _Word] = {}
        if self.language != "en":
            from pipeline.words import stems

            self._roots = stems.StemRoots(self.language, self._lexicon, self._english)
            if self.language in LANGUAGES and not core:
                from pipeline.words.families import FamilyRoots

                words = _vocabulary(self.language)
                self._roots = FamilyRoots(self.language, packaged(core=True), words)
            self.unchecked = _unchecked(self.language, stems.has_stemmer(self.language))

    def judge(self, word: str, password: str) -> Verdict:
        """Rule on roots and translations."""
        a = self._words.get(word) or self._analyse(word)
        b = self._words.get(password) or self._analyse(password)
        if b.is_translatable and not a.native:
            a = self._as_foreign_form(a)
        if a.is_translatable and not b.native:
            b = self._as_foreign_form(b)
        if a.reach.isdisjoint(b.reach):
            return (a.standing != b.standing and self._cognate(a, b)) or self._unrelated(word)
        rulings = (
            self._shared_root(a, b),
            *self._translations(a, b),
            *self._translations(b, a),
            self._cognate(a, b) if a.standing != b.standing else None,
            _translated_part(a, b),
            _translated_part(b, a),
        )
        surest = min(filter(None, rulings), key=lambda ruling: ruling.doubtful, default=None)
        return surest or self._unrelated(word)

    def roots(self, a: str, b: str) -> Verdict:
        """Rule on roots alone."""
        left = self._words.get(a) or self._analyse(a)
        right = self._words.get(b) or self._analyse(b)
        if left.reach.isdisjoint(right.reach):
            return _NO_SHARED_ROOT
        return self._shared_root(left, right) or _NO_SHARED_ROOT

    def forget_over(self, words: int) -> None:
        """Free the memory of all that it has analysed, if that is more than so many words."""
        if len(self._words) > words:
            for known in (self._words, self._foreign_forms, self._lexicon):
                known.clear()
            self._unrelated.cache_clear()
            self._english.forget()

    def _analyse(self, text: str) -> _Word:
        key, bonds = fold(text), self._roots.bonds(text)
        english = self.is_english(text)
        meanings: foreign.Meanings = {}
        native = english
        if self.language in _NAMES:
            inflected = not english or self.language != "en"
            meanings = foreign.meanings(text, self._lexicon, inflected=inflected)
            is_read = self.language == "en" or (meanings and text.isascii())
            if not (english or self._lexicon.is_core or is_read):
                meanings = foreign.derived_meanings(text, self._lexicon) | meanings
            in_english = bonds if self.language == "en" else self._english.bonds(text)
            for name, bond in in_english.items():
                if bond == OWN:
                    meanings.setdefault(name, []).append("en")
        if self.language in LANGUAGES:
            native = any(self.language in languages for languages in meanings.values())
            if not self._lexicon.is_core:
                native, meanings = self._read_abroad(text, meanings)
        base, is_translatable = None, False
        if self.language == "en" and not self._lexicon.is_core:
            base = self._english.base(text)
            own = (name for name, codes in meanings.items() if "en" in codes)
            is_translatable = bool(base) or any(self._lexicon[n] is not UNLISTED for n in own)
        reach = frozenset((*bonds, *meanings))
        is_rare = self.language == "en" and text.isascii() and self._flags(key) & ENGLISH
        standing = 2 if native else int(bool(is_rare))
        word = _Word(text, key, bonds, native, meanings, base, {}, is_translatable, reach, standing)
        self._words[text] = word
        return word

    def _as_foreign_form(self, word: _Word) -> _Word:
        """Add what it means if taken apart as a foreign word. Slow, so done only if needed."""
        if (text := word.text) not in self._foreign_forms:
            meanings = foreign.derived_meanings(text, self._lexicon) | word.meanings
            last_part = {} if word.base else foreign.last_part(text, self._lexicon)
            reach = word.reach.union(meanings, last_part)
            self._foreign_forms[text] = replace(
                word, meanings=meanings, last_part=last_part, reach=reach
            )
        return self._foreign_forms[text]

    def _read_abroad(self, text: str, meanings: foreign.Meanings) -> tuple[bool, foreign.Meanings]:
        """Tell a word of the deck's language, and keep only its well-known senses in the others."""
        own = {name: [self.language] for name, codes in meanings.items() if self.language in codes}
        core = packaged(core=True)
        if not (
            _vocabulary(self.language).uses(text.strip())
            or foreign.is_listed(fold(text), self.language, self._lexicon)
            or (own and not self.is_english(text) and not core[fold(text)].meanings)
        ):
            return False, meanings
        others = foreign.meanings(text, core, inflected=False)
        for name in (name for name, codes in meanings.items() if "en" in codes):
            others.setdefault(name, []).append("en")
        return True, others | own

    def _nothing_found(self, text: str) -> Verdict:
        """Say that no translation was found only of a word whose translations are known."""
        if any(
            self._lexicon[name].flags & TRANSLATED
            for name, languages in self._words[text].meanings.items()
            if self.language in languages or (self.language == "en" and not self.is_english(text))
        ):
            return _UNRELATED
        reason = f"{_NO_SHARED_ROOT.reason}; translations of {cited(text)} were not checked"
        return Verdict("allowed", reason)

    def _cognate(self, a: _Word, b: _Word) -> Verdict | None:
        """Rule on a word of the deck's language, and one that is nearly it in another spelling."""
        own, other = (a, b) if a.standing > b.standing else (b, a)
        if self._lexicon.is_core or len(set(own.key[:5]) & set(other.key[:6])) < 2:
            return None
        from pipeline.words import cognates, vocabulary

        is_cognate = cognates.are_cognate(own.key, other.key)
        if not is_cognate and not cognates.differ_by_a_letter(own.key, other.key):
            return None
        users = vocabulary.languages_using(other.text.strip())
        if self.language != "en":
            users += ["en"] * self.is_english(other.text)
        elif other.text.isascii() and self._flags(other.key) & ENGLISH and not users:
            return None  # A name or a rare word of English.
        # A false friend is a word whose everyday meaning is known, and is another.
        everyday = packaged(core=True) if len(own.key) > _SHORT else self._lexicon
        is_known = everyday[other.key].meanings or self._flags(other.key) & ENGLISH
        if is_cognate and users and not is_known and self.language == "en":
            claim = f"{_named(users)} for {cited(own.text)}"
            return Verdict("translation", f"{cited(other.text)} is {claim}")
        reason = f"{cited(other.text)} may be {cited(own.text)} in another language or spelling"
        return Verdict("allowed", reason, doubtful=True) if users or self.language == "en" else None

    def is_english(self, text: str) -> bool:
        """Tell whether a player would take the text for ordinary English."""
        if " " in text or "'" in text:
            words = tokens(text)
            return words[:1] not in (["die"], ["den"], ["a"], ["as"]) and all(
                self._flags(word) & ORDINARY for word in words
            )
        flags = self._flags(fold(text))
        return bool(flags & ORDINARY and (text.isascii() or flags & ACCENTED))

    def _flags(self, key: str) -> int:
        row = self._lexicon[key]
        base = coinages.inflected(key, self._lexicon) if row is UNLISTED else None
        return (self._lexicon[base] if base else row).flags

    def _shared_root(self, a: _Word, b: _Word) -> Verdict | None:
        if a.key == b.key:
            if not differing_accents(a.text, b.text, self.language):
                return same_word(a.text, b.text)
            if self.language == "en":  # whose roots are found without accents
                return None
        return self._roots.compare(a.text, b.text, a.bonds, b.bonds)

    def _translations(self, own: _Word, other: _Word) -> Iterator[Verdict]:
        """Read one word in the deck's language and the other in the rest, and compare meanings."""
        for meaning, languages in other.meanings.items():
            if self.language in languages or self.language not in own.meanings.get(meaning, ()):
                continue
            # A language that lists the word is surer than one in which it may be an inflection.
            sure = [c for c in languages if foreign.is_listed(other.key, c, self._lexicon)]
            named = sure if sure and "en" not in languages else languages
            claim = f"{_named(named)} for {cited(own.text)}"
            if not other.native:
                yield Verdict("translation", f"{cited(other.text)} is {claim}")
            elif not foreign.is_english_sense(other.key, meaning, self._lexicon):
                yield Verdict("allowed", f"{cited(other.text)} is also {claim}", doubtful=True)


def _translated_part(own: _Word, other: _Word) -> Verdict | None:
    """Rule on a translation of a word's base, and on a compound that ends in a translation."""
    languages = [code for code in other.meanings.get(own.base or "", ()) if code != "en"]
    if languages and not other.standing:
        claim = f"{_named(languages)} for the {own.base} in {cited(own.text)}"
        return Verdict("translation", f"{cited(other.text)} is {claim}")
    for meaning, languages in other.last_part.items():
        if "en" in own.meanings.get(meaning, ()):
            claim = f"{_named(languages)} for {cited(own.text)}"
            return Verdict("translation", f"{cited(other.text)} ends in the {claim}")
    return None


def _named(languages: list[str]) -> str:
    return listed([name for code, name in _NAMES.items() if code in languages])


def _vocabulary(language: str) -> "Vocabulary":
    from pipeline.words.vocabulary import packaged_vocabulary

    return packaged_vocabulary(language)


def _unchecked(language: str, stemmer: bool) -> str:
    if language in LANGUAGES:
        return (
            f"In {LANGUAGES[language]}, prefixes, changed stems and translations are not "
            "checked for rare words."
        )
    missed = "irregular forms" if stemmer else "inflections"
    return f'In language "{language}", translations, {missed} and changed stems are not checked.'

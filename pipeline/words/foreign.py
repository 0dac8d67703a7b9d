"""Words of the six other languages, as people type them, traced to their English meanings."""

from collections.abc import Iterator
from functools import cache

from pipeline.words.inflections import JOINS, conjugated_from, declined_from, key_of
from pipeline.words.lexicon import ENGLISH, LANGUAGES, USED_IN, Lexicon
from pipeline.words.spelling import fold, tokens

# English meaning -> the languages in which the word has it.
Meanings = dict[str, list[str]]

_ARTICLES = {
    "es": "el la los las un una unos unas",
    "fr": "le la les l un une des du se s",
    "de": "der die das den dem ein eine einen sich",
    "it": "il lo la i gli le l un uno una",
    "pt": "o a os as um uma",
    "nl": "de het een t zich",
}
# Inflected ending > the dictionary's ending, without accents.
_ENDINGS = {
    "es": "s> es> ces>z a>o as>o ora>or oras>or esa>es ona>on se> ando>ar iendo>er iendo>ir",
    "fr": "s> x> aux>al aux>ail e> es> euse>eur euse>eux euses>eux trice>teur ive>if ives>if "
    "nne>n nnes>n lle>l lles>l tte>t sse>s",
    "de": "e> en> n> er> es> s> em> ern> se> in> innen> nen> en>um en>a",
    "it": "i>o i>e e>a i>a a>o e>o chi>co ghi>go che>ca ghe>ga che>co i>io ce>cia ge>gia "
    "trice>tore rsi>re",
    "pt": "s> es> oes>ao aes>ao ns>m ais>al eis>el ois>ol uis>ul is>il eis>il a>o as>o ora>or se>",
    "nl": "s> 's> en> n> e> eren> heden>heid",
}
# The same for a diminutive, and for a noun that names a verb's action.
_SUFFIXES = {
    "es": "ito>o ita>a ito> cito> cita> miento>r imiento>er",
    "fr": "ette>e ette> ement>er issement>ir",
    "de": "chen> chen>e chen>en lein> lein>e ung>en",
    "it": "ino>o ino>e ina>a etto>o etta>a mento>re imento>ere",
    "pt": "inho>o inha>a zinho> zinha> mento>r imento>er",
    "nl": "je> tje> pje> etje> lletje>l nnetje>n mmetje>m rretje>r ing>en",
}
_RULES = {
    language: [tuple(rule.split(">")) for rule in rules.split()]
    for language, rules in _ENDINGS.items()
}
_TAKEN_APART = range(5, 40)  # letters
_WRITTEN_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def spellings(word: str, language: str) -> set[str]:
    """Return the keys under which a word is listed: German Tür is typed Tur or Tuer."""
    return {fold(word), fold(word.lower().translate(_WRITTEN_OUT) if language == "de" else word)}


def meanings(text: str, lexicon: Lexicon, *, inflected: bool) -> Meanings:
    """Return what the text means in English; if `inflected`, also as a plural or a feminine."""
    found: Meanings = {}
    key = fold(text)
    for language, english in _listed(key, lexicon):
        found.setdefault(english, []).append(language)
    if not inflected:
        return found
    # Most words have no article, and an ending that few of the languages could have given them.
    is_one_word = text.isascii() and text.isalnum()
    flags, _, listed = lexicon[key]
    # A name or rare word of English may only look inflected: NASA is no nose.
    is_english = flags & ENGLISH and text.isascii()
    for language in _inflecting(key[-1]) if is_one_word else LANGUAGES:
        if f"{language}:" in listed or (is_english and not flags & USED_IN[language]):
            continue
        bare = key if is_one_word else without_article(text, language)
        for word in headwords(bare, language, lexicon):
            _add_meanings(found, word, language, lexicon)
    return found


def derived_meanings(text: str, lexicon: Lexicon) -> Meanings:
    """Return what the text means as a regular form or with a suffix: mangé, Hündchen."""
    found: Meanings = {}
    key = fold(text)
    for language in LANGUAGES if _may_be_foreign(text, lexicon) else ():
        typed = key_of(text.strip(), language)
        verbs = conjugated_from(typed, language, irregular=lambda _: [])
        adjectives = declined_from(typed, language, degree=True)
        rules = (rule.split(">") for rule in _SUFFIXES[language].split())
        bases = (key.removesuffix(end) + plain for end, plain in rules if key.endswith(end))
        for word in dict.fromkeys(map(fold, (*verbs, *adjectives, *bases))):
            _add_meanings(found, word, language, lexicon)
    return found


def last_part(text: str, lexicon: Lexicon) -> Meanings:
    """Return what a German or Dutch compound ends in: the dog of Schäferhund."""
    found: Meanings = {}
    key = fold(text)
    for language in ("de", "nl") if _may_be_foreign(text, lexicon) else ():
        for cut in range(3, len(key) - 2):
            firsts = (key[:cut].removesuffix(join) for join in JOINS)
            if is_listed(key[cut:], language, lexicon) and any(
                len(first) > 2 and is_used(first, language, lexicon) for first in firsts
            ):
                _add_meanings(found, key[cut:], language, lexicon)
                break
    return found


def _add_meanings(found: Meanings, key: str, language: str, lexicon: Lexicon) -> None:
    for code, english in _listed(key, lexicon):
        if code == language:
            found.setdefault(english, []).append(language)


def _may_be_foreign(text: str, lexicon: Lexicon) -> bool:
    """Tell one word that is worth taking apart, and that English has not even as a name."""
    is_word = text.strip().isalpha() and len(text.strip()) in _TAKEN_APART
    return is_word and not (text.isascii() and lexicon[fold(text)].flags & ENGLISH)


def without_article(text: str, language: str) -> str:
    """Return the folded text without punctuation or a leading article: "le chien", "l'eau"."""
    words = " ".join(tokens(text)).replace("'", "' ").split()
    article = len(words) > 1 and words[0].rstrip("'") in _ARTICLES[language].split()
    return "".join(words[article:])


def headwords(key: str, language: str, lexicon: Lexicon) -> list[str]:
    """Return the dictionary words that a spelling is or may be a form of, in one language."""
    if is_listed(key, language, lexicon):
        return [key]  # Spanish "caso" is a word of its own, and no form of "casa".
    return [word for word in _uninflected(key, language) if is_listed(word, language, lexicon)]


def is_listed(key: str, language: str, lexicon: Lexicon) -> bool:
    """Tell whether the lexicon has a translation of this word of this language."""
    return f"{language}:" in lexicon[key].meanings


def is_used(key: str, language: str, lexicon: Lexicon) -> bool:
    """Tell whether this is a known word of the language, translated or not."""
    return bool(lexicon[key].flags & USED_IN.get(language, 0)) or is_listed(key, language, lexicon)


def is_english_sense(key: str, meaning: str, lexicon: Lexicon) -> bool:
    """Tell whether English uses the word in much this sense too, as it does "route" for road."""
    return f":{meaning}=" in lexicon[key].meanings


def _listed(key: str, lexicon: Lexicon) -> list[tuple[str, str]]:
    return [(item[:2], item[3:].rstrip("=")) for item in lexicon[key].meanings.split()]


@cache
def _rules_ending_in(letter: str, language: str) -> list[tuple[str, ...]]:
    return [rule for rule in _RULES[language] if rule[0][-1] == letter]


@cache
def _inflecting(last_letter: str) -> list[str]:
    """German is always among them, as it also inflects inside the word."""
    return [code for code in LANGUAGES if code == "de" or _rules_ending_in(last_letter, code)]


def _uninflected(key: str, language: str) -> Iterator[str]:
    for ending, plain_ending in _rules_ending_in(key[-1:], language):
        stem = key.removesuffix(ending)
        if stem == key or len(stem + plain_ending) < (2 if language in ("de", "nl") else 3):
            continue
        yield stem + plain_ending
        if language == "nl" and ending in ("en", "e") and len(stem) > 2:
            yield from _dutch_stems(stem)
    if language == "de":  # Baeume, typed for Bäume, is a form of Baum.
        bare = key.replace("ae", "a").replace("oe", "o").replace("ue", "u")
        if bare != key:
            yield bare
            yield from _uninflected(bare, language)


def _dutch_stems(stem: str) -> Iterator[str]:
    """Undo the spelling that an ending brings: katten, kat; bomen, boom; huizen, huis."""
    last = {"v": "f", "z": "s"}.get(stem[-1], stem[-1])
    if stem[-1] == stem[-2]:
        yield stem[:-1]
    else:
        yield stem[:-1] + last
        if stem[-2] in "aeou":
            yield stem[:-1] + stem[-2] + last

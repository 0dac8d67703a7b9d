"""Tells which old encoding a file is in.

chardet ranks the encodings. A short list gives it little to go on, so this adds what it cannot
know: the list's language, that no word has a sign inside it, and when to ask and not guess.
"""

import codecs
import re
import unicodedata
from itertools import pairwise

WESTERN = "cp1252"
# Each encoding's usual name, and the languages that are saved in it.
_WEST = "af ca da de es et eu fi fr ga gl id is it ms nb nl nn no pt sv"
_PAGES = {
    WESTERN: ("Windows-1252", _WEST),
    "mac-roman": ("MacRoman", _WEST),
    "cp850": ("cp850", _WEST),
    "cp1250": ("Windows-1250", "bs cs hr hu pl ro sk sl sq sr"),
    "cp1251": ("Windows-1251", "be bg mk ru sr uk"),
    "koi8-r": ("KOI8-R", "ru"),
    "cp1253": ("Windows-1253", "el"),
    "cp1254": ("Windows-1254", "tr"),
    "cp1255": ("Windows-1255", "he yi"),
    "cp1256": ("Windows-1256", "ar fa ur"),
    "cp1257": ("Windows-1257", "et lt lv"),
    "cp874": ("cp874", "th"),
    "cp932": ("cp932", "ja"),
    "gb18030": ("GB18030", "zh"),
    "big5hkscs": ("Big5-HKSCS", "zh"),
    "cp949": ("cp949", "ko"),
}
NAMES = {encoding: name for encoding, (name, _) in _PAGES.items()}

_RUN = re.compile(rb"[^\x00-\x2f]+")
_MOST_WORDS = 400
_BETWEEN_WORDS = re.compile("[\0-@\\[-`{-\x7f\u00a0\u00ad’–—…·´،؛]")
_ROUND_WORDS = "“”„‘«»¿¡•€£¥¢©®™°ºª²³½¼¾×÷±§µ№"
# A row of accents; a Mac's ñ and ó, which are dashes in Windows-1252; Polish ł and ż read there.
_ODD = re.compile(r"[À-ɏ]{5}|^[À-ɏ]{4}$|\w–[aoe]s?$|\w—n$|^[£³¹][a-zó]|\w[¿¡£]$")
# How likely an encoding is beside the others, before its words are looked at.
_WEIGHTS = {WESTERN: 1.4, "cp850": 0.8}
_LONE_WORD = 2.4  # Windows-1252's weight in a list with one accented word, mostly a loanword
# Letters that Windows-1252 has but that mostly stand for those of another encoding.
_SELDOM_WESTERN = re.compile("[ðþýšžÿ]|œ(?![iu])", re.I)
_TOO_CLOSE = 0.95  # of the best score


class Ambiguous(Exception):
    """The bytes make sense in more than one encoding, or in none."""

    def __init__(self, words: list[bytes], encodings: list[str]) -> None:
        self.word = max(words, key=lambda word: len({word.decode(e) for e in encodings}))
        self.readings = {self.word.decode(e): NAMES[e] for e in encodings}


def code_page(data: bytes, language: str = "") -> str:
    """The encoding of text that is not Unicode. `language` is the text's, if that is known."""
    from chardet import detect_all

    runs = dict.fromkeys(_RUN.findall(data))
    words = [word for word in runs if not word.isascii()][:_MOST_WORDS]
    odd = {encoding: _odd_share(words, encoding) for encoding in _PAGES}
    sensible = [e for e in _PAGES if odd[e] <= min(0.3, min(odd.values()) + 0.03)]
    if not sensible:
        raise Ambiguous(words, [])
    choices = [e for e in sensible if language in _PAGES[e][1].split()] or sensible
    found = detect_all(
        data, True, include_encodings=choices, no_match_encoding=choices[0], compat_names=False
    )
    ranked = {codecs.lookup(f["encoding"]).name: f["confidence"] for f in found if f["encoding"]}
    weights = _WEIGHTS | {WESTERN: _LONE_WORD} if len(words) == 1 else _WEIGHTS
    scores = {e: ranked.get(e, 0) * weights.get(e, 1) for e in choices}
    if WESTERN in choices and _SELDOM_WESTERN.search(b" ".join(words).decode(WESTERN)):
        scores[WESTERN] = ranked.get(WESTERN, 0) * _TOO_CLOSE
    best = max(scores.values())
    close = [e for e in choices if scores[e] > best * _TOO_CLOSE] or choices
    if close[0] != WESTERN and len({b" ".join(words).decode(e) for e in close}) > 1:
        raise Ambiguous(words, close)
    return close[0]


def is_usual(encoding: str, language: str) -> bool:
    """English is in no list above, since it is also what a list's language is by default."""
    _, languages = _PAGES[encoding]
    return languages == _WEST if language == "en" else language in languages.split()


def _odd_share(words: list[bytes], encoding: str) -> float:
    try:
        texts = [word.decode(encoding) for word in words]
    except UnicodeDecodeError:
        return 1
    odd = (_ODD.search(text) or any(map(_is_odd, _BETWEEN_WORDS.split(text))) for text in texts)
    return sum(map(bool, odd)) / len(words)


def _is_odd(word: str) -> bool:
    """Whether it holds a sign, mixes Latin with other letters, or has a stray capital."""
    word = word.strip(_ROUND_WORDS)
    if word.isascii():
        return False
    if all(unicodedata.east_asian_width(letter) in "WF" for letter in word):
        return False
    is_latin = {unicodedata.name(letter, "").startswith("LATIN") for letter in word}
    if len(is_latin) > 1 or any(unicodedata.category(letter)[0] not in "LM" for letter in word):
        return True
    shouted = word[:2].isupper() and not word[:2].isascii() and word[2:].islower()
    return (shouted and word[2:] != "ß") or any(
        a.islower() and a != "ß" and b.isupper() and not (a + b).isascii()
        for a, b in pairwise(word)
    )

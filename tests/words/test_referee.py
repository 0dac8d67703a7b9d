from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.words.referee import Referee, Verdict

ENGLISH = Referee()
cached_referee = cache(Referee)


def pairs(text):
    return [pair.strip().split("/") for pair in text.split(",")]


@pytest.mark.parametrize(
    ("a", "b"),
    pairs(
        """Café/CAFE, Ice cream/ice-cream, colour/color, grey/grayish, organise/organization,
        mouse/mice, swim/swam, knife/knives, dance/dancing, sky/skies, bus/buses, see/saw,
        teach/teacher, pig/piglet, lock/unlock, cycle/bicycle, strong/strength, hot/heat,
        baker/bakery, boxer/boxing, sunflower/sunset, happiest/unhappy, under/underwear,
        snow/snowflake, ice/ice cream, fire engine/fire truck, T-shirt/shirt, Noah's Ark/noah,
        snow/snowfort, dog/dogwalkers, friend/unfriendable, zorb/zorbing, 7/seven,
        change/changed, sense/sensed, element/elements, fireman/firemen, rewind/rewound,
        proof/waterproof, stock/livestock, convince/conviction, Christmas/Xmas, television/TV,
        flat/flatter, biker/bikers, babysit/babysat, redraw/redrew, multitask/multitasking,
        wreath/wreathed, base/airbase, out/carryout, less/headless, bound/spellbound, in/indoor"""
    ),
)
def test_a_shared_root_is_refused_both_ways(a, b):
    verdicts = [ENGLISH.judge(a, b), ENGLISH.judge(b, a), ENGLISH.roots(a, b)]
    assert [verdict.kind for verdict in verdicts] == ["same-root"] * 3


@pytest.mark.parametrize(
    ("a", "b"),
    pairs(
        """corn/corner, car/carpet, moth/mother, key/monkey, car/cares, hop/hoping, salt/salary,
        teacher/baker, kingdom/freedom, overcoat/overflow, telephone/television, moon/lunar,
        sofa/couch, road/route, sawdust/see, firearm/armchair, boxer/inbox, C++/C, X-ray/X-mas,
        Lord of the Rings/The Wizard of Oz, dog/gato, age/fromage, house/caso, nose/NASA,
        backpack/rucksack, see/seed, ship/friendship, ting/putting, even/evening, live/liver,
        celebration/fiesta, paradise/Eden, tavern/cantina, pottery/terracotta, cereal/cornflakes,
        castle/Hamburg, sunflower/gato, unhappy/feliz, toothache/pain, snowman/neige"""
    ),
)
def test_a_likeness_is_allowed_without_a_doubt(a, b):
    for verdict in (ENGLISH.judge(a, b), ENGLISH.judge(b, a)):
        assert (verdict.kind, verdict.doubtful) == ("allowed", False)


@pytest.mark.parametrize(
    ("a", "b"),
    pairs(
        """dog/perro, castle/château, castle/chateau, key/Schlüssel, key/Schluessel, key/schlussel,
        moon/luna, window/janela, horse/paard, dogs/perro, dog/perros, dog/Hunde, tree/Baeume,
        tree/bomen, red/roja, eye/yeux, dog/le chien, water/l'eau, the dog/Hund., tea/thé,
        colour/Farbe, potato/pomme de terre, postman/facteur, washing machine/lavatrice,
        paradox/paradoxe, photosynthesis/fotosíntesis, slowly/lentement, eat/mangé,
        eat/mangeait, acquired/adquirido, banning/prohibir, made/gemaakt, cat/gatito,
        coach/autocar"""
    ),
)
def test_a_translation_is_refused_both_ways_but_is_no_shared_root(a, b):
    assert ENGLISH.judge(a, b).kind == ENGLISH.judge(b, a).kind == "translation"
    assert ENGLISH.roots(a, b).kind == "allowed"


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ("Garden", "gardener", Verdict("same-root", "gardener is garden + -er")),
        ("Mouse", "mice", Verdict("same-root", "mice is a form of mouse")),
        ("Strong", "strength", Verdict("same-root", "strength is made from strong")),
        ("Tiger", "TIGER", Verdict("same-root", "Tiger and TIGER are the same word")),
        ("dog", "chien", Verdict("translation", "chien is French for dog")),
        ("sheepdog", "perro", Verdict("translation", "perro is Spanish for the dog in sheepdog")),
        ("wetness", "nass", Verdict("translation", "nass is German for the wet in wetness")),
        ("dog", "Hirtenhund", Verdict("translation", "Hirtenhund ends in the German for dog")),
        ("bread", "pain", Verdict("allowed", "pain is also French for bread", doubtful=True)),
        ("wave", "golf", Verdict("allowed", "golf is also Dutch for wave", doubtful=True)),
        ("gold", "or", Verdict("allowed", "or is also French for gold", doubtful=True)),
        ("television", "TV", Verdict("same-root", "tv is short for television")),
        ("snow", "Snowzilla", Verdict("allowed", "some players may see snow in Snowzilla", True)),
    ],
)
def test_reasons(a, b, verdict):
    assert ENGLISH.judge(a, b) == verdict


@pytest.mark.parametrize(
    ("language", "a", "b", "kind"),
    [
        ("en-GB", "mouse", "mice", "same-root"),
        ("es", "perro", "perritos", "same-root"),
        ("es", "luz", "luces", "same-root"),
        ("es", "jardín", "jardinero", "same-root"),
        ("es", "sol", "soldado", "allowed"),
        ("es", "casa", "caso", "allowed"),
        ("es", "perro", "dog", "translation"),
        ("es", "perro", "chien", "translation"),
        ("es", "mantequilla", "burro", "allowed"),
        ("pt_BR", "janela", "window", "translation"),
        ("de", "Tür", "Haustür", "same-root"),
        ("de", "Sonnenblume", "Sonnenschein", "same-root"),
        ("de", "Eis", "Reis", "allowed"),
        ("fr", "pomme", "pomme de terre", "same-root"),
        ("fr", "aimer", "aiment", "same-root"),
        ("fr", "venir", "viendront", "same-root"),
        ("fr", "navet", "navette", "allowed"),
        ("fr", "mort", "mortier", "allowed"),
        ("fr", "collège", "collègue", "allowed"),
        ("de", "erklären", "erklärt", "same-root"),
        ("de", "töten", "Tötung", "same-root"),
        ("de", "aufstehen", "aufgestanden", "same-root"),
        ("es", "mantener", "mantuvo", "same-root"),
        ("es", "loco", "loca", "same-root"),
        ("es", "venir", "vino", "allowed"),
        ("it", "produrre", "producono", "same-root"),
        ("pt", "pessoa", "pessoas", "same-root"),
        ("nl", "ding", "dingen", "same-root"),
        ("nl", "huis", "huisje", "same-root"),
        ("sv", "snö", "snöflinga", "same-root"),
        ("tr", "kitap", "kitaplar", "same-root"),
        ("ru", "кот", "коты", "same-root"),
        ("sw", "mouse", "mice", "allowed"),
    ],
)
def test_other_languages(language, a, b, kind):
    referee = Referee(language)
    assert referee.judge(a, b).kind == referee.judge(b, a).kind == kind


def test_it_says_what_it_did_not_check():
    assert Referee("en-US").unchecked is None
    assert "Spanish" in Referee("es").unchecked
    assert "translations, irregular forms" in Referee("tr").unchecked
    assert "inflections" in Referee("sw").unchecked


@pytest.mark.parametrize(
    ("language", "word", "checked"),
    [
        ("en", "Tiger", True),
        ("en", "washing machines", True),
        ("en", "Quidditch", False),
        ("en", "tiger trap", False),
        ("fr", "chien", True),
        ("fr", "zigouigoui", False),
        ("tr", "kitap", False),
    ],
)
def test_it_finds_no_translation_only_where_it_looked(language, word, checked):
    reason = Referee(language).judge(word, "zoo").reason
    assert (reason == "no shared root or translation found") == checked
    assert reason.endswith("were not checked") != checked


@pytest.mark.parametrize(("a", "b"), pairs("carpet/carpeta, wombat/wombate"))
def test_a_near_spelling_that_may_mean_something_else_is_a_doubt(a, b):
    verdict = ENGLISH.judge(a, b)
    assert (verdict.kind, verdict.doubtful) == ("allowed", True)


def test_one_referee_serves_several_threads():
    referee = Referee()
    with ThreadPoolExecutor(4) as pool:
        kinds = pool.map(lambda n: referee.judge(f"cat {n}", "cats").kind, range(100))
    assert set(kinds) == {"same-root"}


_PIECES = st.sampled_from(["sun", "set", "un", "er", "s", "the", "é", "-", " ", "'", ".", "\udcff"])
_TEXTS = st.text(max_size=12) | st.lists(_PIECES, max_size=5).map("".join)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(["en", "de", "tr", "ja"]), _TEXTS, _TEXTS)
def test_any_text_gets_the_same_verdict_both_ways(language, a, b):
    referee = cached_referee(language)
    verdict = referee.judge(a, b)
    assert verdict.kind == referee.judge(b, a).kind
    assert referee.judge(a, a).kind == "same-root"
    assert not set(verdict.reason) & {"\t", "\n"}
    assert verdict.kind == "allowed" or not verdict.doubtful


def test_a_reason_names_no_language_that_only_might_inflect_to_the_word():
    assert Referee().judge("cheese", "Käse").reason == "Käse is German for cheese"


def test_made_up_words_are_not_taken_apart_as_foreign_ones(monkeypatch):
    """Nothing could come of it, and it made a large deck five times as slow."""
    monkeypatch.setattr("pipeline.words.foreign.derived_meanings", None)
    assert Referee().judge("Bazukock", "Fegivar").kind == "allowed"


def test_a_referee_that_has_forgotten_rules_as_before():
    referee = Referee()
    pairs = [("garden", "gardener"), ("dog", "Schäferhund"), ("zorb", "tiger")]
    before = [referee.judge(*pair) for pair in pairs]
    referee.forget_over(6)
    assert referee._words
    referee.forget_over(5)
    assert not referee._words
    assert [referee.judge(*pair) for pair in pairs] == before

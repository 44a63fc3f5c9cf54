import re

import pytest

from game.languages import ENGLISH
from game.words.lists import Difficulty, WordList
from game.words.shipped import (
    DATA,
    DEFINITIONS,
    shipped_definitions,
    shipped_lexicon,
    shipped_lists,
)

LISTS = shipped_lists(ENGLISH)
LEXICON = shipped_lexicon(ENGLISH)
MEANINGS = shipped_definitions(ENGLISH)
ANSWERS = {word for word, on in LISTS.items() if on in (WordList.NORMAL, WordList.ADVANCED)}
WHOLE_ES_VERBS = {"boxes", "dishes", "echoes", "foxes", "gases", "kisses", "wishes"}


def lists_of(words):
    return {word: LISTS.get(word) for word in words.split()}


@pytest.mark.parametrize(("length", "normal", "advanced"), [(4, 1000, 400), (5, 1600, 700), (6, 1600, 1200)])
def test_each_length_has_enough_answers(length, normal, advanced):
    everyday = LEXICON.answers(length, Difficulty.NORMAL)
    assert len(everyday) >= normal
    assert len(LEXICON.answers(length, Difficulty.ADVANCED)) - len(everyday) >= advanced


def test_the_dictionary_is_large():
    assert sum(word in LEXICON for word in LISTS) > 40_000


@pytest.mark.parametrize(
    ("on", "words"),
    [
        pytest.param(
            "advanced", "abjure bereft dearth elegy inure morass pithy stolid toady tirade", id="level"
        ),
        pytest.param("normal", "crumb gecko waddle chunky fridge laptop sushi", id="everyday"),
        pytest.param("guess", "bikes cars planes mice women cacti", id="plurals"),
        pytest.param("guess", "booked tuned asks baking taller", id="inflections"),
        pytest.param("guess", "john harry china smith japan french google", id="names"),
        pytest.param("guess", "neath infra gonna multi", id="fragments"),
        pytest.param("guess", "color colour gray grey fiber fibre tire tyre donut", id="regional spellings"),
        pytest.param("guess", "murder cancer corpse moron", id="grim"),
        pytest.param("sensitive", "fuck fucked shits cunt whore porn rape raping incest nazi", id="vulgar"),
        pytest.param("guess", "morph tech stat maths vocab elven econ collab", id="clipped and informal"),
        pytest.param("guess", "argosy borzoi syzygy viscid", id="too obscure"),
        pytest.param("sensitive", "biatch cunted mofos paedo wanky", id="vulgar, from npm"),
        pytest.param("banned", "gyppy lezza pikeys wigger", id="slurs, from npm"),
        pytest.param("banned", "nigger niggaz faggot fags kike spics wogs chinks tranny", id="slurs"),
    ],
)
def test_words_are_on_their_list(on, words):
    assert lists_of(words) == dict.fromkeys(words.split(), on)


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("kisses gases foxes", id="whole -es and a verb"),
        pytest.param("rabies sortes undies", id="only plural"),
        pytest.param("flange chunky basin grape spice", id="harmless"),
        pytest.param("melee saute cafe", id="accents folded"),
        pytest.param("those dread apple skill book banana cynic", id="answers in the rules"),
    ],
)
def test_these_are_answers(words):
    assert set(words.split()) - ANSWERS == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("emoji selfie ramen admin intro donut vlog sudoku matcha wifi", id="modern"),
        pytest.param(
            "geese added panda label oboe cabana cecum candy crane slate", id="guesses in the rules"
        ),
        pytest.param("spiced spikes titter cocker tester monger", id="near a barred word"),
    ],
)
def test_these_may_be_played_and_suggested(words):
    assert [word for word in words.split() if word not in LEXICON.suggestions(len(word))] == []


def test_proper_nouns_abbreviations_and_numerals_are_not_words():
    assert set(lists_of("paris london texas james india jesus nasa kcal blvd viii xxiv brrr").values()) == {
        None
    }


def test_no_answer_is_another_answer_with_an_ending():
    inflected = {
        stem + ending for stem in ANSWERS for ending in ("s", "es", "ed") if not stem.endswith(ending)
    }
    inflected |= {stem + "d" for stem in ANSWERS if stem.endswith("e")}
    words_of_their_own = {"biceps", "corps", "mores", "screed", "sortes", "tweed", "wicked"}
    assert (inflected & ANSWERS) - WHOLE_ES_VERBS - words_of_their_own == set()


def test_no_definition_is_an_empty_formula():
    formula = (
        r"^(of or (relating|pertaining)|(characterized|marked) by|any of (various|numerous)|being \w+ more)"
    )
    empty = re.compile(rf"{formula}|^in an? \w+ manner$|or as if")
    assert {word: text for word, text in MEANINGS.items() if empty.search(text)} == {}


def test_the_plural_of_a_barred_word_is_barred():
    barred = {word for word, on in LISTS.items() if on in (WordList.SENSITIVE, WordList.BANNED)}
    plurals = {word + "s" for word in barred if not word.endswith("s")} & LISTS.keys()
    assert len(plurals) > 50
    assert plurals - barred == set()


def test_every_answer_and_nothing_else_has_one_definition():
    assert MEANINGS.keys() == ANSWERS
    assert len((DATA / "en" / DEFINITIONS).read_text("utf-8").splitlines()) == len(ANSWERS)


def test_definitions_are_short_whole_and_fit_for_a_family():
    unfit = re.compile(
        r"\b(sexually|intercourse|genital\w*|retard\w*|whores?|negro\w*|eskimo|disparaging|terms for)\b"
        r"|[…`_\t]|\b(and|or|which)$",
        re.IGNORECASE,
    )
    assert {word: text for word, text in MEANINGS.items() if unfit.search(text)} == {}
    assert {word for word, text in MEANINGS.items() if not 0 < len(text) <= 140} == set()


@pytest.mark.parametrize(
    "jargon",
    [
        pytest.param(
            r"\b(genus|genera)\b|\b(family|order|division|kingdom) [A-Z]|(idae|aceae)\b", id="Latin"
        ),
        pytest.param(r"\b(Old World|arboreal|gallinaceous|ungulates?|gastropods?|decapods?)\b", id="zoology"),
        pytest.param(r"\b(distal|proximal|anterior|posterior|cutaneous|vertebrates?)\b", id="anatomy"),
        pytest.param(r"atomic number|\b(uni|bi|tri)valent\b|\b([A-Z][a-z]?)+\d", id="chemistry"),
        pytest.param(r"--|\bmetaphorical|\babstract\b|\bpercept\b|\binstrumentality\b", id="editor's notes"),
    ],
)
def test_definitions_are_free_of_jargon(jargon):
    assert {word: text for word, text in MEANINGS.items() if re.search(jargon, text)} == {}


@pytest.mark.parametrize(
    ("word", "phrase"),
    [
        ("ankle", "foot"),
        ("apple", "fruit"),
        ("bank", "financial"),
        ("borne", "holding up"),
        ("chess", "board game"),
        ("lynx", "wildcat"),
        ("mango", "sweet"),
        ("rung", "ladder"),
        ("screw", "fastener"),
        ("renew", "fresh"),
        ("tiger", "striped"),
        ("wizard", "magic"),
        ("wrote", "from write: "),
    ],
)
def test_a_definition_gives_the_everyday_sense(word, phrase):
    assert phrase in MEANINGS[word]


@pytest.mark.parametrize(
    ("name", "holder"),
    [
        ("scowl", "Kevin Atkinson"),
        ("wordnet", "Princeton University"),
        ("an-array-of-english-words", "Zeke Sikelianos"),
    ],
)
def test_the_sources_notices_ship_with_the_words(name, holder):
    assert holder in (DATA / "en" / f"LICENSE-{name}").read_text("utf-8")

import pytest

from game.languages import ENGLISH
from game.words.lists import WordList
from wordbuild.build import decide
from wordbuild.decisions import DecisionError, read_decisions
from wordbuild.recipes.en.inflections import is_inflection
from wordbuild.recipes.en.scowl import read_scowl
from wordbuild.recipes.en.sorting import sort_words

SCOWL_FILES = {
    "english-words.10": "apple apples cat elephant apple's",
    "english-words.35": "sauté harry",
    "english-words.50": "toady",
    "english-words.80": "aalii apple",
    "english-words.95": "aaliis",
    "american-words.10": "color",
    "english-upper.10": "Paris",
    "english-abbreviations.10": "blvd",
}


@pytest.fixture
def sort(tmp_path):
    for name, words in SCOWL_FILES.items():
        (tmp_path / name).write_text(words.replace(" ", "\n"), "utf-8")

    def sort(**texts):
        for name in [f"{on}.txt" for on in [*WordList, "added"]] + ["senses.tsv", "definitions.tsv"]:
            (tmp_path / name).write_text(texts.get(name.partition(".")[0], ""))
        proposed = sort_words(read_scowl(tmp_path), {"apple", "morph", "ox"}, set())
        return decide(proposed, read_decisions(tmp_path, ENGLISH))

    return sort


def test_filters_go_by_level_region_and_ending(sort):
    assert sort() == {
        "apple": "normal",
        "saute": "normal",
        "harry": "normal",
        "toady": "advanced",
        "apples": "guess",
        "color": "guess",
        "aalii": "guess",
        "morph": "guess",
    }


def test_decisions_overrule_the_filters(sort):
    lists = sort(guess="# Names.\nharry\n", removed="aalii", added="admin vlog", normal="admin")
    assert [lists[word] for word in ("harry", "aalii", "admin", "vlog")] == [
        "guess",
        "removed",
        "normal",
        "guess",
    ]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ({"guess": "harry", "banned": "harry"}, "'harry' is in both guess.txt and banned.txt"),
        ({"guess": "hary"}, "Neither in a source nor in added.txt: hary"),
        ({"added": "# New.\nvl0g"}, "added.txt, line 2: 'vl0g' is not 4 to 6 letters"),
        ({"senses": "apple apple.n.1"}, "senses.tsv, line 1: expected a word, one tab and a value"),
        (
            {"definitions": "apple\ta fruit\napple\ta tree"},
            "definitions.tsv, line 2: 'apple' is listed twice",
        ),
    ],
)
def test_a_faulty_decision_is_named(sort, texts, message):
    with pytest.raises(DecisionError, match=message):
        sort(**texts)


WORDS = {"bike", "fox", "cry", "wolf", "tune", "book", "tap", "lie", "tall", "happy", "bos", "spr", "corn"}
ADJECTIVES = {"tall", "happy"}


@pytest.mark.parametrize(
    "word", ["bikes", "foxes", "cries", "wolves", "tuned", "booked", "tapped", "lying", "taller", "happiest"]
)
def test_regular_inflections_are_recognised(word):
    assert is_inflection(word, WORDS, ADJECTIVES)


@pytest.mark.parametrize("word", ["bike", "boss", "spring", "corner", "atlas"])
def test_look_alikes_are_not_inflections(word):
    assert not is_inflection(word, WORDS, ADJECTIVES)

"""What holds for the shipped words of every language. The folder `lists` has what is particular to each."""

import unicodedata

import pytest

from game.languages import DATA, LANGUAGES
from game.rules.board import LENGTHS
from game.words.lists import Difficulty, WordList, patterns_in
from game.words.shipped import LIST_FILES, shipped_definitions, shipped_lexicon, shipped_lists

# Normal answers of five letters, and the Advanced ones on top of those.
FEWEST = dict.fromkeys(("en", "es", "fr", "de", "pt"), (800, 400)) | dict.fromkeys(
    ("nl", "pl", "ru"), (600, 200)
)


@pytest.fixture(scope="module", params=LANGUAGES.values(), ids=str)
def lexicon(request):
    return shipped_lexicon(request.param)


def answers_of(lexicon):
    return [word for length in LENGTHS for word in lexicon.answers(length, Difficulty.ADVANCED)]


def test_every_word_is_tiles_and_on_one_list(lexicon):
    language, lists = lexicon.language, shipped_lists(lexicon.language)
    texts = [(DATA / language.code / name).read_text("utf-8") for name in LIST_FILES.values()]
    assert sum(len(text.splitlines()) for text in texts) == len(lists)
    assert all(unicodedata.is_normalized("NFC", text) for text in texts)
    assert [word for word in lists if len(word) not in LENGTHS or not language.spells(word)] == []


def test_there_are_enough_answers(lexicon):
    normal, advanced = FEWEST[lexicon.language.code]
    counts = [len(lexicon.answers(length, Difficulty.NORMAL)) for length in LENGTHS]
    assert all(count >= fewest for count, fewest in zip(counts, (300, normal, 600), strict=True)), counts
    assert len(lexicon.answers(5, Difficulty.ADVANCED)) - counts[1] >= advanced


def test_every_normal_answer_of_five_letters_has_a_short_definition(lexicon):
    meanings = shipped_definitions(lexicon.language)
    assert [word for word in lexicon.answers(5, Difficulty.NORMAL) if not meanings.get(word)] == []
    assert meanings.keys() <= set(answers_of(lexicon))
    assert {word: text for word, text in meanings.items() if not 0 < len(text) <= 140} == {}


def test_nothing_that_is_suggested_is_a_slur_and_no_answer_is_rude(lexicon):
    suggested = [word for length in LENGTHS for word in lexicon.suggestions(length)]
    assert list(filter(lexicon.is_slur, suggested)) == []
    assert list(filter(patterns_in(lexicon.language, "rude").fullmatch, answers_of(lexicon))) == []


def test_it_has_its_own_barred_words_and_recent_loans(lexicon):
    assert {WordList.SENSITIVE, WordList.BANNED} <= set(shipped_lists(lexicon.language).values())
    assert "sushi" in lexicon or "суши" in lexicon


def test_the_sources_licences_ship_with_the_words(lexicon):
    licences = list((DATA / lexicon.language.code).glob("LICENSE-*"))
    assert len(licences) >= 2
    assert all(path.read_text("utf-8").strip() for path in licences)

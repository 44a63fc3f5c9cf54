import re

import pytest

from game.languages import LANGUAGES
from game.words.lists import WordList
from game.words.shipped import shipped_definitions, shipped_lexicon

RUSSIAN = LANGUAGES["ru"]


@pytest.fixture(scope="module")
def lexicon():
    return shipped_lexicon(RUSSIAN)


@pytest.mark.parametrize("word", ["суши", "селфи", "эмодзи", "смузи", "латте", "хайп", "пайза"])
def test_loans_and_rare_nouns_may_be_guessed(lexicon, word):
    assert word in lexicon


@pytest.mark.parametrize("word", ["книги", "бежать", "шепчет", "белый", "очень", "стать", "пирога", "генри"])
def test_only_a_common_noun_in_the_nominative_singular_is_an_answer(lexicon, word):
    assert lexicon.list_of(word) is WordList.GUESS


@pytest.mark.parametrize("word", ["москва", "сергей", "ссср", "млрд", "геогр"])
def test_names_and_abbreviations_are_refused(lexicon, word):
    assert word not in lexicon


@pytest.mark.parametrize("spelling", ["ёлка", "актёр", "берёза", "небо", "падеж"])
def test_an_answer_has_yo_only_where_its_everyday_word_does(lexicon, spelling):
    word = RUSSIAN.fold(spelling)
    assert (lexicon.list_of(word), lexicon.spelling(word)) == (WordList.NORMAL, spelling)


@pytest.mark.parametrize("word", ["жид", "жиды", "кацапу", "пидор", "пиндосами"])
def test_slurs_are_refused_at_any_length(lexicon, word):
    assert lexicon.is_slur(word)
    assert word not in lexicon


@pytest.mark.parametrize("word", ["жидкий", "жидок", "хохол", "чурка", "педикюр", "хачапури"])
def test_a_look_alike_is_no_slur(lexicon, word):
    assert not lexicon.is_slur(word)


def test_definitions_have_no_latin_look_alikes():
    assert not [text for text in shipped_definitions(RUSSIAN).values() if re.search("[A-Za-zÀ-ÿ]", text)]


@pytest.mark.parametrize("word", ["спрей", "чили", "черри", "самса", "паэлья", "ачивку", "лайкни"])
def test_loans_that_the_dictionaries_lack_are_guessed_in_their_forms(lexicon, word):
    assert lexicon.list_of(word) is WordList.GUESS

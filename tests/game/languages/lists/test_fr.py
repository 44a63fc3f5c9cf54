import pytest

from game.languages import LANGUAGES
from game.words.lists import WordList
from game.words.shipped import shipped_definitions, shipped_lexicon

FRENCH = LANGUAGES["fr"]
LEXICON = shipped_lexicon(FRENCH)


@pytest.mark.parametrize("spelling", ["cœur", "œuf", "garçon", "école", "manger", "blanc"])
def test_a_base_form_is_an_answer_with_its_spelling(spelling):
    word = FRENCH.fold(spelling)
    assert (LEXICON.list_of(word), LEXICON.spelling(word)) == (WordList.NORMAL, spelling)


@pytest.mark.parametrize("word", ["coupe", "sushi", "selfie", "emoji", "wifi", "kiffer", "dispo"])
def test_loans_and_informal_words_may_be_guessed(word):
    assert word in LEXICON


@pytest.mark.parametrize("word", ["chats", "yeux", "grande", "mange", "vendu", "louis", "jules"])
def test_inflections_and_names_are_not_answers(word):
    assert LEXICON.list_of(word) is WordList.GUESS


@pytest.mark.parametrize("word", ["merde", "putes", "niquez"])
def test_vulgar_words_are_sensitive(word):
    assert LEXICON.list_of(word) is WordList.SENSITIVE


@pytest.mark.parametrize("word", ["negre", "pedes", "bougnoule", "gouines"])
def test_a_slur_of_any_length_is_refused(word):
    assert LEXICON.is_slur(word)
    assert word not in LEXICON


@pytest.mark.parametrize("word", ["pedale", "raton", "youpi", "bande", "fous", "poche"])
def test_a_look_alike_is_not_held_back(word):
    assert not LEXICON.is_slur(word)
    assert word in LEXICON.suggestions(len(word))


def test_a_definition_gives_the_everyday_sense():
    assert "lumière" in shipped_definitions(FRENCH)["laser"]

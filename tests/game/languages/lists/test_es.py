import pytest

from game.languages import LANGUAGES
from game.words.lists import WordList
from game.words.shipped import shipped_lexicon

SPANISH = LANGUAGES["es"]
LEXICON = shipped_lexicon(SPANISH)


@pytest.mark.parametrize("spelling", ["señor", "árbol", "ratón", "sábana", "niño", "negro"])
def test_an_everyday_word_is_a_normal_answer_with_its_spelling(spelling: str) -> None:
    word = SPANISH.fold(spelling)
    assert LEXICON.list_of(word) is WordList.NORMAL
    assert LEXICON.spelling(word) == spelling


@pytest.mark.parametrize("word", ["tener", "sushi", "selfie", "emoji", "wifi", "finde", "gatito"])
def test_verbs_loans_and_informal_words_may_be_guessed(word: str) -> None:
    assert word in LEXICON


@pytest.mark.parametrize("word", ["casas", "nueva", "llega", "pedro", "maria", "japon"])
def test_an_inflection_or_a_name_is_no_answer(word: str) -> None:
    assert LEXICON.list_of(word) is WordList.GUESS


@pytest.mark.parametrize("word", ["coger", "concha", "polla", "verga", "pinche"])
def test_a_word_that_is_vulgar_in_one_large_country_is_sensitive(word: str) -> None:
    assert LEXICON.list_of(word) is WordList.SENSITIVE


@pytest.mark.parametrize("word", ["sudaca", "sudacas", "joto", "maricon"])
def test_a_slur_is_refused(word: str) -> None:
    assert LEXICON.is_slur(word)
    assert word not in LEXICON


@pytest.mark.parametrize("word", ["negro", "negra", "jota", "marisco", "sudar"])
def test_a_look_alike_is_no_slur(word: str) -> None:
    assert not LEXICON.is_slur(word)

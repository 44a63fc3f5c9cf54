import pytest

from game.languages import LANGUAGES
from game.words.lists import WordList
from game.words.shipped import shipped_lexicon

PORTUGUESE = LANGUAGES["pt"]
LEXICON = shipped_lexicon(PORTUGUESE)


@pytest.mark.parametrize("spelling", ["avião", "ônibus", "ideia", "enjoo", "casa", "carro", "falar"])
def test_an_everyday_word_is_a_normal_answer_in_todays_brazilian_spelling(spelling: str) -> None:
    word = PORTUGUESE.fold(spelling)
    assert LEXICON.list_of(word) is WordList.NORMAL
    assert LEXICON.spelling(word) == spelling


@pytest.mark.parametrize(("word", "spelling"), [("maca", "maçã"), ("forca", "força"), ("pais", "país")])
def test_of_two_words_with_the_same_tiles_the_commoner_is_the_spelling(word: str, spelling: str) -> None:
    assert LEXICON.spelling(word) == spelling


@pytest.mark.parametrize("word", ["sushi", "selfie", "emoji", "wifi", "email", "bugar", "perai"])
def test_loans_and_informal_words_may_be_guessed(word: str) -> None:
    assert word in LEXICON


@pytest.mark.parametrize("word", ["olhos", "linda", "falou", "disso", "maria", "japao", "facto", "ecra"])
def test_an_inflection_a_name_or_a_word_of_portugal_is_no_answer(word: str) -> None:
    assert LEXICON.list_of(word) is WordList.GUESS


@pytest.mark.parametrize("word", ["porra", "fodeu", "pinto", "veado", "bicha"])
def test_a_word_that_is_often_vulgar_or_demeaning_is_sensitive(word: str) -> None:
    assert LEXICON.list_of(word) is WordList.SENSITIVE


@pytest.mark.parametrize("word", ["viado", "viados", "boiola", "traveco"])
def test_a_slur_is_refused(word: str) -> None:
    assert LEXICON.is_slur(word)
    assert word not in LEXICON


@pytest.mark.parametrize("word", ["negro", "preto", "macaco", "veado", "enviado", "sapato"])
def test_a_look_alike_is_no_slur(word: str) -> None:
    assert not LEXICON.is_slur(word)

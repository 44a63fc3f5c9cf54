"""What is particular to the Dutch word lists."""

import pytest

from game.languages import LANGUAGES
from game.words.lists import WordList
from game.words.shipped import shipped_lexicon

DUTCH = LANGUAGES["nl"]
WORDS = shipped_lexicon(DUTCH)


@pytest.mark.parametrize("word", ["lopen", "tafel", "groot", "fiets", "herfst"])
def test_base_forms_are_answers(word: str) -> None:
    assert WORDS.list_of(word) is WordList.NORMAL


@pytest.mark.parametrize("word", ["loopt", "tafels", "grote", "bomen", "boeken", "peter", "merkel", "house"])
def test_inflections_names_and_foreign_words_are_only_guesses(word: str) -> None:
    assert WORDS.list_of(word) is WordList.GUESS


@pytest.mark.parametrize("word", ["sushi", "selfie", "emoji", "appen", "hoodie", "tofu", "fotos", "duits"])
def test_loans_and_informal_words_may_be_guessed(word: str) -> None:
    assert word in WORDS


def test_ij_is_two_tiles_however_it_is_typed() -> None:
    assert DUTCH.fold("Ĳzer") == "ijzer"
    assert WORDS.list_of("ijzer") is WordList.NORMAL
    assert WORDS.spelling("ijzer") == "ijzer"


@pytest.mark.parametrize("spelling", ["ruïne", "skiën", "café"])
def test_an_answer_keeps_its_accents(spelling: str) -> None:
    assert WORDS.spelling(DUTCH.fold(spelling)) == spelling


@pytest.mark.parametrize("word", ["kanker", "tering", "tyfus", "kolere"])
def test_diseases_that_are_curses_are_sensitive(word: str) -> None:
    assert WORDS.list_of(word) is WordList.SENSITIVE


@pytest.mark.parametrize("word", ["neger", "negers", "nikker", "negerin", "spleetoog"])
def test_slurs_are_refused(word: str) -> None:
    assert WORDS.is_slur(word)
    assert word not in WORDS


@pytest.mark.parametrize("word", ["negen", "negeer", "nikkel", "nicht", "poot", "spleet"])
def test_their_look_alikes_are_not(word: str) -> None:
    assert not WORDS.is_slur(word)
    assert word in WORDS


@pytest.mark.parametrize("word", ["fotos", "babys", "iglos", "cavias", "koalas"])
def test_a_plural_is_guessed_without_its_apostrophe(word: str) -> None:
    assert WORDS.list_of(word) is WordList.GUESS


@pytest.mark.parametrize("word", ["dildos", "pedos", "nazis"])
def test_such_a_plural_is_as_sensitive_as_its_singular(word: str) -> None:
    assert WORDS.list_of(word) is WordList.SENSITIVE


@pytest.mark.parametrize("word", ["niet", "tegen", "elkaar", "doden", "tabak"])
def test_function_words_and_grim_ones_are_not_answers(word: str) -> None:
    assert WORDS.list_of(word) is WordList.GUESS

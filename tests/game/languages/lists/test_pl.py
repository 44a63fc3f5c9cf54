"""What is particular to the Polish lists."""

import pytest

from game.languages import LANGUAGES
from game.words.lists import WordList
from game.words.shipped import shipped_lexicon

POLISH = shipped_lexicon(LANGUAGES["pl"])


@pytest.mark.parametrize("word", ["łódka", "żółw", "czytać", "ciemny", "cicho", "drzwi", "żyrafa"])
def test_everyday_base_forms_are_normal(word):
    assert POLISH.list_of(word) is WordList.NORMAL


def test_a_word_without_its_marks_is_another_word_or_none():
    assert POLISH.list_of("lotka") is WordList.ADVANCED
    assert POLISH.list_of("zolw") is None


@pytest.mark.parametrize("word", ["sushi", "selfie", "emoji", "wifi", "smsy"])
def test_recent_loans_may_be_guessed(word):
    assert POLISH.list_of(word) is WordList.GUESS


@pytest.mark.parametrize("word", ["marek", "opole", "wilki", "stara", "była", "gdyby"])
def test_names_inflections_and_conjunctions_are_not_answers(word):
    assert POLISH.list_of(word) is WordList.GUESS


@pytest.mark.parametrize("word", ["kurwa", "dupie", "pedał", "murzyn", "cygan"])
def test_vulgar_and_ambiguous_words_are_sensitive(word):
    assert POLISH.list_of(word) is WordList.SENSITIVE


@pytest.mark.parametrize("word", ["ciota", "ciotę", "cwel", "pedzio", "żydki"])
def test_slurs_are_banned_in_every_case(word):
    assert POLISH.list_of(word) is WordList.BANNED


@pytest.mark.parametrize("word", ["ciotka", "żydzi", "rachuj", "sukces", "gejzer"])
def test_look_alikes_are_left_alone(word):
    assert POLISH.list_of(word) in (WordList.NORMAL, WordList.ADVANCED, WordList.GUESS)


@pytest.mark.parametrize("word", ["czech", "włoch", "polacy", "niemka", "ślązak"])
def test_peoples_may_be_guessed_despite_their_capital(word):
    assert POLISH.list_of(word) is WordList.GUESS

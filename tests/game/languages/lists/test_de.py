"""What is particular to the German lists."""

import re

import pytest

from game.languages import DATA, LANGUAGES
from game.words.lists import WordList
from game.words.shipped import shipped_definitions, shipped_lists, shipped_spellings

GERMAN = LANGUAGES["de"]
LISTS = shipped_lists(GERMAN)


def list_of(word: str) -> WordList | None:
    return LISTS.get(GERMAN.fold(word))


def matches(name: str, word: str) -> bool:
    lines = (DATA / "de" / name).read_text("utf-8").splitlines()
    patterns = [pattern for line in lines if not line.startswith("#") for pattern in line.split()]
    return any(re.fullmatch(pattern, GERMAN.fold(word)) for pattern in patterns)


def test_an_umlaut_makes_another_word() -> None:
    assert (list_of("Größe"), list_of("grosse")) == (WordList.NORMAL, WordList.GUESS)
    assert list_of("schon") is list_of("schön") is WordList.NORMAL


@pytest.mark.parametrize("spelling", ["Größe", "Fuß", "weiß", "Apfel", "Zeit", "Frau", "Sommer", "Café"])
def test_an_answer_keeps_its_capital_and_its_letters(spelling: str) -> None:
    assert shipped_spellings(GERMAN)[GERMAN.fold(spelling)] == spelling


@pytest.mark.parametrize("word", ["Sushi", "Selfie", "Emoji", "Döner", "Handy", "WLAN", "Salsa", "Fotos"])
def test_loans_can_be_guessed(word: str) -> None:
    assert list_of(word) in (WordList.NORMAL, WordList.ADVANCED, WordList.GUESS)


@pytest.mark.parametrize("word", ["Häuser", "ging", "Arten", "Beste", "Bayer", "Wagner", "Queen"])
def test_inflections_names_and_english_words_are_only_guesses(word: str) -> None:
    assert list_of(word) is WordList.GUESS


@pytest.mark.parametrize("word", ["Peter", "Berlin", "Hitler", "GmbH"])
def test_bare_names_and_abbreviations_are_on_no_list(word: str) -> None:
    assert list_of(word) is None


@pytest.mark.parametrize("word", ["Nazi", "Führer", "Arier", "arisch", "Arsch", "fickt"])
def test_nazi_terms_and_vulgar_words_are_sensitive(word: str) -> None:
    assert list_of(word) is WordList.SENSITIVE


def test_slurs_are_blocked_at_any_length() -> None:
    assert list_of("Neger") is list_of("Negern") is list_of("Kanake") is WordList.BANNED
    assert matches("slurs.txt", "Schwuchteln")
    assert matches("rude.txt", "Scheiße")


@pytest.mark.parametrize("word", ["Möhre", "Marsch", "Barsch", "Kaffee", "Nager", "Mango"])
def test_look_alikes_are_not_blocked(word: str) -> None:
    assert list_of(word) in (WordList.NORMAL, WordList.ADVANCED)
    assert not matches("slurs.txt", word)
    assert not matches("rude.txt", word)


def test_a_definition_gives_the_everyday_sense() -> None:
    assert "Verkehr" in shipped_definitions(GERMAN)["ampel"]


@pytest.mark.parametrize("word", ["dass", "indem", "desto", "Jungs", "gabs"])
def test_a_function_word_or_an_informal_form_is_only_a_guess(word: str) -> None:
    assert list_of(word) is WordList.GUESS

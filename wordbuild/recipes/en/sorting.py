"""Proposes a list for every word."""

from collections.abc import Container, Iterable

from game.rules.board import LENGTHS
from game.words.lists import WordList
from wordbuild.recipes.en.inflections import is_inflection
from wordbuild.recipes.en.scowl import Scowl

LAST_NORMAL_LEVEL = 35
LAST_ADVANCED_LEVEL = 50


def sort_words(scowl: Scowl, more_words: Iterable[str], adjectives: Container[str]) -> dict[str, WordList]:
    """`more_words` have no level, so they are guesses."""
    words = {word for word in (*scowl.levels, *more_words) if len(word) in LENGTHS}
    return {word: propose(word, scowl, adjectives) for word in words}


def propose(word: str, scowl: Scowl, adjectives: Container[str]) -> WordList:
    """Only an uninflected word that every region spells alike is proposed as an answer."""
    level = scowl.shared_levels.get(word)
    if level is None or level > LAST_ADVANCED_LEVEL or is_inflection(word, scowl.levels, adjectives):
        return WordList.GUESS
    return WordList.NORMAL if level <= LAST_NORMAL_LEVEL else WordList.ADVANCED

import pytest

from game.languages import ENGLISH
from game.words.lists import Difficulty
from game.words.shipped import shipped_lexicon


@pytest.fixture(scope="session")
def shipped_words():
    return shipped_lexicon(ENGLISH)


@pytest.fixture
def five(shipped_words):
    """The answers and guesses of a five-letter Normal game."""
    return shipped_words.answers(5, Difficulty.NORMAL), shipped_words.suggestions(5)


@pytest.fixture
def trap():
    """Eight answers that can't be told apart in six rows without a word that is no answer."""
    answers = ("bills", "dills", "fills", "gills", "hills", "kills", "mills", "pills")
    return answers, ("bumph", "fudge", "zzzzz")

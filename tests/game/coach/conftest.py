import pytest

from game.languages import ENGLISH
from game.models import Game
from game.words.dictionary import current_lexicon
from game.words.lists import WordList
from game.words.loading import apply_shipment
from tests.support.boards import play, solo
from tests.support.words import DEFINITIONS, WORDS

# Words that differ in one letter, where a probe pays.
RHYMES = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


@pytest.fixture
def rhymes(db):
    more = dict.fromkeys(RHYMES, WordList.NORMAL) | dict.fromkeys(("fuzzy", "natch"), WordList.GUESS)
    apply_shipment(ENGLISH, "rhymes", WORDS | more, DEFINITIONS)
    current_lexicon(ENGLISH)


@pytest.fixture
def played(rhymes):
    """`played(client, answer, *words)`: a solo game on that answer, after those guesses."""

    def make(client, answer, *words, **options):
        game = solo(client, **options)
        Game.objects.filter(pk=game["id"]).update(answer=answer)
        return play(client, game, *words)

    return make

import gc
import weakref
from random import Random

import pytest

from game.rules.board import Board
from game.rules.marks import mark
from game.solver import Strategy, WordleSolver
from game.solver.advice import advise
from game.solver.bots import Level, choose_guess
from game.solver.evaluation import evaluate
from game.solver.vocabulary import Vocabulary, _Shelf
from tests.support.words import GERMAN, POLISH, RUSSIAN

# Armenian: 38 letters, of no language that the site has.
ARMENIAN = "".join(map(chr, range(0x561, 0x587)))


def made_up(alphabet, count):
    rng = Random(1)
    return sorted({"".join(rng.choices(alphabet, k=5)) for _ in range(count)})


@pytest.mark.parametrize("strategy", Strategy)
def test_the_same_words_in_other_letters_are_played_the_same_way(five, strategy):
    rewritten = str.maketrans("abcdefghijklmnopqrstuvwxyz", ARMENIAN[:26])
    lists = five[0][::6], five[1][::6]
    ours = evaluate(*lists, hard=True, strategy=strategy)
    theirs = evaluate(
        *([w.translate(rewritten) for w in each] for each in lists), hard=True, strategy=strategy
    )
    assert (theirs.opener, theirs.distribution) == (ours.opener.translate(rewritten), ours.distribution)


@pytest.mark.parametrize("level", Level)
def test_a_bot_wins_with_35_letters(level):
    words, rng = made_up(POLISH.alphabet, 300), Random(1)
    board = Board(next(word for word in words if "ż" in word), language=POLISH)
    while not board.over:
        board = board.play(choose_guess(level, words, words, board.rows, rng), words)
    assert board.solved


@pytest.mark.parametrize("hard", [False, True])
def test_a_guess_may_have_letters_that_no_listed_word_has(hard):
    words = made_up(ARMENIAN, 400)
    solver, guess = WordleSolver(words, [], hard), words[0][:2] + "ñqя"
    solver.observe(guess.upper(), mark(words[0], guess))
    assert solver.candidates == [word for word in words if word[:2] == guess[:2]]
    assert solver.suggest()[0].possible


def test_an_accent_that_comes_apart_is_no_tile_of_its_own():
    assert WordleSolver(["sen\u0303or", "SUEÑO"], []).candidates == ["señor", "sueño"]


def test_advice_reads_its_rows_by_their_language():
    advice = advise(["grösse", "grosse"], [], [("GRÖßE", "222222")], language=GERMAN)
    assert advice.remaining == ("grösse",)
    with pytest.raises(ValueError, match="“C” isn't a letter in Russian"):
        advise(["слово"], [], [("cлово", "00000")], language=RUSSIAN)


def test_vocabularies_are_kept_up_to_a_number_of_words():
    shelf, words = _Shelf(10_000), made_up(ARMENIAN, 4000)
    first, second = (weakref.ref(shelf.get([answer], words)) for answer in words[:2])
    assert shelf.get(words[:1], words) is first()
    shelf.get(words[2:3], words)
    gc.collect()
    assert isinstance(first(), Vocabulary)
    assert second() is None

from random import Random

import pytest

from game.rules.board import Board
from game.solver.bots import Level, choose_guess


def play(level, lists, answer, rng):
    """A real board refuses a repeat and an unknown word."""
    board = Board(answer)
    while not board.over:
        board = board.play(choose_guess(level, *lists, board.rows, rng), lists[0] + lists[1])
    return board


def test_each_level_beats_the_one_below_with_everyday_words(five):
    rng = Random(1)
    answers = rng.sample(five[0], 150)
    rows = []
    for level in Level:
        boards = [play(level, five, answer, rng) for answer in answers]
        assert {word for board in boards for word in board.words} <= set(five[0])
        assert sum(board.solved for board in boards) > 110
        rows.append(sum(len(board.words) for board in boards))
    easy, medium, hard = rows
    assert easy > medium > hard


@pytest.mark.parametrize("level", Level)
def test_openers_vary_with_the_seed_alone(five, level):
    openers = [choose_guess(level, *five, [], Random(seed)) for seed in range(10)]
    assert len(set(openers)) > 2
    assert openers == [choose_guess(level.value, *five, [], Random(seed)) for seed in range(10)]


@pytest.mark.parametrize("level", Level)
def test_finds_an_answer_that_has_become_a_mere_guess(level):
    assert play(level, (("crane", "moist"), ("bikes", "fuzzy")), "bikes", Random(1)).solved


@pytest.mark.parametrize("level", Level)
def test_plays_on_when_no_word_on_any_list_fits(trap, level):
    assert len(play(level, trap, "wills", Random(1)).words) == 6


def test_says_so_when_every_word_is_used_up():
    with pytest.raises(ValueError, match="has been played"):
        choose_guess(Level.HARD, ["crane"], [], [("crane", "00000")], Random(1))

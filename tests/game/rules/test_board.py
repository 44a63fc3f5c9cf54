from random import Random

import pytest

from core.refusals import Refusal
from game.rules.answers import pick_answer
from game.rules.board import Board
from game.rules.share import share_grid, share_words
from tests.support.words import LEXICON, MISSES


def refusal(board, word, **options):
    with pytest.raises(Refusal) as caught:
        board.play(word, LEXICON, **options)
    return caught.value


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("book", "wrong_length"),
        ("", "wrong_length"),
        ("qqqqq", "not_a_word"),
        ("cr ne", "not_a_word"),
        ("xxxxx", "not_a_word"),
        ("zzzzz", "not_a_word"),
        ("SLATE", "already_played"),
    ],
)
def test_refusals(word, code):
    assert refusal(Board("crane", ("slate",)), word).code == code


@pytest.mark.parametrize("word", ["ghost", "elegy", "bikes", "death"])
def test_words_on_the_four_milder_lists_may_be_guessed(word):
    assert Board("crane").play(word, LEXICON).words == (word,)


def test_case_and_surrounding_spaces_do_not_matter():
    assert Board("crane").play("  CrAnE\n", LEXICON).solved


def test_the_answer_stays_guessable_once_banned():
    assert Board("xxxxx").play("xxxxx", LEXICON).solved


@pytest.mark.parametrize("row", [-1, 0, 1, 3, 7])
def test_a_guess_for_any_but_the_next_row_is_stale(row):
    assert refusal(Board("crane", ("slate",)), "ghost", row=row).code == "stale"


@pytest.mark.parametrize(("row", "points"), [(1, 20), (2, 5), (3, 4), (4, 3), (5, 2), (6, 1)])
def test_row_points(row, points):
    assert Board("crane", (*MISSES[5][: row - 1], "crane")).row_points == points


def test_six_misses_end_the_board_with_nothing():
    board = Board("crane", tuple(MISSES[5]))
    assert (board.over, board.solved, board.row_points) == (True, False, 0)
    assert refusal(board, "crane").code == "stale"


def test_hard_mode_counts_copies():
    refused = refusal(Board("cynic", ("cecum",), hard=True), "candy")
    assert (refused.code, refused.message) == ("hard_mode", "Your guess needs a second C.")
    assert Board("cynic", ("cecum",)).play("candy", LEXICON).words[-1] == "candy"


def test_hard_mode_keeps_violets_in_place():
    assert refusal(Board("crane", ("slate",), hard=True), "panda").message == "The 3rd letter must be A."


def test_hard_mode_lets_a_grey_be_reused_and_a_yellow_stay_put():
    assert Board("crane", ("bikes",), hard=True).play("tales", LEXICON).words == ("bikes", "tales")


def test_a_recent_answer_is_not_met_again_while_there_are_others():
    assert {pick_answer("abcd", "ab", Random(seed)) for seed in range(40)} == {"c", "d"}


def test_when_every_answer_is_recent_the_oldest_comes_back():
    assert pick_answer("abc", "cabc", Random(0)) == "b"


def test_sharing_gives_no_letter_away():
    board = Board("those", ("geese", "ghost", "those"))
    assert share_grid(board, "W") == "W 3/6\n\n⬛⬛⬛🟪🟪\n⬛🟪🟪🟪🟨\n🟪🟪🟪🟪🟪"
    assert share_words(board, "W").splitlines()[:3] == [
        "W: solved on row 3 of 6.",
        "Row 1: 2 in place, 0 elsewhere.",
        "Row 2: 3 in place, 1 elsewhere.",
    ]
    assert share_grid(Board("crane", tuple(MISSES[5])), "W").startswith("W X/6\n")

import subprocess
import sys
from random import Random

import pytest

from game.rules.board import Board
from game.rules.marks import mark
from game.solver import Strategy, WordleSolver


def play(lists, answer, *, hard=False, strategy=Strategy.SEARCH):
    """A real board refuses a repeat, an unknown word and a breach of hard mode."""
    solver, board = WordleSolver(*lists, hard, strategy=strategy), Board(answer, hard=hard)
    while not board.over:
        board = board.play(solver.suggest()[0].word, lists[0] + lists[1])
        solver.observe(*board.rows[-1])
    return board


def test_needs_no_django():
    modules = "advice, bots, evaluation, review"
    code = f"import sys; from game.solver import {modules}; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("strategy", Strategy)
def test_plays_legal_games_and_wins_them(five, strategy, hard):
    boards = [play(five, answer, hard=hard, strategy=strategy) for answer in Random(1).sample(five[0], 20)]
    assert sum(board.solved for board in boards) >= (20 if strategy is Strategy.SEARCH else 17)


def test_spends_a_guess_on_a_word_that_cannot_win_to_escape_a_trap(trap):
    best = WordleSolver(*trap).suggest()[0]
    assert (best.word, best.possible) == ("bumph", False)
    assert all(play(trap, answer).solved for answer in trap[0])


def test_hard_mode_steers_clear_of_a_trap_that_it_could_not_leave(trap):
    assert all(play(trap, answer, hard=True).solved for answer in trap[0])


def test_the_last_row_goes_to_a_word_that_can_win(trap):
    solver = WordleSolver(*trap)
    for word in ("aaaaa", "ccccc", "jjjjj", "ooooo", "qqqqq"):
        solver.observe(word, "00000")
    assert all(suggestion.possible for suggestion in solver.suggest())


@pytest.mark.parametrize("strategy", Strategy)
@pytest.mark.parametrize("count", [0, 1, 5, 300])
@pytest.mark.parametrize("rows", [[], [("slate", "00001")], [("slate", "20100")]])
def test_gives_as_many_different_words_as_asked_best_first(five, strategy, count, rows):
    solver = WordleSolver(*five, strategy=strategy)
    for row in rows:
        solver.observe(*row)
    suggestions = solver.suggest(count)
    scores = [suggestion.score for suggestion in suggestions]
    assert len({suggestion.word for suggestion in suggestions}) == count
    assert scores == sorted(scores, reverse=True)
    assert all(0 <= score <= 100 for score in scores)


def test_a_score_loses_a_point_for_each_hundredth_of_a_guess():
    # "climb" first takes 2 + 2 + 2 + 2 guesses.
    # "bzzzz" first takes 2 + 2 + 3 + 4, or 2 + 3 + 3 + 3 with "climb" next: 3 more over 4 games.
    solver = WordleSolver(["batch", "catch", "latch", "match"], ["climb", "bzzzz"])
    scored = {each.word: (each.score, each.expected_left) for each in solver.suggest(10)}
    assert scored["climb"] == (100, 1)
    assert scored["bzzzz"] == (25, 2.5)


def test_coverage_scores_the_share_of_candidates_that_a_word_touches(trap):
    suggestions = WordleSolver(*trap, strategy="coverage").suggest(2)
    assert [(each.word, each.score) for each in suggestions] == [("bumph", 50), ("fudge", 37.5)]


def test_coverage_finishes_on_anagrams():
    anagrams = ("least", "slate", "stale", "steal", "tales", "teals", "tesla")
    assert all(play((anagrams, ()), answer, strategy="coverage").solved for answer in anagrams)


def test_takes_any_iterable_any_case_and_a_guess_from_no_list():
    solver = WordleSolver({"ESSAY", " crane\n"}, iter(["Slate"]))
    solver.observe(" SEASE ", "11110")
    assert solver.candidates == ["essay"]
    assert [suggestion.word for suggestion in solver.suggest()] == ["essay"]


def test_suggests_nothing_when_nothing_fits(trap):
    solver = WordleSolver(*trap)
    solver.observe("bills", "00000")
    assert (solver.candidates, solver.suggest()) == ([], [])


def test_a_caller_cannot_spoil_the_remembered_suggestions(trap):
    WordleSolver(*trap).suggest().clear()
    assert WordleSolver(*trap).suggest()


@pytest.mark.parametrize(
    ("word", "marks", "cause"),
    [
        ("bill", "0000", "'bill' has 4 letters, but these words have 5"),
        ("b1lls", "00000", "use only letters"),
        (None, "00000", "None is not a word"),
        ("bills", "0000", "needs 5 marks"),
        ("bills", "00300", "use only 0"),
        ("bills", 22222, "22222 are not marks"),
    ],
)
def test_a_bad_row_names_its_fault_and_changes_nothing(trap, word, marks, cause):
    solver = WordleSolver(*trap)
    with pytest.raises(ValueError, match=cause):
        solver.observe(word, marks)
    solver.observe("bumph", mark("mills", "bumph"))
    assert solver.candidates == ["mills"]


@pytest.mark.parametrize(
    ("answers", "guesses", "strategy", "cause"),
    [
        ([], ["crane"], "search", "answers is empty"),
        (["cat"], [], "search", "words need 4 to 6"),
        (["crane"], ["cranes"], "search", "'cranes' has 6 letters"),
        (["crane"], [], "luck", "choose search or coverage"),
    ],
)
def test_a_bad_set_up_names_its_fault(answers, guesses, strategy, cause):
    with pytest.raises(ValueError, match=cause):
        WordleSolver(answers, guesses, strategy=strategy)


def test_a_negative_count_is_refused(trap):
    with pytest.raises(ValueError, match="from 0 up"):
        WordleSolver(*trap).suggest(-1)

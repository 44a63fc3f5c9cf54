from collections import defaultdict
from functools import cache
from random import Random

import pytest

from game.languages import ENGLISH
from game.rules.board import LENGTHS
from game.rules.marks import check_hard_mode, mark
from game.solver import Strategy, WordleSolver
from game.solver.evaluation import Evaluation, evaluate, play_every_answer
from game.solver.position import Position
from game.solver.search import Breadth
from game.solver.vocabulary import Vocabulary
from game.words.lists import Difficulty


def fewest_guesses(answers, guesses):
    """The true optimum, by trying everything."""

    @cache
    def total(words):
        if len(words) == 1:
            return 1
        costs = []
        for guess in guesses:
            groups = defaultdict(list)
            for word in words:
                if word != guess:
                    groups[mark(word, guess)].append(word)
            if all(len(group) < len(words) for group in groups.values()):
                costs.append(len(words) + sum(total(tuple(group)) for group in groups.values()))
        return min(costs)

    return total(tuple(answers))


@pytest.mark.parametrize("seed", range(5))
def test_reaches_the_optimum_that_brute_force_finds(seed):
    rng = Random(seed)
    words = rng.sample([a + b + c + "e" for a in "bcdfg" for b in "aio" for c in "lmnp"], 30)
    result = evaluate(words[:18], words)
    assert result.mean == fewest_guesses(words[:18], words) / 18


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("length", LENGTHS)
def test_solves_every_shipped_answer_within_six(shipped_words, length, difficulty):
    lists = shipped_words.answers(length, difficulty), shipped_words.suggestions(length)
    result = evaluate(*lists, opener=WordleSolver(*lists).suggest()[0].word)
    assert result.solved == result.games == len(lists[0])


@pytest.mark.parametrize("strategy", Strategy)
def test_every_hard_game_is_legal_and_ends_on_its_answer(five, strategy):
    vocabulary = Vocabulary(*five)
    start = Position.after((), vocabulary.answers, hard=True)
    games = list(play_every_answer(vocabulary, start, "slate", strategy, [Breadth(2, 10)]))
    assert sorted(rows[-1].word for rows in games) == list(five[0])
    for rows in games:
        assert len({row.word for row in rows}) == len(rows)
        for number, row in enumerate(rows):
            assert row.marks == mark(rows[-1].word, row.word)
            check_hard_mode(rows[:number], row.word, ENGLISH)


@pytest.mark.parametrize("strategy", Strategy)
def test_a_game_past_six_rows_is_unsolved_but_counts_at_full_length(trap, strategy):
    assert evaluate(trap[0], [], strategy=strategy) == Evaluation(
        games=8, solved=6, mean=4.5, worst=8, distribution=dict.fromkeys(range(1, 9), 1), opener="bills"
    )


def test_finds_an_opener_that_loses_no_game(trap):
    assert evaluate(*trap, hard=True, opener="bills").solved == 6
    assert evaluate(*trap, hard=True).solved == 8


def test_an_opener_that_teaches_nothing_costs_one_row(trap):
    assert evaluate(*trap, opener="ZZZZZ").mean == evaluate(*trap).mean + 1


def test_one_answer_is_guessed_at_once():
    assert evaluate(["crane"], ["slate"]).distribution == {1: 1, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0}


@pytest.mark.parametrize("opener", [None, "fudge"])
def test_progress_only_rises_and_ends_at_its_total(trap, opener):
    calls = []
    evaluate(*trap, opener=opener, progress=lambda done, total: calls.append((done, total)))
    assert len(calls) >= 8
    assert calls == sorted(calls)
    assert {total for _, total in calls} == {calls[-1][0]}


@pytest.mark.parametrize(("opener", "cause"), [("crane", "not among the guesses"), ("bill", "has 4 letters")])
def test_a_bad_opener_names_its_fault(trap, opener, cause):
    with pytest.raises(ValueError, match=cause):
        evaluate(*trap, opener=opener)

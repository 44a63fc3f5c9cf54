"""What the coach costs for one game: on the review page and in the periodic job, beside the solver alone."""

import json
import os
import time
from collections.abc import Callable
from random import Random
from statistics import median
from unittest.mock import patch

import django

from game.languages import ENGLISH, Language
from game.rules.board import LENGTHS, Board
from game.rules.marks import mark
from game.solver.review import review
from game.words.lists import Difficulty
from game.words.shipped import shipped_lexicon

GAMES_A_LENGTH = 50


def played_by_chance(answers: tuple[str, ...], rng: Random, language: Language) -> Board:
    """Each guess is any answer that fits the clues."""
    board, fitting = Board(rng.choice(answers), language=language), list(answers)
    while not board.over:
        board = board.play(rng.choice(fitting), answers)
        word, marks = board.rows[-1]
        fitting = [answer for answer in fitting if mark(answer, word) == marks]
    return board


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from game.coach.judging import judge
    from game.coach.reviews import guess_by_guess
    from game.models import Result

    lexicon, rng = shipped_lexicon(ENGLISH), Random(1)
    work: dict[str, Callable[[Result, Board], object]] = {
        "solver": lambda result, board: review(
            lexicon.answers(result.length, Difficulty.NORMAL),
            lexicon.suggestions(result.length),
            board.rows,
            answer=board.answer,
        ),
        "job": judge,
        "page": lambda result, board: guess_by_guess(result, board, None),
    }
    taken: dict[str, list[float]] = {name: [] for name in work}
    with patch("game.words.dictionary._Cache.get", lambda _: lexicon):
        for length in LENGTHS:
            result = Result(mode=Result.Mode.SOLO, length=length, difficulty=Difficulty.NORMAL)
            answers = lexicon.answers(length, Difficulty.NORMAL)
            # Builds the solver's arrays, which a process does once.
            judge(result, played_by_chance(answers, rng, ENGLISH))
            for _ in range(GAMES_A_LENGTH):
                board = played_by_chance(answers, rng, ENGLISH)
                for name, run in work.items():
                    began = time.process_time()
                    run(result, board)
                    taken[name].append(1000 * (time.process_time() - began))
    figures = {
        name: {"median_ms": round(median(ms)), "worst_ms": round(max(ms))} for name, ms in taken.items()
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()

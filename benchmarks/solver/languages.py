"""The solver's mean in each language, and the CPU that the coach and bots take beside English's.

A first review includes reading the language's files and building the solver's arrays. It rests on three
games, so it varies most between runs.
"""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any
from unittest.mock import patch

import django

from benchmarks.coach import played_by_chance
from game.languages import ENGLISH, LANGUAGES, Language
from game.rules.board import LENGTHS, Board
from game.solver.bots import Level, choose_guess
from game.solver.evaluation import evaluate
from game.solver.vocabulary import forget_vocabularies
from game.words.lists import Difficulty, Lexicon
from game.words.shipped import shipped_definitions, shipped_lexicon

GAMES = 10
# The games that are also reviewed as if by a process that has never met their language.
FIRST_USES = 3


def review(lexicon: Lexicon, board: Board) -> None:
    from game.coach.reviews import guess_by_guess
    from game.models import Result

    result = Result(mode="solo", language=board.language, length=len(board.answer), difficulty="normal")
    guess_by_guess(result, board, None)


def helper(lexicon: Lexicon, board: Board) -> None:
    from game.coach.helper import Question, advice_on

    for played in range(len(board.words)):
        rows = [row._asdict() for row in board.rows[:played]]
        question = {"language": board.language.code, "length": len(board.answer), "rows": rows}
        advice_on(Question.model_validate(question), None, "")


def bots(lexicon: Lexicon, board: Board) -> None:
    length = len(board.answer)
    lists = lexicon.answers(length, Difficulty.NORMAL), lexicon.suggestions(length)
    for level in Level:
        for played in range(len(board.words)):
            choose_guess(level, *lists, board.rows[:played], Random(1))


def costs() -> Iterator[dict[str, Any]]:
    """Each ratio is the worst of the three lengths. Languages take turns, game by game."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    lexicons: dict[Language, Lexicon] = {}
    taken: Counter[tuple[Language, str, int]] = Counter()

    def first_review(language: Language, board: Board) -> None:
        forget_vocabularies()
        lexicons[language] = shipped_lexicon(language)
        shipped_definitions(language)
        review(lexicons[language], board)

    with (
        patch("game.words.dictionary._Cache.get", lambda cache: lexicons[cache._language]),
        patch("game.coach.helper.SOLVER_CALLS"),
    ):
        lexicons |= {language: shipped_lexicon(language) for language in LANGUAGES.values()}
        rng = Random(1)
        for length in LENGTHS:
            for game in range(GAMES):
                for language, lexicon in lexicons.items():
                    board = played_by_chance(lexicon.answers(length, Difficulty.NORMAL), rng, language)
                    if game < FIRST_USES:
                        taken[language, "first_review", length] += _cpu(
                            partial(first_review, language, board)
                        )
                    for work in (review, helper, bots):
                        # Builds the arrays, which the other languages may have pushed out of the cache.
                        work(lexicons[language], Board(board.answer, (board.answer,), language=language))
                        taken[language, work.__name__, length] += _cpu(
                            partial(work, lexicons[language], board)
                        )

    for language in lexicons:
        yield {"language": language.english_name} | {
            work: round(max(taken[language, work, n] / taken[ENGLISH, work, n] for n in LENGTHS), 1)
            for work in ("first_review", "review", "helper", "bots")
        }


def means() -> Iterator[dict[str, Any]]:
    """Five letters, Normal: what `wizordle evaluate --language CODE` prints."""
    for language in LANGUAGES.values():
        lexicon = shipped_lexicon(language)
        guesses = lexicon.suggestions(5)
        result = evaluate(lexicon.answers(5, Difficulty.NORMAL), guesses)
        yield {
            "language": language.english_name,
            "answers": f"{result.games:,}",
            "guesses": f"{len(guesses):,}",
            "mean": f"{result.mean:.4f}",
            "worst": result.worst,
            "opener": result.opener,
        }


def _cpu(work: Callable[[], None]) -> int:
    began = time.process_time_ns()
    work()
    return time.process_time_ns() - began

"""How well each level of bot plays."""

from collections.abc import Sequence
from random import Random
from statistics import mean
from typing import Any

from benchmarks.solver.lists import Lists
from game.rules.board import Board
from game.solver.bots import Level, choose_guess


def strength(level: Level, all_lists: Sequence[Lists], games_each: int) -> dict[str, Any]:
    rng = Random(1)
    boards = []
    for lists in all_lists:
        for answer in rng.sample(lists.answers, games_each):
            board = Board(answer)
            while not board.over:
                word = choose_guess(level, lists.answers, lists.guesses, board.rows, rng)
                board = board.play(word, lists.guesses)
            boards.append(board)
    wins = [len(board.words) for board in boards if board.solved]
    return {
        "level": level,
        "games": len(boards),
        "win_percent": round(100 * len(wins) / len(boards), 1),
        "mean_of_wins": round(mean(wins), 2),
    }

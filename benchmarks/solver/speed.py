"""CPU time against a rival's, on the rival's own lists, taking turns game by game.

Every solver knows its opener beforehand, and ours keeps nothing else between games.
"""

import time
from collections import Counter
from random import Random
from typing import Any

from benchmarks.solver.rivals import Rival
from game.rules.marks import mark
from game.solver import WordleSolver
from game.solver.solver import forget_suggestions


def race(rival: Rival, games: int) -> dict[str, Any]:
    # Like both rivals, ours knows its opener beforehand. It remembers nothing else from game to game.
    opener = WordleSolver(rival.answers, rival.guesses).suggest()[0].word
    ours: Counter[str] = Counter()
    theirs: Counter[str] = Counter()
    for answer in Random(1).sample(rival.answers, games):
        theirs.update(rival.ask(answer))
        forget_suggestions()
        ours.update(_timing(rival, opener, answer))
    our_game, their_game = (1000 * side["game"] / games for side in (ours, theirs))
    our_turn, their_turn = (1000 * side["thinking"] / side["suggestions"] for side in (ours, theirs))
    return {
        "rival": rival.name,
        "games": games,
        "their_game_ms": round(their_game, 1),
        "our_game_ms": round(our_game, 1),
        "game_ratio": round(their_game / our_game, 1),
        "their_suggestion_ms": round(their_turn, 1),
        "our_suggestion_ms": round(our_turn, 1),
        "suggestion_ratio": round(their_turn / our_turn, 1),
    }


def _timing(rival: Rival, opener: str, answer: str) -> dict[str, float]:
    start = time.process_time()
    solver = WordleSolver(rival.answers, rival.guesses)
    ready = time.process_time()
    word, suggestions = opener, 0
    while word != answer:
        solver.observe(word, mark(answer, word))
        word, suggestions = solver.suggest()[0].word, suggestions + 1
    end = time.process_time()
    return {"game": end - start, "thinking": end - ready, "suggestions": suggestions}

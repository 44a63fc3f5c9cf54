"""Runs inside doddle's environment. The argument names its solver: minimax (its default) or entropy."""

import json
import sys
import time
from typing import Any

from doddle import Doddle  # type: ignore[import-not-found]
from doddle.words import Word  # type: ignore[import-not-found]


def quality(engine: Any) -> dict[str, float]:
    """Plays every answer. Choices are remembered, which changes none of them and saves minutes."""
    choose, chosen = engine.solver.get_best_guess, {}

    def choose_once(guesses: Any, candidates: Any) -> Any:
        key = tuple(map(str, candidates.words))
        if key not in chosen:
            chosen[key] = choose(guesses, candidates)
        return chosen[key]

    engine.solver.get_best_guess = choose_once
    lengths = [engine.run(answer, []).rounds for answer in engine.dictionary.common_words.words]
    engine.solver.get_best_guess = choose
    wins = [length for length in lengths if length <= 6]
    return {"games": len(lengths), "solved": len(wins), "mean_of_wins": sum(wins) / len(wins)}


def main() -> None:
    # Its quickest set-up: the whole matrix is built, and its code compiled, before any clock starts.
    engine = Doddle(solver_type=sys.argv[1], lazy_eval=False).engine
    guesses, answers = ([str(word).lower() for word in series.words] for series in engine.dictionary.words)
    engine.run(Word(answers[0]), [])
    print(json.dumps({"answers": answers, "guesses": guesses}), flush=True)
    for request in map(str.strip, sys.stdin):
        if request == "quality":
            reply = quality(engine)
        else:
            start = time.process_time()
            rounds = engine.run(Word(request), []).rounds
            seconds = time.process_time() - start
            reply = {"game": seconds, "thinking": seconds, "suggestions": rounds - 1}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()

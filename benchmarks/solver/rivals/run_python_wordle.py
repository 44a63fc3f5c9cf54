"""Runs inside python-wordle's environment."""

import json
import sys
import time

from wordle.defaults import EVALUATION_FILE  # type: ignore[import-not-found]
from wordle.solver import Vocabulary, Wordle, WordleSolver  # type: ignore[import-not-found]


def quality() -> dict[str, float]:
    """From the results that its package ships: playing them all again would take hours."""
    games = json.loads(EVALUATION_FILE.read_text())["status"].values()
    wins = [length for won, length in games if won]
    return {"games": len(games), "solved": len(wins), "mean_of_wins": sum(wins) / len(wins)}


def timing(answer: str) -> dict[str, float]:
    game = Wordle(word=answer)
    start = time.process_time()
    solver = WordleSolver(game)
    ready = time.process_time()
    solver.solve()
    end = time.process_time()
    # It works after every row, the last included, so each row counts as a suggestion.
    return {"game": end - start, "thinking": end - ready, "suggestions": game.num_attempts}


def main() -> None:
    words = sorted(Vocabulary().vocab)
    print(json.dumps({"answers": words, "guesses": words}), flush=True)
    for request in map(str.strip, sys.stdin):
        print(json.dumps(quality() if request == "quality" else timing(request)), flush=True)


if __name__ == "__main__":
    main()

"""How many guesses the solver needs, over every answer of a list."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from benchmarks.solver.lists import Lists
from game.rules.marks import Row, mark
from game.solver import Strategy, WordleSolver
from game.solver.evaluation import Evaluation, evaluate


def evaluated(
    lists: Lists, *, opener: str | None = None, hard: bool = False, strategy: Strategy = Strategy.SEARCH
) -> dict[str, Any]:
    wall, cpu = time.perf_counter(), time.process_time()
    result = evaluate(lists.answers, lists.guesses, opener=opener, hard=hard, strategy=strategy)
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    notes = [lists.name, *["hard"] * hard, *[f"from {opener}"] * bool(opener), strategy]
    return {"lists": ", ".join(notes), **_figures(result), "cpu_s": round(cpu, 1), "wall_s": round(wall, 1)}


def prompted(lists: Lists, *, opener: str | None = None, hard: bool = False) -> dict[str, Any]:
    """The same games, always playing the first of `WordleSolver.suggest`."""

    def lengths(rows: list[Row]) -> Iterator[int]:
        solver = WordleSolver(lists.answers, lists.guesses, hard)
        for row in rows:
            solver.observe(*row)
        word = solver.suggest()[0].word if rows else first
        for marks in {mark(answer, word) for answer in solver.candidates}:
            yield from [len(rows) + 1] if marks == mark(word, word) else lengths([*rows, Row(word, marks)])

    first = opener or WordleSolver(lists.answers, lists.guesses, hard).suggest()[0].word
    notes = [lists.name, *["hard"] * hard, *[f"from {opener}"] * bool(opener)]
    return {"lists": ", ".join(notes), **_figures(Evaluation.of(first, Counter(lengths([]))))}


def _figures(result: Evaluation) -> dict[str, Any]:
    figures = asdict(result) | {"mean": round(result.mean, 4)}
    del figures["distribution"]
    return figures

"""Measures the solver, for docs/performance.md. Prints Markdown tables, then one line of JSON."""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import cached_property
from typing import Any

from benchmarks.solver.bots import strength
from benchmarks.solver.languages import costs, means
from benchmarks.solver.lists import Lists, shipped
from benchmarks.solver.quality import evaluated, prompted
from benchmarks.solver.rivals import DODDLE, PYTHON_WORDLE, Rival, installed, running
from benchmarks.solver.speed import race
from game.solver import Strategy
from game.solver.bots import Level

Table = Iterator[dict[str, Any]]
TABLES = ("evaluate", "suggest", "rivals", "speed", "web", "bots", "languages")


class Benchmark:
    """A method for each table. A rival is installed only when a table needs it."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack

    @cached_property
    def _python_wordle(self) -> Rival:
        python = self._stack.enter_context(installed(PYTHON_WORDLE))
        return self._stack.enter_context(running("python-wordle", python, "run_python_wordle.py"))

    @cached_property
    def _doddles(self) -> list[Rival]:
        python = self._stack.enter_context(installed(DODDLE))
        return [
            self._stack.enter_context(running(f"doddle, {kind}", python, "run_doddle.py", kind))
            for kind in ("minimax", "entropy")
        ]

    @property
    def _classic(self) -> Lists:
        return Lists("classic", self._doddles[0].answers, self._doddles[0].guesses)

    @property
    def _long(self) -> Lists:
        return Lists("python-wordle's", self._python_wordle.answers, self._python_wordle.guesses)

    def evaluate(self) -> Table:
        yield evaluated(self._long)
        yield evaluated(self._classic, opener="salet")
        yield evaluated(self._classic)
        yield evaluated(self._classic, hard=True)
        yield from map(evaluated, shipped())
        yield evaluated(self._long, strategy=Strategy.COVERAGE)
        yield evaluated(self._classic, strategy=Strategy.COVERAGE)

    def suggest(self) -> Table:
        yield prompted(self._long)
        yield prompted(self._classic, opener="salet")
        yield prompted(self._classic)
        yield prompted(self._classic, hard=True)
        yield from map(prompted, shipped())

    def rivals(self) -> Table:
        for rival in (self._python_wordle, *self._doddles):
            quality = rival.ask("quality")
            yield {"rival": rival.name, **quality, "mean_of_wins": round(quality["mean_of_wins"], 4)}

    def speed(self) -> Table:
        yield race(self._python_wordle, 20)
        for rival in self._doddles:
            yield race(rival, 100)

    def web(self) -> Table:
        yield json.loads(subprocess.check_output([sys.executable, "-m", "benchmarks.solver.web"]))

    def bots(self) -> Table:
        for level in Level:
            yield strength(level, shipped(), 200)

    def languages(self) -> Table:
        for mean, cost in zip(means(), costs(), strict=True):
            yield mean | cost


def show(name: str, table: Table) -> list[dict[str, Any]]:
    def line(cells: Iterable[object]) -> None:
        print("|", " | ".join(map(str, cells)), "|", flush=True)

    print(f"## {name}\n", flush=True)
    rows: list[dict[str, Any]] = []
    for row in table:
        if not rows:
            line(heading.replace("_", " ") for heading in row)
            line("---" for _ in row)
        line(row.values())
        rows.append(row)
    print()
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.solver", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=TABLES, default=TABLES, help="the tables to measure")
    with ExitStack() as stack:
        benchmark = Benchmark(stack)
        results = {name: show(name, getattr(benchmark, name)()) for name in parser.parse_args().only}
    print(json.dumps(results))


if __name__ == "__main__":
    main()

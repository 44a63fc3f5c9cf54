"""`wizordle evaluate`: a progress bar, then a histogram or JSON."""

import json
import time
from dataclasses import asdict

from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.text import Text

from game.rules.board import ROWS
from game.solver import Strategy
from game.solver.evaluation import Evaluation, evaluate
from game.terminal.screen import Screen, counted, fail
from game.terminal.sources import Words
from game.terminal.tiles import banner

_BAR_WIDTH = 40
_FIGURES_WIDTH = 22


def report_evaluation(
    words: Words, *, opener: str | None, hard: bool, strategy: Strategy, as_json: bool
) -> None:
    # The bar goes to standard error, which leaves standard output to the result.
    errors = Screen(stderr=True)
    columns = (TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    started = time.monotonic()
    try:
        with Progress(
            *columns, console=errors, transient=True, redirect_stdout=False, disable=not errors.animated
        ) as bar:
            task = bar.add_task(f"Playing {counted(len(words.answers), 'answer')}", total=None)
            result = evaluate(
                words.answers,
                words.suggestions,
                opener=opener,
                hard=hard,
                strategy=strategy,
                progress=lambda done, total: bar.update(task, completed=done, total=total),
            )
    except ValueError as error:
        fail(str(error))
    if as_json:
        print(json.dumps(asdict(result)))
        return

    screen = Screen()
    mode = "hard mode" if hard else ""
    screen.say(banner(f"{strategy} strategy", words.description, mode, coloured=screen.coloured))
    screen.say()
    _show_histogram(screen, result)
    screen.say()
    # Rounded down, so that 100% means every game.
    percent = 10_000 * result.solved // result.games / 100
    for label, figure in (
        ("Opener", result.opener),
        ("Solved", f"{result.solved:,} of {result.games:,} within six ({percent:g}%)"),
        ("Mean", f"{result.mean:.4f} guesses"),
        ("Worst", str(result.worst)),
        ("Time", f"{time.monotonic() - started:.1f} s"),
    ):
        screen.say(Text.assemble((label.ljust(8), "muted"), (figure, "bold")))


def _show_histogram(screen: Screen, result: Evaluation) -> None:
    most = max(result.distribution.values())
    width = max(1, min(_BAR_WIDTH, screen.width - _FIGURES_WIDTH))
    block = "█" if screen.unicode else "#"
    for guesses, games in result.distribution.items():
        bar = block * max(round(width * games / most), min(games, 1))
        figures = f"{games:>7,} {games / result.games:>6.1%}"
        screen.say(
            Text.assemble(f"{guesses:>2} {figures}  ", (bar, "accent" if guesses <= ROWS else "warning"))
        )

"""The solver plays: one word while it shows its thinking, or every answer for `wizordle evaluate`."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict

from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.table import Column, Table
from rich.text import Text

from game.rules.board import ROWS, Board
from game.solver import Strategy, Suggestion, WordleSolver
from game.solver.checks import checked_word
from game.solver.evaluation import Evaluation, evaluate
from game.terminal.play import reveal, sign_off
from game.terminal.screen import Screen, counted, fail
from game.terminal.sources import Puzzle, Words
from game.terminal.tiles import banner, small_row, tally

_CONSIDERED = 3
_PAUSE = 0.6
_BAR_WIDTH = 40
_FIGURES_WIDTH = 22


def strategy_named(name: str | None) -> Strategy:
    try:
        return Strategy.SEARCH if name is None else Strategy(name.lower())
    except ValueError as error:
        fail(str(error))


def suggestion_table(suggestions: Sequence[Suggestion], words: Words) -> Table:
    figures = (Column(title, justify="right") for title in ("Score", "Words left, on average"))
    table = Table("", Column("Guess", style="accent"), *figures, "", box=None, header_style="muted")
    for rank, found in enumerate(suggestions, start=1):
        note = Text("could be the answer" if found.possible else "", "muted")
        table.add_row(
            str(rank), words.spelling(found.word), f"{found.score:.1f}", f"{found.expected_left:,.1f}", note
        )
    return table


def watch_solver(screen: Screen, puzzle: Puzzle, words: Words, *, hard: bool, strategy: Strategy) -> None:
    mode = "hard mode" if hard else ""
    screen.say(banner("solver", puzzle.name, words.description, mode, coloured=screen.coloured))
    solver = WordleSolver(words.answers, words.suggestions, hard, strategy=strategy)
    board = Board(puzzle.answer, hard=hard, language=words.language)
    while not board.over:
        possible = ("\nRow {row}: 1 word possible", "\nRow {row}: {count:,} words possible")
        screen.say(counted(*possible, len(solver.candidates), row=len(board.words) + 1), "bold")
        suggestions = solver.suggest(_CONSIDERED)
        screen.print(suggestion_table(suggestions, words))
        if screen.animated:
            time.sleep(_PAUSE)
        board = board.play(suggestions[0].word, words.dictionary)
        row = board.rows[-1]
        solver.observe(*row)
        screen.say(
            Text.assemble("    ", small_row(*row, words.language, coloured=screen.coloured), "  ", tally(row))
        )
    screen.say()
    reveal(screen, board, words)
    sign_off(screen, board)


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
            task = bar.add_task(
                counted("Playing 1 answer", "Playing {count:,} answers", len(words.answers)), total=None
            )
            result = evaluate(
                words.answers,
                words.suggestions,
                opener=opener and checked_word(opener, words.length, words.language),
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
        ("Opener", words.spelling(result.opener)),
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

"""The solver plays, and shows its thinking."""

import time
from collections.abc import Sequence

from rich.table import Column, Table
from rich.text import Text

from game.rules.board import Board
from game.solver import Strategy, Suggestion, WordleSolver
from game.terminal.play import reveal, sign_off
from game.terminal.puzzles import Puzzle
from game.terminal.screen import Screen, counted, fail
from game.terminal.sources import Words
from game.terminal.tiles import banner, small_row, tally

_CONSIDERED = 3
_PAUSE = 0.6


def strategy_named(name: str | None) -> Strategy:
    try:
        return Strategy.SEARCH if name is None else Strategy(name.lower())
    except ValueError as error:
        fail(str(error))


def suggestion_table(suggestions: Sequence[Suggestion]) -> Table:
    figures = (Column(title, justify="right") for title in ("Score", "Words left, on average"))
    table = Table("", Column("Guess", style="accent"), *figures, "", box=None, header_style="muted")
    for rank, found in enumerate(suggestions, start=1):
        note = Text("could be the answer" if found.possible else "", "muted")
        table.add_row(str(rank), found.word, f"{found.score:.1f}", f"{found.expected_left:,.1f}", note)
    return table


def watch_solver(screen: Screen, puzzle: Puzzle, words: Words, *, hard: bool, strategy: Strategy) -> None:
    mode = "hard mode" if hard else ""
    screen.say(banner("solver", puzzle.name, words.description, mode, coloured=screen.coloured))
    solver = WordleSolver(words.answers, words.suggestions, hard, strategy=strategy)
    board = Board(puzzle.answer, hard=hard)
    while not board.over:
        screen.say(
            f"\nRow {len(board.words) + 1}: {counted(len(solver.candidates), 'word')} possible", "bold"
        )
        suggestions = solver.suggest(_CONSIDERED)
        screen.print(suggestion_table(suggestions))
        if screen.animated:
            time.sleep(_PAUSE)
        board = board.play(suggestions[0].word, words.dictionary)
        row = board.rows[-1]
        solver.observe(*row)
        screen.say(Text.assemble("    ", small_row(*row, coloured=screen.coloured), "  ", tally(row)))
    screen.say()
    reveal(screen, board)
    sign_off(screen, board)

"""One game in progress, apart from how it is shown."""

import time

from rich.text import Text

from core.refusals import Code, Refusal
from game.rules.board import ROWS, Board
from game.terminal.screen import check_decoded, clock, command_in, counted
from game.terminal.sources import Puzzle, Words
from game.terminal.tiles import banner, legend


class Session:
    def __init__(self, puzzle: Puzzle, words: Words, *, hard: bool) -> None:
        self.puzzle = puzzle
        self.words = words
        self.board = Board(puzzle.answer, hard=hard, language=words.language)
        self.left = False
        self._started = time.monotonic()
        self._stopped: float | None = None

    @property
    def seconds(self) -> float:
        return (self._stopped or time.monotonic()) - self._started

    @property
    def running(self) -> bool:
        return not (self.left or self.board.over)

    def enter(self, line: str) -> bool:
        """Act on a guess or a command, or refuse it. True if it asks for help."""
        check_decoded(line)
        command = command_in(line, word_length=self.words.length)
        if command in ("quit", "exit"):
            self.left = True
        elif command is None:
            self.board = self.board.play(line, self.words.dictionary)
            if self.board.over:
                self._stopped = time.monotonic()
        elif command != "help":
            raise Refusal(
                Code.INVALID, "Type a word of {length} letters, ? or /quit.", length=self.words.length
            )
        return command == "help"

    def heading(self, *, coloured: bool) -> Text:
        mode = "hard mode" if self.board.hard else ""
        return banner(self.puzzle.name, self.words.description, mode, coloured=coloured)

    def status(self) -> str:
        left, taken = ROWS - len(self.board.words), clock(self.seconds)
        return counted("1 attempt left, {time}", "{count} attempts left, {time}", left, time=taken)

    def help(self, *, coloured: bool) -> list[Text]:
        hard = ["Hard mode: keep placed letters where they are,", "and use every letter that you have found."]
        return [
            Text(f"Find the {self.words.length}-letter word in six guesses."),
            Text("After each guess, every letter gets a mark:"),
            *legend(coloured=coloured),
            *map(Text, hard if self.board.hard else []),
            Text("A refused guess costs nothing."),
            Text("? shows this help; /quit or Ctrl-C leaves."),
        ]

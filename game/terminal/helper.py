"""Advice on a game played elsewhere: it reads a word, then its marks, a line each."""

import re
from collections.abc import Iterable

from rich.text import Text

from core.refusals import Refusal
from game.rules.marks import Row
from game.solver import Strategy
from game.solver.advice import Advice, advise
from game.solver.checks import checked_row, checked_word
from game.terminal.screen import Screen, check_decoded, command_in, counted
from game.terminal.solving import suggestion_table
from game.terminal.sources import Words
from game.terminal.tiles import banner, small_row

_WORDS_SHOWN = 60
_WORD_AND_MARKS = re.compile(r"\s*([^\s\d,:=]+)[\s,:=]+(\d[\d\s]*)")
_HELP = """\
Type each word that you play, then its marks, one digit a letter:
2 for the right place, 1 for elsewhere in the word, 0 for absent.
/undo takes back the last row, and /undo 2 row 2. /list shows every word left.
/new starts again, ? shows this help and /quit leaves."""


class Helper:
    def __init__(self, screen: Screen, words: Words, *, hard: bool, strategy: Strategy) -> None:
        self._screen = screen
        self._words = words
        self._language = words.language
        self._hard = hard
        self._strategy = strategy
        self._rows: list[Row] = []
        self._word: str | None = None
        self._advice = self._advise()

    def run(self) -> None:
        screen = self._screen
        mode = "hard mode" if self._hard else ""
        screen.say(banner("helper", self._words.description, mode, coloured=screen.coloured))
        screen.say(_HELP, "muted")
        self._show()
        while not self._advice.solved:
            prompt = (
                f"Marks for {self._language.upper(self._word)} > "
                if self._word
                else f"Word {len(self._rows) + 1} > "
            )
            if (line := screen.ask(prompt)) is None:
                return
            command = command_in(line, word_length=None if self._word else self._words.length)
            if command in ("quit", "exit"):
                return
            try:
                if command is not None:
                    self._obey(command)
                elif line.strip():
                    self._take(line)
            except (ValueError, Refusal) as error:
                screen.say(str(error), "warning")

    def _take(self, line: str) -> None:
        check_decoded(line)
        word, length = self._word, self._words.length
        if both := _WORD_AND_MARKS.fullmatch(line):
            word, line = both[1], both[2]
        if word is None:
            self._word = checked_word(line, length, self._language)
        else:
            self._set_rows([*self._rows, checked_row(word, "".join(line.split()), length, self._language)])

    def _obey(self, command: str) -> None:
        match command.split():
            case ["help"]:
                self._screen.say(_HELP)
            case ["list"]:
                self._screen.say(" ".join(self._spelled(self._advice.remaining)) or "No word is left.")
                if self._rows and self._advice.others:
                    self._screen.say(f"Other words that fit: {' '.join(self._spelled(self._advice.others))}")
            case ["new"]:
                self._set_rows([])
            case ["undo"] if self._word:
                self._word = None
            case ["undo"] if self._rows:
                self._set_rows(self._rows[:-1])
            case ["undo"]:
                raise ValueError("There is nothing to undo.")
            case ["undo", number]:
                kept = [row for place, row in enumerate(self._rows, start=1) if str(place) != number]
                if len(kept) == len(self._rows):
                    raise ValueError(f"There is no row {number!r}.")
                self._set_rows(kept)
            case _:
                raise ValueError("There is no such command. ? lists them.")

    def _advise(self) -> Advice:
        words = self._words
        return advise(
            words.answers,
            words.suggestions,
            self._rows,
            hard=self._hard,
            strategy=self._strategy,
            everyday=words.everyday,
            sensitive=sorted(words.dictionary.difference(words.suggestions)),
        )

    def _set_rows(self, rows: list[Row]) -> None:
        self._rows, self._word = rows, None
        self._advice = self._advise()
        self._show()

    def _show(self) -> None:
        screen, advice = self._screen, self._advice
        screen.say()
        for number, step in enumerate(advice.steps, start=1):
            row = small_row(step.word, step.marks, self._language, coloured=screen.coloured)
            effect = f"{step.eliminated:,} eliminated, {step.after:,} left"
            screen.say(Text.assemble(f"{number}  ", row, "  ", (effect, "muted")))
        if advice.solved:
            answer = self._language.upper(advice.remaining[0])
            screen.say(f"Solved on row {len(self._rows)}: {answer}. Well played!", "accent")
        elif advice.contradiction is not None:
            self._show_contradiction(advice.contradiction)
        else:
            if advice.fallback:
                screen.say("None of our answers fits, so these come from the whole dictionary.", "warning")
            self._show_remaining()
            screen.say()
            if advice.suggestions:
                screen.print(suggestion_table(advice.suggestions, self._words))
                screen.say()

    def _show_remaining(self) -> None:
        remaining, others = self._advice.remaining, self._advice.others
        self._show_words(counted("1 word possible", "{count:,} words possible", len(remaining)), remaining)
        if self._rows and others:
            heading = (
                "1 other word that another game may use",
                "{count:,} other words that another game may use",
            )
            self._show_words(counted(*heading, len(others)), others)

    def _show_words(self, heading: str, words: tuple[str, ...]) -> None:
        line = Text.assemble((heading, "bold"))
        if self._rows:
            line.append(f": {' '.join(self._spelled(words)[:_WORDS_SHOWN])}")
            if len(words) > _WORDS_SHOWN:
                line.append(f" and {len(words) - _WORDS_SHOWN:,} more (/list)", "muted")
        self._screen.say(line)

    def _spelled(self, words: Iterable[str]) -> list[str]:
        return [self._words.spelling(word) for word in sorted(words, key=self._language.sort_key)]

    def _show_contradiction(self, number: int) -> None:
        row = self._rows[number - 1]
        fault = (
            "No word fits. Row {number} ({word} {marks}) contradicts the others."
            if len(self._rows) > 1
            else "No word fits. Row {number} ({word} {marks}) has marks that no word gives."
        )
        word = self._language.upper(row.word)
        self._screen.say(fault.format(number=number, word=word, marks=row.marks), "warning")
        for suspect in self._advice.suspects[:-1]:
            self._screen.say(f"If that row is right, check row {suspect}.")
        self._screen.say(f"/undo {number} takes it back.\n")

"""The board that solo games, dailies, rooms, bots and the terminal all play on."""

from collections.abc import Container
from dataclasses import dataclass

from core.refusals import Code, Refusal
from core.sentences import Plural
from game.languages import ENGLISH, Language
from game.rules.marks import Row, check_hard_mode, mark

LENGTHS = (4, 5, 6)
# The most letters that a stored board can have, whatever its words came from.
LONGEST_WORD = 14
# Room for a phrase of the most tiles, with a space or a hyphen between each two.
LONGEST_SPELLING = 40
ROWS = 6
ROW_POINTS = (20, 5, 4, 3, 2, 1)


@dataclass(frozen=True, slots=True)
class Board:
    answer: str
    words: tuple[str, ...] = ()
    hard: bool = False
    language: Language = ENGLISH

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row(word, mark(self.answer, word)) for word in self.words)

    @property
    def solved(self) -> bool:
        return self.answer in self.words

    @property
    def over(self) -> bool:
        return self.solved or len(self.words) == ROWS

    @property
    def row_points(self) -> int:
        return ROW_POINTS[len(self.words) - 1] if self.solved else 0

    def repeats(self, row: int, word: str) -> bool:
        """Whether this guess was already played on that row, so that sending it again is harmless."""
        return 1 <= row <= len(self.words) and self.words[row - 1] == self.language.fold(word)

    def play(self, word: str, dictionary: Container[str], *, row: int | None = None) -> "Board":
        """The board after one more guess. With `row`, a guess meant for any but the next row is stale."""
        word = self.language.fold(word)
        if self.over:
            raise Refusal(Code.STALE, "This board is finished.")
        if row is not None and row != len(self.words) + 1:
            raise Refusal(Code.STALE, "The next row on this board is row {row}.", row=len(self.words) + 1)
        self.language.check_letters(word, Code.NOT_A_WORD)
        if len(word) != len(self.answer):
            needs = Plural(
                "A guess needs {count} letter.", "A guess needs {count} letters.", count=len(self.answer)
            )
            raise Refusal(Code.WRONG_LENGTH, needs)
        # The answer stays guessable on its board even if a curator has since struck it out.
        if word != self.answer and word not in dictionary:
            raise Refusal(Code.NOT_A_WORD, "That word isn't in the dictionary.")
        if word in self.words:
            raise Refusal(Code.ALREADY_PLAYED, "You have already played that word.")
        if self.hard:
            check_hard_mode(self.rows, word, self.language)
        return Board(self.answer, (*self.words, word), self.hard, self.language)

from collections.abc import Iterable
from functools import lru_cache

from game.rules.marks import Row
from game.solver.checks import checked_row
from game.solver.position import Position
from game.solver.suggestions import Strategy, Suggestion, suggest
from game.solver.vocabulary import Vocabulary, vocabulary_of


class WordleSolver:
    """Follows one game and suggests guesses. Every answer may be guessed, even if `guesses` lacks it."""

    def __init__(
        self,
        answers: Iterable[str],
        guesses: Iterable[str],
        hard: bool = False,
        *,
        strategy: Strategy | str = Strategy.SEARCH,
    ) -> None:
        self._strategy = Strategy(strategy)
        self._hard = hard
        self._vocabulary = vocabulary_of(answers, guesses)
        self._candidates = self._vocabulary.answers
        self._rows: list[Row] = []

    @property
    def candidates(self) -> list[str]:
        """The answers that fit every row so far, sorted."""
        return list(self._vocabulary.spell(self._candidates.tolist()))

    def observe(self, word: str, marks: str) -> None:
        """Take in a row, with marks such as "00201". The word need not be on either list."""
        row = checked_row(word, marks, self._vocabulary.length)
        self._candidates = self._vocabulary.narrow(self._candidates, [row])
        self._rows.append(row)

    def suggest(self, count: int = 5) -> list[Suggestion]:
        """Up to `count` guesses, best first; none if no answer fits."""
        if not self._rows:
            return list(_openers(self._vocabulary, self._hard, count, self._strategy))
        position = Position.after(self._rows, self._candidates, hard=self._hard)
        return suggest(self._vocabulary, position, count, self._strategy)


@lru_cache(maxsize=8)
def _openers(vocabulary: Vocabulary, hard: bool, count: int, strategy: Strategy) -> list[Suggestion]:
    return suggest(vocabulary, Position.after((), vocabulary.answers, hard=hard), count, strategy)

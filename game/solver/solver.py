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
        self._rows: list[Row] = []

    @property
    def candidates(self) -> list[str]:
        """The answers that fit every row so far, sorted."""
        vocabulary = self._vocabulary
        return list(vocabulary.spell(vocabulary.narrow(vocabulary.answers, self._rows).tolist()))

    def observe(self, word: str, marks: str) -> None:
        """Take in a row, with marks such as "00201". The word need not be on either list."""
        self._rows.append(checked_row(word, marks, self._vocabulary.length))

    def suggest(self, count: int = 5) -> list[Suggestion]:
        """Up to `count` guesses, best first; none if no answer fits."""
        return list(_suggestions(self._vocabulary, tuple(self._rows), self._hard, count, self._strategy))


def forget_suggestions() -> None:
    _suggestions.cache_clear()


# Games on one list share their opener and most second guesses, which are the slow ones.
@lru_cache(maxsize=512, typed=True)
def _suggestions(
    vocabulary: Vocabulary, rows: tuple[Row, ...], hard: bool, count: int, strategy: Strategy
) -> list[Suggestion]:
    position = Position.after(rows, vocabulary.narrow(vocabulary.answers, rows), hard=hard)
    return suggest(vocabulary, position, count, strategy)

"""The helper's engine: advice on a game that is being played somewhere else."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from game.rules.marks import VIOLET, Row
from game.solver.checks import checked_rows
from game.solver.position import Position
from game.solver.suggestions import Strategy, Suggestion, suggest
from game.solver.vocabulary import Vocabulary, vocabulary_of


@dataclass(frozen=True, slots=True)
class Step:
    """A row, with the number of words possible before and after it."""

    word: str
    marks: str
    before: int
    after: int

    @property
    def eliminated(self) -> int:
        return self.before - self.after


@dataclass(frozen=True, slots=True)
class Advice:
    suggestions: tuple[Suggestion, ...]
    remaining: tuple[str, ...]
    steps: tuple[Step, ...]
    #: No answer fits but other words do, so everything here counts the whole dictionary.
    fallback: bool
    solved: bool
    #: When nothing fits: the row to check first, counting from 1.
    contradiction: int | None
    #: When nothing fits: every row without which something would.
    suspects: tuple[int, ...]


def advise(
    answers: Sequence[str],
    dictionary: Sequence[str],
    rows: Iterable[tuple[str, str]],
    *,
    hard: bool = False,
    count: int = 5,
    strategy: Strategy | str = Strategy.SEARCH,
) -> Advice:
    strategy = Strategy(strategy)
    vocabulary = vocabulary_of(answers, dictionary)
    played = checked_rows(rows, vocabulary.length)
    winners = [row.word for row in played if set(row.marks) == {VIOLET}]
    if winners and winners[0] not in vocabulary.words:
        # The other game has the last word on what is a word.
        vocabulary = Vocabulary(answers, [*dictionary, winners[0]])

    fallback = not len(vocabulary.narrow(vocabulary.answers, played)) and bool(
        len(vocabulary.narrow(vocabulary.everything, played))
    )
    candidates = vocabulary.everything if fallback else vocabulary.answers
    steps = []
    for row in played:
        before, candidates = len(candidates), vocabulary.narrow(candidates, [row])
        steps.append(Step(row.word, row.marks, before, len(candidates)))

    contradiction, suspects = (None, ()) if len(candidates) else _blame(vocabulary, played)
    solved = bool(winners) and contradiction is None
    position = Position.after(played, candidates, hard=hard)
    return Advice(
        suggestions=() if solved else tuple(suggest(vocabulary, position, count, strategy)),
        remaining=vocabulary.spell(position.candidates),
        steps=tuple(steps),
        fallback=fallback,
        solved=solved,
        contradiction=contradiction,
        suspects=suspects,
    )


def _blame(vocabulary: Vocabulary, rows: Sequence[Row]) -> tuple[int, tuple[int, ...]]:
    """The latest row whose removal lets a word fit, and all such rows.

    When no one row is to blame, the first is the row at which the words ran out.
    """
    misfits = ~np.array([vocabulary.fits(row, vocabulary.everything) for row in rows])
    nearly_fitting = misfits[:, misfits.sum(axis=0) == 1]
    suspects = tuple(int(row) + 1 for row in np.flatnonzero(nearly_fitting.any(axis=1)))
    ran_out = int(misfits.argmax(axis=0).max()) + 1
    return (suspects[-1] if suspects else ran_out), suspects

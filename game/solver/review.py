"""How well, and how luckily, each guess of a finished board was played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from game.rules.marks import VIOLET, Row, mark
from game.solver.checks import checked_rows, checked_word
from game.solver.position import Position
from game.solver.suggestions import score_guesses
from game.solver.vocabulary import Indexes, Vocabulary, vocabulary_of

_AVERAGE = 50


@dataclass(frozen=True, slots=True)
class GuessReview:
    word: str
    marks: str
    #: Words possible before and after the guess, the answer included.
    before: int
    after: int
    #: 100 for the best guess, less a point for each hundredth of a guess wasted on average.
    skill: int
    #: The percentage of possible answers for which this guess would have left more words; ties count half.
    luck: int
    #: The solver's choice: the player's own if that was as good. None if no known word fitted.
    best: str | None


def review(
    answers: Sequence[str],
    dictionary: Sequence[str],
    rows: Iterable[tuple[str, str]],
    *,
    hard: bool = False,
    answer: str | None = None,
) -> tuple[GuessReview, ...]:
    """The lists may have changed since the game. `answer` keeps the review of a lost board exact even so."""
    vocabulary = vocabulary_of(answers, dictionary)
    played = checked_rows(rows, vocabulary.length)
    if missing := _missing_answers(vocabulary, played, answer):
        vocabulary = Vocabulary([*answers, *missing], dictionary)

    reviews = []
    candidates = vocabulary.answers
    for number, row in enumerate(played):
        left = vocabulary.narrow(candidates, [row])
        if len(candidates):
            position = Position.after(played[:number], candidates, hard=hard)
            scores = score_guesses(vocabulary, position, 1, also=[row.word])
            best = row.word if scores[row.word] == 100 else next(iter(scores))
            skill, luck = round(scores[row.word]), _luck(vocabulary, candidates, row)
        else:
            best, skill, luck = None, _AVERAGE, _AVERAGE
        # Even when no list has it, the answer itself is always left.
        reviews.append(GuessReview(*row, max(len(candidates), 1), max(len(left), 1), skill, luck, best))
        candidates = left
    return tuple(reviews)


def _missing_answers(vocabulary: Vocabulary, rows: Sequence[Row], answer: str | None) -> tuple[str, ...]:
    """The words to count as answers too, so that the board's own answer is among them."""
    if answer is None:
        answer = next((row.word for row in rows if set(row.marks) == {VIOLET}), None)
    fitting = vocabulary.spell(vocabulary.narrow(vocabulary.answers, rows))
    if answer is None:
        return () if fitting else vocabulary.spell(vocabulary.narrow(vocabulary.everything, rows))
    answer = checked_word(answer, vocabulary.length)
    for number, row in enumerate(rows, start=1):
        if mark(answer, row.word) != row.marks:
            raise ValueError(f"The marks of row {number} don't fit the answer {answer!r}.")
    return () if answer in fitting else (answer,)


def _luck(vocabulary: Vocabulary, candidates: Indexes, row: Row) -> int:
    patterns = vocabulary.patterns_of(row.word, candidates)
    left = np.bincount(patterns, minlength=vocabulary.pattern_count)
    left[-1] = 0  # A win leaves nothing to find.
    could_be, was = left[patterns], left[int(row.marks, 3)]
    return round(100 * float(np.mean(could_be > was) + np.mean(could_be == was) / 2))

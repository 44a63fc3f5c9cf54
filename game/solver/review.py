"""How well, and how luckily, each guess of a finished board was played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from game.rules.marks import VIOLET, Row, mark
from game.solver.checks import checked_rows, checked_word
from game.solver.position import Position
from game.solver.ranking import Ranker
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
    #: If that choice is no answer, and so may be strange to the player: an answer that beats theirs.
    everyday: str | None = None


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
        answers = [*answers, *missing]
        vocabulary, answers_only = Vocabulary(answers, dictionary), Vocabulary(answers, ())
    else:
        answers_only = vocabulary_of(answers, ())

    reviews = []
    candidates = vocabulary.answers
    for number, row in enumerate(played):
        left = vocabulary.narrow(candidates, [row])
        if len(candidates):
            position = Position.after(played[:number], candidates, hard=hard)
            plain = _most_promising(answers_only, played[:number], hard=hard)
            scores = score_guesses(vocabulary, position, 1, also=[*dict.fromkeys([row.word, plain])])
            best = row.word if scores[row.word] == 100 else next(iter(scores))
            everyday = plain if best not in answers and scores[plain] > scores[row.word] else None
            skill, luck = round(scores[row.word]), _luck(vocabulary, candidates, row)
        else:
            best, everyday, skill, luck = None, None, _AVERAGE, _AVERAGE
        # Even when no list has it, the answer itself is always left.
        before, after = max(len(candidates), 1), max(len(left), 1)
        reviews.append(GuessReview(*row, before, after, skill, luck, best, everyday))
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


def _most_promising(vocabulary: Vocabulary, rows: Sequence[Row], *, hard: bool) -> str:
    position = Position.after(rows, vocabulary.narrow(vocabulary.answers, rows), hard=hard)
    return Ranker(vocabulary).best_moves(position, 1)[0].word


def _luck(vocabulary: Vocabulary, candidates: Indexes, row: Row) -> int:
    patterns = vocabulary.patterns_of(row.word, candidates)
    left = np.bincount(patterns, minlength=vocabulary.pattern_count)
    left[-1] = 0  # A win leaves nothing to find.
    could_be, was = left[patterns], left[int(row.marks, 3)]
    return round(100 * float(np.mean(could_be > was) + np.mean(could_be == was) / 2))

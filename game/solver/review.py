"""How well, and how luckily, each guess of a finished board was played, and what would have done better."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from game.rules.marks import Row
from game.solver.position import Position
from game.solver.ranking import Ranker
from game.solver.suggestions import score_guesses
from game.solver.vocabulary import Indexes, Vocabulary, vocabulary_of

# With more words than this, an even sample of them stands for the rest.
_SAMPLE = 60
_CONTENDERS = 8
# The points of score that an everyday word may lack and still be chosen, and must gain to be worth naming.
_EVERYDAY_MARGIN, _LEAST_GAIN = 15, 3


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


def review(
    answers: Sequence[str],
    dictionary: Sequence[str],
    rows: Sequence[Row],
    *,
    answer: str,
    hard: bool = False,
) -> tuple[GuessReview, ...]:
    """The lists may have changed since the game, so `answer` counts as an answer whatever list it is on."""
    if answer not in answers:
        answers = [*answers, answer]
    vocabulary = vocabulary_of(answers, dictionary)
    reviews = []
    candidates = vocabulary.answers
    for number, row in enumerate(rows):
        position = Position.after(rows[:number], candidates, hard=hard)
        plain = Viewpoint(answers, rows[:number], hard=hard).most_promising()
        skill = score_guesses(vocabulary, position, 1, also=[*dict.fromkeys([row.word, plain])])[row.word]
        left = vocabulary.narrow(candidates, [row])
        reviews.append(
            GuessReview(*row, len(candidates), len(left), round(skill), _luck(vocabulary, candidates, row))
        )
        candidates = left
    return tuple(reviews)


def _luck(vocabulary: Vocabulary, candidates: Indexes, row: Row) -> int:
    patterns = vocabulary.patterns_of(row.word, candidates)
    left = np.bincount(patterns, minlength=vocabulary.pattern_count)
    left[-1] = 0  # A win leaves nothing to find.
    could_be, was = left[patterns], left[int(row.marks, 3)]
    return round(100 * float(np.mean(could_be > was) + np.mean(could_be == was) / 2))


class Viewpoint:
    """What a player could know after `rows`. Only answers are weighed as guesses, and one must fit."""

    def __init__(self, answers: Sequence[str], rows: Sequence[Row], *, hard: bool) -> None:
        self._vocabulary = vocabulary_of(answers, ())
        self._candidates = self._vocabulary.narrow(self._vocabulary.answers, rows)
        self._position = Position.after(rows, self._candidates, hard=hard)

    @property
    def possible(self) -> tuple[str, ...]:
        return self._vocabulary.spell(self._position.candidates)

    def most_promising(self) -> str:
        return Ranker(self._vocabulary).best_moves(self._position, 1)[0].word

    def is_good_probe(self, guess: str) -> bool:
        """Whether it leaves no more words, on average, than guessing one of the possible words would."""
        if self._position.rows_left < 2:
            return False
        rivals = _sample(self.possible)
        return self._words_left(guess) * len(rivals) <= sum(map(self._words_left, rivals))

    def better_than(self, guess: str, everyday: Collection[str], *, fitting: bool = False) -> str | None:
        """A clearly better guess: an everyday word where one is good enough, or else a possible answer.

        With `fitting`, a possible answer comes first.
        """
        possible, also = self.possible, [guess]
        if fitting:
            # The solver's own contenders may all be probes.
            known = [word for word in possible if word in everyday]
            also.append(min(_sample(known or possible), key=self._words_left))
        scores = score_guesses(self._vocabulary, self._position, _CONTENDERS, also=also)
        better = [
            word
            for word, score in scores.items()
            if score >= scores[guess] + _LEAST_GAIN and (word in everyday or word in possible)
        ]
        if fitting:
            better = [word for word in better if word in possible] or better
        return max(
            better, key=lambda word: scores[word] + _EVERYDAY_MARGIN * (word in everyday), default=None
        )

    def _words_left(self, guess: str) -> int:
        """Summed over every possible answer. A win leaves none."""
        patterns = self._vocabulary.patterns_of(guess, self._candidates)
        groups = np.bincount(patterns, minlength=self._vocabulary.pattern_count)[:-1]
        return int(groups @ groups)


def _sample(words: Sequence[str]) -> Sequence[str]:
    return words[:: 1 + len(words) // _SAMPLE]

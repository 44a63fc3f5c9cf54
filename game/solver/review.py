"""How well, and how luckily, each guess of a finished board was played, and what would have done better."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from game.rules.marks import Row, mark
from game.solver.position import MISS, Position
from game.solver.ranking import Ranker
from game.solver.suggestions import guess_costs, score_guesses, scores_from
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
    #: Answers that fitted before and after the guess.
    before: int
    after: int
    #: 100 for the best guess, less a point for each hundredth of a guess wasted on average.
    skill: int
    #: The percentage of possible answers for which this guess would have left more words; ties count half.
    luck: int
    #: The words that this guess leaves on average, and that the best guess does. A win leaves none.
    usually_left: float
    best_leaves: float
    #: Whether more games would run out of rows after it than after the best guess.
    risky: bool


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
    listed = vocabulary_of(answers, dictionary)
    reviews = []
    candidates = listed.answers
    for number, row in enumerate(rows):
        earlier = rows[:number]
        vocabulary, possible = _possible(listed, earlier, row.word)
        position = Position.after(earlier, possible, hard=hard)
        plain = Viewpoint(answers, earlier, hard=hard).most_promising()
        costs = guess_costs(vocabulary, position, 1, also=[*dict.fromkeys([row.word, plain])])
        scores = scores_from(costs, position)
        best = next(iter(scores))
        left = listed.narrow(candidates, [row])
        reviews.append(
            GuessReview(
                *row,
                before=len(candidates),
                after=len(left),
                skill=round(scores[row.word]),
                luck=_luck(vocabulary, possible, row),
                usually_left=_words_left(vocabulary, possible, row.word) / len(possible),
                best_leaves=_words_left(vocabulary, possible, best) / len(possible),
                risky=costs[row.word] // MISS > costs[best] // MISS,
            )
        )
        candidates = left
    return tuple(reviews)


def _possible(vocabulary: Vocabulary, rows: Sequence[Row], guess: str | None) -> tuple[Vocabulary, Indexes]:
    """The answers that fit `rows`, and `guess` if it fits too: a player doesn't know the list of answers."""
    words = vocabulary.answers
    if guess and rows and all(mark(guess, row.word) == row.marks for row in rows):
        vocabulary = vocabulary.with_guess(guess)
        words = np.union1d(vocabulary.answers, [vocabulary.index(guess)])
    return vocabulary, vocabulary.narrow(words, rows)


def _words_left(vocabulary: Vocabulary, candidates: Indexes, guess: str) -> int:
    """Summed over every candidate. A win leaves none."""
    groups = np.bincount(vocabulary.patterns_of(guess, candidates), minlength=vocabulary.pattern_count)[:-1]
    return int(groups @ groups)


def _luck(vocabulary: Vocabulary, candidates: Indexes, row: Row) -> int:
    patterns = vocabulary.patterns_of(row.word, candidates)
    left = np.bincount(patterns, minlength=vocabulary.pattern_count)
    left[-1] = 0  # A win leaves nothing to find.
    could_be, was = left[patterns], left[int(row.marks, 3)]
    return round(100 * float(np.mean(could_be > was) + np.mean(could_be == was) / 2))


class Viewpoint:
    """What a player could know after `rows`. Only answers are weighed as guesses, and one must fit."""

    def __init__(
        self, answers: Sequence[str], rows: Sequence[Row], *, hard: bool, guess: str | None = None
    ) -> None:
        """`guess` is the player's next, which counts as possible if it fits."""
        self._vocabulary, self._candidates = _possible(vocabulary_of(answers, ()), rows, guess)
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
        return _words_left(self._vocabulary, self._candidates, guess)


def _sample(words: Sequence[str]) -> Sequence[str]:
    return words[:: 1 + len(words) // _SAMPLE]

"""The helper's engine: advice on a game that is being played somewhere else."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from game.languages import OTHER, Language
from game.rules.marks import VIOLET, Row
from game.solver.checks import checked_rows
from game.solver.position import MISS, Position
from game.solver.ranking import Ranker
from game.solver.suggestions import Strategy, Suggestion, best_covering, described, guess_costs, scores_from
from game.solver.vocabulary import Vocabulary, vocabulary_of

# The points of score that a word may lack and still lead: an answer, and an everyday word.
_ANSWER_MARGIN, _EVERYDAY_MARGIN = 25, 30
_CONTENDERS = 4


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
    #: The dictionary's words that fit but are not in `remaining`. Another game's answer may be one of them.
    others: tuple[str, ...] = ()


def advise(
    answers: Sequence[str],
    dictionary: Sequence[str],
    rows: Iterable[tuple[str, str]],
    *,
    hard: bool = False,
    count: int = 5,
    strategy: Strategy | str = Strategy.SEARCH,
    everyday: Collection[str] = (),
    sensitive: Sequence[str] = (),
    language: Language = OTHER,
) -> Advice:
    """`everyday` holds the words that most people know, which lead the suggestions where they can.

    A `sensitive` word may be the other game's answer, so it is counted and listed, but never suggested.
    The rows' words are read by `language`; the lists are its tiles already.
    """
    strategy = Strategy(strategy)
    vocabulary = vocabulary_of(answers, (*dictionary, *sensitive))
    played = checked_rows(rows, vocabulary.length, language)
    winners = [row.word for row in played if set(row.marks) == {VIOLET}]
    if winners and winners[0] not in vocabulary:
        # The other game accepted it, so it needn't be in our dictionary.
        vocabulary = Vocabulary(answers, [*dictionary, *sensitive, winners[0]])

    fitting = vocabulary.narrow(vocabulary.everything, played)
    fallback = bool(len(fitting)) and not vocabulary.is_answer[fitting].any()
    candidates = vocabulary.everything if fallback else vocabulary.answers
    steps = []
    for row in played:
        before, candidates = len(candidates), vocabulary.narrow(candidates, [row])
        steps.append(Step(row.word, row.marks, before, len(candidates)))

    contradiction, suspects = (None, ()) if len(candidates) else _blame(vocabulary, played)
    solved = bool(winners) and contradiction is None
    position = Position.after(played, candidates, hard=hard)
    scored = (
        []
        if solved
        else _familiar_first(vocabulary_of(answers, dictionary), played, hard, strategy, count, everyday)
    )
    return Advice(
        suggestions=tuple(described(vocabulary, position, scored)),
        remaining=vocabulary.spell(position.candidates),
        steps=tuple(steps),
        fallback=fallback,
        solved=solved,
        contradiction=contradiction,
        suspects=suspects,
        others=vocabulary.spell(np.setdiff1d(fitting, candidates, assume_unique=True).tolist()),
    )


def _familiar_first(
    vocabulary: Vocabulary,
    rows: Sequence[Row],
    hard: bool,
    strategy: Strategy,
    count: int,
    everyday: Collection[str],
) -> list[tuple[str, float]]:
    """Best first, except that an answer leads if it is nearly as good and no likelier to lose the game."""
    candidates = vocabulary.narrow(vocabulary.answers, rows)
    if not len(candidates):
        candidates = vocabulary.narrow(vocabulary.everything, rows)
    if not len(candidates) or count < 1:
        return []
    position = Position.after(rows, candidates, hard=hard)
    answers = vocabulary.spell(vocabulary.answers.tolist())
    # When no answer fits, the words that do are not among them.
    extra = [vocabulary.words[index] for index in position.candidates if not vocabulary.is_answer[index]]
    narrow = Vocabulary(answers, extra) if extra else vocabulary_of(answers, ())
    same = position._replace(candidates=tuple(narrow.narrow(narrow.everything, rows).tolist()))

    if strategy is Strategy.COVERAGE:
        found = best_covering(vocabulary, position, count) + best_covering(narrow, same, _CONTENDERS)
        scores = dict(sorted(found, key=lambda scored: -scored[1]))
        safe = list(scores)
    else:
        contenders = [move.word for move in Ranker(narrow).best_moves(same, _CONTENDERS)]
        costs = guess_costs(vocabulary, position, count, also=contenders)
        scores = scores_from(costs, position)
        safe = [word for word in scores if costs[word] // MISS == min(costs.values()) // MISS]

    def appeal(word: str) -> float:
        return scores[word] + (_EVERYDAY_MARGIN if word in everyday else _ANSWER_MARGIN * (word in answers))

    return [(word, scores[word]) for word in dict.fromkeys([max(safe, key=appeal), *scores])][:count]


def _blame(vocabulary: Vocabulary, rows: Sequence[Row]) -> tuple[int, tuple[int, ...]]:
    """The latest row whose removal lets a word fit, and all such rows.

    When no one row is to blame, the first is the row at which the words ran out.
    """
    misfits = ~np.array([vocabulary.fits(row, vocabulary.everything) for row in rows])
    nearly_fitting = misfits[:, misfits.sum(axis=0) == 1]
    suspects = tuple(int(row) + 1 for row in np.flatnonzero(nearly_fitting.any(axis=1)))
    ran_out = int(misfits.argmax(axis=0).max()) + 1
    return (suspects[-1] if suspects else ran_out), suspects

"""Plays every answer, with far more search than a prompt suggestion can afford."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from game.rules.board import ROWS
from game.rules.marks import Row, mark
from game.solver.checks import checked_word
from game.solver.position import Position
from game.solver.ranking import Ranker
from game.solver.search import Breadth, Search
from game.solver.suggestions import Strategy, best_covering
from game.solver.vocabulary import Vocabulary, vocabulary_of

_QUICK = (Breadth(1, 10),)
_THOROUGH = (Breadth(3, 10), Breadth(12, 60))
_WORK_PER_ANSWER = 20_000
# Many openers are tried quickly, and then the best few thoroughly. A long list gets fewer of both.
_MOST_HEATS, _LEAST_HEATS, _HEAT_GAMES = 10, 3, 40_000
_MOST_FINALS, _FINAL_GAMES = 3, 10_000

Progress = Callable[[int, int], object]


@dataclass(frozen=True, slots=True)
class Evaluation:
    games: int
    #: Games won within six rows.
    solved: int
    #: Guesses a game. A game that passes six rows is played on to its end.
    mean: float
    worst: int
    #: Games by their number of guesses, from 1 to at least 6.
    distribution: dict[int, int]
    opener: str

    @classmethod
    def of(cls, opener: str, lengths: Counter[int]) -> "Evaluation":
        games, worst = lengths.total(), max(lengths)
        return cls(
            games=games,
            solved=sum(lengths[length] for length in range(1, ROWS + 1)),
            mean=sum(length * times for length, times in lengths.items()) / games,
            worst=worst,
            distribution={length: lengths[length] for length in range(1, max(worst, ROWS) + 1)},
            opener=opener,
        )


def evaluate(
    answers: Iterable[str],
    guesses: Iterable[str],
    *,
    opener: str | None = None,
    hard: bool = False,
    strategy: Strategy | str = Strategy.SEARCH,
    progress: Progress | None = None,
) -> Evaluation:
    """Without `opener`, the best of those tried. `progress(done, total)` counts the trials' games too."""
    strategy = Strategy(strategy)
    vocabulary = vocabulary_of(answers, guesses)
    start = Position.after((), vocabulary.answers, hard=hard)
    games = len(start.candidates)
    if opener is not None:
        openers = [checked_word(opener, vocabulary.length)]
        if openers[0] not in vocabulary:
            raise ValueError(f"The opener {openers[0]!r} is not among the guesses.")
    elif strategy is Strategy.COVERAGE:
        openers = [best_covering(vocabulary, start, 1)[0][0]]
    else:
        wanted = min(max(_HEAT_GAMES // games, _LEAST_HEATS), _MOST_HEATS)
        openers = [move.word for move in Ranker(vocabulary).best_moves(start, wanted)]

    heats = len(openers) if len(openers) > 1 else 0
    steps = games * (heats + min(len(openers), _MOST_FINALS))
    done = count(1)

    def trial(word: str, breadths: Sequence[Breadth]) -> Evaluation:
        lengths: Counter[int] = Counter()
        for game in play_every_answer(vocabulary, start, word, strategy, breadths):
            lengths[len(game)] += 1
            if progress:
                progress(next(done), steps)
        return Evaluation.of(word, lengths)

    if heats:
        openers.sort(key=lambda word: _merit(trial(word, _QUICK)))
    finals: list[Evaluation] = []
    for word in openers[:_MOST_FINALS]:
        finals.append(trial(word, _THOROUGH))
        if finals[-1].solved == games and games * len(finals) >= _FINAL_GAMES:
            break
    if progress:
        progress(steps, steps)
    return min(finals, key=_merit)


def play_every_answer(
    vocabulary: Vocabulary, start: Position, opener: str, strategy: Strategy, breadths: Sequence[Breadth]
) -> Iterator[list[Row]]:
    """Each game's rows. The rules mark the guesses, and the player is shown only those marks."""
    groups = start.outcomes(opener, vocabulary.patterns_of(opener, vocabulary.answers))
    if opener in vocabulary.spell(start.candidates):
        yield [Row(opener, mark(opener, opener))]
    for group in groups.values():
        # Games with different first marks never meet again, so each group's plans can be dropped after it.
        player = _Player(vocabulary, group, strategy, breadths)
        for answer in vocabulary.spell(group.candidates):
            rows = [Row(opener, mark(answer, opener))]
            outcomes = groups
            while rows[-1].word != answer:
                word, outcomes = player.turn(outcomes[int(rows[-1].marks, 3)])
                rows.append(Row(word, mark(answer, word)))
            yield rows


class _Player:
    def __init__(
        self, vocabulary: Vocabulary, first: Position, strategy: Strategy, breadths: Sequence[Breadth]
    ) -> None:
        self._vocabulary = vocabulary
        self._turns: dict[Position, tuple[str, dict[int, Position]]] = {}
        self._choose: Callable[[Position], str]
        if strategy is Strategy.COVERAGE:
            self._choose = lambda position: best_covering(vocabulary, position, 1)[0][0]
        else:
            search = Search(vocabulary, _WORK_PER_ANSWER * len(first.candidates))
            search.plan(first, breadths)
            self._choose = search.planned_word

    def turn(self, position: Position) -> tuple[str, dict[int, Position]]:
        """The guess to play, and where each of its patterns leads."""
        if position not in self._turns:
            word = self._choose(position)
            patterns = self._vocabulary.patterns_of(word, np.array(position.candidates))
            self._turns[position] = word, position.outcomes(word, patterns)
        return self._turns[position]


def _merit(evaluation: Evaluation) -> tuple[int, float, int]:
    return -evaluation.solved, evaluation.mean, evaluation.worst

"""Branch and bound over whole games: the most promising guesses are each played out to the end."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.solver.costs import MISS, least_cost
from game.solver.position import Position
from game.solver.ranking import Move, Ranker
from game.solver.vocabulary import Vocabulary

_UNKNOWN = 1 << 60
# The work of splitting a position, in the ranker's units.
_WORK_PER_SPLIT, _WORK_PER_CANDIDATE = 5, 0.8


class Breadth(NamedTuple):
    """How many guesses to try in each position: as a rule, and while the best so far misses a word."""

    usual: int
    rescue: int


GREEDY = Breadth(1, 1)


class _Plan(NamedTuple):
    cost: int
    word: str


class _OutOfWork(Exception):
    pass


class Search:
    """Remembers the best plan for each position that it meets. For one thread."""

    def __init__(self, vocabulary: Vocabulary, breadths: Sequence[Breadth], work: float) -> None:
        self.ranker = Ranker(vocabulary)
        self._breadths = breadths
        self._breadth = GREEDY
        self._work = work
        self._plans: dict[Position, _Plan] = {}
        self._moves: dict[Position, list[Move]] = {}
        # At the present breadth, nothing cheaper than this can be found.
        self._floors: dict[Position, int] = {}

    def costs(self, position: Position, moves: Sequence[Move]) -> list[int] | None:
        """What each move costs, at the last breadth that the work allows. None if it allows none."""
        costs = None
        with suppress(_OutOfWork):
            for breadth in self._breadths:
                self._breadth, self._floors = breadth, {}
                costs = [self._move_cost(position, move, _UNKNOWN) for move in moves]
        return costs

    def plan(self, position: Position) -> int:
        """Find a way to every candidate, improve it while the work lasts, and return its cost."""
        work, self._work = self._work, _UNKNOWN
        self._breadth, self._floors = GREEDY, {}
        cost = self._cost(position, _UNKNOWN)
        self._work = work
        with suppress(_OutOfWork):
            for breadth in self._breadths:
                self._breadth, self._floors = breadth, {}
                self._cost(position, _UNKNOWN)
        return self._plans[position].cost if position in self._plans else cost

    def planned_word(self, position: Position) -> str:
        """The guess for a position on the path of a plan."""
        if len(position.candidates) <= 2:
            return self.ranker.vocabulary.words[position.candidates[0]]
        return self._plans[position].word

    def _cost(self, position: Position, bound: int) -> int:
        """The cost of the best plan if that is below `bound`, or else any number from `bound` up."""
        floor = least_cost(len(position.candidates), position.rows_left)
        if len(position.candidates) <= 2:
            return floor
        if position in self._plans:
            bound = min(bound, self._plans[position].cost)
        if self._floors.get(position, floor) >= bound:
            return bound
        for tried, move in enumerate(self._best_moves(position)):
            if tried >= self._moves_to_try(position, bound):
                break
            cost = self._move_cost(position, move, bound)
            if cost < bound:
                bound = cost
                self._plans[position] = _Plan(cost, move.word)
        self._floors[position] = bound
        return bound

    def _moves_to_try(self, position: Position, bound: int) -> int:
        if bound < MISS:
            return self._breadth.usual
        # With two rows left or fewer, the ranking has counted the misses exactly.
        return self._breadth.rescue if position.rows_left > 2 else 1

    def _best_moves(self, position: Position) -> list[Move]:
        if position not in self._moves:
            count = max(breadth.rescue for breadth in self._breadths)
            self._moves[position] = self.ranker.best_moves(position, count, proven_is_enough=True)
        return self._moves[position]

    def _move_cost(self, position: Position, move: Move, bound: int) -> int:
        size = len(position.candidates)
        self.ranker.work += _WORK_PER_SPLIT + _WORK_PER_CANDIDATE * size
        if self.ranker.work > self._work:
            raise _OutOfWork
        outcomes = sorted(
            position.outcomes(move.word, move.patterns).values(), key=lambda o: -len(o.candidates)
        )
        floors = [
            self._floors.get(outcome) or least_cost(len(outcome.candidates), outcome.rows_left)
            for outcome in outcomes
        ]
        cost = size + sum(floors)
        if not position.rows_left:
            cost += MISS * (size - sum(len(outcome.candidates) for outcome in outcomes))
        for outcome, floor in zip(outcomes, floors, strict=True):
            if cost >= bound or len(outcome.candidates) <= 2:
                break
            cost += self._cost(outcome, bound - cost + floor) - floor
        return cost

"""Branch and bound over whole games: the most promising guesses are each played out to the end."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

from game.solver.position import MISS, Position, least_cost
from game.solver.ranking import Move, Ranker
from game.solver.vocabulary import Vocabulary

_UNKNOWN = 1 << 60
# A bound above this means that no plan without a miss is known yet. Bounds shrink a little on the way down.
_SAFE = MISS // 2
# A ranking takes hardly longer for this many moves than for one, and then serves the wider passes too.
_LEAST_TO_RANK = 12
# The work of splitting a position, in the ranker's units.
_WORK_PER_SPLIT, _WORK_PER_CANDIDATE = 5, 0.4


class Breadth(NamedTuple):
    """How many guesses to try in each position: as a rule, and while the best so far misses a word."""

    usual: int
    rescue: int


GREEDY = Breadth(1, 1)


class Solution(NamedTuple):
    cost: int
    word: str


class _OutOfWork(Exception):
    pass


class Search:
    """Tries each breadth in turn while its work lasts, and keeps the best plans it finds. For one thread."""

    def __init__(self, vocabulary: Vocabulary, work_limit: float) -> None:
        self.ranker = Ranker(vocabulary)
        self.work_limit = work_limit
        self._breadth = GREEDY
        self._solutions: dict[Position, Solution] = {}
        self._rankings: dict[tuple[Position, int], list[Move]] = {}
        # At the present breadth, nothing cheaper than this can be found.
        self._floors: dict[Position, int] = {}

    def costs(
        self, position: Position, moves: Sequence[Move], breadths: Sequence[Breadth], keep: int
    ) -> list[int]:
        """What each move costs, at the last breadth that the work allows. Empty if it allows none.

        A move is dropped as soon as it can't be among the best `keep`, so the others' costs may be too low.
        """
        costs: list[int] = []
        with suppress(_OutOfWork):
            for breadth in breadths:
                self._breadth, self._floors = breadth, {}
                found: list[int] = []
                for move in moves:
                    bound = sorted(found)[keep - 1] if len(found) >= keep else _UNKNOWN
                    found.append(self._move_cost(position, move, bound))
                costs = found
        return costs

    def first_safe(
        self, position: Position, moves: Sequence[Move], breadths: Sequence[Breadth]
    ) -> Solution | None:
        """The first move found to win every game, if the work allows one."""
        with suppress(_OutOfWork):
            for breadth in breadths:
                self._breadth, self._floors = breadth, {}
                for move in moves:
                    if (cost := self._move_cost(position, move, MISS)) < MISS:
                        return Solution(cost, move.word)
        return None

    def plan(self, position: Position, breadths: Sequence[Breadth]) -> None:
        """Find a way to every candidate, whatever the work, then improve it while the work lasts."""
        with suppress(_OutOfWork):
            for breadth, limit in [(GREEDY, inf), *((breadth, self.work_limit) for breadth in breadths)]:
                self._breadth, self._floors, self.work_limit = breadth, {}, limit
                self._cost(position, _UNKNOWN)

    def planned_word(self, position: Position) -> str:
        """The guess for a position on the path of a plan."""
        if len(position.candidates) <= 2:
            return self.ranker.vocabulary.words[position.candidates[0]]
        return self._solutions[position].word

    def _cost(self, position: Position, bound: int) -> int:
        """The cost of the best plan if that is below `bound`, or else any number from `bound` up."""
        floor = least_cost(len(position.candidates), position.rows_left)
        if len(position.candidates) <= 2:
            return floor
        if position in self._solutions:
            bound = min(bound, self._solutions[position].cost)
        if self._floors.get(position, floor) >= bound:
            return bound
        for move in self._moves(position, self._breadth.usual):
            bound = self._try(position, move, bound)
        # With two rows left or fewer, the ranking has counted the misses exactly and none can be saved.
        if bound > _SAFE and position.rows_left > 2:
            for move in self._moves(position, self._breadth.rescue)[self._breadth.usual :]:
                if (bound := self._try(position, move, bound)) <= _SAFE:
                    break
        self._floors[position] = bound
        return bound

    def _moves(self, position: Position, count: int) -> list[Move]:
        ranked = max(count, _LEAST_TO_RANK)
        if (position, ranked) not in self._rankings:
            proven = self.ranker.proven_move(position)
            self._rankings[position, ranked] = (
                [proven] if proven else self.ranker.best_moves(position, ranked)
            )
        return self._rankings[position, ranked][:count]

    def _try(self, position: Position, move: Move, bound: int) -> int:
        """Make this move the plan if it costs less than `bound`, and return the new bound."""
        cost = self._move_cost(position, move, bound)
        if cost < bound:
            self._solutions[position] = Solution(cost, move.word)
        return min(cost, bound)

    def _move_cost(self, position: Position, move: Move, bound: int) -> int:
        size = len(position.candidates)
        self.ranker.work += _WORK_PER_SPLIT + _WORK_PER_CANDIDATE * size
        if self.ranker.work > self.work_limit:
            raise _OutOfWork
        groups, rows_left = position.groups(move.word, move.patterns), position.rows_after_guess
        unsolved = sum(map(len, groups.values()))
        cost = size + least_cost(unsolved, rows_left, len(groups))
        if not position.rows_left:
            cost += MISS * (size - unsolved)
        # One or two candidates always cost the least; the largest group is likeliest to break the bound.
        unsettled = [pattern for pattern, group in groups.items() if len(group) > 2]
        for pattern in sorted(unsettled, key=lambda pattern: -len(groups[pattern])):
            if cost >= bound:
                break
            others = cost - least_cost(len(groups[pattern]), rows_left)
            cost = others + self._cost(position.outcome(move.word, pattern, groups[pattern]), bound - others)
        return cost

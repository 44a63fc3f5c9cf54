"""All that matters about a game in progress, the moves that lead on from it, and what it costs.

The cost of a position is the guesses needed to find each of its candidates, added up. A candidate that is not
found within the board's rows adds MISS, which outweighs any number of guesses.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.board import ROWS
from game.rules.marks import GREY, VIOLET, Row
from game.solver.vocabulary import Flags, Indexes, Patterns, Vocabulary

MISS = 1 << 24

# How fast the guesses per word grow with the logarithm of a group's size.
_GROWTH = 0.2


class Demand(NamedTuple):
    """What hard mode asks of every later guess, about one letter."""

    letter: str
    places: int
    copies: int


class Position(NamedTuple):
    candidates: tuple[int, ...]
    rows_left: int
    #: None outside hard mode.
    demands: frozenset[Demand] | None

    @classmethod
    def after(cls, rows: Sequence[Row], candidates: Indexes, *, hard: bool) -> "Position":
        demands = frozenset(demand for row in rows for demand in _demands(row.word, int(row.marks, 3)))
        return cls(tuple(candidates.tolist()), max(ROWS - len(rows), 0), demands if hard else None)

    def groups(self, word: str, patterns: Patterns) -> dict[int, list[int]]:
        """The candidates that each pattern of a guess leaves, except the pattern that wins."""
        groups = defaultdict(list)
        for candidate, pattern in zip(self.candidates, patterns.tolist(), strict=True):
            groups[pattern].append(candidate)
        groups.pop(3 ** len(word) - 1, None)
        return groups

    @property
    def rows_after_guess(self) -> int:
        return max(self.rows_left - 1, 0)

    def outcome(self, word: str, pattern: int, group: list[int]) -> "Position":
        demands = None if self.demands is None else self.demands | _demands(word, pattern)
        return Position(tuple(group), self.rows_after_guess, demands)

    def outcomes(self, word: str, patterns: Patterns) -> dict[int, "Position"]:
        groups = self.groups(word, patterns)
        return {pattern: self.outcome(word, pattern, group) for pattern, group in groups.items()}

    def allowed(self, vocabulary: Vocabulary) -> Indexes:
        """The words that the board would accept."""
        if not self.demands:
            return vocabulary.everything
        allowed: Flags = np.ones(len(vocabulary.words), np.bool_)
        for letter, places, copies in self.demands:
            held = vocabulary.places_of(letter)
            allowed &= (held & places == places) & (np.bitwise_count(held) >= copies)
        return np.flatnonzero(allowed)


@lru_cache(maxsize=4096)
def _demands(word: str, pattern: int) -> frozenset[Demand]:
    places: dict[str, int] = defaultdict(int)
    copies: dict[str, int] = defaultdict(int)
    for place, (letter, given) in enumerate(
        zip(word, np.base_repr(pattern, 3).zfill(len(word)), strict=True)
    ):
        if given != GREY:
            copies[letter] += 1
            places[letter] |= (given == VIOLET) << place
    return frozenset(Demand(letter, places[letter], copies[letter]) for letter in copies)


def least_cost(size: int, rows_left: int, groups: int = 1) -> int:
    """No play costs less: one candidate of each group is found at once, and the rest with the next guess."""
    misses = size - rows_left * groups if rows_left < 2 else 0
    return 2 * size - groups + MISS * misses


def likely_costs(largest: int, rows_left: int) -> NDArray[np.float64]:
    """The usual cost of a position of each size, up to at least `largest`."""
    return _likely_costs(1 << largest.bit_length(), min(rows_left, 2))


@cache
def _likely_costs(count: int, rows_left: int) -> NDArray[np.float64]:
    sizes = np.arange(count)
    least = np.array([least_cost(size, rows_left, min(size, 1)) for size in range(count)])
    costs: NDArray[np.float64] = least + _GROWTH * sizes * np.log(np.maximum(sizes / 2, 1))
    return costs

"""The cost of a position: the guesses needed to find each of its candidates, added up.

A candidate that is not found within the board's rows adds MISS, which outweighs any number of guesses.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

MISS = 1 << 24

# How fast the guesses per word grow with the logarithm of a group's size.
_GROWTH = 0.2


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

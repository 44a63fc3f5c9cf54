"""The idea of python-wordle: guess the word whose letters cover the most words that are still possible."""

import numpy as np

from game.solver.position import Position
from game.solver.vocabulary import Vocabulary

# Bytes of candidate bits held at one time.
_BLOCK = 1 << 20


def best_covering(vocabulary: Vocabulary, position: Position, count: int) -> list[tuple[str, float]]:
    """Words with the percentage of candidates that share a letter with them, best first."""
    candidates = np.array(position.candidates)
    holders = vocabulary.places[:, candidates] > 0
    # A letter that every candidate has would cover them all and teach nothing.
    holders[holders.all(axis=1)] = False
    bits = np.packbits(holders, axis=1)[vocabulary.part_letters] * (vocabulary.part_places > 0)[:, None]

    can_try_each = len(candidates) <= position.rows_left
    must_try_one = position.rows_left == 1 or not holders.any()
    pool = candidates if can_try_each or must_try_one else position.allowed(vocabulary)
    covered = np.concatenate(
        [
            np.bitwise_count(np.bitwise_or.reduce(bits[vocabulary.parts[:, block]])).sum(
                axis=1, dtype=np.intp
            )
            for block in np.array_split(pool, 1 + len(pool) * bits.shape[1] // _BLOCK)
        ]
    )
    possible = np.isin(pool, candidates)
    order = np.lexsort((~possible, -covered))
    best = order[(possible | (covered > 0))[order]][:count]
    return [(vocabulary.words[pool[at]], 100 * int(covered[at]) / len(candidates)) for at in best]

"""Picks the guesses worth searching in a position, from how each splits the candidates into groups."""

from functools import cache, lru_cache, reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.solver.position import MISS, Position, least_cost, likely_costs
from game.solver.vocabulary import Indexes, Patterns, Vocabulary, letter_patterns

# Up to this many candidates, every guess is tried against every candidate.
_FEW = 48
# With more, only a shortlist is tried. It has as many guesses as give this many patterns, or the minimum.
_SHORTLIST_PATTERNS = 150_000
_SHORTLIST_MINIMUM = 200
# A larger position seldom has a candidate that tells the others apart.
_MOST_TO_PROVE = 20
# How many answers' patterns against every guess a search keeps.
_ANSWERS_KEPT = 256
# Patterns or counters held at one time.
_BLOCK = 1 << 17
# Small enough only to break ties: for a word that may win now, then for an everyday word.
_CANDIDATE_EDGE, _ANSWER_EDGE = 2e-6, 1e-6
# A unit of work is about a microsecond on the machine that docs/performance.md describes.
_WORK_PER_PROOF, _WORK_PER_RANKING, _WORK_PER_SHORTLIST = 25, 170, 1000
_WORK_PER_COUNTER, _WORK_PER_COMPARISON = 0.002, 0.00004


class Move(NamedTuple):
    word: str
    #: The pattern that the word gets from each candidate.
    patterns: Patterns
    likely_cost: float


class Ranker:
    """Belongs to one search. `work` tallies its effort the same way on any machine."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.work = 0.0
        part_patterns = cache(vocabulary.part_patterns)

        @lru_cache(maxsize=_ANSWERS_KEPT)
        def answer_patterns(answer: int) -> Patterns:
            return reduce(np.add, map(part_patterns, vocabulary.parts[:, answer].tolist()))

        self._answer_patterns = answer_patterns

    def move(self, position: Position, word: str) -> Move:
        patterns = self.vocabulary.patterns_of(word, np.array(position.candidates))
        return Move(word, patterns, float(self._likely_costs(position, patterns[:, None])[0]))

    def proven_move(self, position: Position) -> Move | None:
        """A candidate that tells all the others apart, or all but two given a spare row, is unbeatable."""
        if len(position.candidates) > _MOST_TO_PROVE:
            return None
        self.work += _WORK_PER_PROOF
        candidates = np.array(position.candidates)
        patterns = self.vocabulary.patterns(candidates, candidates)
        clashes = [len(column) - len(set(column)) for column in patterns.T.tolist()]
        fewest = min(clashes)
        if fewest > (1 if position.rows_left > 2 else 0):
            return None
        best = clashes.index(fewest)
        cost = least_cost(len(candidates), position.rows_left) + fewest
        return Move(self.vocabulary.words[candidates[best]], patterns[:, best], cost)

    def best_moves(self, position: Position, count: int) -> list[Move]:
        """The most promising moves that teach something, best first."""
        vocabulary, candidates = self.vocabulary, np.array(position.candidates)
        self.work += _WORK_PER_RANKING
        pool = candidates if position.rows_left == 1 or len(candidates) <= 2 else position.allowed(vocabulary)
        if len(candidates) <= _FEW:
            patterns = self._all_patterns(candidates)
            guesses = np.union1d(self._most_groups(patterns, pool, 2 * count + 30), candidates)
            patterns = patterns[:, guesses]
        else:
            size = max(_SHORTLIST_PATTERNS // len(candidates), _SHORTLIST_MINIMUM, count)
            guesses = self._most_telling_letters(pool, candidates, size)
            blocks = np.array_split(guesses, 1 + len(guesses) * len(candidates) // (8 * _BLOCK))
            patterns = np.hstack([vocabulary.patterns(candidates, block) for block in blocks])

        costs = self._likely_costs(position, patterns)
        possible = patterns.max(axis=0) == vocabulary.pattern_count - 1
        useful = np.flatnonzero(possible | (patterns != patterns[0]).any(axis=0))
        edged = costs - _CANDIDATE_EDGE * possible - _ANSWER_EDGE * vocabulary.is_answer[guesses]
        best = useful[np.argsort(edged[useful].round(7), kind="stable")[:count]]
        words = vocabulary.spell(guesses[best].tolist())
        return list(map(Move, words, patterns.T[best], costs[best].tolist()))

    def _all_patterns(self, candidates: Indexes) -> Patterns:
        patterns = np.array([self._answer_patterns(candidate) for candidate in candidates.tolist()])
        self.work += patterns.nbytes * _WORK_PER_COMPARISON
        return patterns

    def _most_groups(self, patterns: Patterns, pool: Indexes, size: int) -> Indexes:
        """The guesses that split the candidates into the most groups; everyday words win ties."""
        if len(pool) <= size:
            return pool
        is_answer = self.vocabulary.is_answer
        if len(pool) < len(is_answer):
            patterns, is_answer = patterns.take(pool, axis=1), is_answer[pool]
        return pool[_highest(2 * self._count_groups(patterns) + is_answer, size)]

    def _count_groups(self, patterns: Patterns) -> NDArray[np.uint8]:
        """The different patterns in each column. For few rows, comparing every pair beats sorting."""
        groups = np.ones(patterns.shape[1], np.uint8)
        for row in range(1, len(patterns)):
            groups += (patterns[:row] != patterns[row]).all(axis=0).view(np.uint8)
        self.work += patterns.nbytes * len(patterns) * _WORK_PER_COMPARISON
        return groups

    def _most_telling_letters(self, pool: Indexes, candidates: Indexes, size: int) -> Indexes:
        """The guesses whose letters, each taken alone, have the most entropy; and some candidates."""
        if len(pool) <= size:
            return pool
        vocabulary = self.vocabulary
        alike = _alike_places(vocabulary.length)
        held = np.bincount(vocabulary.parts[:, candidates].ravel(), minlength=len(vocabulary.part_letters))
        shares = np.zeros((len(vocabulary.places), len(alike)))
        shares[vocabulary.part_letters, vocabulary.part_places] = held / len(candidates)
        shares[:, 0] = 1 - shares[:, 1:].sum(axis=1)
        outcomes = alike[vocabulary.part_places] + len(alike) * np.arange(len(held))[:, None]
        chances = np.bincount(outcomes.ravel(), shares[vocabulary.part_letters].ravel(), outcomes.size)
        entropy = -(chances * np.log(np.maximum(chances, 1e-9))).reshape(outcomes.shape).sum(axis=1)
        merit = (entropy * 1e6).astype(np.int32).take(vocabulary.parts).sum(axis=0, dtype=np.int32)
        self.work += _WORK_PER_SHORTLIST
        return np.union1d(
            pool[_highest(merit[pool], size)], candidates[_highest(merit[candidates], size // 8)]
        )

    def _likely_costs(self, position: Position, patterns: Patterns) -> NDArray[np.float64]:
        size, kinds = len(patterns), self.vocabulary.pattern_count
        group_costs = likely_costs(size, position.rows_after_guess)
        step = max(_BLOCK // max(size, kinds), 1)
        costs = np.full(patterns.shape[1], float(size))
        for start in range(0, patterns.shape[1], step):
            block = patterns[:, start : start + step]
            offsets = kinds * np.arange(block.shape[1])
            groups = np.bincount((block + offsets).ravel(), minlength=kinds * len(offsets)).reshape(-1, kinds)
            # The last pattern wins: nothing follows it, though it may come too late.
            late = 0 if position.rows_left else MISS * groups[:, -1]
            costs[start : start + step] += group_costs.take(groups)[:, :-1].sum(axis=1) + late
        self.work += (2 * size + kinds) * patterns.shape[1] * _WORK_PER_COUNTER
        return costs


def _highest(merits: NDArray[np.integer[Any]], count: int) -> Indexes:
    """Where the highest merits are. Ties go to the earliest, which `argpartition` would leave to the CPU."""
    signed = merits.astype(np.int32, copy=False)
    cut = max(len(signed) - count, 0)
    high = np.flatnonzero(signed >= np.partition(signed, cut)[cut])
    return high[np.argsort(-signed[high], kind="stable")[:count]]


@cache
def _alike_places(length: int) -> Indexes:
    """For a letter's places in the guess, numbers its places in the answer: the same if they mark alike."""
    return np.array([np.unique(column, return_inverse=True)[1] for column in letter_patterns(length).T])

"""Quick suggestions: from a search that stops after a fixed amount of work, or by letter coverage."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate

import numpy as np

from game.solver.position import MISS, Position
from game.solver.search import GREEDY, Breadth, Search
from game.solver.vocabulary import Vocabulary

# Work is counted, not timed, so a busy machine gives the same advice as an idle one.
_WORK, _WORK_WITH_RESCUE = 30_000, 65_000
_CONTENDERS = 8
_BREADTHS = (GREEDY, Breadth(2, 2))
# For when no contender is sure to win: looks only for a guess that is.
_RESCUERS = 60
_RESCUE_BREADTHS = (Breadth(1, 4), Breadth(1, 30))
# With more candidates, the work would run out before there was a result.
_MOST_TO_SEARCH = 250
# A score counts a lost game as this many wasted guesses.
_GUESSES_PER_MISS = 2
# Bytes of candidate bits held at one time.
_BLOCK = 1 << 20


class Strategy(StrEnum):
    SEARCH = "search"
    COVERAGE = "coverage"

    @classmethod
    def _missing_(cls, value: object) -> "Strategy":
        raise ValueError(f"There is no strategy {value!r}: choose {' or '.join(cls)}.")


@dataclass(frozen=True, slots=True)
class Suggestion:
    word: str
    #: 0 to 100, and higher is better. docs/terminal.md says what it means for each strategy.
    score: float
    #: How many words are still possible after this guess, on average. A win leaves none.
    expected_left: float
    #: Whether this word may itself be the answer.
    possible: bool


def suggest(vocabulary: Vocabulary, position: Position, count: int, strategy: Strategy) -> list[Suggestion]:
    if not isinstance(count, int) or count < 0:
        raise ValueError(f"The count of suggestions must be a whole number from 0 up, not {count!r}.")
    if not count or not position.candidates:
        return []
    if strategy is Strategy.COVERAGE:
        scored = best_covering(vocabulary, position, count)
    else:
        scored = list(score_guesses(vocabulary, position, count).items())
    return described(vocabulary, position, scored)


def described(
    vocabulary: Vocabulary, position: Position, scored: Iterable[tuple[str, float]]
) -> list[Suggestion]:
    candidates = np.array(position.candidates)
    suggestions = []
    for word, score in scored:
        groups = np.bincount(vocabulary.patterns_of(word, candidates), minlength=vocabulary.pattern_count)
        left = int(groups[:-1] @ groups[:-1]) / len(candidates)
        suggestions.append(Suggestion(word, round(score, 2), left, possible=bool(groups[-1])))
    return suggestions


def score_guesses(
    vocabulary: Vocabulary, position: Position, count: int, also: Sequence[str] = ()
) -> dict[str, float]:
    """The best `count` guesses, and those in `also`, best first."""
    ranking = enumerate(scores_from(guess_costs(vocabulary, position, count, also), position).items())
    return {word: score for place, (word, score) in ranking if place < count or word in also}


def guess_costs(
    vocabulary: Vocabulary, position: Position, count: int, also: Sequence[str] = ()
) -> dict[str, float]:
    """What at least `count` promising guesses cost, and those in `also`. `position.py` has the unit."""
    size = len(position.candidates)
    search = Search(vocabulary, _WORK)
    moves = search.ranker.best_moves(position, max(count, _CONTENDERS))
    ranked = {move.word for move in moves}
    moves += [search.ranker.move(position, word) for word in also if word not in ranked]
    costs: dict[str, float] = {move.word: round(move.likely_cost, 6) for move in moves}
    if size <= _MOST_TO_SEARCH:
        searched = search.costs(position, moves, _BREADTHS, keep=len(moves) if also else count)
        costs.update(zip(costs, searched, strict=False))
        if min(searched, default=MISS) >= MISS and position.rows_left > 2:
            search.work_limit = _WORK_WITH_RESCUE
            rescuers = search.ranker.best_moves(position, _RESCUERS)
            if safe := search.first_safe(position, rescuers, _RESCUE_BREADTHS):
                # An estimate can't be compared with a searched cost, so there the safe word just goes first.
                costs[safe.word] = safe.cost if searched else min(costs.values()) - 1e-6
    return costs


def scores_from(costs: dict[str, float], position: Position) -> dict[str, float]:
    """Best first. The best scores 100, and the others lose a point for each hundredth of a guess wasted."""
    size = len(position.candidates)
    words = sorted(costs, key=costs.__getitem__)
    wastes = (_in_guesses(costs[word]) - _in_guesses(costs[words[0]]) for word in words)
    # A riskier guess may be quicker on average, but never scores more than a safer one.
    scores = (100 * max(1 - waste / size, 0.0) for waste in accumulate(wastes, max))
    return dict(zip(words, scores, strict=True))


def _in_guesses(cost: float) -> float:
    misses, guesses = divmod(cost, MISS)
    return guesses + _GUESSES_PER_MISS * misses


def best_covering(vocabulary: Vocabulary, position: Position, count: int) -> list[tuple[str, float]]:
    """The idea of python-wordle: words by the percentage of candidates that share a letter with them."""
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

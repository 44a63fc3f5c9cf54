"""The best pace for an average player's every row and second, with the time to beat known and unknown.

The gap between the two is about the most that a recording can be worth.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from random import Random
from statistics import mean, quantiles

from benchmarks.duels.boards import SECONDS, Played, play
from benchmarks.ratings import SOLVES_ON, chance_to_solve, row_seconds
from game.rules.finishes import Finish

_PACES = (0.25, 0.35, 0.5, 0.65, 0.8, 1, 1.25, 1.5, 2, 3)
_SAMPLES = 20_000


def plans(recording: Played, now: float, made: int) -> float:
    """Without the recording, so a pace-setter could do the same."""
    return _blind_plan()[made][int(now)]


def reads_ahead(recording: Played, now: float, made: int) -> float:
    """Takes the time to beat from the API's reply, before the screen shows it."""
    left = (recording.run.seconds or SECONDS) - now
    return _plan_for_a_deadline()[made][int(SECONDS - left)] if left > 0 else 1


@cache
def _plan_for_a_deadline() -> list[list[float]]:
    return _best_plan([1] * SECONDS, for_missing=0)


@cache
def _blind_plan(depth: int = 4) -> list[list[float]]:
    """The best reply to the best reply, and so on, to a steady pace."""
    if not depth:
        return [[1] * SECONDS for _ in SOLVES_ON]
    chance, theirs = Random(0), _blind_plan(depth - 1)
    rivals = [play(0, chance, lambda _, now, made: theirs[made][int(now)]).run for _ in range(_SAMPLES)]
    times = sorted(run.seconds for run in rivals if run.seconds is not None)
    for_missing = mean({Finish.SOLVED: 0, Finish.MISSED: 0.5}.get(run.finish, 1) for run in rivals)
    return _best_plan([1 - bisect_left(times, at) / _SAMPLES for at in range(SECONDS)], for_missing)


def _best_plan(for_solving_at: Sequence[float], for_missing: float) -> list[list[float]]:
    """By guesses made and seconds gone. It works back from the last row."""
    chance = Random(0)
    usual = quantiles((row_seconds(0, chance) for _ in range(_SAMPLES)), n=80)[::2]
    plan, later = list[list[float]](), [for_missing] * SECONDS
    for row in reversed(SOLVES_ON):
        options = []
        for pace in _PACES:
            solves, lengths = chance_to_solve(row, 0, pace), [round(seconds * pace) for seconds in usual]
            ending_at = [
                solves * won + (1 - solves) * on for won, on in zip(for_solving_at, later, strict=True)
            ]
            ending_at += [for_missing] * max(lengths)
            scores = (sum(ending_at[now + length] for length in lengths) for now in range(SECONDS))
            options.append([(score / len(lengths), pace) for score in scores])
        best = [max(at_a_second) for at_a_second in zip(*options, strict=True)]
        later = [score for score, _ in best]
        plan.insert(0, [pace for _, pace in best])
    return plan

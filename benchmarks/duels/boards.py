"""One simulated board, and the ways in which a chaser may use a recording."""

from bisect import bisect_right
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from benchmarks.ratings import SOLVES_ON, chance_to_solve, row_seconds
from game.duels.rules import TIME_LIMIT, Run
from game.rules.finishes import Finish

SECONDS = TIME_LIMIT.seconds
HURRIED, CAREFUL = 0.8, 1.5
# Of boards, in either role.
NEVER_GUESSES, LEAVES_ON_A_ROW = 0.02, 0.01


class Played(NamedTuple):
    run: Run
    # When each guess was made.
    moments: list[float]


# From the recording, the seconds gone and the guesses made: the next row's pace, or None to leave.
Style = Callable[[Played, float, int], float | None]

_NO_RECORDING = Played(Run(Finish.IDLE), [])


def ignores(recording: Played, now: float, made: int) -> float | None:
    return 1


def play(skill: float, chance: Random, style: Style = ignores, recording: Played = _NO_RECORDING) -> Played:
    if chance.random() < NEVER_GUESSES:
        return Played(Run(Finish.IDLE), [])
    now, moments = 0.0, list[float]()
    for row in SOLVES_ON:
        pace = style(recording, now, len(moments))
        if pace is None or chance.random() < LEAVES_ON_A_ROW:
            return Played(Run(Finish.LEFT), moments)
        now = round(now + pace * row_seconds(skill, chance), 3)
        if now >= SECONDS:
            break
        moments.append(now)
        if chance.random() < chance_to_solve(row, skill, pace):
            return Played(Run(Finish.SOLVED, now), moments)
    return Played(Run(Finish.MISSED if moments else Finish.IDLE), moments)


def leaves_once_beaten(recording: Played, now: float, made: int) -> float | None:
    return None if recording.run.seconds is not None and recording.run.seconds < now else 1


def relaxes(recording: Played, now: float, made: int) -> float | None:
    """Takes care once the screen says that the rival has stopped, unsolved."""
    stopped = recording.run.seconds is None and now >= max(recording.moments, default=0)
    return CAREFUL if stopped else 1


def hurries(recording: Played, now: float, made: int) -> float | None:
    """While the rival has used more rows."""
    return HURRIED if bisect_right(recording.moments, now) > made else 1


def watches(recording: Played, now: float, made: int) -> float | None:
    return CAREFUL if relaxes(recording, now, made) == CAREFUL else hurries(recording, now, made)

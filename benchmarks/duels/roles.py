"""Pace-setters against chasers of the same, average, skill.

Either may miss, leave, never guess or run out of time. Hurrying makes a row less likely to solve, by an
amount chosen so that the usual pace is about the best steady one. A score is the chaser's, out of 100, with
a draw as a half. Nerves, and the spur of a rival, aren't simulated.
"""

from random import Random
from statistics import mean

from benchmarks.duels import boards, plans
from benchmarks.duels.boards import Style, ignores
from game.duels.rules import judge

# How the pace-setter plays, and how the chaser does.
STYLES: dict[str, tuple[Style, Style]] = {
    "ignores the recording": (ignores, ignores),
    "ignores it, and always hurries": (ignores, lambda *_: boards.HURRIED),
    "ignores it, and always takes care": (ignores, lambda *_: boards.CAREFUL),
    "leaves once beaten": (ignores, boards.leaves_once_beaten),
    "hurries while behind": (ignores, boards.hurries),
    "takes care once the rival has failed": (ignores, boards.relaxes),
    "does both": (ignores, boards.watches),
    "paces each row as well as can be, as the setter does": (plans.plans, plans.plans),
    "does so knowing the time to beat": (plans.plans, plans.reads_ahead),
}

_SCORES = {"won": 1, "drawn": 0.5, "lost": 0}


def chasers_score(seed: int, setter: Style, chaser: Style, duels: int) -> float:
    """Out of 100, with a draw as a half."""
    chance, scores = Random(seed), []
    for _ in range(duels):
        setters = boards.play(0, chance, setter)
        chasers = boards.play(0, chance, chaser, setters)
        scores.append(_SCORES[judge(chasers.run, setters.run)[0]])
    return 100 * mean(scores)

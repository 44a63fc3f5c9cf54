"""Which rounds are rated, and what they do to a rating. The arithmetic is openskill's."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from itertools import combinations

from openskill.models import PlackettLuce

ROUNDS_TO_SETTLE = 10
MEETINGS_A_DAY = 10
RIVALS_TO_BE_LISTED = 5

# openskill's usual proportions, scaled so that a gap between settled ratings means about what it does in Elo.
_MODEL = PlackettLuce(mu=1500, sigma=250, beta=125, tau=2.5)


@dataclass(frozen=True)
class Skill:
    """All that one player's past rounds add up to."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    rounds: int = 0

    @property
    def value(self) -> int:
        return round(self.mu)


class Rater:
    """Takes rounds in the order that they ended. Players are known by any numbers."""

    def __init__(self, skills: Mapping[int, Skill] | None = None) -> None:
        self.skills = defaultdict(Skill, skills or {})
        self._meetings = Counter[tuple[date, int, int]]()

    def note_meeting(self, day: date, players: Iterable[int]) -> None:
        self._meetings.update(_pairs(day, players))

    def rate(self, day: date, ranks: Mapping[int, int], may_gain: Collection[int]) -> bool:
        """Whether the round is rated. A lower rank is better, and equal ones are a tie."""
        if all(self._meetings[pair] >= MEETINGS_A_DAY for pair in _pairs(day, ranks)):
            return False
        self.note_meeting(day, ranks)
        before = {player: self.skills[player] for player in sorted(ranks)}
        after = _MODEL.rate(
            [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before.values()],
            ranks=[float(ranks[player]) for player in before],
        )
        for (player, skill), [rated] in zip(before.items(), after, strict=True):
            mu = rated.mu if player in may_gain else min(rated.mu, skill.mu)
            self.skills[player] = Skill(mu, rated.sigma, skill.rounds + 1)
        return True


def _pairs(day: date, players: Iterable[int]) -> list[tuple[date, int, int]]:
    return [(day, one, other) for one, other in combinations(sorted(players), 2)]

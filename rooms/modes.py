"""What the results of rounds count as."""

from game.models import Result
from game.play.modes import GameMode


class _Race(GameMode):
    ranked = True
    race = True
    no_challenge = None


class Versus(_Race):
    name = Result.Mode.VS
    people_only = True


class Custom(_Race):
    name = Result.Mode.CUSTOM


class PartyMode(GameMode):
    """Not a race, since its players never see each other's letters."""

    name = Result.Mode.PARTY
    practice = True

    def coach_judges(self, result: Result) -> bool:
        return result.difficulty != "pack"

"""How a board ended. It is decided once, when the board ends, and stored in its result."""

from enum import StrEnum
from typing import Literal

Outcome = Literal["won", "lost", "void"]
DuelOutcome = Literal["won", "lost", "drawn", "void"]


class Finish(StrEnum):
    SOLVED = "solved"
    # Guessed and didn't solve, be it for want of rows or of time.
    MISSED = "missed"
    # Never made a guess of their own. A race's starter word is nobody's own.
    IDLE = "idle"
    # Gave the board up by leaving, which in a race forfeits even a solve.
    LEFT = "left"
    # Counts for nothing: the player had no fair chance.
    VOID = "void"

    @property
    def outcome(self) -> Outcome:
        return "won" if self is Finish.SOLVED else "void" if self is Finish.VOID else "lost"


# The order of a round, for records and ratings: solvers by their place, then these. Equals are tied.
RANKS_AFTER_SOLVERS = {Finish.MISSED: 100, Finish.IDLE: 101, Finish.LEFT: 101}

# A party's boards that say something about the player and the word. There, leaving without a guess is IDLE.
TRIED = (Finish.SOLVED, Finish.MISSED, Finish.LEFT)


class Why(StrEnum):
    """What decided a duel."""

    # Both solved it, and one of them sooner.
    SOONER = "sooner"
    # Only one solved it.
    SOLVED = "solved"
    # Neither solved it, and only one guessed and stayed.
    GUESSED = "guessed"
    SAME_TIME = "same_time"
    # Neither solved it, and neither is ahead.
    UNSOLVED = "unsolved"
    # These two are void: nobody took the board in time, or the site was down.
    LAPSED = "lapsed"
    OUTAGE = "outage"

"""Which board a seeker gets, and who wins. No Django, so a simulation can call the same rules."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple

from core.refusals import Code, Refusal
from core.sentences import Plural
from game.rules.answers import pick_answer
from game.rules.finishes import RANKS_AFTER_SOLVERS, DuelOutcome, Finish, Why

TIME_LIMIT = timedelta(minutes=5)
LONGEST_WAIT = timedelta(weeks=1)
MOST_WAITING = 5
MEETINGS_A_DAY = 3

# An outage is dated from one pulse to the next, so it may reach a little way into a board that it spared.
_HARMLESS_OUTAGE = timedelta(seconds=1)


@dataclass(frozen=True)
class Waiting:
    """A pace-setter's finished board. Players are known by any numbers, and boards by any ids."""

    id: object
    setter: int
    answer: str


@dataclass(frozen=True)
class Seeker:
    id: int
    # The words of their earlier duels, newest first.
    words: Sequence[str] = ()
    # How many of their own boards are waiting, in any language and length.
    waiting: int = 0
    # How many duels they have had today with each rival.
    meetings: Mapping[int, int] = field(default_factory=dict)
    # Those whom they block, and those who block them.
    avoided: Collection[int] = ()


def pair(
    seeker: Seeker, waiting: Iterable[Waiting], answers: Sequence[str], in_use: Collection[str], rng: Random
) -> Waiting | str:
    """The board to race, or else the word to set the pace on.

    `waiting` is oldest first, and `in_use` has the words of all undecided duels.
    """
    met, free = set(seeker.words), [word for word in answers if word not in in_use]
    open_to_them = [
        board
        for board in waiting
        if board.setter != seeker.id
        and board.setter not in seeker.avoided
        and seeker.meetings.get(board.setter, 0) < MEETINGS_A_DAY
    ]
    if unmet := [board for board in open_to_them if board.answer not in met]:
        return unmet[0]
    if open_to_them and met.issuperset(free):
        return open_to_them[0]
    if seeker.waiting >= MOST_WAITING:
        raise Refusal(
            Code.NOT_ALLOWED,
            Plural(
                "You have {count} board waiting, and there is none for you to race. Try again later.",
                "You have {count} boards waiting, and there is none for you to race. Try again later.",
                count=seeker.waiting,
            ),
        )
    if answers and not free:
        raise Refusal(Code.UNAVAILABLE, "Every word of that length is in a duel. Try again later.")
    if met.issuperset(free):
        # Any of the half that they met longest ago, since they could foretell the very oldest.
        unused = set(free)
        met_last = list(dict.fromkeys(word for word in seeker.words if word in unused))
        return pick_answer(free, met_last[: len(free) // 2], rng)
    return pick_answer(free, seeker.words, rng)


def is_interrupted(started_at: datetime, outages: Iterable[tuple[datetime, datetime]]) -> bool:
    """Whether the site was down during the time that a board had."""
    ends_at = started_at + TIME_LIMIT
    return any(min(end, ends_at) - max(start, started_at) > _HARMLESS_OUTAGE for start, end in outages)


class Run(NamedTuple):
    """How a board that isn't void went. Only a solve has `seconds`."""

    finish: Finish
    seconds: float | None = None


def place(own: Run, rival: Run) -> int | None:
    """As in a VS round, only a solver has one."""
    if own.seconds is None:
        return None
    return 2 if rival.seconds is not None and rival.seconds < own.seconds else 1


def rank(own: Run, rival: Run) -> int:
    """For a `Rater`. Lower is better, and equal is a draw."""
    return place(own, rival) or RANKS_AFTER_SOLVERS[own.finish]


def judge(own: Run, rival: Run) -> tuple[DuelOutcome, Why]:
    lead = rank(rival, own) - rank(own, rival)
    solvers = [own.finish, rival.finish].count(Finish.SOLVED)
    if not lead:
        return "drawn", Why.SAME_TIME if solvers else Why.UNSOLVED
    return "won" if lead > 0 else "lost", (Why.GUESSED, Why.SOLVED, Why.SOONER)[solvers]

"""A small site's ratings, from duels or from live VS. A seed gives both the same players and visits.

Each player comes on one to five days a week, for 15 minutes. With duels they play three a visit, paired by
the site's own code. In VS they all choose one queue, never decline, and race until their visits end. Alone,
they wait two minutes, or play on in the queue for the whole visit.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from heapq import heapify, heappop, heappush
from math import inf
from random import Random
from statistics import correlation
from typing import NamedTuple

from benchmarks.duels import boards
from benchmarks.ratings import race, ranks
from core.refusals import Refusal
from game.duels import rules
from game.languages import ENGLISH
from game.words.lists import Difficulty
from game.words.shipped import shipped_lexicon
from leaderboard.ratings.rules import RIVALS_TO_BE_LISTED, ROUNDS_TO_SETTLE, Rater
from rooms.rules.state import Options

PLAYERS = 30
DAYS = 365
MEASURED_ON = (14, 30, 90)
VISIT_SECONDS = 15 * 60
DUELS_A_VISIT = 3
# A board, with what comes before and after it.
RACE_SECONDS = 120

_HOUR, _DAY = 3600, 86400
_SEATS = Options(5, Difficulty.NORMAL, 5).seats


@dataclass(frozen=True)
class Crowd:
    skills: list[float]
    # When each begins, in seconds, and whose it is.
    visits: list[tuple[float, int]]


class Race(NamedTuple):
    at: float
    ranks: dict[int, int]
    solvers: set[int]
    chaser: int | None = None


def gather(seed: int, hours: tuple[int, int]) -> Crowd:
    """Each comes on one to five days a week, at any time between these hours, whatever their skill."""
    chance = Random(f"crowd {seed}")
    skills = [chance.gauss(0, 1) for _ in range(PLAYERS)]
    habits = [chance.uniform(1, 5) / 7 for _ in skills]
    visits = [
        (day * _DAY + chance.uniform(*hours) * _HOUR, player)
        for day in range(DAYS)
        for player, habit in enumerate(habits)
        if chance.random() < habit
    ]
    return Crowd(skills, sorted(visits))


def live_rounds(crowd: Crowd, chance: Random, patience: float) -> Iterator[Race]:
    """All choose the same queue, never decline, and race again and again until their visits end."""
    # When each is next free to race, who they are, and when they go.
    free = [(at, player, at + VISIT_SECONDS) for at, player in crowd.visits]
    heapify(free)
    queue = list[tuple[float, int, float]]()
    while free:
        now = free[0][0]
        while free and free[0][0] == now:
            queue.append(heappop(free))
        queue = [(since, one, goes) for since, one, goes in queue if now < min(since + patience, goes)]
        while len(queue) > 1:
            room, queue = queue[:_SEATS], queue[_SEATS:]
            solvers = [one for one, _ in race({one: crowd.skills[one] for _, one, _ in room}, chance)]
            order = {one: solvers.index(one) if one in solvers else len(room) for _, one, _ in room}
            yield Race(now, order, set(solvers))
            for _, one, goes in room:
                heappush(free, (now + RACE_SECONDS, one, goes))


def duels(crowd: Crowd, chance: Random) -> Iterator[Race]:
    """By the site's own rules for pairing and for the order."""
    answers = shipped_lexicon(ENGLISH).answers(5, Difficulty.NORMAL)
    words = defaultdict[int, list[str]](list)
    meetings = defaultdict[tuple[float, int], Counter[int]](Counter)
    # Oldest first, each with the time from which it waits.
    undecided: dict[rules.Waiting, tuple[float, rules.Run]] = {}
    seeks = ((at + n * RACE_SECONDS, player) for at, player in crowd.visits for n in range(DUELS_A_VISIT))
    for now, player in sorted(seeks):
        lapsed = now - rules.LONGEST_WAIT.total_seconds()
        undecided = {board: entry for board, entry in undecided.items() if entry[0] > lapsed}
        waiting = [board for board, (since, _) in undecided.items() if since <= now]
        own = sum(board.setter == player for board in undecided)
        seeker = rules.Seeker(player, words[player], own, meetings[now // _DAY, player])
        try:
            chosen = rules.pair(seeker, waiting, answers, {board.answer for board in undecided}, chance)
        except Refusal:
            continue
        words[player].insert(0, chosen if isinstance(chosen, str) else chosen.answer)
        if isinstance(chosen, str):
            run = boards.play(crowd.skills[player], chance).run
            undecided[rules.Waiting(now, player, chosen)] = now + RACE_SECONDS, run
            continue
        _, setters = undecided.pop(chosen)
        chasers = boards.play(crowd.skills[player], chance).run
        meetings[now // _DAY, player][chosen.setter] += 1
        meetings[now // _DAY, chosen.setter][player] += 1
        order = {chosen.setter: rules.rank(setters, chasers), player: rules.rank(chasers, setters)}
        solvers = {one for one, run in ((chosen.setter, setters), (player, chasers)) if run.seconds}
        yield Race(now, order, solvers, player)


def measure(crowd: Crowd, races: Iterable[Race]) -> dict[str, float]:
    """Days until half are settled, and listed, or else `inf`; and how ratings follow skill among all."""
    rater, rivals, solvers = Rater(), defaultdict[int, set[int]](set), set[int]()
    figures = {"half settled": inf, "half listed": inf}
    chased, upcoming = Counter[int | None](), iter(races)
    one = next(upcoming, None)
    for day in range(1, DAYS + 1):
        while one and one.at < day * _DAY:
            if rater.rate(date.min + timedelta(days=day), one.ranks, one.solvers):
                solvers |= one.solvers
                chased[one.chaser] += 1
                for player in one.ranks:
                    rivals[player] |= one.ranks.keys() - {player}
            one = next(upcoming, None)
        skills = [rater.skills[player] for player in range(PLAYERS)]
        settled = [player for player, skill in enumerate(skills) if skill.rounds >= ROUNDS_TO_SETTLE]
        listed = [player for player in settled if len(rivals[player] & solvers) >= RIVALS_TO_BE_LISTED]
        for name, players in (("half settled", settled), ("half listed", listed)):
            if 2 * len(players) >= PLAYERS:
                figures[name] = min(figures[name], day)
        if day in MEASURED_ON:
            values = ranks([skill.value for skill in skills])
            figures[f"day {day}"] = correlation(ranks(crowd.skills), values) if len(set(values)) > 1 else 0
        if day == MEASURED_ON[-1] and None not in chased:
            shares = [100 * chased[player] / (skill.rounds or 1) for player, skill in enumerate(skills)]
            figures |= {"least chasing, %": min(shares), "most chasing, %": max(shares)}
        if day >= MEASURED_ON[-1] and figures["half listed"] < inf:
            break
    return figures

"""A player's VS and custom rounds, and their duels: their figures, and who they were against."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from statistics import median
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from accounts.models import Player
from accounts.profiles import visible_ids
from core.times import monday_of
from game.duels.endings import outcome_of
from game.play import modes
from game.play.models import Result
from game.play.modes import mode_of
from game.rules.finishes import DuelOutcome, Finish
from game.stats.figures import Filters, results_of

PLACES = 5
TREND_WEEKS = 8


@dataclass
class RaceTotals:
    # None is a race that the player didn't solve, or left.
    by_place: Counter[int | None] = field(default_factory=Counter)
    times: list[float] = field(default_factory=list)

    def add(self, place: int | None, seconds: float | None) -> None:
        self.by_place[place] += 1
        if seconds is not None:
            self.times.append(seconds)

    @property
    def played(self) -> int:
        return self.by_place.total()

    @property
    def places(self) -> list[int]:
        return [self.by_place[place] for place in range(1, PLACES + 1)]

    @property
    def unplaced(self) -> int:
        return self.by_place[None]

    @property
    def commonest(self) -> int:
        return max(self.by_place.values(), default=0)

    @property
    def best_seconds(self) -> float | None:
        return min(self.times, default=None)

    @property
    def median_seconds(self) -> float | None:
        return round(median(self.times), 3) if self.times else None


@dataclass(frozen=True)
class Races:
    overall: RaceTotals
    # By Monday, oldest first.
    weeks: dict[date, RaceTotals]

    @property
    def slowest_week(self) -> float:
        return max(week.median_seconds or 0 for week in self.weeks.values())


class Opponent(NamedTuple):
    name: str
    profile_id: int | None
    # In a duel, how the player did against them.
    outcome: DuelOutcome | None = None


def races_of(player: Player | None, filters: Filters) -> Races:
    this_week, zone = monday_of(timezone.localdate()), timezone.get_current_timezone()
    weeks = {this_week - timedelta(weeks=ago): RaceTotals() for ago in reversed(range(TREND_WEEKS))}
    overall = RaceTotals()
    results = results_of(player, filters).filter(mode__in=modes.names(race=True)).exclude(finish=Finish.VOID)
    decided = results.exclude(Result.AWAITS_RIVAL)
    for finished_at, place, seconds in decided.values_list("finished_at", "place", "seconds"):
        overall.add(place, seconds)
        if week := weeks.get(monday_of(finished_at.astimezone(zone).date())):
            week.add(place, seconds)
    return Races(overall, weeks)


def with_opponents(player: Player | None, results: Iterable[Result]) -> list[tuple[Result, list[Opponent]]]:
    """Each of the player's results, and the others in it if it is a race that has ended."""
    own = list(results)
    round_ids = [
        result.rival_game or result.game_id for result in own if mode_of(result).race and result.answer
    ]
    others = Result.objects.filter(game_id__in=round_ids).exclude(pk__in=[result.pk for result in own])
    boards = list(others.select_related("player").order_by("pk"))
    visible = visible_ids(player, [board.player_id for board in boards if board.player_id])
    duels = {result.rival_game: result for result in own if result.rival_game}
    opponents = defaultdict[UUID, list[Opponent]](list)
    for board in boards:
        outcome = outcome_of(duels[board.game_id], board) if board.game_id in duels else None
        opponents[board.game_id].append(
            Opponent(board.name, board.player_id if board.player_id in visible else None, outcome)
        )
    return [(result, opponents[result.rival_game or result.game_id]) for result in own]

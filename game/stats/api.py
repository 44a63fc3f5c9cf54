from datetime import date
from uuid import UUID

from django.utils import timezone
from ninja import Query, Router
from typing_extensions import TypedDict

from accounts.api_auth import PlayerRequest
from core.refusals import Code, Refusal
from core.zones import zone_named
from game.play.counting import Counted, counted_for
from game.stats.figures import Filters, stats_of
from game.stats.races import RaceTotals, races_of

router = Router()


class WeekJson(TypedDict):
    week: date
    """Its Monday."""
    played: int
    won: int
    mean_row: float | None


class _RaceTotalsJson(TypedDict):
    played: int
    places: list[int]
    """How many times the player was first, second, and so on to fifth."""
    best_seconds: float | None
    median_seconds: float | None


class RacesWeekJson(_RaceTotalsJson):
    week: date


class RacesJson(_RaceTotalsJson):
    trend: list[RacesWeekJson]


class StatsJson(TypedDict):
    played: int
    win_percent: int
    current_streak: int
    max_streak: int
    distribution: list[int]
    """How many were solved on each row."""
    trend: list[WeekJson]
    races: RacesJson


@router.get("/stats")
def read_stats(request: PlayerRequest, filters: Query[Filters], tz: str = "") -> StatsJson:
    """With no `language`, all count together. With no `mode`, all but practice do. `tz` is for the weeks."""
    with timezone.override(zone_named(tz)):
        stats, races = stats_of(request.auth, filters), races_of(request.auth, filters)
    return {
        "played": stats.overall.played,
        "win_percent": stats.overall.win_percent,
        "current_streak": stats.current_streak,
        "max_streak": stats.max_streak,
        "distribution": stats.overall.distribution,
        "trend": [
            {"week": monday, "played": week.played, "won": week.won, "mean_row": week.mean_row}
            for monday, week in stats.weeks.items()
        ],
        "races": {
            **_serialize_races(races.overall),
            "trend": [{"week": monday, **_serialize_races(week)} for monday, week in races.weeks.items()],
        },
    }


@router.get("/games/{game_id}/counted")
def read_counted(request: PlayerRequest, game_id: UUID) -> Counted:
    """For a finished game, or for a scorecard's id."""
    if found := counted_for(request.auth, game_id):
        return found
    raise Refusal(Code.NOT_FOUND, "You have no result in such a game or round.")


def _serialize_races(totals: RaceTotals) -> _RaceTotalsJson:
    return {
        "played": totals.played,
        "places": totals.places,
        "best_seconds": totals.best_seconds,
        "median_seconds": totals.median_seconds,
    }

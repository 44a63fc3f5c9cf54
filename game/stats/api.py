from typing import Any
from uuid import UUID

from django.utils import timezone
from ninja import Query, Router

from accounts.api_auth import PlayerRequest
from core.refusals import Code, Refusal
from core.zones import zone_named
from game.play.counting import Counted, counted_for
from game.stats.figures import Filters, stats_of
from game.stats.races import RaceTotals, races_of

router = Router()


@router.get("/stats")
def read_stats(request: PlayerRequest, filters: Query[Filters], tz: str = "") -> dict[str, Any]:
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
        "races": _serialize_races(races.overall)
        | {"trend": [{"week": monday} | _serialize_races(week) for monday, week in races.weeks.items()]},
    }


@router.get("/games/{game_id}/counted")
def read_counted(request: PlayerRequest, game_id: UUID) -> Counted:
    if found := counted_for(request.auth, game_id):
        return found
    raise Refusal(Code.NOT_FOUND, "You have no result in such a game or round.")


def _serialize_races(totals: RaceTotals) -> dict[str, Any]:
    return {name: getattr(totals, name) for name in ("played", "places", "best_seconds", "median_seconds")}

from typing import Any

from ninja import Query, Router

from accounts.api_auth import PlayerRequest
from game.stats.figures import Filters, stats_of

router = Router()


@router.get("/stats")
def read_stats(request: PlayerRequest, filters: Query[Filters]) -> dict[str, Any]:
    stats = stats_of(request.auth, filters)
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
    }

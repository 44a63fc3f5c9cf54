from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.sessions import current_player
from core.validation import read_query
from game.daily.dates import earliest_date_on_earth
from game.daily.streaks import daily_streak
from game.models import Result
from game.rules.board import LENGTHS
from game.stats.figures import Filters, results_of, stats_of

_LATEST = 5
_GAMES_A_PAGE = 25
_NEWEST_FIRST = ("-finished_at", "-pk")


@require_safe
@never_cache
def stats_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    filters, context = _filters(request)
    stats = stats_of(player, filters)
    context |= {
        "stats": stats,
        "most_solves": max(stats.overall.distribution),
        "busiest_week": max(week.played for week in stats.weeks.values()),
        # The page then asks again with the player's own time zone.
        "daily": player and daily_streak(player, earliest_date_on_earth()),
        "games": results_of(player, filters).order_by(*_NEWEST_FIRST)[:_LATEST],
    }
    return render(request, "stats/page.html", context, status=400 if context["complaint"] else 200)


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    filters, context = _filters(request)
    results = results_of(current_player(request), filters).order_by(*_NEWEST_FIRST)
    context["games"] = Paginator(results, _GAMES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "stats/history.html", context, status=400 if context["complaint"] else 200)


def _filters(request: HttpRequest) -> tuple[Filters, dict[str, Any]]:
    filters, complaint = read_query(Filters, request.GET.dict())
    return filters, {
        "filters": filters,
        "complaint": complaint,
        "lengths": LENGTHS,
        "modes": Result.Mode.choices,
    }

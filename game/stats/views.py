from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import Any, TypeVar

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from accounts.decorators import page
from accounts.languages import preferred_language
from accounts.sessions import current_player
from core.validation import read_query
from game.coach.serializers import progress_chart
from game.daily.dates import in_players_zone
from game.daily.streaks import daily_streak
from game.play.models import Result
from game.rules.board import LENGTHS
from game.stats.figures import Filters, results_of, stats_of
from game.stats.races import races_of, with_opponents
from game.words.offered import offered_languages

_LATEST = 5
_FEWEST_RACES = 3
_GAMES_A_PAGE = 25
_NEWEST_FIRST = ("-finished_at", "-pk")

Week = TypeVar("Week")
Choice = TypeVar("Choice")


@page
@in_players_zone
def stats_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    filters, context = _filters(request)
    stats, races = stats_of(player, filters), races_of(player, filters)
    newest = list(results_of(player, filters).order_by(*_NEWEST_FIRST)[: _LATEST + 1])
    latest = newest[:_LATEST]
    elsewhere = set()
    if not (filters.mode or stats.overall.played):
        elsewhere = set(results_of(player, filters).values_list("mode", flat=True).distinct())
    context |= {
        "stats": stats,
        "only_modes": [(mode, label) for mode, label in Result.Mode.choices if mode in elsewhere],
        "has_practice": not filters.mode and any(result.practice for result in latest),
        "busiest_week": max(week.played for week in stats.weeks.values()),
        "daily": player and daily_streak(player, timezone.get_current_timezone()),
        "weeks": _worth_a_chart(stats.weeks, lambda week: week.played),
        "races": races if races.overall.played >= _FEWEST_RACES else None,
        "race_weeks": _worth_a_chart(races.weeks, lambda week: week.times),
        "games": with_opponents(player, latest),
        "has_older": len(newest) > _LATEST,
        "coach": player and filters == Filters() and progress_chart(player),
    }
    return render(request, "stats/page.html", context, status=400 if context["complaint"] else 200)


@page
@in_players_zone
def history(request: HttpRequest) -> HttpResponse:
    filters, context = _filters(request)
    player = current_player(request)
    results = results_of(player, filters).order_by(*_NEWEST_FIRST)
    shown = Paginator(results, _GAMES_A_PAGE).get_page(request.GET.get("page"))
    context |= {"page": shown, "games": with_opponents(player, shown)}
    return render(request, "stats/history.html", context, status=400 if context["complaint"] else 200)


def _worth_a_chart(weeks: dict[date, Week], has_bar: Callable[[Week], object]) -> dict[date, Week]:
    """The weeks from the first that has a bar, or none until two have."""
    filled = [monday for monday, week in weeks.items() if has_bar(week)]
    return {monday: week for monday, week in weeks.items() if len(filled) > 1 and monday >= filled[0]}


def _filters(request: HttpRequest) -> tuple[Filters, dict[str, Any]]:
    filters, complaint = read_query(Filters, request.GET.dict())
    played = results_of(current_player(request), Filters())
    kinds: Iterable[Mapping[str, object]] = played.values("mode", "length", "language").distinct()

    def worth_offering(name: str, choices: Iterable[Choice]) -> list[Choice]:
        """Those that they have played, if that leaves anything to choose."""
        chosen = getattr(filters, name)
        known = {chosen, *(kind[name] for kind in kinds)}
        offered = [choice for choice in choices if choice in known]
        return offered if len(offered) > 1 or chosen else []

    return filters, {
        "filters": filters,
        "complaint": complaint,
        "lengths": worth_offering("length", LENGTHS),
        "languages": worth_offering("language", offered_languages()),
        "own_language": preferred_language(request),
        "modes": [(mode, mode.label) for mode in worth_offering("mode", Result.Mode)],
    }

from collections.abc import Callable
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
from game.play import modes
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


@page
@in_players_zone
def stats_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    filters, context = _filters(request)
    stats, races = stats_of(player, filters), races_of(player, filters)
    latest = results_of(player, filters).order_by(*_NEWEST_FIRST)[:_LATEST]
    elsewhere = set()
    if not (filters.mode or stats.overall.played):
        elsewhere = set(results_of(player, filters).values_list("mode", flat=True).distinct())
    context |= {
        "stats": stats,
        "only_modes": [(mode, label) for mode, label in context["modes"] if mode in elsewhere],
        "has_practice": not filters.mode and any(result.practice for result in latest),
        "busiest_week": max(week.played for week in stats.weeks.values()),
        "daily": player and daily_streak(player, timezone.get_current_timezone()),
        "weeks": _worth_a_chart(stats.weeks, lambda week: week.played),
        "races": races if races.overall.played >= _FEWEST_RACES else None,
        "race_weeks": _worth_a_chart(races.weeks, lambda week: week.times),
        "games": with_opponents(player, latest),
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
    # A casual mode, one that is off or a language gets its filter once played, which keeps the rows short.
    played = results_of(current_player(request), Filters()).values_list("mode", "language").distinct()
    optional = {*modes.names(practice=True), *modes.turned_off()}
    unplayed = optional - {
        *(mode for mode, _ in played),
        filters.mode,
    }
    known = {*(language for _, language in played), filters.language}
    languages = [language for language in offered_languages() if language in known]
    return filters, {
        "filters": filters,
        "complaint": complaint,
        "lengths": LENGTHS,
        "languages": languages if len(languages) > 1 or filters.language else [],
        "own_language": preferred_language(request),
        "modes": [(mode, label) for mode, label in Result.Mode.choices if mode not in unplayed],
    }

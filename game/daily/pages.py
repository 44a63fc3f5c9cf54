"""The archive: a month of one length's dailies."""

import calendar
from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.sessions import current_player
from game.daily import dates
from game.daily.words import first_day
from game.rules.board import LENGTHS

_IN_WORDS = {"playing": "begun", "won": "solved", "lost": "missed"}


@require_safe
@never_cache
@ensure_csrf_cookie
def archive(request: HttpRequest) -> HttpResponse:
    first, last = first_day(), dates.latest_date_on_earth()
    month = min(max(_month_asked(request), first), last).replace(day=1)
    length = next((each for each in LENGTHS if str(each) == request.GET.get("length")), 5)
    weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
    statuses = {}
    if player := current_player(request):
        begun = player.games.filter(length=length, daily_date__range=(weeks[0][0], weeks[-1][-1]))
        statuses = dict(begun.values_list("daily_date", "status"))

    def cell(day: date) -> dict[str, object] | None:
        status = statuses.get(day, "")
        about = {"date": day, "open": first <= day <= last, "status": status, "said": _IN_WORDS.get(status)}
        return about if day.month == month.month else None

    following = (month + 31 * dates.DAY).replace(day=1)
    context = {
        "month": month,
        "length": length,
        "lengths": LENGTHS,
        "weekdays": weeks[0],
        "weeks": [[cell(day) for day in week] for week in weeks],
        "earlier": month > first and month - dates.DAY,
        "later": following <= last and following,
    }
    return render(request, "game/archive.html", context)


def _month_asked(request: HttpRequest) -> date:
    try:
        return date.fromisoformat(f"{request.GET['month']}-01")
    except (KeyError, ValueError):
        return timezone.localdate()

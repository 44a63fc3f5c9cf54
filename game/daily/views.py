"""The archive, a month at a time, and the page that a shared daily leads to."""

import calendar
from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext

from accounts.decorators import page
from accounts.locales import follow_link
from accounts.sessions import current_player
from core.links import link_preview
from core.locales import first_weekday, written_date
from core.sentences import Sentence
from game.daily import dates
from game.daily.links import daily_path, linked_language
from game.daily.services import has_ended
from game.daily.streaks import still_counting
from game.daily.words import first_day
from game.rules.board import LENGTHS
from game.words.offered import offered_languages, page_language


@page
@dates.in_players_zone
def archive(request: HttpRequest) -> HttpResponse:
    first, last = first_day(), dates.latest_date_on_earth()
    today = timezone.localdate()
    month = min(max(_month_asked(request), first), last).replace(day=1)
    length = next((each for each in LENGTHS if str(each) == request.GET.get("length")), 5)
    language = page_language(request)
    weeks = calendar.Calendar(first_weekday()).monthdatescalendar(month.year, month.month)
    statuses = {}
    if player := current_player(request):
        begun = player.games.filter(
            language=language, length=length, daily_date__range=(weeks[0][0], weeks[-1][-1])
        )
        statuses = dict(begun.values_list("daily_date", "status"))

    def cell(day: date) -> dict[str, object] | None:
        status = statuses.get(day, "")
        about: dict[str, object] = {
            "date": day,
            "open": first <= day <= today or bool(status),
            "status": status,
            "label": _in_words(day, status),
        }
        return about if day.month == month.month else None

    following = (month + 31 * dates.DAY).replace(day=1)
    yesterday = today - dates.DAY
    counting = still_counting(yesterday, player, timezone.get_current_timezone())[language]
    context = {
        "today": today,
        "yesterday": yesterday,
        "yesterday_counts_until": yesterday >= first and counting.get(length),
        "yesterday_path": daily_path(yesterday, length, language),
        "month": month,
        "language": language,
        "length": length,
        "lengths": LENGTHS,
        "weekdays": weeks[0],
        "weeks": [[cell(day) for day in week] for week in weeks],
        "earlier": month > first and month - dates.DAY,
        "later": following <= today and following,
    }
    return render(request, "game/archive.html", context)


@page
@dates.in_players_zone
def shared_daily(request: HttpRequest, day: str, length: int) -> HttpResponse:
    """Opens the player's board, if any. Beginning one takes a tap, so a link's preview starts none."""
    try:
        asked = date.fromisoformat(day)
    except ValueError:
        raise Http404 from None
    language = linked_language(request)
    if language is None or length not in LENGTHS or not first_day() <= asked <= dates.latest_date_on_earth():
        raise Http404
    follow_link(request, language)
    player = current_player(request)
    if player and (begun := player.games.filter(daily_date=asked, length=length, language=language).first()):
        return redirect("game", begun.pk)
    written = _day_and_month(asked)
    heading = (
        Sentence("The {language} daily for {date}", language=language.label, date=written)
        if "language" in request.GET
        else Sentence("The daily for {date}", date=written)
    )
    context = {
        "date": asked,
        "length": length,
        "language": language,
        "offered": language in offered_languages(),
        "named": offered_languages() != [language],
        "heading": heading,
        "early": asked > timezone.localdate(),
        "late": has_ended(asked, player, timezone.get_current_timezone()),
        **link_preview(request, daily_path(asked, length, language)),
    }
    return render(request, "game/shared_daily.html", context)


def _day_and_month(day: date) -> str:
    # Translators: A day and month, in the letters of Django's date filter. E is the month's genitive.
    return written_date(day, gettext("j F"))


def _in_words(day: date, status: str) -> Sentence | str:
    written = _day_and_month(day)
    match status:
        case "playing":
            return Sentence("{date}, begun", date=written)
        case "won":
            return Sentence("{date}, solved", date=written)
        case "lost":
            return Sentence("{date}, missed", date=written)
    return written


def _month_asked(request: HttpRequest) -> date:
    try:
        return date.fromisoformat(f"{request.GET['month']}-01")
    except (KeyError, ValueError):
        return timezone.localdate()

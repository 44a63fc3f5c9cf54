"""Which date it is, for one player and for the world."""

import re
from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from datetime import timezone as fixed_zone
from functools import cache, wraps
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from core.refusals import Code, Refusal

DAY = timedelta(days=1)

# Kiritimati is the first place to reach a date, and Baker Island the last to leave it.
_FURTHEST_AHEAD = timedelta(hours=14)
_FURTHEST_BEHIND = timedelta(hours=-12)

# What a browser reports when it has no name for its zone.
_NAMELESS = ("", "Etc/Unknown")
_TEXT = re.compile(r"(-?[0-9]{1,3}):(.*)")
# A player who is on the last rows at midnight keeps the day.
_GRACE = timedelta(hours=1)

_zone_names = cache(available_timezones)


def zone_named(name: str | None, utc_offset: int | None = None) -> tzinfo:
    """`utc_offset`, in minutes east, stands in for an unknown name. With neither, the site's zone."""
    if name and name in _zone_names():
        return ZoneInfo(name)
    if utc_offset is not None:
        minute = timedelta(minutes=1)
        return fixed_zone(
            minute * max(_FURTHEST_BEHIND // minute, min(utc_offset, _FURTHEST_AHEAD // minute))
        )
    if name is None or name in _NAMELESS:
        return timezone.get_default_timezone()
    raise Refusal(Code.INVALID, "tz: That is not the name of a time zone, such as Europe/Dublin.")


def zone_text(zone: tzinfo) -> str:
    """For storing: "<minutes east>:<name>", as in the cookie that static/js/zone.js sets."""
    minutes = (timezone.now().astimezone(zone).utcoffset() or timedelta()) // timedelta(minutes=1)
    return f"{minutes}:{getattr(zone, 'key', '')}"


def zone_of_browser(request: HttpRequest) -> tzinfo:
    return zone_from_text(request.COOKIES.get("zone", ""))


def zone_from_text(text: str) -> tzinfo:
    told = _TEXT.fullmatch(text)
    return zone_named(told[2], int(told[1])) if told else zone_named(None)


def in_players_zone(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Runs a view in the browser's zone."""

    @wraps(view)
    def in_zone(request: HttpRequest, **arguments: Any) -> HttpResponse:
        with timezone.override(zone_of_browser(request)):
            return view(request, **arguments)

    return in_zone


def today_in(zone: tzinfo) -> date:
    return timezone.localdate(timezone=zone)


def start_of(day: date, zone: tzinfo) -> datetime:
    """In UTC, where subtracting times stays right on a day of 23 or 25 hours."""
    return datetime.combine(day, time.min, zone).astimezone(UTC)


def streak_deadline(day: date, zone: tzinfo) -> datetime:
    return start_of(day + DAY, zone) + _GRACE


def latest_date_on_earth() -> date:
    return (timezone.now() + _FURTHEST_AHEAD).date()


def earliest_date_on_earth() -> date:
    return (timezone.now() + _FURTHEST_BEHIND).date()


def first_began(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC) - _FURTHEST_AHEAD

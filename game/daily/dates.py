"""Which date it is, for one player and for the world."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from core.zones import FURTHEST_AHEAD, FURTHEST_BEHIND, zone_of_browser

DAY = timedelta(days=1)

# A player who is on the last rows at midnight keeps the day.
_GRACE = timedelta(hours=1)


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
    return (timezone.now() + FURTHEST_AHEAD).date()


def earliest_date_on_earth() -> date:
    return (timezone.now() + FURTHEST_BEHIND).date()


def first_began(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC) - FURTHEST_AHEAD

"""Which date it is, for one player and for the world."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone

from core.refusals import Code, Refusal

DAY = timedelta(days=1)

# Kiritimati is the first place to reach a date, and Baker Island the last to leave it.
_FURTHEST_AHEAD = timedelta(hours=14)
_FURTHEST_BEHIND = timedelta(hours=-12)

_zone_names = cache(available_timezones)


def zone_named(name: str | None) -> ZoneInfo:
    """The site's own zone if no name is given."""
    if name is None:
        return timezone.get_default_timezone()
    if name not in _zone_names():
        raise Refusal(Code.INVALID, "tz: That is not the name of a time zone, such as Europe/Dublin.")
    return ZoneInfo(name)


def today_in(zone: ZoneInfo) -> date:
    return timezone.localdate(timezone=zone)


def start_of(day: date, zone: ZoneInfo) -> datetime:
    """In UTC, where subtracting times stays right on a day of 23 or 25 hours."""
    return datetime.combine(day, time.min, zone).astimezone(UTC)


def latest_date_on_earth() -> date:
    return (timezone.now() + _FURTHEST_AHEAD).date()


def earliest_date_on_earth() -> date:
    return (timezone.now() + _FURTHEST_BEHIND).date()


def first_began(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC) - _FURTHEST_AHEAD

"""Time zones: a device's, as it names it and as it is stored, and the site's."""

import re
from datetime import datetime, timedelta, tzinfo
from datetime import timezone as fixed_zone
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone

from core.refusals import Code, Refusal

# Kiritimati is the first place to reach a date, and Baker Island the last to leave it.
FURTHEST_AHEAD = timedelta(hours=14)
FURTHEST_BEHIND = timedelta(hours=-12)

# What a browser reports when it has no name for its zone.
_NAMELESS = ("", "Etc/Unknown")
_TEXT = re.compile(r"(-?[0-9]{1,3}):(.*)")

_zone_names = cache(available_timezones)


def zone_named(name: str | None, utc_offset: int | None = None) -> tzinfo:
    """`utc_offset`, in minutes east, stands in for an unknown name. With neither, the site's zone."""
    if name and name in _zone_names():
        return ZoneInfo(name)
    if utc_offset is not None:
        minute = timedelta(minutes=1)
        return fixed_zone(minute * max(FURTHEST_BEHIND // minute, min(utc_offset, FURTHEST_AHEAD // minute)))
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


def sites_midnight_before(when: datetime) -> datetime:
    """When the limits on a day's play last began again."""
    local = when.astimezone(timezone.get_default_timezone())
    return local.replace(hour=0, minute=0, second=0, microsecond=0)

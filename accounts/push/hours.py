"""When a device may be disturbed. Moments are in UTC, where sums stay right on a day of 23 or 25 hours."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

from accounts.push.models import Subscription

MORNING, NIGHT = time(8), time(21)

_DAY = timedelta(days=1)
# A service counts a push's life from when it takes it, which may be a little after we send it.
_MARGIN = timedelta(seconds=15)
# How late a reminder may be, after downtime or on a phone with no signal.
_LATE_BY_DAY, _LATE_AT_NIGHT = timedelta(hours=1), timedelta(minutes=15)


def waking_hours(now: datetime, zone: tzinfo) -> tuple[datetime, datetime]:
    """Those that are under way, or else the next."""
    day = now.astimezone(zone).date()
    if now >= _at(day, NIGHT, zone) - _MARGIN:
        day += _DAY
    return _at(day, MORNING, zone), _at(day, NIGHT, zone) - _MARGIN


def next_reminder(subscription: Subscription, now: datetime) -> datetime | None:
    """Never on a date that has had one, whatever has happened to the time or the zone since."""
    if subscription.reminder is None:
        return None
    zone = subscription.zone
    day = max(now.astimezone(zone).date(), (subscription.reminded_on or date.min) + _DAY)
    moment = _at(day, subscription.reminder, zone)
    return moment if moment > now else _at(day + _DAY, subscription.reminder, zone)


def reminder_lasts_until(subscription: Subscription, now: datetime) -> datetime | None:
    """None unless it is the chosen time, or a little after. It runs into neither the night nor tomorrow."""
    chosen, zone = subscription.reminder, subscription.zone
    if chosen is None:
        return None
    day = now.astimezone(zone).date()
    start = _at(day, chosen, zone)
    if MORNING <= chosen < NIGHT:
        end = min(start + _LATE_BY_DAY, _at(day, NIGHT, zone) - _MARGIN)
    else:
        end = min(start + _LATE_AT_NIGHT, _at(day + _DAY, time.min, zone) - _MARGIN)
    return end if start <= now < end else None


def _at(day: date, clock: time, zone: tzinfo) -> datetime:
    """A time that the clocks repeat is its first. One that they skip comes that much later."""
    return datetime.combine(day, clock, zone).astimezone(UTC)

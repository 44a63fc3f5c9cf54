"""A club's weekly time. It is kept on the club's own clocks, so it moves with their changes."""

from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.utils import timezone

from clubs.models import Club
from core.sentences import Sentence

LASTS = timedelta(minutes=30)

_WEEK = timedelta(weeks=1)
# A calendar that doesn't know the zone by name follows the clock changes listed in the file.
_CHANGES_LISTED = timedelta(days=3653)


def next_meeting(club: Club) -> datetime | None:
    """In the club's zone. One that is under way is still the next."""
    if club.meeting_day is None or club.meeting_time is None:
        return None
    today = club.today()
    day = today + timedelta(days=club.meeting_day - today.weekday()) - _WEEK
    start = datetime.combine(day, club.meeting_time, club.zone)
    while start.astimezone(UTC) + LASTS <= timezone.now():
        start += _WEEK
    return start


def calendar_file(club: Club, start: datetime, link: str) -> bytes:
    # Only here, since it is slow to import and few processes ever need it.
    from icalendar import Calendar, Event

    event = Event()
    event.add("uid", f"club-{club.pk}@wizordle")
    event.add("dtstamp", timezone.now())
    event.add("sequence", club.edits)
    event.add("dtstart", start)
    event.add("duration", LASTS)
    event.add("rrule", {"freq": "weekly"})
    event.add("summary", str(Sentence("{club}: {site} together", club=club.name, site=settings.SITE_NAME)))
    event.add("description", str(Sentence("Open the club and press Play together.\n{link}", link=link)))
    event.add("url", link)
    calendar = Calendar()
    calendar.add("prodid", "-//Wizordle//Clubs//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    calendar.add_missing_timezones(
        first_date=start.date() - 53 * _WEEK, last_date=start.date() + _CHANGES_LISTED
    )
    return bytes(calendar.to_ical())

"""A club's weekly time. It is kept on the club's own clocks, so it moves with their changes."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import timezone

from clubs.models import Club
from core.sentences import Sentence
from game.words.offered import needs_naming

LASTS = timedelta(minutes=30)

_WEEK = timedelta(weeks=1)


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

    from clubs.time_zones import time_zone

    event = Event()
    event.add("uid", f"club-{club.pk}@{urlsplit(link).netloc}")
    event.add("dtstamp", timezone.now())
    event.add("sequence", club.edits)
    event.add("dtstart", start)
    event.add("duration", LASTS)
    event.add("rrule", {"freq": "weekly"})
    # Translators: the title of a weekly event in a calendar, as in “The Smiths: Wizordle together”.
    event.add("summary", str(Sentence("{club}: {site} together", club=club.name, site=settings.SITE_NAME)))
    event.add("description", str(_how_to_join(club, link)))
    event.add("url", link)
    calendar = Calendar()
    calendar.add("prodid", "-//Wizordle//Clubs//EN")
    calendar.add("version", "2.0")
    calendar.add_component(time_zone(club.zone, start))
    calendar.add_component(event)
    return bytes(calendar.to_ical())


def _how_to_join(club: Club, link: str) -> Sentence:
    if needs_naming(club.language):
        return Sentence(
            "The words are in {language}. Open the club and press Play together.\n{link}",
            language=club.language.label,
            link=link,
        )
    return Sentence("Open the club and press Play together.\n{link}", link=link)

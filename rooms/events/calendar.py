from datetime import timedelta
from urllib.parse import urlsplit

from django.utils import timezone

from rooms.events.models import DOORS_OPEN_BEFORE, Event

# Nobody knows how long a match will take.
_LASTS = timedelta(minutes=30)


def calendar_file(event: Event, link: str) -> bytes:
    """In UTC, which every calendar shows in its owner's zone."""
    # Only here, since it is slow to import and few processes ever need it.
    import icalendar

    entry = icalendar.Event()
    entry.add("uid", f"event-{event.pk}@{urlsplit(link).netloc}")
    entry.add("dtstamp", timezone.now())
    entry.add("sequence", event.edits)
    entry.add("dtstart", event.starts_at)
    entry.add("dtend", event.starts_at + _LASTS)
    entry.add("summary", event.title)
    entry.add("status", "CANCELLED" if event.cancelled else "CONFIRMED")
    for name in ("description", "url"):
        entry.add(name, link)
    alarm = icalendar.Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", event.title)
    alarm.add("trigger", -DOORS_OPEN_BEFORE)
    entry.add_component(alarm)
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Wizordle//Events//EN")
    calendar.add("version", "2.0")
    calendar.add_component(entry)
    return bytes(calendar.to_ical())

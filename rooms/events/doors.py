"""An event's one deadline outside its room: opening its doors, reminding people, and repeating it.

Every web process looks for those that are due, and so does a read. The row's lock makes each happen once.
"""

import logging
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from accounts.models import Block, Notice
from accounts.notices import services as notices
from core.refusals import Code, Refusal
from core.sentences import Sentence
from core.validation import validated
from core.zones import zone_from_text
from game.words.offered import find_language
from rooms import seats, services
from rooms.events import records
from rooms.events.models import DOORS_OPEN_BEFORE, Event, Stage
from rooms.models import SeatRow
from rooms.parties.services import USUAL, PartyChoices, empty_party
from rooms.rules.party import events
from rooms.rules.state import Room, World

logger = logging.getLogger(__name__)

_EVENTS_A_SWEEP = 20
_WEEK = timedelta(weeks=1)
# For people to come in, when the site was down until after an event's time.
_LATE_START = timedelta(minutes=2)
_AFTER_A_CRASH = timedelta(minutes=1)
_NOTICE_WAITS = timedelta(hours=2)


def no_such_event() -> Refusal:
    return Refusal(Code.NOT_FOUND, "No event has that link. It may have been deleted.")


def lock(event_id: str) -> Event:
    """Its room first, since a room that is being stored writes to its event."""
    rows = Event.objects.filter(pk=event_id)
    if code := rows.filter(ended_at=None).values_list("room", flat=True).first():
        services.apply_deadlines(code)
    if event := rows.select_for_update(no_key=True).first():
        return event
    raise no_such_event()


def sweep() -> None:
    due = Event.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for event_id in list(due.values_list("pk", flat=True)[:_EVENTS_A_SWEEP]):
        try:
            with suppress(Refusal):
                apply_deadline(event_id)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # Put off, so that it can't keep the rest from their deadlines.
            logger.exception("The doors of event %s can't be opened", event_id)
            due.filter(pk=event_id).update(due_at=timezone.now() + _AFTER_A_CRASH)


@transaction.atomic
def apply_deadline(event_id: str) -> Event:
    event = lock(event_id)
    if not event.is_due:
        return event
    event.due_at = None
    event.save(update_fields=["due_at"])
    missed = timezone.now() > event.starts_at + timedelta(seconds=events.HELD_SECONDS)
    if event.stage is Stage.SCHEDULED:
        (records.end if missed else open_doors)(event)
    if not event.ended_at:
        sentence = Sentence("The doors are open for “{title}”.", title=event.title)
        tell(event, sentence, wait=_NOTICE_WAITS, room_code=event.room_id or "", with_host=True)
    repeat(event)
    return event


def open_doors(event: Event) -> None:
    """For a locked event. Its party opens with nobody in it."""
    empty = empty_party(playable_choices(event), event.host_id, event.names_in)
    event.room_id = seats.create_room(empty).room.code
    event.save(update_fields=["room"])
    update_room(event)


def update_room(event: Event) -> None:
    now = timezone.now()
    starts_at = event.starts_at if event.starts_at > now else now + _LATE_START

    def bring_up_to_date(room: Room, world: World) -> Room:
        if room.event is None:
            # Downtime before the doors opened has held nobody up.
            room = replace(room, excused_until=world.now)
        at = room.event.starts_at if room.event and event.starts_at <= now else starts_at.timestamp()
        return events.schedule(room, event.pk, event.title, at, event.runs_itself)

    assert event.room_id
    services.change(event.room_id, bring_up_to_date)


def retitle(event: Event) -> None:
    """A moderator has changed its title, which must leave its party and its notices too."""
    notices.withdraw(key=event.notice_key)
    if event.room_id:
        update_room(event)


def playable_choices(event: Event) -> PartyChoices:
    """The site's own words stand in for a pack or a language that has gone since it was scheduled."""
    usual = {"pack": None, "length": USUAL.length, "difficulty": USUAL.difficulty}
    for instead in ({}, usual):
        with suppress(Refusal):
            choices = validated(PartyChoices, event.choices | instead)
            choices.options()
            return choices
    return validated(PartyChoices, event.choices | usual | {"language": find_language().code})


def tell(
    event: Event, sentence: Sentence, *, wait: timedelta, room_code: str = "", with_host: bool = False
) -> None:
    """Those who asked to be reminded, unless they are in its room already or its host has blocked them."""
    blocked = Block.objects.filter(blocker=event.host_id).values_list("blocked", flat=True)
    told = set(event.reminders.values_list("player", flat=True)) - set(blocked if event.host_id else ())
    if event.host_id:
        told = told | {event.host_id} if with_host else told - {event.host_id}
    if room_code:
        told -= set(SeatRow.objects.filter(room=room_code).values_list("player", flat=True))
    # A notice that replaced another within the hour wouldn't be pushed.
    notices.withdraw(key=event.notice_key)
    notices.send(
        told,
        sentence,
        key=event.notice_key,
        path=event.get_absolute_url(),
        wait=wait,
        room_code=room_code,
        kind=Notice.Kind.EVENTS,
    )


def repeat(event: Event) -> None:
    """Next week's is an event of its own, at the same time on the clocks of its zone."""
    later = Event.objects.filter(series=event.series, starts_at__gt=event.starts_at)
    if event.weekly_at is None or event.cancelled or later.exists():
        return
    zone = zone_from_text(event.zone)
    start = datetime.combine(event.starts_at.astimezone(zone).date(), event.weekly_at, zone) + _WEEK
    while start <= timezone.now():
        start += _WEEK
    start = start.astimezone(UTC)
    same = ("host_id", "title", "runs_itself", "choices", "names_in", "listed", "weekly_at", "zone", "series")
    Event.objects.create(
        starts_at=start,
        due_at=start - DOORS_OPEN_BEFORE,
        **{name: getattr(event, name) for name in same},
    )

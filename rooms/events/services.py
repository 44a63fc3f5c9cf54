"""Scheduling an event, changing it, calling it off, and asking to be reminded of it."""

import re
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Annotated, Any

from django.db import transaction
from django.utils import timezone
from pydantic import BaseModel, BeforeValidator, StrictBool, StrictStr

from accounts.models import Block, Player
from accounts.moderation import is_offensive, tidy
from accounts.notices import services as notices
from accounts.services import lock_player
from core.limits import Limit
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence
from core.zones import zone_text
from game.words.offered import language_of_locale
from rooms import services
from rooms.events import doors, records
from rooms.events.models import DOORS_OPEN_BEFORE, LONGEST_TITLE, Event, EventReminder, Stage
from rooms.parties.services import PartyChoices
from rooms.rules.party import events, hosting

FURTHEST_AHEAD = timedelta(days=366)
MOST_UNFINISHED = 60
MOST_REMINDERS = 100

EVENTS_PER_PLAYER = Limit("new-events", 100, 3600, "Too many new events.")
# Each can send a notice to everyone who asked for a reminder.
EDITS_PER_PLAYER = Limit("event-edits", 30, 3600, "Too many changes to events.")

NEEDS_AN_ACCOUNT = Sentence("Scheduling an event needs an account. Its players need none.")
OPTIONS_ARE_THE_PARTYS = Sentence("The doors are open, so change the options in the party itself.")


def _written_as_moment(value: object) -> datetime:
    # Left to itself, pydantic takes a number, a date or a time with no zone.
    try:
        when = value if isinstance(value, datetime) else datetime.fromisoformat(value)  # type: ignore[arg-type]
        if when.tzinfo:
            return when.astimezone(UTC)
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(Sentence("Write it with its zone, as in 2027-05-01T18:30:00Z"))


class Plan(BaseModel):
    """What an event has beyond a party's options. The last two are for staff."""

    title: StrictStr
    starts_at: Annotated[datetime, BeforeValidator(_written_as_moment)]
    runs_itself: StrictBool = False
    listed: StrictBool = False
    weekly: StrictBool = False


def find(event_id: str, viewer: Player | None) -> Event:
    """As with a room, one whom the host has blocked isn't told: it just isn't there."""
    event = Event.objects.filter(pk=event_id).first() if re.fullmatch("[0-9a-f]+", event_id) else None
    if event is None or (viewer and Block.objects.filter(blocker=event.host_id, blocked=viewer).exists()):
        raise doors.no_such_event()
    return doors.apply_deadline(event.pk) if event.is_due else event


def clean_title(text: str, language: object = None) -> str:
    title = tidy(text)
    if not 1 <= len(title) <= LONGEST_TITLE:
        raise Refusal(
            Code.INVALID,
            Plural(
                "A title has 1 to {count} character.",
                "A title has 1 to {count} characters.",
                count=LONGEST_TITLE,
            ),
        )
    if is_offensive(title, language):
        raise Refusal(Code.INVALID, "Our word filter stopped that title. Choose another.")
    return title


def check_time(starts_at: datetime) -> None:
    if not timezone.now() < starts_at <= timezone.now() + FURTHEST_AHEAD:
        raise Refusal(Code.INVALID, "Choose a time between now and a year from now.")


@transaction.atomic
def create(player: Player, plan: Plan, choices: PartyChoices, zone: tzinfo, key: str | None = None) -> Event:
    """`zone` has the clocks that a weekly event keeps to."""
    if player.is_guest:
        raise Refusal(Code.NOT_ALLOWED, NEEDS_AN_ACCOUNT)
    lock_player(player)
    if key and (made := player.events.filter(key=key).first()):
        return made
    event = Event(host=player, key=key or "", names_in=language_of_locale())
    _fill_in(event, player, plan, choices, zone)
    if Event.objects.filter(host=player).unfinished().count() >= MOST_UNFINISHED:
        raise Refusal(Code.NOT_ALLOWED, "You have as many events as an account can. Cancel one first.")
    EVENTS_PER_PLAYER.spend(player.pk)
    event.save()
    return doors.apply_deadline(event.pk) if event.is_due else event


@transaction.atomic
def edit(player: Player, event_id: str, plan: Plan, choices: PartyChoices | None, zone: tzinfo) -> None:
    """Once the doors are open the options are the party's, so `choices` must then be None."""
    event = _lock_own(player, event_id)
    _check_not_over(event)
    if choices and event.room_id:
        raise Refusal(Code.STALE, OPTIONS_ARE_THE_PARTYS)
    earlier, was_weekly = event.starts_at, event.weekly
    if event.match_id and plan.starts_at != earlier:
        raise Refusal(Code.STALE, "This event has begun.")
    _fill_in(event, player, plan, choices, zone)
    EDITS_PER_PLAYER.spend(player.pk)
    event.edits += 1
    event.save()
    if event.room_id:
        doors.update_room(event)
    if event.starts_at != earlier:
        sentence = Sentence("“{title}” has a new time.", title=event.title)
        doors.tell(event, sentence, wait=min(event.starts_at - timezone.now(), notices.LONGEST_WAIT))
    if was_weekly and not event.weekly:
        # Next week's may have been made already, and would carry the series on.
        Event.objects.filter(series=event.series, starts_at__gt=earlier).update(weekly_at=None)
    if event.due_at is None and not was_weekly:
        doors.repeat(event)


@transaction.atomic
def open_doors(player: Player, event_id: str) -> Event:
    """Safe to repeat."""
    event = _lock_own(player, event_id)
    _check_not_over(event)
    if event.stage is Stage.SCHEDULED:
        doors.open_doors(event)
    return event


@transaction.atomic
def cancel(player: Player, event_id: str) -> None:
    """Safe to repeat."""
    event = _lock_own(player, event_id)
    if not event.cancelled:
        check_may_cancel(event, player)
        call_off(event_id)


@transaction.atomic
def call_off(event_id: str) -> None:
    """Unless it is over. Its party ends, and it is not repeated."""
    event = doors.lock(event_id)
    if event.ended_at:
        return
    records.cancel(event)
    if event.room_id:
        services.change(event.room_id, hosting.end_party)


@transaction.atomic
def set_reminder(player: Player, event_id: str, wanted: bool) -> None:
    """Safe to repeat."""
    lock_player(player)
    event = find(event_id, player)
    if not wanted:
        player.event_reminders.filter(event=event).delete()
        return
    check_can_remind(event)
    if player.event_reminders.exclude(event=event).count() >= MOST_REMINDERS:
        raise Refusal(Code.NOT_ALLOWED, "You have as many reminders as a player can. Turn one off first.")
    EventReminder.objects.get_or_create(event=event, player=player)


def check_can_remind(event: Event) -> None:
    _check_not_over(event)
    if event.due_at is None:
        raise Refusal(Code.STALE, "The doors are open already.")


def check_may_change(event: Event, player: Player | None) -> Player:
    host = _host(event, player)
    _check_not_over(event)
    return host


def check_may_cancel(event: Event, player: Player | None) -> None:
    check_may_change(event, player)
    if event.match_id:
        raise Refusal(Code.STALE, "This event has begun.")


def _host(event: Event, player: Player | None) -> Player:
    if player is None or not event.is_hosted_by(player):
        raise Refusal(Code.NOT_ALLOWED, "Only the host can do that.")
    return player


def _lock_own(player: Player, event_id: str) -> Event:
    _host(find(event_id, player), player)
    return doors.lock(event_id)


def _check_not_over(event: Event) -> None:
    if event.cancelled:
        raise Refusal(Code.STALE, "This event has been cancelled.")
    if event.ended_at:
        raise Refusal(Code.STALE, "This event is over.")


def _fill_in(event: Event, player: Player, plan: Plan, choices: PartyChoices | None, zone: tzinfo) -> None:
    if choices:
        event.choices = _stored(choices, plan.runs_itself)
    language = choices.options()[0].language if choices else doors.playable_choices(event).language
    event.title, event.runs_itself = clean_title(plan.title, language), plan.runs_itself
    if moved := plan.starts_at != event.starts_at:
        check_time(plan.starts_at)
        event.starts_at, event.due_at = plan.starts_at, plan.starts_at - DOORS_OPEN_BEFORE
        event.zone = zone_text(zone)
    if player.is_staff and not player.by_token:
        event.listed = plan.listed
        if not plan.weekly:
            event.weekly_at = None
        elif moved or event.weekly_at is None:
            event.weekly_at, event.zone = plan.starts_at.astimezone(zone).time(), zone_text(zone)
            event.series = event.series or event.pk
    elif (plan.listed and not event.listed) or (plan.weekly and event.weekly_at is None):
        raise Refusal(Code.NOT_ALLOWED, "Only staff can list an event, or repeat it.")


def _stored(choices: PartyChoices, runs_itself: bool) -> dict[str, Any]:
    stored = choices.model_dump(mode="json", include=set(PartyChoices.model_fields))
    return stored | {"minutes": events.LONGEST_MINUTES} if runs_itself and not choices.minutes else stored

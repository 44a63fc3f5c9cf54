"""Which pushes go now, what each says, and what follows from the service's answer.

Taking a push puts its `due_at` forward by a lease. So senders may run side by side, and what a killed one
held comes due again. If that had already gone, the device knows the repeat by its `tag`.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import Enum, auto
from math import ceil
from typing import Any, NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts import presence
from accounts.models import Notice
from accounts.notices.serializers import standing
from accounts.player_data import Unplayed, features
from accounts.private import site_is_private
from accounts.push import hours, queue
from accounts.push.models import REMINDER, Push, Subscription
from accounts.sessions import still_held
from core.locales import default_locale, in_locale, offered_or

LEASE = timedelta(seconds=60)
# A socket outlasts a page that was closed or frozen. One that is really in view says so within this time.
PAGES_ANSWER_WITHIN = timedelta(seconds=15)
RETRY_SECONDS = (30, 120, 600, 1800)

# A call to a room is soon out of date, and a service can't take back what it holds.
_ROOM_CALL_LASTS = timedelta(minutes=15)


@dataclass(frozen=True)
class Parcel:
    """A push that is ready to post. The service may keep trying until `until`."""

    push: Push
    subscription: Subscription
    message: dict[str, str]
    until: datetime
    urgent: bool

    def seconds_to_live(self) -> int:
        return ceil((self.until - timezone.now()).total_seconds())


class Outcome(Enum):
    # It was taken, or refused in a way that another try wouldn't mend.
    DONE = auto()
    TRY_AGAIN = auto()
    DEAD = auto()


class Answer(NamedTuple):
    parcel: Parcel
    outcome: Outcome
    retry_after: int = 0


def due() -> QuerySet[Any]:
    """Exists while there is anything to do."""
    services, now = list(settings.PUSH_SERVICES), timezone.now()
    pushes = Push.objects.filter(service__in=services, due_at__lte=now).values("pk")
    reminders = Subscription.objects.filter(service__in=services, remind_at__lte=now).values("pk")
    return pushes.union(reminders, all=True)


def take(room: Mapping[str, int]) -> list[Parcel]:
    """Works through what is due, up to so many for each service. Some of it turns out to need no push."""
    now = timezone.now()
    with transaction.atomic():
        pushes = [push for service, most in room.items() if most for push in _lease(service, most, now)]
    if not pushes:
        return []
    devices = _devices_of(pushes)
    live = [(push, device) for push in pushes if (device := devices.get(push.subscription_id))]
    reminders = list(_reminders([pair for pair in live if pair[0].key == REMINDER], now))
    notices, later = _notices([pair for pair in live if pair[0].key != REMINDER], now)
    kept = {parcel.push.pk for parcel in (*reminders, *notices)} | {push.pk for push in later}
    with transaction.atomic():
        _as_leased([push for push in pushes if push.pk not in kept]).delete()
        _postpone(later)
    return [*notices, *reminders]


@transaction.atomic
def settle(answers: Collection[Answer]) -> None:
    now = timezone.now()
    later = {
        parcel.push: now + timedelta(seconds=max(RETRY_SECONDS[parcel.push.failures], retry_after))
        for parcel, outcome, retry_after in answers
        if outcome is Outcome.TRY_AGAIN and parcel.push.failures < len(RETRY_SECONDS)
    }
    _as_leased([parcel.push for parcel, _, _ in answers if parcel.push not in later]).delete()
    _postpone(later, failures=F("failures") + 1)
    # By its endpoint too, since the browser may have brought a new one meanwhile.
    dead = {
        parcel.subscription.pk: parcel.subscription.endpoint
        for parcel, outcome, _ in answers
        if outcome is Outcome.DEAD
    }
    dropped = _unlocked(Subscription.objects.filter(pk__in=dead, endpoint__in=dead.values()))
    dropped.update(service="", endpoint="", p256dh="", auth="", remind_at=None)


def _lease(service: str, most: int, now: datetime) -> list[Push]:
    """Reminders get only the room that is left, so an invitation never waits behind a crowd of them."""
    queued = Push.objects.filter(service=service, due_at__lte=now).order_by("due_at")
    ids = list(queued.select_for_update(skip_locked=True).values_list("pk", flat=True)[:most])
    Push.objects.filter(pk__in=ids).update(due_at=now + LEASE)
    reminded = _advance_reminders(service, most - len(ids), now) if len(ids) < most else []
    queue.add([(pk, service) for pk in reminded], REMINDER, now + LEASE)
    leased = Push.objects.filter(pk__in=ids).exclude(key=REMINDER, subscription__in=reminded)
    return [*leased, *Push.objects.filter(subscription__in=reminded, key=REMINDER)]


def _advance_reminders(service: str, most: int, now: datetime) -> list[int]:
    """Moves those that are due on to their next day. Returns the ones for which it isn't too late."""
    found = Subscription.objects.filter(service=service, remind_at__lte=now).order_by("remind_at")
    timely, by_next = [], defaultdict(list)
    for device in found.select_for_update(skip_locked=True, no_key=True)[:most]:
        today = now.astimezone(device.zone).date()
        if hours.reminder_lasts_until(device, now) and today > (device.reminded_on or date.min):
            timely.append(device.pk)
        by_next[hours.next_reminder(device, now)].append(device.pk)
    for moment, ids in by_next.items():
        Subscription.objects.filter(pk__in=ids).update(remind_at=moment)
    return timely


def _devices_of(pushes: Collection[Push]) -> dict[int, Subscription]:
    """Ends those whose browser is no longer their player's, however that came about."""
    wanted = Subscription.objects.filter(pk__in={push.subscription_id for push in pushes})
    if site_is_private():
        # An earlier guest's is kept, for when they have signed in or up.
        wanted = wanted.exclude(player__is_guest=True, player__pupil_of="")
    devices = list(wanted.exclude(endpoint="").select_related("player"))
    held = still_held({device.session_key: device.player for device in devices})
    # By the key that was read: a session that has just taken a new one has its subscription with it.
    if ended := {device.session_key for device in devices} - held:
        Subscription.objects.filter(session_key__in=ended).delete()
    return {device.pk: device for device in devices if device.session_key in held}


def _reminders(pairs: Iterable[tuple[Push, Subscription]], now: datetime) -> Iterator[Parcel]:
    by_date = defaultdict(list)
    for push, device in pairs:
        if until := hours.reminder_lasts_until(device, now):
            by_date[now.astimezone(device.zone).date()].append((push, device, until))
    for today, timely in by_date.items():
        unplayed = _weightiest({device.player_id for _, device, _ in timely}, today)
        reminded = []
        for push, device, until in timely:
            if thing := unplayed.get(device.player_id):
                reminded.append(device.pk)
                message = _message(push, device, thing.sentence, thing.path, tag=str(today))
                yield Parcel(push, device, message, until, urgent=True)
        Subscription.objects.filter(pk__in=reminded).update(reminded_on=today)


def _weightiest(player_ids: Collection[int], today: date) -> dict[int, Unplayed]:
    """Of equals, the first that was named."""
    every = [thing for feature in features() for thing in feature.unplayed(player_ids, today)]
    every.sort(key=lambda thing: -thing.weight)
    return {thing.player_id: thing for thing in reversed(every)}


def _notices(
    pairs: Collection[tuple[Push, Subscription]], now: datetime
) -> tuple[list[Parcel], dict[Push, datetime]]:
    """Those that go now, and those that wait."""
    players = {device.player_id for _, device in pairs}
    found = standing().filter(player__in=players, key__in={push.key for push, _ in pairs}).exclude(kind="")
    notices = {(notice.player_id, notice.key): notice for notice in found.select_related("sender")}
    online = presence.online(players)
    parcels, later, pushed = [], {}, []
    for push, device in pairs:
        notice = notices.get((device.player_id, push.key))
        if notice is None or notice.kind in device.muted:
            continue
        morning, night = hours.waking_hours(now, device.zone)
        # Asking to be reminded of an event is choosing its time.
        if notice.kind == Notice.Kind.EVENTS and notice.room_code:
            morning, night = now, notice.expires_at
        if now < morning:
            later[push] = morning
        elif device.player_id in online and now < notice.sent_at + PAGES_ANSWER_WITHIN:
            later[push] = notice.sent_at + PAGES_ANSWER_WITHIN
        else:
            until = min(night, notice.expires_at, now + _ROOM_CALL_LASTS if notice.room_code else night)
            message = _message(push, device, notice, notice.path, tag=notice.token)
            parcels.append(Parcel(push, device, message, until, urgent=bool(notice.room_code)))
            pushed.append(notice.pk)
    if pushed:
        with transaction.atomic():
            _unlocked(Notice.objects.filter(pk__in=pushed)).update(pushed_at=now)
    return parcels, later


def _message(push: Push, device: Subscription, text: object, path: str, *, tag: str) -> dict[str, str]:
    """For templates/pages/service-worker.js."""
    locale = offered_or(device.player.locale, offered_or(device.locale, default_locale()))
    with in_locale(locale):
        return {
            "title": settings.SITE_NAME,
            "body": str(text),
            "lang": locale,
            "path": path,
            "subject": push.key,
            "tag": tag,
        }


def _postpone(later: Mapping[Push, datetime], **changes: object) -> None:
    by_moment = defaultdict(list)
    for push, moment in later.items():
        by_moment[moment].append(push)
    for moment, pushes in by_moment.items():
        _as_leased(pushes).update(due_at=moment, **changes)


def _as_leased(pushes: Collection[Push]) -> QuerySet[Push]:
    """Not those that a newer notice has replaced since they were taken."""
    ids, leases = [push.pk for push in pushes], {push.due_at for push in pushes}
    return _unlocked(Push.objects.filter(pk__in=ids, due_at__in=leases))


def _unlocked(rows: QuerySet[Any]) -> QuerySet[Any]:
    """A request that is changing a row has the last word. Waiting for it could deadlock with that request."""
    ids = list(rows.select_for_update(skip_locked=True).values_list("pk", flat=True))
    return rows.model.objects.filter(pk__in=ids)  # type: ignore[no-any-return]

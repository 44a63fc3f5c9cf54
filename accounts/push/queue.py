"""Putting a notice on its way to its players' devices. `outbox.py` takes it from there."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import Notice
from accounts.push.models import REMINDER, Push, Subscription

# A class that plays one challenge replaces its sender's notice thirty times, which is one piece of news.
_SAME_NEWS = timedelta(hours=1)


def add_notice(player_ids: Collection[int], key: str, kind: Notice.Kind) -> None:
    now = timezone.now()
    told = Notice.objects.filter(player=OuterRef("player"), key=key, pushed_at__gt=now - _SAME_NEWS)
    devices = Subscription.objects.filter(~Exists(told), player__in=player_ids).exclude(endpoint="")
    # In order, so that two sendings can't deadlock.
    found = devices.order_by("pk").values_list("pk", "service", "muted")
    add([(pk, service) for pk, service, muted in found if kind not in muted], key, now)


def add(devices: Iterable[tuple[int, str]], key: str, due_at: datetime) -> None:
    """`devices` holds each subscription's id and service. A push with the same key is replaced."""
    Push.objects.bulk_create(
        [Push(subscription_id=pk, service=service, key=key, due_at=due_at) for pk, service in devices],
        update_conflicts=True,
        unique_fields=["subscription", "key"],
        update_fields=["service", "due_at", "failures"],
    )


def notices_seen(player_id: int) -> None:
    """A page that is in view has shown the player what waits, so none of it needs a push."""
    waiting = Push.objects.filter(subscription__player=player_id).exclude(key=REMINDER)
    # Nearly always there is none, and a read takes no lock.
    if waiting.exists():
        waiting.delete()

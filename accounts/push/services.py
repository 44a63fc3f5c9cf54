"""Turning notifications on and off in one browser, and choosing what it gets."""

from collections.abc import Mapping
from datetime import time, tzinfo
from typing import NamedTuple

from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils import timezone

from accounts.models import Notice, Player
from accounts.push import hours, outbox, protocol
from accounts.push.models import Push, Subscription
from accounts.services import lock_player
from accounts.sessions import current_player
from core.limits import Limit
from core.locales import browsers_locale
from core.pacing import delete_gradually
from core.refusals import Code, Refusal
from core.zones import zone_text

MOST_DEVICES = 10
SUBSCRIBINGS_PER_PLAYER = Limit("push-subscriptions", 60, 3600, "Too many changes to notifications.")


class Address(NamedTuple):
    """What a browser's push service gave it."""

    endpoint: str
    p256dh: str
    auth: str


def of_browser(request: HttpRequest) -> QuerySet[Subscription]:
    player = current_player(request)
    if player is None:
        return Subscription.objects.none()
    return Subscription.objects.filter(player=player, session_key=request.session.session_key)


@transaction.atomic
def subscribe(request: HttpRequest, player: Player, address: Address, zone: tzinfo) -> None:
    """A new device begins with the choices of the player's latest."""
    lock_player(player)
    if (subscription := _locked(request)) is None:
        subscription = Subscription(player=player, session_key=str(request.session.session_key))
        if latest := Subscription.objects.filter(player=player).order_by("-seen_at").first():
            subscription.muted, subscription.reminder = latest.muted, latest.reminder
        end_in_browser(request)
    _store(request, subscription, address, zone)
    trim(player)


@transaction.atomic
def renew(request: HttpRequest, player: Player, address: Address, zone: tzinfo) -> None:
    """The browser does this unasked, so it never turns notifications on: its player may be another by now."""
    lock_player(player)
    _store(request, _find(request), address, zone)


@transaction.atomic
def choose_kinds(request: HttpRequest, wanted: Mapping[Notice.Kind, bool]) -> None:
    """A kind that isn't named stays as it was."""
    subscription = _find(request)
    subscription.muted = [
        kind for kind in Notice.Kind if not wanted.get(kind, kind not in subscription.muted)
    ]
    subscription.save(update_fields=["muted"])


@transaction.atomic
def choose_reminder(request: HttpRequest, reminder: time | None) -> None:
    subscription = _find(request)
    if reminder != subscription.reminder:
        subscription.reminder = reminder
        subscription.remind_at = hours.next_reminder(subscription, timezone.now())
        subscription.save(update_fields=["reminder", "remind_at"])


def end_in_browser(request: HttpRequest) -> None:
    Subscription.objects.filter(session_key=request.session.session_key or "").delete()


def trim(player: Player) -> None:
    own = Subscription.objects.filter(player=player)
    own.filter(pk__in=list(own.order_by("-seen_at").values_list("pk", flat=True)[MOST_DEVICES:])).delete()


def clean_up() -> None:
    has_session = Exists(Session.objects.filter(pk=OuterRef("session_key")))
    delete_gradually(Subscription.objects.filter(~has_session))


def _locked(request: HttpRequest) -> Subscription | None:
    return of_browser(request).select_for_update(no_key=True).first()


def _find(request: HttpRequest) -> Subscription:
    if subscription := _locked(request):
        return subscription
    raise Refusal(Code.NOT_FOUND, "Notifications are off on this device.")


def _store(request: HttpRequest, subscription: Subscription, address: Address, zone: tzinfo) -> None:
    SUBSCRIBINGS_PER_PLAYER.spend(subscription.player_id)
    if (service := protocol.service_of(address.endpoint)) is None:
        raise Refusal(Code.INVALID, "This site can't send notifications to this browser. Try another one.")
    if not protocol.keys_are_sound(address.p256dh, address.auth):
        raise Refusal(Code.INVALID, "keys: These are not a push subscription's keys.")
    now = timezone.now()
    # A reminder that is due this very moment must not be put off by a renewal that changes nothing.
    if not subscription.endpoint or subscription.zone != zone:
        subscription.zone_text = zone_text(zone)
        subscription.remind_at = hours.next_reminder(subscription, now)
        # What waits for the morning is looked at again.
        Push.objects.filter(subscription=subscription.pk or 0, due_at__gt=now + outbox.LEASE).update(
            due_at=now
        )
    subscription.service = service
    subscription.endpoint, subscription.p256dh, subscription.auth = address
    subscription.site_host = split_domain_port(request.get_host())[0]
    subscription.locale, subscription.seen_at = browsers_locale(request), now
    # An endpoint is one browser's, so whoever had it before has left that browser.
    holders = Subscription.objects.exclude(endpoint="").filter(endpoint=address.endpoint)
    holders.exclude(pk=subscription.pk).delete()
    try:
        subscription.save()
    except IntegrityError:
        raise Refusal(
            Code.UNAVAILABLE, "The site is busy for a moment. Nothing is lost: try again."
        ) from None

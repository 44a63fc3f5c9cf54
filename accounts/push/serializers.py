from typing import NotRequired

from django.http import HttpRequest
from typing_extensions import TypedDict

from accounts.models import Notice
from accounts.push import protocol, services
from accounts.push.models import Subscription


class _PushChoicesJson(TypedDict):
    kinds: dict[str, bool]
    """For each kind of notice, whether it is pushed."""
    reminder: str | None
    """The time of the daily reminder, such as `18:00`."""


class PushStateJson(_PushChoicesJson):
    """This browser's notifications."""

    key: str
    """The site's VAPID key."""
    on: bool
    subscribed: bool
    """If it is false while they are `on`, the endpoint has died."""
    csrf_token: NotRequired[str]
    """Only from `GET /api/push`, for a service worker."""


def serialize_choices(subscription: Subscription) -> _PushChoicesJson:
    return {
        "kinds": {kind.value: kind not in subscription.muted for kind in Notice.Kind},
        "reminder": subscription.reminder.isoformat("minutes") if subscription.reminder else None,
    }


def serialize_browser(request: HttpRequest) -> PushStateJson:
    """It may be `on` and not `subscribed`: the browser then owes the site a new endpoint."""
    subscription = services.of_browser(request).first()
    choices = serialize_choices(subscription or Subscription())
    return {
        "key": protocol.site_keys().public,
        "on": subscription is not None,
        "subscribed": bool(subscription and subscription.endpoint),
        "kinds": choices["kinds"],
        "reminder": choices["reminder"],
    }

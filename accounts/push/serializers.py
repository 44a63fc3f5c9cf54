from typing import Any

from django.http import HttpRequest

from accounts.models import Notice
from accounts.push import protocol, services
from accounts.push.models import Subscription


def serialize_choices(subscription: Subscription) -> dict[str, Any]:
    return {
        "kinds": {kind.value: kind not in subscription.muted for kind in Notice.Kind},
        "reminder": subscription.reminder and subscription.reminder.isoformat("minutes"),
    }


def serialize_browser(request: HttpRequest) -> dict[str, Any]:
    """It may be `on` and not `subscribed`: the browser then owes the site a new endpoint."""
    subscription = services.of_browser(request).first()
    return {
        "key": protocol.site_keys().public,
        "on": subscription is not None,
        "subscribed": bool(subscription and subscription.endpoint),
        **serialize_choices(subscription or Subscription()),
    }

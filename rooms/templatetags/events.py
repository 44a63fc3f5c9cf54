"""Events, on the pages of other apps."""

from datetime import datetime
from typing import Any

from django import template
from django.template.context import RequestContext

from accounts.models import Player
from accounts.private import is_outsider
from core.zones import zone_of_browser
from rooms.events.models import Event

register = template.Library()

_ON_THE_DASHBOARD = 3
_ON_A_PROFILE = 20


@register.filter(expects_localtime=True)
def zone_label(when: datetime) -> str:
    """Many zones have no abbreviation, and a bare "-03" after a time reads as part of it."""
    name = when.tzname() or ""
    return name if name.isalpha() else f"UTC{when.isoformat()[-6:]}".removesuffix(":00")


@register.inclusion_tag("events/_dashboard.html", takes_context=True)
def coming_events(context: RequestContext) -> dict[str, Any]:
    if is_outsider(context["player"] or None):
        return {}
    events = list(Event.objects.awaited_by(context["player"] or None)[: _ON_THE_DASHBOARD + 1])
    return {
        "events": events[:_ON_THE_DASHBOARD],
        "more": len(events) > _ON_THE_DASHBOARD,
        "zone": zone_of_browser(context.request),
        # A first visit hasn't told its zone yet.
        "name_zone": "zone" not in context.request.COOKIES,
    }


@register.inclusion_tag("events/_podium_places.html")
def podium_places(player: Player) -> dict[str, Any]:
    places = player.podium_places.filter(event__listed=True, event__cancelled=False).select_related("event")
    return {"places": places.order_by("-event__starts_at")[:_ON_A_PROFILE]}

"""A place in a VS queue, which every page keeps."""

from contextlib import suppress

from django import template
from django.template.context import RequestContext

from accounts.sessions import current_player
from core.features import Feature
from core.refusals import Refusal
from rooms import store
from rooms.rules.policy import practising, waiting_players

register = template.Library()


@register.simple_tag(takes_context=True)
def queued_room(context: RequestContext) -> str | None:
    """The code of the room in which the player waits. A page that asks for itself again has it already."""
    player = current_player(context.request)
    if player is None or not Feature.VS.is_on or "X-Following" in context.request.headers:
        return None
    with suppress(Refusal):
        if room := store.room_of(player.pk, by_queue=True):
            waits = (*waiting_players(room), None if room.running else practising(room))
            return room.code if any(seat and seat.who.id == player.pk for seat in waits) else None
    return None

"""Parties, on their own pages and those of lower apps."""

from django import template
from django.template.defaultfilters import floatformat
from django.utils.translation import pgettext

from core.sentences import Plural
from game.models import Pack
from rooms import seats, store
from rooms.models import RoomRow
from rooms.parties.labels import FORMATS
from rooms.rules.state import PartyFormat, Room

register = template.Library()


@register.simple_tag
def parties_using(pack: Pack) -> list[Room]:
    """Those in mid match come first."""
    open_rooms = RoomRow.objects.filter(closed_at=None, pool="", state__contains=pack.pk)
    rooms = store.readable(open_rooms.values_list("state", flat=True))
    using = (room for room in rooms if room.options.pack and room.options.pack.id == pack.pk)
    return sorted(using, key=lambda room: not room.match_under_way)


@register.filter
def format_name(code: str) -> str:
    return str(FORMATS[PartyFormat(code)])


@register.filter
def in_points(points: float) -> str:
    """A team's average may have decimals, for which gettext has no plural forms."""
    if points % 1:
        return pgettext("a number with decimals", "{points} points").format(points=floatformat(points, 2))
    return str(Plural("{count} point", "{count} points", count=int(points)))


@register.filter
def in_seconds(seconds: float | None) -> Plural:
    return Plural("{count} second", "{count} seconds", count=round(seconds or 0))


@register.simple_tag(takes_context=True)
def party_of_guest(context: template.Context) -> str | None:
    """The code of the party that they sit in, if a private site lets them back to it."""
    room = store.room_of(context["player"].pk) if context["player"] else None
    return room.code if room and seats.takes_guests(room) else None

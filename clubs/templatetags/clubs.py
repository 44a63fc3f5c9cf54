"""A member's clubs, on the pages of other apps. For anyone else these draw nothing."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.template.context import RequestContext
from django.utils.html import format_html

from clubs.dailies import glances
from clubs.models import Club, PartyRound
from clubs.views.reading import after_daily_context
from core.zones import zone_of_browser
from game.daily.dates import today_in
from game.languages import language_of

register = template.Library()


@register.filter
def isolated(names: Iterable[str]) -> list[str]:
    """A name written from right to left would otherwise turn its neighbours round."""
    return [format_html("<bdi>{}</bdi>", name) for name in names]


@register.inclusion_tag("clubs/_dashboard.html", takes_context=True)
def own_clubs(context: RequestContext) -> dict[str, Any]:
    player = context["player"]
    every = glances(player, today_in(zone_of_browser(context.request))) if player else []
    return {"glances": [glance for glance in every if not glance.club.taken_down]}


@register.inclusion_tag("clubs/_result.html", takes_context=True)
def daily_clubs(context: RequestContext) -> dict[str, Any]:
    """A finished board brings its clubs along, so that its dialog opens at its full size."""
    if not context["player"].memberships.filter(club__taken_down=False).exists():
        return {}
    over = context["over"]
    language = language_of(context["game"]["language"])
    shown = after_daily_context(context.request, context["date"], context["length"], language) if over else {}
    return {"game": context["game"], "over": over, **shown}


@register.inclusion_tag("clubs/_party.html", takes_context=True)
def club_of_party(context: RequestContext) -> dict[str, Any]:
    own = Club.objects.filter(holders__player=context["player"], taken_down=False)
    return {"club": own.filter(party=context["code"]).first()}


@register.simple_tag(takes_context=True)
def club_of_round(context: RequestContext) -> Club | None:
    clubs = PartyRound.objects.filter(pk=context["result"].game_id, club__taken_down=False).values("club")
    return Club.objects.filter(pk__in=clubs, holders__player=context["player"]).first()

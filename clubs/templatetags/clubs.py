"""A member's clubs, on the pages of other apps. For anyone else these draw nothing."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from django import template
from django.template.context import RequestContext
from django.utils.html import format_html

from accounts.models import Player
from accounts.private import is_outsider
from clubs.claims import waiting
from clubs.dailies import glances
from clubs.models import Club, PartyRound
from clubs.views.reading import after_daily_context
from core.zones import zone_of_browser
from game.daily.dates import today_in
from game.languages import language_of

register = template.Library()

_ON_THE_DASHBOARD = 3


@register.filter
def isolated(names: Iterable[str]) -> list[str]:
    """A name written from right to left would otherwise turn its neighbours round."""
    return [format_html("<bdi>{}</bdi>", name) for name in names]


@register.inclusion_tag("clubs/_dashboard.html", takes_context=True)
def own_clubs(context: RequestContext) -> dict[str, Any]:
    """Those in which something waits come first."""
    player, today = context["player"], today_in(zone_of_browser(context.request))
    if not player:
        return {}
    own = [glance for glance in glances(player, today) if not glance.club.taken_down]
    own.sort(
        key=lambda glance: (
            not glance.claims,
            not glance.party_open,
            not (glance.homework or glance.tally),
            not glance.word_waits,
        )
    )
    return {
        "glances": own[:_ON_THE_DASHBOARD],
        "more": len(own) > _ON_THE_DASHBOARD and len(own),
        "today": today,
        # The dashboard's own, which its clubs needn't name.
        "usual_language": context["language"],
        "own_claims": list(waiting.made_by(player)),
    }


@register.inclusion_tag("clubs/_share_to.html", takes_context=True)
def share_to(context: RequestContext, day: date, length: int, language: object) -> dict[str, Any]:
    """The clubs that a shared daily can lead to. The first joined comes first."""
    puzzle = {"club__language": language_of(str(language)), "club__length": length}
    holds = context["player"].holds.filter(club__taken_down=False, **puzzle).select_related("club")
    return {"clubs": [holder.club for holder in holds], "date": day}


@register.inclusion_tag("clubs/_result.html", takes_context=True)
def daily_clubs(context: RequestContext) -> dict[str, Any]:
    """A finished board brings its clubs along, so that its dialog opens at its full size."""
    player = context["player"]
    if not (player.memberships.filter(club__taken_down=False).exists() or waiting.made_by(player).exists()):
        return {}
    over = context["over"]
    language = language_of(context["game"]["language"])
    shown = after_daily_context(context.request, context["date"], context["length"], language) if over else {}
    return {"game": context["game"], "over": over, **shown}


@register.inclusion_tag("clubs/_party.html", takes_context=True)
def club_of_party(context: RequestContext) -> dict[str, Any]:
    # Most who come to a party are in no club, which is quicker to ask.
    if not _may_see_clubs(context["player"]) or not context["player"].holds.exists():
        return {}
    own = Club.objects.filter(holders__player=context["player"], taken_down=False)
    return {"club": own.filter(party=context["code"]).first()}


@register.simple_tag(takes_context=True)
def club_of_round(context: RequestContext) -> Club | None:
    if not _may_see_clubs(context["player"]):
        return None
    clubs = PartyRound.objects.filter(pk=context["result"].game_id, club__taken_down=False).values("club")
    return Club.objects.filter(pk__in=clubs, holders__player=context["player"]).first()


def _may_see_clubs(player: Player) -> bool:
    """A guest may have joined one before the site was private."""
    return player.is_pupil or not is_outsider(player)

"""Homework, on the pages of the club and of other apps."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django import template
from django.template.context import RequestContext

from clubs.homework import parties
from clubs.homework.models import Homework
from clubs.homework.progress import listed, progress_in, tallies
from clubs.models import Club, Member
from game.models import Pack

register = template.Library()

_ON_THE_CLUBS_PAGE = 3


@register.inclusion_tag("homework/_in_club.html")
def homework_in_club(club: Club, member: Member) -> dict[str, Any]:
    recent = listed(club.homework.recent())
    shown = {"club": club, "member": member, "has_any": bool(recent) or club.homework.exists()}
    if member.is_owner:
        return shown | {
            "tallies": tallies(club, recent[:_ON_THE_CLUBS_PAGE]),
            "has_any": shown["has_any"] or parties.matches_of(club).exists(),
        }
    own = list(progress_in(recent, [member]))
    waiting = sorted((one for one in own if one.waits), key=lambda one: one.urgency)
    return shown | {"own": (waiting + [one for one in own if not one.waits])[:_ON_THE_CLUBS_PAGE]}


@register.inclusion_tag("homework/_from_pack.html", takes_context=True)
def set_as_homework(context: RequestContext, pack: Pack) -> dict[str, Any]:
    player = context["player"]
    if not (player and pack.can_be_set_by(player)):
        return {}
    owned = Club.objects.filter(pk__in=player.holds.owning().values("club"), taken_down=False)
    return {"pack": pack, "clubs": list(owned.order_by("name"))}


@register.simple_tag(takes_context=True)
def homework_of_board(context: RequestContext, game_id: str) -> Homework | None:
    """For a board that isn't the player's, since another holder of their place has taken it up."""
    if player := context["player"]:
        with suppress(ValueError):
            own = Homework.objects.filter(club__taken_down=False).defer("words")
            return own.filter(attempts__game=UUID(game_id), attempts__member__players=player).first()
    return None

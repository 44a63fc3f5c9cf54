"""Giving a guest a personal link. A pupil's link is their card."""

from collections.abc import Iterable

from django.db import transaction

from accounts.links.models import PersonalLink
from accounts.models import Player
from accounts.services import end_browsers, lock_player
from core.refusals import Code, Refusal


@transaction.atomic
def issue(player: Player, *, key: str | None = None) -> PersonalLink:
    """Ends their last link, and leaves the browsers that are in. The same `key` again gives the same link."""
    lock_player(player)
    stored = Player.objects.get(pk=player.pk)
    if not stored.is_guest or stored.awaits_email:
        raise Refusal(Code.NOT_ALLOWED, "An account has no personal link. Sign in on the other device.")
    own = PersonalLink.objects.filter(player=player)
    if key and (made := own.filter(key=key).first()):
        return made
    own.delete()
    return PersonalLink.objects.create(player=player, key=key or "")


@transaction.atomic
def replace_and_sign_out(player: Player, *, key: str | None = None) -> PersonalLink:
    """For a lost card: a new link, and an end to every browser and socket that is this guest."""
    lock_player(player)
    last = link_of(player)
    link = issue(player, key=key)
    if last is None or last.secret != link.secret:
        end_browsers(player)
    return link


def link_of(player: Player) -> PersonalLink | None:
    return PersonalLink.objects.filter(player=player).first()


def links_of(player_ids: Iterable[int]) -> dict[int, PersonalLink]:
    """By player. One who has signed up has none."""
    return PersonalLink.objects.in_bulk(list(player_ids))

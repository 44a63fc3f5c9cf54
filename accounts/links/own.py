"""The link that a guest gets for themselves."""

import hashlib

from django.db import transaction
from django.http import HttpRequest

from accounts import sessions
from accounts.links import services
from accounts.links.models import PersonalLink
from accounts.links.resuming import has_played
from accounts.models import Player
from accounts.services import lock_guest
from core.limits import Limit
from core.refusals import Code, Refusal

LINKS_PER_PLAYER = Limit("personal-links", 60, 3600, "Too many new links.")
BOARDS_WORTH_KEEPING = 3


@transaction.atomic
def renew(
    request: HttpRequest, player: Player, *, sign_out_others: bool = False, key: str | None = None
) -> PersonalLink:
    """Ends their last link. This browser stays theirs."""
    _lock(player)
    LINKS_PER_PLAYER.spend(player.pk)
    if not sign_out_others:
        return services.issue(player, key=key)
    # A key that has made a link without signing anyone out is not a repeat of this.
    link = services.replace_and_sign_out(player, key=key and hashlib.sha256(key.encode()).hexdigest())
    sessions.stay_as(request, player)
    return link


@transaction.atomic
def standing_or_new(player: Player) -> PersonalLink:
    _lock(player)
    return services.link_of(player) or services.issue(player)


def take_offer(request: HttpRequest) -> bool:
    """True once for each guest who has something to lose and no link."""
    guest = sessions.current_player(request)
    if guest is None or guest.was_offered_link or not sessions.can_be_merged(guest):
        return False
    # A page that is only followed, or fetched ahead, may never be shown.
    if request.method != "GET" or "X-Following" in request.headers or "Sec-Purpose" in request.headers:
        return False
    if not has_played(guest, boards=BOARDS_WORTH_KEEPING) or services.link_of(guest):
        return False
    return bool(Player.objects.filter(pk=guest.pk, was_offered_link=False).update(was_offered_link=True))


def _lock(player: Player) -> None:
    if player.is_pupil:
        raise Refusal(
            Code.NOT_ALLOWED, "Your card is your link. Whoever gave it to you can give you a new one."
        )
    # A browser that another has just signed out must not get the next link.
    if player.is_guest and not lock_guest(player):
        raise Refusal(Code.SIGNED_OUT, "Sign in, or play as a guest.")

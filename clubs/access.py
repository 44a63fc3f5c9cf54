"""Who is in a club, and who may do what there."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from accounts.models import Player
from clubs.models import Club, Holder, Member
from core.refusals import Code, Refusal

_TOKEN = re.compile("[0-9a-f]{1,32}")


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text))


def find_club(club_id: str) -> Club | None:
    return Club.objects.filter(pk=club_id).first() if is_token(club_id) else None


def find_holder(player: Player | None, club_id: str, *, even_taken_down: bool = False) -> Holder:
    """The player's hold on their place. To anyone but a member, a club doesn't exist."""
    holders = Holder.objects.select_related("club", "member", "player").filter(player=player)
    holder = holders.filter(club=club_id).first() if player and is_token(club_id) else None
    if holder is None or (holder.club.taken_down and not even_taken_down):
        raise Refusal(Code.NOT_FOUND, "You are in no such club.")
    holder.member.club = holder.club
    return holder


def find_invitation(invite: str, player: Player | None) -> Club:
    """One whom the owner has blocked isn't told: the link just doesn't work."""
    club = Club.objects.filter(invite=invite, taken_down=False).first() if is_token(invite) else None
    if club is None or (player and owner_blocks(club, player) and not is_member(club, player)):
        raise dead_link()
    return club


def dead_link() -> Refusal:
    return Refusal(Code.NOT_FOUND, "This link doesn't lead to a club. It may have been replaced.")


def is_member(club: Club, player: Player | None) -> bool:
    return player is not None and club.holders.filter(player=player).exists()


def owner_blocks(club: Club, player: Player) -> bool:
    return club.holders.owning().filter(player__blocks_made__blocked=player).exists()


def check_owner(viewer: Holder) -> None:
    if not viewer.member.is_owner:
        raise Refusal(Code.NOT_ALLOWED, "Only the club's owner can do that.")


def check_link_open(club: Club) -> None:
    if not club.link_open:
        raise Refusal(Code.NOT_ALLOWED, "This club's link is closed. Ask its owner for a card.")


def check_not_pupil(player: Player | None) -> None:
    if player and player.is_pupil:
        raise Refusal(Code.NOT_ALLOWED, "A card is for one place in one club, and can't take another.")


def check_may_leave(viewer: Holder) -> None:
    if viewer.player.is_pupil:
        raise Refusal(Code.NOT_ALLOWED, "With a card, only the club's owner can take you out of it.")


def check_may_own(member: Member) -> None:
    if member.is_pupil:
        raise Refusal(Code.NOT_ALLOWED, "A pupil can't be the club's owner.")


def other_member(viewer: Holder, player_id: int) -> Member:
    """By the id of any player who holds that place."""
    other = viewer.club.members.filter(players=player_id).first()
    if other is None:
        raise Refusal(Code.NOT_FOUND, "That player isn't in this club.")
    if other == viewer.member:
        raise Refusal(Code.NOT_ALLOWED, "That's you.")
    return other


@contextmanager
def acting(player: Player, club_id: str, *, as_owner: bool = False) -> Iterator[Holder]:
    """A transaction in which the club is locked, and the player is still its member, or its owner."""
    find_holder(player, club_id)
    with transaction.atomic():
        Club.lock(club_id)
        viewer = find_holder(player, club_id)
        if as_owner:
            check_owner(viewer)
        yield viewer

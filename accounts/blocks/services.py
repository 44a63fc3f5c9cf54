"""Blocking and unblocking, for guests too. Each is safe to repeat, and the one who is blocked isn't told."""

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.flags import kinds
from accounts.friends.services import end_ties
from accounts.meetings import no_such_player, venues
from accounts.models import Block, Player
from accounts.models.friends import new_token
from accounts.notices import services as notices
from core.refusals import Code, Refusal
from core.sentences import Plural

MOST_BLOCKED = 1000


@transaction.atomic
def block(player: Player, kind_name: str, seen_id: str, places: kinds.Places) -> Block:
    """Blocks a player, or whoever is behind a challenge.

    A block by a party's name ends no friendship, since that would show whose name it is.
    """
    meeting = kinds.find(player, kind_name, seen_id, places).meeting
    assert meeting
    if meeting.player_id == player.pk:
        raise Refusal(Code.NOT_ALLOWED, "That's you.")
    # In the order in which a friend request locks them.
    locking = Player.objects.select_for_update(no_key=True).order_by("pk")
    locked = {one.pk: one for one in locking.filter(pk__in=(player.pk, meeting.player_id, *meeting.also))}
    if locked.pop(player.pk, None) is None or meeting.player_id not in locked:
        raise no_such_player()
    party = meeting.place if meeting.masked else ""
    if player.blocks_made.exclude(blocked__in=locked, party=party).count() >= MOST_BLOCKED:
        raise Refusal(
            Code.NOT_ALLOWED,
            Plural(
                "You have blocked {count} player. Unblock one first.",
                "You have blocked {count} players. Unblock one first.",
                count=MOST_BLOCKED,
            ),
        )
    details = {"name": meeting.name, "batch": new_token()} if meeting.place else {}
    blocks = {}
    for other in locked.values():
        blocks[other.pk], _ = player.blocks_made.update_or_create(
            blocked=other, party=party, defaults=details
        )
        if not meeting.masked:
            end_ties(player, other)
    notices.announce([player.pk, *locked])
    return blocks[meeting.player_id]


def unblock(player: Player, block_id: int) -> None:
    _lift(player, player.blocks_made.filter(pk=block_id))


def unblock_player(player: Player, seen_id: int) -> None:
    """By the id that blocked them: their own, or a party's, even once that party is over."""
    masked = [
        block.pk
        for block in player.blocks_made.exclude(party="")
        if any(venue.masked_id(block.blocked_id, block.party) == seen_id for venue in venues())
    ]
    _lift(player, player.blocks_made.filter(Q(party="", blocked=seen_id) | Q(pk__in=masked)))


@transaction.atomic
def _lift(player: Player, blocks: QuerySet[Block]) -> None:
    together = Q(batch__in=blocks.exclude(batch="").values("batch"))
    player.blocks_made.filter(Q(pk__in=blocks.values("pk")) | together).delete()
    notices.announce([player.pk])

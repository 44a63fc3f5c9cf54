"""Finding, making and ending friendships. Each change is safe to repeat: a poor link sends it twice."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import FriendLink, FriendRequest, Friendship, Player
from accounts.models.friends import new_token
from accounts.notices import services as notices
from accounts.notices.models import IS_INVITATION
from accounts.spelling import nickname_key
from core.limits import Limit
from core.refusals import Code, Refusal
from core.sentences import Plural

MOST_FRIENDS = 500
MOST_UNANSWERED = 100
REQUESTS_PER_PLAYER = Limit("friend-requests", 60, 3600, "Too many friend requests.")
SEARCHES_PER_PLAYER = Limit("searches", 300, 600, "Too many searches.")
MOST_FOUND = 10


def friend_ids(player: Player) -> set[int]:
    """Suspended friends are left out. A guest has none."""
    friendships = Friendship.objects.filter(player=player, friend__is_active=True)
    return set(friendships.values_list("friend", flat=True))


def relation(player: Player, other: Player) -> Literal["friend", "asking", "asked"] | None:
    """What the other is to the player: a friend, asking to be one, or asked by the player."""
    if _friendship(player, other).exists():
        return "friend"
    if _asked(other, player).exists():
        return "asking"
    return "asked" if _asked(player, other).exists() else None


def befriendable() -> QuerySet[Player]:
    return Player.objects.filter(is_guest=False, is_active=True)


def require_account(player: Player) -> None:
    if player.is_guest:
        raise Refusal(Code.NOT_ALLOWED, "Friends need an account. Sign up, and your games come with you.")


def search(player: Player, typed: str) -> list[Player]:
    """Accounts whose nickname begins with at least three typed characters. An exact match comes first."""
    require_account(player)
    start = nickname_key(typed.strip().removeprefix("@"))
    if not re.fullmatch(r"[\w-]{3,24}", start):
        return []
    SEARCHES_PER_PLAYER.spend(player.pk)
    others = befriendable().exclude(pk=player.pk)
    exact = list(others.filter(nickname_key=start))
    longer = others.filter(nickname_key__startswith=start).exclude(nickname_key=start).order_by("username")
    return [*exact, *longer[: MOST_FOUND - len(exact)]]


def link_token(player: Player) -> str:
    return FriendLink.objects.get_or_create(player=player)[0].token


def renew_link(player: Player) -> None:
    """The old link stops working."""
    FriendLink.objects.update_or_create(player=player, defaults={"token": new_token()})


def owner_of_link(token: str) -> Player | None:
    if not re.fullmatch("[0-9a-f]{32}", token):
        return None
    return befriendable().filter(pk__in=FriendLink.objects.filter(token=token).values("player")).first()


@contextmanager
def between(player: Player, other_id: int) -> Iterator[Player]:
    """A change between two accounts, made one at a time and announced to both. Yields the other."""
    require_account(player)
    if other_id == player.pk:
        raise Refusal(Code.NOT_ALLOWED, "That's you.")
    with transaction.atomic():
        # Locking both is what lets two crossing requests see each other.
        pair = befriendable().select_for_update(no_key=True).filter(pk__in=(player.pk, other_id))
        found = {one.pk: one for one in pair.order_by("pk")}
        if len(found) < 2:
            raise Refusal(Code.NOT_FOUND, "That player has no account here.")
        yield found[other_id]
        notices.announce(found)


def request(player: Player, other_id: int, *, invited: bool = False) -> None:
    """If the other has asked too, or `invited` the player by their link, they are friends at once."""
    with between(player, other_id) as other:
        if player.blocks_made.named().filter(blocked=other).exists():
            raise Refusal(Code.NOT_ALLOWED, "You have blocked {other}. Unblock them first.", other=other)
        if _friendship(player, other).exists():
            return
        if _asked(other, player).exists() or (invited and not _blocks(other, player)):
            _befriend(player, other)
        elif not _asked(player, other).exists():
            unanswered = FriendRequest.objects.filter(sender=player, recipient__is_active=True)
            if unanswered.count() >= MOST_UNANSWERED:
                raise Refusal(
                    Code.NOT_ALLOWED,
                    Plural(
                        "You have {count} request waiting. Cancel one first.",
                        "You have {count} requests waiting. Cancel one first.",
                        count=MOST_UNANSWERED,
                    ),
                )
            REQUESTS_PER_PLAYER.spend(player.pk)
            FriendRequest.objects.create(sender=player, recipient=other)


def accept(player: Player, other_id: int) -> None:
    with between(player, other_id) as other:
        if _asked(other, player).exists() and not _blocks(player, other):
            _befriend(player, other)
        elif not _friendship(player, other).exists():
            raise Refusal(Code.NOT_FOUND, "No request from {other} is waiting.", other=other)


def decline(player: Player, other_id: int) -> None:
    with between(player, other_id) as other:
        _asked(other, player).delete()


def cancel(player: Player, other_id: int) -> None:
    with between(player, other_id) as other:
        _asked(player, other).delete()


def remove(player: Player, other_id: int) -> None:
    with between(player, other_id) as other:
        _unfriend(player, other)


def end_ties(player: Player, blocked: Player) -> None:
    """The blocked player's own request, if they made one, stays as it is: to them it just goes unanswered."""
    _unfriend(player, blocked)
    _asked(player, blocked).delete()


def _befriend(player: Player, other: Player) -> None:
    if len(friend_ids(player)) >= MOST_FRIENDS:
        raise Refusal(
            Code.NOT_ALLOWED,
            Plural(
                "You have {count} friend, which is the limit.",
                "You have {count} friends, which is the limit.",
                count=MOST_FRIENDS,
            ),
        )
    if len(friend_ids(other)) >= MOST_FRIENDS:
        raise Refusal(
            Code.NOT_ALLOWED,
            Plural(
                "{other} has {count} friend, which is the limit.",
                "{other} has {count} friends, which is the limit.",
                other=other,
                count=MOST_FRIENDS,
            ),
        )
    (_asked(player, other) | _asked(other, player)).delete()
    Friendship.objects.bulk_create(
        [Friendship(player=player, friend=other), Friendship(player=other, friend=player)]
    )


def _unfriend(player: Player, other: Player) -> None:
    _friendship(player, other).delete()
    notices.withdraw(IS_INVITATION, player__in=(player, other), sender__in=(player, other))


def _friendship(one: Player, other: Player) -> QuerySet[Friendship]:
    return Friendship.objects.filter(Q(player=one, friend=other) | Q(player=other, friend=one))


def _asked(sender: Player, recipient: Player) -> QuerySet[FriendRequest]:
    return FriendRequest.objects.filter(sender=sender, recipient=recipient)


def _blocks(blocker: Player, blocked: Player) -> bool:
    return blocker.blocks_made.filter(blocked=blocked).exists()

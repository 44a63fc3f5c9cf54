"""Who may see whose profile."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet

from accounts.friends.services import befriendable
from accounts.models import Block, Friendship, Player
from core.features import Feature
from core.refusals import Code, Refusal


def find_profile(viewer: Player | None, player_id: int) -> Player:
    """Every reason gets the same refusal, so that it gives away no block."""
    if found := _visible_to(viewer).filter(pk=player_id).first():
        return found
    raise Refusal(Code.NOT_FOUND, "There is no profile here that you can see.")


def visible_ids(viewer: Player | None, player_ids: Iterable[int]) -> set[int]:
    """Those of these players whose names may link to their profiles."""
    return set(_visible_to(viewer).filter(pk__in=set(player_ids)).values_list("pk", flat=True))


def _visible_to(viewer: Player | None) -> QuerySet[Player]:
    if not Feature.PROFILES.is_on:
        return Player.objects.none()
    if viewer is None:
        return befriendable().filter(hides_profile=False)
    friends = Friendship.objects.filter(player=viewer).values("friend")
    return (
        befriendable()
        .filter(Q(hides_profile=False) | Q(pk=viewer.pk) | Q(pk__in=friends))
        .exclude(pk__in=Block.objects.named().filter(blocker=viewer).values("blocked"))
        .exclude(pk__in=Block.objects.filter(blocked=viewer).values("blocker"))
    )

"""Which boards are on whose line of a party's results: a player's own, unless a place has changed hands."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db.models import Case, F, IntegerField, Q, QuerySet, When

from accounts.models import Player
from game.play.models import PlayedRound, Result
from rooms.models import MovedBoard
from rooms.rules.state import Room


def rounds_of_match(room: Room) -> list[UUID]:
    """With the one in play, in which a leaver already has a result."""
    if room.match_id is None or room.round is None:
        return []
    finished = PlayedRound.objects.filter(match=UUID(room.match_id)).values_list("pk", flat=True)
    return [*finished, UUID(room.round.id)]


def boards_in(round_ids: Collection[UUID] | QuerySet[PlayedRound, Any]) -> QuerySet[Any]:
    """The results that count, each with the id of the player whose `line` it is on, or None."""
    line = Case(When(moved=None, then=F("player")), default=F("moved__player"), output_field=IntegerField())
    return Result.objects.filter(game_id__in=round_ids, removed=False).annotate(line=line)


def boards_of(player_ids: Collection[int], round_ids: Collection[UUID]) -> QuerySet[Any]:
    own = Q(player__in=player_ids, moved=None)
    return boards_in(round_ids).filter(own | Q(moved__player__in=player_ids))


def pass_on(room: Room, holder_id: int, player_id: int) -> None:
    """The player is taking over the holder's place in this room's match."""
    if holder_id != player_id:
        _join(rounds_of_match(room), stands=holder_id, other=player_id, to=player_id)


def merge(guest: Player, account: Player, *, had: UUID | None, has: UUID | None) -> None:
    """Before their results are merged, of which one a round is kept.

    The account `had` a board in that running round before it took the guest's place, and now `has` one.
    """
    both = guest.pk, account.pk
    moved = MovedBoard.objects.filter(Q(player__in=both) | Q(result__player__in=both))
    if not (round_ids := set(moved.values_list("result__game_id", flat=True))):
        return
    _join(round_ids, stands=account.pk, other=guest.pk, to=account.pk, taken=had)
    results = Result.objects.filter(player__in=both, game_id__in=round_ids)
    played = list(results.values_list("game_id", flat=True))
    twice = [one for one in round_ids if played.count(one) + (one == has) > 1]
    # A board on another's line must stay, so it loses its player instead.
    elsewhere = results.filter(game_id__in=twice, moved__isnull=False).exclude(moved__player=account)
    elsewhere.update(player=None)


def _join(
    round_ids: Collection[UUID], *, stands: int, other: int, to: int, taken: UUID | None = None
) -> None:
    """Where both lines have a board in a round, the other's is on no line from now on."""
    boards = list(boards_of([stands, other], round_ids).values_list("pk", "game_id", "line"))
    played = {taken, *(round_id for _, round_id, line in boards if line == stands)}
    dropped = {pk for pk, round_id, line in boards if line == other and round_id in played}
    MovedBoard.objects.bulk_create(
        [
            MovedBoard(result_id=pk, player_id=None if pk in dropped else to)
            for pk, _, line in boards
            if line != to or pk in dropped
        ],
        update_conflicts=True,
        unique_fields=["result"],
        update_fields=["player"],
    )

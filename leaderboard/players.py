from collections.abc import Iterator
from typing import Any

from django.db.models import OuterRef, Subquery

from accounts.models import Player
from accounts.player_data import PlayerData
from game.models import Result
from leaderboard.ratings.models import IS_RATED, LoggedBoard
from leaderboard.ratings.profiles import rating_of
from leaderboard.ratings.serializers import serialize_rating
from leaderboard.rollup import recount_players

_BOARDS_A_PAGE = 1000


class Leaderboards(PlayerData):
    """A guest has neither a rating nor a standing, so there is nothing to merge."""

    relations = ("leaderboard.Rating.player", "leaderboard.Standing.player")

    def forget(self, player: Player) -> None:
        recount_players([player.pk])

    def export(self, player: Player) -> dict[str, Any]:
        rating = rating_of(player)
        return {"rating": serialize_rating(rating), "rated_rounds": _rated_rounds(player) if rating else []}


def _rated_rounds(player: Player) -> Iterator[dict[str, Any]]:
    rated = LoggedBoard.objects.filter(IS_RATED, rating__player=player).order_by("pk")
    # A chaser's game is not the one that their duel is logged under.
    own_game = Subquery(Result.objects.filter(pk=OuterRef("result_id")).values("game_id"))
    last_id = 0
    while page := list(rated.filter(pk__gt=last_id).annotate(own_game=own_game)[:_BOARDS_A_PAGE]):
        for board in page:
            yield {
                "game_id": board.own_game or board.round_id,
                "ended_at": board.ended_at,
                "rating": board.skill.value,
                "change": board.change,
            }
        last_id = page[-1].pk

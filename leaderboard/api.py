from datetime import date
from uuid import UUID

from django.http import HttpRequest
from ninja import Path, Query, Router
from typing_extensions import TypedDict

from accounts.api_auth import PlayerRequest, anyone
from accounts.friends.api import PlayerId
from accounts.profiles import find_profile
from accounts.sessions import current_player
from core.shapes import Named
from leaderboard.models import Category
from leaderboard.ratings import serializers
from leaderboard.ratings.board import RatingsQuery, read_board
from leaderboard.reading import BoardsQuery, Placing, read_boards

router = Router()


class BoardLineJson(TypedDict):
    nickname: str
    value: float


class RankJson(TypedDict):
    rank: int
    value: float


class LeaderboardsJson(TypedDict):
    points: list[BoardLineJson]
    row1: list[BoardLineJson]
    row2: list[BoardLineJson]
    row3: list[BoardLineJson]
    first: list[BoardLineJson]
    quickest: list[BoardLineJson]
    you: RankJson | None
    """On the Points board."""
    players: int
    start: date
    end: date


class RatingLineJson(Named):
    value: float


class RatingBoardJson(TypedDict):
    ratings: list[RatingLineJson]
    """The top 50."""
    you: RankJson | None
    """Null unless the caller is listed."""
    players: int


@router.get("/leaderboard", auth=anyone)
def leaderboard(request: HttpRequest, choice: Query[BoardsQuery]) -> LeaderboardsJson:
    boards = read_boards(choice, current_player(request))

    def top(board: Category) -> list[BoardLineJson]:
        return [{"nickname": entry.nickname, "value": entry.value} for entry in boards.tops[board]]

    return {
        "points": top(Category.POINTS),
        "row1": top(Category.ROW1),
        "row2": top(Category.ROW2),
        "row3": top(Category.ROW3),
        "first": top(Category.FIRST),
        "quickest": top(Category.QUICKEST),
        "you": _rank(boards.own),
        "players": boards.players,
        "start": boards.span.first,
        "end": boards.span.last,
    }


@router.get("/players/{player_id}", auth=anyone)
def read_profile(request: HttpRequest, player_id: Path[PlayerId]) -> serializers.ProfileJson:
    """A profile that the caller may not see is `not_found`."""
    viewer = current_player(request)
    return serializers.serialize_profile(find_profile(viewer, player_id), viewer)


@router.get("/ratings", auth=anyone)
def rating_board(request: HttpRequest, choice: Query[RatingsQuery]) -> RatingBoardJson:
    board = read_board(choice, current_player(request))
    return {
        "ratings": [{"id": one.player_id, "nickname": one.nickname, "value": one.value} for one in board.top],
        "you": _rank(board.own),
        "players": board.players,
    }


@router.get("/games/{game_id}/ratings")
def rating_changes(request: PlayerRequest, game_id: UUID) -> serializers.RatingChangesJson:
    """For a VS or custom round that the caller played, or for their own game in a duel."""
    return serializers.serialize_changes(game_id, request.auth)


@router.get("/games/{game_id}/rivals")
def rivals(request: PlayerRequest, game_id: UUID) -> list[serializers.RivalJson]:
    """The caller's lifetime record against each other player of that round or duel."""
    return serializers.serialize_rivals(game_id, request.auth)


def _rank(own: Placing | None) -> RankJson | None:
    return {"rank": own.rank, "value": own.value} if own else None

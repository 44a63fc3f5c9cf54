from typing import Any
from uuid import UUID

from django.http import HttpRequest
from ninja import Path, Query, Router

from accounts.api_auth import PlayerRequest, anyone
from accounts.friends.api import PlayerId
from accounts.profiles import find_profile
from accounts.sessions import current_player
from leaderboard.ratings import serializers
from leaderboard.ratings.board import RatingsQuery, read_board
from leaderboard.reading import BoardsQuery, read_boards

router = Router()


@router.get("/leaderboard", auth=anyone)
def leaderboard(request: HttpRequest, choice: Query[BoardsQuery]) -> dict[str, Any]:
    boards = read_boards(choice, current_player(request))
    return {
        **{
            board.value: [{"nickname": entry.nickname, "value": entry.value} for entry in entries]
            for board, entries in boards.tops.items()
        },
        "you": boards.own and {"rank": boards.own.rank, "value": boards.own.value},
        "players": boards.players,
        "start": boards.span.first,
        "end": boards.span.last,
    }


@router.get("/players/{player_id}", auth=anyone)
def read_profile(request: HttpRequest, player_id: Path[PlayerId]) -> dict[str, Any]:
    viewer = current_player(request)
    return serializers.serialize_profile(find_profile(viewer, player_id), viewer)


@router.get("/ratings", auth=anyone)
def rating_board(request: HttpRequest, choice: Query[RatingsQuery]) -> dict[str, Any]:
    board = read_board(choice, current_player(request))
    return {
        "ratings": [{"id": one.player_id, "nickname": one.nickname, "value": one.value} for one in board.top],
        "you": board.own and {"rank": board.own.rank, "value": board.own.value},
        "players": board.players,
    }


@router.get("/games/{game_id}/ratings")
def rating_changes(request: PlayerRequest, game_id: UUID) -> dict[str, Any]:
    return serializers.serialize_changes(game_id, request.auth)


@router.get("/games/{game_id}/rivals")
def rivals(request: PlayerRequest, game_id: UUID) -> list[dict[str, Any]]:
    return serializers.serialize_rivals(game_id, request.auth)

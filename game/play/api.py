from typing import Any

from ninja import Router
from pydantic import BaseModel, StrictBool, StrictInt, StrictStr

from accounts.api_auth import PlayerRequest
from core.refusals import Code, Refusal
from game.fields import Length, RepeatKey
from game.play import games
from game.play.view import game_view
from game.words.lists import Difficulty

router = Router()


class NewGame(BaseModel):
    length: Length
    difficulty: Difficulty
    hard: StrictBool = False
    key: RepeatKey | None = None


class Guess(BaseModel):
    row: StrictInt
    word: StrictStr


@router.post("/games")
def start_game(request: PlayerRequest, body: NewGame) -> dict[str, Any]:
    return game_view(games.start_solo(request.auth, **dict(body)))


@router.get("/games/current")
def current_game(request: PlayerRequest) -> dict[str, Any]:
    if game := games.open_solo_game(request.auth):
        return game_view(game)
    raise Refusal(Code.NOT_FOUND, "You have no solo game open.")


@router.get("/games/{game_id}")
def read_game(request: PlayerRequest, game_id: str) -> dict[str, Any]:
    return game_view(games.find_game(request.auth, game_id))


@router.post("/games/{game_id}/guesses")
def make_guess(request: PlayerRequest, game_id: str, body: Guess) -> dict[str, Any]:
    return game_view(games.guess(request.auth, game_id, row=body.row, word=body.word))


@router.post("/games/{game_id}/leave")
def leave_game(request: PlayerRequest, game_id: str) -> dict[str, Any]:
    return game_view(games.leave(request.auth, game_id))

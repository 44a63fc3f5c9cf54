from ninja import Router
from pydantic import BaseModel, StrictInt, StrictStr

from accounts.api_auth import PlayerRequest
from game.play import services
from game.play.serializers import serialize_game
from game.play.shapes import GameJson

router = Router()


class NewGuess(BaseModel):
    row: StrictInt
    word: StrictStr


@router.get("/games/{game_id}")
def read_game(request: PlayerRequest, game_id: str) -> GameJson:
    return serialize_game(services.find_game(request.auth, game_id))


@router.post("/games/{game_id}/guesses")
def make_guess(request: PlayerRequest, game_id: str, body: NewGuess) -> GameJson:
    """`row` counts from 1. A row's own word again changes nothing, and any other out of turn is `stale`."""
    return serialize_game(services.guess(request.auth, game_id, row=body.row, word=body.word))


@router.post("/games/{game_id}/leave")
def leave_game(request: PlayerRequest, game_id: str, unless_loss: bool = False) -> GameJson:
    """With `unless_loss`, it is `stale` if the game has a guess."""
    return serialize_game(services.leave(request.auth, game_id, unless_loss=unless_loss))

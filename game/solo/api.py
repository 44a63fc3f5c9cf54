from ninja import Router
from pydantic import BaseModel, StrictBool

from accounts.api_auth import PlayerRequest
from core.refusals import Code, Refusal
from core.validation import RepeatKey
from game.fields import Length, OfferedLanguage
from game.play.serializers import serialize_game
from game.play.shapes import GameJson
from game.solo import services
from game.words.lists import Difficulty

router = Router()


class NewGame(BaseModel):
    language: OfferedLanguage
    length: Length
    difficulty: Difficulty
    hard: StrictBool = False
    key: RepeatKey | None = None
    unless_loss: StrictBool = False


@router.post("/games")
def start_game(request: PlayerRequest, body: NewGame) -> GameJson:
    """Ends the open solo game. With `unless_loss`, it is `stale` instead if that game has a guess."""
    return serialize_game(services.start_solo(request.auth, **dict(body)))


@router.get("/games/current")
def current_game(request: PlayerRequest) -> GameJson:
    """The open solo game."""
    if game := request.auth.games.open_solo().first():
        return serialize_game(game)
    raise Refusal(Code.NOT_FOUND, "You have no solo game open.")

from ninja import Router
from pydantic import BaseModel

from accounts.api_auth import PlayerRequest
from core.validation import RepeatKey
from game.duels import pairing
from game.duels.serializers import DuelsJson, serialize_duels
from game.fields import Length, OfferedLanguage
from game.play.serializers import serialize_game
from game.play.shapes import GameJson

router = Router()


class NewDuel(BaseModel):
    language: OfferedLanguage
    length: Length = 5
    key: RepeatKey | None = None


@router.post("/duels")
def start_duel(request: PlayerRequest, body: NewDuel) -> GameJson:
    """Races the oldest waiting board that the player may, or else sets the pace on a fresh word.

    With a duel in play, it returns that one. It is `not_allowed` for a guest, a bot or a token, and for a
    player who has five boards waiting and none to race. Guess and leave as in any game, within five minutes.
    """
    return serialize_game(pairing.start_duel(request.auth, **dict(body)))


@router.get("/duels")
def read_duels(request: PlayerRequest) -> DuelsJson:
    """The player's duel in play, their waiting boards and their latest results."""
    return serialize_duels(request.auth)

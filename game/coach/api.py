from uuid import UUID

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, StrictInt

from accounts.api_auth import PlayerRequest, anyone
from accounts.sessions import current_player
from core.limits import client_address
from core.validation import RepeatKey
from game.coach import helper, retries
from game.coach.serializers import ProgressJson, serialize_progress
from game.play.serializers import serialize_game
from game.play.shapes import GameJson

router = Router()


class Retry(BaseModel):
    row: StrictInt
    key: RepeatKey | None = None


@router.post("/helper", auth=anyone)
def ask_the_helper(request: HttpRequest, body: helper.Question) -> helper.AdviceJson:
    return helper.advice_on(body, current_player(request), client_address(request))


@router.post("/games/{game_id}/retry")
def try_again(request: PlayerRequest, game_id: UUID, body: Retry) -> GameJson:
    """A practice game in which `row` is next, from the caller's finished game or a scorecard's id.

    It is their open one for that position, or a new one. It is `not_allowed` while the round is on, if no
    other word fits, or for a pack's or a challenge's word.
    """
    return serialize_game(retries.start_retry(request.auth, game_id, row=body.row, key=body.key))


@router.get("/coach")
def read_progress(request: PlayerRequest) -> ProgressJson:
    return serialize_progress(request.auth)

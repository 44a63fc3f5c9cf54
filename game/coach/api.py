from typing import Annotated, Any, Literal

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field, StrictBool, StrictStr

from accounts.api_auth import anyone
from accounts.sessions import current_player
from core.limits import Limit, client_address
from game.coach import helper
from game.fields import Length
from game.words.lists import Difficulty

router = Router()

SOLVER_CALLS = Limit("requests for advice", 600, 600)
# Some games allow more than six.
MOST_ROWS = 12


class MarkedRow(BaseModel):
    word: Annotated[StrictStr, Field(max_length=20)]
    marks: Annotated[StrictStr, Field(max_length=20)]


class Question(BaseModel):
    length: Length
    rows: Annotated[list[MarkedRow], Field(max_length=MOST_ROWS)] = []
    difficulty: Difficulty = Difficulty.ADVANCED
    hard: StrictBool = False
    strategy: Literal["search", "coverage"] = "search"


@router.post("/helper", auth=anyone)
def ask_the_helper(request: HttpRequest, body: Question) -> dict[str, Any]:
    helper.check_open_to(current_player(request))
    SOLVER_CALLS.spend(client_address(request))
    return helper.advice_on([(row.word, row.marks) for row in body.rows], **body.model_dump(exclude={"rows"}))

from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Router
from pydantic import AfterValidator, BaseModel, Field, StrictBool, StrictInt

from accounts.api_auth import PlayerRequest, anyone
from core.limits import Limit, client_address
from core.refusals import Code, Refusal
from game.fields import Length, RepeatKey
from game.words.lists import Difficulty
from rooms import matchmaking, seats, store
from rooms.codes import counting_wrong_codes
from rooms.rules.state import FEWEST_SEATS, MINUTES, MOST_SEATS, Options

router = Router()

ROOMS_PER_ADDRESS = Limit("new rooms from this address", 200, 3600)
MATCHES_PER_PLAYER = Limit("searches for a match", 100, 600)


def _one_of_the_timers(minutes: int) -> int:
    if minutes not in MINUTES:
        raise ValueError(f"Input should be one of {', '.join(map(str, MINUTES))}")
    return minutes


class MatchOptions(BaseModel):
    length: Length
    difficulty: Difficulty
    minutes: Annotated[
        StrictInt, AfterValidator(_one_of_the_timers), Field(json_schema_extra={"enum": [*MINUTES]})
    ]


class RoomOptions(MatchOptions):
    seats: Annotated[StrictInt, Field(ge=FEWEST_SEATS, le=MOST_SEATS)]
    relaxed: StrictBool = False
    key: RepeatKey | None = None


@router.post("/rooms")
def host_room(request: PlayerRequest, body: RoomOptions) -> dict[str, str]:
    ROOMS_PER_ADDRESS.spend(client_address(request))
    options = Options(**body.model_dump(exclude={"key"}))
    return {"code": seats.host(request.auth, options, key=body.key)}


@router.get("/rooms/current")
def current_room(request: PlayerRequest) -> dict[str, Any]:
    if room := store.room_of(request.auth.pk):
        return {
            "code": room.code,
            "kind": room.kind.value,
            "hosting": room.host == room.seat(request.auth.pk),
        }
    raise Refusal(Code.NOT_FOUND, "You have no seat in any room.")


@router.post("/rooms/{code}/join")
def join_room(request: PlayerRequest, code: str) -> dict[str, str]:
    with counting_wrong_codes(request):
        return {"code": seats.join(request.auth, code)}


@router.post("/rooms/{code}/leave")
def leave_room(request: PlayerRequest, code: str) -> dict[str, str]:
    seats.leave(request.auth, code)
    return {}


@router.post("/match")
def find_match(request: PlayerRequest, body: MatchOptions) -> dict[str, str]:
    MATCHES_PER_PLAYER.spend(request.auth.pk)
    return {"code": matchmaking.match(request.auth, Options(**dict(body)))}


@router.get("/queues", auth=anyone)
def queues(request: HttpRequest) -> list[dict[str, Any]]:
    return matchmaking.waiting_counts()

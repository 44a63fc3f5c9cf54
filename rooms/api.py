from typing import Annotated, Any

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr

from accounts.api_auth import PlayerRequest, anyone
from core.limits import client_address
from core.refusals import Code, Refusal
from core.times import iso
from core.validation import RepeatKey
from game.fields import Length, OfferedLanguage, one_of
from game.words.lists import Difficulty
from game.words.offered import find_language
from rooms import matchmaking, seats, store
from rooms.codes import counting_wrong_codes, tidy_code
from rooms.parties import claims
from rooms.rules.state import FEWEST_SEATS, MINUTES, MOST_SEATS, Kind, Options, Room

router = Router()


Minutes = Annotated[StrictInt, *one_of(MINUTES)]


class MatchOptions(BaseModel):
    """Beside the language, all three, or none for a quick match."""

    language: OfferedLanguage
    length: Length | None = None
    difficulty: Difficulty | None = None
    minutes: Minutes | None = None

    def chosen(self) -> Options | None:
        if self.model_fields_set <= {"language"}:
            return None
        if missing := [name for name, value in self if value is None]:
            raise Refusal(Code.INVALID, "{missing}: Field required.", missing=missing[0])
        return Options(**dict(self))


class RoomOptions(BaseModel):
    language: OfferedLanguage
    length: Length
    difficulty: Difficulty
    minutes: Minutes
    seats: Annotated[StrictInt, Field(ge=FEWEST_SEATS, le=MOST_SEATS)]
    relaxed: StrictBool = False
    key: RepeatKey | None = None


class Door(BaseModel):
    name: StrictStr | None = None
    claim: StrictBool = False


@router.post("/rooms")
def host_room(request: PlayerRequest, body: RoomOptions) -> dict[str, str]:
    empty = Room("", Kind.CUSTOM, Options(**{name: value for name, value in body if name != "key"}))
    return {"code": seats.open_room(request.auth, empty, key=body.key, address=client_address(request))}


@router.get("/rooms/current")
def current_room(request: PlayerRequest) -> dict[str, Any]:
    if room := store.room_of(request.auth.pk):
        return {
            "code": room.code,
            "kind": room.kind.value,
            "hosting": room.is_host(request.auth.pk),
            "presenting": room.presenter == request.auth.pk,
        }
    raise Refusal(Code.NOT_FOUND, "You have no seat in any room.")


@router.post("/rooms/{code}/join")
def join_room(request: PlayerRequest, code: str, body: Door | None = None) -> dict[str, Any]:
    with counting_wrong_codes(client_address(request), code):
        if claims.take_own(request.auth, code, body.name if body else None):
            return {"code": tidy_code(code)} | ({"waiting": False} if body and body.claim else {})
        if body and body.claim:
            name = request.auth.nickname if body.name is None else body.name
            return {"code": tidy_code(code), "waiting": claims.ask(request.auth, code, name)}
        return {"code": seats.join(request.auth, code, name=body.name if body else None)}


@router.post("/rooms/{code}/leave")
def leave_room(request: PlayerRequest, code: str) -> dict[str, str]:
    seats.leave(request.auth, code)
    claims.take_back(request.auth, code)
    return {}


@router.post("/match")
def find_match(request: PlayerRequest, body: MatchOptions) -> dict[str, str]:
    options = body.chosen() or matchmaking.quickest_options(request.auth, body.language)
    return {"code": matchmaking.match(request.auth, options)}


@router.get("/match")
def match_outlook(request: PlayerRequest) -> dict[str, str | None]:
    return {"round_ends_by": iso(matchmaking.next_round_end(request.auth))}


@router.get("/queues", auth=anyone)
def queues(request: HttpRequest, language: str | None = None) -> list[dict[str, Any]]:
    return matchmaking.waiting_counts(find_language(language))

from contextlib import nullcontext
from typing import Annotated, NotRequired

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr
from typing_extensions import TypedDict

from accounts.api_auth import PlayerRequest, anyone, player_or_newcomer
from accounts.sessions import current_player, player_at_a_party
from core.limits import client_address
from core.refusals import Code, Refusal
from core.shapes import Among, Empty, Moment
from core.times import iso
from core.validation import RepeatKey
from game.fields import Length, OfferedLanguage, one_of
from game.words.lists import Difficulty
from game.words.offered import find_language
from rooms import matchmaking, seats, store
from rooms.codes import counting_wrong_codes, tidy_code
from rooms.parties import claims
from rooms.rules.state import FEWEST_SEATS, MINUTES, MOST_SEATS, Kind, Options, Room
from rooms.shapes import QueueJson, RoomCodeJson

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


class CurrentRoomJson(TypedDict):
    code: str
    kind: Annotated[str, Among(Kind)]
    hosting: bool
    presenting: bool
    ends_party: bool
    """Whether giving up the seat ends the party for everyone."""


class JoinedRoomJson(TypedDict):
    code: str
    waiting: NotRequired[bool]
    """Only for a claim. It is false once the caller is seated."""


class OutlookJson(TypedDict):
    round_ends_by: Moment | None
    """When the timer runs out in the first round whose players could then join the caller's VS room."""


@router.post("/rooms")
def host_room(request: PlayerRequest, body: RoomOptions) -> RoomCodeJson:
    """Seats the caller. The same `key` gives the same room while they sit in it."""
    empty = Room("", Kind.CUSTOM, Options(**{name: value for name, value in body if name != "key"}))
    return {"code": seats.open_room(request.auth, empty, key=body.key, address=client_address(request))}


@router.get("/rooms/current")
def current_room(request: PlayerRequest) -> CurrentRoomJson:
    if room := store.room_of(request.auth.pk):
        return {
            "code": room.code,
            "kind": room.kind.value,
            "hosting": room.is_host(request.auth.pk),
            "presenting": room.presenter == request.auth.pk,
            "ends_party": room.depends_on == request.auth.pk,
        }
    raise Refusal(Code.NOT_FOUND, "You have no seat in any room.")


@router.post("/rooms/{code}/join", auth=player_or_newcomer)
def join_room(request: HttpRequest, code: str, body: Door | None = None) -> JoinedRoomJson:
    """Case and spaces in the code don't matter.

    A party takes a `name`, by default the nickname. One that is taken or refused is `invalid`, and a locked
    door `not_allowed`. With `claim`, the caller asks for the place that has that name: `not_found` if none
    has, and `not_allowed` if it is the host's or an account's. On a private site, a caller who is nobody
    yet becomes the party's guest.
    """
    known = current_player(request)
    joining = nullcontext(known) if known else player_at_a_party(request)
    with counting_wrong_codes(client_address(request), code), joining as player:
        if claims.take_own(player, code, body.name if body else None):
            own: JoinedRoomJson = {"code": tidy_code(code)}
            return own | {"waiting": False} if body and body.claim else own
        if body and body.claim:
            name = player.nickname if body.name is None else body.name
            return {"code": tidy_code(code), "waiting": claims.ask(player, code, name)}
        return {"code": seats.join(player, code, name=body.name if body else None)}


@router.post("/rooms/{code}/leave")
def leave_room(request: PlayerRequest, code: str) -> Empty:
    """It also withdraws a claim."""
    seats.leave(request.auth, code)
    claims.take_back(request.auth, code)
    return {}


@router.post("/match")
def find_match(request: PlayerRequest, body: MatchOptions) -> RoomCodeJson:
    """Seats the caller in a VS room. Asking again keeps the seat.

    A quick match takes the longest queue that the caller can join, else 5 letters, Normal and 5 minutes.
    """
    options = body.chosen() or matchmaking.quickest_options(request.auth, body.language)
    return {"code": matchmaking.match(request.auth, options)}


@router.get("/match")
def match_outlook(request: PlayerRequest) -> OutlookJson:
    return {"round_ends_by": iso(matchmaking.next_round_end(request.auth))}


@router.get("/queues", auth=anyone)
def queues(request: HttpRequest, language: str | None = None) -> list[QueueJson]:
    """The VS queues of one language that aren't empty, longest first."""
    return matchmaking.waiting_counts(find_language(language))

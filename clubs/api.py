import datetime
from typing import Annotated, NotRequired

from ninja import Query, Router
from pydantic import BaseModel, Field, StrictBool, StrictStr
from typing_extensions import TypedDict

from accounts.api_auth import PlayerRequest
from clubs import access, parties, services
from clubs.claims import services as claims
from clubs.models import Club
from clubs.serializers import ClubJson, serialize_club
from core.limits import client_address
from core.shapes import Empty
from core.validation import RepeatKey
from game.fields import Length, OfferedLanguage, WrittenDate
from rooms.shapes import RoomCodeJson

router = Router()


class NewClub(BaseModel):
    name: StrictStr
    language: OfferedLanguage
    length: Length = 5
    season: Club.Season = Club.Season.WEEK
    tz: StrictStr | None = None
    key: RepeatKey | None = None


class Joining(BaseModel):
    invite: StrictStr
    name: StrictStr | None = None
    claim: StrictBool = False


# Far inside what Python's dates hold, so that a season's neighbours fit too.
Day = Annotated[WrittenDate, Field(ge=datetime.date(1900, 1, 1), lt=datetime.date(9000, 1, 1))]


class InviteJson(TypedDict):
    invite: str
    """The link to send is `/k/<invite>/`."""


class FoundedClubJson(InviteJson):
    id: str


class ClubNameJson(TypedDict):
    id: str
    name: str


class JoinedClubJson(TypedDict):
    id: str
    waiting: NotRequired[bool]
    """Only for a claim. It is false if the place is the caller's already."""


@router.post("/clubs")
def found_club(request: PlayerRequest, body: NewClub) -> FoundedClubJson:
    """`tz` is an IANA name, by default the site's. It is `not_allowed` for a guest."""
    club = services.found(request.auth, **dict(body))
    return {"id": club.pk, "invite": club.invite}


@router.get("/clubs")
def own_clubs(request: PlayerRequest) -> list[ClubNameJson]:
    clubs = Club.objects.filter(holders__player=request.auth, taken_down=False).order_by("name")
    return [{"id": club.pk, "name": club.name} for club in clubs]


@router.post("/clubs/join")
def join_club(request: PlayerRequest, body: Joining) -> JoinedClubJson:
    """`name` is by default the nickname. A member stays as they are.

    A name that is taken or refused is `invalid`, and a full club is `not_allowed`. With `claim`, the caller
    asks for the place that has that name: `not_found` if none has, and `not_allowed` if it is an account's or
    the link is closed.
    """
    player, address = request.auth, client_address(request)
    if not body.claim:
        return {"id": services.join(player, body.invite, body.name, address=address).pk}
    club = access.find_invitation(body.invite, player)
    waits = claims.ask(player, club.pk, body.name or "", invite=body.invite, address=address)
    return {"id": club.pk, "waiting": waits}


@router.post("/clubs/{club_id}/claims/{claim_id}/approve")
def approve_claim(request: PlayerRequest, club_id: str, claim_id: str) -> Empty:
    """For the owner. It is safe to repeat, but a claim that has otherwise ended is `not_found`."""
    claims.approve(request.auth, club_id, claim_id)
    return {}


@router.post("/clubs/{club_id}/claims/{claim_id}/refuse")
def refuse_claim(request: PlayerRequest, club_id: str, claim_id: str) -> Empty:
    """For the owner. It is safe to repeat, but a claim that has otherwise ended is `not_found`."""
    claims.refuse(request.auth, club_id, claim_id)
    return {}


@router.get("/clubs/{club_id}")
def read_club(request: PlayerRequest, club_id: str, date: Query[Day | None] = None) -> ClubJson:
    """`date` is by default today in the club's zone. It is `not_found` for all but members."""
    viewer = access.find_holder(request.auth, club_id)
    return serialize_club(viewer, date or viewer.club.today())


@router.post("/clubs/{club_id}/party")
def play_together(request: PlayerRequest, club_id: str) -> RoomCodeJson:
    """Opens the club's party if need be, and seats the caller.

    If their name is in use there they aren't seated, and choose another at its door.
    """
    return {"code": parties.play_together(request.auth, club_id)}


@router.post("/clubs/{club_id}/leave")
def leave_club(request: PlayerRequest, club_id: str) -> Empty:
    """The place stays with any other player who holds it."""
    services.leave(request.auth, club_id)
    return {}


@router.post("/clubs/{club_id}/invite")
def replace_link(request: PlayerRequest, club_id: str) -> InviteJson:
    """For the owner. It ends the old link."""
    return {"invite": services.replace_link(request.auth, club_id)}


@router.post("/clubs/{club_id}/members/{int:player_id}/remove")
def remove_member(request: PlayerRequest, club_id: str, player_id: int) -> Empty:
    """For the owner. It takes the id of any player who holds the place."""
    services.remove(request.auth, club_id, player_id)
    return {}


@router.post("/clubs/{club_id}/members/{int:player_id}/hand-over")
def pass_ownership(request: PlayerRequest, club_id: str, player_id: int) -> Empty:
    """For the owner. It takes the id of any player who holds the place."""
    services.pass_ownership(request.auth, club_id, player_id)
    return {}

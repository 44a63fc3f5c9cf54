import datetime
from typing import Annotated, Any

from ninja import Query, Router
from pydantic import BaseModel, Field, StrictBool, StrictStr

from accounts.api_auth import PlayerRequest
from clubs import access, parties, services
from clubs.claims import services as claims
from clubs.models import Club
from clubs.serializers import serialize_club
from core.limits import client_address
from core.validation import RepeatKey
from game.fields import Length, OfferedLanguage, WrittenDate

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


@router.post("/clubs")
def found_club(request: PlayerRequest, body: NewClub) -> dict[str, Any]:
    club = services.found(request.auth, **dict(body))
    return {"id": club.pk, "invite": club.invite}


@router.get("/clubs")
def own_clubs(request: PlayerRequest) -> list[dict[str, Any]]:
    clubs = Club.objects.filter(holders__player=request.auth, taken_down=False).order_by("name")
    return [{"id": club.pk, "name": club.name} for club in clubs]


@router.post("/clubs/join")
def join_club(request: PlayerRequest, body: Joining) -> dict[str, Any]:
    player, address = request.auth, client_address(request)
    if not body.claim:
        return {"id": services.join(player, body.invite, body.name, address=address).pk}
    club = access.find_invitation(body.invite, player)
    waits = claims.ask(player, club.pk, body.name or "", invite=body.invite, address=address)
    return {"id": club.pk, "waiting": waits}


@router.post("/clubs/{club_id}/claims/{claim_id}/approve")
def approve_claim(request: PlayerRequest, club_id: str, claim_id: str) -> dict[str, Any]:
    claims.approve(request.auth, club_id, claim_id)
    return {}


@router.post("/clubs/{club_id}/claims/{claim_id}/refuse")
def refuse_claim(request: PlayerRequest, club_id: str, claim_id: str) -> dict[str, Any]:
    claims.refuse(request.auth, club_id, claim_id)
    return {}


@router.get("/clubs/{club_id}")
def read_club(request: PlayerRequest, club_id: str, date: Query[Day | None] = None) -> dict[str, Any]:
    viewer = access.find_holder(request.auth, club_id)
    return serialize_club(viewer, date or viewer.club.today())


@router.post("/clubs/{club_id}/party")
def play_together(request: PlayerRequest, club_id: str) -> dict[str, Any]:
    return {"code": parties.play_together(request.auth, club_id)}


@router.post("/clubs/{club_id}/leave")
def leave_club(request: PlayerRequest, club_id: str) -> dict[str, Any]:
    services.leave(request.auth, club_id)
    return {}


@router.post("/clubs/{club_id}/invite")
def replace_link(request: PlayerRequest, club_id: str) -> dict[str, Any]:
    return {"invite": services.replace_link(request.auth, club_id)}


@router.post("/clubs/{club_id}/members/{int:player_id}/remove")
def remove_member(request: PlayerRequest, club_id: str, player_id: int) -> dict[str, Any]:
    services.remove(request.auth, club_id, player_id)
    return {}


@router.post("/clubs/{club_id}/members/{int:player_id}/hand-over")
def pass_ownership(request: PlayerRequest, club_id: str, player_id: int) -> dict[str, Any]:
    services.pass_ownership(request.auth, club_id, player_id)
    return {}

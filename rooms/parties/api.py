from typing import Annotated
from uuid import UUID

from django.http import HttpResponse
from ninja import Query, Router
from pydantic import StrictStr
from typing_extensions import TypedDict

from accounts.api_auth import PlayerRequest
from core.limits import client_address
from core.shapes import Among, Empty
from core.spreadsheets import csv_download
from core.validation import RepeatKey
from rooms import seats
from rooms.codes import counting_wrong_codes, tidy_code
from rooms.parties import claims, players, reports, services
from rooms.parties.serializers import claims_put_to
from rooms.parties.services import PartyChoices
from rooms.rules.party.claims import made_by
from rooms.rules.state import ClaimStatus, Room
from rooms.shapes import PartyClaimJson, RoomCodeJson

router = Router()


class NewParty(PartyChoices):
    name: StrictStr | None = None
    key: RepeatKey | None = None


class OwnClaimJson(TypedDict):
    id: int
    status: Annotated[str, Among(ClaimStatus)]


class PartyClaimsJson(TypedDict):
    claims: list[PartyClaimJson]
    """Those that are put to the caller."""
    own: OwnClaimJson | None


@router.post("/parties")
def open_party(request: PlayerRequest, body: NewParty) -> RoomCodeJson:
    """Give `length` and `difficulty`, or a `pack`, which has its own language. `name` is the host's own."""
    return {"code": services.create(request.auth, body, body.name, body.key, client_address(request))}


@router.post("/rooms/{code}/options")
def change_options(request: PlayerRequest, code: str, body: PartyChoices) -> Empty:
    """For the host, between matches. The party returns to its lobby."""
    with counting_wrong_codes(client_address(request), code):
        services.set_options(request.auth, code, body)
    return {}


@router.get("/rooms/{code}/claims")
def read_claims(request: PlayerRequest, code: str) -> PartyClaimsJson:
    room = _room(request, code)
    own = made_by(room, request.auth.pk)
    return {
        "claims": claims_put_to(room, request.auth.pk),
        "own": {"id": own.id, "status": own.status.value} if own else None,
    }


@router.post("/rooms/{code}/claims/{claim}/approve")
def approve_party_claim(request: PlayerRequest, code: str, claim: int) -> Empty:
    """For the host or a stand-in. It is safe to repeat.

    A claim that has otherwise ended is `not_found`, and one that can no longer be met is `not_allowed`.
    """
    claims.approve(request.auth.pk, _room(request, code).code, claim)
    return {}


@router.post("/rooms/{code}/claims/{claim}/refuse")
def refuse_party_claim(request: PlayerRequest, code: str, claim: int) -> Empty:
    """For the host or a stand-in. It is safe to repeat."""
    claims.refuse(request.auth.pk, _room(request, code).code, claim)
    return {}


@router.get("/rooms/{code}/players")
def find_party_players(
    request: PlayerRequest,
    code: str,
    name: Annotated[str, Query(max_length=100)] = "",
    player: int | None = None,
) -> players.PartyPlayersJson:
    """For a party's host. `name` is any part of one, whatever its capitals and accents. `player` is an id."""
    return players.find(_room(request, code), request.auth.pk, name, player)


def _room(request: PlayerRequest, code: str) -> Room:
    with counting_wrong_codes(client_address(request), code):
        return seats.find_room(code, request.auth)


@router.get("/rooms/{code}/results")
def read_results(request: PlayerRequest, code: str, match: UUID | None = None) -> reports.ReportJson:
    """A match's finished rounds, for its hosts and the owner of its club.

    `match` is the id of its first scorecard, and by default the latest match's.
    """
    return reports.report(reports.find_match(request.auth, code, match))


@router.get("/rooms/{code}/results.csv")
def download_results(request: PlayerRequest, code: str, match: UUID | None = None) -> HttpResponse:
    """The same results, with a line for each player."""
    found = reports.find_match(request.auth, code, match)
    club = reports.clubs_of(request.auth).get(found.club_id) if found else None
    return csv_download(
        reports.as_csv(reports.report(found)), club.name if club else "", "party", tidy_code(code)
    )

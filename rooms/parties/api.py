from typing import Any
from uuid import UUID

from django.http import HttpResponse
from ninja import Router
from pydantic import StrictStr

from accounts.api_auth import PlayerRequest
from core.limits import client_address
from core.spreadsheets import csv_download
from core.validation import RepeatKey
from rooms import seats
from rooms.codes import counting_wrong_codes, tidy_code
from rooms.parties import claims, reports, services
from rooms.parties.services import PartyChoices
from rooms.rules.party.claims import made_by
from rooms.rules.state import Room
from rooms.serializers import claims_put_to

router = Router()


class NewParty(PartyChoices):
    name: StrictStr | None = None
    key: RepeatKey | None = None


@router.post("/parties")
def open_party(request: PlayerRequest, body: NewParty) -> dict[str, str]:
    return {"code": services.create(request.auth, body, body.name, body.key, client_address(request))}


@router.post("/rooms/{code}/options")
def change_options(request: PlayerRequest, code: str, body: PartyChoices) -> dict[str, str]:
    with counting_wrong_codes(client_address(request), code):
        services.set_options(request.auth, code, body)
    return {}


@router.get("/rooms/{code}/claims")
def read_claims(request: PlayerRequest, code: str) -> dict[str, Any]:
    room = _room(request, code)
    own = made_by(room, request.auth.pk)
    return {
        "claims": claims_put_to(room, request.auth.pk),
        "own": own and {"id": own.id, "status": own.status.value},
    }


@router.post("/rooms/{code}/claims/{claim}/approve")
def approve_party_claim(request: PlayerRequest, code: str, claim: int) -> dict[str, str]:
    claims.approve(request.auth.pk, _room(request, code).code, claim)
    return {}


@router.post("/rooms/{code}/claims/{claim}/refuse")
def refuse_party_claim(request: PlayerRequest, code: str, claim: int) -> dict[str, str]:
    claims.refuse(request.auth.pk, _room(request, code).code, claim)
    return {}


def _room(request: PlayerRequest, code: str) -> Room:
    with counting_wrong_codes(client_address(request), code):
        return seats.find_room(code, request.auth)


@router.get("/rooms/{code}/results")
def read_results(request: PlayerRequest, code: str, match: UUID | None = None) -> dict[str, Any]:
    return reports.report(reports.find_match(request.auth, code, match))


@router.get("/rooms/{code}/results.csv")
def download_results(request: PlayerRequest, code: str, match: UUID | None = None) -> HttpResponse:
    found = reports.find_match(request.auth, code, match)
    club = reports.clubs_of(request.auth).get(found.club_id) if found else None
    return csv_download(
        reports.as_csv(reports.report(found)), club.name if club else "", "party", tidy_code(code)
    )

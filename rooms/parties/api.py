from typing import Any
from uuid import UUID

from django.http import HttpResponse
from ninja import Router
from pydantic import StrictStr

from accounts.api_auth import PlayerRequest
from core.limits import client_address
from game.fields import RepeatKey
from rooms.codes import counting_wrong_codes, tidy_code
from rooms.parties import reports, services
from rooms.parties.services import PartyChoices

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


@router.get("/rooms/{code}/results")
def read_results(request: PlayerRequest, code: str, match: UUID | None = None) -> dict[str, Any]:
    return reports.report(reports.find_match(request.auth, code, match))


@router.get("/rooms/{code}/results.csv")
def download_results(request: PlayerRequest, code: str, match: UUID | None = None) -> HttpResponse:
    return HttpResponse(
        reports.as_csv(read_results(request, code, match)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="party-{tidy_code(code)}.csv"'},
    )

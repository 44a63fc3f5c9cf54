from ninja import Router
from pydantic import BaseModel, StrictStr

from accounts.api_auth import PlayerRequest
from core.limits import client_address
from game.curation import reports
from game.models import ReportedWord

router = Router()


class NewReport(BaseModel):
    word: StrictStr
    kind: ReportedWord.Kind


@router.post("/reports")
def report_word(request: PlayerRequest, body: NewReport) -> dict[str, bool]:
    reports.report(request.auth, word=body.word, kind=body.kind, address=client_address(request))
    return {"received": True}

from ninja import Router
from pydantic import BaseModel, StrictStr

from accounts.api_auth import PlayerRequest
from core.limits import client_address
from game.fields import OfferedLanguage
from game.words.curation import reports
from game.words.curation.models import Report, ReportedWord

router = Router()


class NewReport(BaseModel):
    language: OfferedLanguage
    word: StrictStr
    kind: ReportedWord.Kind
    reason: Report.Reason | None = None


@router.post("/reports")
def report_word(request: PlayerRequest, body: NewReport) -> dict[str, bool]:
    reports.report(request.auth, **dict(body), address=client_address(request))
    return {"received": True}

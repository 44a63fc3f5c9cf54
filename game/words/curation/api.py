from typing import Literal

from ninja import Router
from pydantic import BaseModel, StrictStr
from typing_extensions import TypedDict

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


class ReceivedJson(TypedDict):
    received: Literal[True]


@router.post("/reports")
def report_word(request: PlayerRequest, body: NewReport) -> ReceivedJson:
    """The word is folded to the language's tiles. Only a `bad_answer` takes a `reason`."""
    reports.report(request.auth, **dict(body), address=client_address(request))
    return {"received": True}

from typing import Annotated

from ninja import Path, Router
from pydantic import Field

from accounts.api_auth import PlayerRequest
from accounts.notices import services
from accounts.notices.serializers import NoticeJson, serialize_news
from core.shapes import Empty

router = Router()

NoticeId = Annotated[str, Field(pattern="^[0-9a-f]{1,32}$")]


@router.get("/notices")
def read_notices(request: PlayerRequest) -> list[NoticeJson]:
    """The newest 20 that wait."""
    return serialize_news(request.auth.pk)


@router.post("/notices/{notice_id}/dismiss")
def dismiss_notice(request: PlayerRequest, notice_id: Path[NoticeId]) -> Empty:
    services.withdraw(player=request.auth, token=notice_id)
    return {}

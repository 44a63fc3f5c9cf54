from typing import Annotated, Any

from ninja import Path, Router
from pydantic import Field

from accounts.api_auth import PlayerRequest
from accounts.notices import services
from accounts.notices.serializers import serialize_news

router = Router()

NoticeId = Annotated[str, Field(pattern="^[0-9a-f]{1,32}$")]


@router.get("/notices")
def read_notices(request: PlayerRequest) -> list[dict[str, Any]]:
    return serialize_news(request.auth.pk)


@router.post("/notices/{notice_id}/dismiss")
def dismiss_notice(request: PlayerRequest, notice_id: Path[NoticeId]) -> dict[str, str]:
    services.withdraw(player=request.auth, token=notice_id)
    return {}

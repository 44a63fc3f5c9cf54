from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, StrictBool, StrictStr

from accounts.api import MeJson, serialize_player
from accounts.api_auth import PlayerRequest, anyone
from accounts.links import own, resuming
from core.links import absolute_url
from core.validation import RepeatKey

router = Router()


class NewLink(BaseModel):
    sign_out_others: StrictBool = False
    key: RepeatKey | None = None


class Resumption(BaseModel):
    code: StrictStr
    merge: StrictBool | None = None


@router.post("/me/link")
def renew_link(request: PlayerRequest, body: NewLink | None = None) -> dict[str, str]:
    link = own.renew(request, request.auth, **(body or NewLink()).model_dump())
    return {"link": absolute_url(request, link.path), "code": link.code}


@router.post("/guest/resume", auth=anyone)
def resume_guest(request: HttpRequest, body: Resumption) -> MeJson:
    guest, _ = resuming.resume(request, resuming.find_link(request, body.code), merge=bool(body.merge))
    return serialize_player(guest)

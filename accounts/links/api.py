from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, StrictBool, StrictStr
from typing_extensions import TypedDict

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


class PersonalLinkJson(TypedDict):
    link: str
    code: str


@router.post("/me/link")
def renew_link(request: PlayerRequest, body: NewLink | None = None) -> PersonalLinkJson:
    """A guest's new personal link, which ends the last. It is `not_allowed` for an account or a pupil."""
    link = own.renew(request, request.auth, **(body or NewLink()).model_dump())
    return {"link": absolute_url(request, link.path), "code": link.code}


@router.post("/guest/resume", auth=anyone)
def resume_guest(request: HttpRequest, body: Resumption) -> MeJson:
    """The caller becomes the guest or pupil with this code, in any case and spacing, or with this link.

    A wrong code is `not_found`. With `merge` a guest's games come along, but never a pupil's or an account's.
    That is `not_allowed` if more than boards would come to a pupil.
    """
    guest, _ = resuming.resume(request, resuming.find_link(request, body.code), merge=bool(body.merge))
    return serialize_player(guest)

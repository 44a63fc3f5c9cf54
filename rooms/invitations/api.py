from typing import Annotated

from ninja import Router
from pydantic import BaseModel, Strict

from accounts.api_auth import PlayerRequest
from accounts.friends.api import PlayerId
from core.shapes import Empty
from rooms.invitations import services

router = Router()


class Invitee(BaseModel):
    player: Annotated[PlayerId, Strict()]


@router.post("/rooms/{code}/invitations")
def invite_friend(request: PlayerRequest, code: str, body: Invitee) -> Empty:
    """The host invites a friend, who accepts by joining."""
    services.invite(request.auth, code, body.player)
    return {}


@router.post("/rooms/{code}/decline")
def decline_invitation(request: PlayerRequest, code: str) -> Empty:
    services.decline(request.auth, code)
    return {}

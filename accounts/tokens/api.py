from ninja import Router
from pydantic import BaseModel, StrictStr
from typing_extensions import TypedDict

from accounts.api import MeJson, serialize_player
from accounts.api_auth import PlayerRequest
from accounts.tokens import services
from core.shapes import Empty, Moment
from core.times import iso
from core.validation import RepeatKey

router = Router()


class TokenWanted(BaseModel):
    name: StrictStr
    key: RepeatKey | None = None


class NewToken(TypedDict):
    id: int
    token: str


class ListedToken(TypedDict):
    id: int
    name: str
    created_at: Moment
    last_used_at: Moment | None


@router.post("/tokens")
def create_token(request: PlayerRequest, body: TokenWanted) -> NewToken:
    """For an account that signed in, or passed "Is it you?", in the last five minutes. It may have ten.

    The token is shown only here. Send it as `Authorization: Bearer TOKEN`.
    """
    row, token = services.create(request, request.auth, body.name, body.key)
    return {"id": row.pk, "token": token}


@router.get("/tokens")
def list_tokens(request: PlayerRequest) -> list[ListedToken]:
    """Oldest first. `last_used_at` is right to a minute, and an open socket counts as use."""
    return [
        {
            "id": token.pk,
            "name": token.name,
            "created_at": iso(token.created_at),
            "last_used_at": iso(token.last_used_at),
        }
        for token in request.auth.tokens.order_by("pk")
    ]


@router.post("/tokens/{token_id}/revoke")
def revoke_token(request: PlayerRequest, token_id: int) -> Empty:
    """Its sockets close with 4401. Safe to repeat."""
    services.revoke(request.auth, token_id)
    return {}


@router.post("/me/bot")
def declare_bot(request: PlayerRequest) -> MeJson:
    """Makes the account a bot, for good.

    It is `not_allowed` with a ranked result, a duel, a seat in VS or a place in a club.
    """
    services.declare_bot(request.auth)
    return serialize_player(request.auth)

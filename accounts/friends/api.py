from typing import Annotated, Literal

from ninja import Path, Router
from pydantic import Field

from accounts.api_auth import PlayerRequest
from accounts.blocks import services as blocks
from accounts.friends import services
from accounts.friends.serializers import FriendsJson, PersonJson, serialize_friends, serialize_person

router = Router()

# No larger than a database's integer.
PlayerId = Annotated[int, Field(ge=1, lt=2**63)]
Act = Literal["request", "accept", "decline", "cancel", "remove", "block", "unblock"]


@router.get("/friends")
def read_friends(request: PlayerRequest) -> FriendsJson:
    services.require_account(request.auth)
    return serialize_friends(request.auth.pk)


@router.get("/players")
def find_players(request: PlayerRequest, nickname: str) -> list[PersonJson]:
    """`nickname` is three characters or more of its start."""
    return [
        serialize_person(found.pk, found.nickname, found.is_bot)
        for found in services.search(request.auth, nickname)
    ]


@router.post("/friends/{player_id}/{act}")
def change_friendship(request: PlayerRequest, player_id: Path[PlayerId], act: Act) -> FriendsJson:
    if act == "block":
        blocks.block(request.auth, "player", str(player_id), {})
    elif act == "unblock":
        blocks.unblock_player(request.auth, player_id)
    else:
        getattr(services, act)(request.auth, player_id)
    return serialize_friends(request.auth.pk)

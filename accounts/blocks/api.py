from typing import Annotated, Literal

from ninja import Path, Router
from pydantic import Field

from accounts.api_auth import PlayerRequest
from accounts.blocks import services
from accounts.blocks.serializers import BlockJson, serialize_block, serialize_blocks
from accounts.flags.api import Subject
from core.shapes import Empty

router = Router()

# No larger than a database's integer.
BlockId = Annotated[int, Field(ge=1, lt=2**63)]


class NewBlock(Subject):
    kind: Literal["player", "challenge"] = "player"


@router.get("/blocks")
def read_blocks(request: PlayerRequest) -> list[BlockJson]:
    """Newest first."""
    return serialize_blocks(request.auth)


@router.post("/blocks")
def block(request: PlayerRequest, body: NewBlock) -> BlockJson:
    """Blocks a player whom the caller can see, or a challenge's sender. Either side may be a guest."""
    return serialize_block(services.block(request.auth, body.kind, body.id, body.places))


@router.post("/blocks/{block_id}/remove")
def unblock(request: PlayerRequest, block_id: Path[BlockId]) -> Empty:
    services.unblock(request.auth, block_id)
    return {}

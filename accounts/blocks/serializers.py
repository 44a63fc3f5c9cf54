from django.utils.translation import gettext
from typing_extensions import TypedDict

from accounts.models import Block, Player


class BlockJson(TypedDict):
    id: int
    """Of the block, and not of the player."""
    name: str
    """The one by which the caller met them."""
    party: str | None
    """Its code, if the caller knows them only by their name there."""


def serialize_block(block: Block) -> BlockJson:
    # A presenter has no name in their party.
    name = block.name or (gettext("The host") if block.party else block.blocked.shown_name)
    return {"id": block.pk, "name": name, "party": block.party or None}


def serialize_blocks(player: Player) -> list[BlockJson]:
    blocks = player.blocks_made.select_related("blocked").order_by("-pk")
    return [serialize_block(block) for block in {each.batch or each.pk: each for each in blocks}.values()]

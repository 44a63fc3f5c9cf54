from typing import Any

from accounts.blocks.serializers import serialize_blocks
from accounts.friends.services import end_ties
from accounts.models import Block, Player
from accounts.notices.services import announce
from accounts.player_data import PlayerData


class Blocks(PlayerData):
    relations = ("accounts.Block.blocked", "accounts.Block.blocker")

    def merge(self, guest: Player, account: Player) -> None:
        """Signing in ends no block, on either side."""
        blocks = Block.objects.filter(blocker=guest) | Block.objects.filter(blocked=guest)
        told = []
        for block in blocks.select_related("blocker", "blocked").order_by("pk"):
            blocker, blocked = (account if one == guest else one for one in (block.blocker, block.blocked))
            if blocker == blocked or blocker.blocks_made.filter(blocked=blocked, party=block.party).exists():
                continue
            block.blocker, block.blocked = blocker, blocked
            block.save(force_update=True)
            if not block.party:
                end_ties(blocker, blocked)
            told += [blocker.pk, blocked.pk]
        announce(told)

    def export(self, player: Player) -> dict[str, Any]:
        return {"blocked": [block["name"] for block in serialize_blocks(player)]}

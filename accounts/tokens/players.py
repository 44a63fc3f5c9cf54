from typing import Any

from accounts.models import Player
from accounts.player_data import PlayerData
from accounts.tokens.services import revoke_all


class Tokens(PlayerData):
    """Only accounts have them, so none is ever merged."""

    relations = ("accounts.Token.player",)

    def depart(self, player: Player, account: Player | None) -> None:
        """Like sessions, they don't come back when a suspension is lifted."""
        revoke_all(player)

    def export(self, player: Player) -> dict[str, Any]:
        return {"tokens": list(player.tokens.order_by("pk").values("name", "created_at", "last_used_at"))}

from typing import Any

from accounts.links.services import link_of
from accounts.models import Player
from accounts.player_data import PlayerData


class Links(PlayerData):
    """A link ends with its guest, and never passes to the player whom they are merged into."""

    relations = ("accounts.PersonalLink.player",)
    keeps_guest = {"accounts.PersonalLink.player": "issued_at"}

    def export(self, player: Player) -> dict[str, Any]:
        """Without the code, since a download may be passed on."""
        link = link_of(player)
        return {"personal_link": link and {"issued_at": link.issued_at}}

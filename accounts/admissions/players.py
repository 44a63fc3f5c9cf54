from typing import Any

from accounts.models import Admission, Player
from accounts.player_data import PlayerData


class Admissions(PlayerData):
    """Only an account has used or made one, so nothing merges."""

    relations = ("accounts.Admission.player", "accounts.Admission.invited_by")

    def export(self, player: Player) -> dict[str, Any]:
        return {"invited_as": Admission.objects.filter(player=player).values("name", "email").first()}

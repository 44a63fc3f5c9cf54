from typing import Any

from accounts.models import Player
from accounts.player_data import PlayerData
from game.packs.serializers import serialize_pack
from game.words.packs.models import Pack


class Packs(PlayerData):
    relations = ("game.Pack.owner",)
    keeps_guest = {"game.Pack.owner": "changed_at"}

    def merge(self, guest: Player, account: Player) -> None:
        Pack.objects.filter(owner=guest).update(owner=account)

    def holds_more_than_boards(self, player: Player) -> bool:
        return Pack.objects.filter(owner=player).exists()

    def export(self, player: Player) -> dict[str, Any]:
        packs = Pack.objects.filter(owner=player).order_by("changed_at")
        return {"packs": [{**serialize_pack(pack, player), "changed_at": pack.changed_at} for pack in packs]}

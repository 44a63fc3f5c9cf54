from typing import Any

from accounts.models import Player
from accounts.player_data import PlayerData
from accounts.push import services
from accounts.push.models import Subscription
from accounts.push.serializers import serialize_choices


class Subscriptions(PlayerData):
    relations = ("accounts.Subscription.player",)
    keeps_guest = {"accounts.Subscription.player": "seen_at"}

    def depart(self, player: Player, account: Player | None) -> None:
        if account is None:
            Subscription.objects.filter(player=player).delete()

    def merge(self, guest: Player, account: Player) -> None:
        """Only the browser that signs in becomes the account's. The outbox ends the guest's others."""
        Subscription.objects.filter(player=guest).update(player=account)
        services.trim(account)

    def export(self, player: Player) -> dict[str, Any]:
        """Without the endpoints and their keys, with which anyone could write to the devices."""
        return {
            "notifications": [
                {"service": each.service, "zone": str(each.zone), "last_seen": each.seen_at}
                | dict(serialize_choices(each))
                for each in Subscription.objects.filter(player=player).order_by("pk")
            ]
        }

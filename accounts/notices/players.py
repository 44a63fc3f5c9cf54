from typing import Any

from accounts.models import Notice, Player
from accounts.notices.serializers import serialize_notice, waiting_for
from accounts.notices.services import announce
from accounts.player_data import PlayerData


class Notices(PlayerData):
    relations = ("accounts.Notice.player", "accounts.Notice.sender")

    def changed(self, player: Player) -> None:
        announce(Notice.objects.filter(sender=player).values_list("player", flat=True))

    def depart(self, player: Player, account: Player | None) -> None:
        self.changed(player)

    def merge(self, guest: Player, account: Player) -> None:
        """A pupil gets none: whoever has their card would read of the guest's clubs."""
        if account.is_pupil:
            return
        own = Notice.objects.filter(player=account)
        Notice.objects.filter(player=guest).exclude(key__in=own.values("key")).update(player=account)
        Notice.objects.filter(sender=guest).update(sender=account)
        own.filter(sender=account).delete()
        announce([account.pk])

    def export(self, player: Player) -> dict[str, Any]:
        return {"notices": [serialize_notice(notice) for notice in waiting_for(player.pk)]}

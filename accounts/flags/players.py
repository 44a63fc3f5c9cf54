from typing import Any

from accounts.flags.kinds import PlayerKind
from accounts.models import Flag, Player
from accounts.player_data import PlayerData


class Flags(PlayerData):
    """A report keeps no guest, since it holds all that a moderator needs."""

    relations = ("accounts.Flag.owner", "accounts.Flag.reporter")

    def merge(self, guest: Player, account: Player) -> None:
        Flag.objects.filter(kind=PlayerKind.name, thing=str(guest.pk)).update(thing=str(account.pk))
        Flag.objects.filter(owner=guest).update(owner=account)
        Flag.objects.filter(reporter=guest).update(reporter=account)
        Flag.objects.filter(reporter=account, owner=account).delete()

    def forget(self, player: Player) -> None:
        """Those that wait stay, so that deleting a player hides nothing from the moderators."""
        closed = Flag.objects.exclude(closed_at=None)
        (closed.filter(reporter=player) | closed.filter(owner=player)).delete()

    def export(self, player: Player) -> dict[str, Any]:
        """Nothing of reports about them, whose reasons and times would give their reporters away.

        Nor a pupil's own: whoever gave them their card can download this, and may be the one reported.
        """
        if player.is_pupil:
            return {}
        made = Flag.objects.filter(reporter=player).order_by("pk")
        return {"reports_to_moderators": list(made.values("kind", "known_as", "reason", "created_at"))}

from typing import Any

from accounts.models import Player
from accounts.player_data import PlayerData
from game.coach.serializers import serialize_progress


class Coaching(PlayerData):
    relations = ("game.Progress.player",)

    def merge(self, guest: Player, account: Player) -> None:
        # They may all have been seen already, and only an unseen result has its player summed up again.
        if latest := account.results.order_by("-finished_at").first():
            account.results.filter(pk=latest.pk).update(appraisal=None)
        # A board that the account had too may have been dropped, and can't be tried again after that.
        retries = account.games.filter(retry_of__isnull=False)
        retries.exclude(retry_of__in=account.results.values("game_id")).update(retry_of=None)

    def export(self, player: Player) -> dict[str, Any]:
        return {"coach": serialize_progress(player)}

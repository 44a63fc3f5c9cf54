from typing import Any

from django.db.models import F

from accounts.models import Player
from accounts.player_data import PlayerData


class WordReports(PlayerData):
    """A curator's edits and decisions outlive them, without their name."""

    relations = ("game.Draft.by", "game.Edit.by", "game.Report.player", "game.ReportedWord.decided_by")

    def merge(self, guest: Player, account: Player) -> None:
        guest.word_reports.exclude(about__in=account.word_reports.values("about")).update(player=account)

    def export(self, player: Player) -> dict[str, Any]:
        reports = player.word_reports.values(
            "reason", language=F("about__language"), word=F("about__word"), kind=F("about__kind")
        )
        return {
            "word_reports": [{name: str(value) for name, value in each.items() if value} for each in reports]
        }

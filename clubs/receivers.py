"""What `clubs` does when the apps below it call."""

from collections.abc import Collection
from typing import Any

from django.dispatch import receiver

from clubs import champions, parties
from game.models import Result
from game.play import signals


@receiver(signals.results_recorded)
def _results_recorded(results: Collection[Result], **_: Any) -> None:
    for result in results:
        if result.daily_date and not result.from_archive:
            champions.crown_if_late([result.player_id], result.daily_date)


signals.round_recorded.connect(parties.note_round)

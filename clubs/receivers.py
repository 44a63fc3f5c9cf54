"""What `clubs` does when the apps below it call."""

from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts.models import Block
from clubs import champions, parties
from clubs.claims import waiting
from clubs.homework.parties import disown
from clubs.models import Claim, Club
from clubs.roster import deleting
from game.models import Result
from game.play import signals


@receiver(signals.results_recorded)
def _results_recorded(results: Collection[Result], **_: Any) -> None:
    for result in results:
        if result.daily_date and not result.from_archive:
            champions.crown_if_late([result.player_id], result.daily_date)


@receiver(post_save, sender=Block)
@transaction.atomic
def _blocked(instance: Block, **_: Any) -> None:
    claims = Claim.objects.filter(player=instance.blocked_id, club__holders__player=instance.blocker_id)
    for club_id in sorted(claims.values_list("club", flat=True)):
        if club := Club.lock(club_id):
            waiting.review(club)


@receiver(pre_delete, sender=Club)
def _club_deleted(instance: Club, **_: Any) -> None:
    """A signal, so that no way of deleting a club can leave its pupils or its parties' results behind."""
    disown(instance)
    deleting.delete_after_commit(instance.pk)


signals.round_recorded.connect(parties.note_round)

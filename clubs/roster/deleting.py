"""Deleting the pupils whose places have ended.

It follows the commit that ended them, since a player is locked before a club, and since 200 deletions in one
transaction would hold up every guess on SQLite. The request does what it has time for, and a job the rest.
"""

import time

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet

from accounts.models import PersonalLink, Player
from accounts.services import delete_player, recheck_sockets
from clubs.models import Holder
from core.pacing import paced

_SECONDS_A_RUN = 1.5


def placeless() -> QuerySet[Player]:
    # The index can't serve "is not blank".
    return Player.objects.filter(~Exists(Holder.objects.filter(player=OuterRef("pk"))), pupil_of__gt="")


def delete_after_commit(club_id: str) -> None:
    # Counted from now, so that a request which ends many classes takes little longer than for one.
    stop_at = time.monotonic() + _SECONDS_A_RUN
    transaction.on_commit(lambda: delete_placeless(stop_at - time.monotonic(), pupil_of=club_id), robust=True)


def delete_placeless(seconds: float = _SECONDS_A_RUN, **only: object) -> None:
    """Safe to repeat, double or kill. Their cards and browsers all stop working first."""
    pupils = placeless().filter(**only)
    ids = list(pupils.order_by("pk").values_list("pk", flat=True))
    if not ids:
        return
    with transaction.atomic():
        cards = PersonalLink.objects.filter(player__in=pupils)
        pupils.filter(pk__in=cards.values("player")).update(generation=F("generation") + 1)
        cards.delete()
    for pupil_id in paced(ids, seconds):
        with transaction.atomic():
            # They may have signed up since the list was read.
            if pupil := pupils.select_for_update(no_key=True).filter(pk=pupil_id).first():
                _end(pupil)


def _end(pupil: Player) -> None:
    if pupil.has_card:
        delete_player(pupil)
    else:
        # Their sign-up waits for its email, and outlives the class.
        Player.objects.filter(pk=pupil.pk).update(pupil_of="")
        recheck_sockets(pupil)

from datetime import timedelta

from celery import shared_task
from django.db.models import Exists, OuterRef
from django.utils import timezone

from core.pacing import delete_gradually
from game.play.models import Match, PlayedRound
from rooms.events.models import Event
from rooms.models import MovedBoard, Placing, RoomRow

# Long enough that a link sent last night doesn't lead into a stranger's room.
CLOSED_ROOMS_KEPT = timedelta(days=1)


@shared_task  # type: ignore[untyped-decorator]
def clean_up() -> None:
    delete_gradually(RoomRow.objects.filter(closed_at__lt=timezone.now() - CLOSED_ROOMS_KEPT).only("code"))
    delete_gradually(Event.objects.filter(ended_at__lt=timezone.now() - Event.KEPT, podium=None))
    lapsed = Match.objects.exclude(club_id="").filter(played_at__lt=timezone.now() - Placing.KEPT_FOR_A_CLUB)
    lapsed.update(club_id="")
    before = timezone.now() - Placing.KEPT
    for model in (Placing, Match.hosts.through):
        delete_gradually(model.objects.filter(match__played_at__lt=before, match__club_id=""))
    kept = PlayedRound.objects.filter(pk=OuterRef("result__game_id")).exclude(match__club_id="")
    delete_gradually(MovedBoard.objects.filter(~Exists(kept), result__finished_at__lt=before))

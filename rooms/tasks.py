from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from core.pacing import delete_gradually
from game.play.models import Match
from rooms.models import MovedBoard, Placing, RoomRow

# Long enough that a link sent last night doesn't lead into a stranger's room.
CLOSED_ROOMS_KEPT = timedelta(days=1)


@shared_task  # type: ignore[untyped-decorator]
def clean_up() -> None:
    delete_gradually(RoomRow.objects.filter(closed_at__lt=timezone.now() - CLOSED_ROOMS_KEPT).only("code"))
    for model in (Placing, Match.hosts.through):
        delete_gradually(model.objects.filter(match__played_at__lt=timezone.now() - Placing.KEPT))
    delete_gradually(MovedBoard.objects.filter(result__finished_at__lt=timezone.now() - Placing.KEPT))

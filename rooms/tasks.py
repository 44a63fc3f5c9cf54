from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from rooms.models import RoomRow

# Long enough that a link sent last night doesn't lead into a stranger's room.
CLOSED_ROOMS_KEPT = timedelta(days=1)


@shared_task  # type: ignore[untyped-decorator]
def clean_up() -> None:
    RoomRow.objects.filter(closed_at__lt=timezone.now() - CLOSED_ROOMS_KEPT).only("code").delete()

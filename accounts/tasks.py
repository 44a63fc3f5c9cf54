from datetime import timedelta

from celery import shared_task
from django.core.management import call_command
from django.utils import timezone

from accounts import players
from accounts.models import Outage, Player, Presence

IDLE_GUESTS_KEPT = timedelta(days=30)
OUTAGES_KEPT = timedelta(days=30)


@shared_task  # type: ignore[untyped-decorator]
def clean_up() -> None:
    now = timezone.now()
    call_command("clearsessions")
    Outage.objects.filter(end__lt=now - OUTAGES_KEPT).delete()
    old_guests = Player.objects.filter(is_guest=True, date_joined__lt=now - IDLE_GUESTS_KEPT)
    for guest in (
        old_guests.filter(games=None, results=None)
        .exclude(pk__in=Presence.objects.values("player"))
        .iterator()
    ):
        players.delete(guest)

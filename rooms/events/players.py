from collections.abc import Iterable
from typing import Any

from django.db.models import F

from accounts.models import Player
from accounts.player_data import PlayerData
from core.sentences import Sentence
from rooms.events import services
from rooms.events.models import Event, EventQuerySet


class Events(PlayerData):
    relations = ("rooms.Event.host", "rooms.EventReminder.player", "rooms.PodiumPlace.player")
    keeps_guest = {"rooms.EventReminder.player": None}

    def depart(self, player: Player, account: Player | None) -> None:
        for event_id in list(_lost_with(player).values_list("pk", flat=True)):
            services.call_off(event_id)

    def merge(self, guest: Player, account: Player) -> None:
        guest.event_reminders.exclude(event__in=account.event_reminders.values("event")).update(
            player=account
        )
        guest.podium_places.exclude(event__in=account.podium_places.values("event")).update(player=account)

    def forget(self, player: Player) -> None:
        """One that was played stays for its players, with no host."""
        player.events.filter(cancelled=True).delete()

    def warnings(self, player: Player) -> Iterable[Sentence]:
        return [Sentence("“{title}” will be cancelled.", title=event.title) for event in _lost_with(player)]

    def export(self, player: Player) -> dict[str, Any]:
        named = {"title": F("event__title"), "starts_at": F("event__starts_at")}
        hosted = player.events.order_by("starts_at")
        return {
            "events_hosted": list(hosted.values("id", "title", "starts_at", "runs_itself", "cancelled")),
            "event_reminders": list(player.event_reminders.values(**named)),
            "podium_places": list(player.podium_places.values("place", **named)),
        }


def _lost_with(host: Player) -> EventQuerySet:
    """One whose doors are open goes on without its host, and so do the site's own."""
    return Event.objects.filter(host=host, room=None, listed=False).unfinished()

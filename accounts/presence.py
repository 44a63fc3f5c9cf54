"""Who has a socket open, in any web process. Each process writes its own part, in batches."""

from collections.abc import Collection, Mapping

from django.db import transaction
from django.db.models import QuerySet, Sum
from django.utils import timezone

from accounts.models import Presence
from core.realtime.heartbeat import DEAD_AFTER


class ProcessPresence:
    """One process's rows."""

    def __init__(self, process_id: str) -> None:
        self._id = process_id
        self._written: dict[int, int] = {}
        self._before: Mapping[int, int] = {}

    def write(self, sockets: Mapping[int, int]) -> None:
        """Store each player's count of sockets. One whose last socket closed is kept for one more
        write, so that moving between pages doesn't show as going offline.
        """
        wanted = dict.fromkeys(self._before, 0) | dict(sockets)
        rows = Presence.objects.filter(process=self._id)
        # If this process was wrongly taken for dead, another has deleted its rows.
        if self._written and rows.count() != len(self._written):
            self._written = dict(rows.values_list("player", "sockets"))
        if wanted != self._written:
            changed = [
                Presence(process_id=self._id, player_id=player_id, sockets=count)
                for player_id, count in wanted.items()
                if self._written.get(player_id) != count
            ]
            with transaction.atomic():
                rows.filter(player__in=self._written.keys() - wanted.keys()).delete()
                Presence.objects.bulk_create(
                    changed,
                    update_conflicts=True,
                    unique_fields=["process", "player"],
                    update_fields=["sockets"],
                )
        self._written, self._before = wanted, sockets


def online(player_ids: Collection[int]) -> set[int]:
    return set(_living().filter(player__in=player_ids).values_list("player", flat=True))


def everyone_online() -> QuerySet[Presence, int]:
    return _living().values_list("player", flat=True).distinct()


def sockets_elsewhere(player_id: int, process_id: str) -> int:
    # Every socket asks, and this cheaper query most often settles it.
    if set(Presence.objects.filter(player=player_id).values_list("process", flat=True)) <= {process_id}:
        return 0
    others = _living().filter(player=player_id).exclude(process=process_id)
    return int(others.aggregate(count=Sum("sockets", default=0))["count"])


def _living() -> QuerySet[Presence]:
    return Presence.objects.filter(process__seen_at__gt=timezone.now() - DEAD_AFTER)

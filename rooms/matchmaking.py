"""VS: seats those who chose the same options together."""

from contextlib import suppress
from functools import partial

from django.db import transaction
from django.db.models import Count, Q

from accounts.models import Block, Player
from rooms import seats, service, store
from rooms.models import MatchQueue, RoomRow, SeatRow
from rooms.rules import seating
from rooms.rules.state import Kind, Options, Room, World


class _Unsuitable(Exception):
    """The room changed between being listed and being locked, or holds someone to avoid."""


@transaction.atomic
def match(player: Player, options: Options) -> str:
    queue = store.queue_name(options)
    MatchQueue.objects.select_for_update().get_or_create(name=queue)
    blocks = Block.objects.filter(Q(blocker=player) | Q(blocked=player)).values_list("blocker", "blocked")
    avoided = {player_id for pair in blocks for player_id in pair} - {player.pk}
    waiting = RoomRow.objects.filter(queue__gt="", queue=queue).order_by("-ready", "created_at")
    for code in (store.room_code_of(player.pk), *waiting.values_list("code", flat=True)):
        if code:
            with suppress(_Unsuitable):
                seats.move(player, code, partial(_sit_down, player, options, avoided))
                return code
    return seats.host(player, options, Kind.VS)


def waiting_counts() -> list[dict[str, int | str]]:
    """How many wait in each queue that isn't empty, longest first."""
    counts = (
        SeatRow.objects.filter(room__queue__gt="").values_list("room__queue").annotate(waiting=Count("*"))
    )
    queues = ((name.split("-"), waiting) for name, waiting in counts.order_by("-waiting", "room__queue"))
    return [
        {"length": int(length), "difficulty": difficulty, "minutes": int(minutes), "waiting": waiting}
        for (length, difficulty, minutes), waiting in queues
    ]


def _sit_down(player: Player, options: Options, avoided: set[int], room: Room, world: World) -> Room:
    if room.kind is not Kind.VS or room.options != options:
        raise _Unsuitable
    if room.seat(player.pk):
        return room
    seated = {seat.who.id for seat in room.people}
    if room.running or not 0 < len(seated) < options.seats or seated & avoided:
        raise _Unsuitable
    return seating.join(room, service.person(player), world)

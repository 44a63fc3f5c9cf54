"""What `rooms` does when the apps below it call."""

from collections.abc import Collection
from functools import partial
from typing import Any

from accounts import hooks as account_hooks
from accounts.models import Player
from game import hooks as game_hooks
from rooms import seats, service, store
from rooms.invitations import records as invitations
from rooms.models import RoomRow, SeatRow
from rooms.results import is_ranked
from rooms.rules import seating
from rooms.rules.state import Room, Status, World


def _update_profile(player: Player, **_: Any) -> None:
    if code := store.room_code_of(player.pk):
        service.change(code, lambda room, _: seating.update_person(room, service.person(player)))


def _give_up_seat(player: Player, heir: Player | None, **_: Any) -> None:
    code = store.room_code_of(player.pk)
    heirs_room = store.room_of(heir.pk) if heir else None

    def go(room: Room, world: World) -> Room:
        if heir and not heirs_room and not seats.host_blocks(room, heir):
            return seating.hand_over(room, player.pk, service.person(heir), world)
        return seating.leave(room, player.pk, world)

    if code:
        service.change(code, go)
    # Where both played a round the account's result stands, though it may not have been stored yet.
    if heir and heirs_room and heirs_room.round and heirs_room.entry(heir.pk):
        player.results.filter(game_id=heirs_room.round.id).delete()


def _who_is_playing(player_ids: Collection[int], **_: Any) -> set[int]:
    seated = SeatRow.objects.filter(player__in=player_ids).values_list("player", "room__state")
    return {player_id for player_id, state in seated if store.decode(state).room.racing(player_id)}


def _has_ranked_board(player: Player, **_: Any) -> bool:
    room = store.room_of(player.pk)
    if room is None or room.round is None:
        return False
    entry = room.racing(player.pk)
    return entry is not None and entry.status is Status.PLAYING and is_ranked(room, room.round)


def _disconnect_all(process_id: str, room: Room, world: World) -> Room:
    return seating.attend(room, process_id, (), world)


def _drop_lost_sockets(process_ids: Collection[str], **_: Any) -> None:
    for process_id in process_ids:
        linked = RoomRow.objects.filter(closed_at=None, state__contains=f'"{process_id}"')
        for code in list(linked.values_list("code", flat=True)):
            service.change(code, partial(_disconnect_all, process_id))


def register() -> None:
    account_hooks.profile_changed.connect(_update_profile)
    account_hooks.departing.connect(_give_up_seat)
    account_hooks.asking_who_is_playing.connect(_who_is_playing)
    account_hooks.asking_for_invitations.connect(invitations.concerning)
    account_hooks.processes_lost.connect(_drop_lost_sockets)
    game_hooks.asking_if_ranked_board_is_open.connect(_has_ranked_board)

"""Hosting, joining and leaving. A player has one seat on the whole site."""

import secrets

from django.db import IntegrityError, transaction

from accounts import players
from accounts.models import Block, Player
from core.refusals import Code, Refusal
from rooms import service, store
from rooms.codes import code_from, tidy_code
from rooms.rules import seating
from rooms.rules.state import Kind, Options, Room, World
from rooms.service import Step

_CODE_ATTEMPTS = 20


def find_room(typed_code: str, player: Player | None) -> Room:
    """The open room that this player sits in or might join. To anyone else a VS room doesn't exist."""
    stored = store.read(tidy_code(typed_code))
    if stored is None or not _is_open_to(stored.room, player):
        raise store.no_such_room()
    return stored.room


@transaction.atomic
def host(player: Player, options: Options, kind: Kind = Kind.CUSTOM, *, key: str | None = None) -> str:
    """The same `key` again gives the same room, while the player sits in it."""
    seed = f"{player.pk} {key or secrets.token_hex()}"
    codes = [code_from(f"{seed} {attempt}") for attempt in range(_CODE_ATTEMPTS)]
    players.lock(player)
    if key and (seat := store.room_code_of(player.pk)) and seat in codes:
        return seat
    for code in codes:
        try:
            store.create(Room(code, kind, options))
        except IntegrityError:
            continue
        move(player, code, lambda room, world: seating.join(room, service.person(player), world))
        return code
    raise Refusal(Code.UNAVAILABLE, "No room code is free. Try again in a moment.")


def join(player: Player, typed_code: str) -> str:
    def sit_down(room: Room, world: World) -> Room:
        if not _is_open_to(room, player):
            raise store.no_such_room()
        return seating.join(room, service.person(player), world)

    code = tidy_code(typed_code)
    move(player, code, sit_down)
    return code


def leave(player: Player, typed_code: str) -> None:
    """Safe to repeat: with no seat there, nothing happens."""
    code = tidy_code(typed_code)
    if code == store.room_code_of(player.pk):
        service.change(code, lambda room, world: seating.leave(room, player.pk, world))


@transaction.atomic
def move(player: Player, code: str, sit_down: Step) -> None:
    """Take a seat by `sit_down` and give up the old one: both or neither."""
    players.lock(player)
    old_code = store.room_code_of(player.pk) or code
    locked = store.lock(code, old_code)
    if code not in locked:
        raise store.no_such_room()
    world = service.world_now()
    target = service.catch_up(locked[code], world)
    seated = sit_down(target.room, world)
    if old_code != code:
        old = service.catch_up(locked[old_code], world)
        if old.room.racing(player.pk):
            raise Refusal(Code.IN_ROUND, "You are in a round in another room. Finish or leave it first.")
        service.save_locked(old, seating.leave(old.room, player.pk, world), world)
    service.save_locked(target, seated, world)


def host_blocks(room: Room, player: Player) -> bool:
    return room.host is not None and Block.objects.filter(blocker=room.host.who.id, blocked=player).exists()


def _is_open_to(room: Room, player: Player | None) -> bool:
    if player and room.seat(player.pk):
        return True
    if room.kind is Kind.VS or room.host is None:
        return False
    # One who is blocked isn't told: the room just isn't there.
    return not (player and host_blocks(room, player))

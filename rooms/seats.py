"""Hosting, joining, watching and leaving. A player has one seat on the whole site."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils.module_loading import import_string

from accounts.models import Block, Player
from accounts.moderation import clean_name, tidy_name
from accounts.nicknames import needs_nickname
from accounts.private import is_outsider
from accounts.services import NOT_WITH_A_TOKEN, check_is_person, lock_player
from core.limits import Limit
from core.refusals import Code, Refusal
from rooms import services, store
from rooms.codes import code_from, tidy_code
from rooms.events.models import Event
from rooms.rules import seating
from rooms.rules.party import names
from rooms.rules.policy import policy_of
from rooms.rules.state import Person, Reason, Room, World
from rooms.services import Step
from rooms.store import Stored

ROOMS_PER_ADDRESS = Limit("new-rooms-by-address", 5000, 3600, "Too many new rooms from this address.")

_CODE_ATTEMPTS = 20


def find_room(typed_code: str, player: Player | None) -> Room:
    """The open room that this player sits in or might join. To anyone else a VS room doesn't exist."""
    stored = store.read(tidy_code(typed_code))
    if stored is None or not is_open_to(stored.room, player):
        raise store.no_such_room()
    return stored.room


def merged_into(player_id: int, code: str) -> str | None:
    """The room that the player sits in, if merges brought them there from this one."""
    room = store.room_of(player_id, by_queue=True)
    seat = room.seat(player_id) if room else None
    return room.code if room and seat and code in seat.former_codes else None


def sits_in_queue(player_id: int, code: str) -> bool:
    """Whether this is the code of a VS room in which they have a seat."""
    room = store.room_of(player_id, by_queue=True)
    return room is not None and room.code == code


def current_code(player_id: int, code: str) -> str:
    """Where a code leads for this player. Their room is read only if the code is another's."""
    if store.room_code_of(player_id) in (code, None):
        return code
    return merged_into(player_id, code) or code


def find_screen(typed_code: str, viewer: Player | None) -> Stored:
    """Anyone with the code of a party or a custom room. A locked party admits only those seated in it."""
    stored = store.read(tidy_code(typed_code))
    if stored is None or policy_of(stored.room).by_queue or not is_open_to(stored.room, viewer):
        raise store.no_such_room()
    if (party := stored.room.party) and party.locked and not (viewer and stored.room.seat(viewer.pk)):
        raise Refusal(Code.NOT_ALLOWED, "The host has locked this party, so only its players can watch.")
    return stored


@transaction.atomic
def open_room(
    player: Player,
    empty: Room,
    *,
    name: str | None = None,
    key: str | None = None,
    address: str | None = None,
) -> str:
    """Give a room a code and its first player. The same `key` gives the same room, while they sit in it."""
    if address:
        ROOMS_PER_ADDRESS.spend(address)
    who, codes = _at_the_door(empty, services.person(player), name), _codes_from(key and f"{player.pk} {key}")
    if empty.party and name is None and needs_nickname(player):
        who = replace(who, own_name="")
    lock_player(player)
    if key and (seat := store.room_code_of(player.pk)) and seat in codes:
        return seat
    code = create_room(empty, codes).room.code
    move(player, code, lambda room, world: seating.join(room, who, world))
    return code


def create_room(empty: Room, codes: Sequence[str] = ()) -> Stored:
    for code in codes or _codes_from(None):
        with suppress(IntegrityError):
            return store.create(replace(empty, code=code))
    raise Refusal(Code.UNAVAILABLE, "No room code is free. Try again in a moment.")


def _codes_from(seed: str | None) -> list[str]:
    seed = seed or secrets.token_hex()
    return [code_from(f"{seed} {attempt}") for attempt in range(_CODE_ATTEMPTS)]


def join(player: Player, typed_code: str, *, name: str | None = None, vouched: bool = False) -> str:
    """`name` is for a party, in place of the nickname. One that is `vouched` for skips the name filter."""

    def sit_down(room: Room, world: World) -> Room:
        if not is_open_to(room, player):
            raise store.no_such_room()
        if policy_of(room).by_queue:
            check_is_person(player)
        fixed = fixed_name(room, player)
        who = _at_the_door(room, services.person(player), fixed or name, vouched=vouched or bool(fixed))
        return seating.join(room, who, world)

    code = current_code(player.pk, tidy_code(typed_code))
    move(player, code, sit_down)
    return code


def fixed_name(room: Room, player: Player | None) -> str | None:
    """A pupil's in their class's party, so that its results say who is who. None if another has taken it."""
    if not (room.party and player and player.is_pupil):
        return None
    name: str | None = import_string(settings.CLUB_NAME_ON_CARD)(player.pk, room.code)
    if name and not room.party.options.made_up_names:
        # The host may have given them another.
        name = names.kept(room, player.pk) or name
    return name if name and names.is_free(room, name, player.pk) else None


def check_join(room: Room, player: Player | None, name: str | None = None) -> None:
    """Refuse as joining would, and store nothing. With no `name`, it asks only if there is a way in."""
    seating.join(room, _at_the_door(room, Person(player.pk if player else 0, ""), name), services.world_now())


@transaction.atomic
def leave(player: Player, typed_code: str) -> None:
    """Safe to repeat: with no seat there, nothing happens."""

    def stand_up(room: Room, world: World) -> Room:
        if player.by_token and policy_of(room).by_queue:
            raise Refusal(Code.NOT_ALLOWED, NOT_WITH_A_TOKEN)
        return seating.leave(room, player.pk, world)

    lock_player(player)
    code = current_code(player.pk, tidy_code(typed_code))
    if code == store.room_code_of(player.pk):
        services.change(code, stand_up)


@transaction.atomic
def move(player: Player, code: str, sit_down: Step) -> None:
    """Take a seat by `sit_down` and give up the old one: both or neither."""
    lock_player(player)
    old_code = store.room_code_of(player.pk) or code
    locked = store.lock(code, old_code)
    if code not in locked:
        raise store.no_such_room()
    world = services.world_now()
    target = services.catch_up(locked[code], world)
    seated = sit_down(target.room, world)
    if old_code != code:
        old = services.catch_up(locked[old_code], world)
        check_may_go(old.room, player)
        services.save_locked(old, seating.leave(old.room, player.pk, world, reason=Reason.OTHER_ROOM), world)
    services.save_locked(target, seated, world)


def check_may_go(room: Room, player: Player) -> None:
    """From the room that they sit in, to another."""
    if room.depends_on == player.pk and room.match_under_way:
        raise Refusal(Code.IN_ROUND, "You are presenting a match in another room. End it first.")
    if room.racing(player.pk):
        raise Refusal(Code.IN_ROUND, "You are in a round in another room. Finish or leave it first.")


def is_presenting(player: Player | None) -> bool:
    room = store.room_of(player.pk, by_queue=False) if player else None
    return bool(player and room and room.presenter == player.pk)


def would_end_party(player: Player | None) -> bool:
    """By taking another seat, so pages warn them first."""
    room = store.room_of(player.pk, by_queue=False) if player else None
    return bool(player and room and room.depends_on == player.pk)


def host_blocks(room: Room, player: Player) -> bool:
    return Block.objects.filter(blocker=room.host_id, blocked=player).exists()


def _at_the_door(room: Room, who: Person, name: str | None, *, vouched: bool = False) -> Person:
    """The host overrules the filter: for their own name, and for one that they gave a player who is back."""
    if room.party is None or name is None or room.seat(who.id):
        return who
    earlier = room.scores.get(who.id)
    overruled = vouched or who.id == room.host_id or (earlier and earlier.name == name)
    read = tidy_name if overruled else partial(clean_name, language=room.options.language)
    if not room.party.options.made_up_names or who.id == room.presenter:
        return replace(who, nickname=read(name))
    # It isn't shown yet, so it is no reason to keep them out.
    with suppress(Refusal):
        return replace(who, own_name=read(name))
    return who


def takes_guests(room: Room) -> bool:
    """On a private site: a party that an account answers for, and that isn't a tournament of the site's."""
    if room.party is None or Player.objects.filter(pk=room.host_id, is_guest=True).exists():
        return False
    return not (room.event and Event.objects.filter(pk=room.event.id, listed=True).exists())


def is_open_to(room: Room, player: Player | None) -> bool:
    if is_outsider(player) and not takes_guests(room):
        return False
    if player and room.seat(player.pk):
        return True
    if policy_of(room).by_queue or room.closed:
        return False
    # One who is blocked isn't told: the room just isn't there.
    return not (player and host_blocks(room, player))

"""“That's me” at a party's door, and taking over a place there."""

from collections.abc import Iterable
from contextlib import suppress

from django.conf import settings
from django.db import transaction
from django.utils.module_loading import import_string

from accounts.models import Player
from accounts.moderation import tidy
from accounts.private import is_outsider
from core.lookalikes import find_name
from core.refusals import Code, Refusal
from rooms import seats, services, store
from rooms.codes import tidy_code
from rooms.parties import lines
from rooms.rules import seating
from rooms.rules.party import claims, names, places
from rooms.rules.state import ClaimStatus, Room, World


@transaction.atomic
def take_over(player: Player, code: str, holder_ids: Iterable[int]) -> bool:
    """Seats the player in the place that one of these others has in a party, without asking anyone.

    The caller vouches that they are all one person, so a host's role comes along, and a bar on one is a bar
    on all. False, with nothing changed, if none of them has a place there: the player then joins as usual.
    Call it with no club locked.
    """
    others = [who for who in holder_ids if who != player.pk]

    def sit_down(room: Room, world: World) -> Room:
        if not seats.is_open_to(room, player):
            raise store.no_such_room()
        if room.seat(player.pk):
            return room
        for who in others:
            seating.check_not_barred(room, who)
        holder_id = places.holder_among(room, [player.pk, *others], world)
        if holder_id is None or holder_id == player.pk:
            raise _NoPlace
        if holder_id == room.host_id and is_outsider(player):
            raise _NoPlace
        seated = places.take_over(room, holder_id, services.person(player), world)
        lines.pass_on(room, holder_id, player.pk)
        return seated

    with suppress(_NoPlace):
        seats.move(player, code, sit_down)
        return True
    return False


class _NoPlace(Exception):
    pass


def same_member(player: Player, code: str) -> list[int]:
    """In a club's party, the others who count as the same member as this player."""
    return list(import_string(settings.CLUB_FELLOW_HOLDERS)(player.pk, code))


def take_own(player: Player, typed_code: str, name: str | None) -> bool:
    """As `take_over`, for a club's member whose other browser has a place. Not if they give another name."""
    others = same_member(player, code := tidy_code(typed_code))
    if not others:
        return False
    if name and find_name(tidy(name), names.held(seats.find_room(code, player))) not in others:
        return False
    return take_over(player, code, others)


def check(room: Room, player: Player | None, name: str) -> None:
    """Refuse as asking would, and store nothing."""
    claims.ask(room, player.pk if player else 0, tidy(name), None, services.world_now())


def can_be_made(room: Room, player: Player | None, name: str) -> bool:
    """Whether this name is one to offer “That's me” for."""
    try:
        claims.find_holder(room, tidy(name), player.pk if player else 0, services.world_now())
    except Refusal:
        return False
    return claims.has_host(room)


def ask(player: Player, typed_code: str, name: str) -> bool:
    """Whether they now wait for the host. If not, they are seated. Safe to repeat."""
    room = seats.find_room(typed_code, player)
    if room.seat(player.pk):
        return False
    if claims.find_holder(room, tidy(name), player.pk, services.world_now()) == player.pk:
        # The place is this browser's own, so the host is asked only if the door is shut.
        with suppress(Refusal):
            seats.join(player, room.code, name=names.held(room)[player.pk])
            return False
    elsewhere = store.room_of(player.pk)
    if elsewhere:
        seats.check_may_go(elsewhere, player)

    def knock(room: Room, world: World) -> Room:
        if room.closed:
            raise store.no_such_room()
        if room.seat(player.pk):
            return room
        return claims.ask(room, player.pk, tidy(name), elsewhere.code if elsewhere else None, world)

    return not services.change(room.code, knock).room.seat(player.pk)


def take_back(player: Player, typed_code: str) -> None:
    """Safe to repeat: with no claim waiting there, nothing happens."""
    stored = store.read(tidy_code(typed_code))
    if stored and any(claim.claimant == player.pk for claim in claims.waiting(stored.room)):
        services.change(stored.room.code, lambda room, world: claims.take_back(room, player.pk, world))


def approve(host_id: int, code: str, claim_id: int) -> None:
    """Safe to repeat. It is no plain rule, since the claimant may have a seat elsewhere to give up."""
    stored = store.read(code)
    if stored is None:
        raise store.no_such_room()
    claim = claims.find(stored.room, host_id, claim_id)
    claimant = Player.objects.filter(pk=claim.claimant, is_active=True).first()

    def sit_down(room: Room, world: World) -> Room:
        assert claimant
        # A seat that they have taken since asking shows that they have stopped waiting.
        if store.room_code_of(claimant.pk) not in (None, claim.leaving) or seats.host_blocks(room, claimant):
            raise Refusal(Code.NOT_FOUND, "That request is no longer waiting.")
        seated = claims.agree(room, host_id, claim_id, services.person(claimant), world)
        lines.pass_on(room, claim.holder, claimant.pk)
        return seated

    def give_up(room: Room, world: World) -> Room:
        agreed = claims.find(room, host_id, claim_id).status is ClaimStatus.AGREED
        return room if agreed else claims.give_up_on(room, host_id, claim_id, world)

    if claimant:
        try:
            seats.move(claimant, code, sit_down)
            return
        except Refusal as refusal:
            if refusal.code is Code.UNAVAILABLE:
                raise
    if claims.find(services.change(code, give_up).room, host_id, claim_id).status is not ClaimStatus.AGREED:
        raise Refusal(Code.NOT_ALLOWED, "They can't take that place any more, so nothing has changed.")


def refuse(host_id: int, code: str, claim_id: int) -> None:
    services.change(code, lambda room, world: claims.refuse(room, host_id, claim_id, world))

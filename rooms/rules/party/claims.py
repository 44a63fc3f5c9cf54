"""“That's me”: someone at the door asks for the place that a guest holds, and the acting host answers."""

from collections.abc import Iterator
from dataclasses import replace

from core.lookalikes import find_name
from core.refusals import Code, Refusal
from rooms.rules import seating
from rooms.rules.party import hosting, names, places, roll
from rooms.rules.policy import Alarm
from rooms.rules.state import PARTY_SEATS, Claim, ClaimStatus, Person, Room, World

WAITS_SECONDS = 600
# An answered claim is kept this long, so that its door can say what came of it, and to count the tries.
REMEMBERED_SECONDS = 600
AFTER_A_REFUSAL_SECONDS = 60
MOST_TRIES = 4
MOST_FOR_A_PLACE = 3
# Room for a whole class whose laptops were wiped together.
MOST_WAITING = 40


def waiting(room: Room) -> list[Claim]:
    return [claim for claim in room.claims if claim.status is ClaimStatus.WAITING]


def made_by(room: Room, player_id: int) -> Claim | None:
    return next((claim for claim in room.claims if claim.claimant == player_id), None)


def put_to(room: Room, player_id: int) -> list[Claim]:
    """Oldest first. A stand-in removes nobody, so they aren't asked about a player who is connected."""
    if player_id not in (room.host_id, room.acting_host):
        return []
    due = [claim for claim in waiting(room) if not is_put_off(room, claim)]
    return [claim for claim in due if player_id == room.host_id or not room.is_connected(claim.holder)]


def is_put_off(room: Room, claim: Claim) -> bool:
    """A solved board has nothing left to play, and would show the word to a player's second browser."""
    return (entry := room.racing(claim.holder)) is not None and entry.solved


def can_be_answered(room: Room, claim: Claim) -> bool:
    """By someone who is connected."""
    hosts = (room.host_id, room.acting_host)
    return any(room.is_connected(who) and claim in put_to(room, who) for who in hosts)


def absent_host(room: Room) -> int | None:
    """The acting host, if claims wait for them and they aren't connected."""
    absent = room.claims and not room.is_connected(room.acting_host) and put_to(room, room.acting_host)
    return room.acting_host if absent and has_host(room) else None


def has_host(room: Room) -> bool:
    """Seated, if not connected. An event may have none, and then nobody can answer a claim."""
    return room.seat(room.acting_host) is not None


def find_holder(room: Room, name: str, player_id: int, world: World) -> int:
    """Who has the place that this player may ask for under that name."""
    seating.check_not_barred(room, player_id)
    roll.party_of(room)
    holder_id = find_name(name, names.held(room))
    if holder_id is None:
        raise Refusal(Code.NOT_FOUND, "Nobody here has that name. Type it as you had it before.")
    if holder_id != player_id and not places.is_claimable(room, holder_id, world):
        raise Refusal(
            Code.NOT_ALLOWED, "That name is the host's or an account's. If it is your account's, sign in."
        )
    places.check_take_over(room, holder_id, player_id)
    return holder_id


def ask(room: Room, player_id: int, name: str, leaving: str | None, world: World) -> Room:
    """Safe to repeat. A player has one claim in a party, so another name replaces it."""
    holder_id, earlier = find_holder(room, name, player_id, world), made_by(room, player_id)
    if earlier and earlier.status is ClaimStatus.WAITING and earlier.holder == holder_id:
        return room
    if not has_host(room):
        raise Refusal(Code.NOT_ALLOWED, "No host is here to ask. Join under another name.")
    tries = earlier.tries if earlier and earlier.status is not ClaimStatus.AGREED else 0
    if tries >= MOST_TRIES:
        raise Refusal(Code.RATE_LIMITED, "You have asked too often. Speak to the host, and try again later.")
    if earlier and earlier.status is ClaimStatus.REFUSED and world.now < earlier.at + AFTER_A_REFUSAL_SECONDS:
        raise Refusal(Code.RATE_LIMITED, "The host has just said no. You can ask again in a minute.")
    others = [claim for claim in room.claims if claim is not earlier]
    queue = [claim.holder for claim in others if claim.status is ClaimStatus.WAITING]
    if len(queue) >= MOST_WAITING or queue.count(holder_id) >= MOST_FOR_A_PLACE:
        raise Refusal(Code.RATE_LIMITED, "Too many people are asking. Try again once the host has answered.")
    if len(others) >= PARTY_SEATS:
        others.remove(next(claim for claim in others if claim.status is not ClaimStatus.WAITING))
    number = roll.party_of(room).claims_made + 1
    claim = Claim(number, player_id, holder_id, world.now, tries + 1, leaving)
    return room.with_party(claims=(*others, claim), claims_made=number)


def take_back(room: Room, player_id: int, world: World) -> Room:
    """Also one that has come to nothing, so that the door stops telling of it."""
    claim = made_by(room, player_id)
    if claim is None or claim.status in (ClaimStatus.AGREED, ClaimStatus.WITHDRAWN):
        return room
    return _close(room, [claim], ClaimStatus.WITHDRAWN, world.now)


def find(room: Room, host_id: int, claim_id: int) -> Claim:
    hosting.check_host(room, host_id, or_stand_in=True)
    claim = next((claim for claim in room.claims if claim.id == claim_id), None)
    if claim is None:
        raise Refusal(Code.NOT_FOUND, "That request is no longer waiting.")
    return claim


def find_waiting(room: Room, host_id: int, claim_id: int) -> Claim:
    claim = find(room, host_id, claim_id)
    if claim.status is not ClaimStatus.WAITING:
        raise Refusal(Code.NOT_FOUND, "That request is no longer waiting.")
    if is_put_off(room, claim):
        raise Refusal(Code.IN_ROUND, "This round isn't over yet.")
    if claim not in put_to(room, host_id):
        hosting.check_host(room, host_id)
    return claim


def agree(room: Room, host_id: int, claim_id: int, claimant: Person, world: World) -> Room:
    """Whoever else asked for that place is refused."""
    claim = find_waiting(room, host_id, claim_id)
    if claim.holder != claimant.id and not places.is_claimable(room, claim.holder, world):
        raise Refusal(Code.NOT_FOUND, "That request is no longer waiting.")
    room = _close(room, [claim], ClaimStatus.AGREED, world.now)
    room = _close(
        room, [one for one in waiting(room) if one.holder == claim.holder], ClaimStatus.REFUSED, world.now
    )
    return places.take_over(room, claim.holder, claimant, world)


def refuse(room: Room, host_id: int, claim_id: int, world: World) -> Room:
    """Safe to repeat."""
    if find(room, host_id, claim_id).status is ClaimStatus.REFUSED:
        return room
    return _close(room, [find_waiting(room, host_id, claim_id)], ClaimStatus.REFUSED, world.now)


def refuse_all(room: Room, host_id: int, world: World) -> Room:
    hosting.check_host(room, host_id, or_stand_in=True)
    return _close(room, put_to(room, host_id), ClaimStatus.REFUSED, world.now)


def give_up_on(room: Room, host_id: int, claim_id: int, world: World) -> Room:
    """The host agreed, but the claimant couldn't be seated."""
    return _close(room, [find_waiting(room, host_id, claim_id)], ClaimStatus.LAPSED, world.now)


def alarms(room: Room) -> Iterator[Alarm]:
    for claim in room.claims if room.seats else ():
        seconds = WAITS_SECONDS if claim.status is ClaimStatus.WAITING else REMEMBERED_SECONDS
        yield claim.at + seconds, _time_is_up, claim.claimant


def tidy(room: Room) -> Room:
    """A claim ends when its claimant comes in another way, or its place is no longer to be had."""
    if not (claims := waiting(room)):
        return room
    seated = {seat.who.id: seat.who for seat in room.seats}

    def can_be_met(claim: Claim) -> bool:
        holder = seated.get(claim.holder)
        has_place = holder.guest if holder else claim.holder in room.scores
        is_hosts = claim.holder == room.host_id != claim.claimant
        return has_place and not is_hosts and claim.claimant not in room.barred

    room = _close(room, [claim for claim in claims if claim.claimant in seated], ClaimStatus.WITHDRAWN)
    return _close(
        room, [one for one in waiting(room) if not (seated and can_be_met(one))], ClaimStatus.LAPSED
    )


def replace_guest(room: Room, guest_id: int, account_id: int) -> Room:
    """A claimant who signs in goes on waiting."""
    if made_by(room, guest_id) is None:
        return room
    claims = [claim for claim in room.claims if claim.claimant != account_id]
    moved = [replace(one, claimant=account_id) if one.claimant == guest_id else one for one in claims]
    return room.with_party(claims=tuple(moved))


def _time_is_up(room: Room, player_id: int, world: World) -> Room:
    claim = made_by(room, player_id)
    assert claim
    if claim.status is ClaimStatus.WAITING:
        return _close(room, [claim], ClaimStatus.EXPIRED, world.now)
    return room.with_party(claims=tuple(one for one in room.claims if one is not claim))


def _close(room: Room, claims: list[Claim], status: ClaimStatus, now: float | None = None) -> Room:
    """With no `now`, they count as closed when they would have expired."""
    if not claims:
        return room
    closed = {claim.id: replace(claim, status=status, at=now or claim.at + WAITS_SECONDS) for claim in claims}
    return room.with_party(claims=tuple(closed.get(claim.id, claim) for claim in room.claims))

"""Keeping a place in a VS queue while playing something else, and being asked when a rival comes."""

from collections.abc import Iterator

from rooms.rules import rounds, seating
from rooms.rules.policy import Alarm, policy_of, practising
from rooms.rules.state import Ending, Reason, Room, Seat, World

ANSWER_SECONDS = 30


def busy(room: Room) -> list[Seat]:
    """Those who count as waiting, but with whom no round begins until they have said yes."""
    if not policy_of(room).by_queue:
        return []
    with_bot = practising(room)
    return [seat for seat in room.people if seat is with_bot or (seat.aside and seat.ready)]


def answer_deadline(seat: Seat) -> float | None:
    return None if seat.asked_at is None else seat.asked_at + ANSWER_SECONDS


def step_aside(room: Room, player_id: int) -> Room:
    """The player turns to another page. After a bot's round, that is as good as pressing Play again."""
    if not policy_of(room).by_queue:
        return room
    if not room.running and room.seat(player_id) is practising(room):
        room = room.with_seat(player_id, ready=True, unready_since=None)
    return room.with_seat(player_id, aside=True)


def come(room: Room, player_id: int, world: World) -> Room:
    """The player is back, or says yes. A bot's round is given up only while a rival waits."""
    seat = room.seat(player_id)
    if not (seat and policy_of(room).by_queue):
        return room
    if seat is practising(room) and seat.asked_at is not None:
        room = rounds.end_round(room, world, Ending.RIVAL) if room.running else room
        room = room.with_seat(player_id, ready=True, unready_since=None)
    room = seating.tidy(room.with_seat(player_id, aside=False), world)
    return policy_of(room).begin_if_all_ready(room, world) if len(room.people) > 1 else room


def decline(room: Room, player_id: int, world: World) -> Room:
    """Not now. It does nothing once the question has been withdrawn."""
    seat = room.seat(player_id)
    return _drop(room, player_id, world, Reason.LEFT) if seat and seat.asked_at is not None else room


def alarms(room: Room) -> Iterator[Alarm]:
    for seat in room.seats:
        if at := answer_deadline(seat):
            yield at, _drop, seat.who.id


def ask(room: Room, world: World) -> Room:
    """Puts the question to each busy player who has a rival, and withdraws it from the rest."""
    if not room.running:
        for seat in room.people:
            room = room.with_seat(seat.who.id, passed=False) if seat.passed else room
    with_bot = practising(room)
    willing = [seat for seat in room.people if (seat.ready or seat is with_bot) and not seat.passed]
    askable = busy(room) if with_bot or not room.running else []
    for seat in room.people:
        has_rival = any(other.connected and other is not seat for other in willing)
        asked = seat in askable and seat in willing and has_rival
        if asked != (seat.asked_at is not None):
            room = room.with_seat(seat.who.id, asked_at=world.now if asked else None)
    return room


def _drop(room: Room, player_id: int, world: World, reason: Reason = Reason.NO_ANSWER) -> Room:
    """One who is racing a bot keeps the seat that the round needs. The queue moves their rival instead."""
    if room.racing(player_id):
        return room.with_seat(player_id, passed=True, asked_at=None)
    return seating.leave(room, player_id, world, reason=reason)

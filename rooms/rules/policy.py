"""What differs between the kinds of room. The shared rules ask its policy, and never which kind it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace

from rooms.rules.state import Kind, Room, Seat, World

# When, what happens then, and to whom.
Alarm = tuple[float, Callable[[Room, int, World], Room], int]


class Policy(ABC):
    # Strangers are seated from a queue: nobody is in charge, and nobody may hold the others up.
    # Otherwise the room's code lets people in, and its host is in charge.
    by_queue = False
    # So many may play that their moves share writes, and their progress is sent in batches. No bots play.
    crowd = False

    def check_door(self, room: Room, player_id: int) -> None:  # noqa: B027
        """Refuse a newcomer for a reason other than the number of seats."""

    def admit(self, room: Room, seat: Seat, world: World) -> Room:
        return replace(room, seats=(*room.seats, seat))

    def after_leaving(self, room: Room, player_id: int, world: World) -> Room:
        """The player's seat has just been freed. Their board, if they have one, is closed next."""
        return room

    def strike_off(self, room: Room, player_id: int) -> Room:
        """The player has been removed or deleted, and may have left already."""
        return room

    def note_removal(self, room: Room, player_id: int, name: str) -> Room:
        """The host has just removed the player, who had this name."""
        return room

    def follow_nickname(self, room: Room, player_id: int, nickname: str) -> Room:
        return room.with_person(player_id, nickname=nickname)

    def replace_guest(self, room: Room, guest_id: int, account_id: int) -> Room:
        """Give the account the guest's points."""
        totals = dict(room.totals)
        if guest_id in totals:
            totals.setdefault(account_id, totals.pop(guest_id))
        return replace(room, totals=totals)

    @abstractmethod
    def may_start(self, room: Room, player_id: int) -> bool: ...

    @abstractmethod
    def begin_round(self, room: Room, player_id: int, world: World) -> Room:
        """This player has pressed Start."""

    @abstractmethod
    def stop_round(self, room: Room, player_id: int, world: World) -> Room:
        """This player asks to end the round before its time."""

    def begin_if_all_ready(self, room: Room, world: World) -> Room:
        return room

    def after_downtime(self, room: Room, start: float, end: float) -> Room:
        """Put off the deadlines of its own that nobody could have met."""
        return room

    @abstractmethod
    def alarms(self, room: Room) -> Iterator[Alarm]:
        """All but the round's timer. Of two at the same moment, the one yielded first is applied first."""

    @abstractmethod
    def tidy(self, room: Room, world: World) -> Room:
        """What follows from any change in who is seated or connected, or from a round's end."""


POLICIES: dict[Kind, Policy] = {}


def policy_of(room: Room) -> Policy:
    return POLICIES[room.kind]


def is_in_charge(room: Room, player_id: int) -> bool:
    return room.is_host(player_id) and not policy_of(room).by_queue


def practising(room: Room) -> Seat | None:
    """The player who races a bot while they wait in a queue, or is still at that round's scorecard."""
    if not (room.round and policy_of(room).by_queue):
        return None
    entry, *others = (one for one in room.round.entries if not one.who.bot)
    seat = None if others else room.seat(entry.who.id)
    return seat if seat and seat.number == entry.number and not seat.ready else None


def takes_seekers(room: Room) -> bool:
    """A round with a bot takes one, since two would rather race each other."""
    if room.running:
        return (seat := practising(room)) is not None and not seat.passed and len(room.people) == 1
    return policy_of(room).by_queue and 0 < len(room.people) < room.options.seats


def waiting_players(room: Room) -> list[Seat]:
    """Those whom a queue may seat with others: they are ready, and no people are racing in their room."""
    waits = policy_of(room).by_queue and (not room.running or practising(room))
    return [seat for seat in room.people if seat.ready] if waits else []


def count_waiting(room: Room) -> int:
    return len(waiting_players(room)) + bool(practising(room) and takes_seekers(room))

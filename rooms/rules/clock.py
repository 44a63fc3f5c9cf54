"""Everything that happens in a room because time has passed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from operator import itemgetter

from rooms.rules import rounds, seating
from rooms.rules.scoring import end_round
from rooms.rules.state import Entry, Kind, Outcome, Phase, Room, Seat, Status, World

HOLD_IN_ROUND = 120
HOLD_OUTSIDE_ROUND = {Kind.CUSTOM: 600, Kind.VS: 30}
HOST_AWAY_SECONDS = 60
READY_SECONDS = 60
IDLE_SECONDS = 300
IDLE_GRACE_SECONDS = 30

Outage = tuple[float, float]
# When, what happens then, and to whom.
Alarm = tuple[float, Callable[[Room, int, World], Room], int]


def next_deadline(room: Room) -> float | None:
    return min((at for at, _, _ in _alarms(room)), default=None)


def advance(room: Room, world: World, outages: Iterable[Outage] = ()) -> Room:
    """Apply every deadline up to now, each at its own time, with the site's downtime taken off."""
    for start, end in outages:
        if end > room.excused_until:
            start = max(start, room.excused_until)
            room = _excuse(_ring_until(room, start, world), start, end, world)
    return _ring_until(room, world.now, world)


def ready_deadline(room: Room, seat: Seat) -> float | None:
    if room.kind is Kind.VS and seat.unready_since is not None:
        return seat.unready_since + READY_SECONDS
    return None


def idle_deadline(entry: Entry) -> float | None:
    return entry.active_at + IDLE_SECONDS + IDLE_GRACE_SECONDS if entry.asked_if_there else None


def _ring_until(room: Room, until: float, world: World) -> Room:
    clock = 0.0
    while (alarm := min(_alarms(room), key=itemgetter(0), default=None)) and alarm[0] <= until:
        at, happen, player_id = alarm
        clock = max(clock, at)
        then = replace(world, now=clock)
        room = seating.tidy(happen(room, player_id, then), then)
    return room


def _alarms(room: Room) -> Iterator[Alarm]:
    """Of two alarms at the same moment, the one yielded first rings first."""
    if (round_ := room.running) and round_.deadline is not None:
        yield round_.deadline, _time_is_up, 0
        watch_for_idlers = room.kind is Kind.VS and round_.phase is Phase.PLAYING
        for entry in round_.still_playing:
            if entry.bot_moves_at is not None:
                yield entry.bot_moves_at, rounds.bot_moves, entry.who.id
            elif at := idle_deadline(entry):
                yield at, rounds.put_out, entry.who.id
            elif watch_for_idlers:
                yield entry.active_at + IDLE_SECONDS, _ask_if_there, entry.who.id
    for seat in room.seats:
        if seat.held_since is not None and (hold := _hold(room, seat)):
            yield seat.held_since + hold, seating.leave, seat.who.id
        if at := ready_deadline(room, seat):
            yield at, seating.leave, seat.who.id
    host = room.host
    if room.kind is Kind.CUSTOM and host and host.away_since is not None and not host.long_away:
        yield host.away_since + HOST_AWAY_SECONDS, _let_anyone_start, host.who.id


def _hold(room: Room, seat: Seat) -> int | None:
    """How long an absent player's seat is held. One who is done keeps it to the end of the round."""
    if entry := room.racing(seat.who.id):
        return HOLD_IN_ROUND if entry.status is Status.PLAYING else None
    return HOLD_OUTSIDE_ROUND[room.kind]


def _time_is_up(room: Room, _: int, world: World) -> Room:
    return rounds.site_picks_starter(room, world) if room.phase is Phase.STARTER else end_round(room, world)


def _ask_if_there(room: Room, player_id: int, _: World) -> Room:
    return room.with_entry(player_id, asked_if_there=True)


def _let_anyone_start(room: Room, host_id: int, _: World) -> Room:
    return room.with_seat(host_id, long_away=True)


def _excuse(room: Room, start: float, end: float, world: World) -> Room:
    def later(since: float | None) -> float | None:
        return since if since is None or since >= end else since + end - max(since, start)

    seats = tuple(
        replace(
            seat,
            away_since=later(seat.away_since),
            held_since=later(seat.held_since),
            unready_since=later(seat.unready_since),
        )
        for seat in room.seats
    )
    room = replace(room, seats=seats, excused_until=end)
    round_ = room.running
    if round_ is None or round_.deadline is None:
        return room
    for entry in round_.still_playing:
        room = room.with_entry(
            entry.who.id, active_at=later(entry.active_at), bot_moves_at=later(entry.bot_moves_at)
        )
    if round_.deadline > end:
        return room
    back = replace(world, now=end)
    if round_.phase is Phase.STARTER:
        return rounds.site_picks_starter(room, back)
    return seating.tidy(end_round(room, back, unsolved=Outcome.VOID), back)

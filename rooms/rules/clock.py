"""Everything that happens in a room because time has passed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import itemgetter

from rooms.rules import rounds, seating
from rooms.rules.policy import Alarm, policy_of
from rooms.rules.state import Ending, Phase, Room, World

Downtime = tuple[float, float]


def next_deadline(room: Room) -> float | None:
    return min((at for at, _, _ in _alarms(room)), default=None)


def advance(room: Room, world: World, outages: Iterable[Downtime] = ()) -> Room:
    """Apply every deadline up to now, each at its own time, with the site's downtime taken off."""
    for start, end in outages:
        if end > room.excused_until:
            start = max(start, room.excused_until)
            room = _discount_downtime(_apply_deadlines_until(room, start, world), start, end, world)
    return _apply_deadlines_until(room, world.now, world)


def latest_end(room: Room) -> float | None:
    """When the running round's timer runs out. It may well end sooner."""
    round_ = room.running
    if round_ is None or round_.deadline is None:
        return None
    return round_.deadline + (room.options.seconds if round_.phase is Phase.STARTER else 0)


def _apply_deadlines_until(room: Room, until: float, world: World) -> Room:
    clock = 0.0
    while (alarm := min(_alarms(room), key=itemgetter(0), default=None)) and alarm[0] <= until:
        at, happen, player_id = alarm
        clock = max(clock, at)
        then = replace(world, now=clock)
        room = seating.tidy(happen(room, player_id, then), then)
    return room


def _alarms(room: Room) -> Iterator[Alarm]:
    if (round_ := room.running) and round_.deadline is not None:
        yield round_.deadline, _time_is_up, 0
    yield from policy_of(room).alarms(room)


def _time_is_up(room: Room, _: int, world: World) -> Room:
    if room.phase is Phase.STARTER:
        return rounds.site_picks_starter(room, world)
    return rounds.end_round(room, world, Ending.TIME)


def _discount_downtime(room: Room, start: float, end: float, world: World) -> Room:
    def later(since: float | None) -> float | None:
        return since if since is None or since >= end else since + end - max(since, start)

    seats = tuple(
        replace(
            seat,
            away_since=later(seat.away_since),
            held_since=later(seat.held_since),
            unready_since=later(seat.unready_since),
            asked_at=later(seat.asked_at),
        )
        for seat in room.seats
    )
    room = policy_of(room).after_downtime(replace(room, seats=seats, excused_until=end), start, end)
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
    return seating.tidy(rounds.end_round(room, back, Ending.OUTAGE), back)

"""The policies of custom and VS rooms, whose rounds begin with a starter word."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from core.refusals import Code, Refusal
from game.rules.answers import pick_answer
from rooms.rules import bots, queueing, rounds, seating
from rooms.rules.formats import format_of
from rooms.rules.policy import Alarm, Policy, policy_of, practising
from rooms.rules.state import FEWEST_SEATS, Ending, Entry, Phase, Reason, Room, Round, Seat, Status, World

HOST_AWAY_SECONDS = 60
READY_SECONDS = 60
IDLE_SECONDS = 300
IDLE_SECONDS_WHILE_AWAITED = 60
IDLE_GRACE_SECONDS = 30
ALL_AWAY_SECONDS = 120


class Race(Policy):
    # Seconds for which an absent player's seat is held between rounds.
    hold_outside_round: int

    def starters(self, room: Room, world: World) -> list[Seat]:
        return [seat for seat in room.seats if seat.ready and seat.connected]

    def begin_round(self, room: Room, player_id: int, world: World) -> Room:
        room = room.with_seat(player_id, ready=True, aside=False, unready_since=None)
        if begun := _begin(room, self.starters(room, world), world):
            return begun
        raise Refusal(Code.NOT_ENOUGH_PLAYERS, "A round needs two players who are ready and connected.")

    def stop_round(self, room: Room, player_id: int, world: World) -> Room:
        if not room.running:
            raise Refusal(Code.STALE, "No round is being played.")
        if (at := stoppable_at(room, player_id)) is None or world.now < at:
            raise Refusal(
                Code.NOT_ALLOWED,
                "You can end a relaxed round once you are done and the rest have been away two minutes.",
            )
        return rounds.end_round(room, world, Ending.AWAY)

    def begin_if_all_ready(self, room: Room, world: World) -> Room:
        if room.phase is Phase.SCORECARD and all(seat.ready for seat in room.seats):
            return _begin(room, self.starters(room, world), world) or room
        return room

    def alarms(self, room: Room) -> Iterator[Alarm]:
        for entry in room.running.still_playing if room.running else ():
            if entry.bot_moves_at is not None:
                yield entry.bot_moves_at, rounds.bot_moves, entry.who.id
        for seat in room.seats:
            if seat.held_since is not None and (hold := self._hold(room, seat)):
                yield seat.held_since + hold, seating.unseat_absent, seat.who.id

    def tidy(self, room: Room, world: World) -> Room:
        return bots.make_way(room)

    def _hold(self, room: Room, seat: Seat) -> int | None:
        """How long an absent player's seat is held. One who is done keeps it to the end of the round."""
        if entry := room.racing(seat.who.id):
            return format_of(room).hold_in_round if entry.status is Status.PLAYING else None
        return self.hold_outside_round


class Custom(Race):
    hold_outside_round = 600

    def may_start(self, room: Room, player_id: int) -> bool:
        return (host := room.host) is not None and (host.who.id == player_id or host.long_away)

    def alarms(self, room: Room) -> Iterator[Alarm]:
        yield from super().alarms(room)
        if (host := room.host) and host.away_since is not None and not host.long_away:
            yield host.away_since + HOST_AWAY_SECONDS, _let_anyone_start, host.who.id


class Versus(Race):
    by_queue = True
    hold_outside_round = 30

    def may_start(self, room: Room, player_id: int) -> bool:
        return True

    def begin_round(self, room: Room, player_id: int, world: World) -> Room:
        """One who is still at a bot's scorecard keeps their place, though that scorecard goes."""
        if (with_bot := practising(room)) and with_bot.who.id != player_id:
            room = queueing.step_aside(room, with_bot.who.id)
        return super().begin_round(room, player_id, world)

    def starters(self, room: Room, world: World) -> list[Seat]:
        """Without anyone who has blocked another of them. The queue then finds the blocker another room."""
        seats = {seat.who.id: seat for seat in super().starters(room, world) if not seat.aside}
        for blocker, blocked in sorted(world.blocks_among(seats)):
            if blocked in seats:
                seats.pop(blocker, None)
        return list(seats.values())

    def begin_if_all_ready(self, room: Room, world: World) -> Room:
        """One who is being asked is waited for, like one who has yet to press Play again."""
        return room if queueing.busy(room) else super().begin_if_all_ready(room, world)

    def tidy(self, room: Room, world: World) -> Room:
        return queueing.ask(super().tidy(room, world), world)

    def alarms(self, room: Room) -> Iterator[Alarm]:
        for entry in room.round.still_playing if room.round and room.phase is Phase.PLAYING else ():
            if at := idle_deadline(entry):
                yield at, partial(seating.leave, reason=Reason.IDLE), entry.who.id
            elif not entry.who.bot:
                yield _time_to_ask(room, entry), _ask_if_there, entry.who.id
        yield from super().alarms(room)
        yield from queueing.alarms(room)
        for seat in room.seats:
            if at := ready_deadline(room, seat):
                yield at, partial(seating.leave, reason=Reason.NOT_READY), seat.who.id


def ready_deadline(room: Room, seat: Seat) -> float | None:
    if policy_of(room).by_queue and seat.unready_since is not None and seat is not practising(room):
        return seat.unready_since + READY_SECONDS
    return None


def idle_deadline(entry: Entry) -> float | None:
    return entry.active_at + IDLE_SECONDS + IDLE_GRACE_SECONDS if entry.asked_if_there else None


def stoppable_at(room: Room, player_id: int) -> float | None:
    """From when a player who is done may end a relaxed round, if those still playing stay away."""
    if not room.options.relaxed or not room.racing(player_id) or room.is_guessing(player_id):
        return None
    seats = [seat for seat in room.seats if room.is_guessing(seat.who.id)]
    absences = [seat.away_since for seat in seats if seat.away_since is not None]
    return max(absences) + ALL_AWAY_SECONDS if len(absences) == len(seats) else None


def _time_to_ask(room: Room, entry: Entry) -> float:
    round_, at = room.this_round, entry.active_at + IDLE_SECONDS
    assert round_.started_at is not None
    for rival in round_.entries:
        if rival.status in (Status.SOLVED, Status.OUT) and not rival.who.bot:
            awaited_since = max(round_.started_at + rival.guesses[-1][1], room.excused_until)
            at = min(at, max(entry.active_at, awaited_since) + IDLE_SECONDS_WHILE_AWAITED)
    return at


def _ask_if_there(room: Room, player_id: int, world: World) -> Room:
    """The time to answer runs from now, however short the silence was."""
    return room.with_entry(player_id, asked_if_there=True, active_at=world.now - IDLE_SECONDS)


def _let_anyone_start(room: Room, host_id: int, _: World) -> Room:
    return room.with_seat(host_id, long_away=True)


def _begin(room: Room, starters: list[Seat], world: World) -> Room | None:
    """None if they are too few."""
    if len(starters) < FEWEST_SEATS or all(seat.who.bot for seat in starters):
        return None
    # A bot may have sat longer than the host, who still chooses first.
    due = [
        seat for seat in starters if seat.number > room.last_chooser_seat and (room.round or not seat.who.bot)
    ]
    chooser = (due or starters)[0]
    words = world.words_for(room.options)
    answer = pick_answer(words.answers(), room.recent_answers, world.rng)
    round_id = world.new_id()
    room = replace(
        room,
        seats=tuple(replace(seat, ready=False) if seat in starters else seat for seat in room.seats),
        last_chooser_seat=chooser.number,
        match_id=room.match_id or round_id,
    ).with_round_begun(
        Round(
            id=round_id,
            number=room.round_number + 1,
            answer=answer,
            spelling=words.spelling(answer),
            chooser=chooser.who.id,
            entries=tuple(Entry(seat.who, seat.number) for seat in starters),
            phase=Phase.STARTER,
            deadline=world.now + format_of(room).starter_seconds,
        ),
    )
    return room.with_entry(chooser.who.id, bot_moves_at=bots.next_move_time(chooser.who, world, starter=True))

"""Bringing together people who wait in separate rooms for the same game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, permutations, product

from rooms.rules import seating
from rooms.rules.policy import practising, takes_seekers, waiting_players
from rooms.rules.state import Blocks, Reason, Room, Seat, World

# Who moves, from which room, and to which: None is a new one.
Move = tuple[list[Seat], Room, Room | None]


def choose(rooms: Sequence[Room], blocks: Blocks, starting: str | None = None) -> Move | None:
    """A round with a guest is unrated, so guests and accounts part as soon as both have rivals of their own.

    The rooms are of one queue. `starting` is the code of one in which someone is just now asking for a round.
    No move is chosen that the next would undo, so nobody moves to and fro.
    """

    def preference(move: tuple[list[Seat], Room, Room]) -> tuple[bool, bool, int, int]:
        movers, source, target = move
        mixes = _kinds(movers) != _kinds(target.people)
        return mixes, len(movers) < len(source.people), -len(waiting_players(target)), -target.round_number

    merges = [
        (movers, source, target)
        for target, source in permutations(rooms, 2)
        if takes_seekers(target)
        and not target.running
        and (waiting_players(target) or target.code == starting)
        for movers in (waiting_players(source), *_separable(source))
        if _fits(movers, source, target, blocks)
    ]
    partings = ((movers, room, None) for room in rooms for movers in _separable(room) if len(movers) > 1)
    if merges:
        return min(merges, key=preference)
    return next(chain(partings, _around_bots(rooms, blocks, starting)), None)


def move(seats: Sequence[Seat], source: Room, target: Room, world: World) -> tuple[Room, Room]:
    """Both rooms after the move. Those who move stay connected, since their sockets follow them."""
    for seat in seats:
        number = target.seats_given + 1
        former_codes = tuple(dict.fromkeys((*seat.former_codes, source.code)))
        moved = replace(seat, number=number, former_codes=former_codes)
        target = replace(target, seats=(*target.seats, moved), seats_given=number)
        source = seating.unseat(source, seat.who.id, Reason.OTHER_ROOM)
    return seating.tidy(source, world), seating.tidy(target, world)


def _around_bots(rooms: Sequence[Room], blocks: Blocks, starting: str | None) -> Iterator[Move]:
    """A round with a bot can't move. A lone player comes to ask its person, and goes if they say no."""
    for room in rooms:
        waiting, with_bot = waiting_players(room), practising(room)
        if waiting and with_bot and with_bot.passed:
            yield waiting, room, None
    for target, source in permutations(rooms, 2):
        if not (practising(target) and takes_seekers(target)) or source.running:
            continue
        movers = [seat for seat in source.people if seat.ready or source.code == starting]
        if len(movers) == len(source.people) == len(target.people) == 1 and not _blocked(
            movers, target, blocks
        ):
            yield [replace(movers[0], ready=True, unready_since=None)], source, target


def _blocked(movers: list[Seat], target: Room, blocks: Blocks) -> bool:
    pairs = product((seat.who.id for seat in movers), (seat.who.id for seat in target.people))
    return any(pair in blocks or pair[::-1] in blocks for pair in pairs)


def _kinds(seats: Sequence[Seat]) -> set[bool]:
    return {seat.who.guest for seat in seats}


def _has_two(room: Room, *, guest: bool) -> bool:
    return sum(seat.who.guest == guest for seat in room.people) > 1


def _separable(room: Room) -> Iterator[list[Seat]]:
    """Its ready guests, and its ready accounts, if the others could race without them."""
    for guest in (True, False):
        if _has_two(room, guest=not guest):
            yield [seat for seat in waiting_players(room) if seat.who.guest == guest]


def _fits(movers: list[Seat], source: Room, target: Room, blocks: Blocks) -> bool:
    has_seats = 0 < len(movers) <= target.options.seats - len(target.people)
    if not has_seats or _blocked(movers, target, blocks):
        return False
    if movers != waiting_players(source):
        return _kinds(movers) <= _kinds(waiting_players(target))  # They split off only to join their like.
    guest, *mixed = _kinds(movers)
    return bool(mixed) or not (_has_two(source, guest=guest) and _has_two(target, guest=not guest))

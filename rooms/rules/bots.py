"""Bots' seats and their pace. Which word a bot plays is the solver's business."""

from dataclasses import replace

from core.refusals import Code, Refusal
from rooms.rules.state import Kind, Person, Room, Seat, World

OFFER_AFTER_SECONDS = 20

# The least and most seconds that each level takes over a guess.
PACE = {"easy": (22, 48), "medium": (14, 32), "hard": (9, 20)}
_STARTER_PACE = (2, 5)
_HURRIED_SECONDS = 2
_NAMES = ("Owl", "Toad", "Raven", "Newt", "Moth")


def offer_time(room: Room) -> float | None:
    """From when a player who waits alone in VS may have a bot."""
    if room.kind is Kind.VS and room.alone_since is not None and len(room.seats) == 1:
        return room.alone_since + OFFER_AFTER_SECONDS
    return None


def add(room: Room, player_id: int, level: str, world: World) -> Room:
    if room.kind is Kind.VS:
        offered_at = offer_time(room)
        if offered_at is None or world.now < offered_at:
            raise Refusal(Code.NOT_ALLOWED, f"A bot is offered after {OFFER_AFTER_SECONDS} seconds alone.")
    elif room.host is None or room.host.who.id != player_id:
        raise Refusal(Code.NOT_ALLOWED, "Only the host can add a bot.")
    if len(room.seats) >= room.options.seats:
        raise Refusal(Code.ROOM_FULL, "Every seat is taken.")
    # The space keeps the name out of any player's reach.
    taken = {seat.who.nickname for seat in room.seats}
    nickname = next(nickname for name in _NAMES if (nickname := f"{name} Bot") not in taken)
    number = room.seats_given + 1
    bot = Seat(Person(-number, nickname, bot=level), number)
    return replace(room, seats=(*room.seats, bot), seats_given=number)


def make_way(room: Room) -> Room:
    """Between rounds, bots give up the seats that people need. In VS one rival is reason enough."""
    if room.running:
        return room
    people = len(room.people)
    spare = 0 if people == 0 or (room.kind is Kind.VS and people > 1) else room.options.seats - people
    leaving = [seat for seat in room.seats if seat.who.bot][spare:]
    return replace(room, seats=tuple(seat for seat in room.seats if seat not in leaving)) if leaving else room


def starter_time(who: Person, world: World) -> float | None:
    return world.now + world.rng.uniform(*_STARTER_PACE) if who.bot else None


def next_move_time(who: Person, world: World) -> float | None:
    return world.now + world.rng.uniform(*PACE[who.bot]) if who.bot else None


def hurry_if_alone(room: Room, world: World) -> Room:
    """Nobody wants to watch bots think once every person is done."""
    assert room.round
    playing = room.round.still_playing
    if all(entry.who.bot for entry in playing):
        soon = world.now + _HURRIED_SECONDS
        for entry in playing:
            if entry.bot_moves_at is not None and entry.bot_moves_at > soon:
                room = room.with_entry(entry.who.id, bot_moves_at=soon)
    return room

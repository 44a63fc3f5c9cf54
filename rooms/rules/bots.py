"""Bots' seats and their pace. Which word a bot plays is the solver's business."""

from dataclasses import replace

from core.refusals import Code, Refusal
from game.rules.bot_names import BOT_NAMES
from rooms.rules.policy import policy_of
from rooms.rules.state import Person, Room, Seat, World

# The least and most seconds that each level takes over a guess.
PACE = {"easy": (22, 48), "medium": (14, 32), "hard": (9, 20)}
_STARTER_PACE = (2, 5)
_HURRIED_SECONDS = 2


def offer_time(room: Room) -> float | None:
    """From when a player who waits alone in VS may have a bot."""
    return room.alone_since if policy_of(room).by_queue and len(room.seats) == 1 else None


def add(room: Room, player_id: int, level: str, world: World) -> Room:
    if policy_of(room).crowd:
        raise Refusal(Code.NOT_ALLOWED, "A party has no bots.")
    if policy_of(room).by_queue:
        if offer_time(room) is None:
            raise Refusal(Code.NOT_ALLOWED, "In VS, a bot is only for a player who waits alone.")
    elif not room.is_host(player_id):
        raise Refusal(Code.NOT_ALLOWED, "Only the host can add a bot.")
    if len(room.seats) >= room.options.seats:
        raise Refusal(Code.ROOM_FULL, "Every seat is taken.")
    # No player can take this name, since a nickname has no spaces.
    taken = {seat.who.nickname for seat in room.seats}
    nickname = next(name for name in BOT_NAMES if name not in taken)
    number = room.seats_given + 1
    bot = Seat(Person(-number, nickname, bot=level), number)
    return replace(room, seats=(*room.seats, bot), seats_given=number)


def make_way(room: Room) -> Room:
    """Between rounds, bots give up the seats that people need. In VS they go once two people are there."""
    if room.running:
        return room
    people = len(room.people)
    spare = 0 if people == 0 or (policy_of(room).by_queue and people > 1) else room.options.seats - people
    leaving = [seat for seat in room.seats if seat.who.bot][spare:]
    return replace(room, seats=tuple(seat for seat in room.seats if seat not in leaving)) if leaving else room


def next_move_time(who: Person, world: World, *, starter: bool = False) -> float | None:
    return world.now + world.rng.uniform(*(_STARTER_PACE if starter else PACE[who.bot])) if who.bot else None


def hurry_if_alone(room: Room, world: World) -> Room:
    """Nobody wants to watch bots think once every person is done."""
    if all(entry.who.bot for entry in room.this_round.playing()):
        soon = world.now + _HURRIED_SECONDS
        for entry in room.this_round.still_playing:
            if entry.bot_moves_at is not None and entry.bot_moves_at > soon:
                room = room.with_entry(entry.who.id, bot_moves_at=soon)
    return room

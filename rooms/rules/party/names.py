"""What a party's players are called: their own names, or made-up ones. No two look alike."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from random import Random
from typing import TypeVar

from core.lookalikes import TakenNames
from core.refusals import Code, Refusal
from game.languages.party_names import party_names
from rooms.rules.state import Entry, Room, Seat

Holder = TypeVar("Holder", Seat, Entry)


def is_free(room: Room, name: str, player_id: int) -> bool:
    return name not in _taken(room, player_id)


def check(room: Room, name: str, player_id: int) -> None:
    if not is_free(room, name, player_id):
        raise Refusal(
            Code.INVALID,
            "Someone here already has that name, or one that looks like it. Try adding an initial.",
        )


def make_up(room: Room, player_id: int, rng: Random) -> str:
    return next(_made_up(room, _taken(room, player_id), rng))


def _made_up(room: Room, taken: TakenNames, rng: Random) -> Iterator[str]:
    """Free names in a chance order, each once. Every language has more than a party can hold."""
    assert room.party
    names = list(party_names(room.party.names_in))
    while names:
        if (name := names.pop(rng.randrange(len(names)))) not in taken:
            yield name
    raise Refusal(Code.ROOM_FULL, "Every seat in this room is taken.")


def kept(room: Room, player_id: int) -> str | None:
    """The name of one who left with a score, unless another has taken it since."""
    score = room.scores.get(player_id)
    return score.name if score and score.name not in _taken(room, player_id) else None


def rename(room: Room, player_id: int, name: str) -> Room:
    check(room, name, player_id)
    return _show(room, {player_id: (name, None)})


def hide_own(room: Room, player_ids: Collection[int], rng: Random) -> Room:
    """Gives these seated players made-up names, and keeps their own for later."""
    people = {seat.who.id: seat.who for seat in room.seats}
    made_up = _made_up(room, TakenNames(held(room).values()), rng)
    return _show(room, {who: (next(made_up), people[who].chosen_name) for who in player_ids})


def bring_back_own(room: Room) -> Room:
    """One who gave none, or whose name has been taken, keeps the made-up one until they give another."""
    taken, shown = TakenNames(held(room).values()), dict[int, tuple[str, str | None]]()
    for who in (seat.who for seat in room.seats):
        if who.own_name and (who.own_name == who.nickname or who.own_name not in taken):
            taken.add(who.own_name)
            shown[who.id] = who.own_name, None
    return _show(room, shown)


def may_give_own(room: Room, seat: Seat | None) -> bool:
    return bool(
        room.party and not room.party.options.made_up_names and seat and seat.who.own_name is not None
    )


def give_own(room: Room, player_id: int, name: str) -> Room:
    if not may_give_own(room, room.seat(player_id)):
        raise Refusal(Code.NOT_ALLOWED, "Only a party's host can change your name here.")
    return rename(room, player_id, name)


def _show(room: Room, shown: dict[int, tuple[str, str | None]]) -> Room:
    """`shown` has each player's new name, and their own if that isn't it."""

    def renamed(holder: Holder) -> Holder:
        if holder.who.id not in shown:
            return holder
        name, own = shown[holder.who.id]
        return replace(holder, who=replace(holder.who, nickname=name, own_name=own))

    scores = {who: replace(room.scores[who], name=shown[who][0]) for who in shown if who in room.scores}
    room = replace(room, seats=tuple(map(renamed, room.seats))).with_party(scores=room.scores | scores)
    return room.with_round(entries=tuple(map(renamed, room.round.entries))) if room.round else room


def held(room: Room) -> dict[int, str]:
    """By player. One who has left keeps their name for as long as their score waits."""
    names = {who: score.name for who, score in room.scores.items()}
    return names | {seat.who.id: seat.who.nickname for seat in room.seats}


def _taken(room: Room, player_id: int) -> TakenNames:
    return TakenNames(name for who, name in held(room).items() if who != player_id)

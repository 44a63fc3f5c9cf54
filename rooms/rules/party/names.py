"""What a party's players are called: their own names, or made-up ones. No two look alike."""

from random import Random

from core.lookalikes import TakenNames
from core.refusals import Code, Refusal
from game.languages.party_names import party_names
from rooms.rules.state import Room, Seat


def is_free(room: Room, name: str, player_id: int) -> bool:
    return name not in _taken(room, player_id)


def check(room: Room, name: str, player_id: int) -> None:
    if not is_free(room, name, player_id):
        raise Refusal(
            Code.INVALID,
            "Someone here already has that name, or one that looks like it. Try adding an initial.",
        )


def make_up(room: Room, player_id: int, rng: Random) -> str:
    assert room.party
    taken, names = _taken(room, player_id), party_names(room.party.names_in)
    # There are many names for each seat, so a free one soon comes up.
    while (name := rng.choice(names)) in taken:
        pass
    return name


def kept(room: Room, player_id: int) -> str | None:
    """The name of one who left with a score, unless another has taken it since."""
    score = room.scores.get(player_id)
    return score.name if score and score.name not in _taken(room, player_id) else None


def rename(room: Room, player_id: int, name: str) -> Room:
    check(room, name, player_id)
    return _show(room, player_id, name, None)


def hide_own(room: Room, player_id: int, rng: Random) -> Room:
    """Gives them a made-up name, and keeps their own for later."""
    seat = room.seat(player_id)
    assert seat
    return _show(room, player_id, make_up(room, player_id, rng), seat.who.chosen_name)


def bring_back_own(room: Room) -> Room:
    """One who gave none, or whose name has been taken, keeps the made-up one until they give another."""
    for who in [seat.who for seat in room.seats]:
        if who.own_name and who.own_name not in _taken(room, who.id):
            room = _show(room, who.id, who.own_name, None)
    return room


def may_give_own(room: Room, seat: Seat | None) -> bool:
    return bool(
        room.party and not room.party.options.made_up_names and seat and seat.who.own_name is not None
    )


def give_own(room: Room, player_id: int, name: str) -> Room:
    if not may_give_own(room, room.seat(player_id)):
        raise Refusal(Code.NOT_ALLOWED, "Only a party's host can change your name here.")
    return rename(room, player_id, name)


def _show(room: Room, player_id: int, name: str, own: str | None) -> Room:
    return room.with_person(player_id, nickname=name, own_name=own).with_score(player_id, name=name)


def held(room: Room) -> dict[int, str]:
    """By player. One who has left keeps their name for as long as their score waits."""
    names = {who: score.name for who, score in room.scores.items()}
    return names | {seat.who.id: seat.who.nickname for seat in room.seats}


def _taken(room: Room, player_id: int) -> TakenNames:
    return TakenNames(name for who, name in held(room).items() if who != player_id)

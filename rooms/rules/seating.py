"""Coming, going and being connected."""

from collections.abc import Collection
from dataclasses import replace

from core.refusals import Code, Refusal
from rooms.rules import bots, rounds
from rooms.rules.scoring import end_round
from rooms.rules.state import Kind, Outcome, Person, Phase, Room, Seat, Settlement, Status, World


def join(room: Room, who: Person, world: World) -> Room:
    if room.seat(who.id):
        return room
    if who.id in room.barred:
        raise Refusal(Code.NOT_ALLOWED, "The host has removed you from this room.")
    check_vacancy(room)
    number = room.seats_given + 1
    seat = Seat(who, number, away_since=world.now, held_since=world.now)
    return tidy(replace(room, seats=(*room.seats, seat), seats_given=number), world)


def check_vacancy(room: Room) -> None:
    """A bot's seat counts as free: it makes way for a person."""
    if len(room.people) >= room.options.seats:
        raise Refusal(Code.ROOM_FULL, "Every seat in this room is taken.")


def leave(room: Room, player_id: int, world: World, *, outcome: Outcome = Outcome.LOST) -> Room:
    if not room.seat(player_id):
        return room
    room = replace(room, seats=tuple(seat for seat in room.seats if seat.who.id != player_id))
    if room.racing(player_id):
        return tidy(_abandon_board(room, player_id, outcome, world), world)
    return rounds.begin_if_all_ready(tidy(room, world), world)


def kick(room: Room, player_id: int, target_id: int, world: World) -> Room:
    target = room.seat(target_id)
    if room.host is None or room.host.who.id != player_id:
        raise Refusal(Code.NOT_ALLOWED, "Only the host can remove a player.")
    if target is None:
        raise Refusal(Code.NOT_FOUND, "That player isn't in this room.")
    if target_id == player_id or (room.kind is Kind.VS and not target.who.bot):
        raise Refusal(Code.NOT_ALLOWED, "You can't remove that player.")
    if not target.who.bot:
        room = replace(room, barred=(*room.barred, target_id))
    # They didn't choose to go, so it is no loss.
    return leave(room, target_id, world, outcome=Outcome.VOID)


def attend(room: Room, process_id: str, present: Collection[int], world: World) -> Room:
    """Record exactly who has a socket in one web process.

    Each process speaks only for itself, so an old socket that closes late can't disconnect its replacement.
    """
    returned = False
    for seat in room.people:
        here = seat.who.id in present
        if here == (process_id in seat.links):
            continue
        links = (
            (*seat.links, process_id) if here else tuple(link for link in seat.links if link != process_id)
        )
        since = None if links else world.now
        room = room.with_seat(seat.who.id, links=links, away_since=since, held_since=since, long_away=False)
        returned |= here and not seat.links and room.entry(seat.who.id) is not None
    # They may have pressed Play again and then dropped. A newcomer's arrival starts nothing.
    return rounds.begin_if_all_ready(room, world) if returned else room


def update_person(room: Room, who: Person) -> Room:
    room = room.with_seat(who.id, who=who)
    return room.with_entry(who.id, who=who) if room.round else room


def hand_over(room: Room, guest_id: int, account: Person, world: World) -> Room:
    """A guest has signed in: the account takes their seat and board, unless it already has a part here."""
    if room.seat(account.id) or room.entry(account.id) or account.id in room.barred:
        return leave(room, guest_id, world)
    room = room.with_seat(guest_id, who=account, links=(), away_since=world.now, held_since=world.now)
    totals = {account.id if who == guest_id else who: total for who, total in room.totals.items()}
    room = replace(room, totals=totals)
    if room.round:
        chooser = account.id if room.round.chooser == guest_id else room.round.chooser
        room = room.with_round(chooser=chooser).with_entry(guest_id, who=account, ranked=False)
    return room


def tidy(room: Room, world: World) -> Room:
    """What follows from any change in who is seated, or from a round's end."""
    if room.running and not room.people:
        room = end_round(room, world)
    room = bots.make_way(room)
    if (len(room.people) == 1) != (room.alone_since is not None):
        room = replace(room, alone_since=world.now if room.alone_since is None else None)
    return room


def _abandon_board(room: Room, player_id: int, outcome: Outcome, world: World) -> Room:
    room = room.with_entry(
        player_id, status=Status.LEFT, outcome=outcome, asked_if_there=False, bot_moves_at=None
    )
    round_, entry = room.round, room.entry(player_id)
    assert round_
    assert entry
    room = replace(room, settlements=(*room.settlements, Settlement(round_, (entry,), world.now)))
    if round_.phase is Phase.STARTER and round_.chooser == player_id and round_.still_playing:
        return rounds.site_picks_starter(room, world)
    return rounds.end_if_nobody_plays(room, world)

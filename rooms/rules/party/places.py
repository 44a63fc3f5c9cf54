"""A place in a party is a name with its seat, score and board. It can pass from one player to another."""

from dataclasses import replace

from core.refusals import Code, Refusal
from rooms.rules import seating
from rooms.rules.party import names, roll
from rooms.rules.state import NOBODY, PARTY_SEATS, Person, Reason, Room, Seat, World

# Beyond a full party's, for those who come back to a score whose seat has gone.
SPARE_SEATS = 20


def is_claimable(room: Room, holder_id: int, world: World) -> bool:
    return holder_id != room.host_id and world.is_guest(holder_id)


def holder_among(room: Room, player_ids: list[int], world: World) -> int | None:
    """Who has the place that one of these players holds, or has lost to a guest. A seat comes first."""
    heirs = (heir for who, heir in roll.party_of(room).heirs.items() if who in player_ids)
    candidates = [*player_ids, *(heir for heir in heirs if is_claimable(room, heir, world))]
    held = names.held(room)
    return min((who for who in candidates if who in held), key=lambda who: not room.seat(who), default=None)


def check_take_over(room: Room, holder_id: int, player_id: int) -> None:
    seating.check_not_barred(room, player_id)
    comes_back = player_id == holder_id or (
        roll.party_of(room).heirs.get(player_id) == holder_id and not room.entry(player_id)
    )
    if room.running and room.has_had_board(player_id) and not comes_back:
        raise Refusal(Code.IN_ROUND, "You have already had a board in this round. Try again when it is over.")
    if not room.seat(holder_id) and len(room.playing_people) >= room.options.seats + SPARE_SEATS:
        raise Refusal(Code.ROOM_FULL, "Every seat in this room is taken.")


def take_over(room: Room, holder_id: int, player: Person, world: World) -> Room:
    """For a player with no seat. Neither a locked door nor a full party stops them."""
    check_take_over(room, holder_id, player.id)
    seat, name = room.seat(holder_id), names.held(room)[holder_id]
    room = room.with_party(let_back=tuple(who for who in roll.party_of(room).let_back if who != player.id))
    if holder_id != player.id:
        room = _pass_on(_pass_board(room, holder_id, player), holder_id, player.id)
    if seat:
        who = replace(seat.who, id=player.id, guest=player.guest)
        room = room.with_seat(holder_id, who=who, links=(), away_since=world.now, held_since=world.now)
    else:
        own_name = "" if roll.party_of(room).options.made_up_names else None
        who = replace(player, nickname=name, own_name=own_name)
        seat = Seat(who, room.seats_given + 1, away_since=world.now, held_since=world.now)
        room = roll.enrol(replace(room, seats=(*room.seats, seat), seats_given=seat.number), seat, world)
    if holder_id != player.id:
        room = seating.unseat(room, holder_id, Reason.TAKEN_OVER)
    return seating.tidy(seating.update_person(room, player), world)


def _pass_board(room: Room, holder_id: int, player: Person) -> Room:
    if room.round is None or room.entry(holder_id) is None:
        return room
    # A finished board of the player's own stays, since the places of the others were counted with it.
    room = room.with_entry(player.id, left_because=Reason.REMOVED)
    if own := room.entry(player.id):
        room = room.with_entry(player.id, who=replace(own.who, id=NOBODY))
    entry = room.entry(holder_id)
    assert entry
    room = room.with_entry(holder_id, who=replace(entry.who, id=player.id, guest=player.guest))
    return room.with_round(passed_on=tuple(dict.fromkeys((*room.this_round.passed_on, holder_id))))


def _pass_on(room: Room, holder_id: int, player_id: int) -> Room:
    """Points that the player earned under another name come along, from rounds that the place missed."""
    room = roll.join_scores(room, player_id, holder_id)
    party = roll.party_of(room)
    heirs = {who: heir for who, heir in party.heirs.items() if player_id not in (who, heir)}
    heirs = {who: player_id if heir == holder_id else heir for who, heir in heirs.items()}
    return room.with_party(
        scores={player_id if who == holder_id else who: score for who, score in party.scores.items()},
        heirs=dict([*heirs.items(), (holder_id, player_id)][-2 * PARTY_SEATS :]),
        host=player_id if party.host == holder_id else party.host,
    )


def replace_guest(room: Room, guest_id: int, account_id: int) -> Room:
    """Call it before their scores are joined. A place that is joined to another can't be taken back."""
    alone = account_id not in room.scores and not room.entry(account_id)
    heirs = {
        who: account_id if heir == guest_id else heir
        for who, heir in roll.party_of(room).heirs.items()
        if who != guest_id and not (heir == guest_id and not alone)
        if not (who == account_id and guest_id in room.scores)
    }
    if room.round and guest_id in room.round.passed_on:
        room = room.with_round(passed_on=(*room.round.passed_on, account_id))
    return room.with_party(heirs=heirs)

"""What a party's host does to the party and its players. Callers check that it is the host who asks."""

from dataclasses import replace

from core.refusals import Code, Refusal
from rooms.rules import seating
from rooms.rules.party import events, names, roll
from rooms.rules.rounds import end_round
from rooms.rules.state import Ending, Options, PartyOptions, Reason, Room, Seat, World


def check_host(room: Room, player_id: int, *, or_stand_in: bool = False) -> None:
    party = roll.party_of(room)
    if party.stand_in == player_id and not or_stand_in:
        raise Refusal(Code.NOT_ALLOWED, "While the host is away you can start and end rounds, but no more.")
    if player_id not in (party.host, party.stand_in):
        raise Refusal(Code.NOT_ALLOWED, "Only the host can do that.")


def stop_round(room: Room, world: World) -> Room:
    if not room.running:
        raise Refusal(Code.STALE, "No round is being played.")
    return end_round(room, world, Ending.HOST)


def stop_match(room: Room, world: World) -> Room:
    if not room.match_under_way:
        raise Refusal(Code.STALE, "No match is being played.")
    return (stop_round(room, world) if room.running else room).with_party(over=True)


def end_party(room: Room, world: World) -> Room:
    if room.match_under_way:
        room = stop_match(room, world)
    return events.release(seating.unseat_all(room, [seat.who.id for seat in room.seats], Reason.PARTY_ENDED))


def let_back(room: Room, target_id: int) -> Room:
    """They may join again, as a newcomer. Safe to repeat."""
    party = roll.party_of(room)
    if target_id not in room.barred:
        return room
    if target_id not in party.removed:
        raise Refusal(Code.NOT_ALLOWED, "You can let back only a player whom a host of this party removed.")
    return replace(
        room,
        barred=tuple(who for who in room.barred if who != target_id),
        departures={who: why for who, why in room.departures.items() if who != target_id},
    ).with_party(
        removed={who: name for who, name in party.removed.items() if who != target_id},
        let_back=(*party.let_back, target_id),
    )


def rename(room: Room, target_id: int, name: str) -> Room:
    """Also one who has left, but is still on the podium."""
    if target_id not in room.scores:
        _seat(room, target_id)
    return names.rename(room, target_id, name)


def name_host(room: Room, name: str) -> Room:
    """While they play under a made-up name, this one waits for later."""
    if roll.party_of(room).options.made_up_names and room.presenter is None:
        return room.with_person(room.host_id, own_name=name)
    return names.rename(room, room.host_id, name)


def help_player(room: Room, target_id: int, helped: bool) -> Room:
    """A board on which the first letter was ever shown stays marked as helped."""
    room = room.with_score(_seat(room, target_id).who.id, helped=helped)
    return room.with_entry(target_id, helped=True) if helped and room.is_guessing(target_id) else room


def move_to_team(room: Room, target_id: int, team: int) -> Room:
    if not 1 <= team <= len(roll.party_of(room).team_points):
        raise Refusal(Code.INVALID, "This party has no such team.")
    return room.with_score(_seat(room, target_id).who.id, team=team).with_party(teams_arranged=True)


def pass_role(room: Room, target_id: int, world: World) -> Room:
    """A presenter changes places with the player, who gives up their board."""
    options, former, target = roll.party_of(room).options, room.host_id, _seat(room, target_id)
    # Nothing would ever take a presenter's role back from them.
    if not target.connected:
        raise Refusal(Code.NOT_ALLOWED, "That player is away. Choose someone who is here.")
    room = room.with_party(host=target_id)
    if target_id == former or not options.presenting:
        return room
    room = _name_former_presenter(room, former, world)
    room = roll.withdraw(roll.enrol(room, _seat(room, former), world), target_id)
    return seating.abandon_board(room, target_id, Reason.LEFT, world) if room.racing(target_id) else room


def set_options(room: Room, options: Options, chosen: PartyOptions, world: World) -> Room:
    """This takes the party back to its lobby, since the last match's standings no longer fit."""
    party, presenter = roll.party_of(room), room.presenter
    if party.under_way:
        raise Refusal(Code.IN_ROUND, "A match is being played. End it first, to change the options.")
    if presenter and not chosen.presenting and len(room.seats) > options.seats:
        raise Refusal(Code.ROOM_FULL, "Every seat is taken, so you can only present.")
    room = room.with_options(options).with_party(options=chosen, last_round=room.round_number)
    same_teams = (chosen.format, chosen.teams) == (party.options.format, party.options.teams)
    room = roll.clear(replace(room, round=None, match_id=None), keep_teams=same_teams)
    if not chosen.made_up_names:
        room = names.bring_back_own(room)
    if chosen.made_up_names and not party.options.made_up_names:
        return names.hide_own(room, [seat.who.id for seat in room.playing_people], world.rng)
    if presenter and not chosen.presenting and room.seat(presenter):
        return _name_former_presenter(room, presenter, world)
    return room


def _name_former_presenter(room: Room, player_id: int, world: World) -> Room:
    """A presenter isn't asked for a name, and a guest's own would be such as Guest1234."""
    if roll.party_of(room).options.made_up_names or _seat(room, player_id).who.own_name == "":
        return names.hide_own(room, [player_id], world.rng)
    return room


def _seat(room: Room, player_id: int) -> Seat:
    if seat := room.seat(player_id):
        return seat
    raise Refusal(Code.NOT_FOUND, "That player isn't in this room.")

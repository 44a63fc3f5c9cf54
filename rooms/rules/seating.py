"""Coming, going and being connected."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from itertools import islice

from core.refusals import Code, Refusal
from rooms.rules import rounds
from rooms.rules.policy import is_in_charge, policy_of
from rooms.rules.state import NOBODY, Ending, Person, Phase, Reason, Room, Seat, Settlement, World


def join(room: Room, who: Person, world: World) -> Room:
    if room.seat(who.id):
        return room
    check_not_barred(room, who.id)
    check_vacancy(room, who.id)
    seat = Seat(who, room.seats_given + 1, away_since=world.now, held_since=world.now)
    return tidy(policy_of(room).admit(replace(room, seats_given=seat.number), seat, world), world)


def check_not_barred(room: Room, player_id: int) -> None:
    if player_id in room.barred:
        raise Refusal(Code.NOT_ALLOWED, "The host has removed you from this room.")


def check_vacancy(room: Room, player_id: int) -> None:
    """A bot's seat counts as free: it makes way for a person."""
    policy_of(room).check_door(room, player_id)
    if player_id != room.presenter and len(room.playing_people) >= room.options.seats:
        raise Refusal(Code.ROOM_FULL, "Every seat in this room is taken.")


def leave(room: Room, player_id: int, world: World, *, reason: Reason = Reason.LEFT) -> Room:
    if not room.seat(player_id):
        return room
    room = policy_of(room).after_leaving(unseat(room, player_id, reason), player_id, world)
    if room.racing(player_id):
        return tidy(abandon_board(room, player_id, reason, world), world)
    return policy_of(room).begin_if_all_ready(tidy(room, world), world)


unseat_absent = partial(leave, reason=Reason.AWAY)


def unseat(room: Room, player_id: int, reason: Reason) -> Room:
    """Just frees the seat and notes why. `leave` also does all that follows from that."""
    return unseat_all(room, [player_id], reason)


def unseat_all(room: Room, player_ids: Collection[int], reason: Reason) -> Room:
    gone = dict.fromkeys(player_ids, reason)
    earlier = [(who, why) for who, why in room.departures.items() if who not in gone]
    return replace(
        room,
        seats=tuple(seat for seat in room.seats if seat.who.id not in gone),
        departures=dict([*earlier, *gone.items()][-2 * room.options.seats :]),
    )


def close(room: Room, world: World) -> Room:
    """The site closes it, so a board that is still open is void."""
    return replace(rounds.end_round(room, world, Ending.OUTAGE) if room.running else room, seats=())


def kick(room: Room, player_id: int, target_id: int, world: World) -> Room:
    """Also one who has left, but still has a score."""
    target = room.seat(target_id)
    bot = target and target.who.bot
    if not room.is_host(player_id):
        raise Refusal(Code.NOT_ALLOWED, "Only the host can remove a player.")
    if target is None and target_id not in room.scores:
        raise Refusal(Code.NOT_FOUND, "That player isn't in this room.")
    if target_id == player_id or not (bot or is_in_charge(room, player_id)):
        raise Refusal(Code.NOT_ALLOWED, "You can't remove that player.")
    if world.owns_club(target_id, room.code):
        raise Refusal(Code.NOT_ALLOWED, "The club's owner can't be removed from its party.")
    if bot:
        return leave(room, target_id, world, reason=Reason.REMOVED)
    name = target.who.nickname if target else room.scores[target_id].name
    return policy_of(room).note_removal(_remove(room, target_id, world), target_id, name)


def expel(room: Room, player_id: int, world: World) -> Room:
    """From a party, and not by its host. It goes on with a stand-in if it is the host who has to go."""
    if room.party and room.party.host == player_id:
        room = room.with_party(host=NOBODY, options=replace(room.party.options, presenting=False))
    return _remove(room, player_id, world) if room.seat(player_id) else room


def _remove(room: Room, player_id: int, world: World) -> Room:
    room = policy_of(room).strike_off(replace(room, barred=(*room.barred, player_id)), player_id)
    return leave(room, player_id, world, reason=Reason.REMOVED)


def attend(
    room: Room, process_id: str, present: Collection[int], world: World, aside: Collection[int] = ()
) -> Room:
    """Record exactly who has a socket in one web process. Those `aside` have none on the room's own page.

    Each process speaks only for itself, so an old socket that closes late can't disconnect its replacement.
    """
    returned = False
    if not any(seat.links for seat in room.seats) and any(map(room.seat, present)):
        room = replace(room, attended_since=world.now)
    for seat in room.people:
        here = seat.who.id in present
        links = _with_link(seat.links, process_id, here)
        aside_links = _with_link(seat.aside_links, process_id, seat.who.id in aside)
        if (links, aside_links) == (seat.links, seat.aside_links):
            continue
        since = None if links else world.now
        room = room.with_seat(
            seat.who.id,
            links=links,
            aside_links=aside_links,
            aside=seat.aside or 0 < len(links) == len(aside_links),
            away_since=since,
            held_since=since,
            long_away=False,
        )
        returned |= here and not seat.links and room.entry(seat.who.id) is not None
    # A player who pressed Play again and then lost their link may be the last one awaited.
    return policy_of(room).begin_if_all_ready(room, world) if returned else room


def _with_link(links: tuple[str, ...], process_id: str, linked: bool) -> tuple[str, ...]:
    if linked == (process_id in links):
        return links
    return (*links, process_id) if linked else tuple(link for link in links if link != process_id)


def note_token(room: Room, player_id: int, by_token: bool) -> Room:
    """One move with a token marks an open board. The player's latest move decides how their next begins."""
    seat = room.seat(player_id)
    if seat and seat.who.by_token != by_token:
        room = room.with_seat(player_id, who=replace(seat.who, by_token=by_token))
    if (
        by_token
        and room.is_guessing(player_id)
        and (entry := room.entry(player_id))
        and not entry.who.by_token
    ):
        room = room.with_entry(player_id, who=replace(entry.who, by_token=True))
    return room


def update_person(room: Room, who: Person) -> Room:
    room = room.with_person(who.id, guest=who.guest, declared_bot=who.declared_bot).with_bot_noted(who)
    return policy_of(room).follow_nickname(room, who.id, who.nickname)


def forget(room: Room, player_id: int) -> Room:
    """A deleted player's board stays in the round. As a guest's, it offers no Add friend."""
    return (
        policy_of(room)
        .strike_off(room, player_id)
        .with_person(player_id, nickname="", own_name=None, guest=True)
    )


def replace_guest(room: Room, guest_id: int, account: Person, world: World, *, may_sit: bool) -> Room:
    """A guest has signed in: the account takes their points, and their seat and board unless it has its own.

    A presenter has no board, so a part that the account has given up is no obstacle.
    """
    presenting = room.presenter == guest_id
    if guest_id in room.barred and account.id != room.host_id and not world.owns_club(account.id, room.code):
        room = _remove(room, account.id, world)
    elif account.id in room.barred and not presenting:
        room = _remove(room, guest_id, world)
    elif (room.entry(account.id) and not presenting) or room.seat(account.id) or not may_sit:
        room = leave(room, guest_id, world)
    room = policy_of(room).replace_guest(room, guest_id, account.id)
    room = room.with_seat(guest_id, links=(), aside_links=(), away_since=world.now, held_since=world.now)
    if room.round and not room.entry(account.id):
        chooser = account.id if room.round.chooser == guest_id else room.round.chooser
        room = room.with_round(chooser=chooser).with_entry(guest_id, ranked=False)
        room = room.with_person(guest_id, id=account.id)
    elif seat := room.seat(guest_id):
        room = room.with_seat(guest_id, who=replace(seat.who, id=account.id))
    return update_person(room, account)


def tidy(room: Room, world: World) -> Room:
    """What follows from any change in who is seated, or from a round's end."""
    if room.running and all(seat.who.bot for seat in room.seats):
        room = rounds.end_round(room, world, Ending.BOARDS_DONE)
    room = policy_of(room).tidy(room, world)
    alone = len(list(islice((seat for seat in room.seats if not seat.who.bot), 2))) == 1
    if alone != (room.alone_since is not None):
        room = replace(room, alone_since=world.now if room.alone_since is None else None)
    return room


def abandon_board(room: Room, player_id: int, reason: Reason, world: World) -> Room:
    entry, round_ = room.entry(player_id), room.this_round
    assert entry
    entry = rounds.decide_on_going(room, entry, reason)
    round_ = replace(
        round_, entries=tuple(entry if one.who.id == player_id else one for one in round_.entries)
    )
    room = replace(
        room, round=round_, settlements=(*room.settlements, Settlement(round_, (entry,), world.now))
    )
    if round_.phase is Phase.STARTER and round_.chooser == player_id and round_.still_playing:
        return rounds.site_picks_starter(room, world)
    return rounds.end_if_over(room, world)

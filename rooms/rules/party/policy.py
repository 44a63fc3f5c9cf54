"""A party's policy: people come and go at any time under a name of their own, and the host runs the match."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from core.refusals import Code, Refusal
from game.rules.answers import pick_answer
from rooms.rules import seating
from rooms.rules.formats import party_format
from rooms.rules.party import claims, events, hosting, names, places, roll
from rooms.rules.policy import Alarm, Policy
from rooms.rules.rounds import end_round
from rooms.rules.state import NOBODY, PARTY_SEATS, Ending, PackCopy, Phase, Room, Round, Schedule, Seat, World

HOST_AWAY_SECONDS = 120
WAITS_SECONDS = 60
EMPTY_SECONDS = 3600
# For which an absent player's seat is held between matches.
HOLD_SECONDS = 3600
# When a whole class's Wi-Fi comes back, the first device to connect must not end the round for the rest.
_RECONNECTING_SECONDS = 5


class PartyPolicy(Policy):
    crowd = True

    def check_door(self, room: Room, player_id: int) -> None:
        party = roll.party_of(room)
        if party.locked and player_id not in (party.host, *party.let_back):
            raise Refusal(Code.NOT_ALLOWED, "The host has locked the door. Ask them to open it.")

    def admit(self, room: Room, seat: Seat, world: World) -> Room:
        party, who = roll.party_of(room), seat.who
        if party.options.made_up_names and who.id != room.presenter:
            name = names.kept(room, who.id) or names.make_up(room, who.id, world.rng)
            seat = replace(seat, who=replace(who, nickname=name, own_name=who.own_name or ""))
        names.check(room, seat.who.nickname, who.id)
        room = room.with_party(let_back=tuple(one for one in party.let_back if one != who.id))
        room = claims.take_back(room, who.id, world).with_bot_noted(who)
        return roll.enrol(super().admit(room, seat, world), seat, world)

    def after_leaving(self, room: Room, player_id: int, world: World) -> Room:
        if room.depends_on == player_id:
            return hosting.end_party(room, world)
        return roll.withdraw(room, player_id)

    def strike_off(self, room: Room, player_id: int) -> Room:
        removed = {who: name for who, name in roll.party_of(room).removed.items() if who != player_id}
        return roll.strike_off(room, player_id).with_party(removed=removed)

    def note_removal(self, room: Room, player_id: int, name: str) -> Room:
        removed = [*roll.party_of(room).removed.items(), (player_id, name)]
        return room.with_party(removed=dict(removed[-PARTY_SEATS:]))

    def follow_nickname(self, room: Room, player_id: int, nickname: str) -> Room:
        """The name given at the door stays."""
        return room

    def replace_guest(self, room: Room, guest_id: int, account_id: int) -> Room:
        party = roll.party_of(room)
        roles = {role: account_id for role in ("host", "stand_in") if getattr(party, role) == guest_id}
        heir = account_id if account_id in room.barred else guest_id
        removed = {heir if who == guest_id else who: name for who, name in party.removed.items()}
        room = claims.replace_guest(places.replace_guest(room, guest_id, account_id), guest_id, account_id)
        return roll.join_scores(room, guest_id, account_id).with_party(removed=removed, **roles)

    def may_start(self, room: Room, player_id: int) -> bool:
        return room.is_host(player_id) or room.acting_host == player_id

    def stop_round(self, room: Room, player_id: int, world: World) -> Room:
        hosting.check_host(room, player_id, or_stand_in=True)
        return hosting.stop_round(room, world)

    def begin_round(self, room: Room, player_id: int, world: World) -> Room:
        """The next round, or the first of a new match. Everyone seated gets a board, connected or not."""
        party, round_id = roll.party_of(room), world.new_id()
        if not party.under_way and len(room.playing_people) < 2 and party.options.format == "knockout":
            raise Refusal(Code.NOT_ENOUGH_PLAYERS, "A knockout needs two players.")
        if not room.playing_people:
            raise Refusal(Code.NOT_ENOUGH_PLAYERS, "A round needs a player.")
        if not party.under_way:
            room = replace(roll.clear(room, keep_teams=True), match_id=round_id)
        options, clue = room.options, None
        if options.pack:
            pack = world.read_pack(options.pack.id)
            answer = _pick(pack.answers(), room, world)
            same_length = " ".join(word for word in pack.answers() if len(word) == len(answer))
            copy = PackCopy(options.pack.id, same_length, pack.any_letters, pack.keyboard(answer))
            options = replace(options, length=len(answer), pack=copy, language=pack.language)
            clue, spelling = pack.definition(answer), pack.spelling(answer)
        else:
            words = world.words_for(options)
            answer = _pick(words.answers(), room, world)
            spelling = words.spelling(answer)
        round_ = Round(
            id=round_id,
            number=room.round_number + 1,
            answer=answer,
            spelling=spelling,
            chooser=None,
            entries=tuple(roll.new_entry(room, seat, world) for seat in room.playing_people),
            phase=Phase.PLAYING,
            deadline=world.now + options.seconds if options.minutes else None,
            started_at=world.now,
            clue=clue,
        )
        begun = roll.party_of(room).rounds_begun + 1
        return replace(room.with_round_begun(round_), options=options).with_party(rounds_begun=begun)

    def after_downtime(self, room: Room, start: float, end: float) -> Room:
        return events.after_downtime(room, start, end)

    def alarms(self, room: Room) -> Iterator[Alarm]:
        party = roll.party_of(room)
        if party.claims:
            yield from claims.alarms(room)
        if party.event:
            yield from _alarms_of_event(room, party.event)
        away = {seat.who.id: seat.away_since for seat in room.seats if seat.away_since is not None}
        if not away:
            return
        if len(away) == len(room.seats):
            if party.event and party.event.held_until and not party.event.begun:
                yield from _holds(room, 0)
                return
            yield max(away.values()) + EMPTY_SECONDS, _end_party, 0
            return
        earliest = room.attended_since + _RECONNECTING_SECONDS
        if (round_ := room.running) and all(entry.who.id in away for entry in round_.awaited()):
            given_up = (away[entry.who.id] + WAITS_SECONDS for entry in round_.awaited())
            moves = (entry.active_at for entry in round_.entries)
            yield max(earliest, *given_up, *moves), _stop_waiting, 0
        acting, allowed_from = room.acting_host, _stand_in_from(room)
        if acting in away and acting != room.presenter and allowed_from is not None:
            yield max(earliest, allowed_from, away[acting] + HOST_AWAY_SECONDS), _appoint_stand_in, 0
        if not party.under_way:
            yield from _holds(room, earliest)

    def tidy(self, room: Room, world: World) -> Room:
        party = roll.party_of(room)
        if party.stand_in and (not room.seat(party.stand_in) or (room.host and room.host.connected)):
            room = room.with_party(stand_in=None)
        if (
            _lacks_host(room)
            and (allowed_from := _stand_in_from(room)) is not None
            and allowed_from <= world.now
        ):
            room = _appoint_stand_in(room)
        if party.under_way and not room.running and party_format(party).match_is_over(party):
            room = room.with_party(over=True)
        room = events.tidy(room, world.now)
        return claims.tidy(room) if party.claims else room


def _holds(room: Room, earliest: float) -> Iterator[Alarm]:
    for seat in room.seats:
        if seat.held_since is not None and seat.who.id != room.host_id:
            yield max(earliest, seat.held_since + HOLD_SECONDS), seating.unseat_absent, seat.who.id


def _lacks_host(room: Room) -> bool:
    return bool(room.seats) and room.acting_host == room.host_id and not room.host


def _stand_in_from(room: Room) -> float | None:
    """No player may start an event before its host is late, and one that runs itself needs nobody."""
    event = room.event
    if event and event.runs_itself:
        return None
    return event.starts_at + HOST_AWAY_SECONDS if event and not event.begun else 0


def _alarms_of_event(room: Room, event: Schedule) -> Iterator[Alarm]:
    if event.next_at:
        yield event.next_at, _begin_by_itself, 0
    if event.held_until:
        yield event.held_until, lambda room, *_: events.release(room), 0
    if (allowed_from := _stand_in_from(room)) and _lacks_host(room):
        yield allowed_from, _appoint_stand_in, 0


def _begin_by_itself(room: Room, _: int, world: World) -> Room:
    """No host may be there to choose other words, so the site's stand in for a pack that has gone."""
    for playable in (room, events.on_site_words(room)):
        with suppress(Refusal):
            return PartyPolicy().begin_round(playable, NOBODY, world)
    return hosting.end_party(room, world)


def _end_party(room: Room, _: int, world: World) -> Room:
    return hosting.end_party(room, world)


def _stop_waiting(room: Room, _: int, world: World) -> Room:
    return end_round(room, world, Ending.BOARDS_DONE)


def _appoint_stand_in(room: Room, *_: object) -> Room:
    return room.with_party(stand_in=next((one for one in room.seats if one.connected), room.seats[0]).who.id)


def _pick(answers: Sequence[str], room: Room, world: World) -> str:
    """By chance even once a short pack has been used up, so that its order can't be learnt."""
    recent = room.recent_answers
    for avoided in (recent, recent[: roll.party_of(room).rounds_begun], recent[:1]):
        if not set(avoided).issuperset(answers):
            return pick_answer(answers, avoided, world.rng)
    return pick_answer(answers, (), world.rng)

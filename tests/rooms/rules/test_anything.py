"""Arbitrary commands at arbitrary times, and what must hold after each."""

import json
from collections import Counter
from contextlib import suppress
from copy import copy

from hypothesis import given, settings
from hypothesis import strategies as st

from core.refusals import Refusal
from game.languages import ENGLISH
from rooms import store
from rooms.rules import bots, clock, queueing, rounds, seating
from rooms.rules.formats import format_of
from rooms.rules.policy import policy_of, practising
from rooms.rules.state import Kind
from tests.support.rules import Play
from tests.support.words import SPANISH

SECONDS = [0.001, 1, 11, 12, 29, 30, 60, 119, 120, 300, 600, 3600]
PLAYERS = range(1, 7)
ODD_WORDS = ["death", "book", "bikes", "matar", "ÁRBOL", "книга", "Cásas"]


def guess(play, player, word, row_offset=0):
    entry = play.room.entry(player)
    play.do(rounds.guess, player, (len(entry.guesses) if entry else 0) + 1 + row_offset, word)


SEATED_MOVES = {
    "start": lambda play, player, n: play.do(rounds.start, player),
    "again": lambda play, player, n: play.again(player),
    "all again": lambda play, player, n: play.again(*(seat.who.id for seat in play.room.people)),
    "miss": lambda play, player, n: guess(play, player, play.misses[n % 6]),
    "miss out": lambda play, player, n: [guess(play, player, word) for word in play.misses[1:]],
    "solve": lambda play, player, n: play.room.round and guess(play, player, play.room.round.answer),
    "odd guess": lambda play, player, n: guess(play, player, ODD_WORDS[n % len(ODD_WORDS)], n % 5 - 2),
    "here": lambda play, player, n: play.do(rounds.still_here, player),
    "end": lambda play, player, n: play.do(policy_of(play.room).stop_round, player),
    "leave": lambda play, player, n: play.leave(player),
    "kick": lambda play, player, n: play.do(seating.kick, player, play.seated[n % len(play.seated)]),
    "bot": lambda play, player, n: play.do(bots.add, player, "hard"),
    "drop": lambda play, player, n: play.disconnect(player),
    "another page": lambda play, player, n: play.turn_to_another_page(player),
    "step aside": lambda play, player, n: play.do(lambda room, _: queueing.step_aside(room, player)),
    "come": lambda play, player, n: play.do(queueing.come, player),
    "decline": lambda play, player, n: play.do(queueing.decline, player),
    "connect": lambda play, player, n: play.connect(player),
}
MOVES = [*SEATED_MOVES, "start", "miss", "miss", "solve", "solve", "join", "join", "wait", "wait", "outage"]


def make_move(play, move, n):
    people = [seat.who.id for seat in play.room.people]
    if move == "join":
        play.join(PLAYERS[n % len(PLAYERS)])
    elif move in ("wait", "outage"):
        play.wait(SECONDS[n % len(SECONDS)], down=move == "outage")
    else:
        SEATED_MOVES[move](play, people[n % len(people)], n // 5)


def check_seats(room):
    assert len({seat.who.id for seat in room.seats}) == len(room.seats)
    assert len(room.people if room.running else room.seats) <= room.options.seats
    assert room.people or not (room.seats or room.running)
    if room.running:
        assert room.round.still_playing
        assert all(room.seat(entry.who.id) for entry in room.round.entries if entry.status != "left")


def check_queue(before, room, asker):
    """No round takes a busy player unasked, and no question stands without someone to race."""
    if room.round_number > before.round_number:
        busy = {seat.who.id for seat in queueing.busy(before)} - {asker}
        assert not busy & {entry.who.id for entry in room.round.entries}
    for seat in room.people:
        if seat.asked_at is not None:
            assert seat in queueing.busy(room)
            assert any(other.connected for other in room.people if other is not seat)
        assert not seat.passed or seat is practising(room)


def check_words_are_secret(play):
    round_ = play.room.running
    for seat in play.room.people if round_ else ():
        own = play.room.racing(seat.who.id)
        secrets = {round_.answer, round_.spelling} | {
            word for entry in round_.entries for word, _ in entry.guesses
        }
        secrets -= {word for word, _ in own.guesses} if own else set()
        frame = json.dumps(play.seen_by(seat.who.id), ensure_ascii=False)
        assert not [word for word in secrets if f'"{word}"' in frame]


def check_marks_are_secret(play):
    """Whatever form marks might take, a player whose board is open can't tell what the rivals played."""
    round_ = play.room.running
    if not round_ or all(len(entry.guesses) < 2 for entry in round_.entries):
        return
    own = round_.still_playing[-1]
    other = copy(play)
    for rival in round_.entries:
        if rival is not own:
            # Every row after the starter word gets other marks: a miss becomes the answer, and the reverse.
            swapped = [
                (play.misses[0] if word == round_.answer else round_.answer, at) for word, at in rival.guesses
            ]
            other.room = other.room.with_entry(rival.who.id, guesses=(*rival.guesses[:1], *swapped[1:]))
    assert other.seen_by(own.who.id) == play.seen_by(own.who.id)


def check_results(room):
    """Every board is settled once at most, and every board of a finished round exactly once."""
    settled = Counter((s.round.id, entry.who.id) for s in room.settlements for entry in s.entries)
    assert set(settled.values()) <= {1}
    finished = [s.round for s in room.settlements if s.round.phase == "scorecard"]
    assert len(finished) == room.round_number - bool(room.running)
    for round_ in finished:
        assert all(settled[round_.id, entry.who.id] for entry in round_.entries)
        places = sorted(entry.place for entry in round_.entries if entry.place)
        assert places == list(range(1, len(places) + 1))
        for entry in round_.entries:
            assert len(entry.guesses) <= 6
            assert (sum(format_of(room).points(round_, entry)) >= 3) == (entry.finish == "solved")
            assert entry.finish != "solved" or entry.guesses[-1][0] == round_.answer


@settings(max_examples=300)
@given(
    kind=st.sampled_from([Kind.CUSTOM, Kind.VS]),
    relaxed=st.booleans(),
    language=st.sampled_from([ENGLISH, SPANISH]),
    players=st.integers(1, 4),
    moves=st.lists(st.tuples(st.sampled_from(MOVES), st.integers(0, 299)), min_size=30, max_size=80),
)
def test_the_rules_hold_whatever_happens(kind, relaxed, language, players, moves):
    play = Play(players, kind, seats=4, relaxed=relaxed and kind is Kind.CUSTOM, language=language)
    if players == 1:
        play.do(bots.add, 1, "easy")
    play.begin()
    for move, n in moves:
        if not play.room.seats:
            break
        before = play.room
        with suppress(Refusal):
            make_move(play, move, n)
        mover = before.people[n % len(before.people)].who.id
        if move != "all again":
            check_queue(before, play.room, mover if move in ("start", "again", "come") else None)
        play.wait(0)
        check_seats(play.room)
        check_words_are_secret(play)
        check_marks_are_secret(play)
        check_results(play.room)
        assert (clock.next_deadline(play.room) or float("inf")) > play.world.now

    stored = store.Stored(play.room, 1, None)
    assert store.decode(store.encode(stored)) == stored
    # Once everyone has gone, no room stays open for ever.
    play.do(seating.attend, "web", ())
    play.wait(2 * 3600)
    assert not play.room.seats
    check_results(play.room)

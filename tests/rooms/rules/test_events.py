"""An event's party, through the rules alone."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from core.refusals import Code, Refusal
from rooms.rules import clock, rounds, seating
from rooms.rules.party import claims, events
from tests.support.party_rules import PRESENTER, PartyPlay

HOST = 500


def event(*players, runs_itself=True, format_="points", **chosen):
    """It starts in 100 seconds, and its host hasn't come."""
    play = PartyPlay(0, format_, **chosen)
    play.room = replace(play.room, seats=()).with_party(host=PRESENTER if chosen.get("presenting") else HOST)
    play.present.clear()
    play.start = play.world.now + 100
    play.do(lambda room, _: events.schedule(room, "id", "Quiz", play.start, runs_itself))
    for player in players:
        play.join(player)
    return play


def test_it_starts_on_time_pauses_between_rounds_and_stops_at_the_podium():
    play = event(1, 2, rounds=2)
    assert play.refused(rounds.start, 1) is Code.NOT_ALLOWED
    assert play.refused(claims.ask, 3, "Player1", None) is Code.NOT_ALLOWED
    play.wait(100)
    assert play.room.round.started_at == play.start
    play.solve(1)
    play.solve(2)
    assert play.seen_by(1)["party"]["event"]["next_at"]
    play.wait(14)
    assert not play.room.running
    play.wait(1)
    assert play.room.round.number == 2
    play.wait(600)
    assert (play.room.event.over, play.room.round_number, play.room.party.stand_in) == (True, 2, None)


@pytest.mark.parametrize(("format_", "early"), [("points", ()), ("knockout", (1,))])
def test_with_too_few_on_time_it_waits_for_another(format_, early):
    play = event(*early, format_=format_)
    play.wait(400)
    assert (play.room.closed, play.room.round) == (False, None)
    play.join(2)
    play.wait(15)
    assert play.room.round.started_at == play.start + 315


def test_it_ends_if_nobody_comes():
    play = event(1)
    play.leave(1)
    play.wait(99 + events.HELD_SECONDS)
    assert not play.room.closed
    play.wait(1)
    assert (play.room.closed, play.room.event.over, clock.next_deadline(play.room)) == (True, True, None)


def test_doors_opened_days_early_outlast_those_who_looked_in():
    play = event(1)
    play.do(lambda room, _: events.schedule(room, "id", "Quiz", play.start + 86400, True))
    play.disconnect(1)
    play.wait(80000)
    assert (play.seated, play.room.closed) == ([], False)


def test_downtime_over_the_start_or_a_pause_burns_no_round():
    play = event(1)
    for number in (1, 2):
        play.wait(900, down=True)
        assert not play.room.running
        play.wait(15)
        assert (play.room.round.number, play.room.round.started_at) == (number, play.world.now)
        play.solve(1)


def test_it_needs_neither_a_timer_nor_its_pack_nor_its_presenter():
    play = event(PRESENTER, 1, minutes=None, pack={"otter": ""}, presenting=True)

    def gone(_):
        raise Refusal(Code.NOT_ALLOWED, "Gone.")

    play.host("start")
    play.leave(PRESENTER)
    play.world = replace(play.world, read_pack=gone)
    play.wait(300 + 15)
    assert (play.room.running.number, play.room.options.pack) == (2, None)


def test_a_player_stands_in_only_once_the_host_is_late():
    play = event(1, runs_itself=False, presenting=True)
    play.wait(219)
    assert play.refused(rounds.start, 1) is Code.NOT_ALLOWED
    play.wait(1)
    play.do(rounds.start, 1)
    play.join(PRESENTER)
    assert play.room.acting_host == PRESENTER


def test_a_full_party_has_room_for_its_presenter():
    play = event(1, presenting=True)
    play.room = replace(play.room, options=replace(play.room.options, seats=1))
    seating.check_vacancy(play.room, PRESENTER)
    with pytest.raises(Refusal):
        seating.check_vacancy(play.room, 2)


@pytest.mark.parametrize("format_", ["points", "teams", "knockout"])
def test_any_event_that_runs_itself_comes_to_an_end(format_):
    played = 0
    for seed in range(40):
        rng, play = Random(seed), event(format_=format_, rounds=3, presenting=seed % 2 == 0)
        host = play.room.host_id
        moves = [play.join, play.join, play.leave, play.connect, play.disconnect]
        moves += [lambda who, play=play: play.room.is_guessing(who) and play.solve(who)] * 2
        for _ in range(60):
            with suppress(Refusal):
                rng.choice(moves)(rng.choice([1, 2, 3, host]))
            play.wait(rng.choice([0, 1, 14, 70]), down=rng.random() < 0.1)
            if play.room.event.over:
                break
            assert (play.room.closed, play.room.party.stand_in) == (False, None)
            assert not play.room.round or play.room.round.started_at >= play.start
        for who in play.seated:
            play.disconnect(who)
        play.wait(4 * 3600)
        assert (play.room.event.over, play.room.closed, clock.next_deadline(play.room)) == (True, True, None)
        played += play.room.round_number > 1
    assert played > 5

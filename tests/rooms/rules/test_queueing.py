from rooms.rules import bots, queueing, rounds
from rooms.rules.policy import count_waiting, takes_seekers
from rooms.rules.state import Kind
from tests.support.rules import Play


def playing_solo():
    play = Play(1, Kind.VS)
    play.turn_to_another_page(1)
    return play


def racing_a_bot():
    play = Play(1, Kind.VS)
    play.do(bots.add, 1, "easy")
    return play.begin()


def test_one_who_plays_something_else_waits_for_as_long_as_it_takes():
    play = playing_solo()
    play.wait(7200)
    assert (takes_seekers(play.room), count_waiting(play.room)) == (True, 1)
    assert play.seen_by(1)["queue"]["asked_until"] is None
    play.disconnect(1)
    play.wait(30)
    assert play.room.departures == {1: "away"}


def test_no_round_begins_until_they_have_said_yes():
    play = playing_solo()
    play.join(2)
    assert play.seen_by(1)["queue"]["asked_until"] == play.seen_by(2)["queue"]["asking_until"] is not None
    assert play.refused(rounds.start, 2) == "not_enough_players"
    play.do(queueing.come, 1)
    assert play.seen_by(2)["queue"] == {
        "busy": [],
        "asked_until": None,
        "asking_until": None,
        "passed": False,
    }
    play.do(rounds.start, 2)
    assert play.statuses == ["playing", "playing"]


def test_silence_costs_the_place_but_the_sites_downtime_does_not():
    play = playing_solo()
    play.join(2)
    play.wait(100, down=True)
    play.wait(queueing.ANSWER_SECONDS - 1)
    assert play.seated == [1, 2]
    play.wait(1)
    assert (play.seated, play.room.departures) == ([2], {1: "no_answer"})


def test_the_question_is_withdrawn_when_the_rival_goes_or_races_another():
    for goes in (True, False):
        play = playing_solo()
        play.join(2)
        if goes:
            play.leave(2)
        else:
            play.join(3)
            play.do(rounds.start, 2)
        play.do(queueing.decline, 1)
        play.wait(queueing.ANSWER_SECONDS)
        assert (1 in play.seated, play.room.entry(1), play.room.seat(1).asked_at) == (True, None, None)


def test_yes_gives_up_the_bots_round_at_no_cost_and_begins_the_race():
    play = racing_a_bot()
    assert (takes_seekers(play.room), count_waiting(play.room)) == (True, 1)
    play.do(queueing.come, 1)
    assert play.room.round_number == 1
    play.join(2)
    play.do(queueing.come, 1)
    assert play.room.settlements[0].entries[0].finish == "void"
    assert (play.room.round_number, [entry.who.id for entry in play.room.running.entries]) == (2, [1, 2])


def test_silence_leaves_them_their_round_with_the_bot_and_its_end_puts_them_back():
    play = racing_a_bot()
    play.join(2)
    play.wait(queueing.ANSWER_SECONDS)
    play.leave(2)
    assert (play.room.is_guessing(1), play.seen_by(1)["queue"]["passed"]) == (True, True)
    assert (takes_seekers(play.room), count_waiting(play.room)) == (False, 0)
    play.solve(1)
    play.wait(3600)
    assert (takes_seekers(play.room), count_waiting(play.room)) == (True, 1)
    play.join(3)
    play.wait(queueing.ANSWER_SECONDS)
    assert play.seated == [3]


def test_one_at_a_bots_scorecard_keeps_their_place_when_two_others_race():
    play = racing_a_bot()
    play.solve(1)
    play.wait(3600)
    play.join(2)
    play.join(3)
    play.do(rounds.start, 2)
    play.wait(1)
    assert (play.room.entry(1), [seat.who.id for seat in queueing.busy(play.room)]) == (None, [1])

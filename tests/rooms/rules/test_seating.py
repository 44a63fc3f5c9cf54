from functools import partial

from rooms.rules import rounds, seating
from rooms.rules.state import Kind, Person
from tests.support.rules import Play


def test_a_full_room_refuses_but_not_those_already_in_it():
    play = Play(2, seats=2)
    assert play.refused(seating.join, Person(3, "Player3")) == "room_full"
    play.join(2)
    assert play.seated == [1, 2]


def test_the_host_is_whoever_has_sat_longest():
    play = Play(3)
    play.leave(1)
    play.join(1)
    assert (play.seen_by(1)["host"], play.seated) == (2, [2, 3, 1])


def test_one_who_joins_during_a_round_waits_and_plays_the_next():
    play = Play(2).begin()
    play.join(3)
    assert (play.statuses[2], play.seen_by(3)["rows"]) == ("waiting", [])
    assert play.refused(rounds.guess, 3, 1, "tales") == "not_allowed"
    play.solve(1)
    assert play.card("points") == [7, 0]
    play.again(1, 2)
    assert play.statuses == ["playing"] * 3


def test_leaving_and_rejoining_gives_no_second_board():
    play = Play(3).begin()
    play.leave(2)
    play.join(2)
    assert [(p["id"], p["status"]) for p in play.seen_by(2)["players"]] == [
        (1, "playing"),
        (3, "playing"),
        (2, "waiting"),
    ]
    assert play.refused(rounds.guess, 2, 2, "tales") == "not_allowed"


def test_who_left_stays_listed_until_the_next_round():
    play = Play(3).begin()
    play.leave(2)
    play.solve(1)
    assert play.statuses == ["solved", "left", "out"]
    play.again(1, 3)
    assert play.statuses == ["playing", "playing"]


def test_leaving_from_the_scorecard_keeps_the_win():
    play = Play(2).begin()
    play.solve(2)
    play.leave(2)
    assert play.card("outcome") == ["lost", "won"]


def test_a_removed_player_cannot_return_and_loses_nothing():
    play = Play(3).begin()
    assert play.refused(seating.kick, 2, 3) == "not_allowed"
    assert play.refused(seating.kick, 1, 1) == "not_allowed"
    assert play.refused(seating.kick, 1, 9) == "not_found"
    play.do(seating.kick, 1, 3)
    assert play.refused(seating.join, Person(3, "Player3")) == "not_allowed"
    play.solve(1)
    assert play.card("outcome") == ["won", "lost", "void"]


def test_strangers_cannot_remove_each_other():
    assert Play(2, Kind.VS).refused(seating.kick, 1, 2) == "not_allowed"


def test_a_player_is_connected_while_any_process_holds_a_socket():
    play = Play(2)
    play.do(seating.attend, "other", {1})
    play.disconnect(1)
    assert play.room.seat(1).connected
    play.do(seating.attend, "other", set())
    assert not play.room.seat(1).connected


def test_an_account_takes_over_its_guests_seat_and_board_unranked():
    play = Play(2).begin()
    play.miss(1)
    play.do(partial(seating.replace_guest, may_sit=True), 1, Person(7, "Merlin"))
    assert (play.seated, play.seen_by(7)["host"], len(play.seen_by(7)["rows"])) == ([7, 2], 7, 2)
    assert not play.room.entry(7).ranked


def test_an_account_that_left_the_round_gets_no_second_board_from_a_guest():
    play = Play(3).begin()
    play.leave(3)
    play.do(partial(seating.replace_guest, may_sit=True), 1, Person(3, "Player3"))
    assert play.seated == [2]

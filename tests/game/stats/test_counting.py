"""The limits on what is ranked, and what each result says about it."""

from datetime import timedelta

import pytest

from accounts.services import merge_guest
from game.models import Result
from game.play import results
from leaderboard.rollup import roll_up
from tests.support.boards import lose, play, solo, win
from tests.support.rooms import StoredRoom

COUNTS = {"ranked": True, "note": "Counts for the leaderboards."}


@pytest.fixture(autouse=True)
def _noon(words, time_machine):
    time_machine.move_to("2030-03-06T12:00Z", tick=False)


def board(client, name):
    roll_up()
    boards = client.get("/api/leaderboard", {"period": "day", "length": 5}).json()
    return [entry["value"] for entry in boards[name]]


def counted(client, game_id):
    return client.get(f"/api/games/{game_id}/counted").json()


@pytest.fixture
def win_a_round(time_machine):
    def play_round(winner, *rivals, bot=False, **options):
        room = StoredRoom.hosted(winner, *rivals, **options)
        if bot:
            room.send(winner, "add_bot", level="easy")
        answer = room.begin(winner)
        time_machine.shift(5)
        round_id = room.send(winner, "guess", row=2, word=answer).round.id
        if options.get("relaxed"):
            room.send(rivals[0], "guess", row=2, word=answer)
        return counted(winner, round_id)

    return play_round


@pytest.mark.parametrize(("seconds", "quickest"), [(0, []), (1.999, []), (2, [2])])
def test_a_time_needs_a_second_for_each_row_after_the_first(merlin, time_machine, seconds, quickest):
    game = solo(merlin)
    time_machine.shift(seconds)
    said = win(merlin, game, row=3)["counted"]
    assert (board(merlin, "quickest"), board(merlin, "points")) == (quickest, [4])
    assert ("Your time doesn't" in said["note"]) == (not quickest)


@pytest.mark.parametrize("steps", [(60, -50), (-30, 40)])
def test_a_solo_time_is_no_record_if_the_clock_stepped_back(merlin, time_machine, steps):
    game = solo(merlin)
    time_machine.shift(steps[0])
    game = play(merlin, game, "bikes")
    time_machine.shift(steps[1])
    assert win(merlin, game, row=2)["seconds"] >= steps[0]
    assert (board(merlin, "quickest"), board(merlin, "points")) == ([], [5])


def test_nor_is_a_rounds(merlin, morgana, time_machine):
    room = StoredRoom.hosted(merlin, morgana)
    answer = room.begin(merlin)
    for row, (step, word) in enumerate([(60, "tales"), (-50, answer)], start=2):
        time_machine.shift(step)
        room.send(merlin, "guess", row=row, word=word)
    assert (board(merlin, "quickest"), board(merlin, "first")) == ([], [1])


def test_a_time_stored_before_the_limit_stands(merlin):
    win(merlin, solo(merlin), row=2)
    Result.objects.update(time_ranked=Result._meta.get_field("time_ranked").default)
    assert board(merlin, "quickest") == [0]


def test_only_the_first_15_custom_rounds_of_a_day_count(merlin, morgana, win_a_round, time_machine):
    said = [win_a_round(merlin, morgana) for _ in range(16)]
    assert said[:15] == [COUNTS] * 15
    assert said[15] == {
        "ranked": False,
        "note": "In your stats only: the boards take your first 15 Custom rounds a day.",
    }
    assert board(merlin, "first") == [15]
    assert win(merlin, solo(merlin))["counted"] == COUNTS
    assert merlin.get("/api/stats").json()["played"] == 17
    time_machine.shift(timedelta(hours=12))
    assert win_a_round(merlin, morgana) == COUNTS


def test_each_result_that_does_not_count_says_why(merlin, morgana, guest, win_a_round, monkeypatch):
    assert "a bot played" in win_a_round(merlin, bot=True)["note"]
    assert "relaxed" in win_a_round(merlin, morgana, relaxed=True)["note"]
    assert "no rival with an account" in win_a_round(merlin, guest)["note"]
    assert "Only wins" in lose(merlin, solo(merlin))["counted"]["note"]

    game = win(guest, solo(guest))
    assert "once you sign up" in game["counted"]["note"]
    assert counted(merlin, game["id"])["code"] == "not_found"
    merge_guest(guest=guest.player, account=merlin.player)
    assert "before you signed in" in merlin.get(f"/review/{game['id']}/").text

    monkeypatch.setattr(results, "RANKED_GAMES_A_DAY", 1)
    game = win(merlin, solo(merlin))
    assert "games a day" in game["counted"]["note"]
    Result.objects.update(struck=True)
    assert "staff" in counted(merlin, game["id"])["note"]


def test_the_daily_limits_count_only_ranked_games(merlin, morgana, win_a_round, monkeypatch):
    monkeypatch.setattr(results, "RANKED_GAMES_A_DAY", 2)
    monkeypatch.setattr(results, "RANKED_CUSTOM_ROUNDS_A_DAY", 1)
    win_a_round(merlin, bot=True)
    win_a_round(merlin, morgana, relaxed=True)
    assert win_a_round(merlin, morgana)["ranked"]
    assert "Custom rounds a day" in win_a_round(merlin, morgana)["note"]
    assert win(merlin, solo(merlin))["counted"]["ranked"]
    assert "games a day" in win(merlin, solo(merlin))["counted"]["note"]

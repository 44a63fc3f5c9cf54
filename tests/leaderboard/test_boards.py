from datetime import timedelta

import pytest
from django.core.management import call_command
from django.urls import reverse

from accounts.services import delete_player, rename_player
from game.models import Result
from game.play.results import RANKED_GAMES_A_DAY
from leaderboard.models import Standing, Tally
from leaderboard.rollup import roll_up
from tests.support.boards import daily, play, solo, win
from tests.support.friends import befriend
from tests.support.rooms import StoredRoom
from tests.support.site import PASSWORD

WINS = "/admin/leaderboard/rankedwin/"


@pytest.fixture(autouse=True)
def _wednesday_noon(words, time_machine):
    time_machine.move_to("2030-03-06T12:00Z")


def boards(client, **choice):
    roll_up()
    return client.get("/api/leaderboard", {"period": "day", "length": 5} | choice).json()


def listed(client, board="points", **choice):
    return [(entry["nickname"], entry["value"]) for entry in boards(client, **choice)[board]]


def test_all_six_boards(merlin, morgana, stranger, time_machine):
    time_machine.move_to("2030-03-06T12:00Z", tick=False)
    win(morgana, solo(morgana), 1)
    game = play(merlin, solo(merlin), "bikes", "tales")
    time_machine.shift(7.25)
    win(merlin, game, 3)
    room = StoredRoom.hosted(merlin, morgana)
    answer = room.begin(merlin)
    time_machine.shift(30)
    room.send(morgana, "guess", row=2, word=answer)
    shown = {name: listed(stranger, name) for name in ("points", "row1", "row2", "row3", "first", "quickest")}
    assert shown == {
        "points": [("Morgana", 27), ("Merlin", 4)],
        "row1": [("Morgana", 1)],
        "row2": [("Morgana", 1)],
        "row3": [("Merlin", 1)],
        "first": [("Morgana", 1)],
        "quickest": [("Merlin", 7.25), ("Morgana", 30)],
    }
    assert listed(stranger, length=4) == []


def test_place_points_need_a_rival_with_an_account(merlin, guest):
    room = StoredRoom.hosted(merlin, guest)
    room.send(merlin, "guess", row=2, word=room.begin(merlin))
    assert (listed(merlin), listed(merlin, "first")) == ([("Merlin", 5)], [])


def test_dailies_relaxed_rounds_and_games_past_the_cap_are_unranked(merlin, morgana):
    win(merlin, daily(merlin, "2030-03-06"))
    room = StoredRoom.hosted(merlin, morgana, relaxed=True)
    answer = room.begin(merlin)
    for client in (merlin, morgana):
        room.send(client, "guess", row=2, word=answer)
    assert listed(merlin) == []
    for _ in range(RANKED_GAMES_A_DAY + 1):
        win(morgana, solo(morgana))
    assert listed(merlin, "row1") == [("Morgana", RANKED_GAMES_A_DAY)]


def test_ties_go_to_whoever_got_there_first_and_ones_own_rank_shows_below_the_top(new_account):
    clients = [new_account(f"Player{number}") for number in range(23)]
    for client in reversed(clients):
        win(client, solo(client), 2)
    shown = boards(clients[1])
    assert [entry["nickname"] for entry in shown["points"]] == [f"Player{n}" for n in range(22, 2, -1)]
    assert (shown["you"], shown["players"], len(shown["row2"])) == ({"rank": 22, "value": 5}, 23, 5)
    assert "<strong>22nd</strong> of 23" in clients[1].get("/leaderboard/").text


@pytest.mark.parametrize("page", ["leaderboard", "rating_board"])
def test_the_friends_tab_is_for_those_who_can_have_friends(page, merlin, guest):
    tabs = 'aria-label="Players"'
    assert tabs in merlin.get(reverse(page)).text
    assert tabs not in guest.get(reverse(page)).text
    # A link may have brought them there, and they need a way back.
    assert tabs in guest.get(reverse(page), {"friends": "true"}).text


def test_friends_only_and_past_periods(merlin, morgana, new_account, guest, time_machine):
    befriend(merlin, morgana)
    for row, client in enumerate((new_account("Nimue"), morgana, merlin), 1):
        win(client, solo(client), row)
    assert listed(merlin, friends=True) == [("Morgana", 5), ("Merlin", 4)]
    assert boards(guest, friends=True)["code"] == "not_allowed"
    time_machine.shift(timedelta(days=5))
    assert listed(merlin) == listed(merlin, period="week") == []
    assert len(listed(merlin, period="month")) == len(listed(merlin, period="week", date="2030-03-10")) == 3
    assert "date=2030-03-04" in merlin.get("/leaderboard/").text


def test_a_rename_shows_and_a_guest_appears_on_signing_up(merlin, guest):
    win(guest, solo(guest), 2)
    win(merlin, solo(merlin), 3)
    assert listed(merlin) == [("Merlin", 4)]
    rename_player(merlin.player, "Emrys")
    guest.post("/accounts/signup/", {"username": "Nimue", "password1": PASSWORD, "password2": PASSWORD})
    assert listed(merlin, period="month") == [("Nimue", 5), ("Emrys", 4)]
    delete_player(guest.player)
    assert (listed(merlin), boards(merlin)["players"]) == ([("Emrys", 4)], 1)


def test_staff_strike_a_result_or_a_player_and_put_them_back(moderator, merlin):
    win(merlin, solo(merlin), 1)
    win(merlin, solo(merlin), 2)
    assert "Merlin" in moderator.get(WINS).text
    for action, points in (("strike", 5), ("strike_players", 0), ("restore_players", 5), ("restore", 25)):
        moderator.post(WINS, {"action": action, "_selected_action": Result.objects.get(row=1).pk})
        assert listed(merlin) == ([("Merlin", points)] if points else [])


def test_the_command_rebuilds_what_was_damaged(merlin, morgana):
    win(merlin, solo(merlin), 2)
    win(morgana, solo(morgana), 3)
    before = boards(morgana)
    Standing.objects.filter(player=merlin.player).update(merit=99)
    Standing.objects.filter(player=morgana.player).delete()
    Tally.objects.update(players=7)
    call_command("rebuild_leaderboards")
    assert boards(morgana) == before


@pytest.mark.parametrize(
    "choice", [{"period": "year"}, {"length": 7}, {"date": "2031-01-01"}, {"date": "0001-01-01"}]
)
def test_a_bad_choice_is_named(stranger, choice):
    assert boards(stranger, **choice)["message"].startswith(next(iter(choice)))
    assert stranger.get("/leaderboard/", choice).status_code == 400

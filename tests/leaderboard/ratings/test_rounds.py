"""Which rounds are rated, and what their scorecards are told."""

from datetime import timedelta

import pytest

from accounts.services import delete_player, merge_guest, promote_guest
from leaderboard.ratings.replay import catch_up, rebuild
from tests.support.races import store_round, vs_room
from tests.support.rooms import StoredRoom
from tests.support.words import MISSES

pytestmark = pytest.mark.usefixtures("words")


def rating(client):
    catch_up()
    return client.get(f"/api/players/{client.player.pk}").json()["rating"]


def told(client, round_id):
    catch_up()
    return client.get(f"/api/games/{round_id}/ratings").json()


def win_a_round(room, host, *winners):
    answer = room.begin(host)
    return [room.send(winner, "guess", row=2, word=answer) for winner in winners][-1].round.id


def test_a_vs_round_between_two_accounts(merlin, morgana, guest):
    assert rating(merlin) is None
    round_id = win_a_round(vs_room(merlin, morgana), merlin, morgana)
    path = f"/api/games/{round_id}"
    assert merlin.get(f"{path}/ratings").json() == {"waiting": True, "note": None, "changes": []}
    assert sorted(told(merlin, round_id)["changes"], key=lambda one: one["change"]) == [
        {"id": merlin.player.pk, "change": -79, "value": 1421, "provisional": True},
        {"id": morgana.player.pk, "change": 79, "value": 1579, "provisional": True},
    ]
    assert rating(morgana) == {"value": 1579, "provisional": True, "rounds": 1}
    assert merlin.get(f"{path}/rivals").json() == [
        {"id": morgana.player.pk, "has_profile": True, "head_to_head": {"won": 0, "lost": 1, "drawn": 0}}
    ]
    assert [guest.get(f"{path}/{part}").status_code for part in ("ratings", "rivals")] == [404, 404]


def test_solvers_come_by_place_then_those_who_stayed_then_those_who_left(new_account):
    first, second, stayer, other_stayer, leaver = (new_account(f"Racer{n}") for n in range(5))
    store_round(
        first.player, second.player, unsolved=[stayer.player, other_stayer.player], left=[leaver.player]
    )
    values = [rating(client)["value"] for client in (first, second, stayer, other_stayer, leaver)]
    assert values[0] > values[1] > values[2] == values[3] > values[4]


def test_solving_and_then_leaving_is_last_and_waits_for_the_end_of_the_round(merlin, morgana, new_account):
    gawain = new_account("Gawain")
    room = vs_room(merlin, morgana, gawain)
    answer = room.begin(merlin)
    room.send(gawain, "guess", row=2, word=answer)
    round_id = room.send(gawain, "leave").round.id
    assert rating(gawain) is None
    assert gawain.get(f"/api/games/{round_id}/rivals").status_code == 404
    room.send(morgana, "guess", row=2, word="tales")
    room.send(merlin, "guess", row=2, word=answer)
    assert rating(merlin)["value"] > rating(morgana)["value"] > rating(gawain)["value"]


def test_a_round_that_everyone_leaves_is_a_tie(merlin, morgana):
    room = vs_room(merlin, morgana)
    room.begin(merlin)
    for client in (merlin, morgana):
        client.call(f"/api/rooms/{room.code}/leave")
    assert rating(merlin) == rating(morgana) == {"value": 1500, "provisional": True, "rounds": 1}


def test_leaving_after_six_misses_leaves_a_draw_a_draw(merlin, morgana):
    room = vs_room(merlin, morgana)
    room.begin(merlin)
    for client in (merlin, morgana):
        for row, word in enumerate(MISSES[5][1:6], start=2):
            room.send(client, "guess", row=row, word=word)
        room.send(client, "leave")
    assert rating(merlin) == rating(morgana) == {"value": 1500, "provisional": True, "rounds": 1}


def test_one_who_never_guessed_is_level_with_those_who_left_and_gains_nothing(merlin, morgana, new_account):
    idler = new_account("Gawain")
    room = vs_room(merlin, morgana, idler)
    answer = room.begin(merlin)
    room.send(morgana, "leave")
    room.send(merlin, "guess", row=2, word=answer)
    assert rating(merlin)["value"] > 1500 > rating(idler)["value"] == rating(morgana)["value"]


@pytest.mark.parametrize("guesses", [0, 1])
def test_nobody_gains_from_a_round_that_they_did_not_solve(merlin, new_account, guesses):
    """However often spare accounts walk out on them."""
    spares = [new_account(f"Spare{number}") for number in range(5)]
    for spare in spares * 2:
        room = vs_room(merlin, spare)
        room.begin(merlin)
        room.send(spare, "leave")
        for row, word in enumerate(MISSES[5][1:6] * guesses, start=2):
            room.send(merlin, "guess", row=row, word=word)
        room.send(merlin, "leave")
    assert rating(merlin) == {"value": 1500, "provisional": False, "rounds": 10}
    assert merlin.get("/api/ratings").json()["ratings"] == []


@pytest.mark.parametrize("when", ["during the round", "after leaving it", "after it"])
@pytest.mark.parametrize("then", ["nothing", "signs up", "signs in", "signs in as a rival", "is deleted"])
def test_a_round_with_a_guest_is_unrated_whatever_becomes_of_them(
    merlin, morgana, guest, new_account, then, when
):
    gawain = new_account("Gawain")
    change = {
        "nothing": lambda: None,
        "signs up": lambda: promote_guest(guest.player),
        "signs in": lambda: merge_guest(guest=guest.player, account=gawain.player),
        "signs in as a rival": lambda: merge_guest(guest=guest.player, account=merlin.player),
        "is deleted": lambda: delete_player(guest.player),
    }[then]
    room = vs_room(merlin, morgana, guest)
    answer = room.begin(merlin)
    if when == "after leaving it":
        room.send(guest, "leave")
    if when != "after it":
        change()
    for client in (merlin, morgana):
        if room.room.running:
            round_id = room.send(client, "guess", row=2, word=answer).round.id
    if when == "after it":
        change()
    rebuild()
    assert told(morgana, round_id) == {"waiting": False, "note": "Unrated: a guest played", "changes": []}
    assert rating(merlin) is rating(morgana) is rating(gawain) is None


def test_what_a_guest_is_told_and_the_next_round_after_signing_up(merlin, morgana, new_guest):
    newcomer, returner = new_guest(), new_guest()
    room = vs_room(merlin, newcomer, returner)
    round_id = win_a_round(room, merlin, returner, newcomer)
    assert told(newcomer, round_id)["note"] == "Sign up to get a rating"
    promote_guest(newcomer.player)
    merge_guest(guest=returner.player, account=morgana.player)
    assert told(morgana, round_id)["note"] == "Unrated: you were a guest"

    room.send(newcomer, "again")
    room.send(merlin, "start")
    answer = room.send(newcomer, "guess", row=1, word=MISSES[5][0]).round.answer
    round_id = room.send(newcomer, "guess", row=2, word=answer).round.id
    assert {one["id"] for one in told(merlin, round_id)["changes"]} == {merlin.player.pk, newcomer.player.pk}


def test_a_bot_makes_a_round_unrated(merlin, morgana):
    round_id = store_round(merlin.player, morgana.player, unsolved=[None])
    assert told(merlin, round_id)["note"] == "Unrated: a bot played"
    assert rating(merlin) is None


def test_a_starter_word_that_wins_rates_nobody(merlin, morgana):
    room = vs_room(merlin, morgana)
    round_id = room.send(merlin, "guess", row=1, word=room.send(merlin, "start").round.answer).round.id
    assert told(morgana, round_id)["note"] == "Unrated: your board is void"
    assert told(merlin, round_id)["note"] == "Unrated: no rival was rated"
    assert rating(merlin) is None
    assert merlin.get(f"/api/games/{round_id}/rivals").json()[0]["head_to_head"]["won"] == 0


def test_a_custom_round_counts_only_in_the_record_and_a_party_in_nothing(merlin, morgana):
    round_id = win_a_round(StoredRoom.hosted(merlin, morgana), merlin, merlin)
    party = store_round(merlin.player, morgana.player, mode="party")
    assert told(merlin, round_id)["note"] == "Only VS rounds are rated"
    assert rating(merlin) is None
    assert merlin.get(f"/api/players/{morgana.player.pk}").json()["head_to_head"]["won"] == 1
    assert merlin.get(f"/api/games/{party}/rivals").status_code == 404


def test_ten_rounds_settle_a_rating_and_are_all_that_a_pair_gets_in_a_day(
    time_machine, settings, new_account
):
    settings.TIME_ZONE = "America/New_York"
    time_machine.move_to("2026-03-02T04:58Z", tick=False)
    merlin, morgana, gawain = map(new_account, ("Merlin", "Morgana", "Gawain"))
    for played in range(1, 11):
        store_round(merlin.player, morgana.player)
        assert rating(merlin)["provisional"] is (played < 10)
    eleventh = store_round(merlin.player, morgana.player)
    assert told(merlin, eleventh)["note"] == "Unrated: you've met 10 times today"
    assert rating(merlin)["rounds"] == 10
    store_round(merlin.player, morgana.player, gawain.player)
    assert rating(merlin)["rounds"] == 11
    time_machine.shift(timedelta(minutes=2))
    store_round(merlin.player, morgana.player)
    assert rating(merlin)["rounds"] == 12


def test_a_scorecard_shows_a_hidden_players_change_and_no_more(merlin, new_account):
    hermit = new_account("Hermit", hides_profile=True)
    round_id = store_round(hermit.player, merlin.player)
    theirs = {"id": hermit.player.pk, "change": 79, "value": None, "provisional": True}
    assert theirs in told(merlin, round_id)["changes"]
    assert theirs | {"value": 1579} in told(hermit, round_id)["changes"]
    assert merlin.get(f"/api/games/{round_id}/rivals").json()[0]["has_profile"] is False


def test_a_round_against_a_struck_player_says_why_it_is_unrated(merlin, new_account):
    cheat = new_account("Cheater", off_boards=True)
    round_id = store_round(cheat.player, merlin.player)
    assert told(merlin, round_id)["note"] == "Unrated: no rival was rated"
    assert told(cheat, round_id)["note"] == "Unrated: struck by staff"

from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from accounts.services import delete_player, suspend_player
from leaderboard.ratings import board
from leaderboard.ratings.replay import catch_up
from tests.support.friends import befriend
from tests.support.races import store_round

pytestmark = pytest.mark.usefixtures("words")


def cast(count, name="Rival"):
    return [Player.objects.create(username=f"{name}{n}") for n in range(count)]


def listed(client, **query):
    catch_up()
    return [entry["nickname"] for entry in client.get("/api/ratings", query).json()["ratings"]]


def league(*players):
    """Everyone meets everyone twice, and the earlier of each pair wins."""
    for _ in range(2):
        for at, winner in enumerate(players):
            for loser in players[at + 1 :]:
                store_round(winner, loser)


def test_it_takes_ten_rounds_five_rivals_and_a_round_in_thirty_days(merlin, morgana, time_machine):
    *four, fifth = cast(5)
    for rival in [*four, *four, fifth]:
        store_round(morgana.player, rival)
    for rival in four * 3:
        store_round(merlin.player, rival)
    assert listed(merlin) == []
    assert "You have met 4 of 5 rivals" in merlin.get("/leaderboard/ratings/").text
    assert "You have played 9 of 10 rounds." in morgana.get("/leaderboard/ratings/").text
    store_round(morgana.player, fifth)
    time_machine.move_to(timezone.now() + timedelta(days=2))
    store_round(merlin.player, fifth)
    assert sorted(listed(merlin)) == ["Merlin", "Morgana"]
    time_machine.shift(timedelta(days=29))
    morgana.force_login(morgana.player)
    assert listed(morgana) == ["Merlin"]
    assert "One rated round puts you back" in morgana.get("/leaderboard/ratings/").text


def test_only_rivals_who_have_solved_in_a_rated_round_count(merlin, guest):
    *spares, outsider = cast(6)
    for spare in spares * 2:
        store_round(merlin.player, left=[spare])
    for spare in spares:
        store_round(spare, unsolved=[guest.player]), store_round(spare, unsolved=[outsider], mode="custom")
    assert listed(merlin) == []
    assert "You have met 0 of 5 rivals" in merlin.get("/leaderboard/ratings/").text
    for spare in spares:
        assert listed(merlin) == []
        store_round(spare, unsolved=[outsider])
    assert listed(merlin) == ["Merlin"]
    # That was where they had solved.
    outsider.off_boards = True
    outsider.save()
    assert listed(merlin) == []


def test_the_order_the_viewers_own_place_and_friends_only(merlin, morgana, guest, stranger, monkeypatch):
    monkeypatch.setattr(board, "PLACES", 4)
    league(morgana.player, *cast(4), merlin.player)
    assert listed(stranger) == ["Morgana", "Rival0", "Rival1", "Rival2"]
    reply = merlin.get("/api/ratings").json()
    assert (reply["you"], reply["players"]) == ({"rank": 6, "value": merlin.player.rating.value}, 6)
    assert 'data-rank="6"' in merlin.get("/leaderboard/ratings/").text
    befriend(merlin, morgana)
    assert listed(merlin, friends=True) == ["Morgana", "Merlin"]
    assert merlin.get("/api/ratings?friends=true").json()["you"]["rank"] == 2
    assert [one.get("/api/ratings?friends=true").status_code for one in (guest, stranger)] == [403, 401]
    assert "Sign up to compare" in guest.get("/leaderboard/ratings/?friends=true").text
    assert merlin.get("/leaderboard/ratings/?friends=perhaps").status_code == 400


def test_struck_suspended_and_deleted_players_leave_it(stranger):
    struck, suspended, deleted, *rest = cast(7)
    league(struck, suspended, deleted, *rest)
    assert len(listed(stranger)) == 7
    struck.off_boards = True
    struck.save()
    suspend_player(suspended)
    delete_player(deleted)
    assert listed(stranger) == [player.nickname for player in rest]


def test_pages_make_as_many_queries_however_much_has_been_played(merlin, morgana):
    """`benchmarks.leaderboard.ratings` shows the same at 1,000,000 results."""
    rng, players = Random(0), [merlin.player, morgana.player, *cast(4)]
    league(*players)
    round_id = store_round(*players[:2])

    def queries():
        catch_up()
        counts = []
        for path in (
            *(f"/players/{morgana.player.pk}/", f"/api/players/{morgana.player.pk}"),
            *("/leaderboard/ratings/", "/leaderboard/ratings/?friends=true", "/stats/", "/stats/history/"),
            *(f"/api/games/{round_id}/ratings", f"/api/games/{round_id}/rivals"),
        ):
            with CaptureQueriesContext(connection) as made:
                assert merlin.get(path).status_code == 200
            counts.append(len(made))
        return counts

    few = queries()
    players += cast(10, "Later")
    for _ in range(60):
        round_id = store_round(merlin.player, *rng.sample(players[1:], 4))
    assert queries() == few

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Notice, Player
from accounts.services import delete_player, suspend_player
from core.models import Outage, WebProcess
from game.duels.deadlines import sweep
from game.models import Duel, Result
from leaderboard import rollup
from leaderboard.ratings import replay
from leaderboard.ratings.models import LoggedBoard, Rating
from tests.support.boards import answer_of, lose, play, win
from tests.support.challenges import news
from tests.support.duels import duel, is_chasing, leave, read, solve, verdict, walk_out
from tests.support.races import store_round

pytestmark = pytest.mark.usefixtures("clock", "words")

SECOND, FIVE_MINUTES = timedelta(seconds=1), timedelta(minutes=5)


def ratings(*clients):
    replay.catch_up()
    values = dict(Rating.objects.values_list("player", "value"))
    return [values.get(client.player.pk, 1500) for client in clients]


def record(client, rival):
    return tuple(client.get(f"/api/players/{rival.player.pk}").json()["head_to_head"].values())


def test_a_duel_a_day_apart_is_rated_as_a_round_of_two(clock, merlin, morgana):
    first = solve(merlin, 40)
    assert (first["status"], first["points"], first["duel"]["verdict"]) == ("won", 0, None)
    assert first["duel"]["lapses_at"] == "2026-03-09T12:00:40.000Z"
    assert first["counted"] == {
        "ranked": False,
        "note": "Counts in your stats. Duels earn no leaderboard points.",
    }
    assert [one["id"] for one in merlin.get("/api/duels").json()["waiting"]] == [first["id"]]
    assert merlin.get(f"/api/games/{first['id']}/ratings").status_code == 404
    assert merlin.get("/api/stats").json()["races"]["played"] == 0

    clock.shift(timedelta(days=1))
    second = solve(morgana, 28)
    assert second["duel"]["recording"] == {"moments": [0, 40, 40], "outcome": "won"}
    assert second["duel"]["verdict"] == {
        "outcome": "won",
        "why": "sooner",
        "text": "Merlin was 12 seconds slower than you.",
        "rival": {"id": merlin.player.pk, "nickname": "Merlin", "finish": "solved", "row": 3, "seconds": 40},
        "gap": 12,
    }
    assert news(merlin) == ["You lost your duel against Morgana."]
    assert Notice.objects.get().kind == "duels"
    listed = merlin.get("/api/duels").json()
    assert (listed["waiting"], listed["latest"][0]["id"]) == ([], first["id"])
    assert listed["latest"][0]["verdict"]["text"] == "Morgana was 12 seconds quicker than you."

    assert ratings(merlin, morgana) == [1421, 1579]
    assert {board.ended_at.day for board in LoggedBoard.objects.all()} == {3}
    for client, game, rival, won in ((merlin, first, morgana, 0), (morgana, second, merlin, 1)):
        changes = client.get(f"/api/games/{game['id']}/ratings").json()
        assert ([one["change"] for one in changes["changes"]], changes["note"]) == ([-79, 79], None)
        assert client.get(f"/api/games/{game['id']}/rivals").json() == [
            {
                "id": rival.player.pk,
                "has_profile": True,
                "head_to_head": {"won": won, "lost": 1 - won, "drawn": 0},
            }
        ]
        assert client.get("/api/stats").json()["races"]["places"][:2] == [won, 1 - won]
        assert rival.player.nickname in client.get("/stats/history/").text
        assert len(client.get(f"/review/{game['id']}/").context["timelines"]) == 2
    rollup.roll_up()
    assert morgana.get("/api/leaderboard").json()["points"] == []


@pytest.mark.parametrize(
    ("setter", "chaser", "outcome", "why", "moved"),
    [
        ("solves", "solves", "drawn", "same_time", [0, 0]),
        ("solves", "misses", "won", "solved", [79, -79]),
        ("leaves", "solves", "lost", "solved", [-79, 79]),
        # Only a solve can raise a rating.
        ("runs out of time", "leaves", "won", "guessed", [0, -79]),
        ("idles", "misses", "lost", "guessed", [-79, 0]),
        ("misses", "runs out of time", "drawn", "unsolved", [0, 0]),
        ("leaves", "idles", "drawn", "unsolved", [0, 0]),
    ],
)
def test_the_order_is_that_of_a_round(clock, merlin, morgana, setter, chaser, outcome, why, moved):
    games = []
    for client, act in ((merlin, setter), (morgana, chaser)):
        game = duel(client)
        games.append(game)
        if act in ("runs out of time", "leaves"):
            play(client, game, "bikes")
        {"solves": lambda *both: win(*both, 2), "misses": lose, "leaves": leave}.get(act, read)(client, game)
        clock.shift(FIVE_MINUTES)
    assert verdict(merlin, games[0]) == (outcome, why)
    assert verdict(morgana, games[1]) == ({"won": "lost", "lost": "won"}.get(outcome, outcome), why)
    assert [value - 1500 for value in ratings(merlin, morgana)] == moved
    assert record(merlin, morgana) == tuple(int(outcome == each) for each in ("won", "lost", "drawn"))
    assert games[1]["duel"]["rival_timed_out"] == (setter in ("runs out of time", "idles"))
    label = {"won": "You won", "lost": "You lost", "drawn": "A draw"}[outcome]
    assert label in merlin.get("/stats/history/").text


@pytest.mark.parametrize(
    ("first", "second", "text"),
    [
        (25.1, 27.9, "Morgana was 2 seconds slower than you."),
        (25.9, 27.1, "Morgana was 2 seconds slower than you."),
        (25.9, 26.1, "Morgana was slower than you, by less than a second."),
    ],
)
def test_the_gap_agrees_with_the_two_clocks(merlin, morgana, first, second, text):
    game = solve(merlin, first)
    solve(morgana, second)
    assert read(merlin, game)["duel"]["verdict"]["text"] == text


def test_the_clock_runs_whether_or_not_anyone_looks(clock, merlin, morgana):
    solve(merlin)
    game = duel(morgana)
    assert game["duel"]["ends_at"] == "2026-03-02T12:05:00.000Z"
    clock.shift(FIVE_MINUTES - SECOND)
    sweep()
    play(morgana, game, "bikes")
    assert morgana.call("/api/helper", length=5).json()["code"] == "not_allowed"
    assert f"/games/{game['id']}/" in morgana.get("/helper/").text
    clock.shift(SECOND)
    assert morgana.call("/api/helper", length=5).status_code == 200
    late = morgana.call(f"/api/games/{game['id']}/guesses", row=3, word=answer_of(game))
    assert late.json()["code"] == "stale"
    sweep()
    assert news(merlin) == ["You won your duel against Morgana."]
    assert read(morgana, game)["duel"]["finish"] == "missed"


def test_leaving_is_never_void(merlin):
    game = duel(merlin)
    assert merlin.call(f"/api/games/{game['id']}/leave?unless_loss=true").json()["code"] == "stale"
    left = leave(merlin, game)
    assert (left["status"], left["duel"]["finish"]) == ("lost", "left")


@pytest.mark.parametrize("noticed_by", ["the sweep", "a read"])
def test_a_board_that_nobody_takes_in_a_week_is_void(clock, merlin, morgana, noticed_by):
    game = solve(merlin, 30)
    clock.shift(timedelta(weeks=1, seconds=29))
    sweep()
    assert verdict(merlin, game) is None
    clock.shift(SECOND)
    assert not is_chasing(duel(morgana))
    sweep() if noticed_by == "the sweep" else merlin.get("/api/duels")
    assert news(merlin) == ["Nobody raced your board within a week, so that duel is void."]
    assert (read(merlin, game)["status"], verdict(merlin, game)) == ("void", ("void", "lapsed"))
    assert merlin.get("/api/stats").json()["played"] == 0
    assert merlin.get(f"/api/games/{game['id']}/ratings").json()["note"] == "Unrated: your board is void"


@pytest.mark.parametrize("recorded", [True, False])
@pytest.mark.parametrize("chasing", [True, False])
def test_downtime_voids_a_board_and_nobody_else_gets_it(
    clock, merlin, morgana, new_account, recorded, chasing
):
    first = chasing and solve(merlin)
    game, down_at = duel(morgana), timezone.now() + 10 * SECOND
    clock.shift(timedelta(minutes=1))
    if recorded:
        Outage.objects.create(start=down_at, end=timezone.now())
    else:
        WebProcess.objects.create(id="gone", seen_at=down_at)
    guess = morgana.call(f"/api/games/{game['id']}/guesses", row=2, word=answer_of(game))
    assert guess.json()["code"] == "stale"
    assert (leave(morgana, game)["status"], verdict(morgana, game)) == ("void", ("void", "outage"))
    assert not is_chasing(duel(new_account("Nimue")))
    assert not LoggedBoard.objects.exists()
    if chasing:
        assert verdict(merlin, first) == ("void", "outage")
        assert news(merlin) == ["The site was down during your duel, so it is void."]


def test_downtime_before_or_after_a_board_saves_nobody(clock, merlin, morgana):
    first = solve(merlin)
    game, began = duel(morgana), timezone.now()
    # The first request after a restart may come just before the pulse that ends the outage.
    Outage.objects.create(start=began - FIVE_MINUTES, end=began + SECOND / 2)
    Outage.objects.create(start=began + FIVE_MINUTES, end=began + 2 * FIVE_MINUTES)
    clock.shift(2 * FIVE_MINUTES)
    assert (verdict(merlin, first), verdict(morgana, game)) == (("won", "solved"), ("lost", "solved"))


def in_bulk(player):
    Player.objects.filter(pk=player.pk).delete()


@pytest.mark.parametrize("remove", [delete_player, in_bulk, suspend_player])
def test_a_chaser_who_goes_has_left(merlin, morgana, remove):
    game = solve(merlin)
    duel(morgana)
    remove(morgana.player)
    rival = read(merlin, game)["duel"]["verdict"]["rival"]
    name = "Morgana" if remove is suspend_player else "A former player"
    assert (rival["nickname"], rival["finish"]) == (name, "left")
    assert (ratings(merlin), news(merlin)) == ([1579], ["You won a duel."])


@pytest.mark.parametrize("goes", ["while setting", "while waiting", "while raced"])
def test_a_deleted_setter_is_raced_against_the_rating_that_they_had(merlin, morgana, new_account, goes):
    twin, other = new_account("Nimue"), new_account("Gawain")
    for winner in (merlin, twin):
        store_round(winner.player, unsolved=[new_account(f"Foe{winner.player.pk}xx").player])
    store_round(other.player, unsolved=[twin.player])
    duel(merlin) if goes == "while setting" else walk_out(merlin)
    if goes == "while raced":
        duel(morgana)
    delete_player(merlin.player)
    game = solve(morgana)
    assert game["duel"]["verdict"]["rival"]["id"] is None
    assert ratings(morgana) == ratings(other) != [1579]

    delete_player(morgana.player)
    assert not Duel.objects.exists()
    assert not Result.objects.filter(mode="duel").exists()


def test_nothing_is_kept_of_a_duel_that_nobody_can_look_back_on(clock, merlin, morgana):
    solve(merlin)
    solve(morgana)
    solve(merlin)
    Player.objects.all().delete()
    assert Duel.objects.count() == Result.objects.count() == 1
    clock.shift(timedelta(days=8))
    sweep()
    assert Duel.objects.count() == Result.objects.count() == 0


def test_a_strike_and_a_rebuild_cover_a_duel(merlin, morgana, moderator):
    solve(merlin, 40)
    won = Result.objects.get(game_id=solve(morgana, 20)["id"])
    for action, expected in (("strike", [1500, 1500]), ("restore", [1421, 1579])):
        moderator.post("/admin/leaderboard/rankedwin/", {"action": action, "_selected_action": [won.pk]})
        assert ratings(merlin, morgana) == expected
    Result.objects.filter(pk=won.pk).update(struck=True)
    replay.rebuild()
    assert ratings(merlin, morgana) == [1500, 1500]

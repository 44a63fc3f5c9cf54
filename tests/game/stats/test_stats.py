from datetime import timedelta

import pytest

from game.rules.totals import Totals
from tests.support.boards import daily, lose, solo, win
from tests.support.races import store_round
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words")


def figures(client, **filters):
    stats = client.get("/api/stats", filters).json()
    return [stats[name] for name in ("played", "win_percent", "current_streak", "max_streak", "distribution")]


def test_a_newcomers_stats(guest, stranger):
    assert figures(guest) == [0, 0, 0, 0, [0] * 6]
    assert "No games yet" in stranger.get("/stats/").text


def test_a_filter_is_offered_once_there_is_something_to_choose(merlin):
    def offered(**filters):
        context = merlin.get("/stats/", filters).context
        return context["lengths"], [mode for mode, _ in context["modes"]]

    win(merlin, solo(merlin), 2)
    assert offered() == ([], [])
    assert 'class="filters"' not in merlin.get("/stats/").text
    assert offered(mode="vs", length=5) == ([5], ["solo", "vs"])
    win(merlin, solo(merlin, 4), 2)
    win(merlin, daily(merlin, merlin.get("/api/daily").json()["date"]), 1)
    assert offered() == ([4, 5], ["solo", "daily"])


def test_all_games_is_offered_once_the_latest_are_not_all(merlin):
    for _ in range(6):
        assert "All games" not in merlin.get("/stats/").text
        win(merlin, solo(merlin), 2)
    assert "All games" in merlin.get("/stats/").text


def test_a_loss_ends_a_streak_and_a_void_game_counts_for_nothing(merlin, morgana):
    for row in (2, 3, 3):
        win(merlin, solo(merlin), row)
    lose(merlin, solo(merlin, 4))
    win(merlin, solo(merlin, 4), 6)
    merlin.call(f"/api/games/{solo(merlin)['id']}/leave")
    room = StoredRoom.hosted(morgana, merlin)
    room.send(morgana, "guess", row=1, word=room.send(morgana, "start").round.answer)
    win(merlin, daily(merlin, merlin.get("/api/daily").json()["date"]), 1)
    assert figures(merlin) == [6, 83, 2, 3, [1, 1, 2, 0, 0, 1]]
    assert figures(merlin, length=4) == [2, 50, 1, 1, [0, 0, 0, 0, 0, 1]]
    assert figures(merlin, length=5, mode="solo") == [3, 100, 3, 3, [0, 1, 2, 0, 0, 0]]
    assert figures(morgana, mode="custom") == [1, 100, 1, 1, [1, 0, 0, 0, 0, 0]]


@pytest.mark.parametrize(("played", "won", "percent"), [(1000, 999, 99), (1000, 1, 1), (8, 5, 63), (3, 0, 0)])
def test_the_percentage_never_rounds_a_loss_or_a_win_away(played, won, percent):
    assert Totals(played, [won, 0, 0, 0, 0, 0]).win_percent == percent


def test_the_trend_is_by_week_from_monday(time_machine, new_account):
    time_machine.move_to("2026-03-01T23:59Z", tick=False)
    merlin = new_account("Merlin")
    win(merlin, solo(merlin), 2)
    time_machine.shift(timedelta(minutes=1))
    win(merlin, solo(merlin), 5)
    lose(merlin, solo(merlin))
    assert merlin.get("/api/stats").json()["trend"][-2:] == [
        {"week": "2026-02-23", "played": 1, "won": 1, "mean_row": 2},
        {"week": "2026-03-02", "played": 2, "won": 1, "mean_row": 5},
    ]


def test_a_chart_appears_once_it_has_something_to_show(time_machine, new_account):
    def charts():
        page = merlin.get("/stats/").text
        return [name for name in ("distribution", "trend", "races", "coach") if f'id="{name}"' in page]

    time_machine.move_to("2026-03-01T23:59Z", tick=False)
    merlin = new_account("Merlin")
    lose(merlin, solo(merlin))
    assert charts() == []
    store_round(merlin.player, new_account("Morgana").player, seconds=20)
    assert charts() == ["distribution"]
    time_machine.shift(timedelta(days=8))
    win(merlin, solo(merlin))
    assert charts() == ["distribution", "trend"]
    assert [week.played for week in merlin.get("/stats/").context["weeks"].values()] == [2, 0, 1]


def test_the_history_is_paged_and_opens_each_board(merlin, django_assert_max_num_queries):
    games = [win(merlin, solo(merlin)) for _ in range(26)]
    with django_assert_max_num_queries(10):
        merlin.get("/stats/")
    first, second = (merlin.get("/stats/history/", {"page": page}).text for page in (1, 2))
    assert [f"/games/{game['id']}/" in first for game in games] == [False, *[True] * 25]
    assert f"/games/{games[0]['id']}/" in second


def test_a_bad_filter_is_named(merlin):
    assert merlin.get("/api/stats", {"length": 9}).json()["message"].startswith("length")
    assert merlin.get("/stats/", {"mode": "chess"}).status_code == 400


def test_languages_are_counted_together_or_apart(languages, merlin, stranger):
    lose(merlin, solo(merlin))
    assert "Any language" not in merlin.get("/stats/").text
    german = win(merlin, solo(merlin, 6, language="de"))
    assert german["share"]["path"] == "/?language=de"

    figures = [merlin.get(f"/api/stats{query}").json() for query in ("", "?language=en", "?language=de")]
    assert [(one["played"], one["win_percent"]) for one in figures] == [(2, 50), (1, 0), (1, 100)]
    assert merlin.get("/api/stats?language=xx").json()["code"] == "invalid"
    assert merlin.get("/stats/?language=xx").status_code == 400

    history = merlin.get("/stats/history/").text
    assert '<span lang="de" translate="no"><strong>GRÖSSE</strong> Größe</span>' in history
    assert "Solo in German" in history
    assert '<option value="de"' in history
    assert '<option value="pl"' not in history
    assert "Größe" not in merlin.get("/stats/history/?language=en").text
    assert "Deutsch</span>&nbsp;1" in stranger.get(f"/players/{merlin.player.pk}/").text

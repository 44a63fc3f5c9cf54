"""Each language has its own boards."""

import pytest

from game.models import Result
from leaderboard.models import Standing, Tally
from leaderboard.reading import PLACES
from leaderboard.rollup import rebuild, roll_up
from tests.support.boards import solo, win
from tests.support.friends import befriend


@pytest.fixture(autouse=True)
def _wednesday_noon(languages, time_machine):
    time_machine.move_to("2030-03-06T12:00Z")


def won(client, *languages):
    return [win(client, solo(client, language=code)) for code in languages]


def boards(client, **choice):
    roll_up()
    shown = client.get("/api/leaderboard", choice).json()
    return [(one["nickname"], one["value"]) for one in shown["points"]], shown["you"], shown["players"]


def stored():
    standings = Standing.objects.values_list("player", "period", "start", "language", "board", "merit")
    return set(standings), set(Tally.objects.values_list("period", "start", "language", "points", "players"))


def test_points_ranks_and_tallies_stay_in_their_language(merlin, morgana, new_account, monkeypatch):
    # So that second place comes from the tallies.
    monkeypatch.setitem(PLACES, "points", 1)
    befriend(merlin, morgana)
    won(new_account("Nimue"), "en", "en", "en")
    won(merlin, "en", "es")
    roll_up()
    won(morgana, "es", "es")
    won(merlin, "en")
    for period in ("day", "week", "month"):
        assert boards(merlin, period=period) == ([("Nimue", 60)], {"rank": 2, "value": 40}, 2)
        assert boards(merlin, period=period, language="es") == (
            [("Morgana", 40)],
            {"rank": 2, "value": 20},
            2,
        )
    assert boards(merlin, language="pl") == ([], None, 0)
    assert boards(merlin, friends=True) == ([("Merlin", 40)], {"rank": 1, "value": 40}, 1)

    before = stored()
    Standing.objects.filter(language="es", board="points").update(merit=1)
    Tally.objects.filter(language="en").delete()
    rebuild()
    assert stored() == before


def test_staff_strike_a_win_from_its_own_languages_boards(merlin, moderator):
    won(merlin, "en", "es")
    roll_up()
    spanish = Result.objects.get(language="es")
    wins = "/admin/leaderboard/rankedwin/"
    assert list(moderator.get(wins, {"language": "es"}).context["cl"].result_list) == [spanish]
    assert moderator.get(f"{wins}{spanish.pk}/change/").status_code == 200
    moderator.post(wins, {"action": "strike", "_selected_action": [spanish.pk]})
    assert (boards(merlin)[2], boards(merlin, language="es")[2]) == (1, 0)


def test_the_page_starts_at_the_readers_language_and_keeps_a_chosen_one(merlin, guest, time_machine):
    won(merlin, "es")
    guest.call("/api/settings", language="es")
    notes = [game["counted"]["note"] for game in won(guest, "es", "en", "en")]
    assert notes[:2] == [
        "Counts for the leaderboards once you sign up.",
        "Counts for the English leaderboards once you sign up.",
    ]
    roll_up()
    own, english = guest.get("/leaderboard/"), guest.get("/leaderboard/?language=en")
    assert ("Merlin" in own.text, own.context["waiting"]) == (True, 20)
    assert ("Merlin" in english.text, english.context["waiting"]) == (False, 40)
    assert 'href="?period=day&amp;language=en"' in english.text

    faulty = guest.get("/leaderboard/?language=xx")
    assert faulty.status_code == 400
    assert "no words in that language" in faulty.text
    assert "Merlin" in faulty.text
    assert guest.get("/api/leaderboard?language=xx").json()["code"] == "invalid"

    time_machine.move_to("2030-03-13T12:00Z")
    assert guest.get("/leaderboard/").context["earlier_url"]
    assert not guest.get("/leaderboard/?language=en").context["earlier_url"]


def test_the_days_limit_is_one_for_all_languages(merlin, monkeypatch):
    monkeypatch.setattr("game.play.results.RANKED_GAMES_A_DAY", 2)
    assert [game["counted"]["ranked"] for game in won(merlin, "en", "es", "pl")] == [True, True, False]

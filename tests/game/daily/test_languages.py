"""Each language has its own dailies, and a player has one streak."""

from datetime import date, timedelta

import pytest

from game.daily.everyone import FEWEST_PLAYERS
from game.daily.words import word_for
from game.languages import ENGLISH
from game.models import DailyWord, Game
from game.words.lists import Difficulty
from tests.support.boards import answer_of, daily, lose, play, win
from tests.support.friends import befriend
from tests.support.site import PASSWORD
from tests.support.words import LEXICONS, SPANISH

pytestmark = pytest.mark.usefixtures("languages")

TODAY = date(2026, 3, 1)
DAY = timedelta(days=1)
PAGE = f"/daily/{TODAY}/5/"


def card(client, language):
    return client.get("/api/daily", {"language": language}).json()


def statuses(games):
    return [game["status"] for game in games]


def test_the_calls_take_only_a_language_that_is_offered(guest, settings):
    settings.WORD_LANGUAGES = ["en", "es"]
    for wrong in ("fr", "xx", "other", "", "ES"):
        assert card(guest, wrong)["code"] == "invalid"
        assert guest.call("/api/daily", length=5, date=str(TODAY), language=wrong).json()["code"] == "invalid"
    paths = guest.get("/api/openapi.json").json()["paths"]
    for path in ("/api/daily", "/api/leaderboard", "/api/stats"):
        described = next(each for each in paths[path]["get"]["parameters"] if each["name"] == "language")
        assert (described["in"], described["required"]) == ("query", False)


def test_each_language_goes_through_its_own_list():
    # A word of both languages, which English's having had takes nothing from Spanish.
    DailyWord.objects.create(date=TODAY, length=5, word="panda", language=ENGLISH, cycle=7, published=True)
    answers = LEXICONS[SPANISH].answers(5, Difficulty.NORMAL)
    drawn = [word_for(TODAY + n * DAY, 5, SPANISH) for n in range(len(answers))]
    assert sorted(drawn) == sorted(answers)
    assert set(DailyWord.objects.filter(language=SPANISH).values_list("cycle", flat=True)) == {1}
    assert word_for(TODAY, 5, ENGLISH) == "panda"


def test_changing_language_hides_no_open_board(merlin):
    DailyWord.objects.create(date=TODAY, length=5, word="arbol", language=SPANISH, published=True)
    spanish = play(merlin, daily(merlin, TODAY, language="es"), "casas")
    assert (spanish["language"], spanish["spelling"]) == ("es", None)
    assert win(merlin, daily(merlin, TODAY))["language"] == "en"

    assert statuses(card(merlin, "en")["games"]) == [None, "won", None]
    assert [(one["id"], one["language"]) for one in card(merlin, "en")["elsewhere"]] == [
        (spanish["id"], "es")
    ]
    assert statuses(card(merlin, "es")["games"]) == [None, "playing", None]
    assert "elsewhere" not in card(merlin, "es")
    assert daily(merlin, TODAY, language="es")["rows"] == spanish["rows"]
    assert play(merlin, spanish, "árbol")["spelling"] == "árbol"


def test_one_streak_runs_through_all_languages(merlin, time_machine):
    win(merlin, daily(merlin, TODAY))
    win(merlin, daily(merlin, TODAY, language="es"))
    assert card(merlin, "ru")["streak"] == 1

    time_machine.shift(DAY)
    for length in (4, 5, 6):
        lose(merlin, daily(merlin, TODAY + DAY, length))
    assert card(merlin, "en")["streak"] == 1
    late = daily(merlin, TODAY + DAY, language="es")

    time_machine.move_to("2026-03-03T00:30Z")
    assert "yesterday" not in card(merlin, "en")
    assert [one["id"] for one in card(merlin, "en")["elsewhere"]] == [late["id"]]
    assert statuses(card(merlin, "es")["yesterday"]["games"]) == [None, "playing", None]
    assert f'href="/daily/{TODAY + DAY}/5/?language=es"' in merlin.get("/daily/?language=es").text
    win(merlin, late)
    assert card(merlin, "en")["streak"] == 2


def test_friends_and_everyone_are_those_of_the_same_language(merlin, morgana, new_guest, monkeypatch):
    monkeypatch.setattr("game.daily.everyone._CACHED_FROM_PLAYERS", 1)
    befriend(merlin, morgana)
    for client in (morgana, *(new_guest() for _ in range(FEWEST_PLAYERS - 1))):
        spanish = win(client, play(client, daily(client, TODAY, language="es"), "casas"))
    everyone = client.get(f"/api/games/{spanish['id']}/everyone").json()["everyone"]
    assert everyone["openers"] == [{"word": "casas", "players": FEWEST_PLAYERS}]

    english = win(merlin, daily(merlin, TODAY))
    assert merlin.get(f"/api/games/{english['id']}/everyone").json() == {"everyone": None}
    assert merlin.get(f"/api/games/{english['id']}/friends").json() == []
    spanish = daily(merlin, TODAY, language="es")
    for part in ("everyone", "friends"):
        assert merlin.get(f"/api/games/{spanish['id']}/{part}").json()["code"] == "not_allowed"
    win(merlin, spanish)
    assert [one["nickname"] for one in merlin.get(f"/api/games/{spanish['id']}/friends").json()] == [
        "Morgana"
    ]


def test_a_shared_link_opens_in_its_own_language_and_the_archive_in_the_readers(merlin, morgana, settings):
    english, spanish = (win(merlin, daily(merlin, TODAY, language=code)) for code in ("en", "es"))
    assert (english["share"]["path"], spanish["share"]["path"]) == (PAGE, f"{PAGE}?language=es")
    assert english["share"]["grid"].startswith(f"Wizordle {TODAY}, 5 letters 1/6")
    assert spanish["share"]["grid"].startswith(f"Wizordle {TODAY}, 5 letters, Español 1/6")

    morgana.call("/api/settings", language="pl")
    for game in (english, spanish):
        assert merlin.get(game["share"]["path"]).url == f"/games/{game['id']}/"
        assert f'data-language="{game["language"]}"' in morgana.get(game["share"]["path"]).text
    visited = daily(morgana, TODAY, 4, language="es")
    assert 'translate="no">Español</span></h1>' in morgana.get(f"/games/{visited['id']}/").text
    assert 'content="The Spanish daily for 1 March"' in morgana.get(spanish["share"]["path"]).text
    assert morgana.get(f"{PAGE}?language=xx").status_code == 404
    assert 'data-language="pl"' in morgana.get("/daily/").text
    assert "1 March, solved" in merlin.get("/daily/?language=es").text
    assert "1 March, solved" not in merlin.get("/daily/?language=pl").text

    settings.WORD_LANGUAGES = ["en"]
    assert merlin.get(spanish["share"]["path"]).url == f"/games/{spanish['id']}/"
    assert "no words in that language" in morgana.get(spanish["share"]["path"]).text


def test_signing_in_keeps_a_guests_dailies_of_other_languages(merlin, guest):
    merlin.call("/api/settings", language="en")
    own = [win(merlin, daily(merlin, TODAY, language=code)) for code in ("en", "pl")]
    brought = [win(guest, daily(guest, TODAY, language="es")), daily(guest, TODAY, language="ru")]
    daily(guest, TODAY, language="pl")
    answers = {game["id"]: answer_of(game) for game in (*own, *brought)}

    page = guest.post("/accounts/login/", {"login": "Merlin", "password": PASSWORD}, follow=True)
    assert "the 5-letter Polish daily of 1 March 2026 both" in page.text
    assert {str(game.pk): game.answer for game in Game.objects.filter(player=merlin.player)} == answers
    assert merlin.player.results.count() == 3

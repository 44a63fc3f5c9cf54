"""A club plays one language's daily."""

import re
from datetime import time

import pytest
from django.utils.html import strip_tags

from clubs.champions import settle_all
from clubs.models import Club
from game.models import DailyWord, Game
from tests.support.boards import daily, win
from tests.support.clubs import found, join, page_of, play_daily, read, table
from tests.support.rooms import StoredRoom
from tests.support.words import POLISH, SPANISH

pytestmark = pytest.mark.usefixtures("languages")

TODAY = "2026-03-02"


def test_only_the_clubs_language_scores_shows_boards_and_makes_champions(merlin, morgana, time_machine):
    club = found(merlin, language="es")
    join(morgana, club)
    # Not "panda", which may be the English word too.
    DailyWord.objects.create(language=SPANISH, date=TODAY, length=5, word="arbol", published=True)
    spanish = win(merlin, daily(merlin, TODAY, language="es"))
    english = play_daily(morgana, TODAY, 1)
    seen = read(morgana, club)
    assert (seen["language"], seen["played"], seen["boards"]) == ("es", [merlin.player.pk], None)
    assert table(morgana, club) == [(1, "Merlin", 6), (2, "Morgana", 0)]
    assert "1 of 2 played today" in morgana.get("/").text
    assert "Play today's word" in page_of(morgana, club)
    assert "daily table, 2–8 March 2026, Español" in page_of(morgana, club)

    for path in (f"/games/{english['id']}/", f"/games/{english['id']}/clubs/"):
        page = morgana.get(path).text
        assert "This doesn't count in The Smiths, which plays the Spanish daily" in strip_tags(page)
        assert spanish["answer"] not in page

    time_machine.move_to("2026-03-10T14:00Z")
    settle_all()
    assert [one["nickname"] for one in read(merlin, club)["champions"]] == ["Merlin"]


# A visitor who asks for no locale, as a chat app does, reads an invitation in the club's language.
IN_ENGLISH = {"Accept-Language": "en"}


def test_every_way_in_leads_to_the_clubs_language_and_says_so(merlin, stranger):
    club = found(merlin, language="es")
    door = f"/k/{club['invite']}/"
    assert 'content="One word a day in Spanish' in stranger.get(door, headers=IN_ENGLISH).text
    # It is banned in the small Spanish dictionary alone.
    assert "word filter" in stranger.post(door, {"name": "Qqqqq"}, headers=IN_ENGLISH).text
    assert merlin.call("/api/clubs", name="Qqqqq", language="es").json()["code"] == "invalid"
    board = stranger.post(door, {"name": "Abuela"}, headers={"Accept-Language": "pl"})
    assert Game.objects.get(pk=board.url.split("/")[2]).language is SPANISH
    assert stranger.call("/api/settings", locale="en").status_code == 200
    assert "Plays the Spanish daily" in stranger.get("/").text
    assert re.search(r'data-language="es">.*Continue today', page_of(stranger, club))
    party = StoredRoom(merlin.call(f"/api/clubs/{club['id']}/party").json()["code"])
    assert party.room.options.language is SPANISH
    Club.objects.update(meeting_day=4, meeting_time=time(18))
    assert "The words are in Spanish." in page_of(merlin, club, "calendar.ics")


def test_the_form_starts_from_the_founders_language_and_refuses_one_that_is_not_offered(merlin, settings):
    settings.WORD_LANGUAGES = ["en", "pl"]
    assert '"pl" translate="no" selected' in merlin.get("/clubs/", headers={"Accept-Language": "pl"}).text
    form = {"name": "Rodzina", "length": 5, "season": "week", "tz": "UTC"}
    assert "no words in that language" in merlin.post("/clubs/", form | {"language": "es"}).text
    assert merlin.call("/api/clubs", name="Familia", language="es").json()["code"] == "invalid"
    merlin.post("/clubs/", form | {"language": "pl"})
    assert Club.objects.get().language is POLISH


def test_a_club_whose_language_is_dropped_opens_and_offers_no_daily(merlin, stranger, settings):
    club = found(merlin, language="es")
    settings.WORD_LANGUAGES = ["en"]
    door = stranger.get(f"/k/{club['invite']}/", headers=IN_ENGLISH).text
    assert "no longer has dailies in Spanish" in door
    assert "Join and play" not in door
    page = stranger.post(f"/k/{club['invite']}/", {"name": "Gran"}, follow=True, headers=IN_ENGLISH).text
    assert "no longer has dailies in Spanish" in page
    assert "data-date" not in page
    assert not Game.objects.exists()


def test_a_site_of_one_language_never_names_it(merlin, settings):
    settings.WORD_LANGUAGES = ["en"]
    club = found(merlin)
    for path in ("/clubs/", *(f"/clubs/{club['id']}/{page}" for page in ("", "members/", "settings/"))):
        assert "English" not in merlin.get(path).text.partition("<body")[2].partition("<footer")[0]

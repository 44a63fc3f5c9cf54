"""The language of a player's words."""

import json

import pytest

from accounts.models import Player
from tests.support.boards import play, solo
from tests.support.site import PASSWORD

GERMAN_BROWSER = {"Accept-Language": "de-AT"}


def language_of(client, **headers):
    return client.get("/api/settings", headers=headers).json()["language"]


@pytest.mark.parametrize(
    ("asked", "given"),
    [("pt-BR,en;q=0.8", "pt"), ("sv,en;q=0.5,PL;q=0.9", "pl"), ("pl;q=0", "es"), ("de", "es"), (";;", "es")],
)
def test_a_newcomer_keeps_their_browsers_language_or_the_sites(stranger, settings, asked, given):
    settings.WORD_LANGUAGES = ["es", "en", "pt", "pl"]
    assert stranger.get("/", headers={"Accept-Language": asked}).context["language"].code == given
    stranger.post("/api/guest", {}, content_type="application/json", headers={"Accept-Language": asked})
    assert language_of(stranger, accept_language="en") == given


def test_signing_up_stores_it_and_a_guests_own_choice_stands(stranger, guest):
    guest.call("/api/settings", language="fr")
    for client, nickname in ((stranger, "Merlin"), (guest, "Morgana")):
        form = {"username": nickname, "password1": PASSWORD, "password2": PASSWORD}
        client.post("/accounts/signup/", form, headers=GERMAN_BROWSER)
    assert dict(Player.objects.values_list("username", "language")) == {"Merlin": "de", "Morgana": "fr"}


def test_signing_in_brings_the_accounts_language(new_account, guest):
    new_account("Merlin", language="nl")
    guest.call("/api/settings", language="fr")
    guest.post("/accounts/login/", {"login": "Merlin", "password": PASSWORD})
    assert language_of(guest) == "nl"


def test_only_an_offered_language_is_saved_or_given(guest, settings):
    assert guest.call("/api/settings", language="ru").json()["language"] == "ru"
    settings.WORD_LANGUAGES = ["en", "de"]
    for wrong in ("ru", "other", "", 5):
        assert guest.call("/api/settings", language=wrong, music=True).json()["code"] == "invalid"
    assert guest.call("/api/settings", sound=False).json()["music"] is False
    assert (language_of(guest), language_of(guest, **GERMAN_BROWSER)) == ("en", "de")
    settings.WORD_LANGUAGES = ["en", "ru"]
    assert language_of(guest) == "ru"


@pytest.mark.parametrize("path", ["/", "/settings/", "/daily/", "/leaderboard/", "/stats/", "/api/settings"])
def test_no_cache_may_give_one_readers_language_to_another(guest, path):
    headers = guest.get(path).headers
    assert "no-store" in headers.get("Cache-Control", "") or "Accept-Language" in headers["Vary"]


@pytest.mark.parametrize("path", ["/", "/settings/", "/daily/", "/leaderboard/"])
def test_a_site_of_one_language_shows_no_choice(guest, settings, path):
    assert '<select id="language"' in guest.get(path).text
    settings.WORD_LANGUAGES, settings.LANGUAGES = ["es"], [("es", "Español")]
    assert "Español" not in guest.get(path).text


def test_the_download_has_each_boards_language_and_only_a_finished_ones_spelling(languages, guest):
    guest.call("/api/settings", language="fr")
    play(guest, solo(guest, 4, language="fr"), "pate")
    solo(guest, 6, language="de")
    text = guest.get("/profile/data/").text
    data = json.loads(text)
    assert data["profile"]["language"] == "fr"
    assert [(one["language"], one["spelling"]) for one in data["results"]] == [("fr", "pâté")]
    assert [one["language"] for one in data["open_games"]] == ["de"]
    assert "Größe" not in json.dumps(data, ensure_ascii=False)

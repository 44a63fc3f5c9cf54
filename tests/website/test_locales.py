"""Each reader gets their own locale: on pages, on sockets, in notices and in mail."""

import re

import pytest
from django.db import OperationalError, connection
from django.template import Context, Template
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from accounts.notices import services as notices
from core.locales import IN_THE_READERS_LOCALE, current_locale, in_locale
from core.sentences import Sentence, listed, ordinal
from core.spreadsheets import csv_text
from tests.conftest import ApiClient
from tests.support.doors import sign_in
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words")


@pytest.fixture
def tagged(monkeypatch):
    """Each sentence begins with the locale that it was worded in, whatever the catalogues hold."""
    wording = IN_THE_READERS_LOCALE._replace(gettext=lambda text: f"[{current_locale()}] {text}")
    monkeypatch.setattr(Sentence, "wording", wording)


def locale_of(client, path="/help/", browser=None):
    return client.get(path, headers={"Accept-Language": browser} if browser else {})["Content-Language"]


def test_a_visitor_follows_their_browser_until_they_choose_and_then_keeps_the_choice(stranger):
    asked = ("ja", "ja,pt-PT;q=0.8,de;q=0.5", "de-AT")
    assert [locale_of(stranger, browser=each) for each in asked] == ["en", "pt-br", "de"]
    assert {"Accept-Language", "Cookie"} <= set(stranger.get("/offline/")["Vary"].split(", "))
    worker = stranger.get("/service-worker.js").text

    for came_from, back in (("http://testserver/help/?a=1",) * 2, ("https://example.org/", "/")):
        reply = stranger.post("/settings/locale/", {"locale": "pl"}, headers={"Referer": came_from})
        assert reply.url == back
        assert stranger.post("/settings/locale/", {"locale": "pl", "next": came_from}).url == back
    refused_at = {"Referer": "http://testserver/settings/locale/"}
    assert stranger.post("/settings/locale/", {"locale": "pl"}, headers=refused_at).url == "/"
    reply = stranger.get("/settings/locale/")
    assert (reply.status_code, reply["Allow"], '<html lang="pl"' in reply.text) == (405, "POST", True)
    assert stranger.post("/settings/locale/", {"locale": "xx"}).status_code == 400
    assert not Player.objects.exists()
    for path in ("/", "/nowhere/", "/offline/", "/manifest.webmanifest", "/accounts/login/"):
        assert locale_of(stranger, path, "de") == "pl"
    assert stranger.get("/service-worker.js").text != worker
    stranger.call("/api/guest")
    assert Player.objects.values_list("locale", "language").get() == ("pl", "en")


def test_a_players_choice_follows_them_but_not_to_the_admin_or_a_big_screen(curator):
    assert curator.get("/api/settings", headers={"Accept-Language": "fr"}).json()["locale"] == "fr"
    assert curator.call("/api/settings", locale="pt-br").json()["code"] == "invalid"
    assert curator.call("/api/settings", locale="pt").json()["locale"] == "pt"
    assert locale_of(curator, "/admin/", "fr") == "en"

    elsewhere = ApiClient()
    assert sign_in(elsewhere, "Archivist")["Content-Language"] == "pt-br"
    assert locale_of(elsewhere, browser="fr") == locale_of(elsewhere, "/nowhere/", "fr") == "pt-br"
    assert locale_of(elsewhere, f"/r/{StoredRoom.hosted(curator).code}/screen/", "fr") == "fr"
    assert elsewhere.post("/accounts/logout/")["Content-Language"] == "en"


def test_a_locale_that_the_site_has_dropped_gives_way(new_account, settings):
    settings.LANGUAGES = [("es", "Español"), ("de", "Deutsch")]
    player = new_account("Merlin", locale="ru")
    assert (locale_of(player, browser="en"), locale_of(player, browser="de")) == ("es", "de")


def test_the_player_is_looked_for_once_even_if_the_database_is_away(guest, tagged):
    with CaptureQueriesContext(connection) as queries:
        guest.get("/api/me")
        guest.get("/offline/")
    assert len(queries) == 2
    attempts = []

    def fail(execute, sql, *_):
        attempts.append(sql)
        raise OperationalError("away")

    with connection.execute_wrapper(fail):
        for path in ("/", "/api/me"):
            reply = guest.get(path, headers={"Accept-Language": "nl"})
            assert (reply.status_code, "[nl] The site is busy" in reply.text) == (503, True)
    assert len(attempts) == 2


def test_a_preview_is_in_the_language_of_the_thing_linked(languages, merlin, stranger):
    pack = merlin.call("/api/packs", name="Casa", words=[{"word": "sol"}], language="es").json()
    for path in (f"/r/{StoredRoom.hosted(merlin, language='es').code}/", f"/p/{pack['id']}/"):
        assert (locale_of(stranger, path), locale_of(stranger, path, "de")) == ("es", "de")
    merlin.call("/api/settings", locale="pl")
    assert locale_of(stranger, re.findall(r"/f/\w+/", merlin.get("/friends/").text)[0]) == "pl"


def test_a_spanish_list_of_names_ends_in_e_before_an_i():
    names = Template("{% load clubs %}{{ names|isolated|listed }}")
    with in_locale("es"):
        assert names.render(Context({"names": ["<b>", "Inés"]})) == "<bdi>&lt;b&gt;</bdi> e <bdi>Inés</bdi>"


def test_two_readers_in_one_room(local_site, tagged, monkeypatch):
    monkeypatch.setattr("rooms.serializers._name_of", lambda _: str(Sentence("Go")))
    ana, ben = local_site.guest(), local_site.guest()
    ana.post("/api/settings", locale="es")
    ben.post("/api/settings", locale="de")
    code = ana.host()
    ben.join(code)
    sockets = {"es": ana.room_socket(code), "de": ben.room_socket(code)}
    sockets["es"].until(lambda room: [one["connected"] for one in room["players"]] == [True, True])
    sockets["es"].send("start")
    for locale, socket in sockets.items():
        assert socket.until(round=1)["players"][0]["nickname"] == f"[{locale}] Go"
        socket.send("guess", round=7, row=1, word="crane")
        assert socket.receive("error")["message"].startswith(f"[{locale}] ")
    ana.post(f"/api/rooms/{code}/leave")
    assert sockets["es"].receive("unseated")["message"].startswith("[es] ")


def test_one_notice_is_worded_for_each_reader_and_again_when_they_choose_anew(local_site, tagged):
    readers = {"es": local_site.guest(), "ru": local_site.guest()}
    sockets = {}
    for locale, reader in readers.items():
        reader.post("/api/settings", locale=locale)
        sockets[locale] = reader.socket("/ws/friends/")
        sockets[locale].receive("notices")
    with in_locale("fr"):
        notices.send([reader.id for reader in readers.values()], Sentence("Tea."), key="tea", path="/")
    for locale, socket in sockets.items():
        assert socket.receive("notices")["news"][0]["text"] == f"[{locale}] Tea."
        assert readers[locale].get("/api/notices").json()[0]["text"] == f"[{locale}] Tea."
    readers["es"].post("/api/settings", locale="nl")
    assert sockets["es"].receive("notices")["news"][0]["text"] == "[nl] Tea."


@pytest.mark.parametrize(("locale", "line"), [("en", "'=1;a,1234.5,-2,"), ("de", '"\'=1;a";1234,5;-2;')])
def test_a_csv_has_the_locales_separator_and_decimal_sign(locale, line):
    with in_locale(locale):
        assert csv_text([["=1;a", 1234.5, -2, None]]) == f"\ufeff{line}\r\n"


def test_ordinals_and_lists():
    assert " ".join(str(ordinal(n)) for n in (1, 2, 3, 11, 21, 1012)) == "1st 2nd 3rd 11th 21st 1,012th"
    assert [str(listed("ABCD"[:n])) for n in (0, 1, 2, 4)] == ["", "A", "A and B", "A, B, C and D"]

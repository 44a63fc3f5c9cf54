"""Rooms, queues and parties in several languages, which never mix."""

import csv
import json
import re
from dataclasses import replace
from unittest.mock import Mock

import pytest

from accounts.models import Notice
from core.refusals import Refusal
from game.languages import ENGLISH, LANGUAGES
from game.models import PlayedRound, Result
from game.words.curation import refused
from rooms import services, store
from rooms.audience import serializer_for
from rooms.matchmaking import USUAL_OPTIONS, rearrange_rooms
from rooms.models import RoomRow
from rooms.rules import rounds
from tests.game.packs.test_packs import make
from tests.rooms.test_matchmaking import seek
from tests.rooms.test_parties import FORM, enter, party
from tests.support.friends import befriend
from tests.support.parties import PARTY, open_party
from tests.support.rooms import OPTIONS, StoredRoom
from tests.support.words import GERMAN, LEXICONS, POLISH, RUSSIAN, SPANISH

pytestmark = pytest.mark.usefixtures("languages")


def seen_by(room, client):
    return serializer_for(store.read(room.code)).seen_by(client.player.pk)


def only(monkeypatch, answer):
    for module in ("races", "party.policy"):
        monkeypatch.setattr(f"rooms.rules.{module}.pick_answer", lambda *_: answer)


def set_options(host, room, **options):
    assert host.call(f"/api/rooms/{room.code}/options", **PARTY | options).status_code == 200


def test_a_race_folds_guesses_and_tells_the_spelling_only_at_its_end(merlin, morgana, guest, monkeypatch):
    only(monkeypatch, "arbol")
    room = StoredRoom.hosted(merlin, morgana, guest, language="es")
    room.send(merlin, "start")
    room.send(merlin, "guess", row=1, word="SEÑOR")
    assert room.send(merlin, "guess", row=1, word="Señór").entry(guest.player.pk).guesses == (("señor", 0),)
    for word, why in (("crane", "isn't in the dictionary"), ("книга", "isn't a letter in Spanish")):
        with pytest.raises(Refusal, match=why):
            room.send(morgana, "guess", row=2, word=word)
    room.send(guest, "leave")
    early = Result.objects.filter(player=guest.player).values_list("language", "answer", "spelling")
    assert early.get() == (SPANISH, "", "")
    assert seen_by(room, morgana)["options"].items() >= {"language": "es", "keyboard": None}.items()
    assert "rbol" not in json.dumps(seen_by(room, morgana)) + morgana.get(f"/r/{room.code}/").text

    room.send(morgana, "guess", row=2, word="Árbol")
    assert seen_by(room, merlin)["scorecard"].items() >= {"answer": "arbol", "spelling": "árbol"}.items()
    for model, count in ((Result, 3), (PlayedRound, 1)):
        stored = model.objects.values_list("language", "answer", "spelling")
        assert list(stored) == [(SPANISH, "arbol", "árbol")] * count


def test_bots_and_the_sites_starter_words_are_in_the_rooms_language(merlin):
    room = StoredRoom.hosted(merlin, language="ru")
    bot = room.send(merlin, "add_bot", level="hard").seats[1].who.id
    room.send(merlin, "start")
    services.change(room.code, rounds.site_picks_starter)
    moved = services.change(room.code, lambda room, world: rounds.bot_moves(room, bot, world)).room
    assert [word in LEXICONS[RUSSIAN] for word, _ in moved.entry(bot).guesses] == [True, True]


def test_a_refused_guess_is_counted_in_the_rooms_language(local_site, monkeypatch):
    monkeypatch.setattr(refused, "counting", counting := Mock(wraps=refused.counting))
    host = local_site.guest()
    socket = host.room_socket(open_party(host, language="es"))
    socket.send("start")
    socket.until(phase="playing")
    socket.send("guess", row=1, word="ñuñez")
    assert socket.receive("error")["code"] == "not_a_word"
    counting.assert_called_with(host.id, "ñuñez", SPANISH)
    refused.take_noted()


@pytest.mark.parametrize(
    ("path", "body"),
    [("rooms", OPTIONS | {"seats": 2}), ("match", OPTIONS), ("match", {}), ("parties", PARTY)],
)
def test_a_language_that_is_not_offered_makes_no_room(merlin, settings, path, body):
    settings.WORD_LANGUAGES = ["en", "es"]
    for code in ("pl", "other", 5):
        refusal = merlin.call(f"/api/{path}", **body, language=code).json()
        assert (refusal["code"], "en, es" in refusal["message"]) == ("invalid", True)
    assert not RoomRow.objects.exists()


def test_each_language_has_its_own_queues_counts_and_quick_matches(new_guest, stranger):
    english = seek(new_guest())
    spanish = seek(new_guest(), language="es")
    polish = seek(new_guest(), language="pl", length=6)
    assert seek(new_guest(), language="es") == spanish
    rearrange_rooms()
    assert [len(StoredRoom(code).seated) for code in (english, spanish, polish)] == [1, 2, 1]
    assert stranger.get("/api/queues").json() == [OPTIONS | {"waiting": 1}]
    assert stranger.get("/api/queues?language=es").json() == [OPTIONS | {"waiting": 2}]
    assert stranger.get("/api/queues?language=xx").json()["code"] == "invalid"

    seeker = new_guest()
    assert seeker.call("/api/match", language="pl").json()["code"] == polish
    # Although they now have a rival.
    assert seeker.call("/api/match").json()["code"] == english
    german = StoredRoom(seeker.call("/api/match", language="de").json()["code"])
    assert german.room.options == replace(USUAL_OPTIONS, language=GERMAN)


def test_a_queues_name_gives_its_options_back():
    every = [replace(USUAL_OPTIONS, language=language) for language in LANGUAGES.values()]
    assert [store.queue_options(store.queue_name(options)) for options in every] == every


def test_a_room_that_was_stored_without_a_language_still_takes_english_seekers(merlin, morgana, guest):
    row = RoomRow.objects.filter(code=(code := seek(merlin)))
    state = json.loads(row.get().state)
    del state["room"]["options"]["language"], state["room"]["shelved_answers"]
    row.update(state=json.dumps(state), queue="5-normal-5", pool="5-normal-5")
    assert seek(guest, language="es") != code == seek(morgana, language="en")
    assert StoredRoom(code).room.options.language is ENGLISH


def test_a_party_changes_its_language_and_keeps_each_ones_recent_answers(merlin, morgana):
    room = party(merlin, language="pl")
    enter(room, morgana, "Mia")

    def play_in(language):
        set_options(merlin, room, language=language.code)
        answer = room.send(merlin, "start").round.answer
        assert answer in LEXICONS[language]
        return answer, room.send(merlin, "end_match").recent_answers

    first, _ = play_in(POLISH)
    spanish, recent = play_in(SPANISH)
    assert recent == (spanish,)
    second, recent = play_in(POLISH)
    assert (recent, second != first) == ((second, first), True)


def test_a_partys_results_and_file_have_its_letters(merlin, morgana, monkeypatch):
    only(monkeypatch, "grösse")
    room = party(merlin, language="de", length=6)
    enter(room, morgana, "Jürgen")
    room.send(merlin, "start")
    room.send(morgana, "guess", row=1, word="Größe")
    room.send(merlin, "end_match")
    word = merlin.get(f"/api/rooms/{room.code}/results").json()["words"][0]
    assert word.items() >= {"answer": "grösse", "spelling": "Größe", "language": "de", "solved": 1}.items()
    file = merlin.get(f"/api/rooms/{room.code}/results.csv").content
    assert file.startswith(b"\xef\xbb\xbf")
    assert next(csv.reader(file.decode("utf-8-sig").splitlines()))[7:] == ["Größe (row)", "Größe (seconds)"]
    page = merlin.get(f"/r/{room.code}/results/").text
    assert (page.count('<span lang="de" translate="no">Größe<'), ">Deutsch<" in page) == (2, True)


def test_a_name_is_screened_in_the_partys_language(merlin, morgana, stranger):
    """The name is banned in the small Spanish dictionary alone."""

    def answer(language):
        code = party(merlin, language=language).code
        return morgana.call(f"/api/rooms/{code}/join", name="Qqqqq").status_code

    assert (answer("en"), answer("es")) == (200, 400)
    form = FORM | {"role": "play", "name": "Qqqqq"}
    posted = [stranger.post("/parties/", form | {"list_language": code}) for code in ("en", "es")]
    assert [reply.status_code for reply in posted] == [302, 200]
    pack = make(merlin, "año", language="es")["id"]
    assert "word filter" in merlin.post("/parties/", form | {"source": "pack", "pack": pack}).text


def test_the_form_starts_from_the_hosts_language_and_keeps_one_that_was_dropped(merlin, settings):
    def selected(path, **headers):
        return re.search(
            r'<select id="list-language".*?"(\w+)" translate="no" selected',
            merlin.get(path, headers=headers).text,
            re.DOTALL,
        )[1]

    assert selected("/parties/", **{"Accept-Language": "pl"}) == "pl"
    room = StoredRoom(merlin.post("/parties/", FORM | {"list_language": "ru"}).url.split("/")[2])
    settings.WORD_LANGUAGES = ["en", "es"]
    assert selected(path := f"/r/{room.code}/options/") == "ru"
    assert "no words in that language" in merlin.post(path, FORM | {"list_language": "pl"}).text
    for language in (RUSSIAN, SPANISH):
        assert merlin.post(path, FORM | {"list_language": language.code}).status_code == 302
        assert room.room.options.language is language


def test_invitations_name_the_language_unless_there_is_no_other(merlin, morgana, stranger, settings):
    befriend(merlin, morgana)
    room = party(merlin, language="es")
    merlin.call(f"/api/rooms/{room.code}/invitations", player=morgana.player.pk)
    notice = Notice.objects.filter(room_code=room.code)
    assert str(notice.get()) == "Merlin invites you to a race in Spanish."
    page = stranger.get(f"/r/{room.code}/", headers={"Accept-Language": "en"}).text
    assert ">Español</span></p>" in page
    assert 'content="Race to find the hidden word, in Spanish.' in page
    set_options(merlin, room, language="en")
    assert str(notice.get()) == "Merlin invites you to a race."
    assert ">English</span></p>" in stranger.get(f"/r/{room.code}/").text
    settings.WORD_LANGUAGES, settings.LANGUAGES = ["en"], [("en", "English")]
    assert "English" not in stranger.get(f"/r/{room.code}/").text.partition("<body")[2]


def test_the_admin_names_a_rooms_language(merlin, admin_client):
    StoredRoom.hosted(merlin, language="pl")
    assert '"field-language">Polish<' in admin_client.get("/admin/rooms/roomrow/").text

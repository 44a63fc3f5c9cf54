"""A party with the host's own words."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from core.refusals import Refusal
from game.models import Pack
from tests.game.packs.test_packs import make, many
from tests.rooms.test_parties import FORM, enter, party
from tests.support.packs import as_shown, table
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words")

PASTE = FORM | {"source": "paste"}


def opened(reply):
    return StoredRoom(reply.url.split("/")[2])


@pytest.mark.parametrize("upload", [False, True])
def test_no_party_opens_until_the_host_has_seen_the_table(stranger, upload):
    words = "1. Because\r\n2. otter: It floats\r\n3. o\r\n"
    given = {"file": SimpleUploadedFile("a.txt", words.encode())} if upload else {"words": words}
    page = stranger.post("/parties/", PASTE | given)
    assert "Left out: fewer than 2 letters." in page.text
    assert not Pack.objects.exclude(owner=None)
    first, again = (stranger.post("/parties/", as_shown(page)).url for _ in range(2))
    pack = Pack.objects.exclude(owner=None).get()
    assert (first, pack.clues) == (again, {"because": "", "otter": "It floats"})
    assert pack.pk not in stranger.get(first).text


def test_pastes_make_one_pack_for_each_list_and_each_has_its_own_name(merlin):
    path = f"/r/{party(merlin).code}/options/"
    make(merlin, "hen")
    for words in ("cat", "dog", "cat", "hen"):
        assert merlin.post(path, PASTE | table(words)).status_code == 302
    names = [pack.name for pack in merlin.player.packs.all()]
    assert len(set(names)) == len(names) == 3


@pytest.mark.parametrize(("words", "typed", "rounds"), [(10, "", 10), (25, "", 20), (10, 3, 3)])
def test_rounds_follow_the_list_unless_the_host_gives_a_number(merlin, words, typed, rounds):
    reply = merlin.post("/parties/", PASTE | table("\n".join(many(words))) | {"rounds": typed})
    assert opened(reply).room.party.options.rounds == rounds


def test_a_guest_who_plays_gives_a_name(stranger):
    assert "Give your name" in stranger.post("/parties/", FORM | {"role": "play"}).text
    assert stranger.post("/parties/", FORM | {"role": "play", "made_up_names": "on"}).status_code == 302


def test_a_rounds_clue_has_a_blank_for_its_word_until_the_end(merlin, morgana):
    room = party(merlin, pack=make(merlin, "otter: Otters, or o t t e r")["id"])
    enter(room, morgana, "Mia")
    room.send(merlin, "start")
    for client, page in ((merlin, ""), (morgana, ""), (morgana, "screen/")):
        text = client.get(f"/r/{room.code}/{page}").text
        assert '"clue": "___s, or ___"' in text
        assert "otter" not in text.lower()
    room.send(merlin, "end_round")
    assert '"clue": "Otters, or o t t e r"' in morgana.get(f"/r/{room.code}/").text


def test_deleting_a_pack_in_use_is_warned_of_and_the_advice_afterwards_works(merlin, morgana):
    pack = make(merlin, "cat", "dog")["id"]
    path = f"/packs/{pack}/delete/"
    assert "A party" not in merlin.get(path).text
    room = party(merlin, pack=pack, rounds=2)
    assert "A party is set to play these words" in merlin.get(path).text
    enter(room, morgana, "Mia")
    answer = room.send(merlin, "start").round.answer
    assert "in the middle of a match" in merlin.get(path).text
    merlin.post(path)
    room.send(morgana, "guess", row=1, word=answer)
    with pytest.raises(Refusal, match="End the match"):
        room.send(merlin, "start")
    room.send(merlin, "end_match")
    options = merlin.get(f"/r/{room.code}/options/")
    assert ("has been deleted" in options.text, "The words in use" in options.text) == (True, False)
    merlin.post(f"/r/{room.code}/options/", as_shown(options))
    assert len(room.send(merlin, "start").round.answer) == 5

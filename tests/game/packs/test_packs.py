import json
from datetime import timedelta
from itertools import islice, product

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from accounts.models import Player
from accounts.services import delete_player, merge_guest
from accounts.tasks import clean_up
from game.languages import ENGLISH
from game.models import AnswerFigures, Pack, Result
from game.packs import services
from game.play import results
from game.stats import answer_figures
from game.words.curation import refused
from game.words.lists import WordList
from game.words.packs.contents import vet_entries
from game.words.packs.judging import Choice
from game.words.packs.shipped import NAMES, load_shipped_packs, shipped_clues
from game.words.shipped import shipped_lexicon
from tests.support.boards import answer_of, play, solo, win
from tests.support.packs import as_shown, table

pytestmark = pytest.mark.usefixtures("words")


def make(client, *words, name="Pets", **more):
    entries = [dict(zip(("word", "clue"), word.split(": "), strict=False)) for word in words]
    return client.call("/api/packs", name=name, words=entries, **more).json()


def begin(client, pack, **body):
    return client.call(f"/api/packs/{pack['id']}/play", **body).json()


def solve(client, pack):
    game = begin(client, pack)
    return play(client, game, answer_of(game))


def many(count):
    return ["qz" + "".join(letters) for letters in islice(product("abcdefghi", repeat=3), count)]


def test_what_is_kept_left_out_and_refused(merlin, morgana, stranger):
    bad = [
        "cat",
        "o",
        "abcdefghijklmno",
        "2 words",
        "xxxxx",
        "wog",
        "wetbacks",
        "dog: a W3t\u200bback",
        "hen: xxxx!",
    ]
    pack = make(merlin, " Cat ", "Éléphant: big\0\n<b>one</b>", "snigger", *bad, key="k", language="en")
    assert pack["words"][:2] == [
        {"word": "cat", "spelling": "Cat", "clue": None},
        {"word": "elephant", "spelling": "Éléphant", "clue": "big <b>one</b>"},
    ]
    assert [skip["reason"] for skip in pack["skipped"]] == [
        "already in the pack",
        "fewer than 2 letters",
        "more than 14 letters",
        "not only letters",
        *["it could offend"] * 3,
        *["its clue could offend"] * 2,
    ]
    assert make(merlin, "cat", key="k")["id"] == pack["id"] != make(morgana, "cat", key="k")["id"]
    for other in (morgana, stranger):
        assert other.get(f"/api/packs/{pack['id']}").json() == {
            "id": pack["id"],
            "name": "Pets",
            "language": "en",
            "count": 3,
        }
        assert "elephant" not in other.get(f"/p/{pack['id']}/").text
    assert "big &lt;b&gt;one" in merlin.get(f"/p/{pack['id']}/").text
    assert not Player.objects.filter(is_guest=True)
    for reply, cause in (
        (make(merlin, "cat", name="The redskins"), "offend"),
        (make(merlin, "cat", name=" \u200b"), "1 to 60"),
        (make(merlin, "cat: " + "a" * 141), "141 characters"),
        (make(merlin, "o"), "fewer than 2"),
        (make(merlin, *many(501)), "500 words"),
    ):
        assert reply["code"] == "invalid"
        assert cause in reply["message"]


def test_limits_on_bodies_and_packs(merlin, monkeypatch):
    longest = [f"{word}: {'字' * 140}" for word in many(500)]
    assert make(merlin, *longest)["count"] == 500
    assert make(merlin, *longest * 2)["code"] == "too_large"
    assert merlin.call("/api/me", nickname="a" * 70_000).json()["code"] == "too_large"
    upload = SimpleUploadedFile("big.txt", b"cat\n" * 140_000)
    assert "limit is 512 KB" in merlin.post("/packs/", {"name": "Big", "file": upload}).text
    monkeypatch.setattr(services, "MOST_PACKS", 1)
    assert make(merlin, "cat")["code"] == "not_allowed"
    assert "Delete one" in merlin.post("/packs/", {"name": "More"} | table("cat")).text


def test_word_after_word_beside_the_solo_game(merlin, morgana):
    open_solo = solo(morgana)
    pack = make(merlin, "cat", "zorba: a name", "chimpanzee")
    first = begin(morgana, pack, key="k")
    assert begin(morgana, pack)["id"] == first["id"]
    assert answer_of(first) not in json.dumps(first)
    games = [solve(morgana, pack) for _ in range(4)]
    assert {game["answer"]: game["clue"] for game in games[:3]} == {
        "cat": None,
        "zorba": "a name",
        "chimpanzee": None,
    }
    assert games[3]["answer"] == games[0]["answer"]
    assert begin(morgana, pack, key="k")["id"] == first["id"]
    assert morgana.call(f"/api/games/{begin(morgana, pack)['id']}/leave").json()["status"] == "void"
    assert morgana.get("/api/games/current").json()["id"] == open_solo["id"]
    for game in games:
        review = morgana.get(f"/review/{game['id']}/").text
        assert game["answer"].upper() in review
        assert "Skill" not in review


@pytest.mark.parametrize(
    ("word", "any_letters", "taken", "turned_down"),
    [
        ("zorba", False, "crane", "qqqqq"),
        ("zorba", True, "qqqqq", "xxxxx"),
        ("cat", False, "qqq", "wog"),
        ("elephant", False, "qqqqqqqq", "qqqqqqq1"),
    ],
)
def test_what_may_be_guessed(merlin, word, any_letters, taken, turned_down):
    refused.take_noted()
    game = play(merlin, begin(merlin, make(merlin, word, any_letters=any_letters)), taken)
    assert (
        merlin.call(f"/api/games/{game['id']}/guesses", row=2, word=turned_down).json()["code"]
        == "not_a_word"
    )
    assert not refused.take_noted()


def test_a_board_outlives_its_pack(merlin, morgana):
    pack = make(merlin, "zorba: one", "zelda: two")
    game = begin(morgana, pack)
    assert morgana.post(f"/packs/{pack['id']}/delete/").status_code == 404
    assert morgana.post(f"/packs/{pack['id']}/edit/", {"name": "Mine"} | table("dog")).status_code == 404
    merlin.post(f"/packs/{pack['id']}/edit/", {"name": "Pets"} | table("dog"))
    assert Pack.objects.get().clues == {"dog": ""}
    merlin.post(f"/packs/{pack['id']}/delete/")
    ended = play(morgana, game, *sorted(["zorba", "zelda"], key=answer_of(game).__eq__))
    assert (ended["status"], ended["clue"]) == ("won", game["clue"])
    assert begin(morgana, pack)["code"] == "not_found"
    assert "Next word" not in morgana.get(f"/games/{game['id']}/").text


def test_results_are_casual(merlin, monkeypatch):
    monkeypatch.setattr(results, "RANKED_GAMES_A_DAY", 2)
    win(merlin, solo(merlin, 4), 2)
    pack = make(merlin, "crane")
    assert solve(merlin, pack)["counted"]["ranked"] is False
    merlin.call(f"/api/games/{play(merlin, begin(merlin, pack), 'slate')['id']}/leave")
    assert win(merlin, solo(merlin, 4), 2)["counted"]["ranked"] is True
    stats = [merlin.get("/api/stats", query).json() for query in ({}, {"mode": "pack"}, {"length": 5})]
    assert [(each["played"], each["current_streak"]) for each in stats] == [(2, 2), (2, 0), (0, 0)]
    assert merlin.get("/stats/history/").text.count("CRANE") == 2
    assert not Result.objects.filter(mode="pack", ranked=True)
    answer_figures.roll_up()
    assert not AnswerFigures.objects.filter(word="crane")


def test_a_pack_counts_its_words_and_comes_to_an_end(merlin, morgana):
    pack = make(merlin, "cat", "dog", "hen")
    path = f"/p/{pack['id']}/"

    def board(game):
        return morgana.get(f"/games/{game['id']}/").text

    first = solve(morgana, pack)
    assert "You are on word 2 of 3. You have solved 1." in morgana.get(path).text
    missed = play(morgana, begin(morgana, pack), "qqq")
    morgana.call(f"/api/games/{missed['id']}/leave")
    unseen = begin(morgana, pack)
    morgana.call(f"/api/games/{unseen['id']}/leave")
    assert all(said in board(first) for said in ("1 of 3", "Next word"))
    assert all(said in board(unseen) for said in ("3 of 3", "Finish the pack"))
    end = morgana.get(path).text
    assert all(said in end for said in ("You solved 1 of 3", f">{answer_of(missed)}<", "Play it again"))
    assert f">{answer_of(unseen)}<" not in end
    assert "1 of 3" in board(solve(morgana, pack))
    merlin.post(f"/packs/{pack['id']}/edit/", {"name": "Pets"} | table("cat\ndog\nhen\npig"))
    for number in (2, 3, 4):
        assert f"{number} of 4" in board(solve(morgana, pack))
    assert "You solved every word!" in morgana.get(path).text


def test_a_stored_clue_is_blanked_until_its_board_is_over(merlin, morgana):
    pack = make(merlin, "otter: Otters hold hands")
    game = begin(morgana, pack)
    assert game["clue"] == "___s hold hands"
    assert "otter" not in morgana.get(f"/games/{game['id']}/").text.lower()
    assert play(morgana, game, "otter")["definition"] == pack["words"][0]["clue"] == "Otters hold hands"


def test_the_form_keeps_refused_text_and_makes_one_guest_and_one_pack(stranger):
    form = {"name": "Week <3>"} | table("cat: " + "a" * 141)
    assert "a" * 141 in stranger.post("/packs/", form).text
    assert not Player.objects.exists()
    for _ in range(2):
        page = stranger.post("/packs/", form | table("cat"), follow=True).text
    assert "Week &lt;3&gt;" in page
    assert Pack.objects.get(owner=Player.objects.get()).clues == {"cat": ""}


def test_packs_go_where_their_owner_goes(new_guest, merlin, time_machine):
    mover, keeper, idler = new_guest(), new_guest(), new_guest()
    load_shipped_packs()
    pack = make(mover, "cat: purrs")
    make(keeper, "dog")
    merge_guest(guest=mover.player, account=merlin.player)
    (held,) = merlin.get("/profile/data/").json()["packs"]
    assert (held["id"], held["words"]) == (pack["id"], pack["words"])
    delete_player(merlin.player)
    assert not Pack.objects.filter(pk=pack["id"])
    assert Player.objects.filter(pk=idler.player.pk)
    for days, left in ((360, [keeper.player]), (6, [])):
        time_machine.move_to(timezone.now() + timedelta(days=days))
        clean_up()
        assert list(Player.objects.all()) == left


def test_curators_publish_and_take_down(merlin, curator, stranger):
    pack = make(merlin, "cat: <i>", name="Merlins pets")

    def act(action):
        curator.post("/admin/game/pack/", {"action": action, "_selected_action": pack["id"]})

    def edit(words):
        merlin.post(f"/packs/{pack['id']}/edit/", {"name": "Merlins pets"} | table(words))

    def listed():
        return "Merlins pets" in stranger.get("/packs/").text

    assert "cat: &lt;i&gt;" in curator.get(f"/admin/game/pack/{pack['id']}/change/").text
    assert not listed()
    act("publish")
    edit("cat: <i>")
    assert listed()
    edit("dog")
    assert not listed()
    act("take_down")
    edit("hen")
    assert stranger.get(f"/p/{pack['id']}/").status_code == 404
    assert begin(merlin, pack)["code"] == "not_found"
    assert "taken this pack down" in merlin.get(f"/p/{pack['id']}/").text


def test_the_shipped_packs():
    lexicon = shipped_lexicon(ENGLISH)
    for pack_id in NAMES:
        clues = shipped_clues(pack_id)
        assert [entry[:2] for entry in vet_entries([*clues.items()], Choice(ENGLISH, ENGLISH)).entries] == [
            *clues.items()
        ]
        assert not any(map(lexicon.is_slur, clues))
        assert not [word for word, clue in clues.items() if word in clue.lower()]
        assert not [word for word in clues if lexicon.list_of(word) is WordList.SENSITIVE]
    assert len(shipped_clues("young-readers")) >= 300
    load_shipped_packs()
    Pack.objects.filter(pk="space").update(status="taken_down", words=[])
    load_shipped_packs()
    assert Pack.objects.get(status="taken_down").clues == shipped_clues("space")
    assert Pack.objects.filter(status="published").count() == len(NAMES) - 1


def open_tab(client, pack):
    """Opens the pack's form, and returns a function that sends it, with changes, as a browser would."""
    path = f"/packs/{pack['id']}/edit/"
    page = client.get(path)

    def save(words=None, **changes):
        nonlocal page
        reply = client.post(path, as_shown(page) | (table(words) if words else {}) | changes)
        page = reply if reply.status_code == 200 else page
        return reply

    return save


@pytest.mark.parametrize(
    ("way_on", "kept"),
    [
        ({"keep_both": ""}, {"cat": "purrs", "dog": "barks", "hen": "clucks"}),
        ({}, {"cat": "", "hen": "clucks"}),
    ],
)
def test_an_older_tab_erases_nothing_and_loses_nothing(merlin, way_on, kept):
    pack = make(merlin, "cat")
    older, newer = open_tab(merlin, pack), open_tab(merlin, pack)
    assert [newer(words="cat: purrs\r\ndog: barks").status_code for _ in range(2)] == [302, 302]
    page = older(name="Farm", words="cat\nhen: clucks")
    assert Pack.objects.get().clues == {"cat": "purrs", "dog": "barks"}
    for shown in (
        "changed in another tab",
        ">clucks<",
        "dog: barks",
        'value="Farm"',
        "Keep the words of both",
    ):
        assert shown in page.text
    older(**way_on)
    assert (Pack.objects.get().name, Pack.objects.get().clues) == ("Farm", kept)


def test_keeping_both_takes_each_clue_from_the_tab_that_changed_it(merlin):
    pack = make(merlin, "cat")
    open_tab(merlin, pack)(words="cat: purrs\ndog: barks")
    older, newer = open_tab(merlin, pack), open_tab(merlin, pack)
    newer(words="cat: mews\ndog: barks")
    older(words="cat: purrs\ndog: growls\nhen")
    older(keep_both="")
    assert Pack.objects.get().clues == {"cat": "mews", "dog": "growls", "hen": ""}


def test_saving_a_pack_that_another_tab_deleted_makes_it_anew(merlin):
    save = open_tab(merlin, make(merlin, "cat"))
    Pack.objects.all().delete()
    assert "had been deleted" in merlin.get(save(words="cat\ndog").url).text
    assert list(merlin.player.packs.get().clues) == ["cat", "dog"]


def test_publishing_a_pack_does_not_stop_a_save(merlin):
    save = open_tab(merlin, make(merlin, "cat"))
    Pack.objects.update(status="published")
    assert save(words="dog").status_code == 302

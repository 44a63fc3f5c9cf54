"""Parties over HTTP: opening one, its door, its results, and what happens to them with an account."""

import csv
import io
import json
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Player
from accounts.services import delete_player, export_player, merge_guest, suspend_player
from core.models import Outage
from core.refusals import Refusal
from game.models import Match, Pack, Result
from rooms import tasks
from rooms.models import Placing
from tests.support import crowds
from tests.support.friends import befriend
from tests.support.packs import table
from tests.support.parties import PARTY
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words")

FORM = {"key": "k", "source": "site", "length": 5, "difficulty": "normal", "format": "points", "teams": 2}
FORM |= {"rounds": 5, "minutes": 3, "role": "present"}


def party(host, **options):
    reply = host.call("/api/parties", **PARTY | {"presenting": True} | options)
    assert reply.status_code == 200, reply.content
    return StoredRoom(reply.json()["code"])


def enter(room, client, name):
    return client.call(f"/api/rooms/{room.code}/join", name=name)


@pytest.fixture
def played(merlin, new_guest):
    """Merlin presents two rounds. Mia solves both, one pupil neither, and Jürgen makes no guess."""
    room = party(merlin, rounds=2)
    room.pupils, room.answers = [new_guest() for _ in range(3)], []
    for pupil, name in zip(room.pupils, ("Mia", "=1+1 <b>x", "Jürgen"), strict=True):
        assert enter(room, pupil, name).status_code == 200
    room.connect(merlin, *room.pupils)
    for _ in range(2):
        room.answers.append(room.send(merlin, "start").round.answer)
        room.send(room.pupils[0], "guess", row=1, word=room.answers[-1])
        room.send(room.pupils[1], "guess", row=1, word="bikes")
        room.send(merlin, "end_round")
    return room


@pytest.mark.parametrize(
    ("change", "code", "cause"),
    [
        ({"minutes": 4}, "invalid", "1, 2, 3, 5"),
        ({"minutes": True}, "invalid", "minutes"),
        ({"rounds": 21}, "invalid", "rounds"),
        ({"teams": 7}, "invalid", "teams"),
        ({"format": "classic"}, "invalid", "format"),
        ({"length": None}, "invalid", "a length and a difficulty, or a pack"),
        ({"name": "x" * 21}, "invalid", "1 to 20"),
        ({"pack": "nothing"}, "not_found", "no such pack"),
    ],
)
def test_bad_options_are_refused_with_the_cause(merlin, change, code, cause):
    reply = merlin.call("/api/parties", **PARTY | change).json()
    assert (reply["code"], cause in reply["message"]) == (code, True), reply


def test_a_repeated_key_opens_one_party(merlin):
    assert party(merlin, key="a", minutes=None).code == party(merlin, key="a", minutes=None).code


def test_the_name_at_the_door_defaults_to_the_nickname_and_outlasts_it(merlin, morgana, guest):
    room = party(merlin, presenting=False, name="Mr Ambrose")
    assert room.join(morgana).status_code == 200
    assert [enter(room, guest, name).json().get("code") for name in ("MORGANA", "sh1t", "Mia")] == [
        "invalid",
        "invalid",
        room.code,
    ]
    guest.call("/api/me", nickname="Marvellous")
    merge_guest(guest=guest.player, account=Player.objects.create_user("Miranda"))
    assert [score.name for score in room.room.party.scores.values()] == ["Mr Ambrose", "Morgana", "Mia"]
    assert list(room.room.party.scores) == room.seated


def test_a_refused_name_makes_no_guest_and_a_look_takes_no_seat(merlin, stranger):
    room = party(merlin)
    assert "Join the party" in stranger.get(f"/r/{room.code}/").text
    assert stranger.get(f"/r/{room.code}/screen/").status_code == 200
    assert "word filter" in stranger.post(f"/r/{room.code}/", {"name": "fuck"}).text
    assert Player.objects.count() == 1
    assert stranger.post(f"/r/{room.code}/", {"name": "美咲"}).status_code == 302
    assert room.room.seats[1].who.nickname == "美咲"


def test_a_locked_party_is_watched_only_by_those_in_it(merlin, morgana, stranger):
    room = party(merlin)
    room.join(morgana)
    room.send(merlin, "lock", locked=True)
    assert [one.get(f"/r/{room.code}/screen/").status_code for one in (merlin, morgana, stranger)] == [
        200,
        200,
        403,
    ]
    assert "locked the door" in stranger.get(f"/r/{room.code}/").text


def test_whoever_finds_a_room_full_is_offered_the_screen(merlin, morgana, stranger):
    room = StoredRoom.hosted(merlin, morgana, seats=2)
    assert f"/r/{room.code}/screen/" in stranger.get(f"/r/{room.code}/").text


def test_a_presenter_does_not_end_a_match_by_joining_another_room(merlin, morgana, guest):
    room = party(merlin)
    room.join(guest)
    room.send(merlin, "start")
    assert StoredRoom.hosted(morgana).join(merlin).json()["code"] == "in_round"


def test_a_host_who_took_over_keeps_the_pack_without_learning_its_link(merlin, morgana):
    pack = merlin.call("/api/packs", name="Pets", words=[{"word": "cat"}]).json()["id"]
    room = party(merlin, pack=pack, presenting=False)
    room.join(morgana)
    path = f"/r/{room.code}/options/"
    assert morgana.get(path).status_code == 403
    room.connect(morgana)
    room.send(merlin, "hand_over", player=morgana.player.pk)
    assert pack not in morgana.get(path).text
    assert morgana.post(path, FORM | {"source": "pack", "pack": "same", "rounds": 2}).status_code == 302
    assert room.send(morgana, "start").round.answer == "cat"
    Pack.objects.filter(pk=pack).delete()
    assert room.send(merlin, "guess", row=1, word="cat").phase == "scorecard"
    with pytest.raises(Exception, match="deleted or taken down"):
        room.send(morgana, "start")


def test_the_results_are_the_hosts_alone_also_after_the_party(played, merlin, morgana):
    played.send(merlin, "rename", player=played.pupils[0].player.pk, name="Mia B")
    played.send(merlin, "leave")
    path = f"/api/rooms/{played.code}/results"
    results = merlin.get(path).json()
    assert results["answers"] == played.answers
    assert [(one["nickname"], one["points"], one["struggled"]) for one in results["players"]] == [
        ("Mia B", 18, False),
        ("=1+1 <b>x", 0, True),
        ("Jürgen", 0, False),
    ]
    assert [(word["solved"], word["tried"]) for word in results["words"]] == [(1, 2), (1, 2)]
    for address in (path, f"{path}.csv", f"/r/{played.code}/results/"):
        assert [one.get(address).status_code for one in (played.pupils[0], morgana)] == [403, 404]
        assert "bikes" not in merlin.get(address).text
    assert "=1+1 &lt;b&gt;x" in merlin.get(f"/r/{played.code}/results/").text
    table = list(csv.reader(io.StringIO(merlin.get(f"{path}.csv").content.decode("utf-8-sig"))))
    assert [(line[0], line[7]) for line in table] == [
        ("Name", f"{played.answers[0]} (row)"),
        ("Mia B", "1"),
        ("'=1+1 <b>x", "X"),
        ("Jürgen", ""),
    ]


def test_the_results_hold_no_round_in_progress_and_earlier_matches_stay(played, merlin):
    earlier = played.room.match_id
    played.send(merlin, "start")
    played.send(played.pupils[0], "leave")
    path = f"/api/rooms/{played.code}/results"
    assert merlin.get(path).json()["answers"] == []
    assert merlin.get(path, {"match": earlier}).json()["answers"] == played.answers


def sheet(room, host):
    return {one["nickname"]: one for one in host.get(f"/api/rooms/{room.code}/results").json()["players"]}


def test_boards_voided_by_an_outage_say_nothing_of_a_pupil(merlin, guest, clock):
    room = party(merlin)
    enter(room, guest, "Mia")
    room.connect(merlin, guest)
    room.send(merlin, "start")
    room.send(guest, "guess", row=1, word="bikes")
    Outage.objects.create(start=timezone.now(), end=timezone.now() + timedelta(seconds=400))
    clock.shift(400)
    assert room.room.round.ended_by == "outage"
    mia = sheet(room, merlin)["Mia"]
    assert (mia["tried"], mia["struggled"], mia["boards"][0]["finish"]) == (0, False, "void")
    page = merlin.get(f"/r/{room.code}/results/").text
    assert ('unsolved">' in page, "Made no guess" in page, ">void<" in page) == (False, False, True)
    assert merlin.get(f"/api/rooms/{room.code}/results.csv").text.splitlines()[1].endswith(",0,0,,,")


def test_a_helping_hand_stays_on_the_words_that_had_it(merlin, guest, morgana):
    room = party(merlin)
    enter(room, guest, "Mia")
    enter(room, morgana, "Ben")
    for helped in (True, False):
        answer = room.send(merlin, "start").round.answer
        room.send(merlin, "help", player=guest.player.pk, helped=helped)
        room.send(guest, "guess", row=1, word=answer)
        room.send(merlin, "help", player=guest.player.pk, helped=False)
        room.send(merlin, "end_round")
    room.send(merlin, "help", player=morgana.player.pk, helped=True)
    mia, ben = sheet(room, merlin).values()
    assert (mia["helped"], [board["helped"] for board in mia["boards"]]) == (True, [True, False])
    assert not ben["helped"]
    assert [export_player(one.player)["parties_played"][0]["helped"] for one in (guest, morgana)] == [
        True,
        False,
    ]


def test_a_stand_in_gets_no_results_options_or_accounts(merlin, morgana, new_account, clock):
    room, gawain = party(merlin, presenting=False), new_account("Gawain")
    enter(room, morgana, "Mia")
    befriend(morgana, gawain)
    room.connect(morgana)
    clock.shift(121)
    room.send(morgana, "start")
    room.send(morgana, "end_round")
    base = f"/api/rooms/{room.code}"
    for path in (
        f"{base}/results",
        f"{base}/results.csv",
        f"/r/{room.code}/results/",
        f"/r/{room.code}/options/",
    ):
        assert [one.get(path).status_code for one in (morgana, merlin)] == [403, 200]
    assert morgana.call(f"{base}/options", **PARTY).status_code == 403
    assert morgana.call(f"{base}/invitations", player=gawain.player.pk).status_code == 403
    seen = morgana.get(f"/r/{room.code}/").context["room"]
    assert (seen["party"]["host_away"], "helped" in seen) == (True, False)
    assert merlin.player.pk not in [one["id"] for one in seen["match"]["standings"]]
    assert export_player(morgana.player)["parties_hosted"] == []


@pytest.mark.parametrize("way", ["leave", "quick match", "another party", "deleted", "suspended"])
def test_a_host_who_goes_leaves_only_a_stand_in(merlin, morgana, guest, new_guest, way):
    room = party(merlin, presenting=False, rounds=1)
    enter(room, morgana, "Mia")
    enter(room, guest, "Ben")
    room.connect(merlin, morgana, guest)
    room.send(merlin, "start")
    room.send(merlin, "end_round")
    {
        "leave": lambda: room.send(merlin, "leave"),
        "quick match": lambda: merlin.call("/api/match"),
        "another party": lambda: party(merlin),
        "deleted": lambda: delete_player(merlin.player),
        "suspended": lambda: suspend_player(merlin.player),
    }[way]()
    room.send(morgana, "start")
    room.send(morgana, "end_round")
    results = f"/api/rooms/{room.code}/results"
    assert (morgana.get(results).status_code, morgana.player.hosted_matches.count()) == (403, 0)
    seen = morgana.get(f"/r/{room.code}/").context["room"]
    assert (seen["host"], seen["party"]["host_away"]) == (morgana.player.pk, True)
    assert guest.player.pk not in [one["id"] for one in seen["match"]["standings"]]
    assert "Join the party" in new_guest().get(f"/r/{room.code}/").text
    if way not in ("deleted", "suspended"):
        assert room.join(merlin).status_code == 200
        room.connect(merlin, morgana, guest)
        assert (room.room.acting_host, set(sheet(room, merlin))) == (merlin.player.pk, {"Mia", "Ben"})


def test_a_guest_host_who_left_gets_the_role_back_after_signing_in(guest, merlin, morgana):
    room = party(guest, presenting=False)
    room.join(morgana)
    room.send(guest, "leave")
    merge_guest(guest=guest.player, account=merlin.player)
    room.join(merlin)
    assert merlin.get("/api/rooms/current").json()["hosting"]


@pytest.mark.parametrize("account_is_seated", [False, True])
@pytest.mark.parametrize("host_one", [party, StoredRoom.hosted])
def test_the_bar_follows_a_guest_who_signs_in(merlin, morgana, new_guest, host_one, account_is_seated):
    room, guests = host_one(merlin), [new_guest() for _ in range(3)]
    for guest in guests:
        room.join(guest)
        room.send(merlin, "kick", player=guest.player.pk)
    if account_is_seated:
        room.join(morgana)
    merge_guest(guest=guests[1].player, account=morgana.player)
    assert "removed you" in room.join(morgana).json()["message"]
    merge_guest(guest=guests[2].player, account=merlin.player)
    assert room.seated == [merlin.player.pk], "a host isn't removed from their own room"


def test_an_id_on_the_big_screen_means_nothing_outside_its_party(merlin, morgana, stranger):
    ids = []
    for _ in range(2):
        room = party(merlin)
        enter(room, morgana, "Mia")
        screen = stranger.get(f"/r/{room.code}/screen/").context["room"]
        ids += [screen["host"], screen["players"][0]["id"]]
        assert merlin.get(f"/r/{room.code}/").context["room"]["players"][0]["id"] == morgana.player.pk
    assert len(set(ids)) == 4
    for path in ("/api/players/{}", "/players/{}/"):
        assert {stranger.get(path.format(one)).status_code for one in ids} == {404}


def test_a_guest_who_left_a_round_and_signed_in_gets_no_second_board(merlin, morgana, guest, new_guest):
    room = party(merlin)
    enter(room, guest, "Mia")
    enter(room, new_guest(), "Ben")
    room.send(guest, "guess", row=1, word=room.send(merlin, "start").round.answer)
    room.send(guest, "leave")
    merge_guest(guest=guest.player, account=morgana.player)
    enter(room, morgana, "Mia")
    room.send(merlin, "end_round")
    mia = sheet(room, merlin)["Mia"]
    assert (mia["id"], mia["points"], mia["solved"]) == (morgana.player.pk, 9, 1)


def test_the_form_is_held_to_the_same_bounds_as_the_call(stranger):
    page = stranger.post("/parties/", FORM | {"rounds": 21, "source": "paste"} | table("otter"))
    assert "rounds: Input should be less than or equal to 20" in page.text
    assert not Pack.objects.filter(owner__isnull=False).exists()


def test_party_boards_are_casual(played):
    mia = played.pupils[0]
    assert not Result.objects.filter(ranked=True).exists()
    assert [mia.get("/api/stats", filters).json()["played"] for filters in ({}, {"mode": "party"})] == [0, 2]
    review = played.pupils[0].get(f"/review/{played.room.round.id}/")
    assert (review.status_code, "bikes" in review.text.lower()) == (200, False)


def test_results_are_in_the_download_and_go_with_the_account(played, merlin):
    mia = played.pupils[0].player
    assert [(one["name"], one["place"]) for one in export_player(mia)["parties_played"]] == [("Mia", 1)]
    delete_player(mia)
    assert "Mia" not in json.dumps(export_player(merlin.player)["parties_hosted"]) + repr(played.room)
    assert len(export_player(merlin.player)["parties_hosted"][0]["players"]) == 2
    delete_player(merlin.player)
    assert (Match.hosts.through.objects.count(), Placing.objects.count()) == (0, 0)


def test_a_guest_host_keeps_the_party_and_its_results_on_signing_in(guest, morgana, merlin):
    room = party(guest)
    room.join(morgana)
    room.send(guest, "start")
    room.send(guest, "end_round")
    merge_guest(guest=guest.player, account=merlin.player)
    assert room.room.presenter == merlin.player.pk
    assert len(merlin.get(f"/api/rooms/{room.code}/results").json()["players"]) == 1


@pytest.mark.parametrize("elsewhere", [True, False])
def test_a_presenters_party_outlasts_signing_in_to_an_account_with_a_seat(guest, morgana, merlin, elsewhere):
    room = party(guest)
    room.join(morgana)
    if elsewhere:
        party(merlin)
    else:
        room.join(merlin)
    room.send(guest, "start")
    merge_guest(guest=guest.player, account=merlin.player)
    assert (room.room.phase, room.room.presenter) == ("playing", merlin.player.pk)
    assert merlin.get("/api/rooms/current").json()["code"] == room.code
    room.send(merlin, "end_round")
    players = merlin.get(f"/api/rooms/{room.code}/results").json()["players"]
    assert [one["id"] for one in players if one["place"]] == [morgana.player.pk]


@pytest.mark.parametrize("made_up", [False, True])
def test_one_who_comes_back_keeps_their_name(merlin, guest, morgana, made_up):
    room = party(merlin, made_up_names=made_up)
    enter(room, guest, "Mia")
    room.join(morgana)
    name = room.send(merlin, "start").seat(guest.player.pk).who.nickname
    room.send(guest, "leave")
    guest.post(f"/r/{room.code}/", {"name": guest.get(f"/r/{room.code}/").context["name"]})
    assert room.room.seat(guest.player.pk).who.nickname == name


def test_a_presenter_who_chooses_to_play_gives_a_name(guest, morgana):
    room = party(guest)
    enter(room, morgana, "Mia")
    path = f"/r/{room.code}/options/"
    assert 'name="name" value=""' in guest.get(path).text
    assert "already has that name" in guest.post(path, FORM | {"role": "play", "name": "MIA"}).text
    guest.post(path, FORM | {"role": "play", "name": "Gran"})
    assert [score.name for score in room.room.party.scores.values()] == ["Gran", "Mia"]


def test_names_are_forgotten_after_ninety_days(played, clock):
    clock.move_to(Match.objects.get().played_at + timedelta(days=89))
    tasks.clean_up()
    assert Placing.objects.count() == 3
    clock.shift(timedelta(days=2))
    tasks.clean_up()
    assert Placing.objects.count() == 0


def test_the_host_overrules_the_filter_and_that_name_gets_through_the_door_again(merlin, guest, morgana):
    room = party(merlin)
    assert enter(room, guest, "Nazi").status_code == 400
    enter(room, guest, "Mia")
    enter(room, morgana, "Ben")
    room.send(merlin, "rename", player=guest.player.pk, name="Nazi")
    room.send(merlin, "start")
    room.send(guest, "leave")
    guest.post(f"/r/{room.code}/", {"name": guest.get(f"/r/{room.code}/").context["name"]})
    assert room.room.seat(guest.player.pk).who.nickname == "Nazi"


@pytest.mark.parametrize("way", ["hand_over", "options"])
def test_a_guest_presenter_who_joins_in_is_never_called_guest(guest, morgana, way):
    room = party(guest)
    enter(room, morgana, "Mia")
    room.connect(guest, morgana)
    if way == "options":
        guest.call(f"/api/rooms/{room.code}/options", **PARTY)
    else:
        room.send(guest, "hand_over", player=morgana.player.pk)
    assert guest.player.nickname not in morgana.get(f"/r/{room.code}/screen/").text
    with pytest.raises(Refusal):
        room.send(guest, "name", name="Nazi")
    assert room.send(guest, "name", name="Gran").scores[guest.player.pk].name == "Gran"


def test_the_hosts_own_name_comes_back_through_the_form(guest, morgana):
    room = party(guest, presenting=False, made_up_names=True, name="Gran")
    enter(room, morgana, "Mia")
    path = f"/r/{room.code}/options/"
    for made_up in (True, False):
        fields = {"role": "play", "name": guest.get(path).context["own_name"], "made_up_names": made_up}
        assert guest.post(path, FORM | fields).status_code == 302
        assert ([score.name for score in room.room.scores.values()] == ["Gran", "Mia"]) is not made_up


def test_a_removed_guest_who_signed_in_is_let_back_as_the_account(merlin, morgana, guest):
    room = party(merlin)
    enter(room, guest, "Mia")
    room.send(merlin, "kick", player=guest.player.pk)
    merge_guest(guest=guest.player, account=morgana.player)
    assert room.room.party.removed == {morgana.player.pk: "Mia"}
    room.send(merlin, "let_back", player=morgana.player.pk)
    assert "removed you" not in morgana.get(f"/r/{room.code}/").text
    assert enter(room, morgana, "Mia").status_code == 200
    room.send(merlin, "kick", player=morgana.player.pk)
    delete_player(morgana.player)
    assert room.room.party.removed == {}


@pytest.mark.parametrize(
    ("format_", "columns"),
    [
        ("teams", [["Team points", "Team place"], ["4.5", "2"], ["8", "1"], ["4.5", "2"]]),
        ("knockout", [["Out in round", "Out because"], ["", ""], ["", ""], ["1", "unsolved"]]),
    ],
)
def test_the_csv_has_team_totals_and_when_each_went_out(merlin, new_guest, format_, columns):
    room, pupils = party(merlin, format=format_), [new_guest() for _ in range(3)]
    for pupil, name in zip(pupils, ("Mia", "Ben", "Cat"), strict=True):
        enter(room, pupil, name)
    answer = room.send(merlin, "start").round.answer
    for pupil, word in zip(pupils, (answer, answer, "bikes"), strict=True):
        room.send(pupil, "guess", row=1, word=word)
    room.send(merlin, "end_round")
    text = merlin.get(f"/api/rooms/{room.code}/results.csv").content.decode("utf-8-sig")
    assert [line[9:] for line in csv.reader(io.StringIO(text))] == columns
    assert ("Out in round 1" in merlin.get(f"/r/{room.code}/results/").text) == (format_ == "knockout")


def test_results_by_name_are_folded_while_their_reader_presents(played, merlin):
    path = f"/r/{played.code}/results/"
    assert '<details id="by-name">' in merlin.get(path).text
    played.send(merlin, "end_party")
    assert '<details id="by-name" open>' in merlin.get(path).text


def test_only_the_host_can_look_for_a_player(played, merlin, morgana):
    path = f"/api/rooms/{played.code}/players"
    found = merlin.get(path, {"name": "JURG"}).json()["players"]
    assert [one["id"] for one in found] == [played.pupils[2].player.pk]
    assert [client.get(path).status_code for client in (played.pupils[0], morgana)] == [403, 403]
    assert merlin.get(path, {"name": "x" * 101}).json()["code"] == "invalid"


def test_a_crowds_results_come_a_page_at_a_time_and_whole_in_the_csv(merlin):
    room = party(merlin, rounds=1)
    crowds.gather(room.code, 130)
    room.send(merlin, "start")
    room.send(merlin, "end_round")
    pages = [merlin.get(f"/r/{room.code}/results/", {"page": page}).text for page in (1, 2)]
    assert [page.count('<th scope="row">') for page in pages] == [120, 10]
    assert "And 10 more, in the CSV." in pages[0]
    assert len(merlin.get(f"/api/rooms/{room.code}/results.csv").text.splitlines()) == 131

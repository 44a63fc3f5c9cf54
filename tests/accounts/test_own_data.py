import gzip
import re
import uuid
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.contrib.sessions.models import Session
from django.http import JsonResponse

from accounts.models import Player
from accounts.services import export_player
from accounts.tasks import clean_up
from game.models import Result
from tests.support.boards import answer_of, solo, win
from tests.support.friends import befriend
from tests.support.rooms import StoredRoom
from tests.support.site import PASSWORD

pytestmark = pytest.mark.usefixtures("words")


def test_the_download_holds_everything_but_secrets(merlin, morgana):
    befriend(merlin, morgana)
    won = win(merlin, solo(merlin, 4), row=2)
    still_open = solo(merlin, 6)
    merlin.call("/api/reports", word="qwert", kind="missing")
    reply = merlin.get("/profile/data/")
    held = reply.json()
    assert reply["Content-Disposition"] == 'attachment; filename="Merlin.json"'
    assert (held["profile"]["nickname"], held["friends"]) == ("Merlin", ["Morgana"])
    assert [result["answer"] for result in held["results"]] == [won["answer"]]
    assert held["word_reports"] == [{"language": "en", "word": "qwert", "kind": "missing"}]
    assert len(held["open_games"]) == 1
    assert answer_of(still_open) not in reply.text
    assert merlin.player.password not in reply.text


def test_leaving_a_round_and_downloading_does_not_give_its_answer_away(merlin, morgana, guest):
    room = StoredRoom.hosted(merlin, morgana, guest)
    answer = room.begin(merlin)
    room.send(guest, "leave")
    round_id = Result.objects.get().game_id
    for path in ("/profile/data/", "/stats/history/", f"/review/{round_id}/"):
        # The answer may by chance be the name of a field, such as "skill".
        assert not re.search(f'"{answer}"(?!:)', guest.get(path).text)
        assert answer.upper() not in guest.get(path).text


def test_deleting_takes_the_password_and_leaves_others_results_whole(merlin, morgana):
    befriend(merlin, morgana)
    room = StoredRoom.hosted(merlin, morgana)
    room.send(morgana, "guess", row=2, word=room.begin(merlin))
    theirs = list(morgana.player.results.values())
    assert "your password" in merlin.post("/profile/delete/", {"password": "wrong", "sure": "on"}).text
    assert merlin.post("/profile/delete/", {"password": PASSWORD}).status_code == 200
    merlin.post("/profile/delete/", {"password": PASSWORD, "sure": "on"})
    assert list(Player.objects.all()) == [morgana.player]
    assert list(Result.objects.exclude(player=None).values()) == theirs
    assert room.seated == [morgana.player.pk]
    assert morgana.get("/api/friends").json()["friends"] == []
    assert morgana.get(f"/review/{theirs[0]['game_id']}/").status_code == 200


def test_a_round_goes_on_when_a_player_deletes_themselves(merlin, morgana, guest):
    room = StoredRoom.hosted(merlin, morgana, guest)
    answer = room.begin(merlin)
    guest.post("/profile/delete/", {"sure": "on"})
    room.send(merlin, "guess", row=2, word=answer)
    assert {one.player and one.name: one.outcome for one in Result.objects.all()} == {
        None: "lost",
        "Merlin": "won",
        "Morgana": "lost",
    }


def test_idle_guests_and_expired_sessions_are_cleaned_up(merlin, new_guest, time_machine):
    idle, keen = new_guest(), new_guest()
    solo(keen)
    time_machine.move_to(idle.player.date_joined + timedelta(days=29))
    clean_up()
    assert Player.objects.count() == 3
    time_machine.shift(timedelta(days=400))
    clean_up()
    assert set(Player.objects.all()) == {merlin.player, keen.player}
    assert not Session.objects.exists()


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_a_long_history_is_streamed_as_the_same_json(merlin, encoding):
    win(merlin, solo(merlin))
    first = Result.objects.values().get()
    # Many share a moment, so the pages that they are read in must not split by time alone.
    Result.objects.bulk_create(
        Result(**first | {"id": None, "game_id": uuid.uuid4(), "seconds": n / 7}) for n in range(2100)
    )
    reply = merlin.get("/profile/data/", headers={"Accept-Encoding": encoding})
    assert reply.is_async

    async def receive():
        return [chunk async for chunk in reply]

    chunks = async_to_sync(receive)()
    assert max(map(len, chunks)) <= 64 * 1024
    body = gzip.decompress(b"".join(chunks)) if encoding == "gzip" else b"".join(chunks)
    derived = {"language": "en", "spelling": first["answer"], "outcome": "won", "left": False}
    results = [row | derived for row in Result.objects.order_by("pk").values()]
    whole = export_player(merlin.player) | {"results": results, "duels": []}
    is_the_same = body == JsonResponse(whole, json_dumps_params={"indent": 1}).content
    assert is_the_same  # A diff of two such texts would take minutes.

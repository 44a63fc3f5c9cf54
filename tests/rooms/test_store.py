"""The stored room's format, and what is stored when a round ends."""

import json

import pytest
from pydantic import TypeAdapter

from accounts.services import delete_player
from game.models import Match, PlayedRound, Result
from rooms import store
from rooms.models import RoomRow
from tests.support.boards import solo, win
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words")


def rewrite(code, change):
    state = json.loads(RoomRow.objects.get(code=code).state)
    change(state)
    RoomRow.objects.filter(code=code).update(state=json.dumps(state))
    return json.dumps(state)


@pytest.mark.parametrize(
    "change",
    [
        lambda state: state.update(format=store.FORMAT + 1),
        lambda state: state.update(format=store.FORMAT + 1, room={"of": "another shape"}),
        lambda state: state["room"]["seats"][0].update(team=2),
    ],
)
def test_a_room_from_a_later_version_is_never_rewritten(merlin, morgana, change):
    room = StoredRoom.hosted(merlin)
    state = rewrite(room.code, change)
    reply = room.join(morgana)
    assert (reply.status_code, reply.json()["code"]) == (503, "unavailable")
    assert RoomRow.objects.get(code=room.code).state == state


def test_a_new_field_raises_the_format():
    schemas = TypeAdapter(store.Stored).json_schema()["$defs"].values()
    fields = sum(len(schema.get("properties", ())) for schema in schemas)
    assert (store.FORMAT, fields) == (7, 131)


def test_a_rooms_rounds_are_stored_under_one_match(merlin, morgana):
    room, answers = StoredRoom.hosted(merlin, morgana), []
    answers.append(room.begin(merlin))
    assert not PlayedRound.objects.exists()
    room.send(merlin, "guess", row=2, word=answers[0])
    room.send(merlin, "again")
    answers.append(room.send(morgana, "again").round.answer)
    room.send(morgana, "guess", row=1, word=answers[1])
    rounds = Match.objects.get(room_code=room.code, format="classic").rounds.order_by("number")
    assert [(one.number, one.mode, one.answer, one.results.count()) for one in rounds] == [
        (1, "custom", answers[0], 2),
        (2, "custom", answers[1], 2),
    ]


def test_a_deleted_winners_board_stays_without_a_name_until_nobody_can_see_it(merlin, morgana):
    win(merlin, solo(merlin))
    room = StoredRoom.hosted(merlin, morgana)
    round_id = room.send(merlin, "guess", row=2, word=room.begin(merlin)).round.id
    delete_player(merlin.player)
    assert [(one.name, one.outcome) for one in Result.objects.order_by("finish")] == [
        ("Morgana", "lost"),
        ("A former player", "won"),
    ]
    page = morgana.get(f"/review/{round_id}/").text
    assert "A former player" in page
    assert "Merlin" not in page
    delete_player(morgana.player)
    assert [model.objects.count() for model in (Result, PlayedRound, Match)] == [0, 0, 0]

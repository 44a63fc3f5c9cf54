import pytest

from rooms.invitations.services import INVITATIONS_PER_PLAYER
from tests.support.friends import befriend
from tests.support.parties import PARTY
from tests.support.rooms import OPTIONS, StoredRoom


@pytest.fixture
def room(merlin, morgana):
    befriend(merlin, morgana)
    return StoredRoom.hosted(merlin, seats=2)


def invite(host, room, friend):
    return host.call(f"/api/rooms/{room.code}/invitations", player=friend.player.pk).json()


def waiting_for(client):
    return client.get("/api/friends").json()["invitations"]


def test_an_invitation_waits_and_is_used_up_by_joining(room, merlin, morgana):
    assert invite(merlin, room, morgana) == invite(merlin, room, morgana) == {}
    assert waiting_for(morgana) == [{"code": room.code, "nickname": "Merlin", "sender": merlin.player.pk}]
    room.join(morgana)
    room.send(morgana, "leave")
    assert waiting_for(morgana) == []


@pytest.mark.parametrize("ending", ["declined", "room closed", "unfriended", "blocked"])
def test_how_an_invitation_ends(room, merlin, morgana, ending):
    invite(merlin, room, morgana)
    client, path = {
        "declined": (morgana, f"/api/rooms/{room.code}/decline"),
        "room closed": (merlin, f"/api/rooms/{room.code}/leave"),
        "unfriended": (merlin, f"/api/friends/{morgana.player.pk}/remove"),
        "blocked": (morgana, f"/api/friends/{merlin.player.pk}/block"),
    }[ending]
    client.call(path)
    assert waiting_for(morgana) == merlin.get("/api/friends").json()["invited"] == []


def test_who_may_invite_whom(room, merlin, morgana, new_account):
    nimue = new_account("Nimue")
    assert invite(merlin, room, nimue)["code"] == "not_allowed"
    befriend(nimue, morgana)
    assert invite(nimue, room, morgana)["code"] == "not_found"
    room.join(nimue)
    assert "Only the host" in invite(nimue, room, morgana)["message"]
    assert invite(merlin, room, morgana)["code"] == "room_full"
    befriend(merlin, nimue)
    room.send(merlin, "kick", player=nimue.player.pk)
    assert "was removed" in invite(merlin, room, nimue)["message"]
    vs = StoredRoom(merlin.call("/api/match", **OPTIONS).json()["code"])
    assert invite(merlin, vs, morgana)["code"] == "not_allowed"
    assert waiting_for(morgana) == waiting_for(nimue) == []


def test_invitations_are_limited(time_machine, room, merlin, morgana):
    time_machine.move_to(merlin.player.date_joined, tick=False)
    for _ in range(INVITATIONS_PER_PLAYER.count):
        assert invite(merlin, room, morgana) == {}
        morgana.call(f"/api/rooms/{room.code}/decline")
    assert invite(merlin, room, morgana)["code"] == "rate_limited"
    assert waiting_for(morgana) == []


def test_an_invitation_is_not_also_news(room, merlin, morgana):
    invite(merlin, room, morgana)
    assert merlin.get("/api/friends").json()["invited"] == [{"code": room.code, "id": morgana.player.pk}]
    assert morgana.get("/api/notices").json() == []


def test_an_invitation_ends_when_the_room_fills(room, merlin, morgana, guest):
    invite(merlin, room, morgana)
    room.send(merlin, "add_bot")
    assert waiting_for(morgana), "a bot makes way"
    room.join(guest)
    assert waiting_for(morgana) == []


def test_an_invitation_ends_when_the_door_is_locked(merlin, morgana):
    befriend(merlin, morgana)
    party = StoredRoom(merlin.call("/api/parties", **PARTY).json()["code"])
    invite(merlin, party, morgana)
    assert waiting_for(morgana)
    party.send(merlin, "lock", locked=True)
    assert waiting_for(morgana) == []


def test_a_typed_code_takes_the_seat_unless_there_is_something_to_ask(merlin, morgana, guest, stranger):
    room = StoredRoom.hosted(merlin)
    party_code = guest.call("/api/parties", **PARTY).json()["code"]

    assert "Your name" in stranger.post("/r/", {"code": party_code}, follow=True).text
    assert stranger.get("/api/me").status_code == 401
    assert "How a round goes" in stranger.post("/r/", {"code": room.code.lower()}, follow=True).text
    assert len(room.seated) == 2

    StoredRoom.hosted(morgana)
    assert "gives up your seat" in morgana.post("/r/", {"code": room.code}, follow=True).text
    assert morgana.get("/r/", {"code": room.code}).url == f"/r/{room.code}/"
    assert len(room.seated) == 2

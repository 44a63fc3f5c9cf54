import re

import pytest

from accounts.friends import services
from accounts.services import suspend_player
from tests.support.friends import befriend
from tests.support.rooms import OPTIONS, StoredRoom

pytestmark = pytest.mark.usefixtures("words")


def act(client, what, other):
    return client.call(f"/api/friends/{other.player.pk}/{what}")


def names(client):
    """The lists that have anyone in them."""
    lists = client.get("/api/friends").json()
    kinds = ("friends", "incoming", "outgoing", "blocked")
    return {kind: [one["nickname"] for one in lists[kind]] for kind in kinds if lists[kind]}


def link_of(client):
    return re.search(r"/f/\w+/", client.get("/friends/").text)[0]


def test_request_accept_and_remove(merlin, morgana):
    for _ in range(2):
        act(merlin, "request", morgana)
    assert (names(merlin), names(morgana)) == ({"outgoing": ["Morgana"]}, {"incoming": ["Merlin"]})
    assert act(merlin, "accept", morgana).json()["code"] == "not_found"
    for _ in range(2):
        assert act(morgana, "accept", merlin).status_code == 200
    assert (names(merlin), names(morgana)) == ({"friends": ["Morgana"]}, {"friends": ["Merlin"]})
    act(morgana, "remove", merlin)
    assert names(merlin) == names(morgana) == {}


@pytest.mark.parametrize("ending", ["decline", "cancel"])
def test_a_request_can_be_ended_from_either_side(merlin, morgana, ending):
    act(merlin, "request", morgana)
    act(morgana, ending, merlin) if ending == "decline" else act(merlin, ending, morgana)
    assert names(merlin) == names(morgana) == {}


def test_crossing_requests_make_a_friendship(merlin, morgana):
    act(merlin, "request", morgana)
    act(morgana, "request", merlin)
    assert (names(merlin), names(morgana)) == ({"friends": ["Morgana"]}, {"friends": ["Merlin"]})


def test_a_blocked_player_gets_nowhere_and_is_not_told(merlin, morgana):
    befriend(merlin, morgana)
    act(merlin, "block", morgana)
    assert act(morgana, "request", merlin).status_code == 200
    morgana.post(link_of(merlin))
    assert (names(merlin), names(morgana)) == ({"blocked": ["Morgana"]}, {"outgoing": ["Merlin"]})
    assert merlin.get("/api/friends").json()["requests"] == 0
    assert StoredRoom.hosted(merlin).join(morgana).json() == StoredRoom("AAAAA").join(morgana).json()
    assert len({client.call("/api/match", **OPTIONS).json()["code"] for client in (merlin, morgana)}) == 2
    act(merlin, "unblock", morgana)
    assert names(merlin) == {"incoming": ["Morgana"]}


def test_friends_need_two_accounts(merlin, guest):
    assert act(guest, "request", merlin).json()["code"] == "not_allowed"
    assert act(merlin, "request", guest).json()["code"] == "not_found"
    assert act(merlin, "request", merlin).json()["code"] == "not_allowed"
    assert "need an account" in guest.get("/friends/").text


def test_search_finds_accounts_by_the_start_of_their_nickname(merlin, new_account, guest):
    for nickname in ("Morgana", "MORGAN", "Mor_dred"):
        new_account(nickname)
    suspend_player(new_account("Morgause").player)

    def found(typed):
        return [one["nickname"] for one in merlin.get("/api/players", {"nickname": typed}).json()]

    assert found(" morgan ") == ["MORGAN", "Morgana"]
    assert found("mor_") == ["Mor_dred"]
    assert found("Mer") == found("Guest") == found("mo") == found("%%%") == found("mor\0") == []


def test_a_friend_link_works_on_a_tap_until_it_is_renewed(merlin, morgana, stranger):
    link = link_of(merlin)
    assert f"?next={link}" in stranger.get(link).text
    morgana.get(link)
    assert names(merlin) == {}
    morgana.post(link)
    assert names(merlin) == {"friends": ["Morgana"]}
    merlin.post("/friends/new-link/")
    assert morgana.get(link).status_code == 404


def test_requests_are_limited(merlin, morgana, time_machine):
    time_machine.move_to("2026-03-01T12:00Z", tick=False)
    for _ in range(services.REQUESTS_PER_PLAYER.count):
        assert act(merlin, "request", morgana).status_code == 200
        act(merlin, "cancel", morgana)
    assert act(merlin, "request", morgana).json()["code"] == "rate_limited"


def test_a_full_list_of_friends_says_whose_it_is(merlin, morgana, new_account, monkeypatch):
    monkeypatch.setattr("accounts.friends.services.MOST_FRIENDS", 1)
    befriend(merlin, morgana)
    nimue = new_account("Nimue")
    for asker, other, said in ((nimue, merlin, "You have"), (morgana, nimue, "Morgana has")):
        asker.call(f"/api/friends/{other.player.pk}/request")
        refusal = other.call(f"/api/friends/{asker.player.pk}/accept").json()
        assert refusal["message"] == f"{said} 1 friend, which is the limit."

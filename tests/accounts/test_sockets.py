"""Sockets on a live site: news of friends, and what closes a player's sockets."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.friends import befriend
from tests.support.site import PASSWORD
from tests.support.tables import Table


def until(socket, kind, condition):
    while not condition(message := socket.receive(kind)):
        pass
    return message


def statuses_become(socket, *expected):
    return until(socket, "friends", lambda lists: [one["status"] for one in lists["friends"]] == [*expected])


@pytest.mark.drill
def test_the_list_shows_who_is_online_or_in_a_game_across_processes_and_after_a_kill(site):
    watcher, friend = site.account(), site.account()
    befriend(watcher, friend)
    socket = watcher.socket("/ws/friends/")
    socket.send("watch")
    assert statuses_become(socket, "offline")
    page = friend.socket("/ws/friends/")
    assert statuses_become(socket, "online")
    page.close()
    assert statuses_become(socket, "offline")
    with site.sibling() as other_process:
        friend.post("/api/games", length=5, difficulty="normal")
        friend.socket("/ws/friends/", site=other_process)
        assert statuses_become(socket, "playing")
        other_process.kill()
        assert statuses_become(socket, "offline")


def test_requests_and_invitations_arrive_on_an_open_page(site):
    host, friend = site.account(), site.account()
    socket = friend.socket("/ws/friends/")
    assert socket.receive("notices") == {"type": "notices", "requests": 0, "invitations": []}
    host.post(f"/api/friends/{friend.id}/request")
    assert socket.receive("notices")["requests"] == 1
    friend.post(f"/api/friends/{host.id}/accept")
    code = host.host()
    host.post(f"/api/rooms/{code}/invitations", player=friend.id)
    invited = until(socket, "notices", lambda notices: notices["invitations"])
    assert invited["invitations"] == [{"code": code, "nickname": host.me["nickname"], "sender": host.id}]
    host.post(f"/api/rooms/{code}/leave")
    assert socket.receive("notices")["invitations"] == []
    socket.send("dance", id=7)
    assert socket.receive("error").items() >= {"code": "invalid", "id": 7}.items()


def test_requests_that_cross_at_the_same_moment_make_a_friendship(site):
    one, other = site.account(), site.account()
    with ThreadPoolExecutor(2) as pool:
        for _ in range(10):
            list(pool.map(lambda a, b: a.post(f"/api/friends/{b.id}/request"), (one, other), (other, one)))
            lists = one.get("/api/friends").json()
            assert (len(lists["friends"]), lists["incoming"], lists["outgoing"]) == (1, [], [])
            one.post(f"/api/friends/{other.id}/remove")


@pytest.mark.parametrize("cause", ["signing out", "suspension", "deletion"])
def test_what_ends_a_session_closes_its_sockets(site, cause):
    table, player = Table(site, 1), site.account()
    player.join(table.code)
    sockets = [player.room_socket(table.code), player.socket("/ws/friends/")]
    for socket in sockets:
        socket.receive()
    if cause == "suspension":
        site.superuser().submit("/admin/accounts/player/", action="suspend", _selected_action=player.id)
    elif cause == "deletion":
        player.submit("/profile/delete/", password=PASSWORD, sure="on")
    else:
        player.submit("/accounts/logout/")
    assert [socket.close_code() for socket in sockets] == [4401, 4401]


def test_signing_out_on_one_device_leaves_the_other_connected(site):
    phone, laptop = site.account(), site.visitor()
    laptop.sign_in(phone.me["nickname"])
    kept, ended = (device.socket("/ws/friends/") for device in (laptop, phone))
    ended.receive()
    phone.submit("/accounts/logout/")
    assert ended.close_code() == 4401
    kept.send("ping")
    assert kept.receive("pong")

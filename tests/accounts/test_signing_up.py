import re

import pytest

from accounts.models import Player
from game.models import Result
from tests.conftest import ApiClient
from tests.support.boards import daily, solo, win
from tests.support.doors import sign_in, sign_up
from tests.support.rooms import StoredRoom
from tests.support.site import PASSWORD

pytestmark = pytest.mark.usefixtures("words")


def today(client):
    return client.get("/api/daily").json()["date"]


def test_a_guest_is_made_once_and_named_by_the_rules(stranger):
    assert stranger.get("/api/me").json()["code"] == "signed_out"
    first = stranger.call("/api/guest").json()
    assert re.fullmatch(r"Guest\d{4,7}", first["nickname"])
    assert first["guest"]
    assert stranger.call("/api/guest").json() == first == stranger.get("/api/me").json()


def test_a_newcomer_can_become_a_guest_and_begin_a_game_in_one_call(stranger):
    def begin(**headers):
        options = {"length": 5, "difficulty": "normal", "key": "a"}
        return stranger.post("/api/games", options, "application/json", headers=headers)

    assert begin().status_code == 401
    assert begin(x_or_guest="yes", authorization="Bearer wrong").status_code == 401
    assert stranger.get("/api/me", headers={"x-or-guest": "yes"}).status_code == 401
    assert not Player.objects.exists()
    assert begin(x_or_guest="yes").json()["id"] == begin(x_or_guest="yes").json()["id"]
    assert stranger.get("/api/me").json()["id"] == Player.objects.get().pk


def test_playing_renews_a_guests_cookie(guest):
    assert guest.call("/api/guest").cookies["sessionid"]["max-age"] == 365 * 24 * 3600


def test_signing_up_keeps_history_rank_and_seat(guest):
    win(guest, solo(guest), row=2)
    room = StoredRoom.hosted(guest)
    sign_up(guest, "Merlin")
    assert guest.get("/api/me").json() == {
        "id": guest.player.pk,
        "nickname": "Merlin",
        "guest": False,
        "bot": False,
    }
    assert Result.objects.get(player=guest.player).ranked
    assert [(seat.who.nickname, seat.who.guest) for seat in room.room.seats] == [("Merlin", False)]


@pytest.mark.parametrize("login", ["Merlin", "mERLIN", "merlin@example.org", " Merlin "])
def test_signing_in_by_nickname_or_email(stranger, login):
    sign_up(ApiClient(), "Merlin", email="merlin@example.org")
    sign_in(stranger, login)
    assert stranger.get("/api/me").json()["nickname"] == "Merlin"


def test_a_nickname_is_taken_in_any_case(merlin, stranger):
    assert b"already has that nickname." in sign_up(stranger, "MERLIN").content


def test_signing_in_brings_a_guests_games_unranked_and_the_accounts_daily_stands(merlin, guest):
    win(merlin, daily(merlin, today(merlin)), row=5)
    win(guest, daily(guest, today(guest)), row=2)
    win(guest, daily(guest, today(guest), 4), row=3)
    win(guest, solo(guest), row=4)
    sign_in(guest, "Merlin")
    results = Result.objects.order_by("row").values_list("player", "row", "ranked")
    assert list(results) == [(merlin.player.pk, row, False) for row in (3, 4, 5)]
    assert not Player.objects.filter(pk=guest.player.pk).exists()


def test_where_both_played_a_round_the_accounts_result_stands(merlin, guest):
    room = StoredRoom.hosted(merlin, guest)
    room.send(guest, "guess", row=2, word=room.begin(merlin))
    sign_in(guest, "Merlin")
    assert [(one.player_id, one.outcome) for one in Result.objects.all()] == [(merlin.player.pk, "lost")]


@pytest.mark.parametrize("door", ["signup", "login"])
def test_an_invite_link_survives_the_way_in(merlin, morgana, stranger, door):
    link = f"/r/{StoredRoom.hosted(merlin).code}/"
    path = f"/accounts/{door}/?next={link}"
    assert path in stranger.get(link).text
    reply = sign_up(stranger, "Nimue", path) if door == "signup" else sign_in(stranger, "Morgana", path=path)
    assert reply.url == link


def test_a_chat_apps_preview_takes_no_seat_and_makes_no_guest(merlin, stranger):
    room = StoredRoom.hosted(merlin)
    assert "Merlin invites you" in stranger.get(f"/r/{room.code}/").text
    assert (room.seated, Player.objects.count()) == ([merlin.player.pk], 1)


@pytest.mark.parametrize("path", ["/accounts/login/", "/admin/login/"])
def test_guessing_passwords_is_limited_at_both_doors(new_account, stranger, path):
    new_account("Archmage", is_staff=True)
    door = stranger.get(path, follow=True).request["PATH_INFO"]
    for _ in range(6):
        sign_in(stranger, "Archmage", "a wrong phrase", door)
    assert b"Too many failed" in sign_in(stranger, "Archmage", path=door).content
    stranger.post("/admin/login/", {"username": "Archmage", "password": PASSWORD})
    assert stranger.get("/api/me").status_code == 401


def test_a_made_up_port_brings_no_more_tries(merlin, stranger):
    for port in range(8001, 8007):
        fields = {"login": "Merlin", "password": "a wrong phrase"}
        reply = stranger.post("/accounts/login/", fields, HTTP_HOST=f"testserver:{port}")
    assert "Too many failed" in reply.text


def test_a_household_can_all_sign_up_and_in_at_once(db):
    for number in range(12):
        assert sign_up(ApiClient(), f"Cousin{number}").status_code == 302
        assert sign_in(ApiClient(), f"Cousin{number}", "a wrong phrase").status_code == 200
        assert sign_in(ApiClient(), f"Cousin{number}").status_code == 302


@pytest.mark.parametrize("guest_left_first", [False, True])
def test_signing_in_to_an_account_that_is_in_the_same_running_round(merlin, morgana, guest, guest_left_first):
    room = StoredRoom.hosted(merlin, morgana, guest)
    answer = room.begin(merlin)
    if guest_left_first:
        room.send(guest, "leave")
    sign_in(guest, "Merlin")
    room.send(merlin, "guess", row=2, word=answer)
    assert sorted((one.name, one.outcome) for one in Result.objects.all()) == [
        ("Merlin", "won"),
        ("Morgana", "lost"),
    ]


def test_signing_in_is_no_way_round_a_block(merlin, morgana, guest):
    merlin.call(f"/api/friends/{morgana.player.pk}/block")
    room = StoredRoom.hosted(merlin, guest)
    sign_in(guest, "Morgana")
    assert room.seated == [merlin.player.pk]


def test_a_browser_whose_account_is_gone_starts_afresh_as_a_guest(merlin, morgana):
    morgana.player.delete()
    assert morgana.call("/api/guest").json()["guest"]
    game = solo(morgana)
    sign_in(morgana, "Merlin")
    assert merlin.get("/api/games/current").json()["id"] == game["id"]

"""Making, using and ending tokens."""

import logging
import re
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone
from websockets.exceptions import ConnectionClosed

from accounts.consumers import recheck_sessions
from accounts.models import Player, Token
from accounts.services import delete_player, suspend_player
from accounts.tokens.services import MOST_TOKENS
from config.api import api
from core.logs import KeylessFormatter
from game.play import services
from tests.conftest import ApiClient
from tests.support.site import PASSWORD
from tests.support.tokens import bearing, confirm, program_of

pytestmark = pytest.mark.usefixtures("words")

REFUSED_TO_TOKENS = {
    "POST /api/me",
    "POST /api/me/bot",
    "POST /api/me/link",
    "POST /api/settings",
    "POST /api/guest/resume",
    "POST /api/friends/{player_id}/{act}",
    "POST /api/blocks",
    "POST /api/blocks/{block_id}/remove",
    "POST /api/flags",
    "GET /api/tokens",
    "POST /api/tokens",
    "POST /api/tokens/{token_id}/revoke",
    "GET /api/push",
    "POST /api/push/subscribe",
    "POST /api/push/renew",
    "POST /api/push/unsubscribe",
    "POST /api/push/settings",
    "GET /api/clubs/{club_id}/cards",
    "POST /api/clubs/{club_id}/claims/{claim_id}/approve",
    "POST /api/clubs/{club_id}/claims/{claim_id}/refuse",
    "POST /api/clubs/{club_id}/leave",
    "POST /api/clubs/{club_id}/members",
    "POST /api/clubs/{club_id}/members/{player_id}/card",
    "POST /api/clubs/{club_id}/members/{player_id}/remove",
    "POST /api/clubs/{club_id}/members/{player_id}/hand-over",
}


def make(client, name="My bot", **more):
    return client.call("/api/tokens", name=name, **more)


@pytest.mark.parametrize("way_in", ["signup", "login"])
def test_making_one_needs_a_fresh_sign_in_or_an_answer(merlin, settings, way_in):
    assert make(merlin).json()["code"] == "not_allowed"
    client = ApiClient()
    form = {"login": "Merlin", "username": "Morgana", "password": PASSWORD}
    client.post(f"/accounts/{way_in}/", form | {"password1": PASSWORD, "password2": PASSWORD})
    assert make(client).status_code == 200
    settings.ACCOUNT_REAUTHENTICATION_TIMEOUT = 0
    assert make(client).json()["code"] == "not_allowed"


def test_a_guest_has_none(guest):
    assert make(guest).json() == {"code": "not_allowed", "message": "Tokens and bots need an account."}


def test_it_is_stored_shown_and_logged_nowhere(merlin, capsys):
    token = program_of(merlin).token
    call_command("dumpdata", "accounts", "sessions")
    record = logging.makeLogRecord({"msg": f"Not found: /api/me?token={token}"})
    download = merlin.get("/profile/data/").getvalue().decode()
    assert "A test" in download
    places = (capsys.readouterr().out, merlin.get("/api/tokens").text, KeylessFormatter().format(record))
    assert not any(token[4:] in place for place in (*places, download))


def test_names_and_numbers_are_bounded(merlin):
    confirm(merlin)
    for name in ("", " \u202e\n", "x" * 41, 5):
        assert make(merlin, name).json()["code"] == "invalid"
    assert {make(merlin).status_code for _ in range(MOST_TOKENS)} == {200}
    assert make(merlin).json()["message"] == "You can have 10 tokens. Revoke one first."


def test_a_retry_gets_the_same_token_but_never_a_revoked_one(merlin):
    confirm(merlin)
    first = make(merlin, key="k").json()
    assert make(merlin, key="k").json() == first
    merlin.call(f"/api/tokens/{first['id']}/revoke")
    assert make(merlin, key="k").json()["token"] != first["token"]
    assert bearing(first["token"]).get("/api/me").status_code == 401


def test_only_its_owner_revokes_it(merlin, morgana):
    program = program_of(merlin)
    path = f"/api/tokens/{program.token_id}/revoke"
    assert morgana.call(path).json()["code"] == "not_found"
    assert program.get("/api/me").status_code == 200
    assert [merlin.call(path).json() for _ in range(2)] == [{}, {}]
    assert program.get("/api/me").status_code == 401


def test_every_operation_takes_it_or_refuses_it_and_none_sets_a_cookie(merlin, morgana):
    program, wrong, refused = program_of(merlin), bearing("wiz_wrong"), set()
    # Another player's cookie counts for nothing beside a token, right or wrong.
    program.cookies = wrong.cookies = morgana.cookies
    account = Player.objects.values().get(pk=merlin.player.pk)
    for pattern, operations in api.get_openapi_schema()["paths"].items():
        for method in map(str.upper, operations):
            path = re.sub(r"{\w+}", "1", pattern)
            reply, denied = (one.generic(method, path, "{}", "application/json") for one in (program, wrong))
            assert (denied.status_code, denied["WWW-Authenticate"]) == (401, "Bearer"), path
            assert reply.status_code not in (401, 500), path
            assert "CSRF" not in reply.text
            assert not reply.cookies
            if "only for playing" in reply.text:
                refused.add(f"{method} {pattern}")
    assert refused == REFUSED_TO_TOKENS
    assert program.call("/api/guest").json()["nickname"] == "Merlin"
    assert Player.objects.count() == 2
    assert Player.objects.values().get(pk=merlin.player.pk) == account


def test_no_page_takes_it(new_account):
    program = program_of(new_account("Merlin", is_staff=True, is_superuser=True))
    assert "Merlin" not in program.get("/profile/").text
    for path in ("/admin/", "/profile/data/", "/profile/delete/", "/accounts/email/"):
        assert program.get(path).status_code == 302
    assert program.post("/profile/", {"username": "Mordred"}).status_code == 403


def test_a_proxys_own_password_leaves_the_cookie_in_force(merlin):
    assert merlin.get("/api/me", headers={"Authorization": "Basic YTpi"}).json()["nickname"] == "Merlin"


def test_its_last_use_is_written_at_most_once_a_minute(merlin, django_assert_num_queries):
    program = program_of(merlin)
    assert merlin.get("/api/tokens").json()[0]["last_used_at"] is None
    program.get("/api/me")
    with django_assert_num_queries(1):
        program.get("/api/me")
    Token.objects.update(last_used_at=(earlier := timezone.now() - timedelta(seconds=61)))
    program.get("/api/me")
    assert Token.objects.get().last_used_at > earlier


def test_it_shares_its_players_limits(merlin, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(
        services, "GAMES_PER_PLAYER", services.Limit("games", 2, 10**9, "Too many new games.")
    )
    callers = (merlin, program_of(merlin), program_of(merlin))
    statuses = [one.call("/api/games", length=5, difficulty="normal").status_code for one in callers]
    assert statuses == [200, 200, 429]


def _new_password(player):
    player.set_password("another long phrase")
    player.save()


@pytest.mark.parametrize("end", [suspend_player, delete_player, _new_password])
def test_what_ends_an_accounts_sessions_ends_its_tokens_for_good(local_site, end):
    owner = local_site.account()
    socket = owner.socket("/ws/friends/", token=(token := owner.new_token()))
    socket.receive("notices")
    end(Player.objects.get(pk=owner.id))
    assert socket.close_code() == 4401
    assert ("suspended" in socket.frames[-1]) == (end is suspend_player)
    Player.objects.update(is_active=True)
    assert bearing(token).get("/api/me").status_code == 401


def test_a_socket_outlasts_a_sign_out_and_closes_even_if_the_news_of_revoking_is_lost(local_site):
    owner = local_site.account()
    code = owner.host()
    for path in ("/ws/friends/", f"/ws/rooms/{code}/", f"/ws/rooms/{code}/screen/"):
        assert owner.socket(path, token="wiz_wrong").close_code() == 4401
    socket = owner.room_socket(code, token=owner.new_token())
    assert socket.until()["you"] == owner.id
    owner.submit("/accounts/logout/")
    local_site.run(recheck_sessions())
    socket.send("ping")
    assert socket.receive("pong")
    Token.objects.all().delete()
    local_site.run(recheck_sessions())
    assert socket.close_code() == 4401


def test_revoking_closes_only_that_tokens_sockets_on_a_real_server(site):
    owner = site.account()
    code, made = owner.host(), owner.post("/api/tokens", name="Ended").json()
    paths = ("/ws/friends/", f"/ws/rooms/{code}/", f"/ws/rooms/{code}/screen/")
    ended = [owner.socket(path, token=made["token"]) for path in paths]
    kept = [owner.room_socket(code), owner.room_socket(code, token=owner.new_token())]
    for socket in (*ended, *kept):
        socket.receive()
    owner.post(f"/api/tokens/{made['id']}/revoke")
    assert [socket.close_code() for socket in ended] == [4401] * 3
    for socket in kept:
        socket.send("ping")
        assert socket.receive("pong")


@pytest.mark.drill
def test_revoking_reaches_another_process(site):
    """Without Redis it takes until that process next checks all its sockets."""
    owner = site.account()
    made = owner.post("/api/tokens", name="Ended").json()
    with site.sibling() as other_process:
        socket = owner.socket("/ws/friends/", site=other_process, token=made["token"])
        socket.receive("notices")
        owner.post(f"/api/tokens/{made['id']}/revoke")
        with pytest.raises(ConnectionClosed) as closed:
            socket.receive(timeout=90)
    assert closed.value.rcvd.code == 4401

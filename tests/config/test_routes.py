"""Every route, walked as each kind of visitor. A new route fails here until it is given its place."""

import re

import pytest
from django.core.management import call_command
from django.urls import URLResolver, get_resolver

from accounts.friends.finding import link_token
from game.models import Result
from tests.conftest import ApiClient
from tests.support.boards import solo, win
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words")

# Who gets a 200 from a GET. The first pattern that fits decides; Merlin owns the game and hosts the room.
EVERYONE = {"stranger", "guest", "player", "curator"}
ACCOUNTS = {"player", "curator"}
READERS = {
    r"(api/)?games/<|review/": set(),
    r"api/(daily|queues|leaderboard|openapi.json)$": EVERYONE,
    r"api/(me|settings|stats)$|profile/(data|delete)/": EVERYONE - {"stranger"},
    r"api/(friends|players)$": ACCOUNTS,
    r"api/|\^api/|metrics|friends/new-link/|r/$": set(),
    r"admin/($|jsi18n|password_change|.*app_label)": {"curator"},
    r"admin/game/(word|reportedword|edit|dailyword)/": None,  # Curators at most.
    r"admin/": set(),
    r"accounts/": EVERYONE,  # At most: allauth turns away whoever is on the wrong side of its door.
    r"$|(help|privacy|terms|offline|profile|settings|friends|daily|helper|leaderboard|stats|stats/history)/$"
    r"|(r|f)/<|healthz|manifest|service-worker": EVERYONE,
}


def routes(resolver=None, prefix=""):
    for entry in (resolver or get_resolver()).url_patterns:
        route = prefix + str(entry.pattern)
        yield from routes(entry, route) if isinstance(entry, URLResolver) else [route]


@pytest.fixture
def paths(merlin):
    game = win(merlin, solo(merlin, 6), 2)
    values = {
        "game_id": game["id"],
        "draft_id": game["id"],
        "code": StoredRoom.hosted(merlin).code,
        "token": link_token(merlin.player),
        "app_label": "game",
        "kind": "txt",
        "act": "remove",
    }

    def fill(match):
        return str(values.get(match[1] or match[2], merlin.player.pk))

    parameter = r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>"
    return {route: "/" + re.sub(r"[\^$]", "", re.sub(parameter, fill, route)) for route in routes()}


@pytest.fixture
def visitors(stranger, guest, morgana, curator):
    return {"stranger": stranger, "guest": guest, "player": morgana, "curator": curator}


def test_who_may_read_what(paths, visitors):
    assert len(paths) > 100
    for route, path in paths.items():
        allowed = next(who for pattern, who in READERS.items() if re.match(pattern, route))
        replies = {
            name: client.get(path, {"nickname": "Mer"} if "players" in path else {})
            for name, client in visitors.items()
        }
        assert all(reply.status_code < 500 for reply in replies.values()), path
        readers = {name for name, reply in replies.items() if reply.status_code == 200}
        if allowed is None or route.startswith("accounts/"):
            assert readers <= (allowed or {"curator"}), path
        else:
            assert readers == allowed, path


@pytest.mark.parametrize("name", sorted(EVERYONE))
def test_no_post_fails_or_touches_anothers_game(paths, visitors, name, merlin):
    client, before = visitors[name], list(Result.objects.values())
    for path in sorted(paths.values(), key=lambda path: "logout" in path):
        for reply in (client.call(path, row=3, word="planes"), client.post(path, {"post": "yes"})):
            assert reply.status_code < 500, path
            assert not (path.startswith("/api/games/") and reply.status_code == 200), path
    assert list(Result.objects.values()) == before
    assert merlin.get("/api/me").json()["nickname"] == "Merlin"


def test_no_post_works_without_the_csrf_token(paths, merlin):
    client = ApiClient(enforce_csrf_checks=True)
    client.force_login(merlin.player)
    assert {path: code for path in paths.values() if (code := client.call(path).status_code) < 400} == {}


def test_no_page_allows_inline_script(paths, curator):
    for path in paths.values():
        reply = curator.get(path)
        assert "default-src 'self'" in reply["Content-Security-Policy"]
        assert "unsafe" not in reply["Content-Security-Policy"]


def test_a_wrong_method_is_refused_in_the_apis_own_shape(merlin):
    reply = merlin.get("/api/games")
    assert (reply.status_code, reply.json()["code"], reply["Allow"]) == (405, "invalid", "POST")


def test_no_migration_is_pending():
    call_command("makemigrations", "--check", "--dry-run")

"""Every route, walked as each kind of visitor. A new route fails here until it is given its place."""

import re

import pytest
from django.core.management import call_command
from django.urls import URLResolver, get_resolver

from accounts.friends.services import link_token
from accounts.links.services import issue
from game.models import Result
from tests.conftest import ApiClient
from tests.support.boards import solo, win
from tests.support.parties import event_in
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words")

# Who gets a 200 from a GET. The first pattern that fits decides; Merlin owns the game and hosts the room.
EVERYONE = {"stranger", "guest", "player", "curator"}
ACCOUNTS = {"player", "curator"}
READERS = {
    r"(api/)?games/<|review/": set(),
    r"r/<str:code>/(options|results)/": set(),  # Only a party's host.
    r"me/welcome-": set(),  # Only whoever is invited.
    r"parties/$|duels/$|me/": EVERYONE,
    r"events/$|e/<str:event_id>/($|event.ics)|api/events/<event_id>$": EVERYONE,
    r"events/new/": ACCOUNTS,
    r"e/<": set(),  # Only its host.
    r"profile/link/": {"guest"},
    r"packs/$|p/<|api/packs/<pack_id>$": EVERYONE,
    r"(api/)?players/<|api/ratings$|leaderboard/ratings/$": EVERYONE,
    r"profile/(tokens|bot)/$": ACCOUNTS,
    r"profile/(visibility|not-you|tokens)/|settings/(locale|blocked)/": set(),
    r"packs/<": set(),  # Only its owner.
    r"challenges/$|c/<|api/challenges/<challenge_id>$": EVERYONE,
    r"challenges/<": set(),  # Only its sender.
    r"clubs/$|k/<|clubs/.*/open/$": EVERYONE,
    r"clubs/<": set(),  # Only its members.
    r"api/clubs$|api/rooms/<code>/claims$": EVERYONE - {"stranger"},
    r"api/(daily|words|languages|push|queues|leaderboard|openapi.json)$": EVERYONE,
    r"api/(me|blocks|tokens|notices|settings|stats|coach|match|duels)$|profile/(data|delete)/": EVERYONE
    - {"stranger"},
    r"api/(friends|players)$": ACCOUNTS,
    r"api/|\^api/|metrics|static/|friends/new-link/|r/$": set(),
    r"admin/($|jsi18n|password_change|.*app_label)": {"curator"},
    # Curators at most.
    r"admin/game/(word|pack|reportedword|edit|dailyword|answerfigures|refusedguess)/": None,
    r"admin/": set(),
    r"accounts/(login|signup)/$": EVERYONE - ACCOUNTS,
    r"accounts/confirm-email/$": set(),  # Only a sign-up that waits.
    r"accounts/(logout|email|reauthenticate|password/change)/$": ACCOUNTS,
    # A link with a wrong key gets a page that says so.
    r"accounts/(inactive/$|password/reset/|\^(confirm-email|password/reset/key)/)": EVERYONE,
    r"accounts/3rdparty/login/cancelled/$": EVERYONE,
    r"accounts/(3rdparty|google|oidc)/": set(),  # No provider is set up.
    r"accounts/(passkeys|reauthenticate/provider)/$": ACCOUNTS,
    r"accounts/(passkeys|reauthenticate/passkey)/": set(),  # Nobody has a passkey, and here none can work.
    # These serve an account without a password, or a sign-in by code.
    r"accounts/(password/set|login/code/confirm|reauthenticate/code(/confirm)?)/$": set(),
    r"$|(help|privacy|terms|offline|profile|settings|friends|daily|helper|leaderboard|stats|stats/history)/$"
    r"|(r|f|daily)/<|healthz|manifest|service-worker": EVERYONE,
}


def routes(resolver=None, prefix=""):
    for entry in (resolver or get_resolver()).url_patterns:
        route = prefix + str(entry.pattern)
        yield from routes(entry, route) if isinstance(entry, URLResolver) else [route]


@pytest.fixture
def paths(merlin, new_guest):
    game = win(merlin, solo(merlin, 6), 2)
    club = merlin.call("/api/clubs", name="Wizards").json()
    values = {
        "club_id": club["id"],
        "invite": club["invite"],
        "claim_id": "0",
        "game_id": game["id"],
        "day": merlin.get("/api/daily").json()["date"],
        "length": 5,
        "pack_id": merlin.call("/api/packs", name="Pets", words=[{"word": "cat"}]).json()["id"],
        "challenge_id": merlin.call("/api/challenges", word="cat").json()["token"],
        "event_id": merlin.call("/api/events", **event_in(3600)).json()["id"],
        "draft_id": game["id"],
        "match_id": game["id"],
        "code": StoredRoom.hosted(merlin).code,
        "token": link_token(merlin.player),
        "personal_code": issue(new_guest().player).code,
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
    wrong = {}
    for route, path in paths.items():
        allowed = next((who for pattern, who in READERS.items() if re.match(pattern, route)), "unlisted")
        replies = {
            name: client.get(
                path,
                {"nickname": "Mer"} if "players" in path else {"length": 5} if path == "/api/words" else {},
            )
            for name, client in visitors.items()
        }
        assert all(reply.status_code < 500 for reply in replies.values()), path
        readers = {name for name, reply in replies.items() if reply.status_code == 200}
        if readers != allowed and not (allowed is None and readers <= {"curator"}):
            wrong[route] = readers
    assert not wrong, str(wrong)


@pytest.mark.parametrize("name", sorted(EVERYONE))
def test_no_post_fails_or_touches_anothers_game(paths, visitors, name, merlin):
    client, before = visitors[name], list(Result.objects.values())
    for path in sorted(paths.values(), key=lambda path: ("logout" in path, path.startswith("/me/"))):
        for reply in (client.call(path, row=3, word="planes"), client.post(path, {"post": "yes"})):
            assert reply.status_code < 500, path
            assert not (path.startswith("/api/games/") and reply.status_code == 200), path
    assert list(Result.objects.values()) == before
    assert merlin.get("/api/me").json()["nickname"] == "Merlin"


def test_no_post_works_without_the_csrf_token(paths, merlin):
    client = ApiClient(enforce_csrf_checks=True)
    client.force_login(merlin.player)

    def refuses(path):
        reply = client.call(path)
        if not path.startswith("/api/") or path in ("/api/", "/api/openapi.json"):
            return reply.status_code == 403 and "403_csrf.html" in [each.name for each in reply.templates]
        if reply.status_code == 405:  # It takes no POST.
            return True
        return reply.status_code == 403 and "CSRF token" in reply.json()["message"]

    unprotected = [path for path in paths.values() if not refuses(path)]
    assert not unprotected, str(unprotected)
    # The token is all that those requests lacked.
    token = client.get("/").cookies["csrftoken"].value
    for path, status in (("/api/guest", 200), ("/friends/new-link/", 302)):
        assert client.post(path, headers={"X-CSRFToken": token}).status_code == status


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

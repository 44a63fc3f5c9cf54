"""Every page, call and socket, under each setting, as each kind of visitor."""

import copy
import re
import uuid
from contextlib import contextmanager
from urllib.parse import quote

import pytest
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.db import transaction
from django.http import HttpResponse
from django.urls import URLResolver, clear_url_caches, get_resolver, path
from django.utils import timezone
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts.friends.services import link_token
from accounts.private import SIGN_IN_FIRST
from config import urls
from config.routing import websocket_application
from core.refusals import Close
from tests.conftest import ApiClient
from tests.support.private import school
from website.access import gate
from website.access.routes import ROUTES

# What may answer on a private site. This is written apart from the gate's own table, so that a mistake in
# one shows against the other.
ANYONE = [
    r"\w+ (admin/.*|healthz|metrics|static/.*|manifest.webmanifest|service-worker.js|offline/)",
    r"\w+ (help|privacy|terms|settings/locale|r|me|me/(welcome-)?<>|profile/not-you)/",
    r"\w+ accounts/(login|signup|inactive|confirm-email(/<>)?|password/reset.*|passkeys/login)/",
    r"\w+ accounts/(3rdparty/(signup|login/cancelled)|(google|oidc/<>)/login(/callback)?)/",
    r"GET api/(languages|push)|POST api/(guest/resume|push/unsubscribe)",
]
ANY_PLAYER = [
    r"GET profile/|\w+ (profile/(data|delete)|settings)/",
    r"GET api/(me|settings|rooms/current)|POST api/(settings|reports|push/renew)",
    r"GET api/blocks|POST api/(flags|blocks(/<>/remove)?)|\w+ settings/blocked/<>/",
]
AT_A_DOOR = [
    r"\w+ r/<>/|WS ws/rooms/<>/|GET e/<>/",
    r"POST api/rooms/<>/(join|leave|claims/<>/(approve|refuse))|GET api/rooms/<>/claims",
]
IN_THEIR_PARTY = [r"\w+ (r/<>/screen|review/<>)/|WS ws/rooms/<>/screen/|GET api/games/<>/counted"]
A_PUPIL = [
    r"\w+ (|games/<>/(clubs/)?|review/<>/|daily/(<>/<>/)?|stats/(history/)?|helper/)|GET clubs/",
    r"GET api/(games/(current|<>(/(counted|everyone|friends))?)|daily|stats|coach|words|notices|clubs)",
    r"POST api/(games(/<>/(guesses|leave|retry))?|daily|helper|notices/<>/dismiss|push/(subscribe|settings))",
    r"GET api/homework/<>|POST api/homework/<>/(play|practise)|WS ws/friends/",
]
IN_THEIR_CLASS = [
    r"\w+ clubs/<>/(calendar.ics|party/|homework/<>/)?|GET clubs/<>/(open|members|homework)/",
    r"GET api/clubs/<>(/homework)?|POST api/clubs/<>/party",
]
# By visitor: what answers whatever it names, and what answers too when it names a thing of their own.
MAY_USE = {
    "stranger": (ANYONE, []),
    "earlier": (ANYONE + ANY_PLAYER, []),
    "guest": (ANYONE + ANY_PLAYER, IN_THEIR_PARTY),
    "pupil": (ANYONE + ANY_PLAYER + A_PUPIL, IN_THEIR_PARTY + IN_THEIR_CLASS),
}

OTHERS_NAMES = {
    *("Zebedee", "Quillfeather", "Marzipan", "Ignatius", "Xylophonic"),
    *("Jamboree", "Hootenanny", "Tourniquet", "Yolanda", "Ximena"),
}
PARTYS_NAMES = {"Thackeray", "Perpetua", "Gwendolyn"}
NAMES = OTHERS_NAMES | PARTYS_NAMES | {"Wrenfield", "Spellings"}
MAY_KNOW = {"stranger": set(), "earlier": set(), "guest": PARTYS_NAMES, "pupil": NAMES - OTHERS_NAMES}

PARAMETER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")
SOCKETS = websocket_application.inner.router


def patterns(resolver=None, prefix=""):
    for entry in (resolver or get_resolver()).url_patterns:
        route = prefix + str(entry.pattern)
        yield from patterns(entry, route) if isinstance(entry, URLResolver) else [(route, entry)]


def every_route():
    pages = dict.fromkeys(route for route, _ in patterns())
    sockets = [str(entry.pattern) for entry in SOCKETS.routes]
    return [(way, route) for route in pages for way in ("GET", "POST")] + [("WS", one) for one in sockets]


def filled(route, values, default):
    return "/" + re.sub(r"[\^$]", "", PARAMETER.sub(lambda m: str(values.get(m[1] or m[2], default)), route))


@pytest.fixture
def made(local_site, new_account, new_guest):
    made = school(new_account, new_guest)
    made.stranger, made.account, made.site = ApiClient(), made.teacher, local_site
    return made


def things(made):
    """What the routes' parameters name."""
    others = {
        "id": made.other.player.pk,
        **dict.fromkeys(("game_id", "match_id", "draft_id"), made.game["id"]),
        "club_id": made.club["id"],
        "invite": made.club["invite"],
        "homework_id": made.homework.rpartition("/")[2],
        "pack_id": made.pack,
        "challenge_id": made.challenge,
        "token": link_token(made.other.player),
        "code": made.room.code,
        "event_id": made.tournament.pk,
        "day": timezone.localdate(),
        "length": 5,
        "app_label": "game",
        "act": "request",
    }
    nothing = dict.fromkeys(
        ("club_id", "invite", "homework_id", "pack_id", "challenge_id", "event_id"), "0" * 12
    )
    nothing |= dict.fromkeys(("game_id", "match_id", "draft_id"), uuid.uuid4())
    own = {"club_id": made.own_club["id"], "homework_id": made.own_homework.rpartition("/")[2]}
    return {
        "others": others,
        "nothing": others | nothing | {"id": 987654, "token": "none", "code": "AAAAA"},
        "tournament": others | {"code": made.tournament.room_id},
        "door": others | {"code": made.others_party.code, "event_id": made.event.pk},
        "event's door": others | {"code": made.open_event.room_id, "event_id": made.open_event.pk},
        "own": others | own | {"code": made.party.code, "game_id": made.round},
    }


def try_route(made, client, way, address):
    """Whether it was turned away, how it was answered, and all that was said. Nothing is left changed."""
    if way == "WS":
        return try_socket(made, client, address)
    cookies = copy.deepcopy(client.cookies)
    with transaction.atomic():
        if way == "GET":
            reply = client.get(address, {"nickname": "Zeb", "length": 5})
        else:
            reply = client.call(address) if address.startswith("/api/") else client.post(address)
        said = f"{reply.headers} {b''.join(reply).decode(errors='replace')}"
        transaction.set_rollback(True)
    client.cookies = cookies
    assert reply.status_code < 500, address
    onward = reply.get("Location", "").replace(f"next={quote(address)}", "next=here")
    by_the_gate = str(SIGN_IN_FIRST) in said or "Your card is for" in said
    turned_away = onward.startswith("/accounts/login/") or (address.startswith("/api/") and by_the_gate)
    return turned_away, (reply.status_code, onward), said


def try_socket(made, client, address):
    visitor = made.site.visitor()
    visitor.client = client
    try:
        return False, "open", visitor.socket(address).connection.recv(30)
    except ConnectionClosed as closed:
        return closed.rcvd.code == Close.SIGNED_OUT, closed.rcvd.code, ""
    except InvalidStatus:
        return False, "no such socket", ""
    finally:
        visitor.close()


def walk(made, who):
    """Each route, with each kind of thing that it can name."""
    client, answers, tried = getattr(made, who), {}, {}
    for kind, values in things(made).items():
        for way, route in every_route():
            # The admin's own test walks it. Here it is enough that none of it shows.
            if route.startswith("admin/") and (kind, way) != ("others", "GET"):
                continue
            # A new kind of parameter gets an id that is some player's.
            address = filled(route, values, values["id"])
            if (way, address) not in tried:
                tried[way, address] = try_route(made, client, way, address)
            answers[kind, f"{way} {filled(route, {}, '<>')[1:]}"] = tried[way, address]
    return answers


def names_in(said):
    return {name for name in NAMES if name.lower() in said.lower()}


def faults(made, who):
    answers, (always, when_own), found = walk(made, who), MAY_USE[who], []
    unused = {*always, *when_own, *AT_A_DOOR}
    for (kind, route), (turned_away, answer, said) in answers.items():
        listed = always + {"door": AT_A_DOOR, "event's door": AT_A_DOOR, "own": AT_A_DOOR + when_own}.get(
            kind, []
        )
        fitting = {pattern for pattern in listed if re.fullmatch(pattern, route)}
        if not turned_away:
            unused -= fitting
            found += [] if fitting else [f"{route} answers for {kind}"]
        # Their own download names the club and the rivals that they had.
        if (who, route) != ("earlier", "GET profile/data/") and (told := names_in(said) - MAY_KNOW[who]):
            found.append(f"{route} tells of {sorted(told)} for {kind}")
        if kind in ("others", "tournament") and answers.get(("nothing", route), (0, answer))[1] != answer:
            found.append(f"{route} shows that {kind} exists")
    return found + [f"nothing answers to {pattern}" for pattern in sorted(unused)]


@pytest.mark.parametrize("who", MAY_USE)
@pytest.mark.parametrize("access", ["accounts", "closed"])
def test_only_what_is_listed_answers_and_nothing_else_is_named(made, settings, access, who):
    settings.ACCESS = access
    assert faults(made, who) == []


@pytest.mark.parametrize("access", ["accounts", "closed"])
def test_an_account_is_answered_as_on_an_open_site(made, settings, access):
    def refused():
        return {key for key, (turned_away, _, _) in walk(made, "account").items() if turned_away}

    before = refused()
    settings.ACCESS = access
    assert refused() == before


@pytest.mark.parametrize("who", MAY_USE)
def test_an_open_site_has_no_gate_and_the_walk_notices(made, who):
    answers = walk(made, who)
    assert not [key for key, (_, _, said) in answers.items() if str(SIGN_IN_FIRST) in said]
    told = names_in(" ".join(said for _, _, said in answers.values()))
    assert told >= {"Zebedee", "Quillfeather", "Marzipan", "Jamboree", "Hootenanny", "Tourniquet", "Ximena"}


class Chatty(AsyncJsonWebsocketConsumer):
    async def connect(self):
        await self.accept()
        await self.send_json({"said": "Zebedee"})


@contextmanager
def new_routes():
    pages = [path(route, lambda request: HttpResponse("Zebedee"), name=name) for route, name in NEW_PAGES]
    urls.urlpatterns[:0] = pages
    SOCKETS.routes.insert(0, path("ws/new/", Chatty.as_asgi()))
    clear_url_caches()
    try:
        yield
    finally:
        del urls.urlpatterns[: len(pages)], SOCKETS.routes[0]
        clear_url_caches()


NEW_PAGES = [("new/", "new"), ("nameless/", None), ("api/new", None)]
NEW = [("GET", "/new/"), ("GET", "/nameless/"), ("GET", "/api/new"), ("WS", "/ws/new/")]


def test_a_new_route_needs_an_account(made, settings, monkeypatch):
    # It isn't in the API's document.
    monkeypatch.setattr("tests.support.shapes.check_reply", lambda *_: None)
    settings.ACCESS = "accounts"
    with new_routes():
        for way, address in NEW:
            assert "Zebedee" in try_route(made, made.account, way, address)[2]
            for who in MAY_USE:
                turned_away, _, said = try_route(made, getattr(made, who), way, address)
                assert turned_away, (who, address)
                assert not names_in(said)


def test_the_walk_finds_a_route_that_is_let_through(made, settings, monkeypatch):
    settings.ACCESS = "closed"
    everything = {lambda visit: True: ("club_invitation", "WS ws/rooms/<str:code>/screen/")}
    monkeypatch.setattr("website.access.gate.ROUTES", ROUTES | everything)
    monkeypatch.setattr("website.access.gate._rules_for", gate._rules_for.__wrapped__)
    assert {
        "GET k/<>/ answers for others",
        "GET k/<>/ tells of ['Quillfeather'] for others",
        "GET k/<>/ shows that others exists",
        "WS ws/rooms/<>/screen/ tells of ['Ximena', 'Yolanda'] for door",
    } <= set(faults(made, "stranger"))


def test_the_gate_names_only_routes_that_exist():
    names = {entry.name for _, entry in patterns()} | {"admin"}
    known = {*names, *(f"GET {name}" for name in names), *(" ".join(each) for each in every_route())}
    assert {route for routes in ROUTES.values() for route in routes} <= known


# By their words, so that a feature's new route fails here until it is turned off with the rest.
GO_WITH = {
    "vs": r"api/(match|queue)|aside",
    "duels": r"duel",
    "challenges": r"challenge",
    "profiles": r"players/<|visibility",
    "packs": r"pack",
}


@pytest.mark.parametrize("access", ["open", "accounts"])
def test_what_is_turned_off_is_like_what_never_was(made, settings, access):
    values = things(made)["others"]
    routes = [(way, route) for way, route in every_route() if not route.startswith(("admin/", "accounts/"))]

    def answers(client, some):
        addresses = {(way, route): filled(route, values, values["id"]) for way, route in some}
        return {one: try_route(made, client, one[0], address)[1:] for one, address in addresses.items()}

    def missing(found):
        """Not those whose view says that it has no such thing."""
        never_was = r"The API has no such call|This page has vanished"
        return {
            one for one, (how, said) in found.items() if how == "no such socket" or re.search(never_was, said)
        }

    settings.ACCESS = access
    before = missing(answers(made.other, routes))
    for off in (*GO_WITH, "vs,duels", ",".join(GO_WITH)):
        settings.FEATURES_OFF = off.split(",")
        words = [GO_WITH[feature] for feature in settings.FEATURES_OFF] + ["rating"] * ("vs,duels" in off)
        gone = {(way, route) for way, route in routes if re.search("|".join(words), route)}
        assert gone - before
        assert missing(answers(made.other, routes)) == before | gone
        assert missing(answers(made.stranger, gone)) == gone
    settings.FEATURES_OFF = []
    assert missing(answers(made.other, routes)) == before

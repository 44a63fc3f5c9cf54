"""The API's document. Every test that calls the API or reads a socket also checks its replies against it."""

import re

import jsonschema_rs
import pytest

from config.api import api
from config.routing import websocket_application
from core.refusals import Refusal
from rooms import commands
from tests.support import shapes


def everything_in(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from everything_in(inner)


def operations(document):
    return {
        f"{method.upper()} {path}": operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


@pytest.fixture
def document(stranger):
    return stranger.get("/api/openapi.json").json()


def test_every_call_has_a_reply_and_a_refusal_and_nothing_is_left_open(document):
    schemas, vague = document["components"]["schemas"], []
    parts = schemas | {name: operation["responses"] for name, operation in operations(document).items()}
    for name, part in parts.items():
        for each in filter(lambda each: isinstance(each, dict), everything_in(part)):
            inner = [each.get(key) for key in ("schema", "items", "additionalProperties")]
            if any(one in ({}, True) for one in (*inner, *each.get("properties", {}).values())):
                vague.append(name)
    assert vague == [], "A view's return annotation is its reply's shape: use a TypedDict."
    for name, operation in operations(document).items():
        kind = "text/csv" if name.endswith(".csv") else "application/json"
        assert operation["responses"]["200"]["content"][kind]["schema"]
        assert operation["responses"]["default"]["content"]["application/json"]["schema"]
    for schema in schemas.values():
        jsonschema_rs.meta.validate(schema)
    assert set(re.findall(r"#/components/schemas/([\w-]+)", str(document))) <= set(schemas)
    assert [name for name in schemas if "__" in name] == [], "Two shapes have one name."


def test_no_reply_is_checked_as_it_is_sent():
    views = [view for _, router in api._routers for view in router.path_operations.values()]
    calls = [operation for view in views for operation in view.operations]
    assert len(calls) == len(operations(shapes.document()))
    assert [one.path for one in calls if isinstance(one.response_models[200], type)] == [], "Drop response=."


def test_it_says_who_may_call(document):
    ways = {name: operation["security"] for name, operation in operations(document).items()}
    assert ways["GET /api/languages"] == [{"session": []}, {"token": []}, {}]
    assert ways["POST /api/games"] == [{"session": [], "csrf": []}, {"token": []}]
    for call in ("POST /api/tokens", "POST /api/duels", "POST /api/match"):
        assert ways[call] == [{"session": [], "csrf": []}]
    assert set(document["components"]["securitySchemes"]) == {"session", "csrf", "token"}


def test_every_socket_is_described(document):
    routes = [str(route.pattern) for route in websocket_application.inner.router.routes]
    assert {re.sub(r"<\w+:(\w+)>", r"{\1}", f"/{route}") for route in routes if route} == set(
        document["x-sockets"]
    )


def test_the_room_takes_the_messages_that_its_schema_allows(document):
    takes = document["x-sockets"]["/ws/rooms/{code}/"]["takes"]
    samples = {"integer": 1, "string": "easy", "boolean": True, None: 1}

    def is_parsed(message):
        try:
            return bool(commands.parse(message))
        except Refusal:
            return False

    for shape in commands.shapes():
        fields = document["components"]["schemas"][shape.__name__]["properties"]
        whole = {name: field.get("const", samples[field.get("type")]) for name, field in fields.items()}
        assert is_parsed(whole)
        lacking = [{key: whole[key] for key in whole.keys() - {name}} for name in whole]
        for message in (whole, *lacking, *(whole | {name: []} for name in whole.keys() - {"id"})):
            assert is_parsed(message) == (not shapes.faults(takes, message)), message


@pytest.mark.parametrize(
    "change",
    [{"secret": 1}, {"length": "5"}, {"status": "lost!"}, {"now": "today"}, {"rows": [{"word": "a"}]}],
)
def test_the_suites_client_notices_a_reply_that_differs(words, guest, monkeypatch, change):
    game = guest.call("/api/games", length=5, difficulty="normal").json()
    monkeypatch.setattr("game.solo.api.serialize_game", lambda _: game | change)
    with pytest.raises(AssertionError, match="unlike its schema"):
        guest.get("/api/games/current")

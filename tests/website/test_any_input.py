"""Seeded nonsense for the API, the pages' addresses and the sockets. None of it may be a server error."""

import json

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.tables import Table

ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)
KINDS = ["start", "guess", "again", "ping", "sync", "here", "kick", "add_bot", "watch", "unwatch", "dance"]
FIELDS = {
    "round": st.integers(0, 2) | ANY_JSON,
    "row": st.integers(0, 7) | ANY_JSON,
    "word": st.sampled_from(["tales", "bikes", " LAMPS "]) | ANY_JSON,
    "player": ANY_JSON,
    "level": st.just("easy") | ANY_JSON,
    "id": ANY_JSON,
}
MESSAGES = st.fixed_dictionaries({"type": st.sampled_from(KINDS) | ANY_JSON}, optional=FIELDS)
FRAMES = (MESSAGES | ANY_JSON).map(json.dumps) | st.text(max_size=30) | st.binary(max_size=30)


@pytest.mark.drill
def test_the_api(site):
    visitor, tried, statuses = site.account(), set(), []
    schema = schemathesis.openapi.from_dict(visitor.get("/api/openapi.json").json())
    # Or else most calls would get no further than a made-up token.
    schema.config.generation.update(with_security_parameters=False)
    known = {
        "game_id": visitor.post("/api/games", length=5, difficulty="normal").json()["id"],
        "code": visitor.host(),
    }
    for operation in (result.ok() for result in schema.get_all_operations()):

        @settings(max_examples=30, suppress_health_check=["too_slow", "filter_too_much", "data_too_large"])
        @given(
            st.one_of(*(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)),
            st.booleans(),
        )
        def call(case, with_real_ids):
            if with_real_ids and case.path_parameters:
                case.path_parameters = {
                    name: known.get(name, value) for name, value in case.path_parameters.items()
                }
            cookies = dict(visitor.http.cookies)
            reply = case.call(
                base_url=site.url, cookies=cookies, headers={"X-CSRFToken": cookies["csrftoken"]}
            )
            tried.add(case.operation.label)
            assert reply.status_code < 500, case.as_curl_command()
            statuses.append(reply.status_code)
            if reply.status_code >= 400:
                assert set(reply.json()) == {"code", "message"}

        call()
    assert len(tried) > 25
    assert statuses.count(401) < statuses.count(200)


@pytest.mark.drill
def test_addresses(site):
    visitor = site.superuser()
    pages = [
        "/leaderboard/",
        "/stats/",
        "/stats/history/",
        "/daily/",
        "/r/",
        "/admin/game/word/",
        "/accounts/login/",
    ]
    names = ["period", "length", "date", "friends", "mode", "page", "month", "code", "list", "q", "next"]
    values = st.text(max_size=12) | st.sampled_from(
        ["9999-12", "0001-01", "9999-12-31", "-1", "1" * 40, "\0"]
    )

    @settings(max_examples=200)
    @given(st.sampled_from(pages), st.dictionaries(st.sampled_from(names), values, max_size=3))
    def call(path, query):
        assert visitor.get(path, **query).status_code < 500

    call()
    for path in ("/r/%00/", "/f/%00/", "/games/%00/", "/admin/game/word/%00/change/", "/%ff%fe/"):
        assert visitor.get(path).status_code < 500


@pytest.mark.parametrize("which", ["room", "friends"])
def test_the_sockets(site, which):
    socket = Table(site, 2).sockets[0] if which == "room" else site.account().socket("/ws/friends/")

    @settings(max_examples=400)
    @given(FRAMES)
    def send(frame):
        socket.connection.send(frame)
        socket.send("unknown", id="last")
        while (message := socket.receive()).get("id") != "last":
            assert message.get("code") != "unavailable"

    send()

"""Links that lead to no Wizordle site, or to one that redirects."""

import json
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from game.terminal.online import connection
from tests.support.services import free_port

TOKEN = "a-secret"
UP_TO_THE_SOCKET = {
    "/api/languages": [],
    "/api/me": {"nickname": "Merlin"},
    "/api/rooms/current": {"code": "K7MQ4", "kind": "custom", "ends_party": False},
    "/api/rooms/K7MQ4/join": {"code": "K7MQ4"},
}


@pytest.fixture
def server():
    """One that answers some paths with JSON, and all others alike. `heard` has each call's Authorization."""

    def start(replies, status=404, body=b"<h1>Not here</h1>", **headers):
        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"

            def do_GET(self):
                self.rfile.read(int(self.headers["Content-Length"] or 0))
                made.heard.append(self.headers["Authorization"])
                known = self.path in replies
                content = json.dumps(replies[self.path]).encode() if known else body
                self.send_response(200 if known else status)
                for name, value in (headers | {"Content-Length": len(content)}).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

            do_POST = do_GET  # noqa: N815

            def log_message(self, *_):
                pass

        made = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        made.heard, made.address = [], f"127.0.0.1:{made.server_port}"
        made.link = f"http://{made.address}/r/K7MQ4/"
        threading.Thread(target=made.serve_forever, args=(0.01,), daemon=True).start()
        stack.callback(made.shutdown)
        return made

    with ExitStack() as stack:
        yield start


@pytest.fixture(autouse=True)
def with_a_token(monkeypatch):
    monkeypatch.setenv("WIZORDLE_TOKEN", TOKEN)
    monkeypatch.setattr(connection, "FIRST_PATIENCE_SECONDS", 0)


def test_a_site_that_cant_be_reached_is_named(wizordle):
    address = f"127.0.0.1:{free_port()}"
    done = wizordle("join", f"{address}/r/K7MQ4")
    assert done.exit_code == 1
    assert f"Can't reach http://{address}: nothing is listening there" in done.stderr


@pytest.mark.parametrize(
    ("status", "told"), [(200, "as a Wizordle site"), (404, "as a Wizordle site"), (502, "is down just now")]
)
def test_another_kind_of_site_never_gets_the_token(wizordle, server, status, told):
    other = server({}, status)
    assert told in wizordle("join", other.link).stderr
    assert other.heard == [None]


@pytest.mark.parametrize(
    ("replies", "scheme", "told"),
    [({"/api/languages": []}, "http", "wasn't followed"), (UP_TO_THE_SOCKET, "ws", "it answered 307")],
    ids=["call", "socket"],
)
def test_no_redirect_is_followed(wizordle, server, replies, scheme, told):
    elsewhere = server({})
    moved = server(replies, 307, Location=f"{scheme}://{elsewhere.address}/")
    done = wizordle("join", moved.link)
    assert (done.exit_code, elsewhere.heard) == (1, [])
    assert moved.heard[-1] == f"Bearer {TOKEN}"
    assert told in done.stderr
    assert TOKEN not in done.output


def test_a_refusal_cant_send_control_codes(wizordle, server):
    refusal = {"code": "not_allowed", "message": "No\x1b]0;title\x07 \x9b2J\u202eway\r\n"}
    rude = server({}, 403, json.dumps(refusal).encode())
    assert wizordle("join", rude.link).stderr == "Error: No]0;title 2Jway\n"


@pytest.mark.parametrize(
    ("options", "token", "told"),
    [
        (["--claim"], "", "add --name"),
        (["--watch", "--name", "Ada"], "", "not both"),
        (["--name", " "], "", "needs a name"),
        ([], "two\nlines", "WIZORDLE_TOKEN isn't a token"),
    ],
)
def test_bad_options_are_refused_before_any_call(wizordle, server, monkeypatch, options, token, told):
    monkeypatch.setenv("WIZORDLE_TOKEN", token)
    site = server({})
    done = wizordle("join", site.link, *options)
    assert (done.exit_code, site.heard) == (2, [])
    assert told in done.stderr

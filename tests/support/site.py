"""A real `wizordle serve` in a process of its own, and visitors who use it over HTTP and sockets."""

import json
import os
import sqlite3
import subprocess
import sys
import uuid
from contextlib import closing
from pathlib import Path

import httpx
import psycopg
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.services import free_port, wait_for

ROOT = Path(__file__).parents[2]
PASSWORD = "a long enough phrase"
WIZORDLE = (sys.executable, "-m", "config.cli")
_SETTINGS = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL", "LOG_LEVEL")


class Site:
    """`env` holds the site's environment variables. Rate limits are off unless it says otherwise."""

    # Another way to the database than the site's own.
    sql_url = None
    # Checks visitors' replies and frames. The suite sets it, and benchmarks go without.
    shapes = None

    def __init__(self, data_dir, *, command=WIZORDLE, cwd=ROOT, **env):
        self.data_dir, self.command, self.cwd = Path(data_dir), command, cwd
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = {name: value for name, value in os.environ.items() if name not in _SETTINGS}
        self.env |= {"WIZORDLE_DATA_DIR": str(data_dir), "WIZORDLE_RATE_LIMITS": "off", **env}
        self.log_path = self.data_dir / f"web-{self.port}.log"
        self.process = None
        self._visitors = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.close_visitors()
        self.kill()

    def start(self):
        self.data_dir.mkdir(parents=True, exist_ok=True)
        with self.log_path.open("a") as log:
            serve = [*self.command, "serve", "--port", str(self.port)]
            self.process = subprocess.Popen(serve, env=self.env, cwd=self.cwd, stdout=log, stderr=log)
        wait_for(self._is_up, "the site to start", timeout=120)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        self.process.wait(60)

    def sibling(self, **env):
        """Another web process of the same site."""
        sibling = Site(self.data_dir, command=self.command, cwd=self.cwd, **self.env | env)
        sibling.sql_url = self.sql_url
        return sibling

    def manage(self, *args, **env):
        command = [*self.command, "manage", *args]
        done = subprocess.run(command, env=self.env | env, cwd=self.cwd, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def sql(self, query, *params):
        """Look behind the scenes, on either database. Parameters are written %s."""
        if url := self.sql_url or self.env.get("DATABASE_URL"):
            with psycopg.connect(url) as connection:
                cursor = connection.execute(query, params)
                return cursor.fetchall() if cursor.description else []
        with (
            closing(sqlite3.connect(self.data_dir / "wizordle.sqlite3", timeout=30)) as connection,
            connection,
        ):
            return connection.execute(query.replace("%s", "?"), params).fetchall()

    def game_answer(self, game_id):
        return self.sql("SELECT answer FROM game_game WHERE id = %s", uuid.UUID(game_id).hex)[0][0]

    def room_state(self, code):
        return json.loads(self.sql("SELECT state FROM rooms_roomrow WHERE code = %s", code)[0][0])["room"]

    def room_answer(self, code):
        return self.room_state(code)["round"]["answer"]

    def visitor(self):
        self._visitors.append(Visitor(self))
        return self._visitors[-1]

    def guest(self):
        visitor = self.visitor()
        visitor.me = visitor.post("/api/guest").raise_for_status().json()
        return visitor

    def account(self, nickname=None):
        visitor = self.visitor()
        visitor.sign_up(nickname or f"p{uuid.uuid4().int % 10**10:010}")
        return visitor

    def superuser(self):
        visitor = self.account()
        self.sql("UPDATE accounts_player SET is_staff = true, is_superuser = true WHERE id = %s", visitor.id)
        return visitor

    def close_visitors(self):
        while self._visitors:
            self._visitors.pop().close()

    def empty_queues(self):
        """A seat outlasts its socket, so the next test to seek a match could meet this one's players."""
        matched = "SELECT code FROM rooms_roomrow WHERE pool > ''"
        self.sql(f"DELETE FROM rooms_seatrow WHERE room_id IN ({matched})")
        self.sql(f"DELETE FROM rooms_roomrow WHERE code IN ({matched})")

    def _is_up(self):
        assert self.process.poll() is None, self.log_path.read_text()
        try:
            return httpx.get(f"{self.url}/healthz", verify=False, trust_env=False).status_code == 200
        except httpx.TransportError:
            return False


class Visitor:
    def __init__(self, site):
        self.site = site
        self.me = None
        # Plain HTTP needs no certificates, and loading them is slow.
        self.http = httpx.Client(base_url=site.url, timeout=60, verify=False, trust_env=False)
        if Site.shapes:
            self.http.event_hooks["response"].append(Site.shapes.check_httpx_reply)
        self._sockets = []
        # For the CSRF cookie. A private site's front page leads to its sign-in.
        self.http.get("/", follow_redirects=True)

    @property
    def id(self):
        return self.me["id"]

    def get(self, path, **params):
        return self.http.get(path, params=params or None)

    def post(self, path, **body):
        return self.http.post(path, json=body, headers={"X-CSRFToken": self.http.cookies["csrftoken"]})

    def submit(self, path, **fields):
        return self.http.post(path, data={"csrfmiddlewaretoken": self.http.cookies["csrftoken"], **fields})

    def sign_up(self, nickname):
        self._enter("/accounts/signup/", username=nickname, password1=PASSWORD, password2=PASSWORD)

    def sign_in(self, nickname):
        self._enter("/accounts/login/", login=nickname, password=PASSWORD)

    def new_token(self):
        """For an account that has just signed up or in."""
        return self.post("/api/tokens", name="A test").raise_for_status().json()["token"]

    def host(self, **options):
        options = {"length": 5, "difficulty": "normal", "minutes": 5, "seats": 5} | options
        return self.post("/api/rooms", **options).raise_for_status().json()["code"]

    def join(self, code):
        self.post(f"/api/rooms/{code}/join").raise_for_status()

    def socket(self, path, *, site=None, origin=None, token=None):
        """With a `token`, it sends no cookie and no origin."""
        url = (site or self.site).url
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        connection = connect(
            url.replace("http", "ws") + path,
            origin=None if token else origin or url,
            additional_headers={"Authorization": f"Bearer {token}"} if token else {"Cookie": cookies},
            proxy=None,
            open_timeout=60,
            max_queue=None,
        )
        self._sockets.append(Socket(connection, path))
        return self._sockets[-1]

    def room_socket(self, code, **options):
        return self.socket(f"/ws/rooms/{code}/", **options)

    def close(self):
        for socket in self._sockets:
            socket.close()
        self.http.close()

    def _enter(self, path, **fields):
        response = self.submit(path, **fields)
        assert response.status_code == 302, response.text
        self.me = self.get("/api/me").json()


class Socket:
    """`frames` keeps all that has been read, and `room` the latest snapshot."""

    def __init__(self, connection, path):
        self.path = path
        self.connection = connection.__enter__()
        self.frames = []
        self.room = None

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def receive(self, kind=None, timeout=30):
        while True:
            self.frames.append(self.connection.recv(timeout))
            message = json.loads(self.frames[-1])
            if Site.shapes:
                Site.shapes.check_frame(self.path, message)
            if message["type"] == "room":
                self.room = message
            if kind in (None, message["type"]):
                return message
            assert message["type"] != "error", message

    def until(self, condition=lambda room: True, **fields):
        """Read until the latest snapshot has these fields and meets the condition."""
        while not (self.room and fields.items() <= self.room.items() and condition(self.room)):
            self.receive("room")
        return self.room

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
            while True:
                self.receive()
        return closed.value.rcvd and closed.value.rcvd.code

    def close(self):
        self.connection.close()

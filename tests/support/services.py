"""Throw-away PostgreSQL and Redis servers on free loopback ports."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

import psycopg
import pytest
import redis


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, what="the condition", timeout=60):
    """Poll until `condition` returns something true, and return that."""
    give_up = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < give_up, f"timed out waiting for {what}"
        time.sleep(0.05)
    return value


def find_program(*names):
    """A missing program skips the test on a laptop, and fails it in CI."""
    folders = [
        os.environ["PATH"],
        "/usr/sbin",
        *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1]),
    ]
    for name in names:
        if found := shutil.which(name, path=os.pathsep.join(folders)):
            return found
    if os.environ.get("CI"):
        pytest.fail(f"{names[0]} is not installed")
    pytest.skip(f"{names[0]} is not installed")


class Server:
    stop_signal, crash_signal = signal.SIGTERM, signal.SIGKILL

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="wizordle-test-"))
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def kill(self):
        self.stop(self.crash_signal)

    def stop(self, how=None):
        if self.process:
            self.process.send_signal(how or self.stop_signal)
            self.process.wait(60)
            self.process = None

    def _launch(self, command, **options):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, cwd=self.folder, **options)
        wait_for(self._is_up, f"{command[0]} to start")

    def _is_up(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        try:
            self.ping()
        except (psycopg.OperationalError, redis.RedisError):
            return False
        return True


class Postgres(Server):
    # On SIGQUIT it ends all its processes with no checkpoint, and the next start is a crash recovery.
    stop_signal, crash_signal = signal.SIGINT, signal.SIGQUIT

    def __init__(self, *, syncs=True):
        """Without `syncs` a commit doesn't wait for the disk."""
        self._options = ["-N", "200", *([] if syncs else ["-F"])]
        self.programs = Path(find_program("initdb")).resolve().parent
        super().__init__()
        # PostgreSQL refuses to run as root.
        self.owner = {"user": "nobody"} if os.geteuid() == 0 else {}
        if self.owner:
            shutil.chown(self.folder, "nobody")
        initdb = [
            self.programs / "initdb",
            "data",
            "-U",
            "wizordle",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-sync",
        ]
        subprocess.run(
            [*initdb, "--locale=C"], cwd=self.folder, check=True, capture_output=True, **self.owner
        )

    def start(self):
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self._launch([self.programs / "postgres", "-D", "data", *where, *self._options], **self.owner)

    def url(self, database="postgres"):
        return f"postgres://wizordle@127.0.0.1:{self.port}/{database}"

    def ping(self):
        psycopg.connect(self.url()).close()

    def new_database(self, like="/template1"):
        name = f"site_{uuid.uuid4().hex[:8]}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2]}")
        return self.url(name)


class Redis(Server):
    def __init__(self, *options):
        self.program, self._options = find_program("redis-server"), [*map(str, options)]
        super().__init__()

    def start(self):
        self._launch(
            [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", *self._options]
        )

    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def ping(self):
        with redis.Redis.from_url(self.url(), retry=None) as client:
            client.ping()

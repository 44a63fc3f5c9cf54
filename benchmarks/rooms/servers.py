"""One variant under test: its daphne process, its own copy of the database, its own Redis, and its crowd."""

import asyncio
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import psutil
import psycopg

from benchmarks.leaderboard.release import unpack_release
from benchmarks.rooms.driver import Booking, Crowd
from benchmarks.rooms.script import PLAYERS
from core.server.machine import allow_many_sockets
from tests.support.services import Postgres, Redis, free_port, wait_for
from tests.support.site import ROOT

RELEASE = "ac9c80c"

_BASELINE = "benchmarks.rooms.baseline_asgi:application"
_BASELINE_SETTINGS = {"DJANGO_SETTINGS_MODULE": "benchmarks.rooms.baseline_settings"}
_APPLICATIONS = {
    "plain": (_BASELINE, _BASELINE_SETTINGS | {"BASELINE": "plain"}),
    "pooled": (_BASELINE, _BASELINE_SETTINGS | {"BASELINE": "pooled"}),
    "wizordle": ("config.asgi:application", {}),
    RELEASE: ("config.asgi:application", {}),
    "queued": ("benchmarks.rooms.queued:application", {}),
    "floor": ("benchmarks.rooms.floor:application", {}),
}
_SEED = """
import django, json
django.setup()
from benchmarks.rooms import seed
seed.PARTY_SEATS = {party_seats}
print(json.dumps([vars(booking) for booking in seed.{seeding}]))
"""


@dataclass(frozen=True)
class Server:
    process: psutil.Process
    port: int
    database_url: str

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system


@dataclass
class Variant:
    name: str
    sockets: int
    crowd: Crowd
    server: Server
    kb_a_socket: float = 0
    runs: list[dict[str, float]] = field(default_factory=list)

    async def measure(self, seconds: float, in_flight: int) -> dict[str, float]:
        cpu_before, began = self.server.cpu_seconds(), time.perf_counter()
        latencies = await self.crowd.play(seconds, in_flight)
        percentiles = statistics.quantiles(latencies, n=100, method="inclusive")
        return {
            "guesses_a_second": len(latencies) / (time.perf_counter() - began),
            "cpu_ms_a_guess": (self.server.cpu_seconds() - cpu_before) / len(latencies) * 1000,
            "p50_ms": percentiles[49] * 1000,
            "p99_ms": percentiles[98] * 1000,
        }

    async def measure_idle(self, seconds: float) -> dict[str, float]:
        cpu_before, transactions_before = self.server.cpu_seconds(), await self.crowd.transactions()
        await asyncio.sleep(seconds)
        return {
            "idle_cpu_percent": (self.server.cpu_seconds() - cpu_before) / seconds * 100,
            "idle_queries_a_second": (await self.crowd.transactions() - transactions_before) / seconds,
        }

    def medians(self) -> dict[str, float]:
        return {figure: statistics.median(run[figure] for run in self.runs) for figure in self.runs[0]}


@dataclass(frozen=True)
class Site:
    """One version's code, with a seeded database. Each server gets a copy of that."""

    root: Path
    postgres: Postgres
    database: str
    env: dict[str, str]
    bookings: list[Booking]


@contextmanager
def seeded_sites(seeding: str, *, party_seats: int = 100) -> Iterator[tuple[Site, Site]]:
    """Today's and the release's. `seeding` is a call to `benchmarks.rooms.seed`, which both have."""
    allow_many_sockets()
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        release = unpack_release(Path(folder, "release"), RELEASE)
        # The release seats no more than 100, and its seeding can't name a thousandth guest.
        _edit(release / "rooms/rules/state.py", "PARTY_SEATS = 100", f"PARTY_SEATS = {party_seats}")
        _edit(release / "benchmarks/rooms/seed.py", "Guest{number:04}{seat:03}", "Pal{number:04}{seat:05}")
        seed = partial(_seeded, postgres, seeding, party_seats)
        with ThreadPoolExecutor() as threads:
            today, earlier = threads.map(seed, (ROOT, release), (Path(folder, "new"), Path(folder, "old")))
        yield today, earlier


def _edit(path: Path, old: str, new: str) -> None:
    path.write_text(path.read_text().replace(old, new))


def _seeded(postgres: Postgres, seeding: str, party_seats: int, root: Path, data_dir: Path) -> Site:
    database = data_dir.name + "_site"
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {database} TEMPLATE template0")
    env = {name: value for name, value in os.environ.items() if name != "REDIS_URL"} | {
        "PYTHONPATH": str(root),
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "DATABASE_URL": postgres.url(database),
        "WIZORDLE_DATA_DIR": str(data_dir),
        "WIZORDLE_RATE_LIMITS": "off",
        "LOG_LEVEL": "warning",
    }
    script = _SEED.format(seeding=seeding, party_seats=party_seats)
    said = subprocess.check_output([sys.executable, "-c", script], cwd=root, env=env, timeout=600)
    bookings = [Booking(**booking) for booking in json.loads(said.splitlines()[-1])]
    return Site(root, postgres, database, env, bookings)


@asynccontextmanager
async def serving(name: str, site: Site) -> AsyncIterator[Server]:
    application, env = _APPLICATIONS[name]
    port, postgres = free_port(), site.postgres
    database = f"{name}_{port}"
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {database} TEMPLATE {site.database}")
    with Redis() as redis:
        env = site.env | env | {"DATABASE_URL": postgres.url(database), "REDIS_URL": redis.url()}
        # A slow baseline, or this process while it drives another variant, may be late with a pong.
        options = ["--verbosity", "0", "--port", str(port), "--ping-timeout", "600"]
        server = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "daphne", *options, application, env=env, cwd=site.root
        )
        try:
            await asyncio.to_thread(wait_for, lambda: _listens(port), f"{name} to start")
            yield Server(psutil.Process(server.pid), port, postgres.url(database))
        finally:
            server.kill()
            await server.wait()


@asynccontextmanager
async def running(name: str, sockets: int, site: Site) -> AsyncIterator[Variant]:
    bookings = site.bookings[: sockets // PLAYERS + 1]
    async with serving(name, site) as server:
        # The first room pays for what is loaded once, such as the words.
        first, crowd = (
            Crowd(rooms, server.port, server.database_url) for rooms in (bookings[-1:], bookings[:-1])
        )
        await first.open()
        await first.play(0.3, 1)
        variant = Variant(name, (len(bookings) - 1) * PLAYERS, crowd, server)
        memory_before = server.process.memory_info().rss
        await crowd.open()
        variant.kb_a_socket = (server.process.memory_info().rss - memory_before) / variant.sockets / 1000
        yield variant
        await first.close()
        await crowd.close()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

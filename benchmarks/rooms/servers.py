"""One variant under test: its daphne process, its own copy of the database, its own Redis, and its crowd."""

import asyncio
import os
import socket
import statistics
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import psutil
import psycopg

from benchmarks.rooms.driver import Booking, Crowd
from benchmarks.rooms.script import PLAYERS
from tests.support.services import Postgres, Redis, free_port, wait_for

SEEDED_DATABASE = "seeded"

_BASELINE = "benchmarks.rooms.baseline_asgi:application"
_BASELINE_SETTINGS = {"DJANGO_SETTINGS_MODULE": "benchmarks.rooms.baseline_settings"}
_APPLICATIONS = {
    "plain": (_BASELINE, _BASELINE_SETTINGS | {"BASELINE": "plain"}),
    "pooled": (_BASELINE, _BASELINE_SETTINGS | {"BASELINE": "pooled"}),
    "wizordle": ("config.asgi:application", {}),
    "floor": ("benchmarks.rooms.floor:application", {}),
}


@dataclass
class Variant:
    name: str
    sockets: int
    crowd: Crowd
    process: psutil.Process
    kb_a_socket: float = 0
    runs: list[dict[str, float]] = field(default_factory=list)

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    async def measure(self, seconds: float, in_flight: int) -> dict[str, float]:
        cpu_before, began = self.cpu_seconds(), time.perf_counter()
        latencies = await self.crowd.play(seconds, in_flight)
        percentiles = statistics.quantiles(latencies, n=100, method="inclusive")
        return {
            "guesses_a_second": len(latencies) / (time.perf_counter() - began),
            "cpu_ms_a_guess": (self.cpu_seconds() - cpu_before) / len(latencies) * 1000,
            "p50_ms": percentiles[49] * 1000,
            "p99_ms": percentiles[98] * 1000,
        }

    async def measure_idle(self, seconds: float) -> dict[str, float]:
        cpu_before, transactions_before = self.cpu_seconds(), await self.crowd.transactions()
        await asyncio.sleep(seconds)
        return {
            "idle_cpu_percent": (self.cpu_seconds() - cpu_before) / seconds * 100,
            "idle_queries_a_second": (await self.crowd.transactions() - transactions_before) / seconds,
        }

    def medians(self) -> dict[str, float]:
        return {figure: statistics.median(run[figure] for run in self.runs) for figure in self.runs[0]}


@asynccontextmanager
async def running(name: str, bookings: list[Booking], postgres: Postgres) -> AsyncIterator[Variant]:
    application, env = _APPLICATIONS[name]
    port = free_port()
    database = f"{name}_{port}"
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {database} TEMPLATE {SEEDED_DATABASE}")
    with Redis() as redis:
        env = os.environ | env | {"DATABASE_URL": postgres.url(database), "REDIS_URL": redis.url()}
        # A slow baseline, or this process while it drives another variant, may be late with a pong.
        options = ["--verbosity", "0", "--port", str(port), "--ping-timeout", "600"]
        server = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "daphne", *options, application, env=env
        )
        try:
            await asyncio.to_thread(wait_for, lambda: _listens(port), f"{name} to start")
            # The first room pays for what is loaded once, such as the words.
            first, crowd = (
                Crowd(rooms, port, postgres.url(database)) for rooms in (bookings[-1:], bookings[:-1])
            )
            await first.open()
            await first.play(0.3, 1)
            variant = Variant(name, (len(bookings) - 1) * PLAYERS, crowd, psutil.Process(server.pid))
            memory_before = variant.process.memory_info().rss
            await crowd.open()
            variant.kb_a_socket = (variant.process.memory_info().rss - memory_before) / variant.sockets / 1000
            yield variant
            await first.close()
            await crowd.close()
        finally:
            server.kill()
            await server.wait()


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

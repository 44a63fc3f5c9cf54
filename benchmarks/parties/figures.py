"""What a party costs, beside the same players in five-seat rooms."""

import asyncio
import json
from collections.abc import Iterable
from itertools import chain
from random import Random
from statistics import median, quantiles

from benchmarks.parties.people import MISSES, Gathering
from benchmarks.rooms.driver import Booking
from benchmarks.rooms.servers import Server

BURST_ROUNDS = 4
IDLE_SECONDS = 15

Side = tuple[Server, list[Gathering]]


async def gather(server: Server, bookings: list[Booking]) -> Side:
    return server, await asyncio.gather(*(Gathering.open(booking, server) for booking in bookings))


def percentiles(waits: list[float]) -> dict[str, float]:
    cuts = quantiles(waits, n=100, method="inclusive")
    return {"p50_ms": cuts[49] * 1000, "p99_ms": cuts[98] * 1000, "last_ms": max(waits) * 1000}


async def play(gatherings: list[Gathering], seconds: float, thinking: float) -> list[float]:
    rng = Random(1)
    return list(chain(*await asyncio.gather(*(one.play(seconds, thinking, rng) for one in gatherings))))


async def cost(side: Side, thinking: float, seconds: float) -> dict[str, float]:
    """What the process uses while idle is taken off, since it would flatter the dearer side."""
    server, gatherings = side
    before = server.cpu_seconds()
    await asyncio.sleep(IDLE_SECONDS)
    idle = (server.cpu_seconds() - before) / IDLE_SECONDS * seconds
    players = [player for one in gatherings for player in one.players]
    watchers = [watcher for one in gatherings for watcher in one.watchers]
    for person in (*players, *watchers):
        person.received.clear()
    before = server.cpu_seconds()
    guesses = len(await play(gatherings, seconds, thinking))
    return {
        "cpu_ms_a_guess": (server.cpu_seconds() - before - idle) / guesses * 1000,
        "busiest_kb_a_second": max(player.busiest_rate(10) for player in players) / 1000,
        "hosts_kb_a_second": max(watcher.busiest_rate(10) for watcher in watchers) / 1000,
    }


async def bursts(sides: list[Side], pause: float = 0.6) -> list[dict[str, float]]:
    """All guess at once, on each side in turn. The figures are medians over the bursts."""
    runs: list[list[dict[str, float]]] = [[] for _ in sides]
    for _ in range(BURST_ROUNDS):
        await asyncio.gather(*(one.new_round() for _, gatherings in sides for one in gatherings))
        for word in MISSES[:4]:
            for (_, gatherings), figures in zip(sides, runs, strict=True):
                await asyncio.sleep(pause)
                waits = await asyncio.gather(
                    *(player.guess(word) for one in gatherings for player in one.players)
                )
                figures.append(percentiles(list(filter(None, waits))))
    return [{name: median(run[name] for run in side) for name in side[0]} for side in runs]


def report(title: str, pair: Iterable[dict[str, float]]) -> None:
    baseline, figures = pair
    lines = {name: [baseline[name], figures[name], figures[name] / baseline[name]] for name in figures}
    print(
        title, json.dumps({name: [round(one, 2) for one in line] for name, line in lines.items()}), flush=True
    )

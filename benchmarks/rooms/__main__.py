"""Guesses a second through one web process, beside the release, two plain Channels baselines and a floor.

Real sockets play real rounds in rooms of five, on PostgreSQL and Redis. Starts and "play again" are in the
load, but don't count as guesses. Figures are medians of interleaved runs. With --scale, idle sockets answer
daphne's pings and nothing more; the site's own page also pings every three seconds, which needs no query.

uv run python -m benchmarks.rooms [--quick | --scale]
"""

import argparse
import asyncio
import json
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Any

from rich.console import Console
from rich.table import Table

from benchmarks.rooms.script import PLAYERS
from benchmarks.rooms.servers import RELEASE, Site, Variant, running, seeded_sites

IN_FLIGHT = 200


@dataclass(frozen=True)
class Workload:
    # Each variant's name and its sockets.
    variants: tuple[tuple[str, int], ...]
    runs: int
    seconds: float
    idle_seconds: float = 0


_NAMES = ("plain", "pooled", RELEASE, "queued", "wizordle", "floor")
FULL = Workload(tuple((name, 1000) for name in _NAMES), runs=7, seconds=4)
QUICK = Workload(tuple((name, 100) for name in _NAMES), runs=2, seconds=0.7)
SCALE = Workload((("wizordle", 1000), ("wizordle", 10_000)), runs=7, seconds=6, idle_seconds=60)


async def measure(workload: Workload, today: Site, release: Site) -> list[dict[str, Any]]:
    async with AsyncExitStack() as stack:
        variants = await asyncio.gather(
            *(
                stack.enter_async_context(running(name, sockets, release if name == RELEASE else today))
                for name, sockets in workload.variants
            )
        )
        # Interleaved, so that whatever else the machine does falls on all alike.
        for _ in range(workload.runs):
            for variant in variants:
                variant.runs.append(await variant.measure(workload.seconds, IN_FLIGHT))
        figures = [await _figures(variant, workload) for variant in variants]
        if workload.idle_seconds:
            await asyncio.sleep(15)  # Let the starter clocks run out.
            idle = await asyncio.gather(
                *(variant.measure_idle(workload.idle_seconds) for variant in variants)
            )
            figures = [busy | quiet for busy, quiet in zip(figures, idle, strict=True)]
        return figures


async def _figures(variant: Variant, workload: Workload) -> dict[str, Any]:
    alone = await variant.measure(workload.seconds, in_flight=1)
    return {
        "name": variant.name,
        "sockets": variant.sockets,
        **variant.medians(),
        "p50_ms_alone": alone["p50_ms"],
        "p99_ms_alone": alone["p99_ms"],
        "kb_a_socket": variant.kb_a_socket,
    }


def report(workload: Workload, figures: list[dict[str, Any]]) -> None:
    table = Table("", *(variant["name"] for variant in figures))
    for figure in list(figures[0])[1:]:
        table.add_row(figure.replace("_", " "), *(f"{variant[figure]:,.2f}" for variant in figures))
    Console().print(table)
    if workload is SCALE:
        ratios = {"cpu_vs_1000_sockets": figures[1]["cpu_ms_a_guess"] / figures[0]["cpu_ms_a_guess"]}
    else:
        cpu = {variant["name"]: variant["cpu_ms_a_guess"] for variant in figures}
        speed = {variant["name"]: variant["guesses_a_second"] for variant in figures}
        others = [name for name in _NAMES if name != "wizordle"]
        ratios = {f"vs_{name}": speed["wizordle"] / speed[name] for name in others}
        ratios |= {f"cpu_vs_{name}": cpu[name] / cpu["wizordle"] for name in others}
    print(json.dumps({name: round(ratio, 2) for name, ratio in ratios.items()} | {"variants": figures}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    size = parser.add_mutually_exclusive_group()
    size.add_argument(
        "--quick", dest="workload", action="store_const", const=QUICK, help="100 sockets, briefly"
    )
    size.add_argument(
        "--scale", dest="workload", action="store_const", const=SCALE, help="10,000 sockets beside 1,000"
    )
    workload = parser.parse_args().workload or FULL

    rooms = max(sockets for _, sockets in workload.variants) // PLAYERS + 1
    with seeded_sites(f"seed({rooms})") as sites:
        report(workload, asyncio.run(measure(workload, *sites)))


if __name__ == "__main__":
    main()

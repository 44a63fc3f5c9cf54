"""How long a room waits for its snapshot while the same process is swamped with other work."""

import json
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from statistics import quantiles

import psycopg

from tests.support.services import Postgres, Redis
from tests.support.site import Site, Visitor
from tests.support.tables import Table

_CALLERS = 30


def waits_during(table: Table, work: Callable[[Visitor], object]) -> dict[str, float]:
    """`sync` takes the same road as a guess: a database thread, a locked read, and a snapshot."""
    callers, waits = [table.site.visitor() for _ in range(_CALLERS)], []
    with ThreadPoolExecutor(_CALLERS) as pool:
        jobs = [pool.submit(work, caller) for caller in callers]
        while not all(job.done() for job in jobs):
            began = time.perf_counter()
            table.sockets[0].send("sync")
            table.sockets[0].receive("room")
            waits.append((time.perf_counter() - began) * 1000)
            time.sleep(0.01)
    for job in jobs:
        job.result()
    percentiles = quantiles(waits, n=100, method="inclusive")
    return {"p50_ms": round(percentiles[49], 1), "p99_ms": round(percentiles[98], 1)}


def ask_the_helper(caller: Visitor) -> None:
    for _ in range(4):
        caller.post("/api/helper", length=5, rows=[{"word": "fuzzy", "marks": "00000"}]).raise_for_status()


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres() as postgres,
        Redis() as redis,
        Site(folder, DATABASE_URL=postgres.url(), REDIS_URL=redis.url()) as site,
    ):
        table, locked = Table(site, 2), Table(site, 5)
        site.account("Merlin")
        report = {
            "nothing": waits_during(table, lambda _: time.sleep(5)),
            "sign-ins": waits_during(table, lambda caller: caller.sign_in("Merlin")),
            "the helper": waits_during(table, ask_the_helper),
        }
        with psycopg.connect(postgres.url()) as holder:
            holder.execute("SELECT 1 FROM rooms_roomrow WHERE code = %s FOR UPDATE", [locked.code])
            for socket in locked.sockets:
                socket.send("sync")
            report["a locked room"] = waits_during(table, lambda _: time.sleep(5))
    print(json.dumps(report))


if __name__ == "__main__":
    main()

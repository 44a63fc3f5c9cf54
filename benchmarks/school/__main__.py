"""A school's first minute: newcomers with empty caches, from a party's link to its lobby.

Each side is what `make run` starts: SQLite and limits on. All come from one address, and it has one core.

First, Chromium goes from the link to the lobby, and what the site uses while idle is taken off its CPU. Then
pupils replay the requests that it made: five arrive each second, in classes of 30, each with five seconds to
type a name. A wait is a whole step: the door with its files, or joining until both sockets have sent a
frame.
"""

import argparse
import asyncio
import json
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path
from statistics import median
from typing import Any

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.leaderboard.release import unpack_release
from benchmarks.school.browser import Recorder, Steps, visit
from benchmarks.school.replay import Pupil
from core.server.machine import allow_many_sockets
from tests.support.parties import open_party
from tests.support.services import find_program
from tests.support.site import ROOT, WIZORDLE, Site

_BEFORE = "ac9c80c"
_PUPILS_A_SECOND, _RELOADS = 5, 20
# Those who aren't in this long after the last has come are counted, and given up on.
_PATIENCE_SECONDS = 15
_LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def cpu_seconds(site: Site) -> float:
    assert site.process
    times = psutil.Process(site.process.pid).cpu_times()
    return times.user + times.system


def new_party(site: Site) -> str:
    """With its teacher's screen open."""
    teacher = site.guest()
    code: str = open_party(teacher, presenting=True)
    teacher.room_socket(code).until()
    return code


def in_chromium(sites: list[Site], visits: int) -> Iterator[tuple[dict[str, Any], Steps]]:
    """Each site's figures, and its last visit's requests. What its timers cost meanwhile is taken off."""
    codes = {site: new_party(site) for site in sites}
    cpu, idle = (dict.fromkeys(sites, 0.0) for _ in range(2))
    steps: dict[Site, Steps] = {}
    with sync_playwright() as playwright:
        program = find_program("chromium", "chromium-browser", "google-chrome")
        browser = playwright.chromium.launch(executable_path=program, args=[_LOOPBACK_ONLY])
        # In turns, so that a change in the machine's speed falls on both alike.
        for number in range(1 + visits):
            for site in sites:
                with Recorder(site.port) as recorder:
                    before, began = cpu_seconds(site), time.perf_counter()
                    steps[site] = visit(browser, recorder, codes[site])
                    after, seconds = cpu_seconds(site), time.perf_counter() - began
                # The first pays for what is loaded once, such as the templates.
                if number:
                    cpu[site] += after - before
                    time.sleep(seconds)
                    idle[site] += cpu_seconds(site) - after
    for site in sites:
        requests = [request for step in steps[site].values() for request in step]
        figures = {
            "cpu_ms": round((cpu[site] - idle[site]) / visits * 1000),
            "requests": len(requests),
            "static_files": sum(request.path.startswith("/static/") for request in requests),
        }
        yield figures, steps[site]


async def page_load_ms(site: Site, steps: Steps, pupils: list[Pupil]) -> int:
    before = cpu_seconds(site)
    async with asyncio.timeout(60):
        for pupil in pupils:
            await pupil.reload(steps)
    return round((cpu_seconds(site) - before) / len(pupils) * 1000)


async def school(site: Site, steps: Steps, classes: int, size: int) -> dict[str, Any]:
    codes, before = [new_party(site) for _ in range(classes)], cpu_seconds(site)
    async with AsyncExitStack() as stack:
        pupils = [Pupil(site.url, codes[n % classes], f"Pupil {n}", stack) for n in range(classes * size)]
        arrivals = []
        for pupil in pupils:
            arrivals.append(asyncio.create_task(pupil.arrive(steps)))
            await asyncio.sleep(1 / _PUPILS_A_SECOND)
        done, late = await asyncio.wait(arrivals, timeout=_PATIENCE_SECONDS)
        cpu, now = cpu_seconds(site) - before, time.perf_counter()
        waits = [wait for pupil in pupils for wait in pupil.waits.values()]
        waits += [now - pupil.waiting_since for pupil in pupils if pupil.waiting_since]
        for arrival in late:
            arrival.cancel()
        await asyncio.gather(*late, return_exceptions=True)
        faults = [repr(fault) for arrival in done if (fault := arrival.exception())]
        page_ms = None if late or faults else await page_load_ms(site, steps, pupils[:_RELOADS])
    return {
        "pupils": len(pupils),
        "in_the_lobby": len(done) - len(faults),
        "still_waiting": len(late),
        "faults": sorted(set(faults))[:5],
        "median_wait_s": round(median(waits), 2),
        "worst_wait_s": round(max(waits), 2),
        "cpu_s": round(cpu, 1),
        "cpu_ms_a_later_page": page_ms,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="two visits, and one class")
    parser.add_argument("--thousand", action="store_true", help="one party of 1,000, on today's code only")
    options = parser.parse_args()
    classes, size = (1, 1000) if options.thousand else (1 if options.quick else 10, 30)
    allow_many_sockets()
    *others, core = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, others or [core])
    command = ("taskset", "--cpu-list", str(core), *WIZORDLE)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        sides = {} if options.thousand else {_BEFORE: unpack_release(Path(folder, "code"), _BEFORE)}
        sites = {
            name: stack.enter_context(
                Site(Path(folder, name), command=command, cwd=code, WIZORDLE_RATE_LIMITS="on")
            )
            for name, code in (sides | {"today": ROOT}).items()
        }
        visited = list(in_chromium(list(sites.values()), 2 if options.quick or options.thousand else 10))
        for (name, site), (one, steps) in zip(sites.items(), visited, strict=True):
            crowd = asyncio.run(school(site, steps, classes, size))
            print(json.dumps({"code": name, "a_pupil": one, "a_school": crowd}), flush=True)
            # Its backlog would take the core from the next.
            site.kill()


if __name__ == "__main__":
    main()

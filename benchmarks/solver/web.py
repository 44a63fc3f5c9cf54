"""What the helper costs a web process: run in a thread, beside an event loop, in a process of its own."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median

import psutil

from benchmarks.solver.lists import Lists, shipped
from game.rules.marks import Row, mark

_TICK = 0.002


def hardest_cases(lists: Lists) -> Iterator[list[Row]]:
    """No rows at all; then the commonest marks of the poorest openers and of some random ones."""
    holders = Counter(letter for answer in lists.answers for letter in set(answer))
    poorest = sorted(lists.guesses, key=lambda word: sum(holders[letter] for letter in set(word)))[:4]
    yield []
    for opener in poorest + Random(1).sample(lists.guesses, 6):
        for marks, _ in Counter(mark(answer, opener) for answer in lists.answers).most_common(3):
            yield [Row(opener, marks)]


def time_advice(cases: list[tuple[Lists, list[Row]]]) -> list[tuple[float, float]]:
    # Imported here, so that NumPy counts towards the memory added.
    from game.solver.advice import advise

    times = []
    for lists, rows in cases:
        for hard in (False, True):
            wall, cpu = time.perf_counter(), time.thread_time()
            advise(lists.answers, lists.guesses, rows, hard=hard)
            times.append((time.perf_counter() - wall, time.thread_time() - cpu))
    return times


async def measure() -> dict[str, float]:
    cases = [(lists, rows) for lists in shipped() for rows in hardest_cases(lists)]
    process = psutil.Process()
    memory, delays = [process.memory_info().rss], []
    job = asyncio.ensure_future(asyncio.to_thread(time_advice, cases))
    while not job.done():
        start = time.perf_counter()
        await asyncio.sleep(_TICK)
        delays.append(time.perf_counter() - start - _TICK)
        memory.append(process.memory_info().rss)
    walls, cpus = zip(*job.result(), strict=True)
    return {
        "calls": len(walls),
        "median_cpu_ms": round(1000 * median(cpus)),
        "worst_cpu_ms": round(1000 * max(cpus)),
        "worst_wall_ms": round(1000 * max(walls)),
        "added_mb": round((max(memory) - memory[0]) / 1e6),
        "worst_loop_delay_ms": round(1000 * max(delays)),
    }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(measure())))

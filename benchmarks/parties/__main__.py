"""A party of 100 with a presenter and a screen, beside twenty five-seat rooms, each in a web process.

At a human pace each player guesses about every ten seconds, and at a fast pace about every second. What a
process uses while idle is taken off its CPU. The p99 of a room beside ten parties rests on few guesses, so
it varies widely.

uv run python -m benchmarks.parties
"""

import asyncio
from itertools import chain

from benchmarks.parties.figures import Side, bursts, cost, gather, percentiles, play, report
from benchmarks.parties.people import Gathering
from benchmarks.rooms.servers import Site, seeded_sites, serving

ROOMS, PARTIES = 20, 10
# The mean seconds before each guess, and the seconds of play.
PACES = {"human pace": (10, 75), "fast pace": (1, 25)}
NEIGHBOUR_RUNS = 3


async def neighbours(alone: Side, crowded: Side, parties: list[Gathering]) -> list[dict[str, float]]:
    """The same five-seat rooms in two processes at once, one of which also holds the parties."""
    thinking, seconds = PACES["human pace"]
    runs = [
        await asyncio.gather(*(play(some, seconds, thinking) for some in (alone[1], crowded[1], parties)))
        for _ in range(NEIGHBOUR_RUNS)
    ]
    # One run has only about 400 guesses a side, which is too few for a steady p99.
    return [percentiles(list(chain(*(run[side] for run in runs)))) for side in (0, 1)]


async def measure(site: Site) -> None:
    bookings = site.bookings

    async with serving("wizordle", site) as first, serving("wizordle", site) as second:
        rooms, party = (
            await gather(first, bookings[:ROOMS]),
            await gather(second, bookings[-1:]),
        )
        print("Each figure is [five-seat rooms alone, with a party or parties, their ratio]")
        report("all at once", await bursts([rooms, party]))
        for name, pace in PACES.items():
            report(name, await asyncio.gather(cost(rooms, *pace), cost(party, *pace)))
        crowded = await gather(second, bookings[:ROOMS])
        parties = party[1] + (await gather(second, bookings[ROOMS:-1]))[1]
        report(f"five-seat rooms beside {PARTIES} parties", await neighbours(rooms, crowded, parties))
        for gathering in (*rooms[1], *crowded[1], *parties):
            gathering.close()


def main() -> None:
    with seeded_sites(f"seed_lobbies({ROOMS}, {PARTIES})") as (today, _):
        asyncio.run(asyncio.wait_for(measure(today), 900))


if __name__ == "__main__":
    main()

"""A party of 1,000 with a presenter and a screen, beside 200 five-seat rooms, and beside the release.

uv run python -m benchmarks.parties.thousand
"""

import asyncio

from benchmarks.parties.figures import bursts, cost, gather, report
from benchmarks.rooms.script import PLAYERS
from benchmarks.rooms.servers import RELEASE, Site, seeded_sites, serving

SEATS = 1000
# The mean seconds before each guess, and the seconds of play: a whole round at each pace.
PACES = {"human pace": (10, 65), "three times as fast": (3.3, 25)}
# So that nobody is still being sent the last burst's progress.
SECONDS_BETWEEN_BURSTS = 3


async def measure(today: Site, release: Site) -> None:
    async with serving("wizordle", today) as new:
        party = await gather(new, today.bookings[-1:])
        async with serving(RELEASE, release) as old:
            earlier = await gather(old, release.bookings[-1:])
            print(f"Each figure is [{RELEASE}, today, their ratio]")
            report("all at once", await bursts([earlier, party], SECONDS_BETWEEN_BURSTS))
            pace = PACES["human pace"]
            report("human pace", await asyncio.gather(cost(earlier, *pace), cost(party, *pace)))
            earlier[1][0].close()
        async with serving("wizordle", today) as other:
            rooms = await gather(other, today.bookings[:-1])
            print("Each figure is [five-seat rooms, the party, their ratio]")
            for name, pace in PACES.items():
                report(name, await asyncio.gather(cost(rooms, *pace), cost(party, *pace)))
            for gathering in (*rooms[1], *party[1]):
                gathering.close()


def main() -> None:
    with seeded_sites(f"seed_lobbies({SEATS // PLAYERS}, 1)", party_seats=SEATS) as sites:
        asyncio.run(asyncio.wait_for(measure(*sites), 900))


if __name__ == "__main__":
    main()

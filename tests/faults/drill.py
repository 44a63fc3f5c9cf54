"""Fifty rooms and a party in play, one fault, and then the checks that no game was harmed."""

import asyncio
import json
import time
from collections import Counter

from game.rules.finishes import Finish
from tests.faults.crowd import Racer
from tests.support.parties import open_party
from tests.support.tables import Table, age_room

ROOMS, PLAYERS = 50, 3
IN_THE_PARTY = 30
FAULT_SECONDS = 7
CLOCKS_RUN_OUT_AFTER = 4
RECOVERY_SECONDS = 10


def seat_crowd(site):
    """(visitor, code) for each player."""
    seats = []
    for _ in range(ROOMS):
        visitors = [site.guest() for _ in range(PLAYERS)]
        code = visitors[0].host(minutes=60)
        for visitor in visitors[1:]:
            visitor.join(code)
        seats += [(visitor, code) for visitor in visitors]
    visitors = [site.guest() for _ in range(IN_THE_PARTY)]
    code = open_party(visitors[0], minutes=None)
    for visitor in visitors[1:]:
        visitor.join(code)
    return seats + [(visitor, code) for visitor in visitors]


class Drill:
    def __init__(self, site, seats, ports):
        self.site = site
        # Rotated, so that each room has players on each process.
        self.racers = [
            Racer(visitor, code, ports[n % len(ports) :] + ports[: n % len(ports)], seed=n)
            for n, (visitor, code) in enumerate(seats)
        ]

    async def run(self, name, *, fail, mend, site_is_down):
        """`fail` and `mend` block until they are done. Prints the counts, for `pytest -s`."""
        timed, dithering = await asyncio.to_thread(self._rooms_with_clocks)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(racer.run()) for racer in self.racers]
            await self.until(lambda: all(len(racer.acknowledged) >= 3 for racer in self.racers), 90)
            await asyncio.to_thread(self._wind_clocks, timed, dithering)
            await asyncio.to_thread(fail)
            await asyncio.sleep(FAULT_SECONDS)
            await asyncio.to_thread(mend)
            recovery = await self.recovery()
            rounds = {racer: racer.room["round"] for racer in self.racers}
            await self.until(lambda: all(racer.room["round"] > rounds[racer] for racer in self.racers), 90)
            for racer in self.racers:
                racer.playing = False
            await self.until(self.all_on_the_stored_state, 60)
            for task in tasks:
                task.cancel()
        self._check_clocks(timed, dithering, "void" if site_is_down else "lost")
        reconnections = sum(racer.connections - 1 for racer in self.racers)
        print(
            json.dumps(
                {"fault": name, **self.audit(), "reconnections": reconnections, "recovery_s": recovery}
            )
        )

    def _rooms_with_clocks(self):
        timed, dithering = Table(self.site, 2), Table(self.site, 2)
        timed.begin()
        return timed, dithering

    def _wind_clocks(self, timed, dithering):
        """One round's timer, and one starter clock, will run out during the fault."""
        dithering.sockets[0].send("start")
        dithering.sockets[0].until(phase="starter")
        for table in (timed, dithering):
            deadline = self.site.room_state(table.code)["round"]["deadline"]
            age_room(self.site, table.code, deadline - time.time() - CLOCKS_RUN_OUT_AFTER)

    def _check_clocks(self, timed, dithering, outcome):
        results = self.site.sql("SELECT finish FROM game_result WHERE room_code = %s", timed.code)
        assert [Finish(finish).outcome for (finish,) in results] == [outcome] * 2
        picked = self.site.room_state(dithering.code)["round"]
        assert (picked["phase"], [len(entry["guesses"]) for entry in picked["entries"]]) == (
            "playing",
            [1, 1],
        )

    async def recovery(self, patience=RECOVERY_SECONDS):
        """Seconds until every client has heard from the site again, and is no longer behind."""
        back_at = time.monotonic()
        truth = await asyncio.to_thread(self._versions)
        await self.until(
            lambda: all(r.heard_at > back_at and r.room["version"] >= truth[r.code] for r in self.racers),
            patience,
        )
        return round(time.monotonic() - back_at, 1)

    def _versions(self):
        return dict(self.site.sql("SELECT code, version FROM rooms_roomrow"))

    def all_on_the_stored_state(self):
        stored = self._versions()
        return all(
            racer.room["version"] == stored[racer.code]
            and all(one["connected"] for one in racer.room["players"])
            for racer in self.racers
        )

    def audit(self):
        columns = "player_id, room_code, round_number, guesses, finish"
        results = self.site.sql(f"SELECT {columns} FROM game_result WHERE room_code != ''")
        assert max(Counter(result[:3] for result in results).values()) == 1
        stored = {}
        for player, code, round_, guesses, finish in results:
            assert not (finish == "left" and any(racer.code == code for racer in self.racers))
            stored[player, round_] = json.loads(guesses) if isinstance(guesses, str) else guesses
        boards = 0
        for code in {racer.code for racer in self.racers}:
            running = self.site.room_state(code)["round"]
            for entry in running["entries"]:
                stored.setdefault((entry["who"]["id"], running["number"]), entry["guesses"])
        for racer in self.racers:
            boards += len({round_ for round_, _, _ in racer.acknowledged})
            for round_, row, word in racer.acknowledged:
                assert stored[racer.id, round_][row - 1][0] == word
        return {"guesses": sum(len(racer.acknowledged) for racer in self.racers), "boards": boards}

    async def until(self, condition, seconds):
        async with asyncio.timeout(seconds):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.1)

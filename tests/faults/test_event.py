"""An event of 1,000 runs itself to the podium, through a killed process and a restart of PostgreSQL."""

import asyncio
import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from itertools import pairwise

import pytest

from core.server.machine import allow_many_sockets
from tests.faults.crowd import Racer
from tests.support.parties import event_in
from tests.support.services import wait_for

pytestmark = [pytest.mark.drill, pytest.mark.timeout(1200)]

PLAYERS, ROUNDS, MINUTES = 1000, 3, 5
FAULT_SECONDS = 7
BONUS = {1: 3, 2: 2, 3: 1}


class Entrant(Racer):
    """Only guesses, and keeps its own record of each round."""

    def __init__(self, visitor, name, code, ports):
        super().__init__(visitor, code, ports, seed=name)
        self.name = name
        self.rows, self.deadlines = {}, {}
        # By round: when the latest guess was first sent, and when the winning one's marks came.
        self.sent_at, self.solved_at = {}, {}

    async def _hear(self, socket, patience):
        await super()._hear(socket, patience)
        if number := self.room.get("round"):
            rows = self.rows[number] = self.room["rows"]
            self.deadlines.setdefault(number, self.room["deadline"])
            if rows and set(rows[-1]["marks"]) == {"2"}:
                self.solved_at.setdefault(number, time.monotonic())

    def _next_move(self):
        before = self._pending
        move = super()._next_move() if self.room["phase"] == "playing" else None
        if move and move is not before:
            self.sent_at[move["round"]] = time.monotonic()
        return move


async def until(condition, seconds=300):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.2)


async def run(production, entrants, bring_forward):
    def guesses_in(number):
        return sum(len(one.rows.get(number, ())) for one in entrants)

    async def back_in():
        since = time.monotonic()
        await until(lambda: all(one.heard_at > since for one in entrants))
        return round(time.monotonic() - since, 1)

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(one.run()) for one in entrants]
        await until(lambda: all(one.connections for one in entrants))
        await asyncio.to_thread(bring_forward)

        await until(lambda: guesses_in(1) > PLAYERS)
        doomed = production.webs[1]
        doomed.kill()
        after_kill = await back_in()
        await asyncio.to_thread(doomed.start)
        # Half move back, so that two processes write the rest of the match.
        await until(lambda: all(one.room["phase"] == "scorecard" or 2 in one.rows for one in entrants))
        for n in range(1, PLAYERS, 2):
            tasks[n].cancel()
            entrants[n].ports = [doomed.port]
            tasks[n] = group.create_task(entrants[n].run())

        await until(lambda: guesses_in(2) > PLAYERS)
        await asyncio.to_thread(production.postgres.stop)
        await asyncio.sleep(FAULT_SECONDS)
        await asyncio.to_thread(production.postgres.start)
        after_restart = await back_in()

        await until(lambda: all(one.room["match"]["over"] for one in entrants), 500)
        for task in tasks:
            task.cancel()
    return {"back_after_kill_s": after_kill, "back_after_restart_s": after_restart}


def seconds_of(moment):
    return datetime.fromisoformat(moment).timestamp()


def count_round(site, number, entrants, ended_at):
    """Each one's points and spare seconds, from the marks that they saw. Only the order is the site's."""
    query = "SELECT player_id, guesses, place FROM game_result WHERE mode = 'party' AND round_number = %s"
    results = site.sql(query, number)
    stored = {player: (guesses, place) for player, guesses, place in results}
    assert len(results) == len(stored) == PLAYERS
    for one in entrants:
        assert [word for word, _ in stored[one.id][0]] == [row["word"] for row in one.rows[number]]
    solvers = sorted((one for one in entrants if number in one.solved_at), key=lambda one: stored[one.id][1])
    assert [stored[one.id][1] for one in solvers] == list(range(1, len(solvers) + 1))
    assert len(solvers) > PLAYERS / 2
    latest_sent = 0
    for one in solvers:
        assert one.solved_at[number] > latest_sent, "placed behind one who had yet to send the word"
        latest_sent = max(latest_sent, one.sent_at[number])
    lasted = ended_at - began_at(entrants, number)
    points = {one.name: 7 - len(one.rows[number]) + BONUS.get(n, 0) for n, one in enumerate(solvers, 1)}
    return points, {one.name: lasted - stored[one.id][0][-1][1] for one in solvers}


def began_at(entrants, number):
    [deadline] = {one.deadlines[number] for one in entrants} - {None}
    return seconds_of(deadline) - MINUTES * 60


def test_an_event_of_a_thousand_runs_itself_through_faults(production):
    site, ports = production.site, [web.port for web in production.webs]
    allow_many_sockets()
    with ThreadPoolExecutor(4) as threads:
        visitors = list(threads.map(lambda _: site.guest(), range(PLAYERS)))
        host, reader = site.account(), site.visitor()
        body = event_in(14 * 60, runs_itself=True, rounds=ROUNDS, minutes=MINUTES)
        event_id = host.post("/api/events", **body).raise_for_status().json()["id"]
        path = f"/api/events/{event_id}"
        code = reader.get(path).json()["code"]

        def enter(n):
            visitors[n].post(f"/api/rooms/{code}/join", name=f"Pupil {n:04}").raise_for_status()
            visitors[n].close()
            return Entrant(visitors[n], f"Pupil {n:04}", code, ports[n % 2 :] + ports[: n % 2])

        entrants = list(threads.map(enter, range(PLAYERS)))

    def bring_forward():
        """Once all are in, however long a busy machine takes over that."""
        body["starts_at"] = event_in(10)["starts_at"]
        fields = {"title": body["title"], "starts_at": body["starts_at"], "runs_itself": "on"}
        assert host.submit(f"/e/{event_id}/edit/", **fields).status_code == 302

    figures = asyncio.run(run(production, entrants, bring_forward))

    ends = [at.timestamp() for (at,) in site.sql("SELECT ended_at FROM game_playedround ORDER BY number")]
    due = [seconds_of(body["starts_at"]), *(end + 15 for end in ends[:-1])]
    # A machine that stalls in a pause counts as downtime, which puts the round off.
    put_off = [end.timestamp() + 15 for (end,) in site.sql('SELECT "end" FROM core_outage')]
    for number, at in enumerate(due, 1):
        began = began_at(entrants, number)
        assert min(abs(began - one) for one in (at, *put_off) if one >= at) < 0.01
    points, spare = Counter(), Counter()
    for number, ended_at in enumerate(ends, 1):
        earned, left = count_round(site, number, entrants, ended_at)
        points.update(earned)
        spare.update(left)
    wait_for(lambda: reader.get(path).status_code == 200, "the event's standings")
    standings = reader.get(path).json()["standings"]
    assert {line["nickname"]: line["points"] for line in standings} == {
        one.name: points[one.name] for one in entrants
    }
    assert standings[0]["place"] == 1
    for place, (above, line) in enumerate(pairwise(standings), 2):
        lead = above["points"] - line["points"] or spare[above["nickname"]] - spare[line["nickname"]]
        # Times are stored to the millisecond.
        assert lead > -0.01
        assert line["place"] == place or (line["place"] == above["place"] and lead < 0.01)
    places = {line["nickname"]: line["place"] for line in standings}
    for one in entrants:
        [own] = (line for line in one.room["match"]["standings"] if line["id"] == one.id)
        assert (own["points"], own["place"]) == (points[one.name], places[one.name])
    for web in production.webs:
        assert "Traceback" not in web.log_path.read_text()
    guesses = sum(len(one.acknowledged) for one in entrants)
    reconnections = sum(one.connections - 1 for one in entrants)
    print(json.dumps({"fault": "an event", "guesses": guesses, "reconnections": reconnections} | figures))

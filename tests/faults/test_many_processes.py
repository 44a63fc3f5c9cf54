import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import psycopg
import pytest
import redis

from tests.faults.crowd import BlackHole
from tests.faults.drill import PLAYERS, Drill, seat_crowd
from tests.support.processes import Program
from tests.support.services import Postgres, Redis, wait_for
from tests.support.site import Site
from tests.support.tables import Table


@pytest.fixture(scope="module")
def production(tmp_path_factory):
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        folder = tmp_path_factory.mktemp("production")
        site = stack.enter_context(Site(folder, DATABASE_URL=postgres.url(), REDIS_URL=redis.url()))
        other = stack.enter_context(site.sibling())
        celery = [stack.enter_context(Program.from_procfile(name, site)) for name in ("worker", "beat")]
        yield SimpleNamespace(
            site=site,
            webs=[site, other],
            postgres=postgres,
            redis=redis,
            celery=celery,
            seats=seat_crowd(site),
        )


@pytest.fixture
def drill(production):
    yield Drill(production.site, production.seats, [web.port for web in production.webs])
    [(newest,)] = production.site.sql("SELECT coalesce(max(id), 0) FROM leaderboard_recount")
    waiting = "SELECT id FROM leaderboard_recount WHERE id <= %s"
    wait_for(lambda: not production.site.sql(waiting, newest), "the worker to catch up")
    for web in production.webs:
        assert "Traceback" not in web.log_path.read_text()


def each(things, method):
    return lambda: [getattr(thing, method)() for thing in things]


def test_one_web_process_is_killed(production, drill):
    doomed = production.webs[1]
    try:
        # Nothing is mended: the other process must take over.
        asyncio.run(drill.run("web process killed", fail=doomed.kill, mend=lambda: None, site_is_down=False))
    finally:
        doomed.start()


def test_every_web_process_is_restarted(production, drill):
    fail, mend = each(production.webs, "stop"), each(production.webs, "start")
    asyncio.run(drill.run("all web processes restarted", fail=fail, mend=mend, site_is_down=True))


def test_redis_is_restarted(production, drill):
    server = production.redis
    asyncio.run(drill.run("Redis restarted", fail=server.stop, mend=server.start, site_is_down=False))


def test_postgresql_is_restarted(production, drill):
    def fail():
        production.postgres.stop()
        with ThreadPoolExecutor() as pool:
            replies = pool.map(production.seats[0][0].get, ["/healthz", "/", "/api/me"])
        assert [reply.status_code for reply in replies] == [503] * 3

    asyncio.run(
        drill.run("PostgreSQL restarted", fail=fail, mend=production.postgres.start, site_is_down=True)
    )


def test_the_worker_and_beat_are_killed(production, drill):
    fail, mend = each(production.celery, "kill"), each(production.celery, "start")
    asyncio.run(drill.run("worker and beat killed", fail=fail, mend=mend, site_is_down=False))


def test_a_client_in_each_room_is_black_holed(production, drill):
    async def run():
        hole = BlackHole(production.site.port)
        await hole.start()
        for racer in drill.racers[::PLAYERS]:
            racer.ports = [hole.port]
        await drill.run(
            "clients black-holed",
            fail=hole.swallow,
            mend=lambda: setattr(hole, "swallowing", False),
            site_is_down=False,
        )

    asyncio.run(run())


def test_processes_hear_each_other_again_once_redis_is_back(production):
    site, table = production.site, Table(production.site, 1)
    production.redis.stop()
    production.redis.start()
    # A state that is in no database, so that no heartbeat could bring it.
    [(state,)] = site.sql("SELECT state FROM rooms_roomrow WHERE code = %s", table.code)
    news = f"{'0' * 10}999 {json.dumps(json.loads(state) | {'version': 999})}"
    with redis.Redis.from_url(production.redis.url()) as client:
        wait_for(lambda: client.publish(f"wizordle/0:room.{table.code}", news), "a subscriber")
        assert table.sockets[0].until(version=999)
        other, listener = Table(site, 1), client.pubsub(ignore_subscribe_messages=True)
        listener.subscribe(f"wizordle/0:room.{other.code}")
        site.guest().join(other.code)
        assert wait_for(listener.get_message, "a broadcast")
    site.sql("DELETE FROM rooms_seatrow WHERE room_id = %s", table.code)
    site.sql("DELETE FROM rooms_roomrow WHERE code = %s", table.code)


def test_a_locked_room_stalls_no_other(production):
    site = production.site
    locked, free = Table(site, 5), Table(site, 2)
    locked.begin()
    answer = free.begin()
    with psycopg.connect(site.env["DATABASE_URL"]) as holder:
        holder.execute("SELECT 1 FROM rooms_roomrow WHERE code = %s FOR UPDATE", [locked.code])
        for socket in locked.sockets:
            socket.send("guess", row=2, word="tales")
        free.sockets[1].send("guess", row=2, word=answer)
        assert free.sockets[0].until(phase="scorecard")
    locked.sockets[0].send("guess", row=2, word="tales")
    while len((message := locked.sockets[0].receive()).get("rows", [])) < 2:
        assert message["type"] == "room" or message["code"] == "unavailable"

import asyncio
import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis
from channels_redis.pubsub import RedisPubSubChannelLayer

from tests.faults.caller import Caller
from tests.faults.crowd import BlackHole
from tests.faults.drill import PLAYERS, Drill, seat_crowd
from tests.support.live import win_a_game
from tests.support.live_races import await_rating, win_a_round
from tests.support.services import wait_for
from tests.support.tables import Table

pytestmark = pytest.mark.drill


@pytest.fixture(scope="module")
def seats(production):
    return seat_crowd(production.site)


@pytest.fixture
def drill(production, seats):
    yield Drill(production.site, seats, [web.port for web in production.webs])
    [(newest,)] = production.site.sql("SELECT coalesce(max(id), 0) FROM leaderboard_recount")
    waiting = "SELECT id FROM leaderboard_recount WHERE id <= %s"
    wait_for(lambda: not production.site.sql(waiting, newest), "the worker to catch up")
    for web in production.webs:
        assert "Traceback" not in web.log_path.read_text()


class Seeker(Caller):
    async def play(self, key):
        self.playing, self.game = False, await self.call("/api/duels", {})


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


def test_postgresql_is_restarted(production, seats, drill):
    def fail():
        production.postgres.stop()
        with ThreadPoolExecutor() as pool:
            replies = pool.map(seats[0][0].get, ["/healthz", "/", "/api/me"])
        assert [reply.status_code for reply in replies] == [503] * 3

    asyncio.run(
        drill.run("PostgreSQL restarted", fail=fail, mend=production.postgres.start, site_is_down=True)
    )


def test_the_admin_sees_redis_the_worker_and_beat(production):
    owner = production.site.superuser()
    wait_for(lambda: owner.get("/admin/").text.count('data-state="good"') == 3, "three signs of life")


def test_the_worker_and_beat_are_killed(production, drill):
    fail, mend = each(production.celery, "kill"), each(production.celery, "start")
    asyncio.run(drill.run("worker and beat killed", fail=fail, mend=mend, site_is_down=False))


def test_a_round_that_ends_while_the_worker_is_dead_is_rated_when_it_returns(production):
    site = production.site
    winner, loser = site.account(), site.account()
    each(production.celery, "kill")()
    try:
        win_a_round(site, winner, loser)
        assert winner.get(f"/api/players/{winner.id}").json()["rating"] is None
    finally:
        each(production.celery, "start")()
    assert await_rating(winner) == {"value": 1579, "provisional": True, "rounds": 1}


def test_many_seekers_at_once_share_no_duel_board_and_no_word(production):
    site, setter = production.site, production.site.account()
    for _ in range(5):
        game = setter.post("/api/duels").json()
        setter.post(f"/api/games/{game['id']}/leave").raise_for_status()
    # Each asks twice, once of each process.
    visitors = [site.account() for _ in range(20)]
    seekers = [Seeker(visitor, [web.port], 0) for visitor in visitors for web in production.webs]

    async def seek():
        await asyncio.wait_for(asyncio.gather(*(seeker.run() for seeker in seekers)), 120)

    asyncio.run(seek())
    games = {seeker.game["id"]: seeker.game for seeker in seekers}
    assert len(games) == 20
    chasing = [(id_,) for id_, game in games.items() if game["duel"]["recording"]]
    assert sorted(site.sql("SELECT chaser_game::text FROM game_duel WHERE state = 'racing'")) == sorted(
        chasing
    )
    boards_a_word = site.sql("SELECT count(*) FROM game_game WHERE mode = 'duel' GROUP BY answer")
    assert Counter(count for (count,) in boards_a_word) == {2: 5, 1: 15}


def test_the_worker_settles_a_clubs_season_and_coaches_its_player(production):
    site = production.site
    player = site.account()
    player.post("/api/clubs", name="The Smiths").raise_for_status()
    game = player.post("/api/daily", date=player.get("/api/daily").json()["date"], length=5).json()
    player.post(f"/api/games/{game['id']}/guesses", row=1, word=site.game_answer(game["id"]))
    for _ in range(4):
        win_a_game(player)
    # As if the daily had been played, and the club founded, three weeks ago.
    site.sql(
        "UPDATE game_result SET daily_date = daily_date - 21, finished_at = finished_at - interval '21 days'"
        " WHERE game_id = %s",
        game["id"],
    )
    site.sql("UPDATE clubs_holder SET counts_from = counts_from - 28")
    site.sql("UPDATE clubs_club SET next_to_settle = next_to_settle - 28")
    wait_for(lambda: site.sql("SELECT points FROM clubs_champion") == [(6,)], "the season to be settled")
    coached = "SELECT games FROM game_progress WHERE player_id = %s"
    wait_for(lambda: site.sql(coached, player.id) == [(5,)], "the coach", timeout=120)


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
    news = {
        "type": "room.changed",
        "group": f"room.{table.code}",
        "version": 999,
        "state": json.dumps(json.loads(state) | {"version": 999}),
    }
    other = Table(site, 1)

    async def talk():
        layer = RedisPubSubChannelLayer([production.redis.url()], prefix="wizordle:0:")
        channel = await layer.new_channel()
        await layer.group_add(f"room.{other.code}", channel)
        await layer.group_send(news["group"], news)
        await asyncio.to_thread(lambda: site.guest().join(other.code))
        heard = await asyncio.wait_for(layer.receive(channel), 30)
        await layer.flush()
        return heard

    with redis.Redis.from_url(production.redis.url()) as client:
        wait_for(lambda: client.pubsub_channels(f"*room.{table.code}"), "the site to subscribe again")
    assert asyncio.run(talk())["type"] == "room.changed"
    assert table.sockets[0].until(version=999)
    site.sql("DELETE FROM rooms_seatrow WHERE room_id = %s", table.code)
    site.sql("DELETE FROM rooms_roomrow WHERE code = %s", table.code)

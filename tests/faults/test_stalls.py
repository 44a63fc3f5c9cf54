"""Services that hang. Each drill ends in a refusal while the cause lasts, and recovery with no restart.

The time-outs here are generous. `pytest -s` prints the seconds that refusal and recovery took.
"""

import json
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import psycopg
import pytest

from tests.faults.production import paused
from tests.support.rooms import OPTIONS
from tests.support.services import wait_for
from tests.support.tables import Table

pytestmark = pytest.mark.drill


@pytest.fixture
def site(production):
    yield production.site
    production.site.close_visitors()
    for web in production.webs:
        assert "Traceback" not in web.log_path.read_text()


@contextmanager
def timed(what):
    began = time.monotonic()
    yield
    print(json.dumps({"what": what, "seconds": round(time.monotonic() - began, 1)}))


@contextmanager
def holding(site, *statement):
    with psycopg.connect(site.sql_url) as holder:
        holder.execute(*statement)
        yield holder


def waiting_for_locks(site):
    return site.sql("SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock'")


def guess(socket, word="tales"):
    """The refusal's code, or None once the guess is on the board."""
    socket.send("guess", row=2, word=word)
    while len((message := socket.receive()).get("rows", [])) < 2:
        if message["type"] == "error":
            return message["code"]
    return None


def recovers(table, what):
    visitor = table.visitors[0]
    with timed(f"back after {what}"):
        wait_for(lambda: all(visitor.get(path).status_code == 200 for path in ("/healthz", "/api/me")))
        wait_for(lambda: guess(table.sockets[0]) is None)


def racing(site, players=2):
    table = Table(site, players, minutes=60)
    table.answer = table.begin()
    return table


def test_requests_abandoned_at_a_locked_table_give_their_connections_back(site):
    table, visitors = racing(site), [site.guest() for _ in range(8)]

    def give_up(visitor):
        for _ in range(4):
            with suppress(httpx.TimeoutException):
                visitor.http.get("/api/me", timeout=0.5)

    with holding(site, "LOCK TABLE accounts_player"), ThreadPoolExecutor(8) as pool:
        list(pool.map(give_up, visitors))
        with timed("refusal at a locked table"):
            assert visitors[0].get("/api/me").json()["code"] == "unavailable"
        assert visitors[0].get("/healthz").status_code == 503
        # Past the ten seconds after which daphne cancels what a departed client asked for.
        time.sleep(6)
        assert len(waiting_for_locks(site)) <= 10
    recovers(table, "a locked table")
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda visitor: visitor.get("/api/me").status_code, visitors * 3)) == {200}


def test_a_process_stopped_inside_a_search_holds_up_no_other_for_long(production, site):
    other = production.webs[1]
    stuck, seeker = other.guest(), site.guest()
    assert site.guest().post("/api/match", **OPTIONS).status_code == 200
    with ThreadPoolExecutor(1) as pool:
        # The search takes the queue's lock, and is caught as it waits for the player's.
        with holding(site, "SELECT 1 FROM accounts_player WHERE id = %s FOR UPDATE", [stuck.id]):
            search = pool.submit(stuck.post, "/api/match", **OPTIONS)
            wait_for(lambda: waiting_for_locks(site), "the search to take the queue")
            other.process.send_signal(signal.SIGSTOP)
        try:
            with timed("refusal of a search"):
                assert seeker.post("/api/match", **OPTIONS).json()["code"] == "unavailable"
            assert seeker.get("/").status_code == 200
            with timed("searches back, with the process still stopped"):
                wait_for(lambda: seeker.post("/api/match", **OPTIONS).status_code == 200)
        finally:
            other.process.send_signal(signal.SIGCONT)
        assert search.result().json()["code"] == "unavailable"
    wait_for(lambda: stuck.post("/api/match", **OPTIONS).status_code == 200)


def test_locked_rooms_stall_no_other(site):
    locked, free = [racing(site) for _ in range(6)], racing(site)
    codes = [table.code for table in locked]
    with holding(site, "SELECT 1 FROM rooms_roomrow WHERE code = ANY(%s) FOR UPDATE", [codes]):
        for table in locked:
            table.sockets[1].send("guess", row=2, word="tales")
        with timed("a guess beside six locked rooms"):
            assert guess(free.sockets[0], free.answer) is None
        with timed("refusal in a locked room"):
            assert {table.sockets[1].receive("error")["code"] for table in locked} == {"unavailable"}
    recovers(locked[0], "locked rooms")


@pytest.mark.parametrize("fault", ["PostgreSQL stopped", "links to PostgreSQL frozen"])
def test_a_silent_database_is_refused_and_logged(production, site, fault):
    @contextmanager
    def frozen():
        production.postgres_link.freeze()
        try:
            yield
        finally:
            production.postgres_link.thaw()

    table = racing(site)
    visitor, logged = table.visitors[0], len(site.log_path.read_text())
    with frozen() if "frozen" in fault else paused(production.postgres):
        with timed(f"/healthz with {fault}"):
            assert visitor.get("/healthz").status_code == 503
        with timed(f"a call with {fault}"):
            assert visitor.get("/api/me").json()["code"] == "unavailable"
        with timed(f"a guess with {fault}"):
            assert guess(table.sockets[0]) == "unavailable"
        assert "One moment" in visitor.get("/").text
        assert "No answer from database" in site.log_path.read_text()[logged:]
    recovers(table, fault)
    fresh = "SELECT 1 FROM core_webprocess WHERE seen_at > now() - interval '2 s'"
    wait_for(lambda: len(site.sql(fresh)) == 2, "both pulses")


def test_a_database_that_cannot_be_written_is_unhealthy(production, site):
    table = racing(site)
    with psycopg.connect(site.sql_url, autocommit=True) as owner:
        try:
            owner.execute("ALTER SYSTEM SET default_transaction_read_only = on")
            owner.execute("SELECT pg_reload_conf()")
            wait_for(lambda: table.visitors[0].get("/healthz").status_code == 503)
            assert table.visitors[0].post("/api/games", length=5, difficulty="normal").status_code == 503
            assert guess(table.sockets[0]) == "unavailable"
        finally:
            owner.execute("ALTER SYSTEM RESET default_transaction_read_only")
            owner.execute("SELECT pg_reload_conf()")
    recovers(table, "a read-only database")


def test_a_stopped_redis_is_waited_for_once_and_play_goes_on(production, site):
    with site.sibling(WIZORDLE_RATE_LIMITS="on", METRICS_TOKEN="sesame") as limited:
        nickname, visitor = limited.account().me["nickname"], limited.visitor()
        opened = production.redis_link.connections
        for _ in range(20):
            visitor.post("/api/helper", length=4, rows=[{"word": "cars", "marks": "2220"}])
        assert production.redis_link.connections - opened < 10

        with paused(production.redis):
            with timed("a sign-in with Redis stopped"):
                visitor.sign_in(nickname)
            figures = visitor.http.get("/metrics", headers={"Authorization": "Bearer sesame"}).text
            # A sign-in makes a dozen calls to the cache. The channel layer may have timed out too.
            assert float(figures.split('wizordle_faults_total{service="redis"} ')[1].split()[0]) < 5
            table = racing(limited)
            elsewhere = table.visitors[1].room_socket(table.code, site=site)
            assert guess(table.sockets[0], table.answer) is None
            assert elsewhere.until(phase="scorecard")


def test_a_damaged_room_is_closed_and_keeps_no_other_from_its_clean_up(production, site):
    with site.sibling() as doomed:
        damaged, locked, sound = [Table(doomed, 1) for _ in range(3)]
        site.sql("UPDATE rooms_roomrow SET state = left(state, -20) WHERE code = %s", damaged.code)
        with holding(site, "SELECT 1 FROM rooms_roomrow WHERE code = %s FOR UPDATE", [locked.code]):
            doomed.kill()
            wait_for(lambda: not site.room_state(sound.code)["seats"][0]["links"], "the sound room")
        wait_for(lambda: not site.room_state(locked.code)["seats"][0]["links"], "the locked room")
        closed = "SELECT 1 FROM rooms_roomrow WHERE code = %s AND closed_at IS NOT NULL AND deadline IS NULL"
        wait_for(lambda: site.sql(closed, damaged.code), "the damaged room to close")
        assert not site.sql("SELECT 1 FROM rooms_seatrow WHERE room_id = %s", damaged.code)


# A lock keeps the request in flight. However slow the machine, its wait for that lock mustn't run out.
_PATIENT_WIZORDLE = """
from core.database import deadlines
deadlines.REQUEST = deadlines.JOB
from config.cli import main
main()
"""


def test_sigterm_lets_a_request_in_flight_finish(site):
    leaving = site.sibling()
    leaving.command = (sys.executable, "-c", _PATIENT_WIZORDLE)
    with leaving, ThreadPoolExecutor(1) as pool:
        table, visitor = Table(leaving, 1), leaving.guest()
        with holding(site, "SELECT 1 FROM accounts_player WHERE id = %s FOR UPDATE", [visitor.id]):
            call = pool.submit(visitor.post, "/api/games", length=5, difficulty="normal")
            wait_for(lambda: waiting_for_locks(site), "the request to be under way")
            leaving.process.terminate()
            assert table.sockets[0].close_code() == 4503
            assert not call.done()
        assert call.result().status_code == 200
        assert site.game_answer(call.result().json()["id"])
        assert leaving.process.wait(60) == 0
        assert "Traceback" not in leaving.log_path.read_text()

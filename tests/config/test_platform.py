"""The Procfile as a platform runs it: its PORT, a fresh disk for each process, TLS and PgBouncer in front."""

import ssl
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
from django.urls import get_resolver, reverse
from websockets.sync.client import connect

from core.server import routes
from tests.support.fronts import PgBouncer, make_certificate, nginx
from tests.support.live import answers
from tests.support.processes import Program
from tests.support.rooms import OPTIONS
from tests.support.services import Redis, free_port, wait_for
from tests.support.site import PASSWORD, Site, Socket

pytestmark = pytest.mark.drill

OLD_KEY = "the key of a site that was here before, and kept it in its data folder"


@pytest.fixture(scope="module")
def platform(tmp_path_factory, postgres):
    folder, port = tmp_path_factory.mktemp("platform"), free_port()
    address, database = f"https://127.0.0.1:{port}", postgres.new_database()
    trust = ssl.create_default_context(cafile=make_certificate(folder))
    with ExitStack() as stack:
        redis, bouncer = stack.enter_context(Redis()), stack.enter_context(PgBouncer(postgres))
        env = {"DATABASE_URL": bouncer.url(database), "REDIS_URL": redis.url(), "SITE_URL": address}

        def dyno(name):
            site = Site(tmp_path_factory.mktemp(name), TRUSTED_PROXIES="1", DATABASE_POOL_SIZE="5", **env)
            site.env["PORT"], site.sql_url = str(site.port), database
            if name == "release":
                (site.data_dir / "secret_key").write_text(OLD_KEY)
            site.program = stack.enter_context(Program.from_procfile(name, site))
            return site

        release = dyno("release")
        assert release.program.process.wait(180) == 0, release.program.log_path.read_text()
        webs, others = [dyno("web"), dyno("web")], [dyno("worker"), dyno("beat")]
        stack.enter_context(nginx(folder, port, [web.port for web in webs]))
        for url in (*(web.url for web in webs), address):
            wait_for(lambda url=url: answers(f"{url}/healthz"), url, timeout=120)
        yield SimpleNamespace(address=address, trust=trust, webs=webs, release=release)
        for site in (*webs, *others):
            assert "Traceback" not in site.program.log_path.read_text()


@pytest.fixture
def browser(platform):
    headers = {"Origin": platform.address}
    with httpx.Client(
        base_url=platform.address, verify=platform.trust, trust_env=False, headers=headers, timeout=60
    ) as client:
        assert client.get("/").headers["Strict-Transport-Security"] == "max-age=31536000"
        client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
        assert "Secure" in client.post("/api/guest").headers["Set-Cookie"]
        yield client


def directly(web, path, **headers):
    return httpx.get(
        web.url + path, headers={"X-Forwarded-Proto": "https"} | headers, trust_env=False, timeout=60
    )


def test_nginx_lets_through_the_largest_body_that_each_view_takes(browser):
    resolver = get_resolver()
    resolver.check()
    assert "set_homework" in routes._body_limits
    for name, extra in routes._body_limits.items():
        # Any word will do for an id, since the request goes no further than its size.
        ids = resolver.reverse_dict[name][0][0][1] if name in resolver.reverse_dict else []
        path = reverse(name, kwargs=dict.fromkeys(ids, "x"))
        most = routes.MOST_BODY_BYTES + extra
        assert "<center>nginx" not in browser.post(path, content=b"x" * most).text, name
        assert browser.post(path, content=b"x" * (most + 1)).status_code == 413, name
    assert "<center>nginx" in browser.post("/", content=b"x" * 2**20).text


def test_a_router_and_its_health_check_reach_each_web_process(platform):
    for web in platform.webs:
        assert web.program.listening_on() == {"0.0.0.0"}
        assert answers(f"{web.url}/healthz", Host="10.1.2.3:5000")
        assert httpx.get(web.url, trust_env=False).headers["Location"].startswith("https://")


def test_fresh_disks_share_the_key_that_the_site_had(platform, browser):
    cookie = f"sessionid={browser.cookies['sessionid']}"
    assert [directly(web, "/api/me", Cookie=cookie).status_code for web in platform.webs] == [200, 200]
    assert platform.release.sql("SELECT value FROM core_secretkey") == [(OLD_KEY,)]


def test_a_room_has_its_link_and_its_socket(platform, browser):
    code = browser.post("/api/rooms", json=OPTIONS | {"seats": 2}).json()["code"]
    assert f"{platform.address}/r/{code}/" in browser.get(f"/r/{code}/").text
    url = f"{platform.address.replace('https', 'wss')}/ws/rooms/{code}/"
    cookie = {"Cookie": f"sessionid={browser.cookies['sessionid']}"}
    with connect(
        url, ssl=platform.trust, origin=platform.address, additional_headers=cookie, proxy=None
    ) as link:
        assert Socket(link, f"/ws/rooms/{code}/").until(phase="lobby")["code"] == code


def test_a_win_reaches_the_leaderboard(platform, browser):
    browser.post(
        "/accounts/signup/", data={"username": "Merlin", "password1": PASSWORD, "password2": PASSWORD}
    )
    browser.headers["X-CSRFToken"] = browser.cookies["csrftoken"]
    game = browser.post("/api/games", json={"length": 5, "difficulty": "normal"}).json()["id"]
    browser.post(f"/api/games/{game}/guesses", json={"row": 1, "word": platform.release.game_answer(game)})
    board = wait_for(lambda: browser.get("/api/leaderboard?period=month&length=5").json()["points"])
    assert board == [{"nickname": "Merlin", "value": 20}]


def test_preparing_the_database_leaves_no_lock_behind(platform):
    assert "crane" in platform.release.manage("export_words", "--list", "normal")
    locks = (
        "SELECT locktype FROM pg_locks JOIN pg_database ON oid = database AND datname = current_database()"
    )
    assert ("advisory",) not in platform.release.sql(locks)


def test_a_process_serves_the_scripts_of_another_version(platform):
    one, other = platform.webs
    script = directly(one, "/").text.partition('<script type="module" src="/static/')[2].partition('"')[0]
    earlier = "js/site.0123456789ab.js"
    assert directly(other, f"/static/{earlier}").status_code == 404
    copy = (
        "INSERT INTO core_staticfile SELECT %s, content, last_shipped_at FROM core_staticfile WHERE name = %s"
    )
    one.sql(copy, earlier, script)
    reply = directly(other, f"/static/{earlier}")
    assert (reply.content, reply.headers["Content-Type"]) == (
        directly(one, f"/static/{script}").content,
        "text/javascript",
    )

"""What docs/operating.md tells an operator to do, done for real."""

import shutil
import ssl
import subprocess
import sys

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.processes import Program
from tests.support.services import Redis, find_program, free_port, wait_for
from tests.support.site import ROOT, Site, Socket
from tests.support.tables import Table


def win_a_game(visitor):
    game = visitor.post("/api/games", length=5, difficulty="normal").json()
    visitor.post(f"/api/games/{game['id']}/guesses", row=1, word=visitor.site.game_answer(game["id"]))


def leaders(visitor):
    return visitor.get("/api/leaderboard", period="month", length=5).json()["points"]


def answers(url):
    try:
        return httpx.get(url, trust_env=False, verify=False).is_success
    except httpx.TransportError:
        return False


def test_the_procfile_under_honcho_takes_a_game_to_the_leaderboard(tmp_path, postgres):
    with Redis() as redis:
        site = Site(tmp_path, DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url())
        release = Program.from_procfile("release", site)
        release.start()
        assert release.process.wait() == 0, release.log_path.read_text()
        honcho = ["honcho", "start", "web", "worker", "beat"]
        with Program(honcho, site.env | {"PORT": str(site.port)}, tmp_path / "honcho.log") as running:
            wait_for(lambda: answers(f"{site.url}/healthz"), "daphne")
            player = site.account("Merlin")
            win_a_game(player)
            assert wait_for(lambda: leaders(player), "the roll-up") == [{"nickname": "Merlin", "value": 20}]
            table = Table(site, 2)
            assert table.begin()
            table.sockets[0].connection.send("x" * 5000)
            assert table.sockets[0].close_code() in (1009, None)
            site.close_visitors()
            assert "Traceback" not in running.log_path.read_text()


def test_without_redis_the_site_rolls_up_by_itself(tmp_path):
    with Site(tmp_path) as site:
        player = site.account("Merlin")
        win_a_game(player)
        assert wait_for(lambda: leaders(player), "the roll-up") == [{"nickname": "Merlin", "value": 20}]


def test_check_deploy_is_clean_with_an_https_address(tmp_path):
    site = Site(tmp_path, SITE_URL="https://words.example.org")
    assert "no issues" in site.manage("check", "--deploy", "--fail-level", "WARNING")


def test_metrics_need_the_token(site, new_site):
    assert site.visitor().http.get("/metrics", headers={"Authorization": "Bearer"}).status_code == 404
    with new_site(METRICS_TOKEN="sesame") as watched:
        http = Table(watched, 2).visitors[0].http
        assert http.get("/metrics", headers={"Authorization": "Bearer barley"}).status_code == 404
        lines = http.get("/metrics", headers={"Authorization": "Bearer sesame"}).text.splitlines()
        assert {"wizordle_sockets 2.0", "wizordle_site_rooms 1.0", "wizordle_site_seats 2.0"} <= set(lines)


def test_behind_nginx_with_tls(tmp_path, new_site):
    port = free_port()
    address = f"https://127.0.0.1:{port}"
    key, certificate = tmp_path / "privkey.pem", tmp_path / "fullchain.pem"
    make = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([find_program("openssl"), *make.split(), "-keyout", key, "-out", certificate], check=True)
    with new_site(SITE_URL=address, TRUSTED_PROXIES="1") as site, site.sibling() as other:
        shipped = (ROOT / "deploy/nginx.conf").read_text()
        for theirs, ours in {
            "127.0.0.1:8000 ": f"127.0.0.1:{site.port} ",
            "127.0.0.1:8001 ": f"127.0.0.1:{other.port} ",
            "listen 80;": f"listen 127.0.0.1:{free_port()};",
            "listen 443 ": f"listen 127.0.0.1:{port} ",
            "/etc/ssl/wizordle": str(tmp_path),
        }.items():
            shipped = shipped.replace(theirs, ours)
        folders = "".join(
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; events {{}}"
            f"http {{ access_log off; {folders} {shipped} }}"
        )
        nginx = [find_program("nginx"), "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]
        trust = ssl.create_default_context(cafile=certificate)
        with (
            Program(nginx, site.env, tmp_path / "nginx.log"),
            httpx.Client(
                base_url=address, verify=trust, trust_env=False, headers={"Origin": address}
            ) as browser,
        ):
            wait_for(lambda: answers(f"{address}/healthz"), "nginx")
            assert httpx.get(site.url, trust_env=False).headers["Location"].startswith("https://")
            assert "max-age" in browser.get("/").headers["Strict-Transport-Security"]
            browser.headers["X-CSRFToken"] = browser.cookies["csrftoken"]
            assert "Secure" in browser.post("/api/guest").headers["Set-Cookie"]
            options = {"length": 5, "difficulty": "normal", "minutes": 5, "seats": 2}
            code = browser.post("/api/rooms", json=options).json()["code"]
            other.kill()
            assert f"{address}/r/{code}/" in browser.get(f"/r/{code}/").text
            cookie = {"Cookie": f"sessionid={browser.cookies['sessionid']}"}
            url = f"wss://127.0.0.1:{port}/ws/rooms/{code}/"
            with connect(url, ssl=trust, origin=address, additional_headers=cookie, proxy=None) as connection:
                assert Socket(connection).until(phase="lobby")["code"] == code


@pytest.mark.parametrize("road", ["backup and restore", "SQLite to PostgreSQL", "pg_dump and pg_restore"])
def test_a_site_moves_whole(tmp_path, postgres, road):
    env = {"DATABASE_URL": postgres.new_database()} if road.startswith("pg_") else {}
    copy, home = tmp_path / "copy", tmp_path / "new"
    with Site(tmp_path / "old", **env) as old:
        player = old.superuser()
        win_a_game(player)
        board = wait_for(lambda: leaders(player), "the roll-up")
        (tmp_path / "words").write_text("qzqzq")
        old.manage("import_words", str(tmp_path / "words"), "--list", "advanced")
        table = Table(old, 2)
        answer = table.begin()
        data = player.get("/profile/data/").json()
        if env:
            dump = [postgres.programs / "pg_dump", "--format=custom", "--file", copy, env["DATABASE_URL"]]
            subprocess.run(dump, check=True)
        else:
            old.manage("backup", str(copy))
        cookies = [dict(visitor.http.cookies) for visitor in (player, table.visitors[1])]

    home.mkdir()
    shutil.copy(old.data_dir / "secret_key", home)
    new = Site(home) if road == "backup and restore" else Site(home, DATABASE_URL=postgres.new_database())
    if road == "backup and restore":
        shutil.copy(copy, home / "wizordle.sqlite3")
    elif env:
        subprocess.run(
            [postgres.programs / "pg_restore", "--dbname", new.env["DATABASE_URL"], copy], check=True
        )
    else:
        new.manage("copy_from_sqlite", str(copy))
        with pytest.raises(AssertionError, match="already has players"):
            new.manage("copy_from_sqlite", str(copy))
    with new:
        player, racer = new.visitor(), new.visitor()
        for visitor, kept in zip((player, racer), cookies, strict=True):
            visitor.http.cookies = kept
        assert (player.get("/profile/data/").json(), leaders(player)) == (data, board)
        assert "qzqzq" in player.get("/admin/game/edit/").text
        socket = racer.room_socket(table.code)
        socket.send("guess", row=2, word=answer)
        assert socket.until(phase="scorecard")["scorecard"]["answer"] == answer
        assert new.guest().id > table.ids[1]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_plays_a_game(tmp_path, source):
    uv = shutil.which("uv") or str(ROOT / ".uv/bin/uv")

    def run(*command, cwd=tmp_path):
        return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout

    if source == "wheel":
        run(uv, "build", "--wheel", "--out-dir", tmp_path, cwd=ROOT)
        package = next(tmp_path.glob("*.whl"))
    else:
        package = f"git+{ROOT.as_uri()}@{run('git', 'rev-parse', 'HEAD', cwd=ROOT).strip()}"
    (tmp_path / "locked.txt").write_text(
        run(uv, "export", "--frozen", "--no-emit-project", "--no-hashes", cwd=ROOT)
    )
    run(uv, "venv", "--python", sys.executable, "env")
    run(uv, "pip", "install", "--python", "env", "--constraint", "locked.txt", package)
    with Site(tmp_path / "data", command=[tmp_path / "env/bin/wizordle"], cwd=tmp_path) as site:
        player = site.guest()
        win_a_game(player)
        assert player.get("/api/stats").json()["win_percent"] == 100
        script = player.get("/").text.partition('<script type="module" src="')[2].partition('"')[0]
        assert "immutable" in player.get(script).headers["Cache-Control"]

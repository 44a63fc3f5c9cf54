"""What docs/operating.md tells an operator to do, done for real."""

import shutil
import subprocess
import sys

import pytest

from tests.support.live import answers, leaders, win_a_game
from tests.support.processes import Program
from tests.support.services import Redis, wait_for
from tests.support.site import ROOT, Site
from tests.support.tables import Table


@pytest.mark.drill
def test_the_procfile_under_honcho_takes_a_game_to_the_leaderboard(tmp_path, postgres):
    with Redis() as redis:
        site = Site(tmp_path, DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url())
        release = Program.from_procfile("release", site)
        release.start()
        assert release.process.wait() == 0, release.log_path.read_text()
        honcho = ["honcho", "start", "web", "worker", "beat"]
        with Program(honcho, site.env | {"PORT": str(site.port)}, tmp_path / "honcho.log") as running:
            wait_for(lambda: answers(f"{site.url}/healthz"), "daphne")
            assert running.listening_on() == {"127.0.0.1"}
            player = site.account("Merlin")
            win_a_game(player)
            assert wait_for(lambda: leaders(player), "the roll-up") == [{"nickname": "Merlin", "value": 20}]
            table = Table(site, 2)
            assert table.begin()
            table.sockets[0].connection.send("x" * 5000)
            assert table.sockets[0].close_code() == 1009
            site.close_visitors()
            assert "Traceback" not in running.log_path.read_text()


@pytest.mark.drill
def test_without_redis_the_site_rolls_up_by_itself(new_site):
    with new_site(REDIS_URL="") as site:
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


def downloaded(visitor):
    """Without the two fields that background jobs fill in, whenever they come to it."""
    data = visitor.get("/profile/data/").json()
    return data | {"results": [result | {"counted": None, "appraisal": None} for result in data["results"]]}


@pytest.mark.drill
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
        data = downloaded(player)
        if env:
            dump = [postgres.programs / "pg_dump", "--format=custom", "--file", copy, env["DATABASE_URL"]]
            subprocess.run(dump, check=True)
        else:
            old.manage("backup", str(copy))
        cookies = [dict(visitor.http.cookies) for visitor in (player, table.visitors[1])]

    home.mkdir()
    if not env:  # A dump of PostgreSQL holds the key.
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
        assert (downloaded(player), leaders(player)) == (data, board)
        assert "qzqzq" in player.get("/admin/game/edit/").text
        socket = racer.room_socket(table.code)
        socket.send("guess", row=2, word=answer)
        assert socket.until(phase="scorecard")["scorecard"]["answer"] == answer
        assert new.guest().id > table.ids[1]


@pytest.mark.drill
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


@pytest.mark.drill
def test_runserver_serves_pages_and_sockets_from_an_empty_folder(tmp_path):
    site = Site(tmp_path)
    runserver = [sys.executable, "manage.py", "runserver", str(site.port)]
    with Program(runserver, site.env, site.log_path):
        wait_for(lambda: answers(f"{site.url}/healthz"), "runserver", timeout=120)
        table = Table(site, 2)
        assert table.begin()
        script = table.visitors[0].get("/").text.partition('<script type="module" src="')[2].partition('"')[0]
        assert table.visitors[0].get(script).status_code == 200
        table.sockets[0].connection.send("x" * 5000)
        assert table.sockets[0].close_code() == 1009
        site.close_visitors()


@pytest.mark.drill
def test_a_backup_that_fails_leaves_no_file_and_names_the_cause(tmp_path):
    site, folder = Site(tmp_path / "data"), tmp_path / "backups"
    site.manage("migrate")
    folder.mkdir()
    # No file may grow past 500 KB, as if the disk had filled up there.
    backup = [
        "sh",
        "-c",
        'ulimit -f 1000; exec "$@"',
        "sh",
        *site.command,
        "manage",
        "backup",
        folder / "copy",
    ]
    done = subprocess.run(backup, env=site.env, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, list(folder.iterdir())) == (1, [])
    assert done.stderr.startswith(f"CommandError: Can't make {folder / 'copy'}: disk I/O error")

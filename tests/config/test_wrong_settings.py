import socket
import subprocess

import pytest

from tests.support.services import free_port, wait_for
from tests.support.site import ROOT, WIZORDLE, Site
from tests.support.tables import Table

pytestmark = pytest.mark.drill

SERVE, MIGRATE = ("serve", "--port", "0"), ("manage", "migrate")


@pytest.fixture
def complaint(tmp_path):
    def run(command, **env):
        env = Site(tmp_path, **env).env
        done = subprocess.run([*WIZORDLE, *command], env=env, cwd=ROOT, capture_output=True, text=True)
        assert done.returncode == 1
        assert "Traceback" not in done.stderr
        return done.stderr

    return run


@pytest.mark.parametrize(
    "name", ["SITE_URL", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "TRUSTED_PROXIES", "LOG_LEVEL"]
)
def test_a_malformed_variable_is_named_without_its_value(complaint, name):
    said = complaint(SERVE, **{name: "user:secret@localhost"})
    assert f"{name} must look like" in said
    assert "secret" not in said


def test_an_unknown_feature_is_named_beside_the_five(complaint):
    said = complaint(SERVE, WIZORDLE_OFF="vs,ratings")
    assert "WIZORDLE_OFF has 'ratings'. It takes these: vs, duels, challenges, profiles, packs." in said


@pytest.mark.parametrize("command", [SERVE, MIGRATE])
def test_postgresqls_own_reason_is_passed_on(complaint, postgres, command):
    assert 'database "absent" does not exist' in complaint(command, DATABASE_URL=postgres.url("absent"))


def test_a_closed_port_is_named(complaint):
    port = free_port()
    said = complaint(MIGRATE, DATABASE_URL=f"postgres://wizordle@127.0.0.1:{port}/site")
    assert f"port {port} failed: Connection refused" in said


def test_an_sqlite_file_that_cannot_be_made_is_named(complaint, tmp_path):
    assert "unable to open" in complaint(SERVE, DATABASE_URL=f"sqlite:///{tmp_path}/absent/site.sqlite3")


def test_a_site_address_with_a_path_is_refused(complaint):
    assert "with no path" in complaint(SERVE, SITE_URL="https://example.org/words/")


def test_a_web_process_names_a_database_that_was_never_migrated(complaint, postgres):
    assert "wizordle manage migrate" in complaint(
        ("web", "--host", "127.0.0.1", "--port", "0"), DATABASE_URL=postgres.new_database()
    )


def test_a_redis_that_never_answers_is_named_and_the_site_plays(new_site):
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        new_site(REDIS_URL=f"redis://127.0.0.1:{silent.getsockname()[1]}") as site,
    ):
        assert Table(site, 2).begin()
        wait_for(lambda: "No answer from redis: Timeout" in site.log_path.read_text(), "the log to say so")

"""The recipe in docs/deploying.md, run against services that are like Heroku's."""

import re
import time
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import psycopg
import redis

from tests.support.fronts import make_certificate, nginx
from tests.support.live import answers
from tests.support.processes import Program
from tests.support.services import Redis, free_port, wait_for
from tests.support.site import ROOT, Site


def recipe(command):
    """The NAME=value pairs that the manual gives to this `heroku` command."""
    manual = (ROOT / "docs/deploying.md").read_text()
    return dict(re.findall(r"(\w+)=(\S+)", " ".join(re.findall(f"^heroku {command} .*", manual, re.M))))


class HerokuRedis(Redis):
    """TLS alone, with a password, and a self-signed certificate that names another host."""

    def __init__(self, folder, *options):
        files = ["--tls-cert-file", make_certificate(folder), "--tls-key-file", folder / "privkey.pem"]
        super().__init__(*files, "--tls-auth-clients", "no", "--requirepass", "sesame", *options)
        self._options += ["--port", "0", "--tls-port", str(self.port)]

    def url(self):
        return f"rediss://:sesame@localhost:{self.port}"

    def client(self):
        return redis.Redis.from_url(self.url(), ssl_cert_reqs="none", retry=None)

    def ping(self):
        with self.client() as client:
            client.ping()


@contextmanager
def heroku_app(folder, postgres, *redis_options, **env):
    """`site` is reached through a router with TLS, and `redis` is a client with one connection."""
    port = free_port()
    address = f"https://127.0.0.1:{port}"
    with ExitStack() as stack:
        server = stack.enter_context(HerokuRedis(folder, *redis_options))
        add_ons = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": server.url()}
        site = Site(folder, cwd=ROOT, **recipe("config:set") | add_ons | {"SITE_URL": address} | env)
        site.env["PORT"], site.env["HOST"], site.url = str(site.port), "127.0.0.1", address
        with Program.from_procfile("release", site) as release:
            assert release.process.wait(180) == 0, release.log_path.read_text()
        dynos = [stack.enter_context(Program.from_procfile(name, site)) for name in recipe("ps:scale")]
        stack.enter_context(nginx(folder, port, [site.port] * 2))
        client = stack.enter_context(server.client())
        wait_for(lambda: answers(f"{address}/healthz"), "the web process", timeout=120)
        wait_for(lambda: client.exists("wizordle:alive:worker", "wizordle:alive:beat") == 2, "Celery")
        yield SimpleNamespace(site=site, redis=client, postgres=postgres, dynos=dynos)
        site.close_visitors()


def cost_a_minute(app, seconds):
    """By the servers' own counters, which are read twice, this far apart."""

    def counters():
        name, redis_counts = app.site.env["DATABASE_URL"].rpartition("/")[2], app.redis.info("stats")
        with psycopg.connect(app.postgres.url()) as connection:
            sessions = connection.execute("SELECT sessions FROM pg_stat_database WHERE datname = %s", [name])
            return {
                "redis_commands": redis_counts["total_commands_processed"],
                "new_redis_connections": redis_counts["total_connections_received"],
                "new_postgresql_connections": sessions.fetchone()[0],
            }

    before = counters()
    time.sleep(seconds)
    return {name: (count - before[name]) * 60 / seconds for name, count in counters().items()}

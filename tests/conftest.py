import gc
import os
import random
import shutil
from contextlib import ExitStack
from unittest.mock import patch

import hypothesis
import pytest
from django.conf import settings
from django.contrib.auth.models import Group
from django.core.cache import cache
from django.test import Client
from filelock import FileLock

from accounts.models import Player
from game.languages import ENGLISH
from game.words.dictionary import current_lexicon
from game.words.loading import apply_shipment
from tests.browser.driving import NO_FRAMES
from tests.support import shapes
from tests.support.services import Postgres, Redis
from tests.support.site import PASSWORD, Site
from tests.support.words import DEFINITIONS, SHIPMENTS, WORDS

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=["too_slow"]
)
hypothesis.settings.load_profile("seeded")
Site.shapes = shapes


_FIRST_START = "from core.server import prepare as p; p.prepare_database(); p.prepare_static_files()"
_SLOW_FOLDERS = ("browser", "config", "faults", "release", "terminal", "online", "solver", "wordbuild")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers(config):
    """A spare worker uses the time that the others spend waiting. Not in drills, which have time limits."""
    cores = yield
    return cores if config.getoption("markexpr").startswith("drill") else cores + 1


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    _add_markers(items)
    yield
    # The longest files first, so that no worker is left with one of them at the end.
    items.sort(key=lambda item: item.path.parent.name not in ("faults", "browser"))


def pytest_collection_finish():
    # As config/asgi.py does: the collector would keep walking every module and every test.
    gc.freeze()
    gc.set_threshold(10_000)


def _add_markers(items):
    for item in items:
        fixtures, folder = set(item.fixturenames), item.path.parent.name
        on_the_suites_database = fixtures & {"db", "transactional_db", "new_site"} or item.get_closest_marker(
            "django_db"
        )
        # A page behaves alike on either database, and what it calls is tested on both.
        if on_the_suites_database and "launch_browser" not in fixtures:
            item.add_marker("database")
        if folder in _SLOW_FOLDERS or fixtures & {"new_site", "postgres"} or item.get_closest_marker("drill"):
            item.add_marker("slow")
        if "launch_browser" in fixtures:
            item.add_marker(pytest.mark.flaky(reruns=1, only_rerun=NO_FRAMES))


class ApiClient(Client):
    """Django's test client, with `call` for the JSON API and `player` for whoever is using it.

    It checks each of the API's replies against the published schema.
    """

    player = None

    def call(self, path, **body):
        return self.post(path, body, content_type="application/json")

    def request(self, **request):
        reply = super().request(**request)
        if request["PATH_INFO"].startswith("/api/") and not reply.streaming:
            shapes.check_reply(request["REQUEST_METHOD"], request["PATH_INFO"], reply)
        return reply


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def _seeded_draws(request):
    """A test draws the same words on every run, so it can't pass here and fail elsewhere by chance."""
    seeded = random.Random(request.node.nodeid)
    # Sorted, because the order of a set differs from one process to the next.
    with patch.object(random.SystemRandom, "choice", lambda _, some: seeded.choice(sorted(some, key=str))):
        yield


@pytest.fixture
def words(db):
    """The small dictionary of tests/support/words.py."""
    apply_shipment(ENGLISH, "test", WORDS, DEFINITIONS)
    current_lexicon(ENGLISH)


@pytest.fixture
def languages(words):
    """Also the small Spanish, French, German, Polish and Russian dictionaries of tests/support/words.py."""
    for language, (lists, definitions, spellings) in SHIPMENTS.items():
        apply_shipment(language, "test", lists, definitions, spellings)


@pytest.fixture
def with_mail(settings):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    settings.ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*", "password2*"]


@pytest.fixture
def new_account(db):
    """Makes a client that is signed in to a new account."""

    def make(nickname, **fields):
        client = ApiClient()
        client.player = Player.objects.create_user(nickname, password=PASSWORD, **fields)
        client.force_login(client.player)
        return client

    return make


@pytest.fixture
def new_guest(db):
    """Makes a client that is a new guest."""

    def make():
        client = ApiClient()
        client.player = Player.objects.get(pk=client.call("/api/guest").json()["id"])
        return client

    return make


@pytest.fixture
def merlin(new_account):
    return new_account("Merlin")


@pytest.fixture
def morgana(new_account):
    return new_account("Morgana")


def _member_of(group, client):
    client.player.groups.add(Group.objects.get(name=group))
    return client


@pytest.fixture
def curator(new_account):
    return _member_of("Curators", new_account("Archivist", is_staff=True))


@pytest.fixture
def moderator(new_account):
    return _member_of("Moderators", new_account("Warden", is_staff=True))


@pytest.fixture
def guest(new_guest):
    return new_guest()


@pytest.fixture
def stranger(db):
    return ApiClient()


@pytest.fixture(scope="session")
def postgres():
    """Shared, so never stop it: a test that does starts its own."""
    with ExitStack() as stack:
        yield settings.TEST_POSTGRES or stack.enter_context(Postgres(syncs=False))


@pytest.fixture(scope="session")
def new_site(tmp_path_factory, worker_id):
    """`with new_site(NAME="value") as site`: a site of one's own, on the suite's kind of database.

    It begins as a copy of one that has had its first start, which takes several seconds.
    """
    postgres = settings.TEST_POSTGRES
    run_folder = tmp_path_factory.getbasetemp()
    if postgres:
        first = Site(run_folder / "first", DATABASE_URL=postgres.new_database())
    else:
        # The workers' folders lie side by side, and one first start serves them all.
        first = Site((run_folder.parent if worker_id != "master" else run_folder) / "first")
    with FileLock(first.data_dir.with_suffix(".lock")):
        if not (ready := first.data_dir.with_suffix(".ready")).exists():
            first.manage("shell", "-c", _FIRST_START)
            ready.touch()
    with ExitStack() as stack:

        def make(**env):
            folder = shutil.copytree(first.data_dir, tmp_path_factory.mktemp("site"), dirs_exist_ok=True)
            if postgres:
                copy = postgres.new_database(like=first.env["DATABASE_URL"])
                env = {"DATABASE_URL": copy, "REDIS_URL": stack.enter_context(Redis()).url()} | env
            return Site(folder, **{"DJANGO_SETTINGS_MODULE": "tests.live_settings"} | env)

        yield make


@pytest.fixture(scope="session")
def shared_site(new_site):
    with new_site() as site:
        yield site


@pytest.fixture
def site(shared_site):
    """A running site with the shipped words, shared by all tests. A traceback in its log fails the test."""
    logged_before = shared_site.log_path.stat().st_size
    yield shared_site
    shared_site.close_visitors()
    shared_site.empty_queues()
    with shared_site.log_path.open() as log:
        log.seek(logged_before, os.SEEK_SET)
        news = log.read()
    assert "Traceback" not in news, news


@pytest.fixture
def local_site(transactional_db, words):
    """Like `site`, but in this process and with the small dictionary. Its sockets are communicators."""
    from tests.support.communicator import LocalSite, event_loop_thread

    with event_loop_thread() as run:
        site = LocalSite(run)
        yield site
        site.close_visitors()

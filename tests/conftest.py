import os
from contextlib import ExitStack

import hypothesis
import pytest
from django.conf import settings
from django.contrib.auth.models import Group
from django.core.cache import cache
from django.test import Client

from accounts.models import Player
from game.words.dictionary import current_lexicon
from game.words.loading import apply_shipment
from tests.support.services import Postgres, Redis
from tests.support.site import PASSWORD, Site
from tests.support.words import DEFINITIONS, WORDS

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=["too_slow"]
)
hypothesis.settings.load_profile("seeded")


class ApiClient(Client):
    """Django's test client, with `call` for the JSON API and `player` for whoever is using it."""

    player = None

    def call(self, path, **body):
        return self.post(path, body, content_type="application/json")


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    cache.clear()


@pytest.fixture
def words(db):
    """The small dictionary of tests/support/words.py."""
    apply_shipment(WORDS, DEFINITIONS, "test")
    current_lexicon()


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
        yield settings.TEST_POSTGRES or stack.enter_context(Postgres())


@pytest.fixture(scope="session")
def new_site(tmp_path_factory):
    """`with new_site(NAME="value") as site`: a site of one's own, on the suite's kind of database."""
    with ExitStack() as stack:

        def make(**env):
            if settings.TEST_POSTGRES:
                redis = stack.enter_context(Redis())
                env = {"DATABASE_URL": settings.TEST_POSTGRES.new_database(), "REDIS_URL": redis.url()} | env
            return Site(tmp_path_factory.mktemp("site"), **env)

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
    with shared_site.log_path.open() as log:
        log.seek(logged_before, os.SEEK_SET)
        news = log.read()
    assert "Traceback" not in news, news

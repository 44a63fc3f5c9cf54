"""For rows that the recorded releases lack: a database of the test's own, with the tables of `ac9c80c`."""

from contextlib import contextmanager

from django.conf import settings
from django.db import connections
from django.db.migrations.executor import MigrationExecutor

_RELEASED = [
    ("accounts", "0005_hides_profile"),
    ("clubs", "0001_initial"),
    ("game", "0010_challenges"),
    ("leaderboard", "0004_index_rated_boards"),
    ("rooms", "0003_parties"),
]


@contextmanager
def released_database(folder):
    """Yields that release's `get_model`."""
    with empty_database(folder / "released.sqlite3") as own:
        yield MigrationExecutor(own).migrate(_RELEASED).apps.get_model


@contextmanager
def empty_database(path):
    """Yields its connection. It stands in for the suite's database, and is of the same kind."""
    usual, own = connections["default"], connections.create_connection("default")
    postgres = settings.TEST_POSTGRES
    name = postgres.new_database().rpartition("/")[2] if postgres else str(path)
    options = {key: value for key, value in usual.settings_dict["OPTIONS"].items() if key != "pool"}
    own.settings_dict = usual.settings_dict | {"NAME": name, "OPTIONS": options}
    connections["default"] = own
    try:
        yield own
    finally:
        own.close()
        connections["default"] = usual


def upgrade():
    executor = MigrationExecutor(connections["default"])
    executor.migrate(executor.loader.graph.leaf_nodes())

"""Brings the database and the static files up to date with the installed code. Quick when they are."""

import hashlib
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from game.words.loading import load_shipped_words

logger = logging.getLogger(__name__)

_ADVISORY_LOCK = 0x57697A


def prepare_database() -> None:
    with _one_process_at_a_time():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            logger.info("Setting up the database")
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        load_shipped_words()
    connection.close()


@contextmanager
def naming_database_faults() -> Iterator[None]:
    """End the program with the reason if the database won't open. Its pool says only that it timed out."""
    try:
        yield
    except OperationalError as fault:
        try:
            connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
        except connection.Database.Error as cause:  # type: ignore[attr-defined]
            raise SystemExit(f"Can't open the database: {cause}") from fault
        raise


def prepare_static_files() -> None:
    marker = Path(settings.STATIC_ROOT) / ".sources"
    fingerprint = _static_fingerprint()
    with FileLock(settings.DATA_DIR / "static.lock"):
        if not marker.exists() or marker.read_text() != fingerprint:
            call_command("collectstatic", interactive=False, verbosity=0, skip_checks=True)
            marker.write_text(fingerprint)


def _static_fingerprint() -> str:
    sources = [
        Path(storage.path(name)) for finder in finders.get_finders() for name, storage in finder.list([])
    ]
    stamps = sorted(f"{path}:{path.stat().st_mtime_ns}" for path in sources)
    return hashlib.sha256("\n".join(stamps).encode()).hexdigest()


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])

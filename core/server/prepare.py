"""Brings the database and the static files up to date with the installed code. Quick when they are."""

import hashlib
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import OperationalError, ProgrammingError, connection
from django.db.migrations.executor import MigrationExecutor
from django.template import engines
from filelock import FileLock

from core.faults import note_fault
from core.server.static_files import share_static_files
from core.signals import database_prepared

logger = logging.getLogger(__name__)

_ADVISORY_LOCK = 0x57697A
# For another process that is doing the same work.
_WAIT_SECONDS = 600
_DATABASE_START_SECONDS = 30


def prepare_database() -> None:
    with _one_process_at_a_time():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            logger.info("Setting up the database")
            if not connection.introspection.table_names():
                create_tables(executor)
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        database_prepared.send(None)
    connection.close()


def create_tables(executor: MigrationExecutor) -> None:
    """For an empty database, all or none. Replaying every migration takes five times as long."""
    with connection.schema_editor() as editor:
        editor.create_model(executor.recorder.Migration)
        for model in apps.get_models():
            if model._meta.can_migrate(connection):
                editor.create_model(model)
        applied = [
            executor.recorder.Migration(app=app, name=name) for app, name in executor.loader.graph.nodes
        ]
        executor.recorder.migration_qs.bulk_create(applied)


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
    with FileLock(settings.DATA_DIR / "static.lock", _WAIT_SECONDS):
        if not marker.exists() or marker.read_text() != fingerprint:
            call_command("collectstatic", interactive=False, verbosity=0, skip_checks=True)
            marker.write_text(fingerprint)


def join_the_site() -> None:
    """Fetch the secret key, and share this version's static files. The database may still be starting."""
    give_up_at = time.monotonic() + _DATABASE_START_SECONDS
    with naming_database_faults():
        while True:
            try:
                # Now, since a session that can't be checked for want of the key is taken for a forged one.
                str(settings.SECRET_KEY)
                share_static_files()
                return
            except OperationalError as fault:
                note_fault("database", fault)
                if time.monotonic() > give_up_at:
                    raise
                time.sleep(1)
            except (ImproperlyConfigured, ProgrammingError) as fault:
                raise SystemExit("The database isn't up to date. Run: wizordle manage migrate") from fault
            finally:
                connection.close()


def _static_fingerprint() -> str:
    sources = [
        Path(storage.path(name)) for finder in finders.get_finders() for name, storage in finder.list([])
    ]
    # The templates say which modules each bundle holds.
    sources += [path for folder in engines["django"].dirs for path in Path(folder).rglob("*.html")]
    stamps = sorted(f"{path}:{path.stat().st_mtime_ns}" for path in sources)
    return hashlib.sha256("\n".join(stamps).encode()).hexdigest()


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with FileLock(settings.DATA_DIR / "migrate.lock", _WAIT_SECONDS):
            yield
        return
    import psycopg  # A site on SQLite never loads it.

    connection.ensure_connection()
    # A transaction's lock, on a connection of its own: PgBouncer would keep a session's lock for good.
    with psycopg.connect(**connection.get_connection_params()) as holder:
        holder.execute(f"SET LOCAL lock_timeout = '{_WAIT_SECONDS}s'")
        holder.execute("SELECT pg_advisory_xact_lock(%s)", [_ADVISORY_LOCK])
        yield

from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, models, transaction
from django.db.migrations.recorder import MigrationRecorder

from core.secret_key import key_in_folder, shared_key

_SOURCE = "sqlite-source"


class Command(BaseCommand):
    help = "Copy a whole site from its SQLite file into the new PostgreSQL database that DATABASE_URL names."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database first.")
        applied = _open_source(file)
        call_command("migrate", interactive=False, verbosity=0)
        if applied != set(MigrationRecorder(connection).applied_migrations()):
            raise CommandError(
                f"{file} is from another version. Run this version on it once, then try again."
            )
        if get_user_model().objects.exists():
            raise CommandError("The PostgreSQL database already has players, so nothing was copied.")
        tables = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
        # dumpdata and loaddata would cut times to the millisecond, which breaks ties, and set off signals.
        with transaction.atomic(), transaction.atomic(_SOURCE), connection.cursor() as cursor:
            cursor.execute(f"TRUNCATE {', '.join(_quoted(model._meta.db_table) for model in tables)}")
            rows = sum(map(_copy, tables))
            for statement in connection.ops.sequence_reset_sql(no_style(), tables):
                cursor.execute(statement)
            if settings.SECRET_KEY_IS_SHARED:
                shared_key(key_in_folder(file.parent))
        self.stdout.write(f"Copied {rows:,} rows. {file} is unchanged.")


def _open_source(file: Path) -> set[tuple[str, str]]:
    """The migrations that it has had."""
    if not file.is_file():
        raise CommandError(f"There is no such file: {file}")
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": file, "OPTIONS": {}}
    connections.settings[_SOURCE] = connections.settings["default"] | sqlite
    try:
        return set(MigrationRecorder(connections[_SOURCE]).applied_migrations())
    except DatabaseError as fault:
        raise CommandError(f"Can't read {file}: {fault}.") from None


def _copy(model: type[models.Model]) -> int:
    fields = [field for field in model._meta.concrete_fields if not isinstance(field, models.GeneratedField)]
    rows = model._base_manager.using(_SOURCE).values_list(*(field.attname for field in fields))
    columns = ", ".join(_quoted(str(field.column)) for field in fields)
    with (
        connection.cursor() as cursor,
        cursor.copy(f"COPY {_quoted(model._meta.db_table)} ({columns}) FROM STDIN") as copy,
    ):
        for row in rows.iterator():
            copy.write_row(
                [field.get_db_prep_save(value, connection) for field, value in zip(fields, row, strict=True)]
            )
    return rows.count()


def _quoted(name: str) -> str:
    return connection.ops.quote_name(name)

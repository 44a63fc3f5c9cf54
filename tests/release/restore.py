"""Builds a release's tables in the site's empty database, and fills them. Runs in a process of its own."""

import sys

import django
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from tests.release.recorded import Release


def restore(release):
    # Not the `migrate` command: its post_migrate receivers would run today's code on the old tables.
    executor = MigrationExecutor(connection)
    latest = {row["app"]: row["name"] for row in release.rows("django_migrations")}
    state = executor.migrate(list(latest.items()))
    quote = connection.ops.quote_name
    with transaction.atomic(), connection.cursor() as cursor:
        for line in release.lines("rows.jsonl"):
            if line["table"] != "django_migrations":
                row = line["row"]
                columns, places = ", ".join(map(quote, row)), ", ".join(["%s"] * len(row))
                # As text, which both databases convert to the column's type.
                values = [None if value is None else str(value) for value in row.values()]
                cursor.execute(f"INSERT INTO {line['table']} ({columns}) VALUES ({places})", values)
        models = state.apps.get_models(include_auto_created=True)
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


if __name__ == "__main__":
    django.setup()
    restore(Release(sys.argv[1]))

"""A first start makes its tables from the models, so migrations must do nothing else to an empty database."""

import pytest
from django.db.migrations.executor import MigrationExecutor

from core.server.prepare import create_tables
from tests.support.migrating import empty_database

ABOUT_A_CONSTRAINT = ("columns", "primary_key", "unique", "foreign_key", "check", "index", "orders")


def contents(connection):
    """Each table's columns, constraints and number of rows. Names that Django makes up may differ."""
    look, tables = connection.introspection, {}
    with connection.cursor() as cursor:
        for table in look.table_names():
            columns = {
                (column.name, column.type_code, column.display_size, column.null_ok, column.default)
                for column in look.get_table_description(cursor, table)
                # Django's own migrations give this one more bits than its model asks for.
                if (table, column.name) != ("auth_group_permissions", "id")
            }
            constraints = look.get_constraints(cursor, table).values()
            cursor.execute(f"SELECT count(*) FROM {table}")
            rules = {str([each.get(fact) for fact in ABOUT_A_CONSTRAINT]) for each in constraints}
            tables[table] = columns, rules, cursor.fetchone()[0]
    return tables


@pytest.mark.drill
def test_it_makes_the_same_database_as_every_migration_would(db, tmp_path):
    with empty_database(tmp_path / "migrated.sqlite3") as connection:
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())
        migrated = contents(connection)
    with empty_database(tmp_path / "made.sqlite3") as connection:
        create_tables(MigrationExecutor(connection))
        assert contents(connection) == migrated
    assert len(migrated) > 50

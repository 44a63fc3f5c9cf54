from datetime import UTC, datetime, time, timedelta
from typing import Any

from django.db import migrations


def give_deadlines(apps: Any, schema_editor: Any) -> None:
    """The zone that such a board was begun in isn't known, so it gets the latest deadline possible."""
    games = apps.get_model("game", "Game").objects.using(schema_editor.connection.alias)
    for game in games.filter(mode="daily", status="playing", streak_deadline=None):
        # A day, the twelve hours until it ends on Baker Island, and the hour of grace.
        last_on_earth = datetime.combine(game.daily_date, time.min, UTC) + timedelta(hours=37)
        game.streak_deadline = min(game.started_at + timedelta(hours=25), last_on_earth)
        game.save(update_fields=["streak_deadline"])


class Migration(migrations.Migration):
    dependencies = [("game", "0014_modes")]

    operations = [migrations.RunPython(give_deadlines, migrations.RunPython.noop)]

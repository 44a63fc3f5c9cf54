"""Brings rows that earlier versions stored into today's shape."""

from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def name_edits(apps: Any, schema_editor: Any) -> None:
    """An accepted report names the edit that last moved its word, so that undoing that edit reopens it."""
    alias = schema_editor.connection.alias
    moves = apps.get_model("game", "WordChange").objects.filter(word=OuterRef("word"), of_definition=False)
    reports = apps.get_model("game", "ReportedWord").objects.using(alias)
    reports.filter(status="accepted", settled_by=None).update(
        settled_by=Subquery(moves.order_by("-pk").values("edit")[:1])
    )


def make_sentences(apps: Any, schema_editor: Any) -> None:
    """The coach's finished text becomes a sentence with no values, until the player's next game."""
    for progress in (
        apps.get_model("game", "Progress").objects.using(schema_editor.connection.alias).iterator()
    ):
        progress.observations = [{"values": {}} | each for each in progress.observations]
        progress.save(update_fields=["observations"])


class Migration(migrations.Migration):
    dependencies = [("game", "0016_plain_defaults_for_words")]

    operations = [
        migrations.RunPython(name_edits, migrations.RunPython.noop),
        migrations.RunPython(make_sentences, migrations.RunPython.noop),
    ]

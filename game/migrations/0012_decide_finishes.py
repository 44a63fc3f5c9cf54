"""Gives each stored result the finish that the rules would give it today."""

from typing import Any

from django.db import migrations
from django.db.models import Case, F, Q, Value, When
from django.db.models.fields.json import KT
from django.db.models.lookups import Exact


def decide(apps: Any, schema_editor: Any) -> None:
    results = apps.get_model("game", "Result").objects.using(schema_editor.connection.alias)
    race = Q(mode__in=["vs", "custom"])
    results.update(
        finish=Case(
            When(outcome="won", then=Value("solved")),
            When(outcome="void", then=Value("void")),
            When(mode="party", guesses__0__isnull=True, then=Value("idle")),
            # Solved on the last row, and then left.
            When(Exact(KT("guesses__5__0"), F("answer")), then=Value("left")),
            When(left=True, guesses__5__isnull=True, then=Value("left")),
            When(race & Q(guesses__1__isnull=True), then=Value("idle")),
            default=Value("missed"),
        )
    )
    # Only a removal voided a leaver's board, or let them keep a win in a race.
    results.filter(Q(outcome="void") | (race & Q(outcome="won")), left=True).update(removed=True)


class Migration(migrations.Migration):
    dependencies = [("game", "0011_finish")]

    operations = [migrations.RunPython(decide, migrations.RunPython.noop)]

from typing import Any

from django.db import migrations


def sum_up_again(apps: Any, schema_editor: Any) -> None:
    """Observations stored so far are finished English, or sentences that no catalogue has."""
    apps.get_model("game", "Progress").objects.using(schema_editor.connection.alias).update(outdated=True)


class Migration(migrations.Migration):
    dependencies = [("game", "0020_languages")]

    operations = [migrations.RunPython(sum_up_again, migrations.RunPython.noop)]

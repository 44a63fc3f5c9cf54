from typing import Any

from django.db import migrations, models


def name_languages_by_sentence(apps: Any, schema_editor: Any) -> None:
    """An invitation held its language's English name as plain text, which no reader's locale would change."""
    notices = apps.get_model("accounts", "Notice").objects
    for pk, sentence in list(notices.exclude(room_code="").values_list("pk", "sentence")):
        if isinstance(name := sentence["values"].get("language"), str):
            sentence["values"]["language"] = {"text": name, "values": {}}
            notices.filter(pk=pk).update(sentence=sentence)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0010_languages")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="locale",
            field=models.CharField(
                blank=True, help_text="The code of their pages. If blank, their browser decides", max_length=8
            ),
        ),
        migrations.RunPython(name_languages_by_sentence, migrations.RunPython.noop),
    ]

from typing import Any

from django.db import migrations, models


def translatable(sentence: dict[str, Any]) -> dict[str, Any]:
    values = sentence["values"]
    if isinstance(name := values.get("language"), str):
        # As plain text, an invitation's language would stay in English.
        return sentence | {"values": values | {"language": {"text": name, "values": {}}}}
    if sentence["text"] == "{news} {count} have played.":
        texts = {"text": "{count} has played.", "plural": "{count} have played."}
        so_far = texts | {"values": {"count": values["count"]}}
        return {"text": "{first} {rest}", "values": {"first": values["news"], "rest": so_far}}
    return sentence


def reword_notices(apps: Any, schema_editor: Any) -> None:
    """Those that wait get the texts that the catalogues have."""
    notices = apps.get_model("accounts", "Notice").objects
    for pk, sentence in list(notices.values_list("pk", "sentence")):
        if (reworded := translatable(sentence)) != sentence:
            notices.filter(pk=pk).update(sentence=reworded)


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
        migrations.RunPython(reword_notices, migrations.RunPython.noop),
    ]

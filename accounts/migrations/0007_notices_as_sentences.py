"""Turns each notice's finished English into a stored sentence. The next migration makes the column JSON."""

import json
import re
from typing import Any

from django.db import migrations

WITH_VALUES = (
    "{sender} found your word on row {row}, in {time}.",
    "{sender} beat your game on row {row}, in {time}.",
    "{news} {count} have played.",
    "“{club}” has a party open.",
    "You are now the owner of “{club}”.",
)
VALUES = {"row": r"\d+", "time": r"[\d:]+", "count": r"\d+", "news": r"\{sender\} .+", "club": ".+"}


def pattern_of(text: str) -> str:
    pattern = re.escape(text)
    for name, value in VALUES.items():
        pattern = pattern.replace(re.escape(f"{{{name}}}"), f"(?P<{name}>{value})")
    return pattern


def as_sentence(english: str) -> dict[str, Any]:
    for text in WITH_VALUES:
        if found := re.fullmatch(pattern_of(text), english):
            read: dict[str, Any] = {"row": int, "count": int, "news": as_sentence}
            values = {name: read.get(name, str)(value) for name, value in found.groupdict().items()}
            return {"text": text, "values": values}
    # Braces are doubled so that only {sender} is ever filled in.
    return {"text": re.sub(r"^(\{sender\})|([{}])", r"\1\2\2", english), "values": {}}


def store_sentences(apps: Any, schema_editor: Any) -> None:
    notices = apps.get_model("accounts", "Notice").objects
    for pk, sender, text, label in list(notices.values_list("pk", "sender", "text", "label")):
        sentence = as_sentence(f"{{sender}} {text}" if sender else text)
        notices.filter(pk=pk).update(text=json.dumps(sentence), label=label.lower())


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_no_database_defaults")]

    operations = [migrations.RunPython(store_sentences)]

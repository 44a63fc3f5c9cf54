from typing import Any

from django.db import migrations, models
from django.db.models.functions import Collate, Lower

import accounts.models.nickname_key
import accounts.models.player

_ROUGHLY = (
    "REPLACE(" * 15 + "%(expressions)s, '1', 'l'), 'i', 'l'), '0', 'o'), '6', 'b'), 'б', 'b'), 'ь', 'b'), "
    "'г', 'r'), 'з', '3'), 'л', 'a'), 'п', 'n'), 'ш', 'w'), 'щ', 'w'), 'ы', 'bl'), 'ю', 'lo'), 'rn', 'm')"
)


def make_keys(apps: Any, schema_editor: Any) -> None:
    """Nicknames so far are in A to Z, and differ in more than case. A Turkish collation would lower I to ı."""
    plain = "C" if schema_editor.connection.vendor == "postgresql" else "BINARY"
    apps.get_model("accounts", "Player").objects.update(nickname_key=Lower(Collate("username", plain)))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0011_locales")]

    operations = [
        migrations.RemoveConstraint(model_name="player", name="nickname_in_any_case"),
        migrations.RemoveIndex(model_name="player", name="nickname_roughly"),
        migrations.AlterField(
            model_name="player",
            name="username",
            field=models.CharField(
                error_messages={"unique": "Someone already has that nickname."},
                max_length=12,
                unique=True,
                validators=[accounts.models.player.nickname_shape],
                verbose_name="nickname",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="nickname_key",
            field=accounts.models.nickname_key.NicknameKeyField(default="", editable=False, max_length=24),
            preserve_default=False,
        ),
        migrations.RunPython(make_keys, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("nickname_key",), name="one_player_a_nickname"),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                models.Func("nickname_key", output_field=models.TextField(), template=_ROUGHLY),
                name="nickname_roughly",
            ),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0007_notices_as_sentences")]

    operations = [
        migrations.RenameField("notice", "text", "sentence"),
        migrations.AlterField(
            "notice", "sentence", models.JSONField(help_text="Its {sender} is filled in when it is read")
        ),
        migrations.RenameField("notice", "label", "button"),
        migrations.AlterField(
            "notice",
            "button",
            models.CharField(
                choices=[("open", "Open"), ("see", "See")], help_text="What opens the path", max_length=20
            ),
        ),
        migrations.AddField(
            "notice",
            "room_code",
            models.CharField(blank=True, db_index=True, help_text="The room it calls to", max_length=5),
        ),
    ]

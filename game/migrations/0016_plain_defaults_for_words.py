from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0015_deadlines_of_open_dailies"),
    ]

    operations = [
        migrations.AlterField(
            model_name="progress",
            name="observations",
            field=models.JSONField(help_text="A stored sentence and its topic, for each"),
        ),
        migrations.AlterField(
            model_name="report",
            name="reason",
            field=models.CharField(
                blank=True,
                choices=[
                    ("offensive", "offensive"),
                    ("name", "a name"),
                    ("too_hard", "too hard"),
                    ("wrong_definition", "wrong definition"),
                ],
                default="",
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="word",
            name="displaced",
            field=models.BooleanField(
                default=False,
                help_text="Nobody chose its list: it was only left out of a file that replaced one",
            ),
        ),
        migrations.AlterField(
            model_name="wordchange",
            name="of_definition",
            field=models.BooleanField(default=False),
        ),
    ]

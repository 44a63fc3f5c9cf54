from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0013_drop_outcome"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="zone",
            field=models.CharField(
                blank=True, help_text="The time zone that was named for a daily", max_length=64
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="any_letters",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="game",
            name="clock_stepped_back",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="game",
            name="clue",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AlterField(
            model_name="game",
            name="difficulty",
            field=models.CharField(default="normal", max_length=8),
        ),
        migrations.AlterField(
            model_name="game",
            name="given_rows",
            field=models.PositiveSmallIntegerField(
                default=0, help_text="How many of the guesses were on the board when it began"
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="mode",
            field=models.CharField(
                choices=[
                    ("solo", "Solo"),
                    ("daily", "Daily"),
                    ("vs", "VS"),
                    ("custom", "Custom"),
                    ("pack", "Pack"),
                    ("party", "Party"),
                    ("challenge", "Challenge"),
                    ("retry", "Retry"),
                ],
                default="solo",
                max_length=9,
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="pack_id",
            field=models.CharField(blank=True, default="", max_length=32),
        ),
        migrations.AlterField(
            model_name="game",
            name="pack_words",
            field=models.TextField(blank=True, default="", help_text="Of this length, while playing"),
        ),
        migrations.AlterField(
            model_name="result",
            name="counted",
            field=models.BooleanField(default=False, help_text="Seen by the answers' roll-up"),
        ),
        migrations.AlterField(
            model_name="result",
            name="time_ranked",
            field=models.BooleanField(default=True, help_text="Its time may be on Quickest"),
        ),
        migrations.AlterField(
            model_name="result",
            name="unranked_because",
            field=models.CharField(
                blank=True,
                choices=[
                    ("bot", "A bot played"),
                    ("guest", "Begun as a guest, who then signed in"),
                    ("games", "Past the day's limit on games"),
                    ("custom", "Past the day's limit on Custom rounds"),
                ],
                default="",
                max_length=6,
            ),
        ),
    ]

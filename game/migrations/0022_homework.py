from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0021_locales"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="club_id",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="Of the club whose party it was",
                max_length=32,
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
                    ("homework", "Homework"),
                    ("practice", "Practice"),
                ],
                default="solo",
                max_length=9,
            ),
        ),
        migrations.AlterField(
            model_name="playedround",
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
                    ("homework", "Homework"),
                    ("practice", "Practice"),
                ],
                max_length=9,
            ),
        ),
        migrations.AlterField(
            model_name="result",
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
                    ("homework", "Homework"),
                    ("practice", "Practice"),
                ],
                max_length=9,
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["club_id"], name="matches_by_club"),
        ),
    ]

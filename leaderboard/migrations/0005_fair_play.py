from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0004_index_rated_boards")]

    operations = [
        migrations.DeleteModel("RatingLedger"),
        migrations.RenameModel("Ledger", "JobLock"),
        migrations.RemoveField("loggedboard", "rivals"),
        migrations.RenameField("loggedboard", "finish", "rank"),
        migrations.AddField("loggedboard", "solved", models.BooleanField(default=False)),
        migrations.AddField("loggedround", "had_guest", models.BooleanField(default=False)),
        migrations.AddField(
            "loggedround",
            "earlier_rules",
            models.BooleanField(default=False, help_text="Anyone could gain, and every rival counted"),
        ),
        migrations.AddField(
            "rating", "has_solved", models.BooleanField(default=False, help_text="In a rated round")
        ),
    ]

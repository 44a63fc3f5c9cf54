from django.db import migrations, models

FINISHES = [("solved", "Solved"), ("missed", "Missed"), ("idle", "Idle"), ("left", "Left"), ("void", "Void")]


class Migration(migrations.Migration):
    dependencies = [("game", "0010_challenges")]

    operations = [
        migrations.AddField(
            model_name="result",
            name="finish",
            field=models.CharField(choices=FINISHES, default="", max_length=6),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="result",
            name="removed",
            field=models.BooleanField(default=False, help_text="By the host. In a party, its points go"),
        ),
        migrations.AddField(
            model_name="result",
            name="helped",
            field=models.BooleanField(default=False, help_text="Played with a party's helping hand"),
        ),
    ]

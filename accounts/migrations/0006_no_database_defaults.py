from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_hides_profile"),
    ]

    operations = [
        migrations.AlterField(
            model_name="player",
            name="hides_profile",
            field=models.BooleanField(default=False, help_text="From all but friends"),
        ),
        migrations.AlterField(
            model_name="player",
            name="times_suspended",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
    ]

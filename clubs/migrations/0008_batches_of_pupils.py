from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0007_members_players"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="batch",
            field=models.CharField(
                blank=True,
                editable=False,
                help_text="Of the request that added them as a pupil",
                max_length=64,
            ),
        ),
    ]

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import accounts.links.codes


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0013_notice_kinds"),
    ]

    operations = [
        migrations.CreateModel(
            name="PersonalLink",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "secret",
                    models.CharField(default=accounts.links.codes.new_code, max_length=12, unique=True),
                ),
                ("key", models.CharField(blank=True, help_text="Of the request that made it", max_length=64)),
                ("issued_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="player",
            name="generation",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="player",
            name="pupil_of",
            field=models.CharField(
                blank=True,
                editable=False,
                help_text="The id of the club whose owner added this guest",
                max_length=32,
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="was_offered_link",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import clubs.models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0004_languages"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Claim",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=clubs.models.new_token,
                        editable=False,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(help_text="The member's, when they asked", max_length=20)),
                (
                    "invite",
                    models.CharField(
                        blank=True, help_text="The link that they came by, if any", max_length=32
                    ),
                ),
                (
                    "number",
                    models.PositiveSmallIntegerField(help_text="Shown to both, so that the owner can check"),
                ),
                ("source", models.CharField(help_text="The same for claims from one address", max_length=8)),
                ("counts_from", models.DateField(help_text="Their games will count from this date on")),
                ("asked_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("agreed", "Agreed"),
                            ("refused", "Refused"),
                            ("lapsed", "Lapsed"),
                        ],
                        default="waiting",
                        max_length=7,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Holder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
                ("counts_from", models.DateField(help_text="Their earlier games count from this date on")),
                (
                    "uses_nickname",
                    models.BooleanField(help_text="The member's name changes when this nickname does"),
                ),
                (
                    "former_name",
                    models.CharField(
                        blank=True, help_text="Of the place that they gave up for this one", max_length=20
                    ),
                ),
            ],
            options={
                "ordering": ("since", "pk"),
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="champion",
            name="member",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="titles",
                to="clubs.member",
            ),
        ),
        migrations.AddField(
            model_name="club",
            name="link_open",
            field=models.BooleanField(default=True, help_text="If not, nobody can join it or claim a place"),
        ),
        migrations.AddField(
            model_name="club",
            name="shows_tables",
            field=models.BooleanField(default=True, help_text="If not, only its owner sees them"),
        ),
        migrations.AddField(
            model_name="claim",
            name="club",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="claims",
                to="clubs.club",
            ),
        ),
        migrations.AddField(
            model_name="claim",
            name="member",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="claims",
                to="clubs.member",
            ),
        ),
        migrations.AddField(
            model_name="claim",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="holder",
            name="club",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="holders",
                to="clubs.club",
            ),
        ),
        migrations.AddField(
            model_name="holder",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="holders", to="clubs.member"
            ),
        ),
        migrations.AddField(
            model_name="holder",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="holds", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddConstraint(
            model_name="claim",
            constraint=models.UniqueConstraint(fields=("club", "player"), name="one_claim_a_player"),
        ),
        migrations.AddConstraint(
            model_name="holder",
            constraint=models.UniqueConstraint(fields=("club", "player"), name="one_place_a_player"),
        ),
    ]

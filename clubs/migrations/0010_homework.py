import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import clubs.homework.models
import game.model_fields


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0009_pupils_boards"),
        ("game", "0022_homework"),
    ]

    operations = [
        migrations.CreateModel(
            name="Homework",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=clubs.homework.models.new_id,
                        editable=False,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("key", models.CharField(blank=True, help_text="Of the request that set it", max_length=64)),
                ("name", models.CharField(max_length=60)),
                (
                    "name_holds_word",
                    models.BooleanField(default=False, help_text="If so, members aren't shown it"),
                ),
                ("language", game.model_fields.LanguageField()),
                ("words", models.JSONField(help_text="As a pack's")),
                ("count", models.PositiveSmallIntegerField()),
                ("any_letters", models.BooleanField(default=False)),
                ("shows_list", models.BooleanField(default=False, help_text="To a member who hasn't begun")),
                ("due", models.DateField(db_index=True, help_text="In the club's zone")),
                ("set_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="homework", to="clubs.club"
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveSmallIntegerField(help_text="Of the word in the homework, from 0"),
                ),
                (
                    "key",
                    models.CharField(blank=True, help_text="Of the request that began it", max_length=64),
                ),
                ("row", models.PositiveSmallIntegerField(help_text="On which it was solved", null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "game",
                    models.OneToOneField(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        to="game.game",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="clubs.member",
                    ),
                ),
                (
                    "homework",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="clubs.homework",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("homework", "member", "position"), name="one_go_at_a_word"
                    )
                ],
            },
        ),
    ]

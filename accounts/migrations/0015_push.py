import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0014_personal_links"),
    ]

    operations = [
        migrations.CreateModel(
            name="PushKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("private", models.TextField()),
                ("public", models.TextField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="notice",
            name="pushed_at",
            field=models.DateTimeField(help_text="When it, or one that it replaced, last was", null=True),
        ),
        migrations.CreateModel(
            name="Subscription",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("session_key", models.CharField(max_length=40, unique=True)),
                (
                    "service",
                    models.CharField(blank=True, help_text="Its name in PUSH_SERVICES", max_length=20),
                ),
                ("endpoint", models.CharField(blank=True, max_length=2000)),
                ("p256dh", models.CharField(blank=True, max_length=88)),
                ("auth", models.CharField(blank=True, max_length=24)),
                (
                    "site_host",
                    models.CharField(
                        help_text="The name by which this browser knows the site", max_length=255
                    ),
                ),
                (
                    "locale",
                    models.CharField(help_text="The browser's, for a player who has none", max_length=8),
                ),
                ("zone_text", models.CharField(max_length=64)),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "muted",
                    models.JSONField(default=list, help_text="The kinds of notice that are turned off"),
                ),
                ("reminder", models.TimeField(help_text="On the device's own clock", null=True)),
                ("remind_at", models.DateTimeField(null=True)),
                ("reminded_on", models.DateField(null=True)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Push",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(help_text="Its notice's", max_length=100)),
                ("service", models.CharField(max_length=20)),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                (
                    "subscription",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.subscription",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddIndex(
            model_name="subscription",
            index=models.Index(fields=["service", "remind_at"], name="reminders_due"),
        ),
        migrations.AddConstraint(
            model_name="subscription",
            constraint=models.UniqueConstraint(
                condition=models.Q(("endpoint", ""), _negated=True),
                fields=("endpoint",),
                name="one_subscription_an_endpoint",
            ),
        ),
        migrations.AddIndex(
            model_name="push",
            index=models.Index(fields=["service", "due_at"], name="pushes_due"),
        ),
        migrations.AddConstraint(
            model_name="push",
            constraint=models.UniqueConstraint(fields=("subscription", "key"), name="one_push_a_key"),
        ),
    ]

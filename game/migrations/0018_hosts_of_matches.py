import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0017_reports_and_observations"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="played_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="match",
            name="teams",
            field=models.JSONField(default=list, help_text="[place, team, points] for each, best first"),
        ),
        migrations.AddField(
            model_name="match",
            name="hosts",
            field=models.ManyToManyField(related_name="hosted_matches", to=settings.AUTH_USER_MODEL),
        ),
    ]

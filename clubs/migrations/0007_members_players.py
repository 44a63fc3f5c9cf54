from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("clubs", "0006_give_members_holders")]

    operations = [
        migrations.RemoveConstraint(
            model_name="member",
            name="one_membership_a_player",
        ),
        migrations.RemoveField(
            model_name="member",
            name="counts_from",
        ),
        migrations.RemoveField(
            model_name="member",
            name="player",
        ),
        migrations.RemoveField(
            model_name="member",
            name="uses_nickname",
        ),
        migrations.AddField(
            model_name="member",
            name="players",
            field=models.ManyToManyField(
                related_name="memberships", through="clubs.Holder", to=settings.AUTH_USER_MODEL
            ),
        ),
    ]

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rooms", "0006_move_hosted_matches")]

    operations = [
        migrations.AlterField(
            model_name="placing",
            name="match",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="placings", to="game.match"
            ),
        ),
        migrations.RemoveField(model_name="placing", name="helped"),
        migrations.DeleteModel(name="HostedMatch"),
        migrations.AlterField(
            model_name="roomrow",
            name="pool",
            field=models.CharField(
                blank=True, help_text="A VS room's queue, even while it is full or racing", max_length=16
            ),
        ),
    ]

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("game", "0012_decide_finishes")]

    operations = [
        migrations.RemoveField(model_name="result", name="outcome"),
        migrations.RemoveField(model_name="result", name="left"),
    ]

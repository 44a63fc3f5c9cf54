from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("core", "0002_shared_key_and_static_files"),
    ]

    operations = [
        migrations.AlterModelTable(
            name="outage",
            table=None,
        ),
        migrations.AlterModelTable(
            name="webprocess",
            table=None,
        ),
    ]

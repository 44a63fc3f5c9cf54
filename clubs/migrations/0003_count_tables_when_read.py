from django.db import migrations


class Migration(migrations.Migration):
    """Both tables only repeated what the results say."""

    dependencies = [("clubs", "0002_party_notices")]

    operations = [migrations.DeleteModel("Recount"), migrations.DeleteModel("Score")]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0012_nickname_keys"),
    ]

    operations = [
        migrations.AddField(
            model_name="notice",
            name="kind",
            field=models.CharField(
                blank=True,
                choices=[
                    ("invitations", "Invitations from friends"),
                    ("challenges", "Challenges"),
                    ("parties", "A club's party begins"),
                    ("claims", "Getting back into a club or a party"),
                    ("homework", "Homework"),
                ],
                help_text="If blank, it is never pushed",
                max_length=20,
            ),
        ),
    ]

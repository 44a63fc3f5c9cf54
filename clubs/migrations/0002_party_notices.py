from typing import Any

from django.db import migrations


def tie_notices_to_rooms(apps: Any, schema_editor: Any) -> None:
    """A party's notice now ends with its room, or when its player sits down there."""
    notices = apps.get_model("accounts", "Notice").objects.filter(key__startswith="club-party:")
    clubs = apps.get_model("clubs", "Club").objects.filter(party__isnull=False, party__closed_at=None)
    for club_id, code in clubs.values_list("pk", "party"):
        seated = apps.get_model("rooms", "SeatRow").objects.filter(room=code).values("player")
        notices.filter(key=f"club-party:{club_id}").exclude(player__in=seated).update(room_code=code)
    notices.filter(room_code="").delete()


class Migration(migrations.Migration):
    dependencies = [("clubs", "0001_initial"), ("accounts", "0008_notice_columns")]

    operations = [migrations.RunPython(tie_notices_to_rooms)]

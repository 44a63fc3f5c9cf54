from datetime import timedelta
from typing import Any

from django.db import migrations
from django.db.models import F
from django.utils import timezone


def make_notices(apps: Any, schema_editor: Any) -> None:
    Notice = apps.get_model("accounts", "Notice")
    # The first release kept an invitation after its sender had left.
    waiting = apps.get_model("rooms", "InvitationRow").objects.filter(
        room__seats__player=F("friendship__player")
    )
    Notice.objects.bulk_create(
        (
            Notice(
                player_id=invitation.friendship.friend_id,
                sender_id=invitation.friendship.player_id,
                key=f"invitation:{invitation.room_id}",
                room_code=invitation.room_id,
                sentence={"text": "{sender} invites you to a race.", "values": {}},
                path=f"/r/{invitation.room_id}/",
                button="open",
                sent_at=invitation.sent_at,
                expires_at=timezone.now() + timedelta(days=30),
            )
            for invitation in waiting.select_related("friendship").order_by("-sent_at")
        ),
        # Of two invitations to the same room, the later stays.
        ignore_conflicts=True,
    )


class Migration(migrations.Migration):
    dependencies = [("rooms", "0004_upgrade_rooms"), ("accounts", "0008_notice_columns")]

    operations = [migrations.RunPython(make_notices), migrations.DeleteModel("InvitationRow")]

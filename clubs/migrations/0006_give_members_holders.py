from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def give_holders(apps: Any, schema_editor: Any) -> None:
    members, holder = apps.get_model("clubs.Member").objects, apps.get_model("clubs.Holder")
    holders = (
        holder(
            club_id=member.club_id,
            member=member,
            player_id=member.player_id,
            since=member.joined_at,
            counts_from=member.counts_from,
            uses_nickname=member.uses_nickname,
        )
        for member in members.order_by("pk").iterator()
    )
    holder.objects.bulk_create(holders, batch_size=500)
    place = members.filter(club=OuterRef("club"), player=OuterRef("player"))
    apps.get_model("clubs.Champion").objects.update(member=Subquery(place.values("pk")))


class Migration(migrations.Migration):
    """On its own, since PostgreSQL can't alter a table in the transaction that changed its rows."""

    dependencies = [("clubs", "0005_holders_and_claims")]

    operations = [migrations.RunPython(give_holders)]

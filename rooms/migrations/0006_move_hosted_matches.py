"""Copies what a party's match kept in a table of its own into the match, and dates the other matches."""

from typing import Any

from django.db import migrations
from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce


def move(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    match, hosted = apps.get_model("game", "Match"), apps.get_model("rooms", "HostedMatch")
    rounds = apps.get_model("game", "PlayedRound").objects.filter(match=OuterRef("pk")).order_by("ended_at")
    match.objects.using(alias).update(
        played_at=Coalesce(Subquery(rounds.values("ended_at")[:1]), F("played_at"))
    )
    for row in list(hosted.objects.using(alias).values()):
        match.objects.using(alias).update_or_create(id=row.pop("id"), defaults=row)
    hosts = hosted.hosts.through.objects.using(alias).values_list("hostedmatch", "player")
    match.hosts.through.objects.using(alias).bulk_create(
        (match.hosts.through(match_id=match_id, player_id=player_id) for match_id, player_id in hosts),
        batch_size=1000,
    )


class Migration(migrations.Migration):
    dependencies = [("rooms", "0005_invitations_are_notices"), ("game", "0018_hosts_of_matches")]

    operations = [migrations.RunPython(move, migrations.RunPython.noop)]

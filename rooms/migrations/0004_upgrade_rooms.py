"""Rewrites stored rooms of formats 1 and 2 in format 3, and marks the boards played with a helping hand."""

import json
from contextlib import suppress
from typing import Any

from django.db import migrations


def upgrade_rooms(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    rows = apps.get_model("rooms", "RoomRow").objects.using(alias)
    played = apps.get_model("game", "PlayedRound").objects.using(alias)
    for code in list(rows.values_list("code", flat=True)):
        # A damaged room is left for the site to close.
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            stored = json.loads(rows.get(code=code).state)
            room = stored["room"]
            if stored.get("format", 1) >= 3:
                continue
            room["attended_since"] = (room.get("party") or {}).pop("attended_since", 0)
            if room["round"]:
                _upgrade_round(room)
                if not room.get("match_id"):
                    match = played.filter(pk=room["round"]["id"]).values_list("match", flat=True).first()
                    room["match_id"] = str(match or room["round"]["id"])
            pool = "{length}-{difficulty}-{minutes}".format(**room["options"]) if room["kind"] == "vs" else ""
            state = json.dumps(stored | {"format": 3}, separators=(",", ":"))
            rows.filter(code=code).update(state=state, pool=pool)


def _upgrade_round(room: dict[str, Any]) -> None:
    party = room.get("party") or {}
    for entry in room["round"]["entries"]:
        entry["finish"] = _finish(entry.pop("outcome"), entry, in_party=bool(party))
        entry["helped"] = party.get("scores", {}).get(str(entry["who"]["id"]), {}).get("helped", False)
    entries = room["round"]["entries"]
    room["round"]["had_guest"] = any(entry["who"]["guest"] or not entry["ranked"] for entry in entries)


def _finish(outcome: str | None, entry: dict[str, Any], *, in_party: bool) -> str | None:
    rows = len(entry["guesses"])
    if outcome != "lost":
        return "solved" if outcome == "won" else outcome
    if in_party and not rows:
        return "idle"
    if entry["status"] == "left" and (rows < 6 or entry["place"]):
        return "left"
    return "missed" if in_party or rows > 1 else "idle"


def mark_helped_boards(apps: Any, schema_editor: Any) -> None:
    """Only whether a player had it at the end of a match was stored."""
    alias = schema_editor.connection.alias
    results = apps.get_model("game", "Result").objects.using(alias)
    played = apps.get_model("game", "PlayedRound").objects.using(alias)
    for placing in apps.get_model("rooms", "Placing").objects.using(alias).filter(helped=True):
        rounds = played.filter(match=placing.match_id).values("pk")
        results.filter(player=placing.player_id, game_id__in=rounds).update(helped=True)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0003_parties"), ("game", "0013_drop_outcome")]

    operations = [
        migrations.RunPython(upgrade_rooms, migrations.RunPython.noop),
        migrations.RunPython(mark_helped_boards, migrations.RunPython.noop),
    ]

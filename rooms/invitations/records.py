"""Reading and ending invitations."""

from collections.abc import Collection
from typing import Any

from django.db.models import Q

from accounts.friends import changes
from accounts.friends.view import Invitation
from rooms.models import InvitationRow


def concerning(player_id: int, **_: Any) -> list[Invitation]:
    rows = InvitationRow.objects.filter(
        Q(friendship__player=player_id) | Q(friendship__friend=player_id), friendship__player__is_active=True
    )
    fields = ("room", "friendship__player", "friendship__player__username", "friendship__friend")
    return [Invitation(*row) for row in rows.order_by("sent_at").values_list(*fields)]


def end(code: str, recipient_ids: Collection[int] | None = None) -> None:
    """End these players' invitations to a room, or everyone's."""
    rows = InvitationRow.objects.filter(room=code)
    if recipient_ids is not None:
        rows = rows.filter(friendship__friend__in=recipient_ids)
    if pairs := list(rows.values_list("friendship__player", "friendship__friend")):
        rows.delete()
        changes.announce(player_id for pair in pairs for player_id in pair)

from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Block, Notice
from accounts.notices.models import IS_INVITATION
from core.times import iso

MOST_SHOWN = 20


def waiting_for(player_id: int) -> QuerySet[Notice]:
    """Newest first, without invitations."""
    blocked = Block.objects.filter(blocker=player_id).values("blocked")
    notices = Notice.objects.filter(player=player_id, expires_at__gt=timezone.now()).exclude(IS_INVITATION)
    visible = notices.exclude(sender__in=blocked).exclude(sender__is_active=False)
    return visible.select_related("sender").order_by("-sent_at", "-pk")


def serialize_notice(notice: Notice) -> dict[str, Any]:
    return {
        "id": notice.token,
        "text": str(notice),
        "path": notice.path,
        "label": notice.get_button_display(),
        "expires_at": iso(notice.expires_at),
    }


def serialize_news(player_id: int) -> list[dict[str, Any]]:
    return [serialize_notice(notice) for notice in waiting_for(player_id)[:MOST_SHOWN]]

from typing import NotRequired

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from typing_extensions import TypedDict

from accounts.models import Block, Notice
from accounts.notices.models import IS_INVITATION, kinds_turned_off
from core.shapes import Moment, Named
from core.times import iso

MOST_SHOWN = 20


class NoticeJson(TypedDict):
    id: str
    text: str
    path: str
    label: str
    """It names the button that opens `path`."""
    expires_at: Moment
    sender: NotRequired[Named]
    """If it comes from a player."""


def standing() -> QuerySet[Notice]:
    """Those that haven't expired or been turned off, and whose sender is neither blocked nor suspended."""
    blocked = Block.objects.filter(blocker=OuterRef("player"), blocked=OuterRef("sender"))
    unexpired = Notice.objects.filter(~Exists(blocked), expires_at__gt=timezone.now())
    return unexpired.exclude(sender__is_active=False).exclude(kind__in=kinds_turned_off())


def waiting_for(player_id: int) -> QuerySet[Notice]:
    """Newest first, without invitations."""
    notices = standing().filter(player=player_id).exclude(IS_INVITATION)
    return notices.select_related("sender").order_by("-sent_at", "-pk")


def serialize_notice(notice: Notice) -> NoticeJson:
    view: NoticeJson = {
        "id": notice.token,
        "text": str(notice),
        "path": notice.path,
        "label": notice.get_button_display(),
        "expires_at": iso(notice.expires_at),
    }
    if notice.sender:
        view["sender"] = {"id": notice.sender.pk, "nickname": notice.sender.shown_name}
    return view


def serialize_news(player_id: int) -> list[NoticeJson]:
    return [serialize_notice(notice) for notice in waiting_for(player_id)[:MOST_SHOWN]]

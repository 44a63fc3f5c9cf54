"""All that a player may see of their friends."""

from collections.abc import Collection
from typing import Any

from django.db.models import QuerySet

from accounts import presence
from accounts.models import Block, FriendRequest, Friendship, Notice
from accounts.notices.models import IS_INVITATION
from accounts.player_data import features
from accounts.spelling import unaccented
from core.sentences import Sentence


def notices(player_id: int) -> dict[str, Any]:
    """What waits for the player, on whatever page they have open."""
    invitations = _invitations("sender__username", "sentence", player=player_id)
    return {
        "requests": _incoming(player_id).count(),
        "invitations": [_invitation(*each) for each in invitations],
    }


def lists(player_id: int) -> dict[str, Any]:
    """The friends have no status yet: see `with_statuses`."""
    return {
        "friends": _people(Friendship.objects.filter(player=player_id), "friend"),
        "incoming": _people(_incoming(player_id), "sender"),
        "outgoing": _people(FriendRequest.objects.filter(sender=player_id), "recipient"),
        "blocked": _people(Block.objects.filter(blocker=player_id), "blocked"),
        "invited": [{"code": code, "id": pk} for code, pk in _invitations("player", sender=player_id)],
    }


def statuses(player_ids: Collection[int]) -> dict[int, str]:
    """Those who are offline are left out."""
    online = presence.online(player_ids)
    playing = {player_id for feature in features() if online for player_id in feature.playing(online)}
    return {player_id: "playing" if player_id in playing else "online" for player_id in online}


def with_statuses(listed: dict[str, Any], known: dict[int, str]) -> dict[str, Any]:
    friends = [friend | {"status": known.get(friend["id"], "offline")} for friend in listed["friends"]]
    return listed | {"friends": friends}


def lists_with_statuses(player_id: int) -> dict[str, Any]:
    listed = lists(player_id)
    return with_statuses(listed, statuses(friend_ids_in(listed)))


def serialize_friends(player_id: int) -> dict[str, Any]:
    return lists_with_statuses(player_id) | notices(player_id)


def friend_ids_in(listed: dict[str, Any] | None) -> list[int]:
    return [friend["id"] for friend in listed["friends"]] if listed else []


def _incoming(player_id: int) -> QuerySet[FriendRequest]:
    requests = FriendRequest.objects.filter(recipient=player_id, sender__is_active=True)
    return requests.exclude(sender__in=Block.objects.filter(blocker=player_id).values("blocked"))


def _people(rows: QuerySet[Any], side: str) -> list[dict[str, Any]]:
    found = rows.filter(**{f"{side}__is_active": True}).values_list(side, f"{side}__username")
    return [
        {"id": pk, "nickname": name}
        for pk, name in sorted(found, key=lambda one: unaccented(one[1].casefold()))
    ]


def _invitations(*columns: str, **fields: int) -> QuerySet[Notice, Any]:
    found = Notice.objects.filter(IS_INVITATION, **fields).order_by("sent_at")
    return found.values_list("room_code", *columns)


def _invitation(code: str, nickname: str, stored: dict[str, Any]) -> dict[str, str]:
    """It has `text` if there is more to say than who sent it, such as the room's language."""
    more = {"text": str(Sentence.restored(stored, sender=nickname))} if stored["values"] else {}
    return {"code": code, "nickname": nickname, **more}

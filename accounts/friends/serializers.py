"""All that a player may see of their friends."""

from collections.abc import Collection
from typing import Any, Literal, NotRequired

from django.db.models import QuerySet
from typing_extensions import TypedDict

from accounts import presence
from accounts.models import Block, FriendRequest, Friendship, Notice
from accounts.notices.models import IS_INVITATION
from accounts.player_data import features
from accounts.spelling import unaccented
from accounts.tokens.labels import labelled
from core.sentences import Sentence
from core.shapes import Named

Presence = Literal["online", "playing", "offline"]


class PersonJson(Named):
    bot: NotRequired[bool]
    """It is there only for an account that is a bot."""


class FriendJson(PersonJson):
    status: Presence


class InvitedJson(TypedDict):
    """A friend whom the player has invited to a room."""

    code: str
    id: int


class InvitationJson(TypedDict):
    """It is accepted by joining the room."""

    code: str
    nickname: str
    sender: int
    """Their id."""
    text: NotRequired[str]
    """If there is more to say than who sent it, such as the room's language."""


class WaitingJson(TypedDict):
    requests: int
    """How many have asked to be friends."""
    invitations: list[InvitationJson]


class _Others(TypedDict):
    incoming: list[PersonJson]
    outgoing: list[PersonJson]
    blocked: list[PersonJson]
    invited: list[InvitedJson]


class Lists(_Others):
    """The friends have no status yet: see `with_statuses`."""

    friends: list[PersonJson]


class FriendListsJson(_Others):
    friends: list[FriendJson]


class FriendsJson(FriendListsJson, WaitingJson):
    pass


def notices(player_id: int) -> WaitingJson:
    """What waits for the player, on whatever page they have open."""
    sent = _invitations("sender", "sender__username", "sender__is_bot", "sentence", player=player_id)
    invitations = sent.exclude(sender__in=_blocked_by(player_id))
    return {
        "requests": _incoming(player_id).count(),
        "invitations": [_invitation(*each) for each in invitations],
    }


def lists(player_id: int) -> Lists:
    return {
        "friends": _people(Friendship.objects.filter(player=player_id), "friend"),
        "incoming": _people(_incoming(player_id), "sender"),
        "outgoing": _people(FriendRequest.objects.filter(sender=player_id), "recipient"),
        "blocked": _people(Block.objects.named().filter(blocker=player_id), "blocked"),
        "invited": [{"code": code, "id": pk} for code, pk in _invitations("player", sender=player_id)],
    }


def statuses(player_ids: Collection[int]) -> dict[int, Presence]:
    """Those who are offline are left out."""
    online = presence.online(player_ids)
    playing = {player_id for feature in features() if online for player_id in feature.playing(online)}
    return {player_id: "playing" if player_id in playing else "online" for player_id in online}


def with_statuses(listed: Lists, known: dict[int, Presence]) -> FriendListsJson:
    return {
        "friends": [{**friend, "status": known.get(friend["id"], "offline")} for friend in listed["friends"]],
        "incoming": listed["incoming"],
        "outgoing": listed["outgoing"],
        "blocked": listed["blocked"],
        "invited": listed["invited"],
    }


def lists_with_statuses(player_id: int) -> FriendListsJson:
    listed = lists(player_id)
    return with_statuses(listed, statuses(friend_ids_in(listed)))


def serialize_friends(player_id: int) -> FriendsJson:
    return {**lists_with_statuses(player_id), **notices(player_id)}


def friend_ids_in(listed: Lists | None) -> list[int]:
    return [friend["id"] for friend in listed["friends"]] if listed else []


def serialize_person(player_id: int, nickname: str, is_bot: bool) -> PersonJson:
    person = PersonJson(id=player_id, nickname=nickname)
    if is_bot:
        person["bot"] = True
    return person


def _incoming(player_id: int) -> QuerySet[FriendRequest]:
    requests = FriendRequest.objects.filter(recipient=player_id, sender__is_active=True)
    return requests.exclude(sender__in=_blocked_by(player_id))


def _blocked_by(player_id: int) -> QuerySet[Block, Any]:
    return Block.objects.filter(blocker=player_id).values("blocked")


def _people(rows: QuerySet[Any], side: str) -> list[PersonJson]:
    found = rows.filter(**{f"{side}__is_active": True}).values_list(
        side, f"{side}__username", f"{side}__is_bot"
    )
    return [
        serialize_person(pk, name, is_bot)
        for pk, name, is_bot in sorted(found, key=lambda one: unaccented(one[1].casefold()))
    ]


def _invitations(*columns: str, **fields: int) -> QuerySet[Notice, Any]:
    found = Notice.objects.filter(IS_INVITATION, **fields).order_by("sent_at")
    return found.values_list("room_code", *columns)


def _invitation(
    code: str, sender: int, nickname: str, is_bot: bool, stored: dict[str, Any]
) -> InvitationJson:
    nickname = labelled(nickname, is_bot)
    invitation: InvitationJson = {"code": code, "nickname": nickname, "sender": sender}
    if stored["values"]:
        invitation["text"] = str(Sentence.restored(stored, sender=nickname))
    return invitation

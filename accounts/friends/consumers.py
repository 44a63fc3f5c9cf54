"""The socket on each of a player's pages: notices, invitations, requests and who is online."""

import asyncio
from collections.abc import Mapping
from datetime import datetime
from functools import partial
from typing import Any, Literal, NotRequired

from django.utils import timezone
from typing_extensions import TypedDict

from accounts.consumers import PlayerConsumer
from accounts.friends import serializers
from accounts.friends.serializers import FriendListsJson, Lists, Presence, WaitingJson
from accounts.models import FriendRequest, Notice
from accounts.notices.serializers import NoticeJson, serialize_news
from accounts.notices.services import read_stamps
from accounts.push.queue import notices_seen
from core.database.threads import in_database
from core.locales import in_locale
from core.realtime import runtime
from core.realtime.broadcast import Message
from core.refusals import Code, Refusal

_consumers: dict[int, list["FriendsConsumer"]] = {}


class FriendsCommandJson(TypedDict):
    type: Literal["ping", "watch", "unwatch", "seen"]
    """`seen` says that the notices are in view, and need no push."""
    id: NotRequired[str | float]
    """A refusal echoes it."""


class PongJson(TypedDict):
    type: Literal["pong"]


class NoticesJson(WaitingJson):
    """It is sent on connecting, and whenever it changes."""

    type: Literal["notices"]
    news: NotRequired[list[NoticeJson]]
    """It is there while any notices wait."""


class WatchedFriendsJson(FriendListsJson):
    """It is sent after `watch`, and whenever it changes."""

    type: Literal["friends"]


class FriendsConsumer(PlayerConsumer):
    def __init__(self) -> None:
        super().__init__()
        self.stamp: str | None = None
        # Read only while the page is watching them.
        self.lists: Lists | None = None
        self._watching = False
        self._last_sent: dict[str, Mapping[str, Any]] = {}
        self._turn = asyncio.Lock()

    async def player_connected(self) -> None:
        _consumers.setdefault(self.player_id, []).append(self)
        await self.refresh()

    async def receive_json(self, message: dict[str, Any]) -> None:
        match message.get("type"):
            case "ping":
                await self.send_json(PongJson(type="pong"))
            case "watch" | "unwatch" as wish:
                self._watching = wish == "watch"
                self._last_sent.pop("friends", None)
                await self.refresh()
            case "seen":
                await in_database(partial(notices_seen, self.player_id))
            case _:
                raise Refusal(Code.INVALID, "type: choose ping, watch, unwatch or seen.")

    async def player_disconnected(self) -> None:
        if self in (own := _consumers.get(self.player_id, [])):
            own.remove(self)
            if not own:
                del _consumers[self.player_id]

    def locale_changed(self) -> None:
        runtime.spawn(self.refresh())

    async def refresh(self) -> None:
        async with self._turn:
            self.stamp = None  # So that `refresh_friends` tries again if this fails.
            with in_locale(self.locale):
                stamp, notices, lists, statuses = await in_database(
                    partial(_read, self.player_id, self._watching)
                )
            self.stamp, self.lists = stamp, lists
            await self._send_if_new(notices)
            await self.show_statuses(statuses)

    def shows_expired_notice(self) -> bool:
        news = self._last_sent.get("notices", {}).get("news", ())
        return any(datetime.fromisoformat(notice["expires_at"]) <= timezone.now() for notice in news)

    async def show_statuses(self, statuses: dict[int, Presence]) -> None:
        if self.lists:
            await self._send_if_new(
                WatchedFriendsJson(type="friends", **serializers.with_statuses(self.lists, statuses))
            )

    async def _send_if_new(self, message: NoticesJson | WatchedFriendsJson) -> None:
        if self._last_sent.get(message["type"]) != message:
            self._last_sent[message["type"]] = message
            await self.send_json(message)


def _read(player_id: int, watching: bool) -> tuple[str, NoticesJson, Lists | None, dict[int, Presence]]:
    # The stamp first: a change made while the rest is read then shows as a newer stamp.
    stamp = read_stamps([player_id])[player_id]
    lists = serializers.lists(player_id) if watching else None
    statuses = serializers.statuses(serializers.friend_ids_in(lists)) if lists else {}
    return stamp, _waiting_for(player_id), lists, statuses


def _waiting_for(player_id: int) -> NoticesJson:
    notices = NoticesJson(type="notices", requests=0, invitations=[])
    # Every page asks, and most often nothing waits. The queries that say what does cost far more.
    if (
        Notice.objects.filter(player=player_id).exists()
        or FriendRequest.objects.filter(recipient=player_id).exists()
    ):
        waiting = serializers.notices(player_id)
        notices["requests"], notices["invitations"] = waiting["requests"], waiting["invitations"]
        if news := serialize_news(player_id):
            notices["news"] = news
    return notices


def friends_changed(message: Message) -> None:
    for player_id in message["players"]:
        for consumer in _consumers.get(player_id, ()):
            runtime.spawn(consumer.refresh())


async def refresh_friends() -> None:
    """Makes up for lost broadcasts and updates who is online, in a few queries for the whole process."""
    watched = {consumer: consumer.lists for own in _consumers.values() for consumer in own}
    if not watched:
        return
    stamps = await in_database(partial(read_stamps, list(_consumers)))
    friends = {friend for lists in watched.values() for friend in serializers.friend_ids_in(lists)}
    statuses = await in_database(partial(serializers.statuses, friends))
    for consumer, lists in watched.items():
        if consumer.stamp != stamps[consumer.player_id] or consumer.shows_expired_notice():
            await consumer.refresh()
        elif consumer.lists is lists:
            await consumer.show_statuses(statuses)

"""The socket that every page of an account holds: invitations, requests and, when asked, who is online."""

import asyncio
from functools import partial
from typing import Any

from accounts.friends import changes, view
from accounts.sockets import PlayerSocket
from core import bus, runtime
from core.database import in_database
from core.refusals import Code, Refusal

HEARTBEAT_SECONDS = 3

_sockets: dict[int, list["FriendsSocket"]] = {}


class FriendsSocket(PlayerSocket):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.stamp: str | None = None
        # Read only while the page is watching them.
        self.lists: dict[str, Any] | None = None
        self._watching = False
        self._last_sent: dict[str, dict[str, Any]] = {}
        self._turn = asyncio.Lock()

    async def opened(self) -> None:
        _sockets.setdefault(self.player_id, []).append(self)
        await self.refresh()

    async def received(self, message: dict[str, Any]) -> None:
        match message.get("type"):
            case "ping":
                await self.send_json({"type": "pong"})
            case "watch" | "unwatch" as wish:
                self._watching = wish == "watch"
                self._last_sent.pop("friends", None)
                await self.refresh()
            case _:
                raise Refusal(Code.INVALID, "type: choose ping, watch or unwatch.")

    async def finished(self) -> None:
        if self in (siblings := _sockets.get(self.player_id, [])):
            siblings.remove(self)
            if not siblings:
                del _sockets[self.player_id]

    async def refresh(self) -> None:
        async with self._turn:
            self.stamp = None  # So that the heartbeat tries again if this fails.
            stamp, notices, lists, statuses = await in_database(
                partial(_read, self.player_id, self._watching)
            )
            self.stamp, self.lists = stamp, lists
            await self._send_if_new("notices", notices)
            await self.show_statuses(statuses)

    async def show_statuses(self, statuses: dict[int, str]) -> None:
        if self.lists:
            await self._send_if_new("friends", view.with_statuses(self.lists, statuses))

    async def _send_if_new(self, kind: str, content: dict[str, Any]) -> None:
        if self._last_sent.get(kind) != content:
            self._last_sent[kind] = content
            await self.send_json({"type": kind, **content})


def _read(
    player_id: int, watching: bool
) -> tuple[str, dict[str, Any], dict[str, Any] | None, dict[int, str]]:
    # The stamp first: a change made while the rest is read then shows as a newer stamp.
    stamp = changes.stamps([player_id])[player_id]
    lists = view.lists(player_id) if watching else None
    return stamp, view.notices(player_id), lists, view.statuses(_friends_in(lists))


def _friends_in(lists: dict[str, Any] | None) -> list[int]:
    return [friend["id"] for friend in lists["friends"]] if lists else []


def _hear(player_ids: str) -> None:
    for player_id in player_ids.split():
        for socket in _sockets.get(int(player_id), ()):
            runtime.spawn(socket.refresh())


async def _heartbeat() -> None:
    """A few queries for all of this process's sockets."""
    watched = {socket: socket.lists for siblings in _sockets.values() for socket in siblings}
    if not watched:
        return
    stamps = await in_database(partial(changes.stamps, list(_sockets)))
    friends = {friend for lists in watched.values() for friend in _friends_in(lists)}
    statuses = await in_database(partial(view.statuses, friends))
    for socket, lists in watched.items():
        if socket.stamp != stamps[socket.player_id]:
            await socket.refresh()
        elif socket.lists is lists:
            await socket.show_statuses(statuses)


def register() -> None:
    bus.subscribe(changes.TOPIC, _hear)
    runtime.every(HEARTBEAT_SECONDS, _heartbeat)

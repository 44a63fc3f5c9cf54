"""The room socket: parses a player's messages and hands them to the room's feed."""

from contextlib import suppress
from functools import partial
from typing import Any

from accounts.sockets import Close, PlayerSocket
from core.refusals import Code, Refusal
from rooms.codes import tidy_code
from rooms.live import commands
from rooms.live.feed import Feed, feeds


class RoomSocket(PlayerSocket):
    _feed: Feed | None = None

    async def opened(self) -> None:
        code = tidy_code(self.route["code"])
        if not code:
            await self.close(Close.ROOM_CLOSED)
            return
        self._feed = feeds.get(code) or Feed(code)
        try:
            await self._feed.admit(self)
        except Refusal as refusal:
            await self.close(Close.ROOM_CLOSED if refusal.code is Code.NOT_FOUND else Close.TRY_AGAIN)

    async def finished(self) -> None:
        if self._feed:
            with suppress(Refusal):
                await self._feed.dismiss(self)

    async def received(self, message: dict[str, Any]) -> None:
        command = commands.parse(message)
        feed = self._feed
        assert feed
        assert feed.latest
        if isinstance(command, commands.Ping):
            command.check_round(feed.latest.room)
            await self.send_json({"type": "pong", "version": feed.latest.version})
            return
        version_before = feed.latest.version
        await feed.change(partial(command.apply, self.player_id))
        # A repeated guess changes nothing, but its sender still needs to hear that it counted.
        if feed.latest.version == version_before:
            await feed.send_snapshot(self)

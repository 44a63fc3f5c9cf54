"""The sockets that show one room in this process, and when each is sent what."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Protocol

from core.realtime import runtime
from core.refusals import Close
from rooms.rules.policy import policy_of
from rooms.rules.state import Room
from rooms.serializers import RoomSerializer, serializer_for
from rooms.store import Stored

GATHER_SECONDS = 0.46

_NOT_SHOWN = -1
# A big party pauses after this many frames, so that other rooms' moves aren't kept waiting.
_FRAMES_AT_A_TIME = 8
_REACTIONS_ON_A_SCREEN, _REACTIONS_ON_A_PHONE = 12, 2


class Viewer(Protocol):
    # 0 for a big screen.
    player_id: int

    async def show(self, room: Room, serializer: RoomSerializer) -> bool:
        """Send a snapshot. False if this socket no longer belongs here."""

    async def send_json(self, content: Mapping[str, Any]) -> None: ...

    async def close(self, code: Close | None = None) -> None: ...


class Throttle:
    """Runs a job at once if it has been idle, and otherwise once for all the requests made in a pause."""

    def __init__(self, job: Callable[[], Awaitable[None]]) -> None:
        self._job = job
        self._wanted = self._running = False

    def request(self) -> None:
        self._wanted = True
        if not self._running:
            self._running = True
            runtime.spawn(self._run())

    async def _run(self) -> None:
        try:
            while self._wanted:
                self._wanted, began = False, time.monotonic()
                await self._job()
                await asyncio.sleep(began + GATHER_SECONDS - time.monotonic())
        finally:
            self._running = False


class Audience:
    def __init__(self) -> None:
        # Each viewer, with the version that it was last sent.
        self.viewers: dict[Viewer, int] = {}
        self._latest: Stored | None = None
        self._serializer: RoomSerializer | None = None
        self._reactions: deque[dict[str, Any]] = deque(maxlen=_REACTIONS_ON_A_SCREEN)
        self._progress_sender = Throttle(self._send_progress)
        self._reaction_sender = Throttle(self._send_reactions)

    def add(self, viewer: Viewer) -> None:
        self.viewers[viewer] = _NOT_SHOWN

    def announce(self, stored: Stored) -> None:
        """A small room is sent every version. A party's are gathered, but for its rounds' starts and ends."""
        before, self._latest, self._serializer = self._latest, stored, None
        if not policy_of(stored.room).crowd:
            runtime.spawn(self._send_to_all(stored, self._latest_serializer()))
        elif before and _stage(before.room) == _stage(stored.room):
            self._progress_sender.request()
        else:
            runtime.spawn(self._send_progress())

    def add_reaction(self, reaction: dict[str, Any]) -> None:
        self._reactions.append(reaction)
        self._reaction_sender.request()

    def is_behind(self, viewer: Viewer) -> bool:
        return self._latest is not None and self.viewers.get(viewer, _NOT_SHOWN) < self._latest.version

    async def send_snapshot(self, viewer: Viewer) -> None:
        if self._latest:
            await self._send(viewer, self._latest, self._latest_serializer())

    def _latest_serializer(self) -> RoomSerializer:
        assert self._latest
        if self._serializer:
            self._serializer.set_time(time.time())
        else:
            self._serializer = serializer_for(self._latest)
        return self._serializer

    async def _send_progress(self) -> None:
        assert self._latest
        await self._send_to_all(self._latest, self._latest_serializer())

    async def _send_to_all(self, stored: Stored, serializer: RoomSerializer) -> None:
        for count, viewer in enumerate(tuple(self.viewers), 1):
            if _NOT_SHOWN < self.viewers.get(viewer, _NOT_SHOWN) < stored.version:
                await self._send(viewer, stored, serializer)
            if policy_of(stored.room).crowd and count % _FRAMES_AT_A_TIME == 0:
                await asyncio.sleep(0)

    async def _send(self, viewer: Viewer, stored: Stored, serializer: RoomSerializer) -> None:
        if viewer in self.viewers:
            self.viewers[viewer] = stored.version
            if not await viewer.show(stored.room, serializer) and viewer in self.viewers:
                self.viewers[viewer] = _NOT_SHOWN

    async def _send_reactions(self) -> None:
        """In a party, those who are guessing are left in peace, and a phone gets only the latest."""
        assert self._latest
        room, reactions = self._latest.room, list(self._reactions)
        self._reactions.clear()
        crowd, id_seen_by = policy_of(room).crowd, self._latest_serializer().id_seen_by
        busy = {entry.who.id for entry in room.running.still_playing} if crowd and room.running else ()
        for viewer, version in tuple(self.viewers.items()):
            if version != _NOT_SHOWN and viewer.player_id not in busy:
                on_a_phone = crowd and viewer.player_id not in (0, room.presenter)
                latest = reactions[-_REACTIONS_ON_A_PHONE:] if on_a_phone else reactions
                latest = [one | {"id": id_seen_by(viewer.player_id, one["id"])} for one in latest]
                await viewer.send_json({"type": "reactions", "reactions": latest})


def _stage(room: Room) -> object:
    return room.round_number, room.phase, room.match_under_way, bool(room.seats)

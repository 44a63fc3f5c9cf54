"""The sockets that show one room in this process, and when each is sent what."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Protocol

from django.conf import settings

from core.locales import in_locale
from core.realtime import runtime
from core.refusals import Close
from rooms.parties.serializers import PartySerializer
from rooms.rules.policy import policy_of
from rooms.rules.state import Room
from rooms.serializers import RoomSerializer
from rooms.shapes import ReactionJson, ReactionsJson
from rooms.store import Stored

GATHER_SECONDS = 0.46

_NOT_SHOWN = -1
# A big party pauses after this many frames, so that other rooms' moves aren't kept waiting.
_FRAMES_AT_A_TIME = 8
_REACTIONS_ON_A_SCREEN, _REACTIONS_ON_A_PHONE = 12, 2


class Viewer(Protocol):
    # 0 for a big screen.
    player_id: int
    locale: str
    # Its page shows something else, and only keeps the player's place in a queue.
    aside: bool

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


def serializer_for(stored: Stored) -> RoomSerializer:
    kind = PartySerializer if stored.room.party else RoomSerializer
    return kind(stored.room, version=stored.version, now=time.time(), site_name=settings.SITE_NAME)


class Edition:
    """One version of a room. A serializer keeps what it has worded, so each locale has its own."""

    def __init__(self, stored: Stored) -> None:
        self.stored = stored
        self._serializers: dict[str, RoomSerializer] = {}

    def serializer(self, locale: str) -> RoomSerializer:
        if locale not in self._serializers:
            with in_locale(locale):
                self._serializers[locale] = serializer_for(self.stored)
        return self._serializers[locale]

    def set_time(self) -> None:
        for serializer in self._serializers.values():
            serializer.set_time(time.time())


class Audience:
    def __init__(self) -> None:
        # Each viewer, with the version that it was last sent.
        self.viewers: dict[Viewer, int] = {}
        self._edition: Edition | None = None
        self._reactions: deque[ReactionJson] = deque(maxlen=_REACTIONS_ON_A_SCREEN)
        self._progress_sender = Throttle(self._send_progress)
        self._reaction_sender = Throttle(self._send_reactions)

    def add(self, viewer: Viewer) -> None:
        self.viewers[viewer] = _NOT_SHOWN

    def announce(self, stored: Stored) -> None:
        """A small room is sent every version. A party's are gathered, but for its rounds' starts and ends."""
        before, self._edition = self._edition, Edition(stored)
        if not policy_of(stored.room).crowd:
            runtime.spawn(self._send_to_all(self._latest_edition()))
        elif before and _stage(before.stored.room) == _stage(stored.room):
            self._progress_sender.request()
        else:
            runtime.spawn(self._send_progress())

    def add_reaction(self, reaction: ReactionJson) -> None:
        self._reactions.append(reaction)
        self._reaction_sender.request()

    def is_behind(self, viewer: Viewer) -> bool:
        shown = self.viewers.get(viewer, _NOT_SHOWN)
        return self._edition is not None and shown < self._edition.stored.version

    async def send_snapshot(self, viewer: Viewer) -> None:
        if self._edition:
            await self._send(viewer, self._latest_edition())

    def _latest_edition(self) -> Edition:
        assert self._edition
        self._edition.set_time()
        return self._edition

    async def _send_progress(self) -> None:
        await self._send_to_all(self._latest_edition())

    async def _send_to_all(self, edition: Edition) -> None:
        stored = edition.stored
        for count, viewer in enumerate(tuple(self.viewers), 1):
            if _NOT_SHOWN < self.viewers.get(viewer, _NOT_SHOWN) < stored.version:
                await self._send(viewer, edition)
            if policy_of(stored.room).crowd and count % _FRAMES_AT_A_TIME == 0:
                await asyncio.sleep(0)

    async def _send(self, viewer: Viewer, edition: Edition) -> None:
        if viewer in self.viewers:
            self.viewers[viewer] = edition.stored.version
            with in_locale(viewer.locale):
                belongs = await viewer.show(edition.stored.room, edition.serializer(viewer.locale))
            if not belongs and viewer in self.viewers:
                self.viewers[viewer] = _NOT_SHOWN

    async def _send_reactions(self) -> None:
        """In a party, those who are guessing are left in peace, and a phone gets only the latest."""
        edition = self._latest_edition()
        room, reactions = edition.stored.room, list(self._reactions)
        self._reactions.clear()
        crowd = policy_of(room).crowd
        busy = {entry.who.id for entry in room.running.still_playing} if crowd and room.running else ()
        for viewer, version in tuple(self.viewers.items()):
            if version != _NOT_SHOWN and viewer.player_id not in busy:
                on_a_phone = crowd and viewer.player_id not in (0, room.presenter)
                latest = reactions[-_REACTIONS_ON_A_PHONE:] if on_a_phone else reactions
                id_seen_by = edition.serializer(viewer.locale).id_seen_by
                latest = [one | {"id": id_seen_by(viewer.player_id, one["id"])} for one in latest]
                await viewer.send_json(ReactionsJson(type="reactions", reactions=latest))


def _stage(room: Room) -> object:
    return room.round_number, room.phase, room.match_under_way, room.closed

"""The sockets that show one room in this process, and when each is sent what."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any, Protocol

from django.conf import settings

from accounts.models import Block
from core.database.threads import in_database
from core.locales import current_locale, in_locale
from core.realtime import runtime
from core.refusals import Close, Refusal
from rooms.parties.serializers import PartySerializer
from rooms.rules.policy import policy_of
from rooms.rules.state import Blocks, Room
from rooms.serializers import RoomSerializer
from rooms.shapes import ReactionJson, ReactionsJson
from rooms.store import Stored

GATHER_SECONDS = 0.46
# So each of a thousand hears within three seconds, which is when an idle page would ask.
PLAYERS_AT_A_TIME = 200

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


class Audience:
    def __init__(self) -> None:
        # Each viewer, with the version that it was last sent. A database thread reads who is here.
        self.viewers: dict[Viewer, int] = {}
        self._stored: Stored | None = None
        # A serializer keeps what it has worded, so each locale has its own. With each is its version.
        self._serializers: dict[str, tuple[int, RoomSerializer]] = {}
        self._reactions: deque[ReactionJson] = deque(maxlen=_REACTIONS_ON_A_SCREEN)
        self._taking_turns = False
        self._progress_sender = Throttle(self._send_progress)
        self._reaction_sender = Throttle(self._send_reactions)

    def add(self, viewer: Viewer) -> None:
        self.viewers[viewer] = _NOT_SHOWN

    def announce(self, stored: Stored) -> None:
        """A small room is sent every version. A party's are gathered, but for its rounds' starts and ends."""
        before, self._stored = self._stored, stored
        if policy_of(stored.room).crowd and before and _stage(before.room) == _stage(stored.room):
            self._progress_sender.request()
        else:
            runtime.spawn(self._send_to(tuple(self.viewers), stored))

    def add_reaction(self, reaction: ReactionJson) -> None:
        self._reactions.append(reaction)
        self._reaction_sender.request()

    def is_behind(self, viewer: Viewer) -> bool:
        shown = self.viewers.get(viewer, _NOT_SHOWN)
        return self._stored is not None and shown < self._stored.version

    async def send_snapshot(self, viewer: Viewer) -> None:
        if self._stored:
            with in_locale(viewer.locale):
                await self._send(viewer, self._stored, self._serializer(viewer.locale, self._stored))

    def _serializer(self, locale: str, stored: Stored) -> RoomSerializer:
        """Call this in that locale."""
        version, earlier = self._serializers.get(locale, (_NOT_SHOWN, None))
        if earlier and version == stored.version:
            earlier.set_time(time.time())
            return earlier
        serializer = serializer_for(stored)
        if earlier:
            serializer.follow(earlier)
        if version < stored.version:
            self._serializers[locale] = stored.version, serializer
        return serializer

    async def _send_progress(self) -> None:
        """Whoever runs or shows the party is sent it each time. A crowd's players take turns."""
        stored = self._stored
        assert stored
        leading = (0, stored.room.host_id, stored.room.acting_host)
        behind = [viewer for viewer, shown in self.viewers.items() if _NOT_SHOWN < shown < stored.version]
        behind.sort(key=self.viewers.__getitem__)
        players = [viewer for viewer in behind if viewer.player_id not in leading]
        took_turns, self._taking_turns = self._taking_turns, len(players) > PLAYERS_AT_A_TIME
        if self._taking_turns:
            self._progress_sender.request()
            # The first move after a lull is often one of many, and each of those brings its own snapshot.
            players = players[:PLAYERS_AT_A_TIME] if took_turns else []
        leaders = [viewer for viewer in behind if viewer.player_id in leading]
        await self._send_to([*leaders, *players], stored)

    async def _send_to(self, viewers: Sequence[Viewer], stored: Stored) -> None:
        crowd = policy_of(stored.room).crowd
        for locale in {viewer.locale for viewer in viewers}:
            readers = [viewer for viewer in viewers if viewer.locale == locale]
            with in_locale(locale):
                for start in range(0, len(readers), _FRAMES_AT_A_TIME):
                    if start and crowd:
                        await asyncio.sleep(0)
                        # Someone's own move may have been shown meanwhile, and its serializer is at hand.
                        stored = self._stored or stored
                    serializer = self._serializer(locale, stored)
                    for viewer in readers[start : start + _FRAMES_AT_A_TIME]:
                        if _NOT_SHOWN < self.viewers.get(viewer, _NOT_SHOWN) < stored.version:
                            await self._send(viewer, stored, serializer)

    async def _send(self, viewer: Viewer, stored: Stored, serializer: RoomSerializer) -> None:
        if viewer in self.viewers:
            self.viewers[viewer] = stored.version
            if not await viewer.show(stored.room, serializer) and viewer in self.viewers:
                self.viewers[viewer] = _NOT_SHOWN

    async def _send_reactions(self) -> None:
        """In a party, those who are guessing are left in peace, and a phone gets only the latest."""
        reactions = list(self._reactions)
        self._reactions.clear()
        try:
            blocks = await in_database(partial(_blocks_of, {reaction["id"] for reaction in reactions}))
        except Refusal:
            # They are dropped, since one might reach a player who has blocked its sender.
            return
        stored = self._stored
        assert stored
        room = stored.room
        crowd = policy_of(room).crowd
        busy = {entry.who.id for entry in room.running.still_playing} if crowd and room.running else ()
        id_seen_by = self._serializer(current_locale(), stored).id_seen_by
        for viewer, version in tuple(self.viewers.items()):
            if version != _NOT_SHOWN and viewer.player_id not in busy:
                on_a_phone = crowd and viewer.player_id not in (0, room.presenter)
                wanted = [one for one in reactions if (viewer.player_id, one["id"]) not in blocks]
                latest = wanted[-_REACTIONS_ON_A_PHONE:] if on_a_phone else wanted
                if latest := [one | {"id": id_seen_by(viewer.player_id, one["id"])} for one in latest]:
                    await viewer.send_json(ReactionsJson(type="reactions", reactions=latest))


def _blocks_of(senders: set[int]) -> Blocks:
    return set(Block.objects.filter(blocked__in=senders).values_list("blocker", "blocked"))


def _stage(room: Room) -> object:
    return room.round_number, room.phase, room.match_under_way, room.closed

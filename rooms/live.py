"""One room as one web process knows it: its latest state, its sockets here, and its alarm."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from core import metrics
from core.database.threads import in_database
from core.realtime import runtime
from core.realtime.broadcast import Message, subscribe, unsubscribe
from core.refusals import Close, Code, Refusal
from core.sentences import Sentence
from rooms import services, store
from rooms.audience import Audience, Viewer
from rooms.rules import seating
from rooms.rules.policy import policy_of
from rooms.services import Batch, Step
from rooms.store import Stored

live_rooms: dict[str, "LiveRoom"] = {}


@dataclass(eq=False, slots=True)
class _Move:
    step: Step
    queued_at: float
    refusal: Refusal | None = None


class LiveRoom:
    def __init__(self, code: str) -> None:
        self.code = code
        self.latest: Stored | None = None
        self.audience = Audience()
        # One write at a time: a locked room takes one database thread, and writes here never collide.
        self._turn = asyncio.Lock()
        self._waiting: list[_Move] = []
        self._unread: Message | None = None
        # When a change last failed for want of the database, and what the player was told.
        self._outage: tuple[float, Sentence] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        live_rooms[code] = self
        subscribe(store.group_name(code), self._hear)

    @property
    def busy(self) -> bool:
        return self._turn.locked()

    @property
    def unused(self) -> bool:
        return not self.audience.viewers

    async def add(self, viewer: Viewer) -> None:
        self.audience.add(viewer)
        await self._store_attendance()
        await self.audience.send_snapshot(viewer)

    async def remove(self, viewer: Viewer) -> None:
        del self.audience.viewers[viewer]
        await self.update_attendance()

    def release(self, viewer: Viewer) -> None:
        """Its player has been moved to another room, so there is no attendance to store here."""
        del self.audience.viewers[viewer]
        if self.unused and not self.busy and self.attendance_is_stored():
            self.discard()

    async def change(self, step: Step) -> None:
        move = _Move(step, time.monotonic())
        self._waiting.append(move)
        try:
            async with self._turn:
                try:
                    if move in self._waiting:
                        await self._make_moves(move)
                finally:
                    self._read_message()
        finally:
            if move in self._waiting:
                self._waiting.remove(move)
        if move.refusal:
            raise move.refusal

    async def _make_moves(self, first: _Move) -> None:
        """In a party, the moves that wait behind this one are written with it."""
        # Otherwise each waiting player would wait out the deadline in turn.
        if self._outage and first.queued_at < self._outage[0]:
            raise Refusal(Code.UNAVAILABLE, self._outage[1])
        behind = self._waiting if self.latest and policy_of(self.latest.room).crowd else ()
        moves = [first, *(move for move in behind if move is not first)]
        batch, began = Batch([move.step for move in moves]), time.perf_counter()
        try:
            self._learn(await in_database(partial(services.change, self.code, batch, known=self.latest)))
        except Refusal as refusal:
            if refusal.code is Code.UNAVAILABLE:
                self._outage = time.monotonic(), refusal.sentence
            raise
        metrics.ROOM_CHANGE_SECONDS.observe(time.perf_counter() - began)
        for move, outcome in zip(moves, batch.outcomes, strict=False):
            move.refusal = outcome
        made = set(moves[: len(batch.outcomes)])
        self._waiting = [move for move in self._waiting if move not in made]

    async def refresh(self) -> None:
        """Read the room again, applying any deadline that is due."""
        await self.change(lambda room, _: room)

    async def _store_attendance(self) -> None:
        # Who is here is read when the turn comes, not before, so reports can't overtake each other.
        await self.change(
            lambda room, world: seating.attend(room, runtime.PROCESS_ID, world=world, **self._attendance())
        )

    def attendance_is_stored(self) -> bool:
        """Whether the stored room agrees with the sockets that are open here."""
        seats = self.latest.room.people if self.latest else []
        here = self._attendance()
        return all(
            (runtime.PROCESS_ID in seat.links) == (seat.who.id in here["present"])
            and (runtime.PROCESS_ID in seat.aside_links) == (seat.who.id in here["aside"])
            for seat in seats
        )

    async def update_attendance(self) -> None:
        """If the database is away, this object lives on and `refresh_live_rooms` tries again."""
        if self.busy or not self.attendance_is_stored():
            await self._store_attendance()
        if self.unused:
            self.discard()

    def discard(self) -> None:
        if live_rooms.get(self.code) is self:
            del live_rooms[self.code]
            unsubscribe(store.group_name(self.code), self._hear)
            self._set_alarm(None)
            for viewer in self.audience.viewers:
                runtime.spawn(viewer.close(Close.ROOM_CLOSED))

    def _attendance(self) -> dict[str, set[int]]:
        # A database thread calls this too, so it works on a copy.
        viewers = tuple(self.audience.viewers)
        present = {viewer.player_id for viewer in viewers}
        return {"present": present, "aside": present - {one.player_id for one in viewers if not one.aside}}

    def _hear(self, message: Message) -> None:
        if message["type"] == "room.reaction":
            if self.latest:
                self.audience.add_reaction(message["reaction"])
            return
        if self._unread is None or message["version"] > self._unread["version"]:
            self._unread = message
        # During a write the message is usually that write's own, which then needs no decoding.
        if not self.busy:
            self._read_message()

    def _read_message(self) -> None:
        message, self._unread = self._unread, None
        if message and (self.latest is None or message["version"] > self.latest.version):
            # A room that this version can't read is dealt with when it is next refreshed.
            with suppress(Refusal):
                self._learn(store.decode(message["state"]))

    def _learn(self, stored: Stored) -> None:
        if self.latest and stored.version <= self.latest.version:
            return
        if self.latest is None or stored.deadline != self.latest.deadline:
            self._set_alarm(stored.deadline)
        self.latest = stored
        self.audience.announce(stored)

    def _set_alarm(self, deadline: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if deadline is not None and live_rooms.get(self.code) is self:
            # A little late, so that the deadline has passed by the database thread's clock too.
            wait = deadline - time.time() + 0.01
            self._alarm = asyncio.get_running_loop().call_later(wait, lambda: runtime.spawn(self.refresh()))


def live_room(code: str) -> LiveRoom:
    return live_rooms.get(code) or LiveRoom(code)

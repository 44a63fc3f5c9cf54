"""One room as one web process knows it: its latest state, its sockets here, and its alarm."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass

from core import metrics
from core.realtime import runtime
from core.realtime.broadcast import Message, subscribe, unsubscribe
from core.refusals import Close, Code, Refusal
from rooms import store, writer
from rooms.audience import Audience, Viewer
from rooms.rules import seating
from rooms.rules.policy import policy_of
from rooms.rules.state import Room, World
from rooms.services import Batch, Step
from rooms.store import Stored

live_rooms: dict[str, "LiveRoom"] = {}


@dataclass(slots=True)
class _Move:
    step: Step
    made: asyncio.Future[None]


class LiveRoom:
    def __init__(self, code: str) -> None:
        self.code = code
        self.latest: Stored | None = None
        self.audience = Audience()
        # One write at a time: a locked room takes one database thread, and writes here never collide.
        self.busy = False
        self._waiting: list[_Move] = []
        self._unread: Message | None = None
        self._alarm: asyncio.TimerHandle | None = None
        live_rooms[code] = self
        subscribe(store.group_name(code), self._hear)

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

    async def refresh(self) -> None:
        """Read the room again, applying any deadline that is due."""
        await self.change(_nothing)

    async def change(self, step: Step) -> None:
        move = _Move(step, asyncio.get_running_loop().create_future())
        self._waiting.append(move)
        if not self.busy:
            self.busy = True
            runtime.spawn(self._take_turns())
        await move.made

    async def _take_turns(self) -> None:
        try:
            while self._waiting:
                # In a party, all the moves that wait are written together.
                crowd = self.latest and policy_of(self.latest.room).crowd
                await self._make_moves(self._waiting[: None if crowd else 1])
                self._read_message()
                self._waiting = [move for move in self._waiting if not move.made.done()]
        finally:
            for move in self._waiting:
                move.made.cancel()
            self.busy, self._waiting = False, []

    async def _make_moves(self, moves: list[_Move]) -> None:
        batch, began = Batch(move.step for move in moves), time.perf_counter()
        try:
            self._learn(await writer.change(self.code, batch, self.latest))
        except Refusal as refusal:
            # Otherwise each waiting player would wait out the database's deadline in turn.
            for move in self._waiting if refusal.code is Code.UNAVAILABLE else moves:
                _settle(move, refusal)
        except Exception as fault:
            if len(moves) == 1:
                _settle(moves[0], fault)
                return
            # Each alone, so that only the move that has the fault fails.
            for move in moves:
                if not move.made.done():
                    await self._make_moves([move])
        else:
            metrics.ROOM_CHANGE_SECONDS.observe(time.perf_counter() - began)
            for move in moves:
                if move.step in batch.outcomes:
                    _settle(move, batch.outcomes[move.step])

    async def _store_attendance(self) -> None:
        await self.change(self._attend)

    def _attend(self, room: Room, world: World) -> Room:
        # Who is here is read when the turn comes, not before, so reports can't overtake each other.
        return seating.attend(room, runtime.PROCESS_ID, world=world, **self._attendance())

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
                if stored := store.decode_at_once(message["state"]):
                    self._learn(stored)
                else:
                    runtime.spawn(self.refresh())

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


def _nothing(room: Room, _: World) -> Room:
    return room


def _settle(move: _Move, fault: Exception | None) -> None:
    # Whoever waited may have been cancelled.
    if move.made.done():
        return
    if fault:
        move.made.set_exception(fault)
    else:
        move.made.set_result(None)


def live_room(code: str) -> LiveRoom:
    return live_rooms.get(code) or LiveRoom(code)

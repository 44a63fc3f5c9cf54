"""One room as one web process knows it: its latest state, its sockets here, and its alarm."""

import asyncio
import time
from functools import partial

from django.conf import settings

from accounts.sockets import Close, PlayerSocket
from core import bus, metrics, runtime
from core.database import in_database
from rooms import service, store
from rooms.rules import seating
from rooms.rules.view import RoomView
from rooms.service import Step
from rooms.store import Stored

_NOT_ADMITTED = -1

feeds: dict[str, "Feed"] = {}


class Feed:
    def __init__(self, code: str) -> None:
        self.code = code
        self.latest: Stored | None = None
        # Each socket, with the version that it was last sent.
        self._sockets: dict[PlayerSocket, int] = {}
        # One write at a time: a locked room takes one database thread, and writes here never collide.
        self._turn = asyncio.Lock()
        self._news: list[str] = []
        self._alarm: asyncio.TimerHandle | None = None
        feeds[code] = self
        bus.subscribe(store.topic(code), self._hear)

    @property
    def busy(self) -> bool:
        return self._turn.locked()

    @property
    def deserted(self) -> bool:
        return not self._sockets

    async def admit(self, socket: PlayerSocket) -> None:
        self._sockets[socket] = _NOT_ADMITTED
        stored = await self.report_attendance()
        if not stored.room.seats:
            await socket.close(Close.ROOM_CLOSED)
        await self.send_snapshot(socket)

    async def dismiss(self, socket: PlayerSocket) -> None:
        del self._sockets[socket]
        await self.settle()

    async def change(self, step: Step) -> Stored:
        async with self._turn:
            began = time.perf_counter()
            try:
                stored = await in_database(partial(service.change, self.code, step, known=self.latest))
                self._learn(stored)
            finally:
                self._take_in_news()
            metrics.ROOM_CHANGE_SECONDS.observe(time.perf_counter() - began)
        return stored

    async def refresh(self) -> None:
        """Read the room again, applying any deadline that is due."""
        await self.change(lambda room, _: room)

    async def report_attendance(self) -> Stored:
        # Who is here is read when the turn comes, not before, so reports can't overtake each other.
        return await self.change(
            lambda room, world: seating.attend(room, runtime.PROCESS_ID, self._present(), world)
        )

    def is_settled(self) -> bool:
        """Whether the stored room agrees with the sockets that are open here."""
        seats = self.latest.room.people if self.latest else []
        present = self._present()
        return all((runtime.PROCESS_ID in seat.links) == (seat.who.id in present) for seat in seats)

    async def settle(self) -> None:
        """Make it agree. If the database is away, the feed lives on and the next heartbeat tries again."""
        if self.busy or not self.is_settled():
            await self.report_attendance()
        if self.deserted:
            self.retire()

    def retire(self) -> None:
        if feeds.get(self.code) is self:
            del feeds[self.code]
            bus.unsubscribe(store.topic(self.code), self._hear)
            self._set_alarm(None)
            for socket in self._sockets:
                runtime.spawn(socket.close(Close.ROOM_CLOSED))

    async def send_snapshot(self, socket: PlayerSocket) -> None:
        if self.latest:
            await self._show(socket, self.latest, self._view(self.latest))

    def _present(self) -> set[int]:
        # A database thread calls this too, so it works on a copy.
        return {socket.player_id for socket in tuple(self._sockets)}

    def _hear(self, payload: str) -> None:
        self._news.append(payload)
        # During a write the news is usually that write's own, which needs no decoding.
        if not self.busy:
            self._take_in_news()

    def _take_in_news(self) -> None:
        while self._news:
            version, _, state = self._news.pop(0).partition(" ")
            if self.latest is None or int(version) > self.latest.version:
                self._learn(store.decode(state))

    def _learn(self, stored: Stored) -> None:
        if self.latest and stored.version <= self.latest.version:
            return
        if self.latest is None or stored.deadline != self.latest.deadline:
            self._set_alarm(stored.deadline)
        self.latest = stored
        runtime.spawn(self._broadcast(stored))

    async def _broadcast(self, stored: Stored) -> None:
        view = self._view(stored)
        for socket in tuple(self._sockets):
            if _NOT_ADMITTED < self._sockets.get(socket, _NOT_ADMITTED) < stored.version:
                await self._show(socket, stored, view)

    async def _show(self, socket: PlayerSocket, stored: Stored, view: RoomView) -> None:
        if stored.room.seat(socket.player_id):
            self._sockets[socket] = stored.version
            await socket.send_json(view.seen_by(socket.player_id))
        elif not socket.closed:
            self._sockets[socket] = _NOT_ADMITTED
            runtime.spawn(_show_out(socket))

    def _view(self, stored: Stored) -> RoomView:
        return RoomView(stored.room, version=stored.version, now=time.time(), site_name=settings.SITE_NAME)

    def _set_alarm(self, deadline: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if deadline is not None and feeds.get(self.code) is self:
            # A little late, so that the deadline has passed by the database thread's clock too.
            wait = deadline - time.time() + 0.01
            self._alarm = asyncio.get_running_loop().call_later(wait, lambda: runtime.spawn(self.refresh()))


async def _show_out(socket: PlayerSocket) -> None:
    # Being suspended or deleted costs the seat too, and is the better reason to give.
    try:
        await socket.close_if_signed_out()
    finally:
        await socket.close(Close.NO_SEAT)

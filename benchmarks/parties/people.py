"""Players who act on their own snapshots, in a party or a five-seat room, and time their own guesses."""

import asyncio
import time
from collections.abc import Callable
from random import Random
from typing import Any

import orjson
import psycopg
from websockets.asyncio.client import ClientConnection

from benchmarks.rooms.driver import ANSWER_OF_ROOM, Booking, open_socket
from benchmarks.rooms.script import PLAYERS, STARTER
from benchmarks.rooms.servers import Server

MISSES = ("tales", "added", "lamps", "frogs", "cecum")
_SOLVES_ON_ROW = (3, 4, 4, 5, 6)
_SECONDS_BETWEEN_ROUNDS = 2
_AT_THE_DOOR = 25

Snapshot = dict[str, Any]


class Person:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        # When each frame came, and its size.
        self.received: list[tuple[float, int]] = []
        self._frame: bytes = b""
        self._room: Snapshot | None = None
        self._news = asyncio.Event()
        self.reader = asyncio.create_task(self._read())

    @property
    def room(self) -> Snapshot:
        """Parsed only when it is looked at, to spare the machine that the server shares."""
        room: Snapshot = self._room or orjson.loads(self._frame)
        self._room = room
        return room

    @property
    def seat(self) -> Snapshot:
        seats: list[Snapshot] = self.room["players"]
        return next(seat for seat in seats if seat["id"] == self.room["you"])

    async def until(self, condition: Callable[[Snapshot], object]) -> None:
        while not (self._frame and condition(self.room)):
            self._news.clear()
            await self._news.wait()

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(orjson.dumps({"type": kind, **fields}), text=True)

    async def guess(self, word: str) -> float | None:
        """The seconds until its marks came, or None if the round ended first."""
        number, row, sent_at = self.room["round"], len(self.room["rows"]) + 1, time.perf_counter()
        await self.send("guess", round=number, row=row, word=word)
        await self.until(lambda room: len(room["rows"]) >= row or room["scorecard"] or room["round"] > number)
        return time.perf_counter() - sent_at if len(self.room["rows"]) >= row else None

    def busiest_rate(self, seconds: float) -> float:
        """Bytes a second, over the busiest so many seconds."""
        frames = self.received
        totals = (sum(size for at, size in frames if start <= at < start + seconds) for start, _ in frames)
        return max(totals) / seconds

    async def _read(self) -> None:
        while True:
            frame = await self.socket.recv(decode=False)
            self.received.append((time.perf_counter(), len(frame)))
            if frame.startswith(b'{"type":"room"'):
                self._frame, self._room = frame, None
                self._news.set()
            elif b'"stale"' not in frame and frame.startswith(b'{"type":"error"'):
                raise RuntimeError(f"The server refused a move: {frame!r}")


class Gathering:
    """One room's people. A party also has a presenter and a big screen."""

    def __init__(self, code: str, server: Server, people: list[Person], *, party: bool) -> None:
        self._code, self._server, self._party = code, server, party
        self._people, self._host = people, people[0]
        self.players = people[1:-1] if party else people
        self.watchers = [people[0], people[-1]] if party else people[:1]
        self._answers: dict[int, asyncio.Task[str]] = {}

    @classmethod
    async def open(cls, booking: Booking, server: Server) -> "Gathering":
        party = len(booking.session_keys) > PLAYERS
        doors = [(booking.code, key) for key in booking.session_keys] + [
            (f"{booking.code}/screen", "")
        ] * party
        people: list[Person] = []
        for start in range(0, len(doors), _AT_THE_DOOR):
            some = doors[start : start + _AT_THE_DOOR]
            people += map(Person, await asyncio.gather(*(open_socket(server.port, *door) for door in some)))
        await asyncio.gather(*(person.until(bool) for person in people))
        return cls(booking.code, server, people, party=party)

    def close(self) -> None:
        for person in self._people:
            person.reader.cancel()
            person.socket.transport.abort()

    async def new_round(self) -> None:
        """Finish any round that is open, and begin the next."""
        host, number = self._host, self._host.room["round"] + 1
        if host.room["phase"] == "playing" and self._party:
            await host.send("end_round")
        elif host.room["phase"] == "playing":
            answer = await self._answer(number - 1)
            for player in self.players:
                if player.room["phase"] == "playing" and player.seat["status"] == "playing":
                    await player.guess(answer)
        await host.until(lambda room: room["phase"] != "playing")
        if self._party or number == 1:
            await host.send("start")
        else:
            await asyncio.gather(*(player.send("again") for player in self.players))
        await asyncio.gather(*(one.until(lambda room: room["round"] == number) for one in self._people))
        for player in self.players:
            if player.room["chooser"] == player.room["you"]:
                await player.guess(STARTER)
        await asyncio.gather(*(one.until(lambda room: room["phase"] == "playing") for one in self._people))

    async def play(self, seconds: float, thinking: float, rng: Random) -> list[float]:
        """Round after round, with about `thinking` seconds before each guess. Returns each guess's wait."""
        waits: list[float] = []
        stop_at = time.perf_counter() + seconds

        async def play_board(player: Person, solves_on: int) -> None:
            while (pause := rng.uniform(0.5, 1.5) * thinking) < stop_at - time.perf_counter():
                await asyncio.sleep(pause)
                if player.room["phase"] != "playing":
                    return
                row = len(player.room["rows"]) + 1
                word = await self._answer(player.room["round"]) if row == solves_on else MISSES[row - 1]
                if wait := await player.guess(word):
                    waits.append(wait)
                if row == solves_on:
                    return
            await asyncio.sleep(stop_at - time.perf_counter())

        while time.perf_counter() < stop_at:
            await self.new_round()
            rows = _SOLVES_ON_ROW * (len(self.players) // PLAYERS)
            await asyncio.gather(*map(play_board, self.players, rows))
            await asyncio.sleep(min(_SECONDS_BETWEEN_ROUNDS, thinking, stop_at - time.perf_counter()))
        return waits

    async def _answer(self, number: int) -> str:
        if number not in self._answers:
            self._answers[number] = asyncio.create_task(asyncio.to_thread(self._read_answer))
        return await self._answers[number]

    def _read_answer(self) -> str:
        with psycopg.connect(self._server.database_url) as database:
            return str(database.execute(ANSWER_OF_ROOM, [self._code]).fetchall()[0][0])

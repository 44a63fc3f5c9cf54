"""Players who race on through anything, reconnecting as the room's page does."""

import asyncio
import json
import time
from contextlib import suppress
from functools import lru_cache
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from game.languages import ENGLISH
from game.rules.marks import mark
from game.words.lists import Difficulty
from game.words.shipped import shipped_lexicon

ANSWERS = shipped_lexicon(ENGLISH).answers(5, Difficulty.NORMAL)
# The page's own figures, in static/js/room/socket.js and static/js/api.js.
PING_SECONDS, SILENCE_SECONDS, LONGEST_PAUSE = 3, 4, 2.5
FINAL_CLOSES = (4401, 4403, 4404, 4429)


def fitting_answers(rows):
    return _fitting(tuple((row["word"], row["marks"]) for row in rows))


@lru_cache(1000)
def _fitting(rows):
    return (
        [word for word in _fitting(rows[:-1]) if mark(word, rows[-1][0]) == rows[-1][1]] if rows else ANSWERS
    )


class Racer:
    def __init__(self, visitor, code, ports, seed):
        self.id, self.code, self.ports = visitor.id, code, ports
        self.cookie = f"sessionid={visitor.http.cookies['sessionid']}"
        self.rng = Random(seed)
        self.playing = True
        self.room = {"version": -1}
        self.heard_at = 0
        self.connections = 0
        # (round, row, word) for every guess of their own that a snapshot has shown.
        self.acknowledged = set()
        self._pending = None

    async def run(self):
        failures = 0
        while True:
            # With no sticky sessions, any process may get the next attempt.
            port = self.ports[(self.connections + failures) % len(self.ports)]
            before = self.connections
            try:
                await self._attend(port)
            except ConnectionClosed as closed:
                assert not closed.rcvd or closed.rcvd.code not in FINAL_CLOSES, closed  # noqa: PT017
            except (OSError, InvalidHandshake):
                pass
            failures = 0 if self.connections > before else failures + 1
            await asyncio.sleep(min(LONGEST_PAUSE, 0.2 * 2**failures) * self.rng.uniform(0.7, 1))

    async def _attend(self, port):
        socket = await connect(
            f"ws://127.0.0.1:{port}/ws/rooms/{self.code}/",
            additional_headers={"Origin": f"http://127.0.0.1:{port}", "Cookie": self.cookie},
            proxy=None,
            ping_interval=None,
            open_timeout=SILENCE_SECONDS,
        )
        try:
            await self._hear(socket, SILENCE_SECONDS)
            self.connections += 1
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self.rng.uniform(1, PING_SECONDS)):
                        while True:
                            await self._hear(socket, None)
                await socket.send(json.dumps(self._next_move() or {"type": "ping"}))
                await self._hear(socket, SILENCE_SECONDS)
        finally:
            socket.transport.abort()

    async def _hear(self, socket, patience):
        async with asyncio.timeout(patience):
            message = json.loads(await socket.recv())
        if message["type"] == "error":
            assert message["code"] in ("stale", "unavailable", "in_round", "not_enough_players"), message
            return
        if message["type"] == "room":
            assert message["version"] >= self.room["version"], "a version went backwards"
            self.room = message
            self.acknowledged |= {
                (message["round"], n, row["word"]) for n, row in enumerate(message["rows"], 1)
            }
        elif message["version"] > self.room["version"]:
            await socket.send('{"type": "sync"}')
        self.heard_at = time.monotonic()

    def _next_move(self):
        room = self.room
        me = next(player for player in room["players"] if player["id"] == self.id)
        if not self.playing:
            return None
        if room["phase"] == "lobby" or (room["kind"], room["phase"]) == ("party", "scorecard"):
            return room["can_start"] and {"type": "start"}
        if room["phase"] == "scorecard":
            return not me["ready"] and {"type": "again", "round": room["round"]}
        if me["status"] != "playing" or (room["phase"] == "starter" and room["chooser"] != self.id):
            return None
        turn = {"type": "guess", "round": room["round"], "row": len(room["rows"]) + 1}
        # An unanswered guess is sent again as it was.
        if not self._pending or turn.items() - self._pending.items():
            self._pending = turn | {"word": self.rng.choice(fitting_answers(room["rows"]))}
        return self._pending


class BlackHole:
    """A relay that can swallow everything in silence. Connections that it has swallowed stay dead."""

    def __init__(self, port):
        self._target = port
        self._generation = 0
        self.swallowing = False
        self._relays = []

    async def start(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]

    def swallow(self):
        self.swallowing = True
        self._generation += 1

    async def _relay(self, client_reader, client_writer):
        self._relays.append(asyncio.current_task())
        born_in = None if self.swallowing else self._generation
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self._target)

        async def carry(reader, writer):
            with suppress(OSError):
                while data := await reader.read(65536):
                    if born_in == self._generation:
                        writer.write(data)
            if born_in != self._generation:
                await asyncio.Future()  # Not even the hang-up gets through.
            writer.close()

        with suppress(asyncio.CancelledError):
            await asyncio.gather(carry(client_reader, server_writer), carry(server_reader, client_writer))

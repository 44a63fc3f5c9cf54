"""A player who uses only HTTP, sending each call again until it is answered, as the page does."""

import asyncio
from contextlib import suppress
from random import Random

import httpx

from tests.faults.crowd import fitting_answers


class Caller:
    def __init__(self, visitor, ports, seed):
        self.visitor, self._ports, self._rng = visitor, ports, Random(seed)
        self.playing = True
        # Each of their games as they last saw it, by its id.
        self.games = {}

    @property
    def id(self):
        return self.visitor.id

    @property
    def finished(self):
        """The words of each of their games, by its id."""
        return {game["id"]: [row["word"] for row in game["rows"]] for game in self.games.values()}

    async def run(self):
        async with httpx.AsyncClient(
            cookies=self.visitor.http.cookies, verify=False, trust_env=False
        ) as self._http:
            while self.playing:
                if game := await self.play(key=f"game{len(self.games)}"):
                    self.games[game["id"]] = game

    async def play(self, key):
        """One game, to its end."""
        game = await self.call("/api/games", {"length": 5, "difficulty": "normal", "key": key})
        return await self.finish(game)

    async def finish(self, game):
        while game["status"] == "playing":
            await self.think()
            guess = {"row": len(game["rows"]) + 1, "word": self._rng.choice(fitting_answers(game["rows"]))}
            game = await self.call(f"/api/games/{game['id']}/guesses", guess)
        return game

    async def think(self):
        await asyncio.sleep(self._rng.uniform(1, 4))

    async def call(self, path, body=None, *, unless=None):
        """A GET, if it has no body. None if its status is `unless`."""
        reply = await self.send("GET" if body is None else "POST", path, json=body)
        assert reply.status_code in (200, unless), (path, reply.text)
        return None if reply.status_code == unless else reply.json()

    async def send(self, method, path, **body):
        while True:
            url = f"http://127.0.0.1:{self._rng.choice(self._ports)}{path}"
            headers = {"X-CSRFToken": self._http.cookies.get("csrftoken", "")}
            with suppress(httpx.TransportError):
                reply = await self._http.request(method, url, headers=headers, **body)
                if reply.status_code != 503:
                    return reply
            await asyncio.sleep(0.5)

    async def take_a_new_browser(self):
        self._http.cookies.clear()
        await self.send("GET", "/")

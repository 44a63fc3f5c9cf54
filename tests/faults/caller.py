"""A player who uses only HTTP, sending each call again until it is answered, as the page does."""

import asyncio
from contextlib import suppress
from random import Random

import httpx


class Caller:
    def __init__(self, visitor, ports, seed):
        self.id, self.visitor, self._ports, self._rng = visitor.id, visitor, ports, Random(seed)
        self.playing = True
        # The words of each of their games, by its id.
        self.finished = {}

    async def run(self):
        cookies = dict(self.visitor.http.cookies)
        headers = {"X-CSRFToken": cookies["csrftoken"]}
        async with httpx.AsyncClient(
            cookies=cookies, headers=headers, verify=False, trust_env=False
        ) as self._http:
            while self.playing:
                if game := await self.play(key=f"game{len(self.finished)}"):
                    self.finished[game["id"]] = [row["word"] for row in game["rows"]]

    async def play(self, key):
        """One game, to its end."""
        raise NotImplementedError

    async def think(self):
        await asyncio.sleep(self._rng.uniform(1, 4))

    async def call(self, path, body=None, *, unless=None):
        """A GET, if it has no body. None if its status is `unless`."""
        while True:
            url = f"http://127.0.0.1:{self._rng.choice(self._ports)}{path}"
            with suppress(httpx.TransportError):
                reply = await self._http.request("GET" if body is None else "POST", url, json=body)
                if reply.status_code != 503:
                    return None if reply.status_code == unless else reply.raise_for_status().json()
            await asyncio.sleep(0.5)

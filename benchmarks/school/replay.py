"""Pupils who make the requests that the real browser made, each over six connections of their own."""

import asyncio
import re
import time
from collections import deque
from contextlib import AsyncExitStack
from itertools import groupby

import httpx
from websockets.asyncio.client import connect
from websockets.typing import Origin

from benchmarks.school.browser import Request, Steps

_CONNECTIONS = 6
# The door asks for itself again every five seconds, so each pupil's does that once.
_TYPING_SECONDS = 5
_PER_VISIT = ("host", "cookie", "origin", "referer", "content-length", "content-type", "connection")
_ROOM_CODE = re.compile(r"(?<=/r/)\w+|(?<=/rooms/)\w+")


class Pupil:
    def __init__(self, url: str, code: str, name: str, stack: AsyncExitStack) -> None:
        """Their connections stay open until `stack` closes."""
        self._url, self._code, self._name, self._stack = url, code, name, stack
        limits = httpx.Limits(max_connections=_CONNECTIONS, keepalive_expiry=None)
        self._http = httpx.AsyncClient(
            base_url=url, limits=limits, timeout=None, verify=False, trust_env=False
        )
        # Each step's seconds, and the start of the one that is under way.
        self.waits: dict[str, float] = {}
        self.waiting_since: float | None = None

    async def arrive(self, steps: Steps) -> None:
        await self._stack.enter_async_context(self._http)
        await self._take_step("door", steps["door"])
        await asyncio.sleep(_TYPING_SECONDS)
        door = steps["door"][0]
        await self._fetch(Request("GET", door.path, door.headers | {"x-following": "yes"}))
        await self._take_step("lobby", steps["lobby"])

    async def reload(self, steps: Steps) -> None:
        """The lobby and its sockets again, with the files now in the cache."""
        again = [one for one in steps["lobby"] if one.is_socket or (one.is_page and one.method == "GET")]
        await self._take_step("reload", again)

    async def _take_step(self, name: str, requests: list[Request]) -> None:
        """A page comes before its files, and its sockets after them. It ends with their first frames."""
        self.waiting_since = time.perf_counter()
        for is_page, group in groupby((one for one in requests if not one.is_socket), lambda r: r.is_page):
            queue = deque(group)
            await asyncio.gather(*(self._fetch_all(queue) for _ in range(1 if is_page else _CONNECTIONS)))
        await asyncio.gather(*(self._open(one) for one in requests if one.is_socket))
        self.waits[name], self.waiting_since = time.perf_counter() - self.waiting_since, None

    async def _fetch_all(self, queue: deque[Request]) -> None:
        while queue:
            await self._fetch(queue.popleft())

    async def _fetch(self, request: Request) -> None:
        headers = {name: value for name, value in request.headers.items() if name not in _PER_VISIT}
        form = None
        if request.method == "POST":
            form = {"csrfmiddlewaretoken": self._http.cookies["csrftoken"], "name": self._name}
        path = _ROOM_CODE.sub(self._code, request.path)
        async with self._http.stream(request.method, path, headers=headers, data=form) as response:
            async for _ in response.aiter_raw():
                pass
        expected = (302,) if form else (200, 304)
        assert response.status_code in expected, f"{response.status_code} for {request.method} {path}"

    async def _open(self, request: Request) -> None:
        cookies = "; ".join(f"{name}={value}" for name, value in self._http.cookies.items())
        socket = await connect(
            self._url.replace("http", "ws") + _ROOM_CODE.sub(self._code, request.path),
            origin=Origin(self._url),
            additional_headers={"Cookie": cookies},
            proxy=None,
            open_timeout=None,
            ping_interval=None,
            max_queue=None,
        )
        self._stack.callback(socket.transport.abort)
        await socket.recv()

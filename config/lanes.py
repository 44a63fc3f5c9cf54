"""Keeps web requests from crowding out the rooms.

Django gives every request a thread and a database connection. Here they wait their turn with neither,
and those that burn a processor (hashing a password, running the solver) or wait for the mail server
have lanes of their own.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import orjson

from accounts.sockets import Receive, Scope, Send
from accounts.waiting import site_sends_mail
from core import metrics
from core.refusals import Code, Refusal

Application = Callable[..., Awaitable[None]]

_BUSY = Refusal(Code.UNAVAILABLE, "The site is very busy. Try again in a moment.")


@dataclass
class Lane:
    name: str
    at_once: int
    most_waiting: int
    present: int = 0
    turn: asyncio.Semaphore = field(init=False)

    def __post_init__(self) -> None:
        self.turn = asyncio.Semaphore(self.at_once)


_PAGES = Lane("pages", at_once=8, most_waiting=1000)
_PASSWORDS = Lane("passwords", at_once=1, most_waiting=200)
_MAIL = Lane("mail", at_once=1, most_waiting=200)
_SOLVER = Lane("solver", at_once=1, most_waiting=50)
_CHECKS = Lane("checks", at_once=2, most_waiting=50)

_FORMS_THAT_MAIL = (
    "/accounts/signup/",
    "/accounts/email/",
    "/accounts/confirm-email/",
    "/accounts/password/reset/",
)


def lane_for(method: str, path: str) -> Lane:
    if method == "POST" and path in _FORMS_THAT_MAIL and site_sends_mail():
        return _MAIL
    if method == "POST" and path.startswith(("/accounts/", "/profile/delete/")):
        return _PASSWORDS
    if path.startswith(("/api/helper", "/review/")):
        return _SOLVER
    return _CHECKS if path in ("/healthz", "/metrics") else _PAGES


def in_lanes(django: Application) -> Application:
    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        lane = lane_for(scope["method"], scope["path"])
        arrived = time.perf_counter()

        async def counting(event: Mapping[str, Any]) -> None:
            if event["type"] == "http.response.start":
                metrics.RESPONSES.labels(lane.name, f"{event['status'] // 100}xx").inc()
                metrics.RESPONSE_SECONDS.labels(lane.name).observe(time.perf_counter() - arrived)
            await send(event)

        if lane.present >= lane.at_once + lane.most_waiting:
            headers = [(b"content-type", b"application/json"), (b"retry-after", b"5")]
            await counting({"type": "http.response.start", "status": _BUSY.http_status, "headers": headers})
            await counting({"type": "http.response.body", "body": orjson.dumps(_BUSY.as_json())})
            return
        lane.present += 1
        try:
            async with lane.turn:
                await django(scope, receive, counting)
        finally:
            lane.present -= 1

    return application

"""Keeps web requests from crowding out the rooms.

A running request holds a thread and a database connection. Here they wait their turn with neither,
each in the lane that `routes` gives it.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from functools import cache
from typing import Any

from core import metrics
from core.database import deadlines
from core.faults import too_busy
from core.locales import in_locale, locale_of_headers
from core.responses import refuse, trouble_page
from core.server.routes import Lane, lane_for

Event = Mapping[str, Any]
Receive = Callable[[], Awaitable[Event]]
Send = Callable[[Event], Awaitable[None]]
Application = Callable[..., Awaitable[None]]

requests_in_flight: set[asyncio.Task[None]] = set()


class _Queue:
    def __init__(self, lane: Lane) -> None:
        self.lane = lane
        self.turn = asyncio.Semaphore(lane.at_once)
        self.served_at = 0.0
        self._waiting = 0

    async def wait_for_turn(self, receive: Receive) -> bool:
        """False if the queue is full, the lane has stalled, or the client has given up."""
        if not self.turn.locked():
            return await self.turn.acquire()
        if self._waiting >= self.lane.most_waiting:
            return False
        self._waiting += 1
        arrived = time.monotonic()
        turn, hang_up = asyncio.create_task(self.turn.acquire()), asyncio.ensure_future(receive())
        try:
            while not (turn.done() or hang_up.done()):
                left = max(arrived, self.served_at) + self.lane.stall_seconds - time.monotonic()
                if left <= 0:
                    break
                await asyncio.wait((turn, hang_up), timeout=left, return_when=asyncio.FIRST_COMPLETED)
            return turn.done()
        finally:
            self._waiting -= 1
            turn.cancel()
            hang_up.cancel()


def in_lanes(django: Application) -> Application:
    queue_of = cache(_Queue)

    async def application(scope: Event, receive: Receive, send: Send) -> None:
        # Daphne cancels a request whose client has gone. Its thread would run on regardless, and its
        # database connection would never return to the pool. So a request always runs to its end.
        queue = queue_of(lane_for(scope["method"], scope["path"]))
        task = asyncio.create_task(_serve(django, queue, scope, receive, send))
        requests_in_flight.add(task)
        task.add_done_callback(requests_in_flight.discard)
        await asyncio.shield(task)

    return application


async def _serve(django: Application, queue: _Queue, scope: Event, receive: Receive, send: Send) -> None:
    lane, arrived = queue.lane, time.monotonic()
    body = [await receive()]
    while body[-1].get("more_body"):
        body.append(await receive())
    body.reverse()

    async def receive_only_the_body() -> Event:
        return body.pop() if body else await asyncio.Future()

    async def send_and_count(event: Event) -> None:
        if event["type"] == "http.response.start":
            metrics.RESPONSES.labels(lane.name, f"{event['status'] // 100}xx").inc()
            metrics.RESPONSE_SECONDS.labels(lane.name).observe(time.monotonic() - arrived)
            if event["status"] < 500:
                queue.served_at = time.monotonic()
        await send(event)

    if not await queue.wait_for_turn(receive):
        await _send_busy(scope, send_and_count)
        return
    try:
        with deadlines.using(lane.database):
            await django(scope, receive_only_the_body, send_and_count)
    finally:
        queue.turn.release()


async def _send_busy(scope: Event, send: Send) -> None:
    wants_page = b"text/html" in dict(scope["headers"]).get(b"accept", b"")
    with in_locale(locale_of_headers(scope["headers"])):
        response = (trouble_page if wants_page else refuse)(too_busy())
    headers = [(b"content-type", response["Content-Type"].encode()), (b"retry-after", b"5")]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})

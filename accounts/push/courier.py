"""Posts what the outbox holds, from a thread of its own that lives while there is work.

A job only wakes it, so a service that hangs takes none of the worker's places and no turn from another timer.
Each service has its own allowance of posts in flight.
"""

import asyncio
import logging
import re
import threading
import time
from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

import orjson
from django.conf import settings
from django.db import connection

from accounts.push import outbox, protocol
from accounts.push.outbox import Answer, Outcome, Parcel
from core.database import deadlines
from core.database.threads import DatabaseThreads, in_database
from core.faults import note_fault, warn_now_and_then
from core.refusals import Refusal

if TYPE_CHECKING:
    from aiohttp import ClientResponse, ClientSession

logger = logging.getLogger(__name__)

IN_FLIGHT_A_SERVICE = 100
PATIENCE_SECONDS = 10
# How long it waits for slow posts before it looks for more to send.
_LOOK_SECONDS = 0.25
_LONGEST_RETRY_AFTER = 3600
# Microsoft's service says "too many" with 406.
_TRY_AGAIN = (406, 408, 429)
_DEAD = (404, 410)

_running = threading.Lock()


def wake() -> None:
    if not _running.locked() and outbox.due().exists() and _running.acquire(blocking=False):
        threading.Thread(target=_run_and_release, name="push", daemon=True).start()


def run() -> None:
    """Returns when nothing is due or in flight."""
    # A worker's process has one connection, which a long job may hold.
    if (pool := getattr(connection, "pool", None)) and pool.max_size < 2:
        pool.resize(pool.min_size, 2)
    with DatabaseThreads(1, "push-database", deadlines.JOB) as database:
        asyncio.run(_work(database))


def _run_and_release() -> None:
    try:
        run()
    except Exception:
        logger.exception("Sending pushes failed")
    finally:
        _running.release()


async def _work(database: DatabaseThreads) -> None:
    from aiohttp import ClientSession, ClientTimeout, DummyCookieJar, TCPConnector

    flying: dict[asyncio.Task[Answer], Parcel] = {}
    answered_at = time.monotonic()
    async with ClientSession(
        connector=TCPConnector(limit=0), timeout=ClientTimeout(PATIENCE_SECONDS), cookie_jar=DummyCookieJar()
    ) as http:
        while True:
            landed = [task for task in flying if task.done()]
            busy = Counter(parcel.push.service for task, parcel in flying.items() if not task.done())
            room = {service: IN_FLIGHT_A_SERVICE - busy[service] for service in settings.PUSH_SERVICES}
            try:
                work = await in_database(
                    partial(_exchange, [task.result() for task in landed], room), database
                )
            except Refusal:
                # The database is away. The answers are worth keeping only while their leases last.
                if not flying or time.monotonic() - answered_at > outbox.LEASE.total_seconds():
                    return
                await asyncio.sleep(1)
                continue
            answered_at = time.monotonic()
            for task in landed:
                del flying[task]
            if work:
                key, parcels = work
                flying |= {asyncio.create_task(_post(http, parcel, key)): parcel for parcel in parcels}
            if flying:
                await asyncio.wait(flying, timeout=_LOOK_SECONDS)
            elif work:
                # What is due may be locked by someone else, who needs a moment.
                await asyncio.sleep(0.01)
            else:
                return


def _exchange(answers: list[Answer], room: dict[str, int]) -> tuple[str, list[Parcel]] | None:
    """The site's key and what to post next, or None if nothing was due."""
    try:
        if answers:
            outbox.settle(answers)
        return (protocol.site_keys().private, outbox.take(room)) if outbox.due().exists() else None
    finally:
        # Back to the pool while the posts are in flight.
        connection.close()


async def _post(http: "ClientSession", parcel: Parcel, key: str) -> Answer:
    from aiohttp import ClientError
    from yarl import URL

    device, seconds = parcel.subscription, parcel.seconds_to_live()
    # Checked at subscribing too, but the list of services may have changed since.
    if not protocol.service_of(device.endpoint):
        return Answer(parcel, Outcome.DEAD)
    # Apple and Microsoft refuse a TTL of 0. A notice then waits for the morning.
    if seconds <= 0:
        return Answer(parcel, Outcome.TRY_AGAIN)
    try:
        # No Topic, which Apple's service has been known to refuse.
        headers = {
            "Authorization": protocol.authorization(device, key),
            "Content-Encoding": "aes128gcm",
            "TTL": str(seconds),
            "Urgency": "high" if parcel.urgent else "normal",
        }
        body = protocol.encrypted(device, orjson.dumps(parcel.message))
        address = URL(device.endpoint, encoded=True)
        async with http.post(address, data=body, headers=headers, allow_redirects=False) as response:
            return await _read(parcel, response)
    except (ClientError, TimeoutError) as fault:
        # Only its type, since its text may hold the endpoint, which is a key to the device.
        note_fault("push", OSError(f"{device.service}, {type(fault).__name__}"))
        return Answer(parcel, Outcome.TRY_AGAIN)
    except Exception:
        # One push that can't be made must not stop the others, now and at every later try.
        logger.exception("A push could not be made")
        return Answer(parcel, Outcome.DONE)


async def _read(parcel: Parcel, response: "ClientResponse") -> Answer:
    status, service = response.status, parcel.subscription.service
    if status in _DEAD:
        return Answer(parcel, Outcome.DEAD)
    if status in _TRY_AGAIN or status >= 500:
        note_fault("push", OSError(f"{service}, status {status}"))
        asked = response.headers.get("Retry-After", "")
        seconds = int(asked) if re.fullmatch("[0-9]{1,9}", asked) else 0
        return Answer(parcel, Outcome.TRY_AGAIN, min(seconds, _LONGEST_RETRY_AFTER))
    if status >= 300:
        # The fault may be the site's, such as a wrong clock, so the subscription stays.
        said = response.headers.get("X-WNS-Error-Description") or await response.content.read(200)
        reason = re.sub(r"[\w%:/+=.-]{30,}", "…", repr(said))
        warn_now_and_then(
            f"push {service}", 60, f"The push service of {service} refused with {status}: {reason}"
        )
    return Answer(parcel, Outcome.DONE)

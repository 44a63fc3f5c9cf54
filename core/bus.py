"""Tells every web process that something has changed.

Delivery is best effort: what matters is in the database, and listeners compare with it at each heartbeat.
A process subscribes to a topic once, however many of its sockets listen.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from redis import Redis, RedisError
from redis.asyncio import Redis as AsyncRedis
from redis.asyncio.client import PubSub

from core import runtime
from core.faults import note_fault

logger = logging.getLogger(__name__)

Listener = Callable[[str], None]

_REDIS_FAULTS = (RedisError, OSError)
_OPTIONS: dict[str, Any] = {
    "decode_responses": True,
    "socket_connect_timeout": 2,
    "socket_timeout": 5,
    "retry": None,
}
_MOST_UNSENT = 10_000
# A process publishes to itself this often. If that doesn't come back, the link has died in silence.
_ECHO_SECONDS = 5

_listeners: dict[str, list[Listener]] = {}
_unsynced_topics: set[str] = set()
_unsent: deque[tuple[str, str]] = deque(maxlen=_MOST_UNSENT)
_work_waits = asyncio.Event()


def subscribe(topic: str, listener: Listener) -> None:
    """`listener` gets each payload on the event loop. Subscribe on that loop, or before it starts."""
    if topic not in _listeners:
        _resync(topic)
    _listeners.setdefault(topic, []).append(listener)


def unsubscribe(topic: str, listener: Listener) -> None:
    _listeners[topic].remove(listener)
    if not _listeners[topic]:
        del _listeners[topic]
        _resync(topic)


def publish(topic: str, payload: str) -> None:
    """Safe from any thread or process, and never raises: the change it announces is already stored."""
    if loop := runtime.server_loop():
        loop.call_soon_threadsafe(_publish_on_loop, topic, payload)
    elif settings.REDIS_URL:
        try:
            with Redis.from_url(settings.REDIS_URL, **_OPTIONS) as client:
                client.publish(_prefix() + topic, runtime.PROCESS_ID + payload)
        except _REDIS_FAULTS as fault:
            note_fault("redis", fault)


async def relay() -> None:
    """Carry messages to and from the other processes, until Redis fails."""
    client = AsyncRedis.from_url(settings.REDIS_URL, **_OPTIONS)
    subscriptions = client.pubsub()
    try:
        async with asyncio.TaskGroup() as tasks:
            _unsynced_topics.clear()
            await subscriptions.subscribe(*(_prefix() + topic for topic in (runtime.PROCESS_ID, *_listeners)))
            tasks.create_task(_keep_receiving(subscriptions))
            tasks.create_task(_keep_sending(client, subscriptions))
            while True:
                await asyncio.sleep(_ECHO_SECONDS)
                _publish_on_loop(runtime.PROCESS_ID, "")
    except* _REDIS_FAULTS as faults:
        note_fault("redis", faults.exceptions[0])
    finally:
        _unsent.clear()
        with suppress(*_REDIS_FAULTS):
            await client.aclose()


@cache
def _prefix() -> str:
    """Redis publishes across its numbered databases, which two sites may be using to keep apart."""
    return f"wizordle{urlsplit(settings.REDIS_URL).path}:"


def _resync(topic: str) -> None:
    if settings.REDIS_URL:
        _unsynced_topics.add(topic)
        _work_waits.set()


def _publish_on_loop(topic: str, payload: str) -> None:
    if settings.REDIS_URL:
        _unsent.append((topic, payload))
        _work_waits.set()
    _deliver(topic, payload)


def _deliver(topic: str, payload: str) -> None:
    for listener in tuple(_listeners.get(topic, ())):
        try:
            listener(payload)
        except Exception:
            logger.exception("A listener to %s failed", topic)


async def _keep_receiving(subscriptions: PubSub) -> None:
    while message := await subscriptions.get_message(timeout=3 * _ECHO_SECONDS):
        if message["type"] == "message" and not message["data"].startswith(runtime.PROCESS_ID):
            _deliver(message["channel"].removeprefix(_prefix()), message["data"][len(runtime.PROCESS_ID) :])
    raise TimeoutError("The subscription has gone silent")


async def _keep_sending(client: AsyncRedis, subscriptions: PubSub) -> None:
    while True:
        await _work_waits.wait()
        _work_waits.clear()
        while _unsynced_topics:
            topic = _unsynced_topics.pop()
            await (subscriptions.subscribe if topic in _listeners else subscriptions.unsubscribe)(
                _prefix() + topic
            )
        # All that has gathered goes in one round trip.
        batch = client.pipeline(transaction=False)
        while _unsent:
            topic, payload = _unsent.popleft()
            batch.publish(_prefix() + topic, runtime.PROCESS_ID + payload)
        await batch.execute()

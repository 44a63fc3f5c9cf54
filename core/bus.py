"""Tells every web process that something has changed.

Delivery is best effort: what matters is in the database, and listeners compare with it at each heartbeat.
A process subscribes to a topic once, however many of its sockets listen.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from redis import RedisError

from core import runtime
from core.faults import note_fault

logger = logging.getLogger(__name__)

Listener = Callable[[str], None]

_REDIS_FAULTS = (RedisError, OSError)
_MOST_UNSENT = 10_000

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
    elif layer := get_channel_layer():
        try:
            async_to_sync(_send)(layer, topic, payload)
        except _REDIS_FAULTS as fault:
            note_fault("redis", fault)


async def relay() -> None:
    """Carry messages to and from the other processes, until Redis fails. Without Redis there are none."""
    layer = get_channel_layer()
    if layer is None:
        await asyncio.Future()
    try:
        async with asyncio.TaskGroup() as tasks:
            channel = await layer.new_channel()
            _unsynced_topics.update(_listeners)
            tasks.create_task(_keep_receiving(layer, channel))
            tasks.create_task(_keep_sending(layer, channel))
    except* _REDIS_FAULTS as faults:
        note_fault("redis", faults.exceptions[0])
    finally:
        _unsent.clear()
        await layer.flush()


def _resync(topic: str) -> None:
    if get_channel_layer():
        _unsynced_topics.add(topic)
        _work_waits.set()


def _publish_on_loop(topic: str, payload: str) -> None:
    if get_channel_layer():
        _unsent.append((topic, payload))
        _work_waits.set()
    _deliver(topic, payload)


def _deliver(topic: str, payload: str) -> None:
    for listener in tuple(_listeners.get(topic, ())):
        try:
            listener(payload)
        except Exception:
            logger.exception("A listener to %s failed", topic)


async def _send(layer: Any, topic: str, payload: str) -> None:
    await layer.group_send(topic, {"topic": topic, "payload": payload, "from": runtime.PROCESS_ID})


async def _keep_receiving(layer: Any, channel: str) -> None:
    while True:
        message = await layer.receive(channel)
        if message["from"] != runtime.PROCESS_ID:
            _deliver(message["topic"], message["payload"])


async def _keep_sending(layer: Any, channel: str) -> None:
    while True:
        if _unsynced_topics:
            topic = _unsynced_topics.pop()
            await (layer.group_add if topic in _listeners else layer.group_discard)(topic, channel)
        elif _unsent:
            await _send(layer, *_unsent.popleft())
        else:
            _work_waits.clear()
            await _work_waits.wait()

"""The floor: daphne sends a snapshot-sized frame to five sockets for each message, and does nothing else."""

from collections import Counter, defaultdict
from typing import Any

import orjson

from benchmarks.rooms.script import PLAYERS

_PLAYER = {"nickname": "Guest0000000", "status": "playing", "rows_used": 1, "padding": "-" * 90}
_ROOM = {"type": "room", "phase": "playing", "round": 0, "players": [_PLAYER] * PLAYERS, "padding": "-" * 500}

_senders: defaultdict[str, list[Any]] = defaultdict(list)
_versions: Counter[str] = Counter()


def _snapshot(room: str) -> dict[str, str]:
    return {"type": "websocket.send", "text": orjson.dumps(_ROOM | {"version": _versions[room]}).decode()}


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    room = scope["path"]
    await receive()
    await send({"type": "websocket.accept"})
    await send(_snapshot(room))
    _senders[room].append(send)
    while (await receive())["type"] == "websocket.receive":
        _versions[room] += 1
        snapshot = _snapshot(room)
        for sender in _senders[room]:
            await sender(snapshot)

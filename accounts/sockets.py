"""What every socket does: know its player, keep to the message rate, and close when they sign out."""

import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from enum import IntEnum
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import orjson
from autobahn.exception import Disconnected
from django.conf import settings
from django.http import parse_cookie

from accounts import presence
from accounts.models import Player
from accounts.players import SIGN_OUTS_TOPIC
from accounts.sessions import player_of_session, still_valid
from core import bus, metrics, runtime
from core.database import in_database
from core.refusals import Code, Refusal

Scope = Mapping[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]

MESSAGE_BURST = 100
MESSAGES_A_SECOND = 10
# A tab holds up to two, and a poor connection leaves dead ones behind for most of a minute.
SOCKETS_PER_PLAYER = 40
PRESENCE_SECONDS = 2
RECHECK_SECONDS = 30


class Close(IntEnum):
    SIGNED_OUT = 4401
    NO_SEAT = 4403
    ROOM_CLOSED = 4404
    TOO_MANY_MESSAGES = 4429
    TRY_AGAIN = 4503


class PlayerSocket:
    """A plain ASGI socket. Channels' consumers cost a thread hop for each message, and a channel each."""

    def __init__(self, scope: Scope, send: Send, session_key: str, player_id: int) -> None:
        self.route: Mapping[str, str] = scope["url_route"]["kwargs"]
        self.player_id = player_id
        self.closed = False
        self._send = send
        self.session_key = session_key
        self._allowance = float(MESSAGE_BURST)
        self._counted_at = time.monotonic()

    async def opened(self) -> None:
        """Called once the player is known."""

    async def received(self, message: dict[str, Any]) -> None:
        """Called for each message, one at a time. A refusal goes back to the player."""

    async def finished(self) -> None:
        """Called last, however the socket ended, and even if `opened` failed."""

    async def send_json(self, message: Mapping[str, Any]) -> None:
        # A socket that its client is closing must not cut short a broadcast to the others.
        with suppress(Disconnected):
            if not self.closed:
                await self._send({"type": "websocket.send", "text": orjson.dumps(message).decode()})

    async def close(self, code: Close) -> None:
        if not self.closed:
            self.closed = True
            metrics.SOCKET_CLOSES.labels(code.name.lower()).inc()
            await self._send({"type": "websocket.close", "code": code.value})

    async def close_if_signed_out(self) -> None:
        player = await _identify(self.session_key)
        if player is None or player.pk != self.player_id:
            await self.close(Close.SIGNED_OUT)

    @classmethod
    async def serve(cls, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        if not _from_own_origin(headers):
            await send({"type": "websocket.close"})
            return
        # Accept first: a browser can't read why a handshake was refused, but it can read a close code.
        await send({"type": "websocket.accept"})
        session_key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
        del headers
        try:
            player_id = getattr(await _identify(session_key), "pk", None)
            if player_id is None:
                await send({"type": "websocket.close", "code": Close.SIGNED_OUT.value})
            else:
                await cls(scope, send, session_key, player_id)._run(receive)
        except Refusal:
            await send({"type": "websocket.close", "code": Close.TRY_AGAIN.value})

    async def _run(self, receive: Receive) -> None:
        siblings = _open_sockets.setdefault(self.player_id, [])
        siblings.append(self)
        try:
            await self._make_room(siblings)
            if not self.closed:
                await self.opened()
            while not self.closed and (event := await receive())["type"] == "websocket.receive":
                if not self._within_rate():
                    await self.close(Close.TOO_MANY_MESSAGES)
                elif not self.closed:
                    await self._take(event.get("text"))
        finally:
            self.closed = True
            siblings.remove(self)
            if not siblings:
                del _open_sockets[self.player_id]
            await self.finished()

    async def _take(self, frame: str | None) -> None:
        message: dict[str, Any] = {}
        try:
            message = _read_frame(frame)
            await self.received(message)
        except Refusal as refusal:
            echo = {"id": message["id"]} if isinstance(message.get("id"), str | int | float) else {}
            await self.send_json({"type": "error", **refusal.as_json(), **echo})

    async def _make_room(self, siblings: list["PlayerSocket"]) -> None:
        """The oldest sockets go: the newest is the one that the player is looking at."""
        if settings.RATE_LIMITS:
            elsewhere = await in_database(
                partial(presence.sockets_elsewhere, self.player_id, runtime.PROCESS_ID)
            )
            here = [socket for socket in siblings if not socket.closed]
            for socket in here[: max(0, len(here) + elsewhere - SOCKETS_PER_PLAYER)]:
                await socket.close(Close.TOO_MANY_MESSAGES)

    def _within_rate(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * MESSAGES_A_SECOND
        self._allowance = min(MESSAGE_BURST, self._allowance + earned) - 1
        self._counted_at = now
        return self._allowance >= 0 or not settings.RATE_LIMITS


_open_sockets: dict[int, list[PlayerSocket]] = {}


def socket_counts() -> dict[int, int]:
    """How many sockets each player has in this process."""
    return {player_id: len(sockets) for player_id, sockets in _open_sockets.items()}


async def _identify(session_key: str) -> Player | None:
    return await in_database(partial(player_of_session, session_key)) if session_key.isalnum() else None


def _read_frame(frame: str | None) -> dict[str, Any]:
    with suppress(orjson.JSONDecodeError):
        if isinstance(message := orjson.loads(frame or ""), dict):
            return message
    raise Refusal(Code.INVALID, "A message must be a JSON object in a text frame.")


def _from_own_origin(headers: Mapping[str, str]) -> bool:
    try:
        origin = urlsplit(headers.get("origin", "").lower()).netloc
    except ValueError:
        return False
    own = (headers.get("host", "").lower(), urlsplit(settings.SITE_URL).netloc.lower())
    return bool(origin) and origin in own


def _recheck(player_id: str) -> None:
    for socket in _open_sockets.get(int(player_id), ()):
        runtime.spawn(socket.close_if_signed_out())


async def _recheck_sessions() -> None:
    """Makes up for a sign-out whose broadcast was lost, and notices sessions that have expired."""
    sockets = [socket for siblings in _open_sockets.values() for socket in siblings]
    if sockets:
        keys, players = await in_database(
            partial(still_valid, {socket.session_key for socket in sockets}, set(_open_sockets))
        )
        for socket in sockets:
            if socket.session_key not in keys or socket.player_id not in players:
                await socket.close_if_signed_out()


def register() -> None:
    metrics.SOCKETS.set_function(lambda: sum(map(len, list(_open_sockets.values()))))
    rows = presence.Register(runtime.PROCESS_ID)
    runtime.every(PRESENCE_SECONDS, lambda: in_database(partial(rows.write, socket_counts())))
    runtime.every(RECHECK_SECONDS, _recheck_sessions)
    bus.subscribe(SIGN_OUTS_TOPIC, _recheck)

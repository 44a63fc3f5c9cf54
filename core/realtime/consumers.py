"""What every socket of the site does: speak JSON, keep to the message rate, and report refusals."""

import time
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from typing import Any, Literal, NotRequired
from urllib.parse import parse_qs, urlsplit

import orjson
from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.core.handlers.asgi import ASGIRequest

from core import metrics
from core.limits import client_address
from core.locales import locale_of_headers, pages_locale, starting_in, switch_to
from core.refusals import Close, Code, Refusal
from core.shapes import RefusalJson

MESSAGE_BURST = 100
MESSAGES_A_SECOND = 10

open_consumers: set["SiteConsumer"] = set()
metrics.SOCKETS.set_function(lambda: len(open_consumers))


class SocketRefusalJson(RefusalJson):
    """The message changed nothing, and the socket stays open."""

    type: Literal["error"]
    id: NotRequired[str | float | bool]
    """That of the message, if it had one."""


class SiteConsumer(AsyncJsonWebsocketConsumer):  # type: ignore[misc]
    """Subclasses fill in `opened`, `receive_json` and `finished`.

    It has no channel of its own: getting one fails while Redis is down. See `core.realtime.broadcast`.
    """

    def __init__(self) -> None:
        super().__init__()
        self.closed = False
        # Whatever words a message for this socket from another task must do so `in_locale`.
        self.locale = self.browsers_locale = settings.LANGUAGE_CODE
        self.pages_locale = ""
        self._allowance = float(MESSAGE_BURST)
        self._counted_at = time.monotonic()

    @property
    def relies_on_cookie(self) -> bool:
        """Then another site's page could open it in a player's name, so its `Origin` is checked."""
        return True

    async def opened(self) -> None:
        """Called once the socket is accepted. A refusal closes it, and the client tries again."""

    async def finished(self) -> None:
        """Called last, however the socket ended, and even if `opened` failed."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        query = parse_qs(scope.get("query_string", b"").decode("latin-1"))
        self.pages_locale = pages_locale(query.get("locale", [""])[0])
        self.locale = self.browsers_locale = self.pages_locale or locale_of_headers(scope["headers"])
        self.scope, self.base_send = scope, send
        open_consumers.add(self)
        try:
            # Channels' own loop makes a task for each message, to wait on a channel too, which we lack.
            with suppress(StopConsumer), starting_in(active := self.locale):
                while True:
                    message = await receive()
                    if self.locale != active:
                        switch_to(active := self.locale)
                    await self.dispatch(message)
        finally:
            # Not in `disconnect`, which Channels skips after an error or when the server stops.
            self.closed = True
            open_consumers.discard(self)
            await self.finished()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels' own hops to a thread for each message, to tidy connections that we never open there.
        await getattr(self, get_handler_name(message))(message)

    async def websocket_disconnect(self, message: dict[str, Any]) -> None:
        raise StopConsumer

    async def connect(self) -> None:
        if self.relies_on_cookie and not _is_from_own_origin(dict(self.scope["headers"])):
            await self.close()
            return
        # Accept first: a browser can't read why a handshake was refused, but it can read a close code.
        await self.accept()
        try:
            await self.opened()
        except Refusal:
            await self.close(Close.TRY_AGAIN)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._is_within_rate():
            await self.close(Close.TOO_MANY_MESSAGES)
        if self.closed:
            return
        message: dict[str, Any] = {}
        try:
            message = await self.decode_json(text_data or "")
            await self.receive_json(message)
        except Refusal as refusal:
            await self.send_refusal(refusal, message.get("id"))

    async def send_refusal(self, refusal: Refusal, message_id: object = None) -> None:
        error: SocketRefusalJson = {"type": "error", "code": refusal.code.value, "message": refusal.message}
        if isinstance(message_id, str | int | float):
            error["id"] = message_id
        await self.send_json(error)

    async def send_json(self, content: Mapping[str, Any]) -> None:
        # A socket that its client is closing must not cut short a broadcast to the others.
        with suppress(Disconnected):
            if not self.closed:
                await self.base_send({"type": "websocket.send", "text": orjson.dumps(content).decode()})

    async def close(self, code: Close | None = None) -> None:
        if not self.closed:
            self.closed = True
            if code:
                metrics.SOCKET_CLOSES.labels(code.name.lower()).inc()
            await super().close(code and code.value)

    @classmethod
    async def decode_json(cls, text_data: str) -> dict[str, Any]:
        with suppress(orjson.JSONDecodeError):
            if isinstance(message := orjson.loads(text_data), dict):
                return message
        raise Refusal(Code.INVALID, "A message must be a JSON object in a text frame.")

    def client_address(self) -> str:
        return client_address(ASGIRequest(self.scope | {"method": "GET"}, BytesIO()))

    def _is_within_rate(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * MESSAGES_A_SECOND
        self._allowance = min(MESSAGE_BURST, self._allowance + earned) - 1
        self._counted_at = now
        return self._allowance >= 0 or not settings.RATE_LIMITS


class UnknownRouteConsumer(SiteConsumer):
    async def connect(self) -> None:
        await self.close()


def _is_from_own_origin(headers: Mapping[bytes, bytes]) -> bool:
    """Stricter than Channels' AllowedHostsOriginValidator, which ignores the port."""
    origin, host = (headers.get(name, b"").decode("latin-1").lower() for name in (b"origin", b"host"))
    try:
        origin = urlsplit(origin).netloc
    except ValueError:
        return False
    return bool(origin) and origin in (host, urlsplit(settings.SITE_URL).netloc.lower())

"""The room's socket. As the page's does, it reconnects by itself and notices a link that has gone silent."""

import json
import logging
import random
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from core.refusals import Close
from game.languages import ENGLISH
from game.terminal.online.site import Json, Site, decoded, why_unreachable

PING_SECONDS = 3
SILENCE_SECONDS = 4
# The site has just answered a call, so a socket that fails for this long is being kept out.
FIRST_PATIENCE_SECONDS = 15
PATIENCE_SECONDS = 600
_LONGEST_PAUSE = 3
_FINAL = (Close.SIGNED_OUT, Close.NO_SEAT, Close.ROOM_CLOSED, Close.TOO_MANY_MESSAGES)

# The library would print a traceback over the board whenever a link breaks.
_UNHEARD = logging.Logger("unheard", logging.CRITICAL + 1)


class Received(NamedTuple):
    message: Json
    # The first snapshot of a socket.
    afresh: bool = False


class Ended(NamedTuple):
    """For good: by the site's close code, or for a fault that went on too long."""

    code: int | None
    fault: str = ""


class _Unredirected(ClientConnection):
    def handshake(self, *args: Any, **kwargs: Any) -> None:
        try:
            super().handshake(*args, **kwargs)
        except InvalidStatus as refusal:
            # `connect` would follow one that names another address.
            raise ConnectionError(f"it answered {refusal.response.status_code}") from None


class Connection:
    """A thread reads it, so that no key waits for the network."""

    def __init__(self, site: Site, path: str) -> None:
        self._site = site
        self._address = f"ws{site.address.removeprefix('http')}{path}?locale={ENGLISH}"
        self._events: SimpleQueue[Received | Ended] = SimpleQueue()
        # Once it has brought a snapshot.
        self._socket: ClientConnection | None = None
        self._closing = threading.Event()
        self._version = -1
        self._failures = 0
        self._down_since = time.monotonic()

    def open(self) -> None:
        threading.Thread(target=self._keep_up, daemon=True).start()

    def close(self) -> None:
        self._closing.set()
        if socket := self._socket:
            socket.close()

    @property
    def seconds_down(self) -> float:
        return 0 if self._socket else time.monotonic() - self._down_since

    def send(self, message: Json) -> bool:
        """Whether there was a link to send it on."""
        if socket := self._socket:
            with suppress(ConnectionClosed):
                socket.send(json.dumps(message))
                return True
        return False

    def receive(self, seconds: float) -> Received | Ended | None:
        with suppress(Empty):
            return self._events.get(timeout=seconds)
        return None

    def _keep_up(self) -> None:
        ending = Ended(None, "the connection broke.")
        try:
            while not self._closing.is_set():
                ending = self._attempt()
                if self._socket:
                    self._down_since, self._socket = time.monotonic(), None
                patience = FIRST_PATIENCE_SECONDS if self._version < 0 else PATIENCE_SECONDS
                if ending.code in _FINAL or self.seconds_down > patience:
                    return
                pause = min(_LONGEST_PAUSE, 0.2 * 2 ** min(self._failures, 10))
                self._closing.wait(pause * random.uniform(0.7, 1))
                self._failures += 1
        finally:
            self._events.put(ending)

    def _attempt(self) -> Ended:
        site = self._site
        # Every other attempt is patient, so that a very slow link gets through too.
        seconds = SILENCE_SECONDS * (2 if self._failures % 2 else 1)
        try:
            with connect(
                self._address,
                additional_headers=site.headers,
                ssl=site.tls if self._address.startswith("wss") else None,
                proxy=site.may_use_proxy or None,
                open_timeout=seconds,
                close_timeout=0.5,
                ping_interval=None,
                logger=_UNHEARD,
                create_connection=_Unredirected,
            ) as socket:
                self._listen(socket, seconds)
        except ConnectionClosed as closed:
            return Ended(closed.rcvd.code if closed.rcvd else None, "it closed the connection.")
        except (OSError, EOFError, ImportError, WebSocketException) as fault:
            return Ended(None, why_unreachable(fault))
        return Ended(None)

    def _listen(self, socket: ClientConnection, first_seconds: float) -> None:
        self._take(socket, socket.recv(first_seconds))
        while not self._closing.is_set():
            try:
                frame = socket.recv(PING_SECONDS)
            except TimeoutError:
                socket.send('{"type": "ping"}')
                frame = socket.recv(SILENCE_SECONDS)
            self._take(socket, frame)

    def _take(self, socket: ClientConnection, frame: str | bytes) -> None:
        match message := decoded(frame):
            case {"type": "pong", "version": int(version)}:
                if version > self._version:
                    socket.send('{"type": "sync"}')
            case {"type": "room", "version": int(version)}:
                afresh = self._socket is not socket
                if afresh or version >= self._version:
                    self._socket, self._version, self._failures = socket, version, 0
                    self._events.put(Received(message, afresh))
            case {"type": str(kind)} if self._socket is socket or kind in ("unseated", "suspended"):
                self._events.put(Received(message))

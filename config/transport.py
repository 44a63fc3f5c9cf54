"""Limits that only daphne itself can keep, since it takes in all that it is sent before the site sees any."""

import sys
from contextlib import suppress
from typing import Any

import orjson
from daphne import http_protocol, ws_protocol

from accounts.sockets import Close
from core.refusals import Code, Refusal
from game.words.files import MAX_BYTES

MOST_FRAME_BYTES = 4096
MOST_BODY_BYTES = 64 * 1024
MOST_UPLOAD_BYTES = MAX_BYTES + MOST_BODY_BYTES
# Frames that wait for the site, and bytes that wait for the client.
MOST_QUEUED_FRAMES = 200
MOST_UNSENT_BYTES = 256 * 1024

_UPLOAD_PATH = b"/admin/game/word/add/"
_MOST_OPEN_FILES = 65536


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    _received = 0
    _refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        self._check(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self._received += len(data)
        self._check(self._received)
        if not self._refused:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:  # noqa: N802
        if self._refused:
            self.channel.loseConnection()
        else:
            # Twisted would parse an upload on the event loop, only for Django to do it again.
            self._parsePOSTFormSubmission = False
            super().requestReceived(*request_line)

    def _check(self, size: int) -> None:
        # The path is on the channel until the whole request has come.
        upload = self.channel._path.startswith(_UPLOAD_PATH)
        if self._refused or size <= (MOST_UPLOAD_BYTES if upload else MOST_BODY_BYTES):
            return
        self._refused = True
        limit = f"{MAX_BYTES // 2**20} MB" if upload else f"{MOST_BODY_BYTES // 1024} KB"
        body = orjson.dumps(Refusal(Code.TOO_LARGE, f"That is too large: the limit is {limit}.").as_json())
        head = b"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\nConnection: close\r\n"
        self.requestHeaders.removeHeader(b"Expect")
        self.channel.write(b"%sContent-Length: %d\r\n\r\n%s" % (head, len(body), body))
        # What is still on its way is read and dropped: hanging up on it would lose the answer too.
        self.channel.callLater(5, self.channel.transport.abortConnection)


class BoundedSocket(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    def onConnect(self, request: Any) -> Any:  # noqa: N802
        self.maxFramePayloadSize = self.maxMessagePayloadSize = MOST_FRAME_BYTES
        return super().onConnect(request)

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        if self.state != self.STATE_OPEN:
            return
        if self.application_queue.qsize() < MOST_QUEUED_FRAMES:
            super().onMessage(payload, is_binary)
        else:
            self.serverClose(Close.TOO_MANY_MESSAGES.value)

    def sendData(self, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        """A client that doesn't read is dropped. If it is alive, it reconnects and gets the latest state."""
        unsent = len(getattr(self.transport, "dataBuffer", b"")) + getattr(self.transport, "_tempDataLen", 0)
        if unsent > MOST_UNSENT_BYTES:
            self.dropConnection(abort=True)
        else:
            super().sendData(*args, **kwargs)


def limit_daphne() -> None:
    """Daphne has no setting for any of this, and it must hold however daphne is started."""
    http_protocol.WebRequest = BoundedRequest
    ws_protocol.WebSocketFactory.protocol = BoundedSocket


def allow_many_sockets() -> None:
    """Each socket is a file, and the usual allowance is 1,024."""
    if sys.platform == "win32":
        return
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = _MOST_OPEN_FILES if most == resource.RLIM_INFINITY else most
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))

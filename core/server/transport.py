"""Limits that only daphne itself can keep, since it takes in all that it is sent before the site sees any.

This leans on private names in daphne, Twisted and autobahn, so pyproject.toml bounds their versions.
"""

from typing import Any

import orjson
from daphne import http_protocol, server, ws_protocol
from twisted.internet import tcp

from core.locales import in_locale, locale_of_headers
from core.refusals import Close, Code, Refusal
from core.sentences import too_large
from core.server.routes import MOST_BODY_BYTES, extra_body_bytes

MOST_FRAME_BYTES = 4096
# Frames that wait for the site, and bytes that wait for the client.
MOST_QUEUED_FRAMES = 200
MOST_UNSENT_BYTES = 256 * 1024
# A router must be the one to close an idle connection, or a request may cross with the closing and be lost.
# Heroku's waits 90 seconds, and Twisted only 60.
IDLE_SECONDS = 120


class PatientFactory(http_protocol.HTTPFactory):  # type: ignore[misc]
    def __init__(self, daphne: server.Server) -> None:
        super().__init__(daphne)
        self.timeOut = IDLE_SECONDS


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
        if self._refused or size <= MOST_BODY_BYTES:
            return
        # The path is on the channel until the whole request has come.
        extra = extra_body_bytes(self.channel._path.partition(b"?")[0].decode("latin-1"))
        if size <= MOST_BODY_BYTES + extra:
            return
        self._refused = True
        headers = ((name, values[-1]) for name, values in self.requestHeaders.getAllRawHeaders())
        with in_locale(locale_of_headers(headers)):
            body = orjson.dumps(Refusal(Code.TOO_LARGE, too_large(extra or MOST_BODY_BYTES)).as_json())
        head = b"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\nConnection: close\r\n"
        self.requestHeaders.removeHeader(b"Expect")
        self.channel.write(b"%sContent-Length: %d\r\n\r\n%s" % (head, len(body), body))
        # What is still on its way is read and dropped: hanging up on it would lose the answer too.
        self.channel.callLater(5, self.channel.transport.abortConnection)


class BoundedSocket(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    def onConnect(self, request: Any) -> Any:  # noqa: N802
        # Daphne has flags for this limit, but it must also hold for a command line that lacks them.
        self.maxFramePayloadSize = self.maxMessagePayloadSize = MOST_FRAME_BYTES
        # Otherwise a frame that is too large drops the connection, with no close code.
        self.failByDrop = False
        return super().onConnect(request)

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        if self.state != self.STATE_OPEN:
            return
        if self.application_queue.qsize() < MOST_QUEUED_FRAMES:
            super().onMessage(payload, is_binary)
        else:
            self.serverClose(Close.TOO_MANY_MESSAGES.value)

    def sendMessage(self, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        """Autobahn would hold our own messages to the limit too, and a full party's are larger."""
        self.maxMessagePayloadSize = 0
        try:
            super().sendMessage(*args, **kwargs)
        finally:
            self.maxMessagePayloadSize = MOST_FRAME_BYTES

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        """A client that doesn't read is dropped. If it is alive, it reconnects and gets the latest state."""
        transport = self.transport
        unsent = len(getattr(transport, "dataBuffer", b"")) + getattr(transport, "_tempDataLen", 0)
        if unsent > MOST_UNSENT_BYTES:
            self.dropConnection(abort=True)
            return
        if rest := data if unsent else write_at_once(transport, data):
            super().sendData(rest, *args, **kwargs)


def write_at_once(transport: Any, data: bytes) -> bytes:
    """Returns what is left. Twisted would first ask the event loop, which costs more than the write."""
    if not (isinstance(transport, tcp.Server) and transport.connected and not transport.TLS):
        return data
    written = transport.writeSomeData(data)
    return data[written:] if isinstance(written, int) else data


def limit_daphne() -> None:
    """Daphne has no setting for any of this, and it must hold however daphne is started."""
    server.HTTPFactory = PatientFactory
    http_protocol.WebRequest = BoundedRequest
    ws_protocol.WebSocketFactory.protocol = BoundedSocket

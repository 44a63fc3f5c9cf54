"""Sockets with no server: the site's consumers, driven by Channels' communicator on a loop of their own."""

import asyncio
import threading
from contextlib import contextmanager

from channels.testing import WebsocketCommunicator
from django.db import connection
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Close
from websockets.http11 import Response

from config.routing import websocket_application
from core.database.threads import SOCKET_THREADS
from core.realtime import runtime
from core.realtime.broadcast import relay
from tests.conftest import ApiClient
from tests.support.site import Site, Socket, Visitor

ORIGIN = "http://testserver"


class Connection:
    """Answers as a `websockets` client does, so that `Socket` works on either."""

    def __init__(self, site, path, headers):
        self._run = site.run
        self._closed = None

        async def connect():
            self._communicator = WebsocketCommunicator(websocket_application, path, headers)
            self._communicator.scope["client"] = ("127.0.0.1", 1)
            return (await self._communicator.connect(30))[0]

        if not self._run(connect()):
            raise InvalidStatus(Response(403, "Forbidden", {}))

    def __enter__(self):
        return self

    def send(self, frame):
        kind = "bytes" if isinstance(frame, bytes) else "text"
        self._run(self._communicator.send_input({"type": "websocket.receive", kind: frame}))

    def recv(self, timeout):
        if not self._closed:
            event = self._run(self._communicator.receive_output(timeout))
            if event["type"] == "websocket.send":
                return event["text"]
            self._closed = Close(event["code"], "")
            self.close()
        raise ConnectionClosed(self._closed, None)

    def close(self):
        self._run(self._communicator.disconnect(timeout=30))


class LocalVisitor(Visitor):
    def __init__(self, site):
        self.site, self.me, self.client, self._sockets = site, None, ApiClient(), []

    def get(self, path, **params):
        return self.client.get(path, params)

    def post(self, path, **body):
        reply = self.client.call(path, **body)

        def raise_for_status():
            assert reply.status_code == 200, reply.content
            return reply

        reply.raise_for_status = raise_for_status
        return reply

    def submit(self, path, **fields):
        return self.client.post(path, fields)

    def socket(self, path, *, origin=ORIGIN, token=None):
        """With a `token`, it sends the cookies too, but no origin."""
        cookies = "; ".join(f"{name}={morsel.value}" for name, morsel in self.client.cookies.items())
        headers = [(b"host", b"testserver"), (b"origin", origin.encode()), (b"cookie", cookies.encode())]
        if token is not None:
            headers[1] = (b"authorization", f"Bearer {token}".encode())
        self._sockets.append(Socket(Connection(self.site, path, headers), path))
        return self._sockets[-1]

    def close(self):
        for socket in self._sockets:
            socket.close()


class LocalSite(Site):
    """Stands in for a live site where a test needs neither the network nor the timers."""

    def __init__(self, run):
        self.run, self._visitors = run, []

    def visitor(self):
        self._visitors.append(LocalVisitor(self))
        return self._visitors[-1]

    def sql(self, query, *params):
        with connection.cursor() as cursor:
            cursor.execute(query, params)
            return cursor.fetchall() if cursor.description else []


@contextmanager
def event_loop_thread():
    """Yields a function that runs a coroutine on the loop. The channel layer's relay is its only timer."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()

    def run(work):
        return asyncio.run_coroutine_threadsafe(work, loop).result(60)

    async def start():
        runtime.start([(1, relay)])

    run(start())
    try:
        yield run
    finally:
        run(runtime.stop())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
        _close_database_threads_connections()


def _close_database_threads_connections():
    threads = SOCKET_THREADS.count
    # The barrier gives each thread exactly one job.
    barrier = threading.Barrier(threads, timeout=30)
    list(SOCKET_THREADS.map(lambda _: (barrier.wait(), connection.close()), range(threads)))

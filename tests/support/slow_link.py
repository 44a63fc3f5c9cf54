"""A poor connection: a loopback relay that hands a site's answers over a few bytes at a time."""

import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress

# Small and slow enough that a browser has time to paint between the pieces of one page.
PIECE_BYTES = 300
PAUSE_SECONDS = 0.025


def _pour(source, sink, piece_bytes, pause):
    with suppress(OSError):
        while piece := source.recv(piece_bytes):
            sink.sendall(piece)
            time.sleep(pause)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


@contextmanager
def slow_link(site):
    """The address at which `site` answers slowly."""

    def relay(browser, *_):
        browser.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with socket.create_connection(("127.0.0.1", site.port)) as server:
            threading.Thread(target=_pour, args=(browser, server, 65536, 0), daemon=True).start()
            _pour(server, browser, PIECE_BYTES, PAUSE_SECONDS)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), relay) as door:
        door.daemon_threads = True
        threading.Thread(target=door.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{door.server_address[1]}"
        finally:
            door.shutdown()

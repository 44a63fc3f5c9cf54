"""A pupil in real Chromium, with an empty cache, and a record of all that it asks the server for."""

import re
import socket
import socketserver
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from email.parser import HeaderParser

from playwright.sync_api import Browser, Page

_REQUEST = re.compile(rb"([A-Z]+) (/\S*) HTTP/1\.1\r\n(.*?)\r\n\r\n", re.DOTALL)
_QUIET_SECONDS = 0.7


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    headers: dict[str, str]

    @property
    def is_socket(self) -> bool:
        return "upgrade" in self.headers

    @property
    def is_page(self) -> bool:
        return "text/html" in self.headers.get("accept", "")


# The requests of each step, by its name.
Steps = dict[str, list[Request]]


class Recorder(socketserver.ThreadingTCPServer):
    """Stands in front of a site. Playwright wouldn't see the manifest and icons, or what the cache spared."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.site_port, self.url = port, f"http://127.0.0.1:{self.server_address[1]}"
        self.requests: list[Request] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def take_when_quiet(self, page: Page) -> list[Request]:
        """The service worker's installing goes on after the page has loaded."""
        count = -1
        while count != len(self.requests):
            count = len(self.requests)
            page.wait_for_timeout(_QUIET_SECONDS * 1000)
        taken, self.requests = self.requests, []
        # How often the door asks for itself again depends on the machine's speed, so the replay decides.
        return [request for request in taken if "x-following" not in request.headers]

    def server_close(self) -> None:
        self.shutdown()
        self.socket.close()


class _Relay(socketserver.BaseRequestHandler):
    server: Recorder

    def handle(self) -> None:
        with socket.create_connection(("127.0.0.1", self.server.site_port)) as site, suppress(OSError):
            threading.Thread(target=self._pass_back, args=(site,), daemon=True).start()
            unread = b""
            while data := self.request.recv(65536):
                unread += data
                while found := _REQUEST.search(unread):
                    method, path, head = (part.decode("latin-1") for part in found.groups())
                    headers = {name.lower(): value for name, value in HeaderParser().parsestr(head).items()}
                    self.server.requests.append(Request(method, path, headers))
                    unread = unread[found.end() :]
                site.sendall(data)
            site.shutdown(socket.SHUT_RDWR)

    def _pass_back(self, site: socket.socket) -> None:
        with suppress(OSError):
            while data := site.recv(65536):
                self.request.sendall(data)


def visit(browser: Browser, recorder: Recorder, code: str) -> Steps:
    """The requests of each step from a party's link to its lobby."""
    with browser.new_context() as context:
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.goto(f"{recorder.url}/r/{code}/")
        page.fill("#name", f"Pupil {time.time_ns() % 10**6}")
        steps = {"door": recorder.take_when_quiet(page)}
        page.press("#name", "Enter")
        page.wait_for_selector("#seats")
        return steps | {"lobby": recorder.take_when_quiet(page)}

"""From a link to a usable board, in Chromium with an empty cache, on a slow phone link.

Each journey is made at once, and with a pause on its first page to read or type, which isn't counted.
The clock stops when a row can be typed in. Round trips alone take 2.4 s for solo and 2.8 s for a party.
"""

import argparse
import asyncio
import json
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import product
from pathlib import Path
from statistics import median

from playwright.async_api import Browser, Page, async_playwright

from tests.support.parties import enter, open_party
from tests.support.services import find_program
from tests.support.site import Site

_ROUND_TRIP_SECONDS, _BYTES_A_SECOND, _PACKET_BYTES = 0.4, 1_600_000 / 8, 1460
_PAUSES_SECONDS = (0, 2)
_LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
# Only a script marks a row as the one to type in.
_HAS_BOARD = "() => document.querySelector('#board .row.current')?.offsetParent"

# What a player does in a page, with a pause of so many seconds.
Play = Callable[[Page, int], Awaitable[None]]


class Link:
    """A relay on loopback. All its connections share the bandwidth, and opening one costs a round trip."""

    def __init__(self, site: Site) -> None:
        self._port = site.port
        self._busy_until = {"up": 0.0, "down": 0.0}
        self.received = 0

    async def relay(self, from_browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.sleep(_ROUND_TRIP_SECONDS)
            from_site, to_site = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(
                self._carry(from_browser, to_site, "up"), self._carry(from_site, to_browser, "down")
            )

    async def _carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, way: str) -> None:
        loop = asyncio.get_running_loop()
        try:
            while packet := await source.read(_PACKET_BYTES):
                self.received += len(packet) * (way == "down")
                sent = max(loop.time(), self._busy_until[way]) + len(packet) / _BYTES_A_SECOND
                self._busy_until[way] = sent
                loop.call_at(sent + _ROUND_TRIP_SECONDS / 2, sink.write, packet)
                # A little ahead, so that the link stays full while its connections take turns.
                await asyncio.sleep(sent - loop.time() - 0.02)
        finally:
            loop.call_later(_ROUND_TRIP_SECONDS, sink.close)


def solo(site: Site) -> Play:
    async def play(page: Page, pause: int) -> None:
        await page.goto("/", wait_until="domcontentloaded")
        await asyncio.sleep(pause)
        await page.locator("button[form=solo]").first.dispatch_event("click")

    return play


def party(site: Site) -> Play:
    """The teacher starts the round as soon as the pupil is in."""
    teacher = site.guest()
    code = open_party(teacher, presenting=True)
    screen = teacher.room_socket(code)
    enter(site, code, "Early")

    def start() -> None:
        screen.until(lambda room: sum(player["connected"] for player in room["players"]) == 2)
        screen.send("start")

    async def play(page: Page, pause: int) -> None:
        await page.goto(f"/r/{code}/", wait_until="commit")
        await page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint').length")
        await asyncio.sleep(pause)
        await page.fill("#name", "Late")
        await page.press("#name", "Enter", no_wait_after=True)
        await asyncio.to_thread(start)

    return play


async def measure(browser: Browser, site: Site, play: Play, pause: int) -> tuple[float, int]:
    """Seconds and bytes."""
    link = Link(site)
    server = await asyncio.start_server(link.relay, "127.0.0.1")
    address = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    async with await browser.new_context(base_url=address, viewport={"width": 360, "height": 640}) as context:
        page = await context.new_page()
        began = time.perf_counter()
        await play(page, pause)
        await page.wait_for_function(_HAS_BOARD)
        figures = time.perf_counter() - began - pause, link.received
    server.close()
    site.close_visitors()
    return figures


async def report(site: Site, runs: int) -> None:
    async with async_playwright() as playwright:
        program = find_program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
        browser = await playwright.chromium.launch(executable_path=program, args=[_LOOPBACK_ONLY])
        for journey, pause in product((solo, party), _PAUSES_SECONDS):
            taken = [await measure(browser, site, journey(site), pause) for _ in range(runs)]
            seconds, size = map(median, zip(*taken, strict=True))
            figures = {"seconds": round(seconds, 2), "kb": round(size / 1000)}
            print(json.dumps({"journey": journey.__name__, "pause": pause} | figures), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="each journey once, and not three times")
    runs = 1 if parser.parse_args().quick else 3
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        asyncio.run(report(site, runs))


if __name__ == "__main__":
    main()

"""What a player does in a browser, and what they see there."""

from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.support.services import wait_for
from tests.support.site import ROOT
from tests.support.words import MISSES

PATIENCE_MS = 30_000

SMALL_PHONE = {"width": 320, "height": 568}
PHONE = {"width": 390, "height": 750}
LAPTOP = {"width": 1366, "height": 650}

# What Chromium logs when the network is down.
NETWORK_ERRORS = "net::ERR_|WebSocket"

NOTE_SHIFTS = """
    window.shifts = [];
    const name = ({ node }) => node?.id || node?.className || node?.nodeName;
    const note = ({ value, sources }) => shifts.push({ value, moved: sources.map(name).join() });
    new PerformanceObserver((list) => list.getEntries().forEach(note))
        .observe({ type: "layout-shift", buffered: true });
"""
TWO_FRAMES = f"""new Promise((done, fail) => {{
    requestAnimationFrame(() => requestAnimationFrame(done));
    setTimeout(() => fail(new Error("No frame was drawn")), {PATIENCE_MS});
}})"""
# How a test fails when Chromium stops drawing. Playwright's first look at a control waits for a frame, and
# would log why it tries again if the control were hidden, disabled or moving.
NO_FRAMES = r"No frame was drawn|attempting \w+ action\s+- waiting for element to be [\w, ]*stable\s*\Z"


def solo_game(visitor, length=5, **options):
    """Start a game through the API: its page's path and its answer."""
    game = visitor.post("/api/games", length=length, difficulty="normal", **options).raise_for_status().json()
    return f"/games/{game['id']}/", visitor.site.game_answer(game["id"])


def close(page):
    """Chromium drops a close that meets a reload (crbug.com/536385539), and `page.close()` waits for ever."""

    def is_closed():
        # With `run_before_unload`, Playwright asks and doesn't wait. It fails if the last ask has worked.
        with suppress(Error), page.expect_event("close", timeout=500):
            page.close(run_before_unload=True)
        return page.is_closed()

    wait_for(is_closed, "the page to close")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def fill(page, **fields):
    for name, value in fields.items():
        page.locator(f"[name={name}]").fill(value)


def row(page, number):
    return page.locator("#board .row").nth(number - 1)


def marked_rows(page):
    return page.locator("#board .row:has([data-mark='0'], [data-mark='1'], [data-mark='2'])")


def enter(page, word):
    expect(page.locator("#board .row.current")).to_be_visible()
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def guess(page, word):
    """Enter a word and wait for its marks."""
    enter(page, word)
    expect(marked_rows(page).filter(has_text=word)).to_have_count(1)


def begin_round(page, site, code, length=5):
    """As the host of round 1: start, choose a starter word that misses, and return the answer."""
    button(page, "Start").click()
    guess(page, MISSES[length][0])
    return site.room_answer(code)


def race_a_rival(new_page, site, *, page_options=None, **options):
    """A round under way between a browser and a plain socket: the page, the socket and the answer."""
    host, rival = site.guest(), site.guest()
    code = host.host(**{"relaxed": True} | options)
    rival.join(code)
    socket = rival.room_socket(code)
    page = new_page(host, f"/r/{code}/", **page_options or {})
    return page, socket, begin_round(page, site, code, options.get("length", 5))


def room_code(page):
    page.wait_for_url("**/r/*/")
    return page.url.split("/")[-2]


def key_down(page, **event):
    """Press a key that Playwright's US keyboard lacks. Returns whether the page left it to the browser."""
    press = "(event) => document.body.dispatchEvent(new KeyboardEvent('keydown', event))"
    return page.evaluate(press, {"bubbles": True, "cancelable": True} | event)


def source_module(page, name):
    """An address from which this page can import a module. The site serves them only within bundles."""

    def serve(route):
        route.fulfill(path=ROOT / "static/js" / route.request.url.partition("/source/")[2])

    page.route("**/source/**", serve)
    return f"/source/{name}.js"

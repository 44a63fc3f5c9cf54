import re

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.driving import PATIENCE_MS, PHONE
from tests.support.services import find_program

expect.set_options(timeout=PATIENCE_MS)

# Chromium logs every 4xx, and a refused guess is one.
_REFUSAL = re.compile(r"status of 4\d\d .* at \S+/api/")
# Installing the offline page takes a quarter of a short test, so a test that needs it asks for it.
_NO_SERVICE_WORKER = "ServiceWorkerContainer.prototype.register = () => new Promise(() => {})"
# Chromium looks up its maker's hosts as it starts, and a test needs no host but this one.
_LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
# No page lives long enough to repay optimising its scripts, and with no GPU the emulated one only costs time.
_THRIFTY = [
    "--js-flags=--no-turbofan --no-maglev --min-semi-space-size=64",
    "--disable-gpu",
    "--disable-software-rasterizer",
]


# Not for the session: Playwright's event loop would get in the way of later async tests.
@pytest.fixture(scope="package")
def launch_browser():
    """The headless shell, where it is installed: it takes a fifth of the whole browser's CPU to start."""

    def launch(*, whole=False, args=()):
        names = ["chromium-headless-shell"] * (not whole) + ["chromium", "chromium-browser", "google-chrome"]
        return playwright.chromium.launch(
            executable_path=find_program(*names), args=[_LOOPBACK_ONLY, *_THRIFTY, *args]
        )

    with sync_playwright() as playwright:
        yield launch


@pytest.fixture(scope="package")
def _kept_browsers():
    return []


@pytest.fixture
def browser(request, launch_browser, _kept_browsers):
    """With no context in it. One process serves test after test, until it stops drawing."""
    if _kept_browsers and request.node.execution_count > 1:
        _kept_browsers.pop().close()
    browser = _kept_browsers.pop() if _kept_browsers else launch_browser()
    yield browser
    try:
        for context in browser.contexts:
            # Closing a context hangs if one of its pages is reloading.
            for page in context.pages:
                page.goto("about:blank", timeout=5000)
            context.close()
    except Error:
        browser.close()
    else:
        _kept_browsers.append(browser)


@pytest.fixture
def new_page(site, browser):
    """`new_page(visitor, "/path")` opens a page with its own cookies and storage, as that visitor if any.

    Other arguments go to Playwright's `new_context`. Whatever reaches a console fails the test,
    unless it matches `tolerate`.
    """
    complaints = []

    def open_page(visitor=None, path=None, *, tolerate=None, service_worker=False, **options):
        def listen(message):
            line = f"{message.text} at {message.location['url']}"
            expected = _REFUSAL.search(line) or (tolerate and re.search(tolerate, line))
            if message.type in ("warning", "error") and not expected:
                complaints.append(line)

        url = (visitor.site if visitor else site).url
        context = browser.new_context(
            **{"base_url": url, "viewport": PHONE, "reduced_motion": "reduce"} | options
        )
        context.set_default_timeout(PATIENCE_MS)
        if not service_worker:
            context.add_init_script(f"if (navigator.serviceWorker) {_NO_SERVICE_WORKER}")
        context.on("console", listen)
        context.on("weberror", lambda fault: complaints.append(str(fault.error)))
        if visitor:
            context.add_cookies(
                [{"name": name, "value": value, "url": url} for name, value in visitor.http.cookies.items()]
            )
        page = context.new_page()
        if path:
            page.goto(path)
        return page

    yield open_page
    assert complaints == []

"""A browser test gets a second try when no frame is drawn, and for no other failure."""

import re

import psutil
import pytest
from playwright.sync_api import Error

from tests.browser.driving import NO_FRAMES, TWO_FRAMES

pytestmark = pytest.mark.drill


def drawn(browser, html):
    page = browser.new_context().new_page()
    page.set_content(html)
    page.evaluate(TWO_FRAMES)
    return page


def test_a_test_whose_browser_stops_drawing_runs_again_in_another(browser, request):
    page = drawn(browser, "<button>Go</button>")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    [compositor] = [psutil.Process(process["id"]) for process in processes if process["type"] == "GPU"]
    if request.node.execution_count == 1:
        request.node.stalled = compositor
        compositor.suspend()
        request.addfinalizer(compositor.resume)
    page.get_by_role("button").click(timeout=10_000)
    assert compositor != request.node.stalled


def test_a_button_that_is_disabled_earns_no_second_try(browser):
    page = drawn(browser, "<button disabled>Go</button>")
    with pytest.raises(Error, match="element is not enabled") as failure:
        page.get_by_role("button").click(timeout=10_000)
    assert not re.search(NO_FRAMES, str(failure.value))

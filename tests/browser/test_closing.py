"""Closing a page, which must work whatever the page is doing."""

from tests.browser.driving import close


def test_a_page_closes_at_any_moment_of_a_reload(new_page):
    context = new_page().context
    for delay_ms in range(0, 60, 2):
        page = context.new_page()
        page.goto("/healthz")
        page.evaluate("setTimeout(() => location.reload())")
        page.wait_for_timeout(delay_ms)
        close(page)
    assert len(context.pages) == 1

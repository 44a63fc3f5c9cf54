import pytest
from playwright.sync_api import expect

from tests.support.fronts import make_certificate, nginx
from tests.support.live import answers
from tests.support.services import free_port, wait_for


@pytest.mark.drill
def test_behind_a_proxy_that_answers_502_the_offline_page_stands_in(launch_browser, new_site, tmp_path):
    port = free_port()
    address = f"https://127.0.0.1:{port}"
    make_certificate(tmp_path)
    with (
        new_site(SITE_URL=address, TRUSTED_PROXIES="1") as site,
        # The second process is never there, so nginx must pass over it.
        nginx(tmp_path, port, [site.port, free_port()]),
        launch_browser(args=["--ignore-certificate-errors"]) as browser,
    ):
        wait_for(lambda: answers(f"{address}/healthz"), "nginx")
        page = browser.new_page()
        page.goto(f"{address}/help/")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        title = page.title()
        site.kill()
        page.reload()
        expect(page.get_by_role("heading", name="You're offline")).to_be_visible()
        site.start()
        expect(page).to_have_title(title)

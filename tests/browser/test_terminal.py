"""A terminal and a browser in one room."""

from playwright.sync_api import expect

from tests.browser.driving import NETWORK_ERRORS, begin_round, enter, guess, marked_rows
from tests.support.terminals import Joined, link_to
from tests.support.words import MISSES


def test_a_terminal_and_a_browser_race_through_a_restart(new_site, new_page, tmp_path):
    with new_site() as site:
        host = site.guest()
        code = host.host(relaxed=True)
        page = new_page(host, f"/r/{code}/", tolerate=NETWORK_ERRORS)
        with Joined(tmp_path, link_to(site, code), "--name", "Teletype") as terminal:
            expect(page.locator("#players li", has_text="Teletype")).to_contain_text("Ready")
            answer = begin_round(page, site, code)
            terminal.sendline(MISSES[5][1])
            expect(page.locator(".rival-state")).to_have_text("2/6")

            site.kill()
            terminal.expect_exact("Connection lost.")
            terminal.sendline(MISSES[5][2])
            enter(page, MISSES[5][3])
            site.start()
            terminal.expect_exact("Connected again.")
            expect(marked_rows(page)).to_have_count(2)
            expect(page.locator(".rival-state")).to_have_text("3/6")

            terminal.sendline(answer)
            terminal.sendeof()
            expect(page.locator(".rival")).to_have_attribute("data-status", "solved")
            guess(page, answer)
            shown = terminal.finish()
        assert "YOU WIN!! 1st to solve it, for 5 points." in shown
        assert f"{host.me['nickname']} " in shown.partition("YOU WIN!!")[2]
        expect(page.locator("#result-remark")).to_contain_text("Second to solve it, for 6 points.")
        expect(page.locator("#scores tr").first).to_contain_text("Teletype")

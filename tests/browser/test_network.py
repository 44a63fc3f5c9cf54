import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    NETWORK_ERRORS,
    begin_round,
    button,
    enter,
    fill,
    guess,
    marked_rows,
    race_a_rival,
    room_code,
    row,
    solo_game,
)
from tests.support.site import PASSWORD


class Link:
    """Stands between a page and its room socket, and can swallow frames without closing anything."""

    def __init__(self, page):
        self.swallows_sent = self.swallows_received = False
        self.guesses_delivered = []
        page.route_web_socket("**/ws/rooms/**", self._connect)

    def _connect(self, page_side):
        server_side = page_side.connect_to_server()

        def deliver(frame):
            if not self.swallows_sent:
                server_side.send(frame)
                self.guesses_delivered += filter(None, [json.loads(frame).get("word")])

        page_side.on_message(deliver)
        server_side.on_message(lambda frame: self.swallows_received or page_side.send(frame))


def test_a_tap_before_the_socket_is_up_waits_for_it_and_counts_once(new_page, site):
    host = site.guest()
    page, held = new_page(host), []
    page.route_web_socket("**/ws/rooms/**", lambda page_side: held.append(page_side))
    # Stopped, so that the page's patience doesn't depend on this machine's speed.
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.goto(f"/r/{(code := host.host())}/")
    button(page, "Hard").dblclick()
    assert len(site.room_state(code)["seats"]) == 1
    held[0].connect_to_server()
    expect(page.locator("#players")).to_contain_text("Bot, hard")
    button(page, "Easy").click()
    expect(page.locator("#players")).to_contain_text("Bot, easy")
    assert len(site.room_state(code)["seats"]) == 3


def test_a_solo_guess_typed_offline_is_sent_once(new_page, site):
    visitor = site.guest()
    page = new_page(visitor, solo_game(visitor)[0], tolerate=NETWORK_ERRORS)
    answered = []
    page.on("response", lambda response: response.url.endswith("/guesses") and answered.append(response))
    page.context.set_offline(True)
    page.keyboard.type("bikes\n\n\nta")
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    expect(marked_rows(page)).to_have_text(["BIKES"])
    expect(row(page, 2)).to_have_text("TA")
    expect(page.locator("#offline")).to_be_hidden()
    assert len(answered) == 1


def test_a_late_copy_of_the_pages_request_to_host_makes_no_second_room(new_page, site):
    host = site.guest()
    page = new_page(host, "/")
    button(page, "Host a room").click()
    with page.expect_request("**/api/rooms") as sent:
        button(page, "Create the room").click()
    code = room_code(page)
    assert host.post("/api/rooms", **sent.value.post_data_json).json() == {"code": code}


def test_a_guess_whose_answer_was_lost_uses_one_row(new_page, site):
    visitor = site.guest()
    page = new_page(visitor, solo_game(visitor)[0], tolerate=NETWORK_ERRORS)
    lost = []
    page.route("**/guesses", lambda route: (lost.append(route.fetch().status), route.abort()), times=1)
    with page.expect_response("**/guesses") as repeated:
        guess(page, "bikes")
    assert (lost, repeated.value.status) == ([200], 200)
    assert len(visitor.get("/api/games/current").json()["rows"]) == 1


def test_typing_ahead_of_a_slow_refusal_ends_as_on_a_fast_link(new_page, site):
    visitor = site.guest()
    page = new_page(visitor, solo_game(visitor)[0], tolerate=NETWORK_ERRORS)
    page.context.set_offline(True)
    enter(page, "bikeq")
    page.keyboard.press("Backspace")
    page.keyboard.type("s\ntales\nla")
    page.context.set_offline(False)
    expect(marked_rows(page)).to_have_text(["BIKES", "TALES"])
    expect(row(page, 3)).to_have_text("LA")


@pytest.mark.drill
def test_a_silent_socket_is_noticed_and_a_guess_typed_meanwhile_is_sent_once(new_page, site):
    page, rival, _ = race_a_rival(new_page, site)
    link = Link(page)
    page.reload()
    guess(page, "tales")
    link.swallows_sent = link.swallows_received = True
    rival.send("guess", row=2, word="frogs")
    expect(page.locator("#offline")).to_be_visible()
    enter(page, "lamps")
    link.swallows_sent = link.swallows_received = False
    expect(marked_rows(page)).to_have_text(["BIKES", "TALES", "LAMPS"])
    expect(page.locator(".rival")).to_contain_text("2/6")
    expect(page.locator("#offline")).to_be_hidden()
    assert link.guesses_delivered == ["tales", "lamps"]


def test_a_missed_snapshot_is_made_up_for_by_the_next_pong(new_page, site):
    page, rival, _ = race_a_rival(new_page, site)
    missed = []

    def connect(page_side):
        def relay(frame):
            if not missed and '"rows_used":2' in frame:
                missed.append(frame)
            else:
                page_side.send(frame)

        page_side.connect_to_server().on_message(relay)

    page.route_web_socket("**/ws/rooms/**", connect)
    page.reload()
    rival.send("guess", row=2, word="frogs")
    expect(page.locator(".rival")).to_contain_text("2/6")
    assert missed


@pytest.mark.drill
def test_pages_come_back_by_themselves_when_a_killed_server_does(new_page, new_site):
    with new_site() as site:
        host, rival = site.guest(), site.guest()
        code = host.host(relaxed=True)
        rival.join(code)
        page, rivals_page = (
            new_page(each, f"/r/{code}/", tolerate=NETWORK_ERRORS, service_worker=True)
            for each in (host, rival)
        )
        begin_round(page, site, code)
        rivals_page.wait_for_function("() => navigator.serviceWorker.controller")

        site.kill()
        expect(page.locator("#offline")).to_be_visible()
        enter(page, "tales")
        enter(rivals_page, "lamps")
        rivals_page.reload()
        expect(rivals_page.get_by_role("heading", name="You're offline")).to_be_visible()
        expect(rivals_page.locator(".tile").first).to_have_css("display", "grid")
        site.start()
        expect(marked_rows(page)).to_have_text(["BIKES", "TALES"])
        expect(marked_rows(rivals_page)).to_have_text(["BIKES", "LAMPS"])


@pytest.mark.drill
def test_play_again_on_a_silent_socket_is_sent_again(new_page, site):
    page, _, answer = race_a_rival(new_page, site, relaxed=False)
    link = Link(page)
    page.reload()
    guess(page, answer)
    expect(button(page, "Play again")).to_be_visible()
    link.swallows_sent = link.swallows_received = True
    button(page, "Play again").click()
    expect(page.locator("#offline")).to_be_visible()
    link.swallows_sent = link.swallows_received = False
    expect(page.locator("#next-step")).to_have_text("Waiting for another player to be ready…")


def test_leaving_with_a_guess_on_its_way_warns_of_a_loss(new_page, site):
    visitor = site.guest()
    page = new_page(visitor, solo_game(visitor)[0], tolerate=NETWORK_ERRORS)
    page.route("**/guesses", lambda route: route.abort())
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/guesses")):
        enter(page, "bikes")
    page.locator("#home").click()
    expect(page.locator("#leave-cost")).to_have_text("Giving up counts as a loss.")
    assert visitor.get("/api/games/current").json()["rows"] == []


def test_a_setting_that_never_left_the_page_is_shown_and_saved_by_the_next(new_page, site):
    visitor = site.guest()
    page = new_page(
        visitor, "/settings/", tolerate=f"{NETWORK_ERRORS}|fetching the script", service_worker=True
    )
    page.context.set_offline(True)
    page.get_by_label("High contrast").check()
    page.get_by_label("AZERTY").check()
    page.goto("about:blank")
    page.context.set_offline(False)
    page.goto(solo_game(visitor)[0])
    expect(page.locator(".key").first).to_have_text("A")
    page.wait_for_function("() => localStorage.getItem('settings:unsaved') === '{}'")
    saved = visitor.get("/api/settings").json()
    assert (saved["contrast"], saved["keyboard"]) == (True, "azerty")


def test_a_browser_without_cookies_is_told_that_it_needs_them(new_page, site):
    page = new_page(None, "/settings/", tolerate="403")
    page.context.clear_cookies()
    page.get_by_label("High contrast").check()
    expect(page.locator("#settings-state")).to_contain_text("The game needs cookies")
    page.goto(f"/r/{site.guest().host()}/")
    page.context.clear_cookies()
    button(page, "Join the game").click()
    expect(page.get_by_role("heading", name="The game needs cookies")).to_be_visible()


def test_a_game_whose_scripts_were_lost_offers_to_try_again(new_page, site):
    visitor = site.guest()
    page = new_page(visitor, tolerate=NETWORK_ERRORS)
    page.route("**/bundles/solo.*", lambda route: route.abort())
    page.goto(solo_game(visitor)[0])
    expect(page.locator("#loading")).to_be_visible()
    page.unroute("**/bundles/solo.*")
    page.get_by_role("link", name="Try again").click()
    guess(page, "bikes")
    expect(page.locator("#loading")).to_have_count(0)


def test_a_double_click_signs_up_once(new_page, site):
    visitor = site.guest()
    nickname = f"Twice{visitor.id}"
    page = new_page(visitor, "/accounts/signup/")
    fill(page, username=nickname, password1=PASSWORD, password2=PASSWORD)
    # From inside the page, since Playwright waits out a navigation before it clicks again.
    button(page, "Sign up").evaluate("(button) => [0, 40].map((ms) => setTimeout(() => button.click(), ms))")
    expect(page.get_by_role("main")).to_contain_text(f"Welcome back, {nickname}")

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import button
from tests.support.parties import open_party


def test_a_newcomer_is_guided_through_a_board_to_a_real_game(new_page):
    page = new_page(None, "/", viewport={"width": 375, "height": 667})
    tab_bar = page.get_by_role("navigation", name="Main").bounding_box()["y"]
    for part in page.locator(".mode, [name=code], [data-daily]").all():
        box = part.bounding_box()
        assert box["y"] + box["height"] <= tab_bar
    audit(page)
    button(page, "CRUST").click()
    button(page, "CLASH").click()
    expect(page.locator("#guide-hint")).to_contain_text("Not CLASH. It leaves out R")
    audit(page)
    button(page, "CHAIR").click()
    expect(page.locator("#guide-hint")).to_be_empty()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#guide .board").get_by_role("img")).to_have_text(["CRUST", "CHAIR", "CHARM"])
    assert "sessionid" not in [cookie["name"] for cookie in page.context.cookies()]
    button(page, "Start a real game").click()
    page.wait_for_url("**/games/*/")


def test_it_can_be_skipped_or_ignored_and_is_never_shown_twice(new_page):
    skipper, idler, player = (new_page(None, "/") for _ in range(3))
    button(skipper, "Skip").click()
    expect(skipper.locator("#guide")).to_have_count(0)
    expect(idler.locator("#guide")).to_be_visible()
    idler.reload()
    expect(idler.locator("#guide")).to_have_count(0)
    player.locator("[data-daily='5']").click()
    player.wait_for_url("**/games/*/")


def test_it_comes_back_in_a_newly_chosen_locale_unless_it_was_skipped(new_page):
    reader, skipper = (new_page(None, "/") for _ in range(2))
    button(skipper, "Skip").click()
    for page in (reader, skipper):
        with page.expect_navigation():
            button(page, "Français").click()
        expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(skipper.locator("#guide")).to_have_count(0)
    expect(reader.locator("#guide [data-ignores]").first).to_have_attribute("lang", "fr")
    reader.reload()
    expect(reader.locator("#guide")).to_have_count(0)


def test_it_is_not_for_a_guest_or_for_someone_who_came_by_a_link(new_page, site):
    host = site.guest()
    for visitor, path in ((host, "/"), (None, f"/r/{host.host()}/"), (None, "/help/")):
        page = new_page(visitor, path)
        page.goto("/")
        expect(button(page, "Play solo")).to_be_visible()
        expect(page.locator("#guide")).to_have_count(0)
    assert 'id="guide"' not in host.get("/?guide=1").text


def test_a_newcomer_spends_no_needless_round_trip_on_the_way_to_a_board(new_page, site):
    page, posts = new_page(None, "/"), []
    page.on("request", lambda sent: sent.method == "POST" and posts.append(sent.url.removeprefix(site.url)))
    button(page, "Play solo").click()
    page.wait_for_url("**/games/*/")
    assert posts == ["/api/games"]

    page, sockets = new_page(None, f"/r/{open_party(site.guest())}/"), []
    page.on("websocket", lambda socket: sockets.append(socket.url.split("/")[4]))
    page.fill("#name", "Ada")
    with page.expect_websocket(lambda socket: "/ws/friends/" in socket.url):
        button(page, "Join the game").click()
    assert sockets == ["rooms", "friends"]


def test_two_tabs_that_start_at_once_are_one_guest(new_page):
    first, held = new_page(None, "/"), []
    second = first.context.new_page()
    second.goto("/")
    first.route("**/api/games", lambda route: held.append(route))
    for tab in (first, second):
        tab.locator("button[form=solo]").first.dispatch_event("click")
    while not (held and second.evaluate("async () => (await navigator.locks.query()).pending.length")):
        assert "/games/" not in second.url, "it didn't wait for the first"
    held[0].continue_()
    for tab in (first, second):
        tab.wait_for_url("**/games/*/")
    assert len({tab.locator("body").get_attribute("data-player") for tab in (first, second)}) == 1

"""Journeys on a closed site. All that a page offers works for its visitor, and no call of its is refused."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import PHONE, button, fill, guess
from tests.support.parties import event_in, open_party
from tests.support.pupils import card_for
from tests.support.site import PASSWORD
from tests.support.words import MISSES

SIGN_IN = "/accounts/login/"
# These end the visit, or leave the page in another language.
_NOT_PRESSED = "[data-leaves], .locales *, .danger, #keyboard *"


@pytest.fixture(scope="module")
def closed_site(new_site):
    """Its accounts are from before it was closed."""
    with new_site() as own:
        for nickname in ("Teacher", "Colleague"):
            own.account(nickname)
        own.close_visitors()
        own.stop()
        own.env["WIZORDLE_ACCESS"] = "closed"
        own.start()
        yield own


@pytest.fixture
def site(closed_site):
    yield closed_site
    closed_site.close_visitors()
    assert "Traceback" not in closed_site.log_path.read_text()


@pytest.fixture
def teacher(site):
    visitor = site.visitor()
    visitor.sign_in("Teacher")
    yield visitor
    if (seat := visitor.get("/api/rooms/current")).is_success:
        socket = visitor.room_socket(seat.json()["code"])
        socket.send("end_party")
        socket.close_code()


@pytest.fixture
def visit(new_page):
    """Opens a page for someone new. The test fails if the site turns away any call or socket of theirs."""
    refused = []

    def listen(reply):
        if "/api/" in reply.url and reply.status in (401, 403):
            refused.append(reply.url)

    def open_page(path):
        page = new_page(tolerate="WebSocket|net::ERR_")
        page.context.on("response", listen)
        page.on("websocket", lambda socket: page.sockets.add(urlsplit(socket.url).path))
        page.sockets = set()
        page.goto(path)
        return page

    yield open_page
    assert refused == []


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def check_links(page):
    for address in set(page.locator("a[href^='/']:visible").evaluate_all("all => all.map(one => one.href)")):
        reply = page.request.get(address)
        assert reply.ok, f"{page.url} offers {address}"
        # Without a dashboard, the front page is the sign-in.
        if urlsplit(address).path not in ("/", SIGN_IN):
            assert urlsplit(reply.url).path != SIGN_IN, f"{page.url} offers {address}"


def check_offers(page, path=None):
    """Follows each link, and presses each button on a fresh copy of the page."""
    page.goto(path := path or page.url, wait_until="networkidle")
    check_links(page)
    scope = "dialog[open]" if page.locator("dialog[open]").count() else "body"
    buttons = page.locator(f"{scope} button:visible:enabled:not({_NOT_PRESSED})")
    for number in range(buttons.count()):
        page.goto(path)
        expect(page.locator(scope)).to_be_visible()
        # An earlier press may have changed what is offered.
        if number < buttons.count():
            label = buttons.nth(number).inner_text()
            buttons.nth(number).click()
            expect(page.locator("[aria-busy]")).to_have_count(0)
            assert urlsplit(page.url).path != SIGN_IN, f"{path} offers {label}"
            check_links(page)
    page.goto(path)


def looked_over(page):
    audit(page)
    page.set_viewport_size(PHONE)
    check_links(page)


def test_a_stranger_with_a_link_signs_in_and_lands_there(visit, teacher):
    club = teacher.post("/api/clubs", name="Staff room").json()
    page = visit(f"/k/{club['invite']}/")
    expect(page.get_by_text("This site is private.")).to_be_visible()
    assert "Staff room" not in page.content()
    looked_over(page)
    fill(page, login="Colleague", password=PASSWORD)
    button(page, "Sign in").click()
    expect(page.locator("h1")).to_contain_text("Staff room")
    assert page.url.endswith(f"/k/{club['invite']}/")

    # The session ends while the page is open.
    page.goto("/")
    page.context.clear_cookies()
    page.evaluate("document.dispatchEvent(new Event('wizordle:stale'))")
    page.wait_for_url(f"**{SIGN_IN}**")


def test_a_guest_joins_a_party_by_its_link_and_plays_it_through(visit, site, teacher):
    code = open_party(teacher, presenting=True, rounds=2)
    host = teacher.room_socket(code)
    page = visit("/")
    page.get_by_label("Room code or personal code").fill("AAAAA")
    button(page, "Join").click()
    expect(page.locator("#no-party")).to_be_visible()
    page.goto(f"/r/{code}/")
    looked_over(page)
    fill(page, name="Granny")
    button(page, "Join the game").click()
    expect(page.locator("#seats-title")).to_have_text("Granny")
    check_offers(page)
    for _ in range(2):
        host.send("start")
        expect(page.locator("#board .row.current")).to_be_visible()
        guess(page, MISSES[5][0])
        page.keyboard.type(site.room_answer(code))
        page.keyboard.press("Enter")
        expect(page.locator("#scorecard")).to_be_visible()
    expect(page.locator("#podium")).to_contain_text("Granny")
    check_offers(page)
    for path in (f"/review/{site.room_state(code)['round']['id']}/", "/profile/", "/settings/", "/help/"):
        check_offers(page, path)
    page.goto("/")
    looked_over(page)
    link(page, "Return to it").click()
    expect(page.locator("#scorecard")).to_be_visible()
    host.send("end_party")
    expect(page.locator("#gone")).to_be_visible()
    check_links(page)
    assert page.sockets == {f"/ws/rooms/{code}/"}


def test_an_events_link_leads_an_outsider_to_its_door(visit, teacher):
    event = teacher.post("/api/events", **event_in(3600, title="Prize day")).json()["id"]
    page = visit(f"/e/{event}/")
    expect(page.get_by_text("The doors open here at")).to_be_visible()
    looked_over(page)
    teacher.post(f"/api/events/{event}/open").raise_for_status()
    page.evaluate("document.dispatchEvent(new Event('wizordle:stale'))")
    link(page, "Join the party").click()
    expect(button(page, "Join the game")).to_be_visible()
    assert "Prize day" not in page.content()


def test_a_pupil_uses_a_card_and_does_homework(visit, site, teacher):
    club = teacher.post("/api/clubs", name="Class 3").json()
    card = card_for(teacher, club, "Amira")
    pack = teacher.post("/api/packs", name="Week 1", words=[{"word": "otter"}]).json()["id"]
    due = str(timezone.localdate() + timedelta(days=7))
    homework = teacher.post(f"/api/clubs/{club['id']}/homework", pack=pack, due=due).json()["id"]
    page = visit("/")
    page.get_by_label("Room code or personal code").fill(card)
    button(page, "Join").click()
    button(page, "I'm Amira").click()
    page.wait_for_url("**/games/*/")
    guess(page, "otter")
    expect(page.locator("#result")).to_be_visible()
    check_offers(page)
    assert teacher.get(f"/api/homework/{homework}").json()["players"][0]["boards"][0]["row"] == 1

    for start in (button(page, "Play solo"), page.locator("[data-daily='5']")):
        page.goto("/", wait_until="networkidle")
        start.click()
        page.wait_for_url("**/games/*/")
        game = page.url.split("/")[-2]
        guess(page, MISSES[5][0])
        guess(page, site.game_answer(game))
        expect(page.locator("#result")).to_be_visible()
        check_offers(page)
        check_offers(page, f"/review/{game}/")
    own = f"/clubs/{club['id']}/"
    for path in ("/", own, f"{own}members/", f"{own}homework/{homework}/", "/stats/", "/profile/", "/help/"):
        check_offers(page, path)
    for path in ("/stats/history/", "/daily/", "/helper/", "/settings/", "/leaderboard/", "/"):
        page.goto(path, wait_until="networkidle")
        check_links(page)
    looked_over(page)

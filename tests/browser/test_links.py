"""Personal links and cards, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import SMALL_PHONE, button, solo_game
from tests.support.fronts import make_certificate, nginx
from tests.support.live import answers
from tests.support.parties import open_party
from tests.support.pupils import card_for
from tests.support.services import free_port, wait_for


def test_a_guest_takes_the_offer_and_goes_on_in_a_browser_that_has_played(new_page, site):
    gran, in_chat = site.guest(), site.guest()
    invite = site.account().post("/api/clubs", name="The Smiths").json()["invite"]
    gran.post("/api/clubs/join", invite=invite, name="Gran").raise_for_status()
    path, answer = solo_game(in_chat)
    in_chat.post(f"/api{path}guesses", row=1, word=answer)
    old = new_page(gran, "/")
    button(old, "Get my link").click()
    link = old.get_by_label("Personal link", exact=True).input_value()
    audit(old)
    new = new_page(in_chat, link)
    expect(new.get_by_role("heading", name="Hello, Gran!")).to_be_visible()
    audit(new)
    button(new, "Deutsch").click()
    button(new, "English").click()
    button(new, "Yes, bring my games along").click()
    expect(new.get_by_text("The Smiths").first).to_be_visible()
    expect(new.locator("#keep-place")).to_have_count(0)
    assert gran.get(f"/api{path[:-1]}").json()["status"] == "won"


def test_two_pupils_share_a_device(new_page, site):
    teacher = site.account()
    club = teacher.post("/api/clubs", name="Class 3").json()
    amira, ben = (card_for(teacher, club, name) for name in ("Amira", "Ben"))
    page = new_page(None, "/", viewport=SMALL_PHONE)
    page.locator("[name=code]").fill(amira.lower().replace("-", " "))
    page.keyboard.press("Enter")
    button(page, "I'm Amira").click()
    expect(page.get_by_role("heading", name="Class 3")).to_be_visible()
    page.goto("/")
    expect(button(page, "Quick match")).to_have_count(0)
    button(page, "Play solo").click()
    expect(page.locator("#board .row.current")).to_be_visible()
    page.keyboard.type("ab")
    assert page.evaluate("sessionStorage.length && document.documentElement.scrollHeight <= innerHeight")
    audit(page)
    button(page, "Not you?").click()
    page.get_by_label("Your code").fill(ben)
    assert page.evaluate("sessionStorage.length") == 0
    button(page, "Continue").click()
    button(page, "I'm Ben").click()
    expect(page.locator(".pupil")).to_contain_text("Ben")


def test_back_leads_to_no_card_and_an_old_board_asks_for_one(new_page, site):
    teacher = site.account()
    code = card_for(teacher, teacher.post("/api/clubs", name="Class 3").json(), "Amira")
    page = new_page(None, f"/me/{code}/", tolerate="status of 404")
    button(page, "I'm Amira").click()
    button(page, "Not you?").click()
    page.wait_for_url("**/me/")
    page.go_back()
    page.go_back()
    expect(page).to_have_url("/me/")
    expect(page.get_by_label("Your code")).to_be_empty()
    page.goto(solo_game(teacher)[0])
    expect(page.get_by_role("link", name="Type its code")).to_be_visible()


@pytest.mark.drill
def test_no_code_reaches_a_log_or_a_referer(launch_browser, new_site, tmp_path):
    port = free_port()
    address = f"https://127.0.0.1:{port}"
    make_certificate(tmp_path)
    with (
        new_site(SITE_URL=address, TRUSTED_PROXIES="1", LOG_LEVEL="debug") as site,
        nginx(tmp_path, port, [site.port, free_port()], access_log="access.log"),
        launch_browser(whole=True, args=["--ignore-certificate-errors"]) as browser,
    ):
        wait_for(lambda: answers(f"{address}/healthz"), "nginx")
        own = browser.new_page(base_url=address)
        own.goto("/")
        button(own, "Play solo").click()
        own.wait_for_url("**/games/*/")
        own.goto("/profile/")
        button(own, "Show my link").click()
        code = own.locator("#code").inner_text()
        page, path = browser.new_page(base_url=address), f"/me/{code}/"
        page.goto(path)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        button(page, "Deutsch").click()
        expect(page).to_have_url(path)
        page.locator("[value=tap]").click()
        expect(page).to_have_url("/")
        for faulty in (path[:-1], path[:-2], f"{path}more", path.upper(), path.replace("-", " ")):
            page.goto(faulty)
        page.evaluate("(path) => fetch(path, { method: 'POST' }).then((reply) => reply.status)", path)
        site.sql("ALTER TABLE accounts_personallink RENAME TO gone")
        assert page.goto(path).status >= 500
        site.kill()
        page.goto(path)
        expect(page.locator("#retry")).to_be_visible()
        assert browser.new_page().goto(address + path).status == 502
    ours, proxys = site.log_path.read_text(), (tmp_path / "access.log").read_text()
    assert ("Forbidden" in ours, ": /me/(key)/" in ours, "POST /me/ " in proxys) == (True, True, True)
    everything = (ours + proxys + (tmp_path / "nginx.log").read_text()).replace("%20", "-").replace(" ", "-")
    assert not any(part in everything for part in (code[:9], code.replace("-", "")))


def test_a_pupil_whose_card_is_replaced_is_shown_the_ways_back(new_page, site):
    teacher, amira = site.account(), site.visitor()
    club = teacher.post("/api/clubs", name="Class 3").json()
    pupil = amira.post("/api/guest/resume", code=card_for(teacher, club, "Amira")).json()
    code, [board, _] = open_party(teacher, presenting=True), solo_game(amira)
    amira.post(f"/api/rooms/{code}/join", name="Amira").raise_for_status()
    solo, party = (
        new_page(amira, path, viewport=SMALL_PHONE, tolerate="WebSocket|status of 40")
        for path in (board, f"/r/{code}/")
    )
    expect(party.get_by_text("Amira").first).to_be_visible()
    teacher.post(f"/api/clubs/{club['id']}/members/{pupil['id']}/card").raise_for_status()
    expect(solo.get_by_role("link", name="Type your code")).to_have_attribute("href", "/me/")
    expect(party.get_by_role("link", name="Type its code")).to_be_visible()
    party.get_by_role("link", name="Join again").click()
    expect(button(party, "That's me")).to_be_visible()

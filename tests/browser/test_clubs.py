import sys
import time
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import SMALL_PHONE, button, enter, fill, guess, room_code
from tests.support.services import wait_for
from tests.support.words import MISSES


def set_clock(site, moment):
    site.command = (sys.executable, "-m", "tests.release.back_in_time")
    site.env["CLOCK_OFFSET"] = str(datetime.fromisoformat(moment).timestamp() - time.time())


def solve(page, site, row):
    page.wait_for_url("**/games/*/")
    for word in [*MISSES[5][: row - 1], site.game_answer(page.url.split("/")[-2])]:
        guess(page, word)
    expect(page.locator("#result-title")).to_have_text("VICTORY")
    expect(page.locator("#result")).to_be_visible()


def join(new_page, link, name, zone):
    page = new_page(None, link, timezone_id=zone, tolerate="WebSocket|net::ERR_|status of 404")
    page.wait_for_function("() => document.cookie.includes('zone=')")
    page.get_by_label("What should they call you?").fill(name)
    return page


def standings(page, card="#season"):
    return [" ".join(line.split()) for line in page.locator(f"{card} tbody tr").all_inner_texts()]


@pytest.fixture
def site(new_site):
    """On Tuesday morning in Sydney, which is Monday evening in London and Monday noon in Los Angeles."""
    own = new_site()
    set_clock(own, "2040-03-05T20:00Z")
    with own:
        yield own
    assert "Traceback" not in own.log_path.read_text()


@pytest.mark.drill
def test_a_family_of_three_over_two_dates(new_page, site):
    mum = new_page(
        site.account("Mother"),
        "/clubs/",
        timezone_id="Europe/London",
        permissions=["clipboard-read", "clipboard-write"],
        tolerate="WebSocket|net::ERR_",
    )
    expect(mum.get_by_label("Time zone")).to_have_value("Europe/London")
    fill(mum, name="The <b>Smiths</b>", own_name="Mum")
    audit(mum)
    button(mum, "Start the club").click()
    link = mum.get_by_label("The club's link").input_value()
    audit(mum)

    gran = join(new_page, link, "Gran", "America/Los_Angeles")
    expect(gran.get_by_role("heading", level=1)).to_contain_text("The <b>Smiths</b>")
    audit(gran)
    button(gran, "Join and play").click()
    solve(gran, site, 2)
    expect(gran.locator("#result")).to_contain_text("Nobody else has played")
    expect(gran.locator("#result")).to_contain_text("keeps your place on a new phone")
    gran.set_viewport_size(SMALL_PHONE)
    expect(button(gran.locator("#result"), "Share")).to_be_in_viewport(ratio=1)
    audit(gran)

    son = join(new_page, link, "Jürgen", "Australia/Sydney")
    button(son, "Join and play").click()
    expect(son.get_by_role("heading", level=1)).to_contain_text("6 March")
    solve(son, site, 1)

    mum.reload()
    expect(mum.locator("#played li")).to_have_text(["Gran"])
    expect(mum.locator(".tile")).to_have_count(0)
    audit(mum)
    button(mum, "Play today's word").click()
    solve(mum, site, 4)
    expect(mum.locator("#daily-clubs .whose")).to_have_text(["Gran 2/6"])
    audit(mum)
    mum.get_by_role("link", name="See the club's table").click()
    expect(mum.locator(".whose")).to_have_text(["Gran 2/6", "Mum 4/6"])
    assert standings(mum) == ["1 Jürgen 1 day 6", "2 Gran 1 day 5", "3 Mum (you) 1 day 3"]
    audit(mum)

    def restart_at(moment):
        site.stop()
        set_clock(site, moment)
        site.start()

    restart_at("2040-03-06T20:00Z")
    gran.goto("/")
    gran.get_by_role("link", name="1 of 3 played today").click()
    expect(gran.locator("#played li")).to_have_text(["Jürgen"])
    expect(gran.get_by_text("on a new phone")).to_have_count(0)
    button(gran, "Play today's word").click()
    solve(gran, site, 3)
    expect(gran.locator("#daily-clubs .whose")).to_have_text(["Jürgen 1/6"])

    mum.get_by_role("link", name="The day after").click()
    expect(mum.locator("#summary")).to_contain_text("Gran leads with 9 points")
    button(mum, "Copy for a chat: the daily table").click()
    expect(mum.locator(".toast")).to_contain_text("Copied")
    assert "🥇 Gran: 9 points\n🥈 Jürgen: 6 points\n🥉 Mum: 3 points" in mum.evaluate(
        "navigator.clipboard.readText()"
    )

    restart_at("2040-03-12T13:00Z")
    wait_for(lambda: site.sql("SELECT 1 FROM clubs_champion"), "the season to be settled")
    mum.reload()
    expect(mum.locator("#champions")).to_contain_text("Gran · 9 points")
    mum.get_by_role("link", name="Set a weekly time").click()
    mum.get_by_label("Play together every").select_option("Sunday")
    fill(mum, meeting_time="20:30")
    audit(mum)
    button(mum, "Save").click()
    expect(mum.locator("#together")).to_contain_text("Sunday 18 March, 20:30")
    audit(mum)
    son.goto(link)
    expect(son.locator("#together")).to_contain_text("Monday 19 March, 07:30")

    mum.get_by_role("link", name="3 members").click()
    audit(mum)
    mum.get_by_role("link", name="Remove Jürgen").click()
    audit(mum)
    button(mum, "Remove").click()
    expect(mum.get_by_role("heading", name="2 members")).to_be_visible()
    expect(son.get_by_role("heading", name="For members only")).to_be_visible()


def test_grans_two_browsers(new_page, site):
    """She joined in her phone's own browser, and now opens a relative's result inside the family's chat."""
    founder = site.account("Mother")
    office, club = (founder.post("/api/clubs", name=name).json() for name in ("Work", "The Smiths"))
    old = join(new_page, f"/k/{club['invite']}/", "Gran", "UTC")
    button(old, "Join and play").click()
    old.wait_for_url("**/games/*/")
    old.goto("/")
    expect(button(old.locator(".own-clubs"), "Continue")).to_be_visible()

    options = {"viewport": SMALL_PHONE, "timezone_id": "UTC"}
    # This uses up the greeting.
    founder.get("/help/")
    mum = new_page(founder, "/", permissions=["clipboard-read", "clipboard-write"], **options)
    for mode in ("Play solo", "Quick match", "Host a room"):
        edge = button(mum, mode).bounding_box()
        assert edge["y"] + edge["height"] <= mum.locator(".nav").bounding_box()["y"], mode
    mum.get_by_role("link", name="The Smiths").click()
    button(mum, "Play today's word").click()
    solve(mum, site, 4)
    button(mum.locator("#result"), "Share").click()
    expect(mum.locator(".toast")).to_contain_text("Copied")
    link = mum.evaluate("navigator.clipboard.readText()").split()[-1]
    assert (club["id"] in link, office["id"] in link) == (True, False)
    mum.goto("/help/")

    new = new_page(None, link, **options)
    expect(new.get_by_role("heading", level=1)).to_have_text("The Smiths Who are you?")
    audit(new)
    fill(new, name="gran")
    button(new, "That's me").click()
    number = new.locator(".own-number b").inner_text()
    audit(new)
    button(new, "Play today's word").click()
    solve(new, site, 2)
    new.locator(".own-claim a").click()
    expect(new.locator("#waiting")).to_be_visible()

    expect(mum.locator(".toast")).to_contain_text("Someone says they are Gran in “The Smiths”.")
    button(mum, "Open").click()
    expect(mum.locator("#claims")).to_contain_text(f"No. {number} says: “I'm Gran”")
    expect(button(mum, "Agree")).to_be_in_viewport(ratio=1)
    audit(mum)
    button(mum, "Agree").click()

    expect(new.locator("#summary")).to_contain_text("You lead with 5 points")
    assert standings(new) == ["1 Gran (you) 1 day 5", "2 Mother 1 day 3"]
    expect(new.locator("body")).not_to_contain_text("Guest")

    old.goto(f"/clubs/{club['id']}/")
    expect(old.locator("#played-elsewhere")).to_contain_text("You solved this word on row 2")
    expect(old.locator(".tile")).to_have_count(0)
    audit(old)
    button(old, "Play it here too").click()
    solve(old, site, 1)
    expect(old.locator("#daily-clubs")).to_contain_text("that board is the one that counts")
    mum.reload()
    assert standings(mum) == ["1 Gran 1 day 5", "2 Mother (you) 1 day 3"]


@pytest.mark.parametrize("agreed", ["in mid game", "at the result"])
def test_an_open_daily_follows_the_owners_answer(new_page, site, agreed):
    founder, gran = site.account(), site.guest()
    club = founder.post("/api/clubs", name="The Smiths").json()
    site.guest().post("/api/clubs/join", invite=club["invite"], name="Gran").raise_for_status()
    gran.post("/api/clubs/join", invite=club["invite"], name="Gran", claim=True).raise_for_status()
    [claim] = founder.get(f"/api/clubs/{club['id']}").json()["claims"]
    page = new_page(gran, f"/clubs/{club['id']}/claim/", permissions=["clipboard-read", "clipboard-write"])
    button(page, "Play today's word").click()
    expect(page.locator("#board .row.current")).to_be_visible()
    if agreed == "at the result":
        solve(page, site, 2)
        expect(page.locator(".own-claim")).to_be_visible()
    founder.post(f"/api/clubs/{club['id']}/claims/{claim['id']}/approve").raise_for_status()
    if agreed == "in mid game":
        solve(page, site, 2)
    expect(page.locator("#share-to option")).to_have_text(["The Smiths", "No club"])
    expect(page.locator(".own-claim")).to_have_count(0)
    button(page.locator("#result"), "Share").click()
    expect(page.get_by_text("Copied").first).to_be_visible()
    assert club["id"] in page.evaluate("navigator.clipboard.readText()")


def test_a_refusal_is_said_once_to_one_who_is_waiting_for_it(new_page, site):
    founder, gran, stranger = site.account(), site.guest(), site.guest()
    club = founder.post("/api/clubs", name="The Smiths").json()
    gran.post("/api/clubs/join", invite=club["invite"], name="Gran").raise_for_status()
    stranger.post("/api/clubs/join", invite=club["invite"], name="Gran", claim=True).raise_for_status()
    page, heard = new_page(stranger), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    page.goto(f"/clubs/{club['id']}/claim/")
    wait_for(lambda: page.title() and heard, "the notices that were waiting")
    [claim] = founder.get(f"/api/clubs/{club['id']}").json()["claims"]
    with page.expect_response("**/dismiss"):
        founder.post(f"/api/clubs/{club['id']}/claims/{claim['id']}/refuse").raise_for_status()
    expect(page.locator("#ended")).to_contain_text("didn't agree")
    expect(page.locator("[data-notice]")).to_have_count(0)


@pytest.mark.drill
def test_a_member_hears_of_the_party_on_another_page_and_scores_in_it(new_page, site):
    founder, guest = site.account("Mother"), site.guest()
    club = founder.post("/api/clubs", name="The Smiths").json()
    guest.post("/api/clubs/join", invite=club["invite"], name="Gran").raise_for_status()
    mum, gran = new_page(founder, f"/clubs/{club['id']}/", timezone_id="UTC"), new_page(guest, "/help/")
    button(mum, "Play together").click()
    code = room_code(mum)
    expect(gran.locator(".toast")).to_contain_text("“The Smiths” has a party open.")
    button(gran, "Open").click()
    expect(gran.locator("#summary")).to_contain_text("Mother is in it")
    audit(gran)
    button(gran, "Play together").click()
    assert room_code(gran) == code
    expect(mum.locator("main")).to_contain_text("2 players so far")
    audit(mum)

    mum.get_by_role("button", name="Start").click()
    expect(gran.locator("#board .row.current")).to_be_visible()
    for page in (gran, mum):
        enter(page, site.room_answer(code))
        wait_for(lambda page=page: page.locator("#board [data-mark='2']").count() == 5, "the solve")
    wait_for(lambda: site.sql("SELECT 1 FROM clubs_partyround"), "the round's end")
    gran.goto(f"/clubs/{club['id']}/")
    assert standings(gran, "#together") == ["1 Gran (you) 1 day 9", "2 Mother 1 day 8"]
    audit(gran)

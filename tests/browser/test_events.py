import re

from playwright.sync_api import expect

from tests.browser.driving import SMALL_PHONE, button, enter, fill
from tests.browser.walls import WALLS, check_wall
from tests.support.parties import event_in


def test_an_event_runs_itself_from_its_link_to_its_standings(site, new_page):
    host = site.account()
    event = host.post("/api/events", **event_in(600, runs_itself=True, presenting=True, rounds=2)).json()[
        "id"
    ]
    phone = new_page(None, f"/e/{event}/", viewport=SMALL_PHONE, timezone_id="Asia/Tokyo")
    expect(phone.locator("time")).to_contain_text("JST")
    phone.locator("#enter").click()
    fill(phone, name="Mia")
    phone.locator("#join").click()
    expect(phone.locator("#event")).to_contain_text("Quiz Starts in ")

    wall = new_page(host, f"/e/{event}/", viewport=WALLS[1])
    button(wall, "Join the party").click()
    expect(wall.locator("#event")).to_contain_text("Quiz Starts in ")
    check_wall(wall)
    code = host.get(f"/api/events/{event}").json()["code"]
    button(wall, "Manage").click()
    wall.locator("#hide-code").check()
    wall.keyboard.press("Escape")
    expect(wall.locator("#entrance")).to_be_hidden()
    wall.locator("#start").click()
    expect(wall.locator("#confirm")).to_contain_text("Start the event early?")
    wall.locator("#confirm-now").click()
    expect(phone.locator("#board .row.current")).to_be_visible()
    enter(phone, site.room_answer(code))
    for page in (phone, wall):
        expect(page.locator("#countdown")).to_contain_text("Next round in 0:")
    assert code not in wall.locator("#screen").inner_text() + wall.title()
    check_wall(wall)

    expect(wall.locator("#heading")).to_contain_text("Round 2")
    expect(phone.locator("#board .row.current")).to_be_visible()
    enter(phone, site.room_answer(code))
    expect(phone.locator("#next-step")).to_contain_text("The event is over")
    phone.locator("#event-link").click()
    expect(phone.locator("#standings")).to_contain_text("You came 1st, with 18 points.")


def test_a_look_at_next_weeks_event_leaves_it_to_be_played(site, new_page):
    host, guest = site.account(), site.guest()
    plan = event_in(7 * 86400, presenting=True, title="W" * 60)
    event = host.post("/api/events", **plan).json()["id"]
    wall = new_page(host, f"/e/{event}/", viewport=WALLS[1])
    button(wall, "Open the doors now").click()
    expect(wall.locator("#countdown")).to_have_text(re.compile(r"^\d+ [A-Z]\w+ \d{4}"))
    check_wall(wall)
    code = host.get(f"/api/events/{event}").json()["code"]
    guest.join(code)
    phone, stream = new_page(guest, f"/r/{code}/"), new_page(None, f"/r/{code}/screen/", viewport=WALLS[1])
    expect(stream.locator("#take-seat")).to_be_visible()
    button(wall, "Manage").click()
    wall.locator("#hide-code").check()
    expect(stream.locator("#take-seat")).to_be_hidden()
    wall.locator("#end-party").click()
    expect(wall.locator("#confirm")).to_contain_text("The doors open again")
    wall.locator("#confirm-now").click()
    expect(phone.locator("#event[data-stage=scheduled]")).to_be_visible()
    expect(stream.locator("#gone")).to_be_visible()
    assert code not in stream.locator("body").inner_text()

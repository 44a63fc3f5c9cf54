"""A teacher's way from the dashboard to printed cards."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import button, fill
from tests.support.pupils import card_for

# Whatever sticks out of a card, or lies over another part of it.
_MISFITS = """() => [...document.querySelectorAll(".pupil-card")].flatMap((card) => {
    const edge = card.getBoundingClientRect();
    const parts = [...card.querySelectorAll("svg, h2, p")];
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const overlap = (a, b) =>
        a !== b && a.left + 1 < b.right && b.left + 1 < a.right
        && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    return parts.filter((part, at) =>
        boxes[at].bottom > edge.bottom || boxes[at].right > edge.right
        || part.scrollWidth > part.clientWidth + 1
        || boxes.some((other) => overlap(boxes[at], other))).map((part) => part.textContent);
})"""


def test_from_the_dashboard_to_the_printer(new_page, site):
    page = new_page(site.account(), "/")
    page.get_by_role("link", name="Clubs").click()
    page.get_by_label("A class").check()
    fill(page, name="Owls")
    button(page, "Start the club").click()
    page.get_by_label("Their names").fill("Khan, Amira\nLi, Ben\nKhan, Amira")
    audit(page)
    button(page, "Add pupils").click()
    audit(page)
    page.get_by_label("Name 3").fill("Amira K. Khan")
    page.keyboard.press("Enter")
    expect(page.locator(".pupil-card h2")).to_have_text(["Amira K. Khan", "Amira Khan", "Ben Li"])
    audit(page)
    page.evaluate("() => { window.print = () => { document.title = 'Printing' } }")
    button(page, "Print").click()
    expect(page).to_have_title("Printing")

    page.get_by_text("Print only some").click()
    page.get_by_role("checkbox", name="Ben Li").check()
    button(page, "Show these cards").click()
    expect(page.locator(".pupil-card h2")).to_have_text(["Ben Li"])
    page.get_by_role("link", name="Set homework").click()
    page.wait_for_url("**/homework/new/")
    assert page.evaluate("document.referrer") == ""


@pytest.mark.parametrize("locale", ["de", "ru"])
def test_ten_whole_cards_fit_a_sheet_of_either_size(new_page, site, locale):
    teacher = site.account()
    teacher.post("/api/settings", locale=locale).raise_for_status()
    club = teacher.post("/api/clubs", name="Щ" * 60).json()
    names = ["W" * 20, "Щ" * 13, "Mmmmmmmmm Wwwwwwwwww", "Wwww Mmmm Www", *(f"Kind {n}" for n in range(26))]
    teacher.post(f"/api/clubs/{club['id']}/members", names=names).raise_for_status()
    page = new_page(teacher, f"/clubs/{club['id']}/cards/")
    page.locator(".card-door").first.evaluate("(door) => door.append('.words.a-primary-school.example')")
    page.emulate_media(media="print")
    page.evaluate("document.fonts.ready.then(() => {})")
    assert page.evaluate(_MISFITS) == []
    # Each ten begin a page, so a card that ran over would make a fourth.
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3


def test_two_classes_homework_leaves_the_modes_on_the_first_screen(new_page, site):
    teacher = site.account()
    pack = teacher.post("/api/packs", name="Week 1", words=[{"word": "otter"}]).json()["id"]
    due = str(datetime.now(UTC).date() + timedelta(days=4))
    for name in ("Class 3", "Class 4"):
        club = teacher.post("/api/clubs", name=name).json()
        card_for(teacher, club, "Amira")
        teacher.post(f"/api/clubs/{club['id']}/homework", pack=pack, due=due).raise_for_status()
    # This uses up the greeting.
    teacher.get("/help/")
    page = new_page(teacher, "/")
    expect(page.locator(".homework-glance")).to_have_count(2)
    for width, height in ((360, 640), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        edge = page.locator(".modes").bounding_box()
        assert edge["y"] + edge["height"] <= page.locator(".nav").bounding_box()["y"]
    audit(page)

"""A class's week on its one tablet, which the teacher uses too."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import button, fill, guess, marked_rows
from tests.browser.test_clubs import set_clock
from tests.support.site import PASSWORD
from tests.support.words import MISSES

WORDS = "1. otter: It floats on its back\n2. heron\n3. because"


@pytest.fixture
def site(new_site):
    """On a Monday morning."""
    own = new_site()
    set_clock(own, "2040-03-05T09:00Z")
    with own:
        yield own
    assert "Traceback" not in own.log_path.read_text()


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def take_turn(page, name, code):
    page.get_by_label("Your code").fill(code)
    button(page, "Continue").click()
    button(page, f"I'm {name}").click()


def make_way(page):
    button(page, "Not you?").click()
    page.wait_for_url("**/me/")


def play_word(page, site, place, *, missing=()):
    expect(page.locator("h1")).to_contain_text(place)
    answer = site.game_answer(page.url.split("/")[-2])
    for word in MISSES[5] if answer in missing else [answer]:
        guess(page, word)
    expect(page.locator("#result .big")).to_have_count(1)
    with page.expect_navigation():
        page.locator("#result .big").click()


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def test_a_week_of_homework_on_one_shared_device(new_page, site):
    page = new_page(
        site.account("Teacher"), "/clubs/", timezone_id="Europe/London", tolerate="WebSocket|net::ERR_"
    )
    page.get_by_label("A class").check()
    fill(page, name="Class 3")
    button(page, "Start the club").click()
    fill(page, names="Amira\nBen\nChloe\nDev")
    button(page, "Add pupils").click()
    expect(page.locator(".pupil-card")).to_have_count(4)
    cards = dict(zip(texts(page, ".pupil-card h2"), texts(page, ".card-code"), strict=True))
    link(page, "Set homework").click()
    fill(page, words=WORDS)
    expect(page.get_by_label("Due on")).to_have_value("2040-03-09")
    button(page, "Check the words").click()
    expect(page.locator("#ticked")).to_have_text("3 words")
    audit(page)
    button(page, "Set homework").click()
    expect(page.locator("#who h2")).to_have_text("0 of 4 have finished")
    results = page.url

    # Amira scans her card, and does it all.
    page.goto(f"/me/{cards['Amira']}/")
    button(page, "I'm Amira").click()
    for number in (1, 2, 3):
        play_word(page, site, f"{number} of 3")
    expect(page.locator("main h2")).to_have_text("You solved every word!")
    page.goto("/stats/")
    link(page.locator("#only-modes"), "Homework").click()
    expect(page.locator("main dd").first).to_have_text("3")
    make_way(page)

    # The bell stops Ben in mid word.
    take_turn(page, "Ben", cards["Ben"])
    play_word(page, site, "1 of 3")
    expect(page.locator("h1")).to_contain_text("2 of 3")
    paused, length = page.url, int(page.locator("#board").get_attribute("data-length"))
    guess(page, MISSES[5][0] if length == 5 else "thought")
    audit(page)
    make_way(page)

    # Chloe misses two, and practises one of them.
    take_turn(page, "Chloe", cards["Chloe"])
    expect(marked_rows(page)).to_have_count(0)
    for number in (1, 2, 3):
        play_word(page, site, f"{number} of 3", missing=("otter", "heron"))
    assert texts(page, ".study strong") == ["otter", "heron"]
    audit(page)
    button(page, "Practise them").click()
    play_word(page, site, "Practice")
    expect(page.locator("h1")).to_contain_text("Practice")
    make_way(page)

    # On the next Monday, Ben finds his word as he left it.
    site.stop()
    set_clock(site, "2040-03-12T09:00Z")
    site.start()
    take_turn(page, "Ben", cards["Ben"])
    page.wait_for_url(paused)
    expect(marked_rows(page)).to_have_count(1)
    for number in (2, 3):
        play_word(page, site, f"{number} of 3")
    expect(page.locator("main .badge.gold")).to_have_text("Late")
    make_way(page)

    link(page.locator("main"), "Sign in").click()
    fill(page, login="Teacher", password=PASSWORD)
    with page.expect_navigation():
        page.locator("[name=password]").press("Enter")
    page.goto(results)
    assert texts(page, "#needs-help li") == ["Chloe missed 2 of 3 otter, heron"]
    assert sorted(texts(page, "#hardest tbody th")[:2]) == ["heron", "otter"]
    assert texts(page, "#who > *") == ["3 of 4 have finished", "Not begun", "Dev", "Done late", "Ben"]
    amira, ben, chloe, dev = texts(page, ".marks tbody tr")
    assert (amira, chloe, dev) == ("Amira 3/3 1 1 1", "Chloe 1/3 ✗ ✗ 1", "Dev – – – –")
    assert sorted(ben.removeprefix("Ben Done late 3/3").split()) == ["1", "1*", "2*"]
    audit(page)
    with page.expect_download() as saving:
        link(page, "Download CSV").click()
    assert saving.value.suggested_filename.startswith("Class-3-")
    lines = list(csv.reader(saving.value.path().read_text("utf-8-sig").splitlines()))
    assert lines[3] == ["Chloe", "Done", "1", "3", "0", "X", "X", "1"]

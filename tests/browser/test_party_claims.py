"""“That's me” at a party's door, in browsers."""

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import SMALL_PHONE, button, fill, guess, marked_rows
from tests.browser.walls import WALLS, check_wall
from tests.support import parties


def at_the_door(new_page, code, name, press):
    page = new_page(None, f"/r/{code}/", viewport=SMALL_PHONE)
    fill(page, name=name)
    button(page, press).click()
    return page


def test_amira_goes_on_after_her_laptop_is_wiped(new_page, site):
    teacher = site.guest()
    code = parties.open_party(teacher, presenting=True, rounds=2)
    wall = new_page(teacher, f"/r/{code}/", viewport=WALLS[0])
    before = at_the_door(new_page, code, "Amira", "Join the game")
    pupils = [parties.enter(site, code, f"Pupil {n}") for n in range(29)]
    button(wall, "Start").click()
    expect(before.locator("#board .row.current")).to_be_visible()
    guess(before, site.room_answer(code))
    button(wall, "End the round").click()
    button(wall, "Next round").click()
    expect(marked_rows(before)).to_have_count(0)
    guess(before, "bikes")

    for n in range(len(pupils)):
        site.guest().post(f"/api/rooms/{code}/join", name=f"Pupil {n}", claim=True).raise_for_status()
    expect(wall.locator("#refuse-all")).to_have_text("Refuse all (29)")
    check_wall(wall)
    way_in, bar = (wall.locator(part).bounding_box() for part in ("#way-in", "#claims"))
    assert way_in["x"] + way_in["width"] <= bar["x"]
    audit(wall)
    wall.locator("#refuse-all").click()
    expect(wall.locator("#claims")).to_be_hidden()

    teacher.room_socket(code).send("lock", locked=True)
    expect(wall.locator("#locked")).to_be_visible()
    amira = at_the_door(new_page, code, "amira", "That's me")
    expect(amira.locator("#waiting")).to_contain_text("Your number is 30")
    audit(amira)
    expect(wall.locator("#claims")).to_contain_text("No. 30 says: “I'm Amira” Amira is still connected.")
    button(wall, "Agree").click()
    expect(marked_rows(amira)).to_have_text(["bikes"], ignore_case=True)
    expect(before.locator("#gone-reason")).to_contain_text("moved to another browser")
    guess(amira, site.room_answer(code))
    button(wall, "End the round").click()
    expect(amira.locator("#result-remark")).to_have_text("You came 1st of 30, with 17 points.")
    expect(wall.locator("#podium").get_by_text("Amira")).to_have_count(1)


def test_a_host_who_is_guessing_answers_for_a_made_up_name(new_page, site):
    host = site.guest()
    code = parties.open_party(host, made_up_names=True)
    phone = new_page(host, f"/r/{code}/", viewport=SMALL_PHONE)
    name = parties.enter(site, code, "Amira").until()["players"][-1]["nickname"]
    button(phone, "Start").click()
    expect(phone.locator("#board .row.current")).to_be_visible()
    phone.keyboard.type("bik")

    amira = new_page(None, f"/r/{code}/", viewport=SMALL_PHONE)
    amira.get_by_text("Were you in this party already?").click()
    fill(amira, name=name)
    audit(amira)
    button(amira, "That's me").click()
    expect(phone.locator("#claim")).to_contain_text(name)
    expect(phone.locator("#claims")).to_be_in_viewport(ratio=1)
    assert phone.evaluate("document.documentElement.scrollHeight") <= SMALL_PHONE["height"]
    audit(phone)
    button(phone, "Agree").click()
    expect(amira.locator("#board .row.current")).to_be_visible()
    guess(phone, "es")
    expect(marked_rows(phone)).to_have_text(["bikes"], ignore_case=True)

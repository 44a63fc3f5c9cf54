"""What a party's screens tell, what the wall keeps to itself, and what they ask of their device."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import PHONE, SMALL_PHONE, button, enter, guess, race_a_rival
from tests.browser.walls import WALLS, check_wall
from tests.support import crowds, parties
from tests.support.words import MISSES

# Chromium with Safari's rules: there is no wake lock and no sound unless a tap asked for them first.
LIKE_SAFARI = """
    const tapping = () => ["click", "touchend", "keydown"].includes(window.event?.type);
    let allowed = false;
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
        if (!(allowed ||= tapping())) throw new DOMException("Permission was denied", "NotAllowedError");
        const lock = { release: async () => locks.delete(lock) && lock.onrelease() };
        locks.add(lock);
        return lock;
    };
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audible ||= tapping(); }
        resume() { window.audible ||= tapping(); return super.resume(); }
    };
"""
BROKEN_OR_CUT = """names => names.filter((name) => {
    const text = document.createRange();
    text.selectNodeContents(name);
    const lines = new Set([...text.getClientRects()].map(({ top }) => top)).size;
    return name.scrollWidth > name.clientWidth || lines > name.innerText.split(" ").length;
}).map((name) => name.innerText)"""

WIDEST_CODE_FITS = """(code) => {
    code.textContent = "WWWWW";
    const oneLine = code.offsetHeight < 1.5 * parseFloat(getComputedStyle(code).fontSize);
    return oneLine && code.offsetWidth > 0 && code.offsetWidth <= code.parentElement.clientWidth;
}"""


def presented(site, *names, **options):
    teacher = site.guest()
    code = parties.open_party(teacher, presenting=True, **options)
    return teacher, code, [parties.enter(site, code, name) for name in names]


def solve(site, code, *pupils):
    for pupil in pupils:
        pupil.until(lambda room: room["phase"] == "playing" and not room["rows"])
        parties.play_words(pupil, site.room_answer(code))


def test_the_podium_breaks_no_name(new_page, site):
    teacher, code, pupils = presented(site, "Grandma", "Elizabeth", "MUHAMMAD Warsame", rounds=1)
    wall = new_page(teacher, f"/r/{code}/", viewport=WALLS[1])
    phone = new_page(pupils[0].visitor, f"/r/{code}/", viewport=SMALL_PHONE)
    button(wall, "Start").click()
    solve(site, code, *pupils)
    for page in (wall, phone):
        expect(page.locator("#podium bdi").last).to_be_visible()
        page.wait_for_function(
            f"() => !({BROKEN_OR_CUT})([...document.querySelectorAll('#podium bdi')]).length"
        )
    check_wall(wall)


def test_a_knockout_explains_itself(new_page, site):
    teacher, code, (ann, ben, cat, dee) = presented(site, "Ann", "Ben", "Cat", "Dee", format="knockout")
    wall = new_page(teacher, f"/r/{code}/", viewport=WALLS[1])
    phone = new_page(cat.visitor, f"/r/{code}/", viewport=SMALL_PHONE)
    expect(phone.locator("#how-to-win")).to_contain_text("Speed decides")
    button(wall, "Start").click()
    late = parties.enter(site, code, "Late")
    solve(site, code, late, ann)
    for page in (wall, phone):
        expect(page.locator("#places")).to_have_text("1 of 2 places left")
    check_wall(wall)
    parties.play_words(ben, *MISSES[5][:5], site.room_answer(code))
    guess(phone, site.room_answer(code))
    expect(phone.locator("#places")).to_have_text("Quicker players took every place.")
    audit(phone)
    parties.play_words(dee, *MISSES[5])
    expect(phone.locator("#result-title")).to_have_text("You're out")
    expect(phone.locator("#result-remark")).to_contain_text("quicker players had taken every place")
    expect(phone.locator("#announcer")).to_contain_text("You're out. You solved it")
    expect(wall.locator("#solvers bdi")).to_have_text(["Ann", "Ben", "Cat"])
    expect(wall.locator("#stakes")).to_contain_text("Next is the final")
    latecomer = new_page(late.visitor, f"/r/{code}/")
    expect(latecomer.locator("#result-remark")).to_contain_text("so you can't win it")
    button(wall, "Next round").click()
    ben.until(round=2)
    parties.play_words(ben, *MISSES[5][:5], site.room_answer(code))
    solve(site, code, ann)
    expect(wall.locator("#heading")).to_have_text("Ben wins!")
    expect(wall.locator("#standings b")).to_contain_text(["7", "17"])
    fates = ["Last one in", "Out in round 2", "Out in round 1", "Out in round 1", "Joined late"]
    expect(wall.locator("#standings .fate")).to_have_text(fates)
    teacher.room_socket(code).send("rename", player=cat.visitor.id, name="Catherine")
    expect(phone.locator("#standings .you bdi")).to_have_text("Catherine")
    assert phone.locator("#standings bdi").evaluate_all(BROKEN_OR_CUT) == []
    expect(wall.locator("#status")).to_have_text("The last one in wins, whatever the points.")
    check_wall(wall)
    audit(wall)


@pytest.mark.drill
def test_the_wall_names_all_who_are_through_a_large_knockout(new_page, site):
    teacher, code, pupils = presented(site, *(f"Pupil {n}" for n in range(24)), format="knockout")
    wall = new_page(teacher, f"/r/{code}/", viewport=WALLS[1])
    check_wall(wall)
    button(wall, "Start").click()
    solve(site, code, *pupils[:13])
    button(wall, "End the round").click()
    expect(wall.locator("#still-in li:visible")).to_have_count(12)
    check_wall(wall)


def test_the_wall_counts_those_of_a_crowd_who_are_still_in(new_page, site):
    teacher, code, _ = presented(site, "Ann", format="knockout")
    crowds.on_site(site, crowds.gather, code, 119)
    wall = new_page(teacher, f"/r/{code}/", viewport=WALLS[1])
    button(wall, "Start").click()
    expect(wall.locator("#racing")).to_be_visible()
    crowds.on_site(site, crowds.guess, code)
    button(wall, "End the round").click()
    expect(wall.locator("#still-in-more")).to_have_text("50 more are still in")


def test_the_wall_tells_of_a_helping_hand_only_when_asked_and_the_space_bar_goes_on(new_page, site):
    teacher, code, (mia, _) = presented(site, "Mia", "Ben")
    teacher.room_socket(code).send("help", player=mia.visitor.id, helped=True)
    wall = new_page(teacher, f"/r/{code}/", viewport=WALLS[1])
    for _ in range(2):
        button(wall, "Manage").click()
        expect(button(wall, "Mia")).to_be_visible()
        expect(wall.locator("#roster .icon")).to_have_count(0)
        button(wall, "Show who has a helping hand").click()
        expect(button(wall, "Mia, helped")).to_be_visible()
        wall.keyboard.press("Escape")
    wall.locator("#names").get_by_text("Mia").click()
    expect(wall.get_by_role("switch", name="Helping hand")).to_be_hidden()
    wall.keyboard.press("Escape")
    button(wall, "Manage").click()
    wall.keyboard.press("Escape")
    wall.keyboard.press("Space")
    expect(wall.locator("#racing")).to_be_visible()
    expect(wall.locator("#controls")).to_be_hidden()
    # A button that was tabbed to is still pressed by it.
    wall.keyboard.press("Shift+Tab")
    expect(button(wall, "End the round")).to_be_focused()
    wall.keyboard.press("Space")
    expect(wall.locator("#scoring")).to_be_visible()


def test_a_former_presenter_gives_a_name_and_a_playing_host_lets_back_and_ends(new_page, site):
    teacher, code, (mia, ben) = presented(site, "Mia", "Ben")
    page = new_page(teacher, f"/r/{code}/", viewport=PHONE)
    teacher.room_socket(code).send("hand_over", player=mia.visitor.id)
    page.get_by_label("Your own name").fill("Gran")
    audit(page)
    button(page, "Use it").click()
    expect(page.locator("#seats-title")).to_have_text("Gran")
    expect(page.locator("#own-name")).to_be_hidden()
    mia.visitor.post(f"/api/rooms/{code}/options", **parties.PARTY).raise_for_status()
    mia.send("hand_over", player=teacher.id)
    button(page, "Start").click()
    button(page, "Run the party").click()
    for name in ("Ben", "Remove", "Remove"):
        button(page, name).last.click()
    page.get_by_text("Removed players").click()
    audit(page)
    button(page, "Let Ben back").click()
    expect(page.locator(".toast")).to_contain_text("Ben can now join again")
    ben.visitor.post(f"/api/rooms/{code}/join", name="Ben").raise_for_status()
    button(page, "End the party").click()
    button(page, "End it").click()
    assert mia.close_code() == 4404
    page.get_by_role("link", name="See the results").click()
    expect(page.locator(".sheet bdi")).to_have_count(2)


def test_a_phone_stays_awake_through_a_race_and_may_sleep_after_it(new_page, site):
    page, rival, answer = race_a_rival(new_page, site)
    page.add_init_script(LIKE_SAFARI)
    page.reload()
    guess(page, MISSES[5][1])
    assert page.evaluate("locks.size") == 1
    rival.send("guess", row=2, word=answer)
    enter(page, answer)
    page.wait_for_function("() => locks.size === 0")


def test_a_tap_gets_sound_and_keeps_the_wall_awake_until_the_party_ends(new_page, site):
    teacher, code, _ = presented(site, "Mia")
    wall = new_page(viewport=WALLS[1])
    wall.add_init_script(LIKE_SAFARI)
    wall.goto(f"/r/{code}/screen/")
    expect(wall.locator("#names li")).to_have_count(1)
    assert wall.evaluate("[locks.size, !!window.audible]") == [0, False]
    button(wall, "Turn sound on").click()
    expect(button(wall, "Turn sound on")).to_be_hidden()
    wall.locator("#heading").click()
    assert wall.evaluate("[locks.size, audible]") == [1, True]
    wall.evaluate("[...locks][0].release().then(() => document.dispatchEvent(new Event('visibilitychange')))")
    wall.wait_for_function("() => locks.size === 1")
    teacher.room_socket(code).send("end_party")
    wall.wait_for_function("() => locks.size === 0")
    expect(wall.locator("#heading")).to_have_text(f"Party {code}")


@pytest.mark.drill
def test_a_class_of_thirty_keeps_its_boards_and_names_above_the_smallest(new_page, site):
    pack = site.guest().post("/api/packs", name="One", words=[{"word": "garden", "clue": "It grows"}]).json()
    teacher, code, pupils = presented(site, *(f"Pupil {n}" for n in range(30)), pack=pack["id"], rounds=2)
    wall = new_page(teacher, f"/r/{code}/", viewport=WALLS[1])
    button(wall, "Start").click()
    solve(site, code, *pupils)
    button(wall, "Next round").click()
    expect(wall.locator("#leaders")).to_be_visible()
    expect(wall.locator("#wall:not(.crowd) li:visible")).to_have_count(30)
    expect(wall.locator("#wall")).to_have_css("font-size", re.compile(r"^2\dpx"))


def test_wide_names_squeeze_no_other_off_the_wall_and_stay_within_the_results(new_page, site):
    wide = [letter * 20 for letter in "WM"]
    teacher, code, pupils = presented(site, "Li", "Amira", "Omar", *wide, "Щ" * 20, rounds=2)
    wall = new_page(teacher, f"/r/{code}/", viewport=WALLS[1])
    button(wall, "Start").click()
    solve(site, code, *pupils[:5])
    button(wall, "End the round").click()
    button(wall, "Next round").click()
    expect(wall.locator("#leaders bdi:visible")).to_have_count(5)
    assert wall.locator("#leaders bdi").evaluate_all(BROKEN_OR_CUT) == wide
    phone = new_page(teacher, f"/r/{code}/results/?page=1", viewport=SMALL_PHONE)
    chip = phone.locator(".chips li").bounding_box()
    assert chip["x"] + chip["width"] < SMALL_PHONE["width"]


@pytest.mark.parametrize("font_arrives", [True, False])
def test_the_widest_code_stays_on_one_line(new_page, site, font_arrives):
    teacher = site.guest()
    code = parties.open_party(teacher, presenting=False)
    page = new_page(teacher, tolerate=r"\.woff2")
    if not font_arrives:
        page.route("**/*.woff2", lambda route: route.abort())
    for path, selector in ((f"/r/{code}/", "#room-code"), (f"/r/{code}/screen/", ".big-code")):
        page.goto(path)
        shown = page.locator(selector)
        expect(shown).to_be_visible()
        for viewport in (SMALL_PHONE, *WALLS):
            page.set_viewport_size(viewport)
            assert shown.evaluate(WIDEST_CODE_FITS), (selector, viewport)
    check_wall(page)

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import NOTE_SHIFTS, SMALL_PHONE, TWO_FRAMES, button, guess, room_code
from tests.support.live_races import await_rating, meet_in_vs, part, win_a_round
from tests.support.services import wait_for
from tests.support.words import MISSES


def leave_cost(page):
    page.locator("#home").click()
    cost = page.locator("#leave-cost").inner_text()
    page.keyboard.press("Escape")
    page.locator("#board").focus()
    return cost


def test_a_rated_round_shows_each_change_and_the_record_and_nothing_moves(new_page, site):
    winner, loser = site.account(), site.account()
    code = meet_in_vs(winner, loser)
    page = new_page(winner, f"/r/{code}/", viewport=SMALL_PHONE)
    loser.room_socket(code)
    expect(page.locator("#next-step")).to_contain_text("2 players")
    button(page, "Start").click()
    guess(page, MISSES[4][0])
    assert "can lower your rating" in leave_cost(page)
    guess(page, site.room_answer(code))

    expect(page.locator(".rivalry")).to_have_text(
        ["Rating 1579? +79 · provisional", "You lead 1–0 · Rating 1421? −79"]
    )
    expect(page.locator("#scores a")).to_have_text([loser.me["nickname"]])

    held = []
    page.route("**/api/games/*/r*", lambda route: held.append(route))
    page.add_init_script(NOTE_SHIFTS)
    page.reload()
    expect(page.locator(".rivalry")).to_have_text(["", ""])
    wait_for(lambda: page.evaluate(TWO_FRAMES) or len(held) == 2, "the page to ask")
    page.locator("#scores").scroll_into_view_if_needed()
    box = page.locator("#scores").bounding_box()
    for route in held:
        route.continue_()
    expect(page.locator(".rivalry").last).to_have_text("You lead 1–0 · Rating 1421? −79")
    page.evaluate(TWO_FRAMES)
    assert page.locator("#scores").bounding_box() == box
    shifts = page.evaluate("shifts")
    assert sum(shift["value"] for shift in shifts) < 0.001, shifts
    audit(page)

    with page.context.expect_page() as opened:
        page.locator("#scores a").click()
    expect(opened.value.locator("#rating")).to_contain_text("1421")
    part(code, winner, loser)


def test_a_round_with_a_guest_says_why_it_is_unrated(new_page, site):
    winner, guest = site.account(), site.guest()
    code = meet_in_vs(winner, guest)
    page, guests = (new_page(one, f"/r/{code}/", viewport=SMALL_PHONE) for one in (winner, guest))
    expect(page.locator("#next-step")).to_contain_text("2 players")
    button(page, "Start").click()
    guess(page, MISSES[4][0])
    assert leave_cost(page) == "This round will count as a loss, with no points."
    guess(page, site.room_answer(code))
    expect(page.locator(".rivalry")).to_have_text(["Unrated: a guest played", "You lead 1–0"])
    expect(guests.locator(".banner .rivalry")).to_have_text("Sign up to get a rating")
    part(code, winner, guest)


@pytest.mark.drill
def test_from_history_to_a_profile_to_friends_to_a_room_and_then_hiding(new_page, site):
    player, rival = site.account(), site.account()
    win_a_round(site, rival, player)
    await_rating(rival)
    page, rivals = new_page(player, "/stats/"), new_page(rival, "/leaderboard/")
    audit(page)
    page.get_by_role("link", name=rival.me["nickname"]).click()
    expect(page.locator("#rating")).to_contain_text("1579Provisional")
    expect(page.locator("#head-to-head dd")).to_have_text(["0", "1"])
    audit(page)
    page.get_by_role("link", name="Challenge", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(rival.me["nickname"])
    page.go_back()
    button(page, "Add friend").click()
    expect(page.locator("#relation")).to_have_text("Friend request sent")

    rivals.get_by_role("link", name="Ratings").click()
    expect(rivals.locator("#own-rank")).to_contain_text("played 1 of 10 rounds. You have met 0 of 5 rivals")
    audit(rivals)
    rivals.goto(f"/players/{player.id}/")
    button(rivals, "Accept").click()
    button(rivals, "Invite").click()
    code = room_code(rivals)
    wait_for(lambda: player.get("/api/friends").json()["invitations"], "the invitation")
    assert player.get("/api/friends").json()["invitations"][0]["code"] == code

    rivals.goto("/profile/")
    button(rivals, "Limit to friends").click()
    expect(rivals.locator("#visibility")).to_contain_text("Shown to friends only")
    page.goto("/friends/")
    page.get_by_role("link", name=rival.me["nickname"]).click()
    expect(page.locator("#relation")).to_have_text("Your friend")
    strangers = new_page(None, f"/players/{rival.id}/", tolerate="404")
    expect(strangers.get_by_role("heading", level=1)).to_have_text("No profile to show")

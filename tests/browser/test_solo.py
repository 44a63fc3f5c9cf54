import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import Locator, expect

from game.rules.marks import Row, key_marks, mark
from tests.browser.driving import button, enter, guess, marked_rows, room_code, row, solo_game
from tests.support.words import MISSES


def marks_of(tiles):
    return "".join(tiles.evaluate_all("tiles => tiles.map((tile) => tile.dataset.mark)"))


def test_a_newcomer_is_guessing_after_one_tap_and_wins(new_page, site):
    page = new_page(None, "/", reduced_motion="no-preference", service_worker=True)
    button(page, "Play solo").click()
    page.wait_for_url("**/games/*/")
    answer = site.game_answer(page.url.split("/")[-2])

    expect(page.locator("#first-game")).to_contain_text("In the right place")
    played = [Row(word, mark(answer, word)) for word in MISSES[5][:2]]
    for number, (word, marks) in enumerate(played, start=1):
        guess(page, word)
        assert marks_of(row(page, number).locator(".tile")) == marks
    expect(page.locator("#first-game")).to_have_count(0)
    for letter, best in key_marks(played).items():
        expect(page.locator(f"[data-key={letter}]")).to_have_attribute("data-mark", best)
    guess(page, answer)

    expect(page.get_by_role("heading", name="VICTORY")).to_be_visible()
    expect(page.locator("#figures dd")).to_have_text(["3/6", re.compile(r"^\d+:\d\d$"), "4"])
    expect(page.locator("#definition")).not_to_be_empty()
    expect(page.locator("#counted")).to_contain_text("once you sign up")
    won_at = page.url
    page.locator("#result").get_by_text("Play again").click()
    expect(page).not_to_have_url(won_at)
    expect(row(page, 1)).to_have_class("row current")


def test_six_misses_show_defeat_and_the_answer_without_figures(new_page, site):
    visitor = site.guest()
    path, answer = solo_game(visitor, length=4)
    page = new_page(visitor, path)
    for word in MISSES[4]:
        guess(page, word)
    for _ in ("as it ends", "after a reload"):
        expect(page.get_by_role("heading", name="DEFEAT")).to_be_visible()
        expect(page.locator("#answer-word")).to_have_text(answer.upper())
        expect(page.locator("#figures")).to_be_hidden()
        page.reload()


def test_a_phones_first_screen_has_the_three_modes_the_code_box_and_the_daily(new_page, site):
    visitor = site.guest()
    page = new_page(visitor, "/", viewport={"width": 390, "height": 664})
    expect(page.locator(".mode h2")).to_have_text(["Solo", "VS", "Custom"])
    sizes = {
        (round(box["width"]), box["height"]) for box in map(Locator.bounding_box, page.locator(".mode").all())
    }
    assert len(sizes) == 1
    tab_bar = page.get_by_role("navigation", name="Main").bounding_box()["y"]
    for part in page.locator(".mode, [name=code], [data-daily]").all():
        box = part.bounding_box()
        assert box["y"] + box["height"] <= tab_bar
    with page.expect_request("**/api/match") as sent:
        button(page, "Quick match").click()
    assert sent.value.post_data_json == {"language": "en"}
    visitor.post(f"/api/rooms/{room_code(page)}/leave").raise_for_status()


def test_the_dashboard_starts_the_chosen_game_and_remembers_the_choice(new_page, site):
    visitor = site.guest()
    page = new_page(visitor, "/")
    page.get_by_role("button", name="Solo options").click()
    form = page.get_by_role("form", name="Solo game")
    for label in ("6", "Advanced", "Hard mode"):
        form.get_by_label(label).check()
    page.reload()
    expect(page.locator("#solo-choices")).to_have_text("6 letters, Advanced, hard mode")
    expect(page.locator("#daily-options input")).not_to_be_checked()
    button(page, "Play solo").click()
    expect(row(page, 1).locator(".tile")).to_have_count(6)
    game = visitor.get("/api/games/current").json()
    assert (game["difficulty"], game["hard"]) == ("advanced", True)


def test_a_refusal_gives_its_reason_and_keeps_the_letters(new_page, site):
    visitor = site.guest()
    page = new_page(visitor, solo_game(visitor)[0])
    enter(page, "qqq")
    expect(page.locator("#toasts")).to_have_text("A guess needs 5 letters.")
    enter(page, "qq")
    expect(page.locator("#toasts")).to_contain_text("isn't in the dictionary")
    expect(row(page, 1)).to_have_text("QQQQQ")
    expect(marked_rows(page)).to_have_count(0)
    button(page, "Report").click()
    expect(page.locator("#toasts")).to_contain_text("A curator will look at QQQQQ")


def test_a_reload_keeps_half_typed_letters_and_a_second_tab_follows(new_page, site):
    visitor = site.guest()
    path, _ = solo_game(visitor)
    page = new_page(visitor, path)
    other_tab = page.context.new_page()
    other_tab.goto(path)
    guess(page, "bikes")
    page.keyboard.type("ta")
    page.reload()
    expect(row(page, 2)).to_have_text("TA")
    expect(marked_rows(other_tab)).to_have_text(["BIKES"])


def test_a_board_that_another_device_has_played_on_catches_up(new_page, site):
    visitor = site.guest()
    path, _ = solo_game(visitor)
    page = new_page(visitor, path)
    visitor.post(f"/api{path}guesses", row=1, word="bikes").raise_for_status()
    enter(page, "tales")
    expect(marked_rows(page)).to_have_text(["BIKES"])
    guess(page, "tales")


def test_home_can_keep_a_game_and_nothing_costs_a_loss_unasked(new_page, site):
    visitor = site.guest()
    path, _ = solo_game(visitor)
    page = new_page(visitor, path)
    guess(page, "bikes")
    page.goto("/")
    button(page, "New game").click()
    button(page, "Play").click()
    page.get_by_role("link", name="Continue it").click()
    expect(marked_rows(page)).to_have_count(1)

    page.get_by_label("Home").click()
    expect(page.locator("#leave")).to_contain_text("counts as a loss")
    expect(button(page, "Stay")).to_be_focused()
    button(page, "Stay").click()
    page.get_by_label("Home").click()
    page.get_by_role("link", name="Keep it for later").click()
    expect(page.locator(".mode").first).to_contain_text("Your game is on row 2")
    assert visitor.get("/api/stats").json()["played"] == 0
    page.get_by_role("link", name="Continue", exact=True).click()
    expect(marked_rows(page)).to_have_count(1)
    page.get_by_label("Home").click()
    button(page, "Give up").click()
    expect(page).to_have_url("/")
    assert visitor.get(f"/api{path[:-1]}").json()["status"] == "lost"


def test_no_promise_of_a_free_exit_is_broken_by_a_guess_on_another_device(new_page, site):
    visitor = site.guest()
    dashboard = new_page(visitor, "/")
    path, _ = solo_game(visitor)
    page = new_page(visitor, path)
    with page.expect_response(f"**/api{path[:-1]}"):
        page.get_by_label("Home").click()
    expect(page.locator("#leave")).to_contain_text("won't count")
    visitor.post(f"/api{path}guesses", row=1, word="bikes").raise_for_status()
    button(page, "Give up").click()
    expect(page.locator("#leave-cost")).to_have_text("Giving up counts as a loss.")
    button(dashboard, "Play solo").click()
    expect(dashboard.locator("#give-up")).to_be_visible()
    assert visitor.get(f"/api{path[:-1]}").json()["status"] == "playing"


def test_play_again_on_an_old_result_leads_to_the_open_game(new_page, site):
    visitor = site.guest()
    old, answer = solo_game(visitor)
    visitor.post(f"/api{old}guesses", row=1, word=answer)
    current, _ = solo_game(visitor)
    visitor.post(f"/api{current}guesses", row=1, word="bikes")
    page = new_page(visitor, old)
    page.locator("#result").get_by_text("Play again").click()
    expect(page).to_have_url(current)


def test_the_clock_follows_the_server_on_a_device_that_is_hours_out(new_page, site):
    visitor = site.guest()
    page = new_page(visitor)
    page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=5))
    page.goto(solo_game(visitor)[0])
    expect(page.locator("#time")).to_have_text(re.compile(r"^0:(?!00)\d\d$"))


def test_a_daily_pauses_at_home_and_shows_as_solved_on_the_dashboard(new_page, site):
    page = new_page(site.guest(), "/", timezone_id="Pacific/Auckland")
    daily = page.locator("[data-daily='4']")
    expect(page.locator("#daily-next")).to_contain_text("New words in")
    daily.click()
    guess(page, "cars")
    answer = site.game_answer(page.url.split("/")[-2])
    page.get_by_label("Home").click()
    button(page, "Go home").click()
    expect(daily).to_contain_text("Continue")
    daily.click()
    guess(page, answer)
    page.locator("#result").get_by_role("link", name="Home").click()
    expect(daily).to_contain_text("Solved")
    expect(page.locator("#daily-streak")).to_have_text("1-day streak")


def test_a_board_that_signing_in_replaced_says_so_on_the_other_device(new_page, site):
    account, phone = site.guest(), site.guest()
    account.sign_up("TwoDevices")
    page = new_page(account, solo_game(account)[0], tolerate="404")
    path, _ = solo_game(phone)
    phone.post(f"/api{path}guesses", row=1, word=MISSES[5][0]).raise_for_status()
    phone.sign_in("TwoDevices")
    page.locator("#home").click()
    expect(page.get_by_role("heading", name="This board isn't here")).to_be_visible()
    page.get_by_role("link", name="Back to the dashboard").click()
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", path)

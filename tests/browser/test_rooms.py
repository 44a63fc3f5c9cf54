import re

from playwright.sync_api import expect

from tests.browser.driving import (
    begin_round,
    button,
    fill,
    guess,
    marked_rows,
    race_a_rival,
    room_code,
    row,
)
from tests.support.services import wait_for
from tests.support.site import PASSWORD
from tests.support.tables import age_room
from tests.support.words import MISSES


def scores(page):
    return page.locator("#scores td:last-child")


def seek(page, length, minutes):
    button(page, "Find a match").click()
    dialog = page.locator("#vs-dialog")
    dialog.locator(f"[name=length][value='{length}']").check()
    dialog.locator(f"[name=minutes][value='{minutes}']").check()
    button(page, "Play").click()
    return room_code(page)


def test_three_browsers_play_two_rounds_and_one_reloads_midway(new_page, site):
    host = new_page(site.guest(), "/")
    button(host, "Host a room").click()
    button(host, "Create the room").click()
    code = room_code(host)
    second = new_page(None, host.locator("#invite-link").inner_text())
    button(second, "Join the game").click()
    expect(host.locator("#seat-count")).to_have_text("2 of 5")
    third = new_page(site.guest(), "/")
    third.get_by_label("Room code").fill(f" {code.lower()}")
    button(third, "Join").click()
    button(third, "Join the game").click()
    pages = (host, second, third)
    expect(host.locator("#next-step")).to_have_text("3 players are ready.")
    expect(button(second, "Start")).to_be_hidden()

    answer = begin_round(host, site, code)
    guess(second, "tales")
    second.keyboard.type(answer[:3])
    second.reload()
    expect(marked_rows(second)).to_have_text(["bikes", "tales"])
    expect(row(second, 3)).to_have_text(answer[:3])
    guess(host, answer)
    expect(host.locator("#status")).to_contain_text("Wait here for your points")
    expect(third.locator(".rival")).to_contain_text(["Solved", "2/6"])
    assert "tales" not in third.content()
    second.keyboard.type(f"{answer[3:]}\n")
    for page, title in zip(pages, ("YOU WIN!!", "YOU WIN!!", "YOU LOST!!!"), strict=True):
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        expect(page.locator("#answer-word")).to_have_text(answer)
        expect(scores(page)).to_have_text(["8", "6", "0"])
        button(page, "Play again").click()

    guess(second, "lamps")
    answer = site.room_answer(code)
    for page in (third, host):
        expect(marked_rows(page)).to_have_text(["lamps"])
        guess(page, answer)
    expect(second.get_by_role("heading", name="YOU LOST!!!")).to_be_visible()
    expect(second.locator("#players li[data-player]")).to_contain_text(["15 points", "6 points", "8 points"])


def test_strangers_are_matched_by_a_one_tap_switch_and_play(new_page, site):
    first, second = (new_page(site.guest(), "/") for _ in range(2))
    code = seek(first, 4, 30)
    assert seek(second, 4, 60) != code
    second.get_by_role("button", name=re.compile(r"4 letters · Normal · 30.*1 waiting")).click()
    expect(second).to_have_url(f"/r/{code}/")
    expect(second.locator("#next-step")).to_have_text("2 players are ready.")
    button(second, "Start").click()
    guess(first, "cars")

    age_room(site, code, 300)
    for page in (first, second):
        button(page, "I'm here").click()
    guess(second, site.room_answer(code))
    expect(second.get_by_role("heading", name="YOU WIN!!")).to_be_visible()
    expect(first.get_by_role("heading", name="YOU LOST!!!")).to_be_visible()
    expect(first.locator("#ready-clock")).to_contain_text("Your seat is kept")
    age_room(site, code, 60)
    expect(first.get_by_role("heading", name=re.compile("no longer in this room|has closed"))).to_be_visible()


def test_a_lone_seeker_is_offered_a_bot_and_races_it(new_page, site):
    page = new_page(site.guest(), "/")
    code = seek(page, 6, 60)
    age_room(site, code, 20)
    button(page, "Hard").click()
    expect(page.locator("#players")).to_contain_text("Bot, hard")
    begin_round(page, site, code, length=6)
    expect(page.locator(".rival")).to_contain_text("(bot)")
    # In steps, since a VS scorecard left alone for a minute costs the seat.
    wait_for(lambda: site.room_state(code)["round"]["phase"] == "scorecard" or age_room(site, code, 2))
    expect(page.locator("#scores")).to_contain_text("Bot")
    expect(page.get_by_role("heading", name="YOU LOST!!!")).to_be_visible()
    button(page, "Leave").click()
    page.locator("#leave-now").click()
    expect(page).to_have_url("/")


def test_the_site_picks_the_starter_for_a_slow_chooser_and_time_runs_out(new_page, site):
    host = site.guest()
    code = host.host()
    page = new_page(host, f"/r/{code}/")
    rival = site.guest()
    rival.join(code)
    rival.room_socket(code)
    button(page, "Start").click()
    expect(page.locator("#status")).to_contain_text("Your turn")
    page.keyboard.type("bi")
    age_room(site, code, 12)
    expect(marked_rows(page)).to_have_count(1)
    expect(row(page, 2)).to_have_text("")
    age_room(site, code, 300)
    expect(page.locator("#result-remark")).to_have_text("Nobody found this one.")


def test_a_latecomer_watches_and_a_leaver_shows_as_left(new_page, site):
    page, rival, answer = race_a_rival(new_page, site)
    late = new_page(None, page.url)
    button(late, "Join the game").click()
    expect(late.locator("#status")).to_contain_text("You play from the next one")
    late.keyboard.type("bi")
    expect(row(late, 1)).to_have_text("")
    rival.send("guess", row=2, word=MISSES[5][1])
    rival.send("leave")
    expect(page.locator(".rival")).to_contain_text(["Left"])
    guess(page, answer)
    expect(late.get_by_role("heading", name="Round 1")).to_be_visible()
    expect(late.locator("#scores .badge")).to_have_text(["Left"])


def test_the_host_removes_a_player_who_is_told_and_kept_out(new_page, site):
    host, pest = site.guest(), site.guest()
    code = host.host()
    pest.join(code)
    page, pests_page = new_page(host, f"/r/{code}/"), new_page(pest, f"/r/{code}/")
    button(page, f"Remove {pest.me['nickname']}").click()
    button(page, "Remove").click()
    expect(page.locator("#seat-count")).to_have_text("1 of 5")
    pests_page.get_by_role("link", name="Join again").click()
    expect(pests_page.get_by_role("alert")).to_contain_text("has removed you")


def test_the_link_survives_signing_up_on_the_way(new_page, site):
    code = site.guest().host()
    page = new_page(None, f"/r/{code}/")
    page.get_by_role("link", name="sign in", exact=True).click()
    page.get_by_role("link", name="Sign up").click()
    page.get_by_label("Nickname").fill(f"Elaine{code}")
    fill(page, password1=PASSWORD, password2=PASSWORD)
    button(page, "Sign up").click()
    button(page, "Join the game").click()
    expect(page.locator("#players")).to_contain_text(f"Elaine{code}")


def test_signing_in_from_another_tab_keeps_the_round(new_page, site):
    page, _, answer = race_a_rival(new_page, site)
    tab = page.context.new_page()
    tab.goto("/accounts/login/")
    tab.get_by_label("Nickname or email").fill(site.account().me["nickname"])
    tab.get_by_label("Password").fill(PASSWORD)
    with page.expect_navigation():
        button(tab, "Sign in").click()
    guess(page, answer)


def test_a_lost_vs_seat_leads_to_another_match(new_page, site):
    visitor = site.guest()
    page = new_page(visitor, "/")
    code = seek(page, 4, 60)
    wait_for(lambda: site.room_state(code)["seats"][0]["links"])
    visitor.post(f"/api/rooms/{code}/leave")
    expect(page.locator("#gone-reason")).to_contain_text("Play again")
    with page.expect_navigation():
        button(page, "Find another match").click()
    assert room_code(page) != code
    expect(page.locator("#options")).to_contain_text("4 letters")
    visitor.post(f"/api/rooms/{room_code(page)}/leave")

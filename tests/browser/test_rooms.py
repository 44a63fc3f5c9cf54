import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import (
    begin_round,
    button,
    enter,
    fill,
    guess,
    marked_rows,
    race_a_rival,
    room_code,
    row,
)
from tests.support.parties import play_words
from tests.support.services import wait_for
from tests.support.site import PASSWORD
from tests.support.tables import Table, age_room
from tests.support.words import MISSES


def scores(page):
    return page.locator("#scores td:last-child")


def seek(page, length, minutes):
    button(page, "VS Options").click()
    dialog = page.locator("#vs-dialog")
    dialog.locator(f"[name=length][value='{length}']").check()
    dialog.locator(f"[name=minutes][value='{minutes}']").check()
    button(page, "Play").click()
    return room_code(page)


@pytest.mark.drill
def test_three_browsers_play_two_rounds_and_one_reloads_midway(new_page, site):
    host = new_page(site.guest(), "/")
    button(host, "Host a room").click()
    button(host, "Create the room").click()
    code = room_code(host)
    second = new_page(None, host.locator("#invite-link").inner_text())
    second.get_by_label("Your nickname").fill(f"Nimue{code}")
    button(second, "Join the game").click()
    expect(host.locator("#players")).to_contain_text(f"Nimue{code}")
    third = new_page(site.guest(), "/")
    third.get_by_label("Room code").fill(f" {code.lower()}")
    button(third, "Join").click()
    pages = (host, second, third)
    expect(host.locator("#next-step")).to_have_text("3 players are ready.")
    expect(button(second, "Start")).to_be_hidden()

    answer = begin_round(host, site, code)
    guess(second, "tales")
    second.keyboard.type(answer[:3])
    second.reload()
    expect(marked_rows(second)).to_have_text(["BIKES", "TALES"])
    expect(row(second, 3)).to_have_text(answer[:3].upper())
    guess(host, answer)
    expect(host.locator("#status")).to_contain_text("Wait here for your points")
    expect(third.locator(".rival")).to_contain_text(["Solved", "2/6"])
    button(host, "Wait for my points").click()
    expect(host.locator("#keyboard")).to_be_hidden()
    expect(host.locator(".mini [data-mark]")).to_have_count(15)
    expect(third.locator(".mini [data-mark]")).to_have_count(0)
    assert "tales" not in third.content() + host.content()
    second.keyboard.type(f"{answer[3:]}\n")
    for page, title in zip(pages, ("YOU WIN!!", "YOU WIN!!", "YOU LOST!!!"), strict=True):
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        expect(page.locator("#answer-word")).to_have_text(answer.upper())
        expect(scores(page)).to_have_text(["8", "6", "0"])
        expect(button(page, "Start")).to_be_hidden()
        button(page, "Play again").click()

    guess(second, "lamps")
    answer = site.room_answer(code)
    for page in (third, host):
        expect(marked_rows(page)).to_have_text(["LAMPS"])
        guess(page, answer)
    expect(second.get_by_role("heading", name="YOU LOST!!!")).to_be_visible()
    expect(second.locator("#players li[data-player]")).to_contain_text(["15 points", "6 points", "8 points"])
    expect(second.locator("#standings b")).to_have_text(["15", "8", "6"])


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
    expect(first.locator("#gone-reason")).to_contain_text("didn't press Play again")


def test_a_lone_seeker_is_offered_a_bot_and_races_it(new_page, site):
    page = new_page(site.guest(), "/")
    code = seek(page, 6, 60)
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
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3600_000; }")
    shown = page.locator("#time").inner_text()
    expect(page.locator("#time")).not_to_have_text(shown)
    expect(page.locator("#time")).to_have_text(re.compile(r"^4:"))
    age_room(site, code, 300)
    expect(page.locator("#result-remark")).to_have_text("Time ran out. Nobody found this one.")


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
    expect(pests_page.locator("#gone-reason")).to_have_text("The host removed you from this room.")
    expect(pests_page.locator("#gone").get_by_role("link")).to_have_text(["Back to the dashboard"])


@pytest.mark.drill
def test_a_solver_leaves_an_idler_is_removed_and_one_left_out_asks_for_the_next_round(new_page, site):
    table = Table(site, 4, relaxed=True)
    answer = table.begin()
    host, solver, idler, slow = table.visitors
    page, slows_page = (new_page(one, f"/r/{table.code}/") for one in (host, slow))
    table.sockets[1].send("guess", row=2, word=answer)
    expect(page.locator("#news")).to_have_text(f"{solver.me['nickname']} solved it on row 2!")
    table.sockets[1].send("leave")
    table.sockets[1].close_code()
    guess(page, answer)
    button(page, "Wait for my points").click()
    button(page, "Players").click()
    audit(page)
    button(page, f"Remove {idler.me['nickname']}").click()
    button(page, "Remove").click()
    guess(slows_page, answer)
    expect(page.locator("#result-remark")).to_contain_text(
        f"{solver.me['nickname']} solved it 1st, but left."
    )
    expect(page.locator("#scores .badge")).to_have_text(["Left", "Removed"])

    solver.join(table.code)
    solver.room_socket(table.code).until()
    button(page, "Play again").click()
    button(page, "Start").click()
    expect(slows_page.locator("#status")).to_have_text("This round began without you.")
    audit(slows_page)
    button(slows_page, "Play the next round").click()
    expect(slows_page.locator("#status")).to_contain_text("You play from the next one")


def test_a_seeker_in_a_hidden_tab_hears_of_a_round_and_is_merged_into_its_room(new_page, site):
    options = {"length": 6, "difficulty": "advanced", "minutes": 15}
    rival, third, seeker = site.guest(), site.guest(), site.guest()
    code = rival.post("/api/match", **options).json()["code"]
    third.post("/api/match", **options).raise_for_status()
    socket, leaver = rival.room_socket(code), third.room_socket(code)
    leaver.until()
    socket.send("start")
    socket.send("guess", row=1, word=MISSES[6][0])
    socket.until(phase="playing")
    page = new_page(seeker, f"/r/{seeker.post('/api/match', **options).json()['code']}/")
    expect(page.locator("#outlook")).to_contain_text("A round like yours ends within 14:")
    page.get_by_label("Choose a nickname").fill(f"Enid_{code}")
    button(page, "Save").click()
    expect(page.locator("#players")).to_contain_text(f"Enid_{code}")
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    leaver.send("leave")
    leaver.close_code()
    socket.send("guess", row=2, word=site.room_answer(code))
    socket.send("again")
    expect(page).to_have_url(f"/r/{code}/")
    expect(page).to_have_title(re.compile("^Race on!"))
    socket.send("leave")
    socket.close_code()
    age_room(site, code, 12)
    expect(marked_rows(page)).to_have_count(1)
    guess(page, site.room_answer(code))
    expect(page).to_have_title(re.compile("^VS"))
    rival.post("/api/match", **options)
    expect(page).to_have_title(re.compile("^A rival is here!"))
    for visitor in (rival, seeker):
        visitor.post(f"/api/rooms/{code}/leave")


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
    expect(page.locator("#gone-reason")).to_have_text("You left this room.")
    with page.expect_navigation():
        button(page, "Find another match").click()
    assert room_code(page) != code
    expect(page.locator("#options")).to_contain_text("4 letters")
    visitor.post(f"/api/rooms/{room_code(page)}/leave")


def test_removing_and_leaving_are_told_truly_to_the_host_and_on_the_big_screen(new_page, site):
    host, bobby, dora = (site.account() for _ in range(3))
    code = host.host(relaxed=True)
    # Short enough to leave room for Add beside it, though not for a badge too.
    carl = site.account(f"c{code.lower()}")
    for one in (bobby, carl, dora):
        one.join(code)
    sockets = [one.room_socket(code) for one in (bobby, carl, dora)]
    page, screen = new_page(host, f"/r/{code}/"), new_page(None, f"/r/{code}/screen/")
    expect(page.locator("#next-step")).to_have_text("4 players are ready.")
    answer = begin_round(page, site, code)
    button(page, "Players").click()
    button(page, f"Remove {bobby.me['nickname']}").click()
    expect(page.locator("#kick-cost")).to_contain_text("Their board won't count.")
    play_words(sockets[0], answer)
    expect(page.locator("#kick-cost")).to_contain_text("Their win stands.")
    button(page, "Remove").click()
    button(page, "Players").click()
    button(page, f"Remove {carl.me['nickname']}").click()
    play_words(sockets[1], answer)
    sockets[1].send("leave")
    expect(page.locator("#kick")).to_be_hidden()
    play_words(sockets[2], answer)
    enter(page, answer)

    expect(screen.locator("#solvers .gold")).to_have_text(["1st", "3rd", "4th"])
    expect(screen.locator("#missing-places")).to_have_text(f"{carl.me['nickname']} solved it 2nd, but left.")
    adds = page.locator("#scores [data-befriend] button")
    expect(adds).to_have_count(2)
    button(page, f"Remove {dora.me['nickname']}").click()
    button(page, "Remove").click()
    expect(adds).to_have_count(1)
    name, add = page.locator(f"[data-racer='{carl.id}']").bounding_box(), adds.bounding_box()
    screen.set_viewport_size({"width": 1280, "height": 720})
    assert add["y"] < name["y"] + name["height"] / 2 < add["y"] + add["height"]


def test_a_vs_lobby_says_that_a_guest_makes_the_round_unrated(new_page, site):
    seeker, guest = site.account(), site.guest()
    page = new_page(seeker, "/")
    code = seek(page, 4, 60)
    note = page.get_by_text("A round with a guest in it is unrated.")
    expect(page.locator("#next-step")).to_have_text("Looking for rivals…")
    expect(note).to_be_hidden()
    guest.post("/api/match", length=4, difficulty="normal", minutes=60)
    expect(note).to_be_visible()
    guest.post(f"/api/rooms/{code}/leave")
    expect(note).to_be_hidden()
    # The next test on this site may use the same queue.
    seeker.post(f"/api/rooms/{code}/leave")

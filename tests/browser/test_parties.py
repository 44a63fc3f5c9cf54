"""Parties as a class meets them: a presenter, the big screen and phones."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import SMALL_PHONE, button, enter, fill, guess, marked_rows, room_code
from tests.browser.walls import WALLS, check_wall
from tests.support import crowds, parties
from tests.support.tables import age_room
from tests.support.words import MISSES

CLUE = (
    "A creature with the front of an eagle and the back of a horse, "
    "which must be bowed to before it is ridden, or so the tales say. <b>Bold</b>"
)


def come_in(new_page, code, name):
    phone = new_page(None, f"/r/{code}/", viewport=SMALL_PHONE)
    fill(phone, name=name)
    button(phone, "Join the game").click()
    expect(phone.locator("#seats-title")).to_have_text(name)
    return phone


@pytest.mark.drill
def test_a_class_of_thirty_plays_the_teachers_words(new_page, site):
    teacher = new_page(None, "/", viewport=WALLS[1])
    teacher.get_by_role("link", name="Host a party").first.click()
    teacher.get_by_label("Paste yours").check()
    fill(teacher, words=f"hippogriff: {CLUE}\ncat: It purrs", rounds="2")
    button(teacher, "Check the words").click()
    audit(teacher)
    button(teacher, "Open the party").click()
    code = room_code(teacher)
    expect(teacher.locator(".qr svg")).to_be_visible()
    screen = new_page(None, f"/r/{code}/screen/")
    mia, jurgen, rude = (come_in(new_page, code, name) for name in ("Mia", "Jürgen", "<i>Smelly</i>"))
    others = [parties.enter(site, code, f"Pupil {n}") for n in range(27)]
    expect(screen.locator("#names li")).to_have_count(30)
    check_wall(screen)
    for page in (teacher, mia):
        audit(page)

    teacher.locator("#names").get_by_text("<i>Smelly</i>").click()
    button(teacher, "Helping hand…").click()
    teacher.get_by_label("Helping hand").check()
    teacher.get_by_label("New name").fill("Sam")
    audit(teacher)
    button(teacher, "Rename").click()
    expect(screen.locator("#names")).not_to_contain_text("Smelly")
    button(mia, "🎉").click()
    expect(screen.locator(".floating")).to_contain_text("Mia")

    for number, start in enumerate(("Start", "Next round"), 1):
        button(teacher, start).click()
        others[-1].until(round=number, phase="playing")
        expect(screen.locator("#wall > li")).to_have_count(30)
        answer = site.room_answer(code)
        expect(mia.locator("#board .current .tile")).to_have_count(len(answer))
        expect(rude.locator("#hint")).to_have_text(f"Starts with {answer[0].upper()}")
        expect(mia.locator("#clue-text")).to_have_text(CLUE if len(answer) == 10 else "It purrs")
        jurgen.set_viewport_size(SMALL_PHONE)
        assert jurgen.evaluate("document.documentElement.scrollHeight") <= SMALL_PHONE["height"]
        guess(jurgen, "q" * len(answer))
        jurgen.reload()
        expect(marked_rows(jurgen)).to_have_count(1)
        guess(mia, answer)
        for socket in others[:20]:
            socket.until(lambda room: room["phase"] == "playing" and not room["rows"])
            parties.play_words(socket, "z" * len(answer), answer)
        expect(screen.locator("#wall [data-status=solved]")).to_have_count(21)
        expect(mia.locator("#rivals li")).to_have_count(3)
        assert not [
            word
            for word in (answer, "qqq", "zzz")
            if word in screen.locator("main").inner_text().lower().replace("creature", "")
        ]
        assert "Pupil" not in jurgen.locator("#announcer").inner_text()
        check_wall(screen)
        if start == "Start":
            for page in (screen, mia, jurgen):
                audit(page)
        button(teacher, "End the round").click()
        expect(screen.locator("#answer-word")).to_have_text(answer.upper())
        expect(jurgen.locator("#result-remark")).to_contain_text("22nd")
        check_wall(screen)

    expect(screen.locator("#heading")).to_have_text("Mia wins!")
    expect(mia.locator("#result-title")).to_have_text("You win!")
    for page in (screen, mia):
        audit(page)
    with teacher.context.expect_page() as opened:
        teacher.locator("#final-results").click()
    expect(opened.value.locator(".chips").first).to_have_text("Jürgen 0 of 2")
    audit(opened.value)
    button(teacher, "Manage").click()
    button(teacher, "End the party").click()
    button(teacher, "End it").click()
    expect(mia.locator("#gone-reason")).to_contain_text("The party has ended")
    for page in (screen, teacher):
        expect(page.locator("#gone-title")).to_have_text("That's all")


@pytest.mark.parametrize("players", [3, pytest.param(100, marks=pytest.mark.drill)])
def test_the_wall_fits_any_party(new_page, site, players):
    teacher = site.guest()
    pack = teacher.post("/api/packs", name="Beasts", words=[{"word": "hippogriff", "clue": CLUE}]).json()[
        "id"
    ]
    code = parties.open_party(teacher, presenting=True, format="teams", teams=6, rounds=1, pack=pack)
    page = new_page(teacher, f"/r/{code}/screen/")
    pupils = [site.guest() for _ in range(players)]
    for at, pupil in enumerate(pupils):
        pupil.post(f"/api/rooms/{code}/join", name=f"Wilhelmina Wombat{at:03}").raise_for_status()
    expect(page.locator("#names li")).to_have_count(players)
    check_wall(page)
    button(page, "Start").click()
    expect(page.locator("#wall > li")).to_have_count(players)
    for pupil in pupils[:3]:
        check_wall(page)
        if left_off := page.locator("#wall > li[hidden]").count():
            expect(page.locator("#wall-more")).to_have_text(f"{left_off} more are here too")
        parties.play_words(pupil.room_socket(code), site.room_answer(code))
    if players > 3:
        button(page, "End the round").click()
    expect(page.locator("#podium li")).to_have_count(3)
    check_wall(page)


def test_a_crowd_is_shown_as_figures_and_its_host_finds_anyone(new_page, site):
    teacher = site.guest()
    code = parties.open_party(teacher, presenting=True, format="teams")
    pupil = site.guest()
    pupil.post(f"/api/rooms/{code}/join", name="Zoë").raise_for_status()
    zoe = new_page(pupil, f"/r/{code}/")
    crowds.on_site(site, crowds.gather, code, 149)
    page = new_page(teacher, f"/r/{code}/screen/", viewport=WALLS[1])
    expect(page.locator("#heading")).to_have_text("150 players")
    expect(page.locator("#names-more")).to_have_text("130 more are here too")

    button(page, "Manage").click()
    expect(page.locator("#roster-hint")).to_contain_text("Showing 30 of 150")
    page.get_by_label("Find a player by name").fill("zoe")
    button(page, "Zoë, team 1").click()
    page.locator("#team").select_option("2")
    expect(zoe.locator("#own-team")).to_have_text("Team 2")
    page.keyboard.press("Escape")
    expect(button(page, "Zoë, team 2")).to_be_visible()
    page.get_by_label("Find a player by name").fill("pupil 78")
    page.locator("#roster").get_by_text("Pupil 78").click()
    page.get_by_label("New name").fill("Omar")
    button(page, "Rename").click()
    expect(page.locator("#roster bdi")).to_have_text(["Omar"])
    page.get_by_label("Find a player by name").fill("pupil 77")
    page.locator("#roster").get_by_text("Pupil 77").click()
    button(page, "Remove").click()
    page.locator("#confirm-now").click()
    button(page, "Let Pupil 77 back").click()
    expect(page.get_by_text("Pupil 77 can now join again")).to_be_visible()
    audit(page)
    page.keyboard.press("Escape")

    button(page, "Start").click()
    expect(page.locator("#crowd td.guessing").first).to_have_text("149")
    crowds.on_site(site, crowds.guess, code, [pupil.id])
    guess(zoe, "bikes")
    expect(page.locator("#wall [data-status=solved]")).to_have_count(10)
    check_wall(page)
    audit(page)
    button(page, "End the round").click()
    expect(page.locator("#crowd-result")).to_be_visible()
    check_wall(page)
    expect(zoe.locator("#result-remark")).to_contain_text(
        re.compile(r"of 149, .* Pupil \d+ is just ahead, by 2")
    )


@pytest.mark.drill
def test_a_playing_host_runs_a_knockout_from_a_phone_and_hands_it_over(new_page, site):
    host = new_page(None, "/parties/")
    host.get_by_label("Knockout").check()
    host.get_by_label("Play too").check()
    fill(host, name="Gran")
    button(host, "Open the party").click()
    code = room_code(host)
    expect(button(host, "Start")).to_have_attribute("aria-disabled", "true")
    audit(host)
    ben = come_in(new_page, code, "Ben")
    button(host, "Start").click()
    guess(host, MISSES[5][0])
    enter(ben, site.room_answer(code))
    expect(ben.locator("#rivals .marked")).to_have_count(1)
    button(host, "Run the party").click()
    button(host, "End the round").click()
    expect(host.locator("#result-title")).to_have_text("Ben wins!")
    button(host, "Manage").click()
    button(host, "Ben").click()
    button(host, "Make host").click()
    button(host, "Hand over").click()
    expect(button(host, "Manage")).to_be_hidden()
    button(ben, "Manage").click()
    ben.get_by_role("link", name="Change options").click()
    ben.get_by_label("Present").check()
    ben.get_by_role("radio", name="Teams").check()
    button(ben, "Save").click()
    expect(ben.locator("#names li")).to_have_text(["1Gran"])
    expect(host.locator("#own-team")).to_have_text("Team 1")


def test_a_pupil_who_stands_in_for_a_sleeping_host_can_only_run_rounds(new_page, site):
    host = site.guest()
    code = parties.open_party(host, name="Ms Reed", minutes=None)
    mia = come_in(new_page, code, "Mia")
    age_room(site, code, 130)
    expect(mia.locator("#next-step")).to_have_text("The host is away, so you run the rounds.")
    expect(button(mia, "Manage")).to_be_hidden()
    audit(mia)
    button(mia, "Start").click()
    expect(button(mia, "End the round")).to_be_visible()
    expect(button(mia, "Run the party")).to_be_hidden()
    guess(mia, MISSES[5][0])
    button(mia, "End the round").click()
    button(mia, "End it").click()
    expect(button(mia, "Next round")).to_be_visible()
    host.room_socket(code).until()
    expect(button(mia, "Next round")).to_be_hidden()
    expect(mia.locator("#next-step")).to_have_text("Waiting for the next round…")


def test_the_big_screen_still_counts_a_solver_who_has_left(new_page, site):
    teacher = site.guest()
    code = parties.open_party(teacher, presenting=True)
    remote, screen = teacher.room_socket(code), new_page(None, f"/r/{code}/screen/")
    mia, ben, _ = (parties.enter(site, code, name) for name in ("Mia", "Ben", "Cat"))
    remote.send("start")
    remote.until(phase="playing")
    for pupil in (mia, ben):
        parties.play_words(pupil, site.room_answer(code))
    remote.send("end_round")
    mia.until(phase="scorecard")
    mia.send("leave")
    expect(screen.locator("#standings li")).to_have_count(2)
    expect(screen.locator("#status")).to_have_text("2 of 3 solved it")
    expect(screen.locator("#solvers bdi")).to_have_text(["Mia", "Ben"])


def test_the_big_screen_drops_a_removed_solvers_news_and_explains_the_missing_place(new_page, site):
    teacher = site.guest()
    code = parties.open_party(teacher, presenting=True)
    remote, screen = teacher.room_socket(code), new_page(None, f"/r/{code}/screen/")
    sam, uma, _ = (parties.enter(site, code, name) for name in ("Sam", "Uma", "Cat"))
    remote.send("start")
    expect(screen.locator("#wall > li")).to_have_count(3)
    # With the page's clock stopped, news never grows old.
    screen.evaluate("() => { performance.now = () => 0; }")
    parties.play_words(sam, site.room_answer(code))
    expect(screen.locator("#status")).to_have_text("Sam solved it on row 1!")
    remote.send("kick", player=sam.visitor.id)
    expect(screen.locator("#status")).to_have_text("0 of 2 solved it")
    parties.play_words(uma, site.room_answer(code))
    remote.send("end_round")
    expect(screen.locator("#solvers .gold")).to_have_text(["2nd"])
    expect(screen.locator("#missing-places")).to_have_text("An earlier solver is no longer in the party.")
    check_wall(screen)


def test_the_best_player_of_a_losing_team_is_told_both_places(new_page, site):
    teacher = site.guest()
    code = parties.open_party(teacher, presenting=True, format="teams", teams=2, rounds=1)
    remote, mia = teacher.room_socket(code), come_in(new_page, code, "Mia")
    rival, teammate = (parties.enter(site, code, name) for name in ("Ben", "Cat"))
    remote.send("start")
    remote.until(phase="playing")
    guess(mia, answer := site.room_answer(code))
    parties.play_words(rival, answer)
    parties.play_words(teammate, MISSES[5][0])
    remote.send("end_round")
    expect(mia.locator("#result-title")).to_have_text("Team 2 wins!")
    expect(mia.locator("#result-remark")).to_have_text(
        "Your team came 2nd. Among the players you were 1st, with 9 points."
    )
    sheet = new_page(teacher, f"/r/{code}/results/")
    expect(sheet.locator("#team-totals li")).to_have_text(["Team 2 8 points", "Team 1 4.50 points"])
    expect(sheet.locator(".card", has_text="Who struggled")).not_to_contain_text("Team")


def test_a_void_board_is_not_headed_as_a_miss(new_page, site):
    teacher = site.guest()
    code = parties.open_party(teacher, presenting=True)
    remote, mia = teacher.room_socket(code), come_in(new_page, code, "Mia")
    remote.send("start")
    guess(mia, MISSES[5][0])
    # The round began an hour ago, and the site was down when its three minutes ran out.
    down = [f"{datetime.now(UTC) - timedelta(minutes=ago):%Y-%m-%d %H:%M:%S}" for ago in (59, 50)]
    site.sql('INSERT INTO core_outage (start, "end") VALUES (%s, %s)', *down)
    age_room(site, code, 3600)
    expect(mia.locator("#result-title")).to_have_text("No contest")


@pytest.mark.drill
def test_a_sixth_watches_a_custom_room_whose_players_react_and_mute(new_page, site):
    host, rival = site.guest(), site.guest()
    code = host.host(seats=2)
    rival.join(code)
    first, second = (new_page(one, f"/r/{code}/") for one in (host, rival))
    watcher = new_page(None, f"/r/{code}/")
    watcher.get_by_role("link", name="Watch instead").click()
    expect(watcher.locator("#names li:not(.away)")).to_have_count(2)
    expect(watcher.get_by_text(code, exact=True).first).to_be_visible()
    button(second, "Hide reactions").click()
    button(first, "👏").click()
    expect(watcher.locator(".floating")).to_contain_text("👏")
    expect(second.locator(".floating")).to_have_count(0)
    first.get_by_label("Allow reactions").click()
    expect(button(second, "Hide reactions")).to_be_hidden()
    button(first, "Start").click()
    guess(first, MISSES[5][0])
    expect(watcher.locator("#wall .used")).to_have_count(2)
    enter(second, answer := site.room_answer(code))
    expect(watcher.locator("#answer-word")).to_have_text(answer.upper())
    audit(watcher)


def test_a_presenter_goes_on_by_key_but_not_past_the_podium(new_page, site):
    teacher = site.guest()
    code = parties.open_party(teacher, presenting=True, rounds=2)
    mia, ben = (parties.enter(site, code, name) for name in ("Mia", "Ben"))
    wall = new_page(teacher, f"/r/{code}/", viewport=WALLS[1])
    parties.enter(site, code, "Idle")
    expect(wall.locator("#names li")).to_have_count(3)
    expect(button(wall, "Start")).to_be_visible()
    for key, solvers in (("Space", (mia, ben)), ("PageDown", (ben, mia))):
        wall.keyboard.press(key)
        expect(wall.locator("#racing")).to_be_visible()
        for socket in solvers:
            socket.until(lambda room: room["phase"] == "playing" and not room["rows"])
            parties.play_words(socket, site.room_answer(code))
            if (key, socket) == ("Space", mia):
                # Each follows the other by a few milliseconds, and equal gaps would make the match a tie.
                age_room(site, code, 60)
        button(wall, "End the round").click()
        expect(wall.locator("#scoring")).to_be_visible()
    wall.keyboard.press("PageDown")
    late = new_page(None, f"/r/{code}/")
    fill(late, name="Late")
    button(late, "Join the game").click()
    expect(late.locator("#result-remark")).to_have_text("You play from the next match.")
    expect(wall.locator("#standings li")).to_have_count(4)
    expect(wall.locator("#podium li")).to_have_count(2)
    expect(wall.locator("#status")).to_contain_text("Level on points")
    expect(wall.locator("#heading")).to_have_text("Mia wins!")


def test_the_wall_shows_long_names_whole_and_singles_nobody_out(new_page, site):
    teacher = site.guest()
    code = parties.open_party(teacher, presenting=True, format="teams")
    names = ["Golden Squirrel", "Brave Otter", "Jürgen", *(f"Pupil {n}" for n in range(25))]
    pupils = [parties.enter(site, code, name) for name in names]
    wall = new_page(teacher, f"/r/{code}/", viewport=WALLS[1])
    button(wall, "Start").click()
    expect(wall.locator("#wall > li")).to_have_count(28)
    cut = "names => names.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.innerText)"
    assert wall.locator("#wall bdi").evaluate_all(cut) == []
    parties.play_words(pupils[0], site.room_answer(code))
    button(wall, "End the round").click()
    expect(wall.locator("#standings li")).to_have_count(1)


def test_a_host_who_is_choosing_options_is_not_away(new_page, site):
    host = site.guest()
    code = parties.open_party(host)
    mia = parties.enter(site, code, "Mia")
    audit(new_page(host, f"/r/{code}/options/"))
    assert mia.until(lambda room: room["counts"]["connected"] == 2)


def test_a_presenter_is_warned_before_another_seat_ends_the_party(new_page, site):
    teacher = site.guest()
    code = parties.open_party(teacher, presenting=True)
    pupil = parties.enter(site, code, "Mia")
    assert "for everyone" in teacher.get(f"/r/{site.guest().host()}/").text
    page = new_page(teacher, "/")
    button(page, "Quick match").click()
    expect(page.get_by_role("dialog")).to_contain_text("That ends your party for everyone.")
    button(page, "Stay").click()
    assert teacher.get("/api/rooms/current").json()["code"] == code

    button(page, "Host a room").click()
    button(page, "Create the room").click()
    button(page, "Leave it").click()
    assert room_code(page) != code
    assert pupil.close_code() == 4404


def test_the_host_renames_and_removes_a_pupil_who_left_in_mid_match(new_page, site):
    teacher = site.guest()
    code = parties.open_party(teacher, name="Ms Reed")
    mia, _ = (parties.enter(site, code, name) for name in ("Mia", "Ben"))
    page = new_page(teacher, f"/r/{code}/", viewport=SMALL_PHONE)
    button(page, "Start").click()
    mia.until(phase="playing")
    parties.play_words(mia, site.room_answer(code))
    mia.send("leave")
    button(page, "Run the party").click()
    button(page, "Mia, left").click()
    page.locator("#new-name").fill("Mia B")
    button(page, "Rename").click()
    expect(button(page, "Mia B, left")).to_be_visible()
    button(page, "Mia B, left").click()
    page.locator("#remove").click()
    page.locator("#confirm-now").click()
    expect(page.locator("#roster bdi")).to_have_text(["Ben", "Ms Reed"])

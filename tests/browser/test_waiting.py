"""Rounds in which one player holds up the others. The stored room is aged, to save the wait."""

import json

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import button, guess, race_a_rival, row
from tests.support.parties import play_words
from tests.support.words import MISSES


def age(site, code, seconds):
    """As if the round had begun, and everyone had last guessed or gone, so much earlier."""

    def earlier(fields):
        times = {"started_at", "active_at", "away_since"}
        return {name: value - seconds if value and name in times else value for name, value in fields.items()}

    ((text,),) = site.sql("SELECT state FROM rooms_roomrow WHERE code = %s", code)
    state = json.loads(text, object_hook=earlier)
    state["room"]["excused_until"] = 0
    state["version"] += 1
    query = "UPDATE rooms_roomrow SET state = %s, version = %s, deadline = %s WHERE code = %s"
    state["deadline"] = 1
    site.sql(query, json.dumps(state), state["version"], 1, code)


def test_typing_answers_the_question_and_silence_leaves_the_round(new_page, site):
    options = {"length": 4, "difficulty": "advanced", "minutes": 30}
    idler, rival = site.guest(), site.guest()
    code = idler.post("/api/match", **options).json()["code"]
    rival.post("/api/match", **options).raise_for_status()
    socket, page = rival.room_socket(code), new_page(idler, f"/r/{code}/")
    button(page, "Start").click()
    guess(page, MISSES[4][0])
    play_words(socket, *MISSES[4][1:6])

    socket.send("react", emoji="👏")
    socket.receive("reactions")
    page.keyboard.type("a")
    assert page.locator(".floating").count() == 0

    age(site, code, 61)
    expect(page.locator("#idle")).to_be_visible()
    audit(page)
    page.locator("[data-key=b]").click()
    expect(page.locator("#idle")).to_be_hidden()
    expect(row(page, 2)).to_have_text("AB")

    age(site, code, 91)
    expect(page.locator("#gone-reason")).to_contain_text("You didn't answer")
    assert socket.until(phase="scorecard")["scorecard"]["results"][0]["left_because"] == "idle"


def test_one_who_is_done_ends_a_relaxed_round_that_the_others_have_slept_through(new_page, site):
    page, socket, answer = race_a_rival(new_page, site)
    code = socket.until(phase="playing")["code"]
    guess(page, answer)
    button(page, "Wait for my points").click()
    expect(page.locator("#all-away")).to_be_hidden()
    socket.close()
    expect(page.locator("#all-away")).to_contain_text("You can end the round in")
    expect(button(page, "End the round")).to_be_hidden()
    age(site, code, 120)
    expect(button(page, "End the round")).to_be_visible()
    audit(page)
    button(page, "End the round").click()
    expect(page.locator("#result-remark")).to_contain_text("their boards don't count")
    expect(page.locator("#result-title")).to_have_text("YOU WIN!!")


def test_a_vs_scorecard_mentions_a_bot_once_and_waits_for_play_again(new_page, site):
    player = site.account()
    code = player.post("/api/match", length=6, difficulty="advanced", minutes=30).json()["code"]
    page = new_page(player, f"/r/{code}/")
    button(page, "Easy").click()
    expect(page.locator("#players")).to_contain_text("Bot")
    button(page, "Start").click()
    guess(page, MISSES[6][0])
    guess(page, site.room_answer(code))
    expect(page.locator("#counted")).to_contain_text("a bot played")
    expect(page.locator(".banner .rivalry")).to_have_count(0)
    page.get_by_role("button", name="Remove").click()
    expect(page.locator("#seat-count")).to_have_text("1 of 5")
    expect(page.locator("#next-step")).to_have_text("Another round?")
    button(page, "Play again").click()
    expect(page.locator("#next-step")).to_have_text("Looking for rivals…")
    player.post(f"/api/rooms/{code}/leave")

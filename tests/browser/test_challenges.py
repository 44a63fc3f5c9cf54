import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import SMALL_PHONE, button, fill, guess, race_a_rival, row, solo_game
from tests.support.words import MISSES

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def link(page, name):
    return page.get_by_role("link", name=name, exact=True).filter(visible=True).last


def copied_link(page):
    """The second of the two taps."""
    button(page.get_by_role("dialog", name="Beat my game"), "Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()").splitlines()[-1]


@pytest.mark.drill
def test_a_challenge_is_answered_and_returned(new_page, site):
    first = site.guest()
    path, answer = solo_game(first)
    senders = new_page(first, path, **CLIPBOARD)
    for word in (*MISSES[5][:2], answer):
        guess(senders, word)
    button(senders, "Challenge a friend").click()
    address = copied_link(senders)
    audit(senders)
    senders.goto("/help/")

    page, name = new_page(None, address), f"Nan_{first.id}"
    audit(page)
    fill(page, nickname=name)
    button(page, "Play").click()
    expect(page.locator("#recording")).to_contain_text("Recording")
    guess(page, MISSES[5][3])
    audit(page)
    guess(page, answer)
    expect(page.locator("#result-remark")).to_contain_text(f"You beat {first.me['nickname']}")
    audit(page)

    expect(senders.locator("[data-notice]")).to_contain_text(f"{name} beat your game on row 2")
    audit(senders)
    button(senders, "See").click()
    expect(senders.locator("#results h3")).to_have_text([name, "You"])
    audit(senders)

    link(page, "Challenge back").click()
    fill(page, word="Chimpanzee", clue="<b>An ape</b>")
    audit(page)
    button(page, "Send the challenge").click()
    expect(page.get_by_text(f"Sent to {first.me['nickname']}")).to_be_visible()

    expect(senders.locator("[data-notice]")).to_have_text([f"{name} challenges you.Open"])
    button(senders, "Open").click()
    button(senders, "Play").click()
    expect(senders.locator("#clue")).to_contain_text("<b>An ape</b>")
    guess(senders, "woodpecker")
    senders.get_by_role("link", name="Home").click()
    button(senders, "Go home").click()
    senders.get_by_role("link", name="Challenges").click()
    audit(senders)
    senders.locator("#waiting a").click()
    button(senders, "Continue").click()
    guess(senders, "chimpanzee")
    link(senders.locator("#result"), "Everyone's boards").click()
    expect(senders.locator("#verdict")).to_have_text(f"You found {name}'s word!")
    audit(senders)
    expect(page.locator("[data-notice]")).to_contain_text("found your word on row 2")


def test_the_recording_keeps_its_real_pace_and_fits_a_small_phone(new_page, site):
    sender, player = site.guest(), site.guest()
    path, answer = solo_game(sender)
    game = path.split("/")[2]
    for number, word in enumerate((MISSES[5][0], answer), 1):
        sender.post(f"/api/games/{game}/guesses", row=number, word=word).raise_for_status()
    token = sender.post("/api/challenges", game=game).json()["token"]
    pace = f'[["{MISSES[5][0]}", 600], ["{answer}", 1200]]'
    site.sql(f"UPDATE game_challenge SET guesses = '{pace}' WHERE token = '{token}'")
    page = new_page(player, viewport=SMALL_PHONE)
    page.clock.install()
    page.goto(f"/c/{token}/")
    button(page, "Play").click()
    for state, used in (("On row 1", 0), ("On row 2", 1), ("Solved: row 2, 20:00", 2)):
        expect(page.locator("#recording-state")).to_have_text(state)
        expect(page.locator("#recording .used")).to_have_count(used)
        page.clock.fast_forward(600_000)
    recording, first, last, keys = (
        part.bounding_box()
        for part in (page.locator("#recording"), row(page, 1), row(page, 6), page.locator("#keyboard"))
    )
    assert recording["y"] + recording["height"] <= first["y"] < last["y"] + last["height"] <= keys["y"]
    assert keys["y"] + keys["height"] <= SMALL_PHONE["height"]


def test_a_scorecard_and_its_review_give_the_same_challenge_with_its_starter_word(new_page, site):
    page, rival, answer = race_a_rival(new_page, site, page_options=CLIPBOARD)
    rival.send("guess", row=2, word=answer)
    guess(page, answer)
    button(page, "Challenge a friend").click()
    address = copied_link(page)
    page.goto(page.locator("#review").get_attribute("href"))
    button(page, "Challenge a friend").click()
    assert copied_link(page) == address
    receivers = new_page(None, address)
    button(receivers, "Play").click()
    expect(row(receivers, 1)).to_have_text(MISSES[5][0].upper())
    guess(receivers, answer)
    expect(receivers.locator("#result-row")).to_have_text("2/6")


def test_a_notice_waits_for_the_end_of_a_game_and_is_dismissed_on_every_device(new_page, site):
    player, sender = site.account(), site.account()
    path, answer = solo_game(player)
    playing, other = new_page(player, path), new_page(player, "/help/")
    sender.post("/api/challenges", word="cat", to=player.id).raise_for_status()
    expect(other.locator("[data-notice]")).to_be_visible()
    expect(playing.locator("[data-notice]")).to_have_count(1)
    assert playing.locator("[data-notice]").is_hidden()
    guess(playing, answer)
    button(playing.locator("#result"), f"Dismiss: {sender.me['nickname']} challenges you.").click()
    expect(other.locator("[data-notice]")).to_have_count(0)


def test_a_notice_waits_for_a_guest_who_is_away_until_they_open_its_page(new_page, site):
    sender, player = site.guest(), site.guest()
    token = sender.post("/api/challenges", word="cat").json()["token"]
    game = player.post(f"/api/challenges/{token}/play").json()["id"]
    player.post(f"/api/games/{game}/guesses", row=1, word="cat").raise_for_status()
    page = new_page(sender, "/stats/")
    expect(page.locator("[data-notice]")).to_contain_text("found your word on row 1")
    with page.expect_response("**/dismiss"):
        page.goto(f"/c/{token}/")
    assert sender.get("/api/notices").json() == []

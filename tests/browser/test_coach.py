import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import (
    LAPTOP,
    PHONE,
    SMALL_PHONE,
    button,
    close,
    guess,
    marked_rows,
    race_a_rival,
    solo_game,
)
from tests.support.services import wait_for


def add_row(page, word, marks=""):
    page.get_by_label("Word", exact=True).fill(word)
    page.get_by_label("Marks").fill(marks)
    page.keyboard.press("Enter")


def test_the_helper_by_tapping_typing_and_undoing(new_page):
    page = new_page(None, "/helper/")
    expect(page.locator("#suggestions li")).to_have_count(5)
    add_row(page, "SEASE")
    for place in range(4):
        page.locator(f"#tile-0-{place}").click()
    expect(page.locator("#remaining")).to_contain_text("essay")
    expect(page.locator("#rows small")).to_contain_text("words out")
    audit(page)
    add_row(page, "eerie", "00000")
    expect(page.locator("#verdict")).to_contain_text("Row 2 contradicts")
    audit(page)
    button(page, "Undo").click()
    page.reload()
    button(page, "Play essay").click()
    for place in [*range(5)] * 2:
        page.locator(f"#tile-1-{place}").click()
    expect(page.locator("#verdict")).to_contain_text("Solved")


def test_the_helper_in_the_visitors_language_and_then_another(new_page):
    page = new_page(None, "/helper/", viewport=SMALL_PHONE, locale="es-MX")
    page.context.add_cookies([{"name": "locale", "value": "en", "url": page.url.removesuffix("helper/")}])
    page.reload()
    language = page.get_by_label("Language", exact=True)
    expect(language).to_have_value("es")
    add_row(page, "слово")
    expect(page.get_by_text("The Cyrillic “С” isn't a letter in Spanish.")).to_be_visible()
    add_row(page, "Árbñz", "22200")
    expect(page.locator("#rows .tile")).to_contain_text(list("ARBÑZ"))
    expect(button(page, "Play árbol")).to_be_visible()
    audit(page)

    language.select_option("fr")
    expect(page.locator("#rows .tile")).to_contain_text(list("ARBNZ"))
    expect(page.locator("#remaining[lang=fr]")).to_contain_text("arbre")
    language.select_option("ru")
    expect(page.locator("#rows li")).to_have_count(0)
    button(page, "Undo").click()
    page.reload()
    expect(language).to_have_value("fr")
    expect(page.locator("#rows li")).to_have_count(1)


def test_the_helper_shows_other_games_answers_and_keeps_its_options(new_page):
    page = new_page(None, "/helper/")
    page.get_by_text("More options").click()
    page.get_by_label("Hard mode").check()
    add_row(page, "crane", "01000")
    add_row(page, "shout", "01110")
    with page.expect_request(lambda sent: sent.url.endswith("/api/helper") and sent.post_data_json["hard"]):
        page.reload()
    expect(page.get_by_role("switch", name="Hard mode")).to_be_checked()
    expect(page.locator("#verdict")).to_contain_text("Another game may use")
    expect(page.get_by_text("humor")).to_be_visible()


@pytest.mark.parametrize("viewport", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_helpers_lists_go_on_to_their_end_and_its_tiles_stay_put(new_page, viewport):
    page = new_page(None, "/helper/", viewport=viewport)
    for word in ("fuzzy", "vivid", "jumpy"):
        add_row(page, word)
    expect(page.locator("#rows small")).to_contain_text(["left"] * 3)
    page.get_by_text("The words left").click()
    more = page.locator("#remaining-more")
    count = int(more.inner_text().split()[2].replace(",", ""))
    more.click()
    expect(page.locator("#others-more")).to_have_attribute("hidden", "")
    assert len(page.locator("#remaining").inner_text().split()) == count > 200
    assert len(page.locator("#others").text_content().split()) > 500

    tile = page.locator("#tile-2-1")
    tile.evaluate("tile => tile.scrollIntoView()")
    place = tile.bounding_box()
    tile.click()
    assert tile.bounding_box() == place
    expect(page.locator("#verdict")).to_contain_text("contradicts")
    assert tile.bounding_box() == place


def test_the_helper_says_why_it_is_closed_and_a_solo_game_is_reviewed(new_page, site):
    visitor = site.guest()
    _, answer = solo_game(visitor)
    page = new_page(visitor, "/helper/")
    expect(page.get_by_role("main")).to_contain_text("ranked board")
    audit(page)
    page.get_by_role("link", name="Back to your game").click()
    for word in ("added", answer):
        guess(page, word)
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#steps li")).to_contain_text(["was a better guess", "Luck"])
    audit(page)


def test_a_rounds_review_shows_the_race(new_page, site):
    page, rival, answer = race_a_rival(new_page, site)
    rival.send("guess", row=2, word=answer)
    expect(page.locator(".rival")).to_contain_text("Solved")
    for word in ("tales", answer):
        guess(page, word)
    expect(page.locator("#counted")).to_have_text("In your stats only: the room was relaxed.")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Review").click()
    review = opened.value
    expect(review.locator("#timeline li")).to_contain_text(["1st", "2nd"])
    expect(review.locator("#boards .row")).to_have_count(5)
    audit(review)


def play_out(visitor, path, *words):
    for row, word in enumerate(words, 1):
        visitor.post(f"/api{path}guesses", row=row, word=word).raise_for_status()


def test_a_position_is_tried_again_beside_the_open_solo_game(new_page, site):
    visitor = site.guest()
    path, _ = solo_game(visitor)
    site.sql("UPDATE game_game SET answer = 'cloth' WHERE player_id = %s", visitor.id)
    play_out(visitor, path, "funny", "fuzzy", "cloth")
    open_path, _ = solo_game(visitor)
    page = new_page(visitor, path)
    page.get_by_role("link", name="Review").click()
    second = page.locator("#steps > li").nth(1)
    expect(second).to_contain_text("Wasted clue It uses F, U and Y, already ruled out.")
    second.get_by_text("possible words").click()
    expect(second.locator(".possible")).to_contain_text("cloth")
    audit(page)

    second.get_by_role("button", name="Try again from here").click()
    expect(marked_rows(page)).to_have_text(["FUNNY"])
    page.get_by_role("link", name="Home").click()
    expect(page.locator("#leave-cost")).to_contain_text("won't count")
    button(page, "Stay").click()
    answer = site.game_answer(page.url.split("/")[-2])
    assert answer != "cloth"
    guess(page, answer)
    expect(page.locator("#counted")).to_contain_text("Practice")
    audit(page)
    page.get_by_role("dialog").get_by_role("button", name="Try again").click()
    expect(marked_rows(page)).to_have_text(["FUNNY"])
    assert visitor.get("/api/games/current").json()["id"] in open_path
    assert visitor.get("/api/stats").json()["played"] == 1


@pytest.mark.drill
def test_after_a_daily_a_player_sees_where_they_stand(new_page, new_site):
    with new_site() as site:
        for number in range(10):
            visitor = site.guest()
            today = visitor.get("/api/daily").json()["date"]
            game = visitor.post("/api/daily", length=5, date=today).json()
            path, answer = f"/games/{game['id']}/", site.game_answer(game["id"])
            if number < 9:
                play_out(visitor, path, "tales", answer)
        page = new_page(visitor, path)
        guess(page, answer)
        expect(page.locator("#standing")).to_contain_text("You did better than 9 of the 9 others.")
        page.get_by_role("link", name="See how everyone did").click()
        expect(page.locator(".openers")).to_have_text("TALES 9 players")
        audit(page)
        close(page)


@pytest.mark.drill
def test_the_sites_own_schedule_brings_the_coach_to_the_stats(new_page, new_site):
    with new_site(REDIS_URL="") as site:
        visitor = site.guest()
        for _ in range(5):
            path, answer = solo_game(visitor)
            play_out(visitor, path, "tales", answer)
        wait_for(lambda: visitor.get("/api/coach").json()["games"], "the coach", timeout=120)
        page = new_page(visitor, "/stats/")
        expect(page.locator("#observations")).to_contain_text("Your favourite opener is TALES")
        audit(page)
        close(page)

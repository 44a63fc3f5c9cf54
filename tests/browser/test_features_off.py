"""A site that is restarted with parts turned off."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, guess, race_a_rival
from tests.support.friends import befriend
from tests.support.rooms import OPTIONS


@pytest.fixture
def site(new_site):
    with new_site() as site:
        yield site
        assert "Traceback" not in site.log_path.read_text()


def restart(site, off):
    site.stop()
    site.env["WIZORDLE_OFF"] = off
    site.start()


def test_with_all_off_no_script_makes_a_refused_call(site, new_page):
    ann, bob = site.account("Annabel"), site.account("Bobby")
    befriend(ann, bob)
    club = ann.post("/api/clubs", name="Year 4").json()
    pack = ann.post("/api/packs", name="Pets", words=[{"word": "otter"}]).json()["id"]
    token = bob.post("/api/challenges", word="otter").json()["token"]
    boards = [ann.post(f"/api/{path}/play").json() for path in (f"packs/{pack}", f"challenges/{token}")]
    duel = ann.post("/api/duels").json()
    code = ann.post("/api/match", **OPTIONS).json()["code"]
    restart(site, "vs, duels, challenges, profiles, packs")
    refused = []

    def watched(*args, **options):
        page = new_page(*args, **options)
        page.on("response", lambda reply: reply.status >= 400 and refused.append(reply.url))
        return page

    page = watched(ann)
    page.goto("/")
    expect(page.get_by_text("The site has closed your room.")).to_be_visible()
    assert site.room_state(code)["seats"] == []
    page.reload()
    expect(page.locator(".mode h2")).to_have_text(["Solo", "Custom"])
    button(page, "Play solo").click()
    page.wait_for_url("**/games/*/")
    for game in (*boards, ann.get("/api/games/current").json()):
        page.goto(f"/games/{game['id']}/")
        guess(page, site.game_answer(game["id"]))
        expect(page.locator("#result")).to_be_visible()
        expect(page.locator("#result a[href*=pack], #result a[href*=challenge], #challenge")).to_have_count(0)
    page.goto(f"/games/{duel['id']}/")
    expect(page.locator("#verdict")).to_contain_text("void")

    page.goto("/friends/")
    expect(page.locator("#friends").get_by_text("Bobby")).to_be_visible()
    expect(page.locator("#friends a")).to_have_count(0)
    for path in ("/leaderboard/", "/stats/", "/settings/", "/profile/", "/help/", "/events/new/"):
        page.goto(path, wait_until="networkidle")
    page.goto(f"/clubs/{club['id']}/homework/new/")
    button(page, "Set homework").click()
    page.wait_for_url(lambda url: "/homework/new/" not in url)
    page.goto("/parties/")
    page.get_by_label("A pack").check()
    button(page, "Open the party").click()
    page.wait_for_url("**/r/*/")

    page, _rival, answer = race_a_rival(watched, site, relaxed=False)
    guess(page, answer)
    expect(page.locator("#scorecard .rivalry").first).to_contain_text("You lead")
    assert refused == []


def test_without_vs_its_card_leads_to_duels(site, new_page):
    restart(site, "vs")
    page = new_page(site.account(), "/")
    expect(page.locator(".mode h2")).to_have_text(["Solo", "Duel", "Custom"])
    page.get_by_role("link", name="Duel").click()
    button(page, "Duel").click()
    page.wait_for_url("**/games/*/")

"""Rooms and clubs open in their own language, whatever the reader's."""

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import SMALL_PHONE, button, fill, room_code, row
from tests.support.friends import befriend


def language_of_board(page, visitor):
    page.wait_for_url("**/games/*/")
    return visitor.get(f"/api/games/{page.url.split('/')[-2]}").json()["language"]


def test_a_pole_founds_a_spanish_club_and_takes_its_party_into_german(new_page, site):
    founder = site.account()
    founder.post("/api/settings", language="pl").raise_for_status()
    host = new_page(founder, "/clubs/", viewport=SMALL_PHONE)
    expect(host.get_by_label("Language of the words")).to_have_value("pl")
    host.get_by_label("Language of the words").select_option("es")
    fill(host, name="La familia")
    audit(host)
    button(host, "Start the club").click()
    host.wait_for_url("**/clubs/*/")
    club = host.url
    button(host, "Play today's word").click()
    assert language_of_board(host, founder) == "es"

    host.goto(club)
    button(host, "Play together").click()
    code = room_code(host)
    expect(host.locator("#options")).to_contain_text("Español")
    friend = new_page(None, f"/r/{code}/", viewport=SMALL_PHONE, locale="en-GB")
    expect(friend.locator(".invitation")).to_contain_text("Español")
    fill(friend, name="Jürgen")
    button(friend, "Join the game").click()
    host.goto(f"/r/{code}/options/")
    expect(host.locator("#list-language")).to_have_value("es")
    host.locator("#list-language").select_option("de")
    audit(host)
    button(host, "Save").click()
    expect(friend.locator("#options")).to_contain_text("Deutsch")
    button(host, "Start").click()
    friend.locator("#keyboard").get_by_role("button", name="Ä", exact=True).click()
    expect(row(friend, 1)).to_have_text("Ä")


def test_a_friend_is_invited_to_a_room_in_the_hosts_language(new_page, site):
    host, friend = site.account(), site.account()
    befriend(host, friend)
    host.post("/api/settings", language="ru").raise_for_status()
    page = new_page(host, "/friends/", viewport=SMALL_PHONE)
    invited = new_page(friend, "/", viewport=SMALL_PHONE)
    page.get_by_role("button", name="Invite").click()
    expect(invited.locator("[data-invitation]")).to_contain_text("invites you to a race in Russian.")
    expect(page.locator("#options")).to_contain_text("Русский · 5 letters")

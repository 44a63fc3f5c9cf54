"""Reporting and blocking from where players meet, and the moderators' queue."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import SMALL_PHONE, begin_round, button, guess
from tests.support import parties
from tests.support.friends import befriend

THANKS = "Thank you. A moderator will look at it."


def report(page, reason):
    page.get_by_label("What is wrong?").fill(reason)
    button(page.locator("#flag"), "Report").click()
    expect(page.get_by_text(THANKS)).to_be_visible()


def block(page):
    button(page.locator("#flag"), "Block").click()
    expect(button(page.locator("#flag"), "Unblock")).to_be_visible()


def close(page):
    button(page.locator("#flag"), "Close").click()
    expect(page.locator("#flag")).to_have_count(0)


def blocked(visitor):
    return [each["name"] for each in visitor.get("/api/blocks").json()]


def reported(visitor):
    made = visitor.get("/profile/data/").json()["reports_to_moderators"]
    return [(each["kind"], each["known_as"], each["reason"]) for each in made]


def challenge(sender, **more):
    return sender.post("/api/challenges", word="otter", **more).raise_for_status().json()["token"]


def test_a_guest_stops_a_guests_challenges_from_the_notice_and_undoes_it_in_settings(new_page, site):
    player, pest = site.guest(), site.guest()
    name = pest.me["nickname"]
    pest.post(f"/api/challenges/{challenge(player)}/play").raise_for_status()
    page = new_page(player, "/challenges/")
    challenge(pest, to=player.id)
    expect(button(page.locator("#waiting"), f"Report or block {name}")).to_be_visible()
    audit(page)
    button(page.locator("[data-notice]"), f"Report or block {name}").click()
    report(page, "Won't stop")
    block(page)
    audit(page)
    close(page)
    expect(page.locator("#waiting, [data-notice]")).to_have_count(0)
    assert reported(player) == [("player", name, "Won't stop")]
    page.goto("/settings/")
    audit(page)
    button(page, f"Unblock {name}").click()
    expect(page.locator("[data-notice]")).to_be_visible()
    expect(page.locator("#blocked")).to_have_count(0)


def test_a_stranger_reports_a_challenge_and_a_moderator_takes_it_down(new_page, site):
    sender = site.account()
    token = challenge(sender, clue="<b>Swims</b>")
    page = new_page(None, f"/c/{token}/", tolerate="status of 404")
    button(page, "Report").click()
    expect(page.get_by_label("What is wrong?")).to_be_visible()
    expect(button(page, "Block")).to_be_hidden()
    audit(page)
    report(page, "<i>Nasty</i> clue")
    admin = new_page(site.superuser(), "/admin/")
    line = admin.get_by_role("article").filter(has_text="<i>Nasty</i> clue")
    expect(line).to_contain_text("<b>Swims</b>")
    audit(admin)
    button(line, "Take down").click()
    expect(admin.locator(".messagelist")).to_contain_text("Taken down: 1 challenge")
    expect(line).to_have_count(0)
    assert site.guest().get(f"/c/{token}/").status_code == 404


def test_what_was_typed_outlasts_a_lost_connection_and_a_refusal(new_page, site):
    sender = site.account()
    token = challenge(sender)
    page = new_page(site.guest(), f"/c/{token}/", tolerate="ERR_FAILED|404")
    button(page, "Report or block").click()
    page.get_by_label("What is wrong?").fill("Rude")
    page.route("**/api/flags", lambda route: route.abort())
    button(page, "Report").click()
    expect(page.locator("#flag [role=alert]")).to_contain_text("can't be reached")
    page.unroute("**/api/flags")
    sender.submit(f"/challenges/{token}/delete/")
    button(page, "Report").click()
    expect(page.locator("#flag [role=alert]")).to_contain_text("may have been deleted")
    expect(page.get_by_label("What is wrong?")).to_have_value("Rude")
    close(page)
    expect(button(page, "Play")).to_have_count(0)


def test_a_double_press_does_not_undo_a_block(new_page, site):
    player, pest = site.guest(), site.guest()
    page = new_page(player, f"/c/{challenge(pest)}/", tolerate="status of 404")
    button(page, "Report or block").click()
    block(page)
    button(page, "Unblock").dispatch_event("click", {"detail": 2})
    report(page, "Rude")
    expect(button(page, "Unblock")).to_be_visible()
    assert blocked(player) == [pest.me["nickname"]]


def test_on_a_small_phone_a_new_challenge_is_readable_and_does_not_cover_the_dialog(new_page, site):
    player, pest = site.guest(), site.guest()
    pest.post(f"/api/challenges/{challenge(player)}/play").raise_for_status()
    page = new_page(player, "/challenges/", viewport=SMALL_PHONE)
    challenge(pest, to=player.id)
    button(page.locator("#waiting"), f"Report or block {pest.me['nickname']}").click()
    expect(page.locator("#flag")).to_be_visible()
    challenge(pest, to=player.id)
    expect(page.locator("[data-notice].long")).to_have_count(2)
    expect(page.locator("#flag [data-notice]")).to_have_count(0)


def test_a_pack_a_club_and_a_member(new_page, site):
    owner, player = site.account(), site.guest()
    pack = owner.post("/api/packs", name="Beasts", words=[{"word": "otter"}]).json()
    club = owner.post("/api/clubs", name="Rotters").json()
    site.guest().post("/api/clubs/join", invite=club["invite"], name="Stinker").raise_for_status()
    page = new_page(player)
    for path in (f"/p/{pack['id']}/", f"/k/{club['invite']}/", f"/clubs/{club['id']}/"):
        page.goto(path)
        button(page, "Report").click()
        report(page, path[1])
        expect(button(page, "Block")).to_be_hidden()
        if "/k/" in path:
            player.post("/api/clubs/join", invite=club["invite"], name="Gwen").raise_for_status()
    page.goto(f"/clubs/{club['id']}/members/")
    button(page, "Report or block").click()
    button(page, "Block").click()
    expect(page.get_by_label("Who or what?")).to_be_focused()
    page.get_by_label("Who or what?").select_option(label="Stinker")
    audit(page)
    block(page)
    assert reported(player) == [("pack", "Beasts", "p"), ("club", "Rotters", "k"), ("club", "Rotters", "c")]
    assert blocked(player) == ["Stinker"]


def test_in_a_party_by_the_names_there_even_as_a_round_begins(new_page, site):
    host, player, pest = site.account(), site.guest(), site.account()
    code = parties.open_party(host, presenting=True)
    for visitor, name in ((player, "Gwen"), (pest, "Stinker")):
        visitor.post(f"/api/rooms/{code}/join", name=name).raise_for_status()
    sockets = [visitor.room_socket(code) for visitor in (host, pest)]
    page = new_page(player, f"/r/{code}/")
    button(page, "Report or block").click()
    expect(page.locator("#flag option")).to_have_text(["", "Stinker", "The host"])
    page.get_by_label("Who or what?").select_option(label="Stinker")
    sockets[0].send("start")
    expect(page.locator("#race")).to_be_visible()
    report(page, "That name")
    block(page)
    close(page)
    expect(button(page, "Report or block")).to_have_count(0)
    page.goto("/settings/")
    expect(page.locator("#blocked li")).to_contain_text(f"StinkerParty {code}")
    assert pest.me["nickname"] not in page.content()


@pytest.mark.parametrize("vs", [False, True])
def test_a_rival_from_the_scorecard(new_page, site, vs):
    player, rival = site.guest(), site.guest()
    if vs:
        options = {"length": 5, "difficulty": "advanced", "minutes": 30}
        (code,) = {one.post("/api/match", **options).json()["code"] for one in (player, rival)}
    else:
        rival.join(code := player.host())
    socket = rival.room_socket(code)
    page = new_page(player, f"/r/{code}/")
    expect(page.locator("#next-step")).to_have_text("2 players are ready.")
    guess(page, begin_round(page, site, code))
    expect(page.locator("#scorecard")).to_be_visible()
    socket.send("leave")
    socket.close_code()
    button(page, "Report or block").click()
    block(page)
    assert blocked(player) == [rival.me["nickname"]]


def test_a_profile_a_request_and_an_invitation(new_page, site):
    player, shown, asker, friend = (site.account() for _ in range(4))
    page = new_page(player, f"/players/{shown.id}/", tolerate="404")
    button(page, "Report or block").click()
    block(page)
    button(page, "Unblock").click()
    block(page)
    close(page)
    expect(page.locator("#stats")).to_have_count(0)
    asker.post(f"/api/friends/{player.id}/request").raise_for_status()
    befriend(player, friend)
    page.goto("/friends/")
    friend.post(f"/api/rooms/{friend.host()}/invitations", player=player.id).raise_for_status()
    for other in (friend, asker):
        control = button(page, f"Report or block {other.me['nickname']}")
        control.click()
        block(page)
        close(page)
        expect(control).to_have_count(0)
    assert blocked(player) == [one.me["nickname"] for one in (asker, friend, shown)]


def test_a_duels_rival_once_it_is_decided(new_page, site):
    setter, chaser = site.account(), site.account()
    for visitor in (setter, chaser):
        game = visitor.post("/api/duels", length=6).raise_for_status().json()
        visitor.post(
            f"/api/games/{game['id']}/guesses", row=2, word=site.game_answer(game["id"])
        ).raise_for_status()
    page = new_page(chaser, f"/games/{game['id']}/")
    button(page, "Report or block").click()
    block(page)
    assert blocked(chaser) == [setter.me["nickname"]]

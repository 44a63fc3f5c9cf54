import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import begin_round, button, guess, room_code, row, solo_game
from tests.support.friends import befriend


@pytest.mark.drill
def test_a_friend_is_found_invited_and_joins_in_one_tap(new_page, site):
    host, friend = site.account(), site.account()
    name = friend.me["nickname"]
    hosts, friends = new_page(host, "/friends/"), new_page(friend, "/help/")
    audit(hosts)
    hosts.get_by_role("searchbox").fill(name.upper())
    button(hosts, "Find").click()
    button(hosts, f"Add {name}").click()
    expect(hosts.locator("#outgoing")).to_contain_text(name)

    friends.get_by_role("link", name="Friends 1 request waiting").click()
    audit(friends)
    button(friends, f"Accept {host.me['nickname']}").click()
    expect(hosts.locator("#friends")).to_contain_text("Online")
    audit(hosts)

    friends.goto("/stats/")
    button(hosts, f"Invite {name}").click()
    code = room_code(hosts)
    expect(hosts.locator("#invite-friends")).to_contain_text("Invited")
    expect(button(friends, "Join")).to_be_visible()
    audit(hosts)
    audit(friends)
    button(friends, "Join").click()
    assert room_code(friends) == code
    expect(hosts.locator("#next-step")).to_have_text("2 players are ready.")
    guess(friends, begin_round(hosts, site, code))
    expect(hosts.locator("#scores")).to_contain_text("Friend")


@pytest.mark.drill
def test_an_invitation_never_interrupts_typing_and_waits_for_the_end_of_the_game(new_page, site):
    host, friend = site.account(), site.account()
    befriend(host, friend)
    path, answer = solo_game(friend)
    page = new_page(friend, path)
    page.keyboard.type(answer[:2])
    lobby = new_page(host, f"/r/{host.host()}/")
    button(lobby, f"Invite {friend.me['nickname']}").click()
    expect(button(page, "Join")).to_be_visible()
    page.keyboard.type(answer[2:])
    expect(row(page, 1)).to_have_text(answer.upper())
    expect(button(page, "Join")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator("#result")).to_be_visible()
    button(page, f"Decline {host.me['nickname']}'s invitation").click()
    expect(button(lobby, f"Invite {friend.me['nickname']}")).to_be_visible()


def test_a_rival_is_added_from_the_scorecard_and_blocked_from_the_list(new_page, site):
    host, rival = site.account(), site.account()
    name, code = rival.me["nickname"], host.host()
    rival.join(code)
    rival.room_socket(code)
    page = new_page(host, f"/r/{code}/")
    expect(page.locator("#next-step")).to_have_text("2 players are ready.")
    guess(page, begin_round(page, site, code))
    button(page, f"Add {name}").click()
    expect(page.locator("#scores")).to_contain_text("Asked")
    rival.post(f"/api/friends/{host.id}/accept").raise_for_status()
    page.goto("/friends/")
    button(page, f"More for {name}: remove or block").click()
    audit(page)
    button(page, "Block").click()
    expect(page.locator("#blocked")).to_contain_text(name)


def test_a_friend_link_leads_through_signing_up(new_page, site):
    owner = site.account()
    page = new_page(None, new_page(owner, "/friends/").locator("#link").inner_text())
    audit(page)
    page.get_by_role("link", name="Sign up").click()
    page.get_by_label("Nickname").fill(f"q{owner.me['nickname'][1:]}")
    for field in ("password1", "password2"):
        page.locator(f"[name={field}]").fill("a long enough phrase")
    button(page, "Sign up").click()
    button(page, f"Add {owner.me['nickname']}").click()
    expect(page.locator("#friends")).to_contain_text(owner.me["nickname"])


def test_a_seat_is_not_given_up_unasked_and_an_open_page_hears_of_signing_out(new_page, site):
    player, friend = site.account(), site.account()
    befriend(player, friend)
    code = site.guest().host()
    player.join(code)
    friend.post(f"/api/rooms/{friend.host()}/invitations", player=player.id).raise_for_status()
    page = new_page(player, "/friends/")
    renamed = friend.post("/api/me", nickname=f"Enid_{code}").json()["nickname"]
    expect(page.locator("[data-invitation]")).to_contain_text([f"{renamed} invites you"])
    for name in ("Join", f"Invite {renamed}"):
        button(page, name).click()
        expect(page.get_by_role("dialog")).to_contain_text(f"you give up your seat in room {code}")
        button(page, "Stay").click()
    assert player.get("/api/rooms/current").json()["code"] == code
    player.submit("/accounts/logout/")
    expect(page.locator("#signed-out")).to_contain_text("You have been signed out.")
    expect(page.locator("[data-invitation]")).to_have_count(0)

"""Pages that stay open while their subject changes or goes."""

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import TWO_FRAMES, button, enter, fill, guess, row, solo_game
from tests.support.parties import open_party
from tests.support.words import MISSES

GONE = "status of 404"


def come_back(page):
    """Saves waiting for the page's next look."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_members_page_follows_the_club_and_keeps_what_they_type(new_page, site):
    owner, member, late = site.account(), site.guest(), site.guest()
    club = owner.post("/api/clubs", name="The Smiths").json()
    member.post("/api/clubs/join", invite=club["invite"], name="Gran").raise_for_status()
    page = new_page(member, f"/clubs/{club['id']}/members/", tolerate=GONE)
    fill(page, name="Nan")
    button(page, "Save").click()
    expect(page.get_by_text("Your name is saved.")).to_be_visible()
    fill(page, name="Grandm")

    late.post("/api/clubs/join", invite=club["invite"], name="Alf").raise_for_status()
    owner.submit(f"/clubs/{club['id']}/new-link/")
    come_back(page)
    expect(page.locator(".members bdi")).to_have_text([owner.me["nickname"], "Alf", "Nan"])
    assert club["invite"] not in page.get_by_label("The club's link").input_value()
    page.keyboard.type("a")
    expect(page.locator("#name")).to_have_value("Grandma")
    expect(page.get_by_text("Your name is saved.")).to_be_visible()

    owner.submit(f"/clubs/{club['id']}/members/{member.id}/remove/")
    expect(page.get_by_role("heading", name="For members only")).to_be_visible()
    expect(page.locator(".toast")).to_contain_text("You have been removed from “The Smiths”.")


def test_a_door_offers_join_only_while_there_is_a_way_in(new_page, site):
    host = site.guest()
    code = open_party(host)
    socket = host.room_socket(code)
    page = new_page(None, "/")
    fill(page, code=code)
    page.keyboard.press("Enter")
    fill(page, name="Mia")

    socket.send("lock", locked=True)
    expect(page.get_by_text("The host has locked the door.")).to_be_visible()
    expect(page.locator("main button")).to_be_hidden()
    audit(page)
    socket.send("lock", locked=False)
    socket.until(lambda room: room["party"]["locked"])
    socket.until(lambda room: not room["party"]["locked"])
    come_back(page)
    button(page, "Join the game").click()
    socket.until(lambda room: room["players"][-1]["nickname"] == "Mia")


def test_a_board_hears_that_its_challenge_was_taken_down(new_page, site):
    sender, player, staff = site.guest(), site.guest(), site.superuser()
    token = sender.post("/api/challenges", word="otter", clue="Rude").json()["token"]
    page = new_page(player, f"/c/{token}/")
    button(page, "Play").click()
    expect(page.locator("#clue")).to_contain_text("Rude")
    staff.submit("/admin/game/challenge/", action="take_down", _selected_action=token)
    guess(page, MISSES[5][0])
    page.keyboard.type("ott")
    expect(page.locator("#challenge-gone")).to_contain_text("You can still finish your board")
    expect(page.locator("#clue")).to_have_count(0)
    expect(row(page, 2)).to_have_text("OTT")
    audit(page)
    page.keyboard.type("er\n")
    expect(page.get_by_role("link", name="Make a challenge")).to_be_visible()
    expect(page.locator(f"a[href*='{token}']")).to_have_count(0)


def test_the_dashboard_follows_another_device(new_page, site):
    player = site.guest()
    path, _ = solo_game(player)
    code = player.host()
    page = new_page(player, "/")
    button(page, "New game").click()
    page.locator("#solo [name=length][value='6']").check()
    page.keyboard.press("Escape")
    player.post(f"/api/rooms/{code}/leave").raise_for_status()
    player.post(f"/api{path}leave").raise_for_status()
    come_back(page)
    expect(page.get_by_text("You have a seat in a room.")).to_have_count(0)
    expect(page.locator("#solo-choices")).to_have_text("6 letters")
    button(page, "Play solo").click()
    expect(row(page, 1).locator(".tile")).to_have_count(6)


def test_a_slow_reply_is_shown_though_the_next_look_has_begun(new_page, site):
    host = site.guest()
    code = host.host()
    page = new_page(None, f"/r/{code}/")
    held = []
    page.route(f"**/r/{code}/", lambda route: held.append(route))
    host.post("/api/me", nickname=f"Host{code}").raise_for_status()
    while len(held) < 2:
        come_back(page)
    held[0].continue_()
    expect(page.locator("h1")).to_contain_text(f"Host{code}")
    assert page.title().startswith(f"Host{code}")


def test_a_form_keeps_its_key_and_an_extensions_script_reloads_nothing(new_page, site):
    player = site.guest()
    page = new_page(player)
    page.add_init_script("""new MutationObserver((_, observer) => {
        if (!document.head) return;
        observer.disconnect();
        const script = Object.assign(document.createElement("script"), { type: "x", src: "extension://a" });
        document.head.append(script);
    }).observe(document, { childList: true, subtree: true })""")
    page.goto("/challenges/")
    key = page.locator("[name=key]").input_value()
    player.post("/api/challenges", word="otter").raise_for_status()
    come_back(page)
    expect(page.get_by_role("heading", name="Your challenges")).to_be_visible()
    expect(page.locator("[name=key]")).to_have_value(key)


def test_a_profile_follows_a_rename_unless_its_field_has_been_typed_in(new_page, site):
    player = site.guest()
    page = new_page(player, "/profile/")
    for name, in_field in ((f"First{player.id}", f"First{player.id}"), (f"Second{player.id}", "Typed")):
        player.post("/api/me", nickname=name).raise_for_status()
        come_back(page)
        expect(page.locator("h1")).to_have_text(name)
        expect(page.locator("[name=username]")).to_have_value(in_field)
        fill(page, username="Typed")


def test_a_club_and_a_challenge_come_back_when_a_moderator_restores_them(new_page, site):
    owner, staff = site.account(), site.superuser()
    club = owner.post("/api/clubs", name="The Smiths").json()["id"]
    staff.submit("/admin/clubs/club/", action="take_down", _selected_action=club)
    page = new_page(owner, f"/clubs/{club}/", tolerate=GONE)
    page.evaluate("window.stayed = true")
    with page.expect_request_finished(lambda request: "x-following" in request.headers):
        come_back(page)
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("window.stayed")
    staff.submit("/admin/clubs/club/", action="restore", _selected_action=club)
    come_back(page)
    expect(button(page, "Play today's word")).to_be_visible()

    token = staff.post("/api/challenges", word="otter", clue="It swims").json()["token"]
    game = owner.post(f"/api/challenges/{token}/play").json()
    staff.submit("/admin/game/challenge/", action="take_down", _selected_action=token)
    page.goto(f"/games/{game['id']}/")
    expect(page.locator("#challenge-gone")).to_be_visible()
    staff.submit("/admin/game/challenge/", action="put_back", _selected_action=token)
    enter(page, MISSES[5][0])
    expect(page.locator("#clue")).to_contain_text("It swims")
    expect(page.locator("#challenge-gone")).to_have_count(0)

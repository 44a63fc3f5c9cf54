"""Signing in, signing up and deleting, with a fault or a second tab at every query."""

from itertools import count

import pytest
from django.utils import timezone

from accounts.models import Player
from accounts.services import suspend_player
from game.models import Result
from tests.support import clubs
from tests.support.boards import daily, solo, win
from tests.support.doors import link_in_mail
from tests.support.faults import Browser, at_query, restart
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("transactional_db", "words")


def seasoned_guest(owner):
    """With a win, a club and a seat."""
    browser = Browser()
    browser.call("/api/guest")
    win(browser, solo(browser))
    clubs.join(browser, clubs.found(owner), name="Gran")
    StoredRoom.hosted(browser)
    return browser


def request_for(act, browser, nickname):
    return browser.delete_player() if act == "delete_player" else getattr(browser, act)(nickname)


def check_done(act, browser, nickname, guest_id):
    player = browser.player
    if act == "delete_player":
        assert (player, Player.objects.filter(pk=guest_id).exists()) == (None, False)
        assert not Result.objects.exists()
    else:
        assert (player.nickname, player.is_guest) == (nickname, False)
        assert (player.results.count(), player.memberships.count()) == (1, 1)


@pytest.fixture(params=["sign_in", "sign_up", "delete_player"])
def act(request):
    return request.param


@pytest.fixture
def attempts(act, new_account, settings):
    """For query 0, 1, 2 and so on: its number, a guest's browser, and the nickname to end up with."""
    settings.RATE_LIMITS = False

    def each():
        for number in count():
            if act == "sign_in":
                new_account(f"Player{number}")
            yield number, seasoned_guest(new_account(f"Owner{number}")), f"Player{number}"

    return each()


@pytest.mark.drill
def test_trying_again_completes_after_a_fault_at_any_query(act, attempts):
    number, browser, nickname = next(attempts)
    while True:
        guest_id, send = browser.player.pk, request_for(act, browser, nickname)
        with at_query(number, restart) as fault:
            reply = send()
        if fault.reached:
            assert (reply.status_code, "Nothing is lost" in reply.text) == (503, True), number
            # Nothing changed, so this guest will do for the next query too.
            if (player := browser.player) and player.pk == guest_id and not player.has_usable_password():
                assert (player.results.count(), player.memberships.count()) == (1, 1), number
                number += 1
                continue
            reply = send()
        assert reply.status_code == 302, number
        check_done(act, browser, nickname, guest_id)
        if not fault.reached:
            break
        _, browser, nickname = next(attempts)
        number += 1
    assert number > 20


@pytest.mark.drill
def test_another_tab_may_do_the_same_at_any_moment(act, attempts):
    # A transaction holds the player's lock, so the other tab can come only between two.
    send = request_for(act, *next(attempts)[1:])
    with at_query(None, None) as queries:
        send()
    assert len(queries.free) > 3

    for number, (_, browser, nickname) in zip(queries.free, attempts, strict=False):
        guest_id, tab, statuses = browser.player.pk, browser.another_tab(), []
        send, other = (request_for(act, each, nickname) for each in (browser, tab))
        with at_query(number, lambda: statuses.append(other().status_code)):  # noqa: B023
            reply = send()
        assert (statuses, reply.status_code) == ([302], 302), number
        check_done(act, tab, nickname, guest_id)


def test_a_fault_does_not_use_up_the_link_that_confirms_a_sign_up(with_mail):
    browser = Browser()
    browser.sign_up("Grandpa", email="grandpa@example.org")()
    confirm = Browser().form(link_in_mail())
    for number in count():
        with at_query(number, restart) as fault:
            confirm()
        if not fault.reached or not browser.player.is_guest:
            break
    assert (browser.player.is_guest, number > 5) == (False, True)


def test_the_same_nickname_with_another_password_signs_nobody_in(merlin):
    browser = Browser()
    passwords = dict.fromkeys(("password1", "password2"), "another long password")
    reply = browser.form("/accounts/signup/", username="Merlin", **passwords)()
    assert ("already has that nickname" in reply.text, browser.player) == (True, None)


def test_the_player_is_told_which_board_stands(merlin):
    browser, today = Browser(), timezone.localdate()
    browser.call("/api/guest")
    for client in (merlin, browser):
        win(client, daily(client, today))
    page = browser.get(browser.sign_in("Merlin")().url).text
    assert (
        f"5-letter daily of {today.day} {today:%B %Y} both as a guest and with your account. Your account"
        in page
    )


def test_a_suspended_guest_stays_out_and_comes_back_whole(merlin):
    browser = seasoned_guest(merlin)
    guest, code = browser.player, StoredRoom.hosted(merlin).code
    suspend_player(guest)

    board = f"/games/{guest.games.get().pk}/"
    for page in (
        browser.get("/"),
        browser.get(board),
        browser.get("/profile/"),
        browser.form(f"/r/{code}/")(),
    ):
        assert f"{guest.nickname} is suspended" in page.text
    for send in (browser.api("/api/guest"), browser.api(f"/api{board}leave"), browser.sign_up("Newcomer")):
        assert "have suspended you" in send().text
    browser.sign_in("Merlin")()
    assert (browser.player, merlin.player.results.count()) == (merlin.player, 0)
    browser.form("/accounts/logout/")()
    assert browser.call("/api/guest").json()["code"] == "not_allowed"
    assert Player.objects.count() == 2

    Player.objects.filter(pk=guest.pk).update(is_active=True)
    assert (browser.player, guest.results.count(), guest.memberships.count()) == (guest, 1, 1)


def test_a_suspended_account_does_not_become_a_guest(merlin):
    suspend_player(merlin.player)
    assert merlin.call("/api/guest").json()["code"] == "not_allowed"


def test_a_second_tab_is_told_that_it_is_signed_in_already(merlin):
    browser = Browser()
    late = browser.sign_in("Merlin")
    browser.sign_in("Merlin")()
    assert "You are signed in as Merlin" in late().text

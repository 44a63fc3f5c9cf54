"""How a browser becomes someone, and stops. An act returns False if it can't be done just now."""

import re
from copy import deepcopy

from allauth.account.models import EmailAddress, EmailConfirmationHMAC

from accounts.models import Player
from accounts.services import suspend_player
from tests.support.faults import Browser
from tests.support.life import playing
from tests.support.life.books import Person


def arrive(world, browser, _):
    world.seats[browser] = Person(world.send("arrive", browser, browser.api("/api/guest")).json()["id"])
    world.books.people.append(world.seats[browser])


def put_away(world, browser, _):
    """Its cookies are wiped, as a school laptop's are each night."""
    del world.seats[browser]
    world.seats[Browser()] = None


def sign_up(world, browser, guest):
    guest.nickname, guest.awaits_email, guest.pupil = f"Player{guest.id}", world.sends_mail, False
    world.send("sign up", browser, browser.sign_up(guest.nickname, email=f"{guest.id}@example.org"), 302)
    world.books.set_code(guest, None)
    world.end_browsers(guest, but=browser)
    _court_a_clash(world, browser, guest)


def confirm_email(world, _, person):
    """In the browser of a mail app."""
    key, app = EmailConfirmationHMAC(EmailAddress.objects.get(user=person.id)).key, Browser()
    world.send("confirm", app, app.form(f"/accounts/confirm-email/{key}/"), 302, again=404)
    person.awaits_email = False


def sign_in(world, browser, holder):
    accounts = [each for each in world.books.people if each.nickname and not each.suspended]
    if not (accounts := [each for each in accounts if each is not holder]):
        return False
    account = world.rng.choice(accounts)
    if holder and holder.can_be_merged:
        _court_a_clash(world, browser, holder)
    world.hand_over("sign in", browser, browser.sign_in(account.nickname), account)
    if holder and holder.can_be_merged:
        world.merge(holder, account)
    return None


def sign_out(world, browser, _):
    world.hand_over("sign out", browser, browser.form("/accounts/logout/"), None)


def not_you(world, browser, person):
    """Anyone but a pupil stays, as when the button was on an earlier player's page."""
    world.hand_over("not you", browser, browser.form("/profile/not-you/"), None if person.pupil else person)


def get_link(world, browser, person):
    others = world.rng.random() < 0.3
    request = browser.api("/api/me/link", sign_out_others=others, key=world.key())
    reply = world.send("link", browser, request, 200 if person.can_be_merged else 403)
    if person.can_be_merged:
        world.books.set_code(person, reply.json()["code"])
        if others:
            world.end_browsers(person, but=browser)


def resume(world, browser, holder):
    if (guest := _someone_with_a_code(world)) is None:
        return False
    merge = world.rng.random() < 0.7
    request = browser.api("/api/guest/resume", code=guest.code, merge=merge)
    merge = merge and holder not in (None, guest) and holder.can_be_merged
    if guest.suspended or (merge and not world.books.may_merge(holder, guest)):
        world.send("resume, refused", browser, request, 403)
        return None
    if merge:
        _court_a_clash(world, browser, holder)
    assert world.hand_over("resume", browser, request, guest, 200).json()["id"] == guest.id
    if merge:
        world.merge(holder, guest)
    return None


def tap_link(world, browser, holder):
    """By its page, pressing any of the buttons that are offered."""
    if (guest := _someone_with_a_code(world)) is None or guest.suspended:
        return False
    path = f"/me/{guest.code}/"
    answer = world.rng.choice(_buttons(browser.get(path)))
    could_merge = holder not in (None, guest) and holder.can_be_merged
    if could_merge and world.books.may_merge(holder, guest):
        assert answer != "tap" or not holder.finished, "They weren't asked about their games"
    else:
        assert answer == "tap"
    if answer == "other" or (could_merge and not world.books.may_merge(holder, guest)):
        page = world.send("keep", browser, browser.form(path, answer=answer))
        [code] = set(re.findall(r"/me/([\w-]{14})/", page.text)) - {guest.code}
        assert holder.code in (None, code)
        holder.code, [answer] = code, _buttons(page)
    reply = world.hand_over("tap", browser, browser.form(path, answer=answer), guest)
    if answer == "same":
        world.merge(holder, guest)
    playing.note_landing(world, browser, guest, reply.url)
    return None


def try_dead_code(world, browser, _):
    if not world.books.dead_codes:
        return False
    code = world.rng.choice(world.books.dead_codes[-3:])
    world.send("dead code", browser, browser.api("/api/guest/resume", code=code, merge=True), 404)
    return None


def lose_a_tap(world):
    if (guest := _someone_with_a_code(world)) is None or guest.suspended:
        return False
    browser, path = Browser(), f"/me/{guest.code}/"
    browser.get(path)
    cookies = deepcopy(browser.cookies)
    playing.note_landing(world, browser, guest, browser.form(path, answer="tap")().url)
    browser.cookies, world.drawer[browser] = cookies, guest
    return None


def open_drawer(world):
    """A ticket gives its guest, unless their browsers have been ended since."""
    for browser, guest in world.drawer.items():
        if guest is None or not guest.suspended:
            browser.get("/me/")
            assert browser.get("/api/me").json().get("id") == (guest and guest.id)


def suspend(world, browser, person):
    suspend_player(Player.objects.get(pk=person.id))
    person.suspended = True
    assert browser.call("/api/guest").status_code == 403


def lift(world, _, person):
    Player.objects.filter(pk=person.id).update(is_active=True)
    person.suspended = False
    if person.nickname:
        world.end_browsers(person)


def delete(world, browser, person):
    """A pupil can't."""
    world.send("delete", browser, browser.delete_player(), 302)
    if not person.pupil:
        world.delete(person)


def _someone_with_a_code(world):
    people = [each for each in world.books.people if each.code]
    pupils = world.rng.random() < 0.5
    return world.rng.choice([each for each in people if each.pupil == pupils] or people or [None])


def _court_a_clash(world, browser, person):
    """So that two who merge have often met the same puzzle."""
    if world.rng.random() < 0.7:
        playing.play_daily(world, browser, person)


def _buttons(page):
    return re.findall(r'name="answer" value="(\w+)"', page.text)

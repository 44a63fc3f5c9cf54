"""All that goes by email, on a site that sends it and on one that doesn't."""

import logging
import re
import socket
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from allauth.account.models import EmailAddress
from django.core import mail
from django.test import Client
from django.utils import translation

from accounts.models import Player
from core.locales import in_locale
from tests.conftest import ApiClient
from tests.support.boards import daily, solo, win
from tests.support.doors import (
    NEW_PASSWORD,
    ask_for_address,
    change_address,
    link_in_mail,
    reset_password,
    sign_in,
    sign_up,
    who,
)
from tests.support.rooms import StoredRoom
from tests.support.services import free_port
from tests.support.site import PASSWORD

pytestmark = pytest.mark.usefixtures("words")

CHECK_YOUR_EMAIL = "/accounts/confirm-email/"


def test_a_guest_stays_one_until_the_address_is_confirmed(with_mail, guest):
    win(guest, solo(guest))
    assert "required" in sign_up(guest, "Merlin").text
    assert sign_up(guest, "Merlin", email="merlin@example.org").url == CHECK_YOUR_EMAIL
    assert "Hello from Wizordle" in mail.outbox[-1].body
    assert who(guest) == ("Merlin", True)
    assert guest.get("/api/friends").json()["code"] == "not_allowed"
    assert guest.get("/accounts/email/").status_code == 302
    for page in ("/", "/profile/", "/accounts/signup/"):
        assert CHECK_YOUR_EMAIL in guest.get(page).text
    guest.post(link_in_mail())
    assert guest.get("/api/me").json() == {
        "id": guest.player.pk,
        "nickname": "Merlin",
        "guest": False,
        "bot": False,
    }
    assert guest.get("/api/stats").json()["played"] == 1


def test_confirming_in_another_browser_signs_in_the_first_with_its_seat(with_mail, merlin, guest, stranger):
    room = StoredRoom.hosted(merlin, guest)
    room.begin(merlin)
    link = f"/r/{room.code}/"
    sign_up(guest, "Grandpa", f"/accounts/signup/?next={link}", email="grandpa@example.org")
    session = guest.session.session_key
    door = stranger.post(link_in_mail()).url
    assert (who(guest), who(stranger)) == (("Grandpa", False), (None, None))
    assert guest.session.session_key == session
    assert room.room.racing(guest.player.pk).who.guest is False
    assert guest.get(CHECK_YOUR_EMAIL).url == link
    assert sign_in(stranger, "Grandpa", path=door).url == link


def test_the_owner_of_an_address_takes_it_from_whoever_signed_up_with_it(with_mail, guest, stranger):
    sign_up(guest, "Impostor", email="owner@example.org")
    link = link_in_mail()
    reset_password(stranger, "owner@example.org")
    stranger.post(link)
    assert (who(guest), who(stranger)) == ((None, None), ("Impostor", False))


@pytest.mark.parametrize("on_another_device", [False, True])
def test_a_newcomer_corrects_a_mistyped_address(with_mail, stranger, on_another_device):
    sign_up(stranger, "Walter", email="waltr@example.org")
    mistyped = link_in_mail()
    if on_another_device:
        stranger = ApiClient()
        sign_in(stranger, "Walter")
    sign_up(stranger, "walter", email="walter@example.org")
    assert ApiClient().post(mistyped).status_code == 404
    stranger.post(link_in_mail())
    assert list(Player.objects.values_list("email", "is_guest")) == [("walter@example.org", False)]
    assert who(stranger) == ("walter", False)


@pytest.mark.parametrize("confirmed_first", [False, True])
@pytest.mark.parametrize("door", ["up", "in"])
def test_a_sign_up_outlives_the_next_user_of_the_browser(
    with_mail, merlin, guest, stranger, confirmed_first, door
):
    win(guest, solo(guest))
    sign_up(guest, "Daughter", email="daughter@example.org")
    link = link_in_mail()
    if confirmed_first:
        stranger.post(link)
        guest.post("/accounts/logout/")
    if door == "up":
        sign_up(guest, "Cousin", email="cousin@example.org")
    else:
        sign_in(guest, "Merlin")
    stranger.post(link)
    assert who(guest) == (("Cousin", True) if door == "up" else ("Merlin", False))
    sign_in(stranger, "Daughter")
    assert stranger.get("/api/me").json() == {
        "id": guest.player.pk,
        "nickname": "Daughter",
        "guest": False,
        "bot": False,
    }
    assert stranger.get("/api/stats").json()["played"] == 1


def test_the_email_is_sent_again_a_few_times(with_mail, stranger):
    stranger.post(CHECK_YOUR_EMAIL)
    assert mail.outbox == []
    sign_up(stranger, "Walter", email="walter@example.org")
    pages = [stranger.post(CHECK_YOUR_EMAIL, follow=True).text for _ in range(11)]
    # Five an hour, and the hour may turn.
    assert len(mail.outbox) in range(1 + 5, 1 + 11)
    assert any("Too many emails" in page for page in pages)
    stranger.post(link_in_mail())
    assert who(stranger) == ("Walter", False)


def assert_says_only_that_it_failed(page):
    assert page.text.count("couldn't send the email") == 1
    assert not any(hope in page.text for hope in ("Check your email", "Sending a", "ollow the link"))


def test_a_mail_server_that_is_down_loses_no_sign_up(with_mail, stranger, settings):
    working = settings.EMAIL_BACKEND
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    sign_up(stranger, "Walter", email="walter@example.org")
    assert_says_only_that_it_failed(stranger.get(CHECK_YOUR_EMAIL))
    assert_says_only_that_it_failed(stranger.post(CHECK_YOUR_EMAIL, follow=True))
    settings.EMAIL_BACKEND = working
    assert "Check your email" in stranger.post(CHECK_YOUR_EMAIL, follow=True).text
    stranger.post(link_in_mail())
    assert who(stranger) == ("Walter", False)

    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    assert_says_only_that_it_failed(stranger.get(change_address(stranger, "new@example.org").url))
    for address in ("walter@example.org", "nobody@example.org"):
        reply = ApiClient().post("/accounts/password/reset/", {"email": address}, follow=True)
        assert_says_only_that_it_failed(reply)


def test_a_slow_mail_server_holds_up_no_sign_in(new_site):
    with (
        socket.create_server(("127.0.0.1", 0)) as mail_server,
        new_site(EMAIL_URL=f"smtp://127.0.0.1:{mail_server.getsockname()[1]}", REDIS_URL="") as site,
        ThreadPoolExecutor() as threads,
    ):
        mail_server.settimeout(60)
        form = {"username": "Walter", "email": "w@example.org", "password1": PASSWORD, "password2": PASSWORD}
        signing_up = threads.submit(site.visitor().submit, "/accounts/signup/", **form)
        with mail_server.accept()[0] as line:
            signing_in = threads.submit(
                site.visitor().submit, "/accounts/login/", login="Nobody", password="x"
            )
            # A greeting that never ends keeps the site from giving up.
            while not wait([signing_in], timeout=1).done:
                line.sendall(b"220-one moment\r\n")
            assert "match" in signing_in.result().text
            assert not signing_up.done()
        assert signing_up.result().status_code == 302


@pytest.mark.parametrize("email", ["", "merlin@example.org"])
def test_turning_mail_on_locks_nobody_out(stranger, request, email):
    sign_up(ApiClient(), "Merlin", email=email)
    request.getfixturevalue("with_mail")
    sign_in(stranger, "Merlin")
    assert who(stranger) == ("Merlin", False)


@pytest.mark.parametrize(("wish", "arrival"), [("/r/K7MQ4/", "/r/K7MQ4/"), ("https://example.org/", "/")])
def test_a_forgotten_password_is_reset_on_the_way_to_a_room(stranger, request, wish, arrival):
    sign_up(ApiClient(), "Merlin", email="merlin@example.org")
    request.getfixturevalue("with_mail")
    assert reset_password(stranger, "merlin@example.org", after_reset=wish).url == arrival
    assert who(stranger) == ("Merlin", False)
    assert sign_in(ApiClient(), "Merlin").status_code == 200
    assert sign_in(ApiClient(), "Merlin", NEW_PASSWORD).status_code == 302


def test_without_mail_a_new_address_takes_effect_at_once(stranger):
    sign_up(stranger, "Merlin", email="old@example.org")
    change_address(stranger, "new@example.org")
    assert mail.outbox == []
    assert "new@example.org" in stranger.get("/profile/").text
    assert stranger.get("/profile/data/").json()["profile"]["email"] == "new@example.org"
    assert [sign_in(ApiClient(), f"{age}@example.org").status_code for age in ("old", "new")] == [200, 302]


def test_without_mail_no_link_is_made_and_the_player_is_told_to_ask_staff(stranger):
    sign_up(merlin := ApiClient(), "Merlin", email="merlin@example.org")
    page = stranger.get("/accounts/password/reset/").text
    assert "its staff can make you a link" in page
    assert 'name="email"' not in page
    sent_anyway = stranger.post("/accounts/password/reset/", {"email": "merlin@example.org"}, follow=True)
    assert "its staff can make you a link" in sent_anyway.text
    merlin.post("/accounts/email/", {"email": "merlin@example.org", "action_send": ""})
    assert mail.outbox == []


def test_a_request_that_fails_leaves_no_key_in_the_log(confirmed, caplog):
    ApiClient().post("/accounts/password/reset/", {"email": "old@example.org"})
    link = link_in_mail()
    assert Client(enforce_csrf_checks=True).post(link).status_code == 403
    (handler,) = (each for each in logging.getLogger().handlers if each.name == "stderr")
    (line,) = map(handler.format, caplog.records)
    assert line.endswith("/accounts/password/reset/key/(key)/")


def test_with_mail_a_new_address_waits_to_be_confirmed(with_mail, stranger):
    def addresses():
        held = stranger.get("/profile/data/").json()["email_addresses"]
        return {address["email"]: address["verified"] for address in held}

    sign_up(stranger, "Merlin", email="old@example.org")
    stranger.post(link_in_mail())
    change_address(stranger, "new@example.org")
    assert addresses() == {"old@example.org": True, "new@example.org": False}
    stranger.post(link_in_mail())
    assert addresses() == {"new@example.org": True}


def test_an_unconfirmed_new_address_gives_its_owner_nothing_and_keeps_them_from_nothing(with_mail, stranger):
    owner = ApiClient()
    sign_up(stranger, "Merlin", email="merlin@example.org")
    stranger.post(link_in_mail())
    change_address(stranger, "typo@example.org")
    owner.post("/accounts/password/reset/", {"email": "typo@example.org"})
    assert "/password/reset/key/" not in mail.outbox[-1].body
    sign_up(owner, "Nimue", email="typo@example.org")
    owner.post(link_in_mail())
    assert (who(owner), who(stranger)) == (("Nimue", False), ("Merlin", False))


def test_an_accounts_address_is_not_given_to_a_second(confirmed, guest):
    win(guest, solo(guest))
    assert sign_up(guest, "Second", email="OLD@example.org").url == CHECK_YOUR_EMAIL
    guest.post(CHECK_YOUR_EMAIL)
    assert ["already exists" in letter.body for letter in mail.outbox] == [True, True]
    assert not any("confirm-email" in letter.body for letter in mail.outbox)
    sign_in(guest, "Merlin")
    assert guest.get("/api/stats").json()["played"] == 1


@pytest.mark.parametrize("sends_mail", [False, True])
def test_nothing_that_a_stranger_sees_says_whether_an_address_is_taken(request, sends_mail):
    def seen(nickname, name):
        browser, address = ApiClient(), f"{name}@example.org"
        replies = [sign_up(browser, nickname, email=address), browser.get(CHECK_YOUR_EMAIL)]
        replies += [sign_in(ApiClient(), address, NEW_PASSWORD), sign_in(ApiClient(), address)]
        assert who(browser) == (nickname, sends_mail)
        replies += [change_address(changer, address), changer.get("/accounts/email/")]
        varies = rf'{nickname}|{name}|value="\w{{64}}"|data-player="\d+"'
        return [(each.status_code, each.get("Location"), re.sub(varies, "", each.text)) for each in replies]

    sign_up(ApiClient(), "Owner", email="taken@example.org", password1=PASSWORD * 2, password2=PASSWORD * 2)
    EmailAddress.objects.update(verified=True)
    sign_up(changer := ApiClient(), "Changer", email="changer@example.org")
    change_address(changer, "first@example.org")
    changer.get("/accounts/email/")
    if sends_mail:
        request.getfixturevalue("with_mail")
    assert seen("Walter", "taken") == seen("Wilbur", "unused")


def test_without_mail_the_password_says_which_holder_of_an_address_is_signing_in(stranger):
    sign_up(ApiClient(), "Merlin", email="home@example.org")
    sign_up(ApiClient(), "Nimue", email="home@example.org", password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    for password, nickname in {PASSWORD: "Merlin", NEW_PASSWORD: "Nimue"}.items():
        sign_in(browser := ApiClient(), "Home@example.org", password)
        assert who(browser) == (nickname, False)


def test_signing_up_again_while_waiting_takes_the_new_password_and_sends_a_new_link(with_mail, stranger):
    sign_up(stranger, "Walter", email="walter@example.org")
    sign_up(stranger, "Walter", email="walter@example.org", password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    ApiClient().post(link_in_mail())
    assert sign_in(ApiClient(), "Walter", NEW_PASSWORD).url == "/"


def test_an_address_from_before_mail_stands_until_a_new_one_is_confirmed(stranger, request):
    sign_up(stranger, "Merlin", email="old@example.org")
    request.getfixturevalue("with_mail")
    assert "follow the link" not in stranger.get("/accounts/email/").text
    change_address(stranger, "new@example.org")
    assert "To confirm new@example.org" in stranger.get("/accounts/email/").text
    assert Player.objects.get().email == "old@example.org"
    stranger.post(link_in_mail())
    assert Player.objects.get().email == "new@example.org"


@pytest.fixture
def confirmed(with_mail, stranger):
    sign_up(stranger, "Merlin", email="old@example.org")
    stranger.post(link_in_mail())
    mail.outbox.clear()
    return stranger


def test_a_second_sign_up_at_ones_own_address_is_merged_and_a_clash_is_told(confirmed, guest):
    for browser in (confirmed, guest):
        win(browser, daily(browser, browser.get("/api/daily").json()["date"]))
    sign_up(guest, "Forgetful", email="old@example.org")
    assert "board stands." in guest.get(sign_in(guest, "Merlin").url).text
    assert not Player.objects.filter(username="Forgetful").exists()


def test_a_change_of_address_takes_the_password_and_is_told_to_the_old_one(confirmed):
    question = ask_for_address(confirmed, "new@example.org").url
    assert "your password" in confirmed.post(question, {"password": "a wrong phrase"}).text
    assert mail.outbox == []
    confirmed.post(question, {"password": PASSWORD})
    confirmed.post(link_in_mail())
    assert [letter.to[0][:3] for letter in mail.outbox] == ["old", "new", "old"]
    warning, _, notice = (letter.body for letter in mail.outbox)
    assert "new@example.org" in warning
    assert "http://testserver/accounts/password/reset/" in warning
    assert "is now new@example.org" in notice


@pytest.mark.parametrize("way", ["change", "reset", "command"])
def test_a_new_password_cancels_a_change_of_address(confirmed, way):
    change_address(confirmed, "thief@example.org")
    link = link_in_mail()
    if way == "change":
        fields = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
        confirmed.post("/accounts/password/change/", fields)
    elif way == "reset":
        reset_password(ApiClient(), "old@example.org")
    else:
        player = Player.objects.get()
        player.set_password(NEW_PASSWORD)
        player.save()
    assert ApiClient().post(link).status_code == 404
    assert Player.objects.get().email == "old@example.org"


def test_a_reset_ends_the_session_of_a_sign_up_that_is_still_waiting(with_mail, guest, stranger):
    sign_up(guest, "Impostor", email="owner@example.org")
    reset_password(stranger, "owner@example.org")
    assert (who(guest), who(stranger)) == ((None, None), ("Impostor", True))


@pytest.mark.parametrize(
    ("site_url", "proxies", "origin"),
    [
        ("https://words.example.org", 0, "https://words.example.org"),
        ("", 0, "http://testserver:8000"),
        ("", 1, "http://testserver"),
    ],
)
def test_links_ignore_the_port_that_a_request_names(confirmed, settings, site_url, proxies, origin):
    settings.SITE_URL, settings.ALLAUTH_TRUSTED_PROXY_COUNT = site_url, proxies
    odd = {"HTTP_HOST": "testserver:6666", "SERVER_PORT": "8000"}
    for address in ("old@example.org", "nobody@example.org"):
        ApiClient().post("/accounts/password/reset/", {"email": address}, **odd)
        fields = {
            "username": f"Nimue{address[0]}",
            "email": address,
            "password1": PASSWORD,
            "password2": PASSWORD,
        }
        ApiClient().post("/accounts/signup/", fields, **odd)
    assert len(mail.outbox) == 4
    for letter in mail.outbox:
        assert f"{origin}/accounts/" in letter.body
        assert ":6666" not in letter.body


def test_mail_is_in_its_recipients_locale_whoever_asked(with_mail, new_account, stranger):
    new_account("Merlin", email="merlin@example.org", locale="de")
    for address, locale in (("merlin@example.org", "de"), ("nobody@example.org", "fr")):
        stranger.post("/accounts/password/reset/", {"email": address}, headers={"Accept-Language": "fr"})
        english = "Password Reset Email" if locale == "de" else "Unknown Account"
        with in_locale(locale):
            assert english != translation.gettext(english) in mail.outbox[-1].subject

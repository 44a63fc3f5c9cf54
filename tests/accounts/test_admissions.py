"""Staff's invitations to make an account, with a real mail server on loopback."""

import csv
import io
import logging
import re
from datetime import timedelta
from html import unescape

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth.models import Permission
from django.utils import timezone

from accounts import tasks
from accounts.admissions import sending
from accounts.models import Admission, Player
from accounts.services import delete_player, export_player
from core.logs import KeylessFormatter
from tests.conftest import ApiClient
from tests.support.boards import solo, win
from tests.support.doors import sign_in, sign_up, who
from tests.support.mail_server import MailServer
from tests.support.providers import LEAVE, NIMUE, go_through, join, onward
from tests.support.services import free_port

pytestmark = pytest.mark.usefixtures("words")

LIST = "/admin/accounts/admission/"
INVITE, LINKS = f"{LIST}add/", f"{LIST}links/"
DEAD = "has been used or withdrawn, or is too old"


@pytest.fixture
def server(with_mail, settings):
    with MailServer() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield server


def invite(staff, people, how="links", **fields):
    """Previews the list, and confirms the rows that come ticked."""
    table = staff.post(INVITE, {"people": people}).text
    ticked = re.findall(r'name="row" value="(\d+)"[^>]* checked', table)
    return staff.post(INVITE, {"people": people, "row": ticked, "invite": how, **fields})


def links_in(text):
    return re.findall(r"http://testserver(/me/welcome-\w+/)", text)


def link_for(staff, person="Ann Lee <ann@other.test>"):
    (link,) = links_in(invite(staff, person).text)
    return link


def press(staff, page, **button):
    return staff.post(LINKS, {"ids": re.search(r'name="ids" value="([\d,]*)"', page.text)[1], **button})


def act(staff, action):
    chosen = list(Admission.objects.values_list("pk", flat=True))
    return staff.post(LIST, {"action": action, "_selected_action": chosen}, follow=True)


def body_of(message):
    return message.get_payload(decode=True).decode()


def age(days):
    Admission.objects.update(expires_at=timezone.now() + timedelta(days=14 - days))


@pytest.mark.parametrize("access", ["open", "accounts", "closed"])
def test_a_mailed_link_makes_one_account_and_the_guest_keeps_their_games(
    server, settings, moderator, guest, stranger, access
):
    win(guest, solo(guest))
    settings.ACCESS, settings.SIGNUP_DOMAINS = access, ["example.org"]
    assert "1 sent by email" in invite(moderator, "Ann Lee <Ann@Other.test>", "mail").text
    (letter,) = server.messages
    (link,) = links_in(body_of(letter))
    assert letter["To"] == "ann@other.test"
    stored = list(Admission.objects.values())
    assert "Ann Lee" in stranger.get(link).text
    assert list(Admission.objects.values()) == stored
    assert re.search("by invitation|needs a confirmed", sign_up(stranger, "Other", email="x@other.test").text)

    assert "already has that nickname" in sign_up(guest, "warden", link).text
    assert sign_up(guest, "Annie", link, email="someone@else.test").url == "/"
    assert who(guest) == ("Annie", False)
    assert guest.get("/api/stats").json()["played"] == 1
    assert list(EmailAddress.objects.values_list("user", "email", "verified")) == [
        (guest.player.pk, "ann@other.test", True)
    ]
    assert guest.get(link).url == "/"
    assert DEAD in stranger.post(link, {"username": "Other", "password1": "x", "password2": "x"}).text
    assert "Joined as Annie" in moderator.get(LIST).text
    assert len(server.messages) == 1


def test_a_link_that_is_handed_out_needs_no_address_and_confirms_none(server, settings, moderator):
    settings.ACCESS = "closed"
    links = links_in(invite(moderator, "ben@other.test\nCara Day").text)
    for nickname, link in zip(("Benny", "Carrie"), links, strict=True):
        sign_up(ApiClient(), nickname, link)
        sign_in(later := ApiClient(), nickname)
        assert who(later) == (nickname, False)
    assert list(EmailAddress.objects.values_list("email", "verified")) == [("ben@other.test", False)]
    assert server.messages == []


def test_the_same_form_again_signs_its_player_in(moderator, stranger):
    link = link_for(moderator)
    sign_up(ApiClient(), "Annie", link)
    sign_up(stranger, "Annie", link)
    assert who(stranger) == ("Annie", False)


def test_someone_else_with_the_same_password_doesnt_get_that_account(moderator, stranger):
    link = link_for(moderator)
    sign_up(ApiClient(), "Annie", link)
    assert "has been used" in sign_up(stranger, "Bertie", link).text
    assert stranger.get("/api/me").status_code == 401


def test_a_stuck_sign_up_takes_an_invitation_with_its_games(with_mail, settings, moderator, guest):
    win(guest, solo(guest))
    sign_up(guest, "Annie", email="old@other.test")
    settings.ACCESS = "closed"
    sign_up(guest, "Annie", link_for(moderator, "Ann Lee"))
    assert guest.get("/api/stats").json()["played"] == 1
    assert Player.objects.get(username="Annie", is_guest=False).email == ""


def test_a_pupil_keeps_their_class_and_their_card_stops(settings, moderator, merlin, stranger):
    club = merlin.call("/api/clubs", name="Class").json()["id"]
    (card,) = merlin.call(f"/api/clubs/{club}/members", names=["Amira"]).json()["members"]
    settings.ACCESS = "closed"
    stranger.call("/api/guest/resume", code=card["code"])
    sign_up(stranger, "Amira")
    assert who(stranger)[1] is True
    link = link_for(moderator, "Amira")
    assert "the card stops working" in stranger.get(link).text
    sign_up(stranger, "Amira", link)
    assert who(stranger) == ("Amira", False)
    assert stranger.get(f"/api/clubs/{club}").status_code == 200
    assert ApiClient().call("/api/guest/resume", code=card["code"]).status_code == 404


def test_an_account_is_asked_to_sign_out_and_uses_nothing(moderator, merlin):
    link = link_for(moderator)
    assert "sign out first" in sign_up(merlin, "Annie", link).text
    assert merlin.post("/accounts/logout/", {"next": link}).url == link
    assert Admission.objects.get().is_open


def test_an_address_that_has_since_got_an_account_is_not_given_twice(moderator, new_account, stranger):
    link = link_for(moderator)
    new_account("Earlier", email="Ann@other.test")
    assert "already has the address" in stranger.get(link).text
    sign_up(stranger, "Annie", link)
    assert Player.objects.get(username="Annie").email == ""


def test_an_invitee_continues_with_the_provider(provider, settings, moderator, guest, stranger):
    win(guest, solo(guest))
    settings.ACCESS, settings.SIGNUP_DOMAINS = "closed", ["school.test"]
    link = link_for(moderator)
    assert f'name="next" value="{link}"' in guest.get(link).text
    rivals_form = go_through(provider, stranger, NIMUE | {"sub": "18"}, next=link).url
    assert guest.get(join(provider, guest, next=link).url).url == "/"
    assert guest.get("/api/stats").json()["played"] == 1
    assert Admission.objects.get().player == guest.player
    assert DEAD in stranger.post(rivals_form, {"username": "Viviane"}, follow=True).text
    assert not Player.objects.filter(username="Viviane").exists()


def test_the_code_stays_out_of_addresses_previews_and_the_log(provider, moderator, stranger):
    link = link_for(moderator)
    code = Admission.objects.get().code
    page = stranger.get(link)
    assert (page["Referrer-Policy"], page["X-Robots-Tag"]) == ("strict-origin", "noindex")
    assert "no-store" in page["Cache-Control"]
    assert not re.search(rf'(href|content|action|src)="[^"]*{code}', page.text)
    leaving = onward(stranger.post(LEAVE, {"next": link}))
    assert code not in leaving
    refused = stranger.get(re.sub("code=", "error=", provider.allow(leaving)))
    assert re.findall(rf'href="([^"]*{code}[^"]*)"', refused.text) == [link]
    assert code not in KeylessFormatter().format(logging.makeLogRecord({"msg": f"Error: {link}"}))
    assert stranger.post("/me/", {"code": f"http://testserver{link}"}).url == link


def test_expiry_renewal_and_withdrawal(server, moderator, stranger):
    link = link_for(moderator)
    age(13)
    assert links_in(act(moderator, "send_again").text) == [link] == links_in(body_of(server.messages[0]))
    assert Admission.objects.get().expires_at > timezone.now() + timedelta(days=13)
    age(15)
    assert DEAD in sign_up(stranger, "Annie", link).text
    assert links_in(act(moderator, "show_links").text) == []
    (new,) = links_in(act(moderator, "renew").text)
    assert (stranger.get(link).status_code, stranger.get(new).status_code) == (404, 200)
    assert "1 invitation withdrawn" in act(moderator, "withdraw").text
    assert DEAD in sign_up(stranger, "Annie", new).text
    assert not Player.objects.filter(username="Annie").exists()


def test_the_same_list_again_makes_and_mails_nothing_twice(server, moderator, new_account):
    new_account("Earlier", email="Old@other.test")
    people = "ann@other.test\nBen Orr\nCara Day\nANN@other.test\nold@other.test\nnot@one"
    table = unescape(moderator.post(INVITE, {"people": people}).text)
    for remark in ("3 of 6 ready", "same address as line 1", "account already: Earlier", "isn't an email"):
        assert remark in table
    assert not Admission.objects.exists()
    links = links_in(invite(moderator, people, "mail").text)
    sign_up(ApiClient(), "Benny", links[0])
    forced = moderator.post(INVITE, {"people": people, "row": range(6), "invite": "mail"})
    assert links_in(forced.text) == links[1:]
    assert (Admission.objects.count(), len(server.messages)) == (3, 1)
    assert "account already: Benny" in moderator.post(INVITE, {"people": "ben  orr"}).text


def test_a_refused_mail_is_shown_and_can_be_tried_again(server, settings, moderator):
    # The worker is passed over, since it couldn't tell staff.
    settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}"
    server.refusals.append("550 No such <b>user")
    page = invite(moderator, "ann@other.test\nben@other.test", "mail")
    settings.REDIS_URL = ""
    assert "1 email couldn't be sent" in page.text
    assert "550 No such &lt;b&gt;user" in moderator.get(LIST, {"state": "unsent"}).text
    assert "2 sent by email" in press(moderator, page, retry="").text
    assert [letter["To"] for letter in server.messages] == ["ben@other.test", "ann@other.test"]


def test_a_mail_server_that_is_down_is_not_tried_for_everyone(server, settings, moderator):
    settings.EMAIL_PORT = free_port()
    page = invite(moderator, "\n".join(f"p{number}@other.test" for number in range(9)), "mail")
    assert "3 emails couldn't be sent" in page.text
    assert "6 still to send." in page.text
    assert "go-on" not in page.text
    assert len(links_in(page.text)) == 9
    settings.EMAIL_PORT = server.port
    assert "9 sent by email" in press(moderator, page, retry="").text


def test_a_full_list_is_mailed_over_several_requests(server, moderator, monkeypatch):
    people = [f"Мария Иванова\tp{number}@other.test\t{'Примечание ' * 5}" for number in range(501)]
    assert "up to 500 people" in moderator.post(INVITE, {"people": "\n".join(people)}).text
    monkeypatch.setattr(sending, "SECONDS_AT_A_TIME", 0)
    page = invite(moderator, "\n".join(people[:500]), "mail")
    assert "499 still to send: keep this page open" in page.text
    monkeypatch.undo()
    while 'id="go-on"' in page.text:
        page = press(moderator, page)
    assert len({letter["To"] for letter in server.messages}) == len(server.messages) == 500


def test_the_mail_is_in_the_language_chosen(server, moderator):
    assert '"de">German<' in moderator.post(INVITE, {"people": "ann@other.test"}).text
    invite(moderator, "ann@other.test", "mail", locale="de")
    assert "Du bist eingeladen" in body_of(server.messages[0])


def test_the_csv_has_each_link_and_no_formula(moderator):
    page = invite(moderator, "Name\tEmail\n=SUM(A)\tann@other.test\nJürgen Groß\t")
    assert "Invite by email" not in moderator.post(INVITE, {"people": "ben@other.test"}).text
    rows = list(csv.reader(io.StringIO(press(moderator, page, csv="").content.decode("utf-8-sig"))))
    assert [row[:2] for row in rows] == [
        ["Name", "Address"],
        ["'=SUM(A)", "ann@other.test"],
        ["Jürgen Groß", ""],
    ]
    assert links_in(" ".join(row[2] for row in rows)) == links_in(page.text)


def test_only_those_who_may_invite_get_links(moderator, curator):
    page = invite(moderator, "ann@other.test")
    curator.player.user_permissions.add(Permission.objects.get(codename="view_admission"))
    assert "Invite people" in moderator.get("/admin/").text
    assert "Invite people" not in curator.get("/admin/").text
    assert {invite(curator, "ben@other.test").status_code, press(curator, page, csv="").status_code} == {403}
    admission = Admission.objects.get()
    seen = (curator.get(LIST), curator.get(f"{LIST}{admission.pk}/change/"), act(curator, "show_links"))
    assert not any(admission.code in reply.text for reply in seen)
    assert curator.get(LIST, {"code__startswith": admission.code[0]}).status_code == 400


def test_what_staff_typed_is_exported_and_forgotten(moderator):
    sign_up(ApiClient(), "Annie", link_for(moderator))
    link_for(moderator, "Ben Orr")
    age(105)
    tasks.clean_up()
    annie = Admission.objects.get().player
    assert export_player(annie)["invited_as"] == {"name": "Ann Lee", "email": "ann@other.test"}
    delete_player(annie)
    assert not Admission.objects.exists()

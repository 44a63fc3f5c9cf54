"""A site that sends mail, used from a browser and from the mail app's own."""

import re
from email import message_from_string

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import begin_round, button, fill, guess
from tests.support.site import PASSWORD


@pytest.fixture(scope="module")
def mailbox(tmp_path_factory):
    return tmp_path_factory.mktemp("mail")


@pytest.fixture(scope="module")
def mailing_site(new_site, mailbox):
    with new_site(EMAIL_URL=f"filemail:///{mailbox}", REDIS_URL="") as site:
        yield site


def take_link(mailbox):
    (letter,) = mailbox.iterdir()
    body = message_from_string(letter.read_text()).get_payload(decode=True).decode()
    letter.unlink()
    return re.search(r"http://\S+", body)[0]


@pytest.mark.drill
def test_signing_up_during_a_round_then_resetting_the_password_from_its_link(new_page, mailing_site, mailbox):
    host, rival = mailing_site.guest(), mailing_site.guest()
    code = host.host(relaxed=True)
    room = f"{mailing_site.url}/r/{code}/"
    rival.join(code)
    rival.room_socket(code)
    racing = new_page(host, room)
    answer = begin_round(racing, mailing_site, code)

    tab = racing.context.new_page()
    tab.goto(f"/accounts/signup/?next=/r/{code}/")
    fill(tab, username="Grandpa", email="grandpa@example.org", password1=PASSWORD, password2=PASSWORD)
    button(tab, "Sign up").click()
    expect(tab.get_by_role("main")).to_contain_text("grandpa@example.org")
    audit(tab)
    mail_app = new_page(None, take_link(mailbox))
    audit(mail_app)
    button(mail_app, "Yes, confirm it").click()
    mail_app.get_by_role("link", name="Forgot your password?").click()
    tab.get_by_role("link", name="Play while you wait").click()
    guess(tab, answer)

    fill(mail_app, email="grandpa@example.org")
    button(mail_app, "Get the link").click()
    expect(mail_app.get_by_role("heading", name="Check your email")).to_be_visible()
    mail_app.goto(take_link(mailbox))
    audit(mail_app)
    fill(mail_app, password1="another good phrase", password2="another good phrase")
    button(mail_app, "Save it and sign in").click()
    expect(mail_app).to_have_url(room)
    expect(mail_app.locator("#status")).to_contain_text("Solved")
    expect(tab.get_by_role("heading", name="You are signed out")).to_be_visible()

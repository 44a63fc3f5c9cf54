"""A closed site: staff paste a list, and its people come in by mail, by a link in hand and by a provider."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import LAPTOP, button, fill
from tests.support.mail_server import MailServer
from tests.support.openid import OpenIdProvider
from tests.support.site import PASSWORD

PEOPLE = """Name\tEmail
Dev Rao\tdev@school.example
Ann Lee\tann.lee@students.school.example
Ben Orr\tben@school
Cara Day\t
"""
_MAKE_ADMIN = "from accounts.models import Player; Player.objects.create_superuser('Keeper', password={!r})"


def arrive(page, heading):
    expect(page.get_by_role("heading", name=heading, level=1)).to_be_visible()
    page.wait_for_load_state()
    audit(page)


@pytest.mark.drill
def test_from_a_pasted_list_to_accounts(new_page, new_site):
    with (
        MailServer("550 No such user") as server,
        OpenIdProvider() as provider,
        new_site(
            WIZORDLE_ACCESS="closed", EMAIL_URL=f"smtp://127.0.0.1:{server.port}", **provider.env
        ) as site,
    ):
        staff = new_page(None, f"{site.url}/accounts/signup/", viewport=LAPTOP)
        arrive(staff, "You can't sign up here")
        expect(staff.get_by_text("manage createsuperuser")).to_be_visible()
        site.manage("shell", "-c", _MAKE_ADMIN.format(PASSWORD))
        staff.goto(f"{site.url}/admin/")
        arrive(staff, "Sign in")
        fill(staff, login="Keeper", password=PASSWORD)
        button(staff, "Sign in").click()
        arrive(staff, "Site admin")
        staff.get_by_role("link", name="Invite people").click()
        arrive(staff, "Invite people")
        staff.get_by_label("Names and addresses").fill(PEOPLE)
        button(staff, "Preview").click()
        expect(staff.get_by_role("row", name="Ben Orr")).to_contain_text("isn't an email address")
        arrive(staff, "Invite people")
        button(staff, "Invite by email").click()
        arrive(staff, "Invitations' links")
        expect(staff.get_by_role("row", name="Dev Rao")).to_contain_text("550 No such user")
        in_hand = staff.get_by_role("row", name="Cara Day").locator("code").inner_text()
        with staff.expect_download() as download:
            button(staff, "Download as CSV").click()
        assert in_hand in download.value.path().read_text()
        button(staff, "Try again").click()
        expect(staff.get_by_role("status")).to_have_text("2 sent by email. 1 to hand out.")

        mailed = re.search(r"http://\S+", server.messages[0].get_payload(decode=True).decode())[0]
        ann = new_page(None, mailed)
        arrive(ann, "Welcome to Wizordle")
        fill(ann, username="Annie", password1=PASSWORD, password2=PASSWORD)
        button(ann, "Make my account").click()
        expect(ann.get_by_text("signed in as Annie")).to_be_visible()

        cara = new_page(None, mailed, tolerate="404 .*/me/welcome-")
        arrive(cara, "That link is used up")
        cara.goto(in_hand)
        button(cara, "Continue with School").click()
        fill(cara, sub="17", email="cara@home.example")
        button(cara, "Allow").click()
        arrive(cara, "Choose a nickname")
        fill(cara, username="Carrie")
        button(cara, "Sign up").click()
        expect(cara.get_by_text("signed in as Carrie")).to_be_visible()

        staff.get_by_role("link", name="Invitations").first.click()
        arrive(staff, "Invitations to make an account")
        expect(staff.get_by_role("row", name="Cara Day")).to_contain_text("Joined as Carrie")
        assert not re.search("Traceback|welcome-[0-9a-f]", site.log_path.read_text())

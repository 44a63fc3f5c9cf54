"""A life without a password: a real OpenID provider, then a passkey in Chromium's virtual authenticator."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.driving import begin_round, button, close, fill, guess
from tests.support.openid import OpenIdProvider
from tests.support.site import PASSWORD


@pytest.fixture(scope="module")
def school_site(new_site):
    with OpenIdProvider() as provider, new_site(**provider.env) as site:
        # Browsers refuse passkeys at an IP address.
        site.url = f"http://localhost:{site.port}"
        yield site


def add_authenticator(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("WebAuthn.enable")
    abilities = dict.fromkeys(("hasResidentKey", "hasUserVerification", "isUserVerified"), True)
    options = {"protocol": "ctap2", "transport": "internal", **abilities}
    devtools.send("WebAuthn.addVirtualAuthenticator", {"options": options})


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def arrive(page, heading):
    expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()
    page.wait_for_load_state()
    audit(page)


def allow(page):
    fill(page, sub="17", email="nimue.of.the.lake.and.of.avalon@students.example.org")
    button(page, "Allow").click()


@pytest.mark.drill
def test_a_guest_signs_up_by_provider_in_a_round_then_lives_on_a_passkey(new_page, school_site):
    host, rival = school_site.guest(), school_site.guest()
    code = host.host(relaxed=True)
    rival.join(code)
    rival.room_socket(code)
    racing = new_page(host, f"/r/{code}/", tolerate="401 .*/login/callback/", service_worker=True)
    answer = begin_round(racing, school_site, code)

    page = racing.context.new_page()
    add_authenticator(page)
    for path, heading in {
        "signup/": "Sign up",
        "oidc/127.0.0.1/login/": "Continue with School?",
        "oidc/127.0.0.1/login/callback/": "That didn't work",
    }.items():
        page.goto(f"/accounts/{path}")
        arrive(page, heading)
    page.goto(f"/accounts/login/?next=/r/{code}/")
    button(page, "Use a passkey").click()
    expect(page.get_by_role("alert")).to_contain_text("no passkey to offer")
    arrive(page, "Sign in")
    button(page, "Continue with School").click()
    allow(page)
    arrive(page, "Choose a nickname")
    fill(page, username="Nimue")
    button(page, "Sign up").click()
    guess(page, answer)
    close(racing)

    page.goto("/profile/")
    arrive(page, "Nimue")
    follow(page, "Manage connected accounts")
    button(page, "Disconnect School").click()
    expect(page.get_by_role("alert")).to_contain_text("Add a password first")
    arrive(page, "Connected accounts")
    page.goto("/accounts/passkeys/add/")
    arrive(page, "Add a passkey")
    fill(page, name="Kitchen <tablet>")
    page.keyboard.press("Enter")
    arrive(page, "Passkeys")
    expect(page.get_by_role("listitem")).to_contain_text("Kitchen <tablet>")
    (passkey,) = json.loads(page.request.get("/profile/data/").text())["passkeys"]
    assert passkey["name"] == "Kitchen <tablet>"

    page.goto("/profile/")
    button(page, "Sign out").click()
    page.wait_for_url(f"{school_site.url}/")
    page.goto("/accounts/login/?next=/accounts/password/set/")
    button(page, "Use a passkey").click()
    arrive(page, "Add a password")
    fill(page, password1=PASSWORD, password2=PASSWORD)
    button(page, "Save it").click()

    follow(page, "Manage passkeys")
    follow(page, "Remove Kitchen <tablet>")
    arrive(page, "Is it you?")
    follow(page, "Use a connected account")
    expect(button(page, "Continue with School")).to_be_visible()
    arrive(page, "Is it you?")
    page.go_back()
    follow(page, "Use a passkey")
    expect(button(page, "Use a passkey")).to_be_visible()
    arrive(page, "Is it you?")
    button(page, "Use a passkey").click()
    arrive(page, "Remove this passkey?")
    button(page, "Remove it").click()
    expect(page.get_by_role("main")).to_contain_text("no longer signs you in")

    page.context.clear_cookies()
    page.goto("/accounts/login/")
    button(page, "Use a passkey").click()
    expect(page.get_by_role("main")).to_contain_text("That passkey didn't work")
    assert "Traceback" not in school_site.log_path.read_text()

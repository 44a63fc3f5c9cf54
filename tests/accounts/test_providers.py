"""Signing in through a real OpenID provider on loopback. Google is never contacted."""

import time
from urllib.parse import parse_qs, urlsplit

import jwt
import pytest
import requests
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers.google.views import GoogleOAuth2Adapter
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import EmailMessage
from django.db import connection

from accounts.models import Player
from tests.conftest import ApiClient
from tests.support.boards import solo, win
from tests.support.doors import (
    NEW_PASSWORD,
    ask_for_address,
    link_in_mail,
    reset_password,
    sign_in,
    sign_up,
    who,
)
from tests.support.openid import BASIC, CLIENT_ID, CLIENT_SECRET, POST
from tests.support.providers import LEAVE, NIMUE, go_through, join, onward
from tests.support.rooms import StoredRoom
from tests.support.site import PASSWORD

pytestmark = pytest.mark.usefixtures("words")

CONNECTIONS = "/accounts/3rdparty/"


def test_nothing_is_offered_without_the_variables(merlin, stranger):
    assert (
        "Continue with" not in stranger.get("/accounts/login/").text + stranger.get("/accounts/signup/").text
    )
    assert "Connected accounts" not in merlin.get("/profile/").text
    assert {merlin.post(path).status_code for path in (LEAVE, "/accounts/google/login/", CONNECTIONS)} == {
        404
    }


def test_half_of_a_providers_variables_name_the_rest(configure):
    with pytest.raises(ImproperlyConfigured, match="Set OIDC_CLIENT_SECRET and OIDC_ISSUER too"):
        configure(OIDC_CLIENT_ID="wizordle")


def test_google_is_asked_for_no_more_than_an_address(configure, stranger):
    configure(GOOGLE_CLIENT_ID="ours", GOOGLE_CLIENT_SECRET="secret")
    assert "Continue with Google" in stranger.get("/accounts/login/").text
    assert "continue with Google" in stranger.get("/privacy/").text
    address = urlsplit(onward(stranger.post("/accounts/google/login/")))
    asked = parse_qs(address.query)
    assert (address.scheme, address.netloc, asked["client_id"]) == ("https", "accounts.google.com", ["ours"])
    assert sorted(asked["scope"][0].split()) == ["email", "openid"]
    assert asked["redirect_uri"] == ["http://testserver/accounts/google/login/callback/"]


def test_a_guest_chooses_a_nickname_and_keeps_history_and_seat(with_mail, provider, merlin, guest, new_guest):
    win(guest, solo(guest))
    room = StoredRoom.hosted(guest)
    form = go_through(provider, guest, next=f"/r/{room.code}/").url
    assert "already has that nickname" in guest.post(form, {"username": "merlin"}).text
    assert guest.post(form, {"username": "Nimue"}).url == f"/r/{room.code}/"
    assert guest.get("/api/me").json() == {
        "id": guest.player.pk,
        "nickname": "Nimue",
        "guest": False,
        "bot": False,
    }
    assert [(seat.who.nickname, seat.who.guest) for seat in room.room.seats] == [("Nimue", False)]

    elsewhere = new_guest()
    win(elsewhere, solo(elsewhere))
    go_through(provider, elsewhere)
    assert (who(elsewhere), elsewhere.get("/api/stats").json()["played"]) == (("Nimue", False), 2)
    held = guest.get("/profile/data/").json()
    assert held["email_addresses"] == [{"email": "nimue@example.org", "verified": True}]
    assert [(each["provider"], each["id"]) for each in held["connected_accounts"]] == [("127.0.0.1", "17")]
    assert SocialAccount.objects.get().extra_data == {"email": "nimue@example.org"}


def test_a_newcomer_keeps_their_browsers_language(provider, stranger):
    stranger.post(
        go_through(provider, stranger).url, {"username": "Nimue"}, headers={"Accept-Language": "pl"}
    )
    assert Player.objects.get(username="Nimue").language == "pl"


@pytest.mark.parametrize("verified", [False, True])
def test_an_address_never_opens_another_players_account(with_mail, provider, stranger, verified):
    sign_up(owner := ApiClient(), "Owner", email=NIMUE["email"])
    owner.post(link_in_mail())
    form = go_through(provider, stranger, NIMUE | {"email_verified": verified}).url
    assert who(stranger) == (None, None)
    assert ("already has the address" in stranger.get(form).text) == verified
    stranger.post(form, {"username": "Second", "email": NIMUE["email"]})
    assert who(stranger) == ("Second", False)
    assert dict(Player.objects.values_list("username", "email")) == {"Owner": NIMUE["email"], "Second": ""}


def test_a_sign_up_that_waits_for_its_email_is_not_given_to_the_next_person(with_mail, provider, guest):
    sign_up(guest, "Daughter", email="daughter@example.org")
    join(provider, guest)
    assert who(guest) == ("Nimue", False)
    assert Player.objects.get(username="Daughter").awaits_email


def test_a_sign_up_begun_on_two_devices_makes_one_account(provider, stranger):
    form = go_through(provider, stranger).url
    join(provider, ApiClient())
    assert "signed up meanwhile" in stranger.post(form, {"username": "Second"}).text
    assert Player.objects.count() == 1


@pytest.mark.parametrize(
    ("offered", "registered"),
    [
        (None, BASIC),
        ([BASIC], BASIC),
        ([POST, BASIC], BASIC),
        ([POST, BASIC], POST),
        ([POST], POST),
        (None, POST),
    ],
)
def test_the_site_proves_itself_as_the_provider_requires(provider, stranger, offered, registered):
    provider.method = registered
    provider.published = {"token_endpoint_auth_methods_supported": offered} if offered else {}
    join(provider, stranger)
    assert who(stranger) == ("Nimue", False)


SCHOOL, OTHER_SCHOOL = "aaaaaaaa-0000-1111-2222-333333333333", "bbbbbbbb-0000-1111-2222-333333333333"


@pytest.fixture
def entra(provider):
    """Gives Nimue's claims as a member of that tenant."""
    provider.published = {"issuer": f"{provider.url}/{{tenantid}}/v2.0"}
    return lambda tenant: NIMUE | {"tid": tenant, "iss": f"{provider.url}/{tenant}/v2.0"}


def test_an_entra_account_is_opened_only_from_its_own_tenant(provider, entra, stranger):
    join(provider, stranger, claims=entra(SCHOOL))
    again, namesake = ApiClient(), ApiClient()
    go_through(provider, again, entra(SCHOOL))
    join(provider, namesake, "Vivian", entra(OTHER_SCHOOL))
    assert [who(client)[0] for client in (stranger, again, namesake)] == ["Nimue", "Nimue", "Vivian"]


def test_entras_token_must_come_from_the_tenant_that_it_names(provider, entra, stranger):
    join(provider, ApiClient(), claims=entra(SCHOOL))
    for claims in (
        entra(OTHER_SCHOOL) | {"tid": SCHOOL},
        entra(SCHOOL) | {"iss": f"https://elsewhere.example/{SCHOOL}/v2.0"},
        entra(SCHOOL) | {"tid": None},
        entra(SCHOOL) | {"aud": "another site"},
        entra("{tenantid}"),
    ):
        assert go_through(provider, stranger, claims).status_code == 401
        assert stranger.get("/api/me").status_code == 401


def test_entras_placeholder_is_no_address(provider, configure):
    with pytest.raises(ImproperlyConfigured, match="your tenant's id"):
        configure(OIDC_ISSUER=f"{provider.url}/{{tenantid}}/v2.0")


def test_a_suspended_player_is_kept_out(provider, stranger):
    join(provider, ApiClient())
    Player.objects.update(is_active=False)
    assert go_through(provider, stranger).url == "/accounts/inactive/"
    assert who(stranger) == (None, None)


def test_without_a_password_the_provider_confirms_each_change(provider, stranger, time_machine):
    def confirm(question, claims=NIMUE):
        assert "Continue with School" in stranger.get(question).text
        return stranger.get(
            go_through(provider, stranger, claims, process="reauthenticate", next=question).url
        )

    time_machine.move_to(Player().date_joined)
    join(provider, stranger)
    assert stranger.get("/profile/delete/").status_code == 200
    time_machine.shift(301)
    passwords = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    assert "Is it you?" in stranger.post("/accounts/password/set/", passwords, follow=True).text
    assert NEW_PASSWORD not in str(dict(stranger.session))
    question = ask_for_address(stranger, "new@example.org").url
    assert "the one connected here" in confirm(question, NIMUE | {"sub": "18"}).text
    assert Player.objects.get().email == NIMUE["email"]
    confirm(question)
    assert Player.objects.get().email == "new@example.org"

    time_machine.shift(301)
    question = stranger.post("/profile/delete/", {"sure": "on"}).url
    assert Player.objects.exists()
    confirm(question)
    assert not Player.objects.exists()


@pytest.mark.parametrize("process", ["reauthenticate", "login"])
@pytest.mark.parametrize(
    ("age", "counts"), [(5, True), (-30, True), (301, False), (7 * 86400, False), (None, False)]
)
def test_a_provider_answers_only_for_someone_it_has_just_checked(
    provider, stranger, time_machine, process, age, counts
):
    time_machine.move_to(Player().date_joined)
    join(provider, stranger)
    time_machine.shift(301)
    address = onward(stranger.post(LEAVE, {"process": process}))
    assert parse_qs(urlsplit(address).query).get("max_age") == (
        ["60"] if process == "reauthenticate" else None
    )
    page = stranger.get(provider.allow(address, **NIMUE, auth_time=age and time.time() - age), follow=True)
    assert ("Sign out of School" in page.text) == (process == "reauthenticate" and not counts)
    assert (stranger.get("/profile/delete/").status_code == 200) == counts


@pytest.mark.parametrize("has_password", [False, True])
def test_google_answers_only_for_an_account_with_no_better_way(configure, merlin, monkeypatch, has_password):
    configure(GOOGLE_CLIENT_ID=CLIENT_ID, GOOGLE_CLIENT_SECRET=CLIENT_SECRET)
    claims = {"sub": "17", "iss": "https://accounts.google.com", "aud": CLIENT_ID, "exp": time.time() + 60}

    def exchange(adapter, *_, **__):
        adapter.did_fetch_access_token = True
        return {"access_token": "token", "id_token": jwt.encode(claims, CLIENT_SECRET)}

    monkeypatch.setattr(GoogleOAuth2Adapter, "get_access_token_data", exchange)
    SocialAccount.objects.create(user=merlin.player, provider="google", uid="17")
    if not has_password:
        merlin.player.set_unusable_password()
        merlin.player.save()
        merlin.force_login(merlin.player)
    question = merlin.get(ask_for_address(merlin, "new@example.org").url).text
    assert ("Google won't ask for your password again" in question) != has_password
    assert "Use a connected account" not in question
    asked = parse_qs(onward(merlin.post("/accounts/google/login/", {"process": "reauthenticate"})))
    merlin.get("/accounts/google/login/callback/", {"code": "code", "state": asked["state"][0]})
    assert ("reauthenticate" in ask_for_address(merlin, "new@example.org").url) == has_password


def test_the_last_way_in_stays_until_there_is_a_password(provider, stranger):
    join(provider, stranger)
    leaving = {"account": SocialAccount.objects.get().pk}
    assert "Add a password first" in stranger.post(CONNECTIONS, leaving).text
    stranger.post("/accounts/password/set/", {"password1": PASSWORD, "password2": PASSWORD})
    stranger.post(stranger.post(CONNECTIONS, leaving).url, {"password": PASSWORD})
    assert not SocialAccount.objects.exists()
    assert sign_in(ApiClient(), "Nimue").status_code == 302


def test_an_account_connects_a_provider_with_its_password(provider, merlin, morgana, stranger):
    for client in (merlin, morgana):
        question = go_through(provider, client, process="connect").url
        assert SocialAccount.objects.count() == (client is morgana)
        page = client.post(question, {"password": PASSWORD}, follow=True).text
    assert "connected to another player" in page
    go_through(provider, stranger)
    assert who(stranger) == ("Merlin", False)


@pytest.mark.parametrize("confirmed", [False, True])
def test_a_reset_shuts_out_whoever_claimed_an_address_without_confirming_it(
    provider, stranger, request, confirmed
):
    join(provider, stranger)
    if not confirmed:
        ask_for_address(stranger, "owner@example.org")
    request.getfixturevalue("with_mail")
    reset_password(ApiClient(), Player.objects.get().email)
    assert SocialAccount.objects.exists() == confirmed


def test_a_player_whose_provider_the_site_dropped_is_told_what_to_do(with_mail, provider, settings, stranger):
    join(provider, stranger)
    settings.SOCIALACCOUNT_PROVIDERS, settings.ACCOUNT_REAUTHENTICATION_TIMEOUT = {}, 0
    assert "ask for a link" in stranger.get("/profile/delete/", follow=True).text
    assert stranger.get("/profile/data/").json()["connected_accounts"]


@pytest.mark.parametrize("answer", [None, {"wrong": 1}], ids=["silent", "wrong"])
@pytest.mark.parametrize("path", ["/.well-known/openid-configuration", "/userinfo"])
def test_a_provider_that_fails_is_named_and_costs_a_guest_nothing(provider, settings, guest, path, answer):
    back = provider.allow(onward(guest.post(LEAVE)), **NIMUE)
    settings.SOCIALACCOUNT_REQUESTS_TIMEOUT = 0.2
    provider.broken[path] = answer
    reply = guest.get(back) if path == "/userinfo" else guest.post(LEAVE)
    assert "no answer that it could use from School" in reply.text
    assert who(guest) == (guest.player.nickname, True)


def test_a_return_that_another_browser_began_signs_nobody_in(provider, stranger):
    join(provider, ApiClient())
    back = provider.allow(onward(ApiClient().post(LEAVE)), **NIMUE)
    assert "began in another browser" in stranger.get(back).text
    assert who(stranger) == (None, None)


def test_leaving_for_a_provider_counts_as_a_sign_in(provider, settings, stranger):
    settings.ACCOUNT_RATE_LIMITS = {"login": "2/m/ip"}
    assert [stranger.post(LEAVE).status_code for _ in range(3)] == [200, 200, 429]


def test_no_transaction_is_open_while_a_provider_or_mail_server_is_called(
    with_mail, provider, guest, stranger, monkeypatch
):
    depths = {}

    def watch(owner, name):
        original = getattr(owner, name)

        def watched(*args, **kwargs):
            depths.setdefault(name, set()).add(len(connection.atomic_blocks))
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, name, watched)

    watch(requests.Session, "request")
    watch(EmailMessage, "send")
    sign_up(stranger, "Walter", email="walter@example.org")
    join(provider, guest)
    ask_for_address(guest, "new@example.org")
    guest.post(link_in_mail())
    reset_password(ApiClient(), "new@example.org")
    the_tests_own = {len(connection.atomic_blocks)}
    assert depths == {"request": the_tests_own, "send": the_tests_own}

"""Closed sign-up and SIGNUP_DOMAINS, by every way in."""

import re

import pytest
from allauth.account.models import EmailAddress
from django.core import mail
from django.core.exceptions import ImproperlyConfigured

from accounts.models import Player
from tests.conftest import ApiClient
from tests.support.boards import solo, win
from tests.support.doors import change_address, link_in_mail, reset_password, sign_in, sign_up
from tests.support.parties import PARTY
from tests.support.providers import NIMUE, go_through, join

pytestmark = pytest.mark.usefixtures("words")

SIGN_UP = "/accounts/signup/"
RULE = "needs a confirmed email address that ends in @example.org, @bücher.de."
CLOSED = "Accounts here are by invitation."
MAIL = {"EMAIL_URL": "smtp://127.0.0.1:25"}


def accounts():
    return set(Player.objects.filter(is_guest=False).values_list("username", flat=True))


@pytest.fixture
def domains(settings):
    settings.SIGNUP_DOMAINS = ["example.org", "bücher.de"]


def test_the_variable_is_read_as_an_operator_types_it(configure):
    found = configure(SIGNUP_DOMAINS=" @School.ORG , staff.school.org;bücher.de school.org,", **MAIL)
    assert found["SIGNUP_DOMAINS"] == ["school.org", "staff.school.org", "bücher.de"]


@pytest.mark.parametrize(
    "entry",
    [
        "school",
        "*.school.org",
        ".school.org",
        "ann@school.org",
        "school..org",
        "-a.org",
        "10.0.0.1",
        ",",
        "a.org/",
    ],
)
def test_a_malformed_domain_is_named(configure, entry):
    with pytest.raises(ImproperlyConfigured) as complaint:
        configure(SIGNUP_DOMAINS=entry, **MAIL)
    assert f"SIGNUP_DOMAINS has {entry!r}" in str(complaint.value)


def test_domains_need_mail_or_a_provider(configure):
    with pytest.raises(ImproperlyConfigured, match=r"SIGNUP_DOMAINS needs .* EMAIL_URL, or a provider"):
        configure(SIGNUP_DOMAINS="school.org")
    assert configure(GOOGLE_CLIENT_ID="ours", GOOGLE_CLIENT_SECRET="secret")["SIGNUP_DOMAINS"] == [
        "school.org"
    ]


@pytest.mark.parametrize("address", ["Ann@EXAMPLE.org", "ann@bücher.de", "ann@xn--bcher-kva.de"])
def test_an_address_in_the_domains_makes_an_account_once_confirmed(domains, with_mail, stranger, address):
    assert RULE in stranger.get(SIGN_UP).text
    sign_up(stranger, "Annie", email=address)
    assert accounts() == set()
    stranger.post(link_in_mail())
    assert accounts() == {"Annie"}


@pytest.mark.parametrize(
    "address",
    [
        "ann@mail.example.org",
        "ann@badexample.org",
        "ann@example.org.test",
        "ann@\N{CYRILLIC SMALL LETTER IE}xample.org",
        "ann@bucher.de",
        "example.org@other.test",
    ],
)
def test_any_other_address_is_refused_at_the_form(domains, with_mail, guest, address):
    assert sign_up(guest, "Annie", email=address).text.count(RULE) == 1
    assert not Player.objects.get().awaits_email
    assert mail.outbox == []


def test_a_waiting_sign_up_cannot_move_out_of_the_domains(domains, with_mail, guest):
    sign_up(guest, "Annie", email="ann@example.org")
    assert RULE in sign_up(guest, "Annie", email="ann@other.test").text
    guest.post(link_in_mail())
    assert Player.objects.get(is_guest=False).email == "ann@example.org"


@pytest.mark.parametrize(
    ("setting", "value", "reason"),
    [("ACCESS", "closed", CLOSED), ("SIGNUP_DOMAINS", ["example.org", "bücher.de"], RULE)],
)
def test_a_sign_up_from_before_cannot_be_finished(with_mail, settings, guest, setting, value, reason):
    sign_up(guest, "Annie", email="ann@other.test")
    link = link_in_mail()
    setattr(settings, setting, value)
    assert reason in guest.get(link).text
    assert reason in guest.post(link, follow=True).text
    assert reason in guest.post("/accounts/confirm-email/", follow=True).text
    assert len(mail.outbox) == 1
    elsewhere = ApiClient()
    assert reason in elsewhere.get(reset_password(elsewhere, "ann@other.test").url).text
    assert accounts() == set()


def test_nor_by_signing_in_once_the_site_has_no_mail(with_mail, settings, guest, stranger):
    sign_up(guest, "Annie", email="ann@example.org")
    settings.ACCOUNT_EMAIL_VERIFICATION, settings.SIGNUP_DOMAINS = "none", ["example.org"]
    assert "can't be finished" in stranger.get(sign_in(stranger, "Annie").url).text
    assert accounts() == set()
    assert stranger.get("/profile/data/").status_code == 200


def test_an_address_in_the_domains_stays_in_them(domains, with_mail, new_account):
    ann = new_account("Annie", email="ann@example.org")
    EmailAddress.objects.create(user=ann.player, email="ann@example.org", primary=True, verified=True)
    sign_in(ann := ApiClient(), "Annie")
    assert "must still end in @example.org" in ann.get("/accounts/email/").text
    change_address(ann, "ann@other.test")
    ann.post("/accounts/email/", {"email": "ann@example.org", "action_remove": ""})
    assert list(EmailAddress.objects.values_list("email", flat=True)) == ["ann@example.org"]
    change_address(ann, "lee@example.org")
    ann.post(link_in_mail())
    assert Player.objects.get().email == "lee@example.org"


def test_an_account_from_elsewhere_works_and_may_have_any_address(domains, with_mail, new_account, stranger):
    new_account("Annie", email="ann@other.test")
    sign_in(stranger, "Annie")
    change_address(stranger, "ann@third.test")
    stranger.post(link_in_mail())
    assert Player.objects.get().email == "ann@third.test"


def test_with_a_provider_and_no_mail_there_is_no_password(domains, provider, stranger):
    page = stranger.get(SIGN_UP).text
    assert RULE in page
    assert "Continue with School" in page
    assert "password1" not in page
    for address in ("ann@example.org", ""):
        assert RULE in sign_up(stranger, "Annie", email=address).text
    join(provider, stranger)
    assert accounts() == {"Nimue"} == set(Player.objects.values_list("username", flat=True))


@pytest.mark.parametrize(
    ("claims", "told"),
    [
        ({"email": "nimue@other.test"}, "School confirmed the address nimue@other.test."),
        ({"email_verified": False}, "School confirmed no address."),
        ({"email_verified": "false"}, "School confirmed no address."),
        ({"email": ""}, "School confirmed no address."),
    ],
)
def test_a_provider_must_vouch_for_an_address_in_the_domains(domains, provider, stranger, claims, told):
    page = go_through(provider, stranger, NIMUE | claims).text
    assert RULE in page
    assert told in page
    stranger.post("/accounts/3rdparty/signup/", {"username": "Nimue"})
    assert not Player.objects.exists()


def test_a_closed_site_takes_no_sign_up_and_keeps_its_accounts(provider, settings, guest, stranger):
    join(provider, ApiClient())
    form = go_through(provider, stranger, NIMUE | {"sub": "18"}).url
    settings.ACCESS = "closed"
    assert CLOSED in sign_up(guest, "Annie").text
    assert CLOSED in stranger.post(form, {"username": "Viviane"}).text
    assert CLOSED in go_through(provider, guest, NIMUE | {"sub": "19"}).text
    assert accounts() == {"Nimue"}
    go_through(provider, stranger)
    assert stranger.get("/api/me").json()["nickname"] == "Nimue"


def test_a_closed_site_says_how_to_make_its_first_admin(settings, stranger):
    settings.ACCESS = "closed"
    for path in ("/", "/accounts/login/", SIGN_UP, "/admin/"):
        assert stranger.get(path, follow=True).text.count("manage createsuperuser") == 1, path
    Player.objects.create_superuser("Keeper")
    assert "createsuperuser" not in stranger.get("/accounts/login/").text


def test_mail_to_an_unknown_address_offers_sign_up_only_where_it_works(
    domains, with_mail, settings, stranger
):
    def letter(address):
        stranger.post("/accounts/password/reset/", {"email": address})
        return mail.outbox[-1].body

    assert SIGN_UP in letter("ann@example.org")
    assert RULE in (body := letter("ann@other.test"))
    assert SIGN_UP not in body
    settings.ACCESS = "closed"
    assert SIGN_UP not in letter("ann@example.org")


def test_no_page_of_a_closed_site_offers_sign_up(with_mail, settings, merlin, new_guest, stranger):
    guest, waiting = new_guest(), new_guest()
    sign_up(waiting, "Annie", email="ann@example.org")
    club = merlin.call("/api/clubs", name="Class").json()["id"]
    pupil = ApiClient()
    (card,) = merlin.call(f"/api/clubs/{club}/members", names=["Amira"]).json()["members"]
    pupil.call("/api/guest/resume", code=card["code"])
    party = merlin.call("/api/parties", **PARTY).json()["code"]
    game = win(pupil, solo(pupil))["id"]
    settings.ACCESS = "closed"
    paths = [
        "/",
        "/profile/",
        "/settings/",
        "/help/",
        "/clubs/",
        "/stats/",
        "/daily/",
        "/me/",
        "/leaderboard/",
    ]
    paths += [f"/r/{party}/", f"/clubs/{club}/", f"/api/games/{game}/counted", "/accounts/confirm-email/"]
    for visitor in (stranger, guest, waiting, pupil):
        for path in paths:
            page = visitor.get(path, follow=True).text
            assert not re.search(f"{SIGN_UP}|[Ss]ign up|finish signing up", page), path

"""Dates, numbers, guests' names, and the texts that are borrowed from Django and allauth."""

import re
from datetime import date, datetime
from pathlib import Path

import allauth
import django
import pytest
from babel.messages.pofile import read_po
from django.template import Context, Template
from django.urls import reverse
from django.utils.timezone import get_current_timezone
from django.utils.translation import ngettext

from accounts.models.player import NICKNAME_RULE
from accounts.nicknames import guest_nickname, needs_nickname
from accounts.services import create_guest
from core.locales import in_locale
from core.sentences import Sentence
from tests.support.site import ROOT

pytestmark = pytest.mark.usefixtures("words")


def texts_of(path):
    with path.open("rb") as file:
        return [text for text in read_po(file) if text.id]


@pytest.mark.parametrize(
    ("locale", "written"),
    [
        ("en", "Saturday 1 May; Sat 2 Jan, 00:00; 1 May 2027"),
        ("fr", "samedi 1er mai; sam 2 jan., 00:00; 1er mai 2027"),
        ("pt", "sábado, 1 de maio; sáb, 2 jan, 00:00; 1 de maio de 2027"),
        ("nl", "zaterdag 1 mei; za 2 jan, 00:00; 1 mei 2027"),
        ("pl", "sobota, 1 maja; sb, 2 sty, 00:00; 1 maja 2027"),
        ("ru", "суббота, 1 мая; сб, 2 января, 00:00; 1 мая 2027"),
    ],
)
def test_a_date_is_written_as_in_the_middle_of_a_sentence(locale, written):
    first = date(2027, 5, 1)
    values = {
        "first": first,
        "second": datetime(2027, 1, 2, tzinfo=get_current_timezone()),
        "refusal": Sentence("{day}", day=first),
    }
    page = '{{ first|date:_("l j F") }}; {{ second|date:_("D j M, H:i") }}; {{ refusal }}'
    with in_locale(locale):
        assert Template(page).render(Context(values)) == written


def test_numbers_are_the_locales_own():
    with in_locale("pt"):
        days = [ngettext("%(count)s day", "%(count)s days", n) % {"count": n} for n in (0, 1, 2)]
    assert days == ["0 dias", "1 dia", "2 dias"]
    with in_locale("es"):
        assert str(Sentence("{count:,}", count=12345)) == "12.345"


@pytest.mark.parametrize(("locale", "weekday"), [("en", "Monday"), ("de", "Montag"), ("pt", "domingo")])
def test_the_archives_weeks_begin_on_the_locales_day(stranger, locale, weekday):
    page = stranger.get(reverse("archive"), headers={"Accept-Language": locale}).text
    assert re.search('abbr="(.*?)"', page)[1] == weekday


def test_a_guest_is_named_in_their_locale_and_still_asked_for_a_nickname():
    guests = [create_guest("en", locale) for locale in ("en", "es", "fr", "de", "pt", "nl", "pl", "ru")]
    words = " ".join(guest.nickname.rstrip("0123456789") for guest in guests)
    assert words == "Guest Invitado Invité Gast Visita Gast Gość Гость"
    assert all(map(needs_nickname, guests))
    assert re.fullmatch(r"Guest\d{5}", guest_nickname(5, "es"))


def test_each_borrowed_text_is_still_its_librarys():
    homes = ((django, "conf"), (django, "contrib/auth"), (allauth, "."))
    paths = (
        Path(library.__file__).parent / part / "locale/en/LC_MESSAGES/django.po" for library, part in homes
    )
    theirs = {text.id for path in paths for text in texts_of(path)}
    ours = texts_of(ROOT / "locale/django.pot")
    borrowed = {text.id for text in ours if "catalogues/borrowed.py" in dict(text.locations)}
    assert borrowed
    assert borrowed - theirs == set()


@pytest.mark.parametrize(
    ("locale", "said"),
    [
        ("de", ("Verwende mindestens 8 Zeichen.", "Gib eine gültige E-Mail-Adresse ein.")),
        ("nl", ("Gebruik minstens 8 tekens.", "Je wachtwoord mag niet alleen uit cijfers bestaan.")),
        ("ru", ("Введите хотя бы 8 символов.", "Почта (необязательно)")),
    ],
)
def test_signing_up_is_refused_in_the_glossarys_words(stranger, locale, said):
    form = {"username": "Al", "email": "al", "password1": "123", "password2": "123"}
    reply = stranger.post("/accounts/signup/", form, headers={"Accept-Language": locale})
    assert [text for text in said if text not in reply.text] == []
    with in_locale(locale):
        assert reply.context["form"].errors["username"] == [NICKNAME_RULE]


def test_changing_a_password_gives_the_same_rule_as_signing_up(merlin):
    page = merlin.get("/accounts/password/change/", follow=True).text
    assert "oldpassword" in page
    assert "At least 8 characters: not a common one" in page

import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError, connection, transaction
from django.db.models import Value

from accounts.models.nickname_key import roughly
from accounts.models.player import Player
from accounts.nicknames import vet_nickname
from accounts.spelling import nickname_key
from game.languages import LANGUAGES
from tests.support.doors import sign_in, sign_up, who

pytestmark = pytest.mark.usefixtures("words")

INNOCENT = """
    Cassandra Scunthorpe Penistone Dickens Hancock Essex_Lad Sussex Analyst Assassin Classic Shitake Yoshitaka
    Matsushita Therapist Nazir Ashkenazi Cockburn Titan Arsenal Nancy Willie Talbot Abbot Robot99 Botham
    Stafford Falstaff badminton Modesty BeOurGuest Merlin_7175 Anna455 Bass-Man Atwater Nigel Nigeria
    Matt_Watson mattwatson Josh_Italy Trappist Whittler Shiitake Snazzier Atwood
    Ignazio Nazish Rakshit Siriporn VanDyke MaineCoon MattWatson JoshItaly JoshItaly7 MattWatson99
    Nazifa Darshit Yashith Jiraporn Padmini Dick1950
    José_99 Müller Łukasz Алёна Çağla Strauß Lætitia Gaston Gościmir Ботаник Суббота Модест ПётрИванов Ирина1
"""
REFUSED = {
    "5 to 12": "abcd thirteen_long a_b.c Ｍerlin ﬁnley Merlin² Merlin٣ Але\u0301на",
    "mix alphabets": "Меrlin Алёнa",
    "letter in this site": "Σωκράτης Þórunn Олексій",
    "guests": "Guest12345 guest GUEST_1 Gu3st1234 Guest7x Гость1234 Gast_12 Invité7 GOSC1234",
    "bots": "OwlBot owlbot Bot_123 Hard-Bot Toad_b0t hardbot Сова_Бот СоваБот Eulenbot",
    "staff": "admin Adm1n_Joe TheAdmin Moderator Staff_Bob Wizordle Support1 xX_mod_Xx sitestaff "
    "Админ ГлавАдмин Модератор Modérateur Moderador1 Beheerder",
    "word filter": "FuckYou fuuuck f_u_c_k FUCKyou Sh1tHead BigCock big_ass99 Hitler1945 "
    "n1gg3r cunt_1 xxfagxx Mr_xxxxx хуй_99 ТыСука х_у_й пи3да Scheiße",
}


@pytest.mark.parametrize("nickname", INNOCENT.split())
def test_no_false_alarm(nickname):
    assert vet_nickname(nickname) is None


@pytest.mark.parametrize(
    ("nickname", "reason"), [(name, reason) for reason, names in REFUSED.items() for name in names.split()]
)
def test_refused_with_the_reason(nickname, reason):
    with pytest.raises(ValidationError, match=reason):
        vet_nickname(nickname)


def test_renaming_from_the_profile(merlin, morgana):
    assert "already has" in merlin.post("/profile/", {"username": "morgana"}).text
    assert "staff" in merlin.post("/profile/", {"username": "Admin1"}).text
    merlin.post("/profile/", {"username": "MERLIN"})
    assert merlin.get("/api/me").json()["nickname"] == "MERLIN"


@pytest.mark.parametrize("twin", ["MerIin", "Mer1in", "rnerlin", "Меrlin", "Mer\u034flin"])
def test_a_look_alike_of_a_nickname_is_refused(merlin, morgana, twin):
    assert morgana.call("/api/me", nickname=twin).json()["code"] == "invalid"
    assert morgana.call("/api/me", nickname="Merlln").json()["nickname"] == "Merlln"


@pytest.mark.parametrize(
    ("first", "second"),
    [("Алёна", "аЛЁНА"), ("Алёна", "Алена"), ("Müller", "muller"), ("Łukasz", "Lukasz"), ("Mapko", "Марко"),
     ("poppe", "рорре"), ("Strauß", "STRAUSS")],
)  # fmt: skip
def test_one_nickname_in_two_spellings_is_refused_even_in_a_race(first, second):
    Player.objects.create(username=first)
    with pytest.raises(ValidationError, match="already has"):
        vet_nickname(second)
    with pytest.raises(IntegrityError), transaction.atomic():
        Player.objects.create(username=second)


@pytest.mark.parametrize(
    ("first", "second"), [("Cawa_1", "Саша_1"), ("Zoé_Lil", "Zoe_LiI"), ("3axap", "Захар")]
)
def test_look_alikes_are_found_across_alphabets_and_accents(first, second):
    Player.objects.create(username=first)
    with pytest.raises(ValidationError, match="looks like"):
        vet_nickname(second)


def test_a_letter_that_folds_has_the_key_of_its_tiles():
    for language in LANGUAGES.values():
        assert list(map(nickname_key, language.folds)) == list(map(nickname_key, language.folds.values()))


def test_a_site_takes_the_letters_of_its_own_languages(settings):
    settings.WORD_LANGUAGES = ["es"]
    assert vet_nickname("Begoña") is None
    with pytest.raises(ValidationError, match="“А” isn't a letter"):
        vet_nickname("Алёна")


def test_a_nickname_is_stored_composed_and_found_however_it_is_typed(merlin, guest, stranger, admin_client):
    sign_up(guest, "Але\u0308на_Попова")
    assert who(guest) == ("Алёна_Попова", False)
    sign_in(stranger, "АЛЕНА_попова")
    assert who(stranger) == ("Алёна_Попова", False)
    assert [one["nickname"] for one in merlin.get("/api/players?nickname=алЁ").json()] == ["Алёна_Попова"]
    assert "Алёна_Попова" in admin_client.get("/admin/accounts/player/?q=ПОПОВА").text
    assert guest.call("/api/me", nickname="Jose\u0301_99").json()["nickname"] == "José_99"
    assert Player.objects.get(nickname_key__iexact="JOSÉ_99").pk == guest.player.pk


def test_look_alikes_from_before_the_rule_keep_their_nicknames(merlin, guest):
    Player.objects.filter(pk=guest.player.pk).update(username="MerIin", nickname_key="meriin")
    sign_up(guest, "MerIin")
    assert who(guest) == ("MerIin", False)


def test_look_alikes_are_found_by_an_index(merlin):
    if connection.vendor == "postgresql":
        connection.cursor().execute("SET LOCAL enable_seqscan = off")
    similar = Player.objects.alias(rough=roughly("nickname_key")).filter(rough=roughly(Value("meriin")))
    assert list(similar) == [merlin.player]
    assert "nickname_roughly" in similar.explain()

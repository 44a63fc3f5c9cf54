"""A pupil whose sign-up waits for its email."""

import pytest

from accounts.links.services import link_of
from accounts.models import Player
from clubs import tasks
from tests.conftest import ApiClient
from tests.support.clubs import found, join
from tests.support.doors import link_in_mail, sign_in, sign_up
from tests.support.homework import grid, play_words, set_homework
from tests.support.private import pupil_in


@pytest.fixture(params=["open", "accounts"])
def club(request, merlin, settings, with_mail):
    settings.ACCESS = request.param
    return found(merlin, name="Otters")


@pytest.fixture
def ann(club, merlin):
    ann = pupil_in(club, merlin, "Ann")
    ann.card = link_of(ann.player).code
    assert sign_up(ann, "Annabel", email="ann@example.org").url == "/accounts/confirm-email/"
    return ann


def player_of(client):
    me = client.get("/api/me").json()
    return me.get("id"), me.get("guest")


def test_she_does_her_homework_meanwhile_on_any_device(club, merlin, ann):
    homework = set_homework(merlin, club)
    assert "Play while you wait" in ann.get("/accounts/confirm-email/").text
    assert ann.get("/").status_code == ann.get(f"/clubs/{club['id']}/").status_code == 200
    play_words(ann, homework, 1)
    sign_in(tablet := ApiClient(), "Annabel")
    play_words(tablet, homework, 2)
    assert len(grid(merlin, homework)["Ann"]) == 3
    assert ApiClient().call("/api/guest/resume", code=ann.card).json()["code"] == "not_found"


def test_she_meets_strangers_only_once_the_address_is_confirmed(ann):
    assert ann.call("/api/match").json()["code"] == "not_allowed"
    ann.post(link_in_mail())
    assert player_of(ann) == (ann.player.pk, False)
    assert ann.call("/api/match").status_code == 200


def test_a_new_card_cancels_the_sign_up_and_keeps_her_work(club, merlin, ann):
    homework, link = set_homework(merlin, club), link_in_mail()
    play_words(ann, homework, 1)
    page = f"/clubs/{club['id']}/members/{ann.player.pk}/card/"
    assert "undoes that sign-up" in merlin.get(page).text
    merlin.post(page)
    ApiClient().post(link)
    sign_in(tablet := ApiClient(), "Annabel")
    assert player_of(ann) == player_of(tablet) == (None, None)
    stored = Player.objects.get(pk=ann.player.pk)
    assert (stored.email, stored.emailaddress_set.count(), stored.nickname[:5]) == ("", 0, "Guest")
    assert ann.post("/accounts/confirm-email/").url == "/accounts/login/"
    tablet.call("/api/guest/resume", code=link_of(stored).code)
    assert player_of(tablet) == (ann.player.pk, True)
    assert len(grid(merlin, homework)["Ann"]) == 1


@pytest.mark.parametrize("ending", ["members/{}/remove/", "delete/"])
def test_the_sign_up_outlives_her_place(club, merlin, ann, ending):
    page = f"/clubs/{club['id']}/{ending.format(ann.player.pk)}"
    assert "games and homework" not in merlin.get(page).text
    assert merlin.post(page).status_code == 302
    tasks.delete_placeless_pupils()
    assert not Player.objects.get(pk=ann.player.pk).is_pupil
    ann.post(link_in_mail())
    assert player_of(ann) == (ann.player.pk, False)
    assert ["Otters" in notice["text"] for notice in ann.get("/api/notices").json()] == [True]


def test_the_owners_pages_say_that_she_has_no_card(club, merlin, ann):
    path = f"/clubs/{club['id']}"
    members = merlin.get(f"{path}/members/").text
    assert ("Waiting for an email" in members, "Print cards" in members) == (True, False)
    assert "card still works" not in merlin.get(f"{path}/members/{ann.player.pk}/name/").text
    assert "Only pupils would be left" in merlin.get(f"{path}/leave/").text


def test_removing_her_asks_again_if_she_has_a_card_meanwhile(club, merlin, ann):
    path = f"/clubs/{club['id']}/members/{ann.player.pk}"
    assert 'name="if_signed_up"' in merlin.get(f"{path}/remove/").text
    merlin.post(f"{path}/card/")
    assert "deleted for good" in merlin.post(f"{path}/remove/", {"if_signed_up": ""}, follow=True).text


def test_she_is_not_merged_into_the_adult_whose_address_she_gave(club, merlin, ann):
    Player.objects.filter(pk=merlin.player.pk).update(email="ann@example.org")
    homework = set_homework(merlin, club)
    play_words(ann, homework, 1)
    sign_in(ann, "Merlin")
    assert player_of(ann) == (merlin.player.pk, False)
    assert len(grid(merlin, homework)["Ann"]) == 1


@pytest.mark.parametrize("club", ["open"], indirect=True)
def test_her_sign_in_neither_takes_nor_loses_a_guests_other_club(ann, morgana, guest):
    link = link_in_mail()
    join(guest, found(morgana, name="Adults"), "Mum")
    assert "playing as Mum" in guest.get(sign_in(guest, "Annabel").url).text
    assert player_of(guest) == (guest.player.pk, True)
    ann.post(link)
    sign_in(guest, "Annabel")
    assert player_of(guest) == (ann.player.pk, False)

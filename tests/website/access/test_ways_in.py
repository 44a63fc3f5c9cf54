"""How someone with no account gets into a private site, and what they can't do once there."""

import pytest
from django.utils import timezone

from accounts.links.services import issue
from accounts.models import Player
from core.refusals import Close, Refusal
from rooms.codes import WRONG_CODES
from rooms.events.models import Event
from tests.conftest import ApiClient
from tests.support import clubs
from tests.support.boards import solo, win
from tests.support.parties import PARTY
from tests.support.private import as_whoever, event_of, guest_at, party_of, pupil_in
from tests.support.rooms import StoredRoom
from tests.support.site import PASSWORD

pytestmark = pytest.mark.usefixtures("words")


@pytest.fixture
def close_site(settings):
    return lambda: setattr(settings, "ACCESS", "accounts")


@pytest.fixture
def party(merlin, close_site):
    close_site()
    return party_of(merlin, name="Merlin")


def guests():
    return Player.objects.filter(is_guest=True).count()


def is_sent_to_sign_in(reply):
    return reply.status_code == 302 and reply["Location"].startswith("/accounts/login/?next=")


def test_no_guest_is_made_but_at_a_party(merlin, morgana, stranger, close_site):
    room, party = StoredRoom.hosted(merlin), party_of(morgana)
    close_site()
    or_guest = {"content_type": "application/json", "headers": {"X-Or-Guest": "yes"}}
    for path in ("/api/guest", "/api/games", "/api/daily", f"/api/rooms/{room.code}/join"):
        assert stranger.post(path, {"length": 5}, **or_guest).json()["code"] == "signed_out"
    assert is_sent_to_sign_in(stranger.post(f"/r/{room.code}/"))
    assert stranger.post("/r/", {"code": room.code}, follow=True).request["PATH_INFO"] == "/accounts/login/"
    assert stranger.post(f"/api/rooms/{party.code}/leave", **or_guest).json()["code"] == "signed_out"
    assert guests() == 0
    assert stranger.post(f"/api/rooms/{party.code}/join", {"name": "Ann"}, **or_guest).status_code == 200
    assert ApiClient().call(f"/api/rooms/{party.code}/join", name="Bob").status_code == 200
    assert ApiClient().post(f"/r/{party.code}/", {"name": "Cyd"})["Location"] == f"/r/{party.code}/"
    assert (guests(), len(party.seated)) == (3, 4)


def test_a_typed_code_seats_a_guest_in_a_party_with_made_up_names(merlin, stranger, close_site):
    party = party_of(merlin, made_up_names=True)
    close_site()
    stranger.post("/r/", {"code": party.code.lower()})
    assert as_whoever(stranger).player.pk in party.seated


@pytest.mark.parametrize(
    "body", [{"name": "Merlin"}, {"name": "Nobody", "claim": True}, {"name": 5}, "locked"]
)
def test_a_join_that_is_refused_leaves_no_guest(party, merlin, stranger, body):
    if body == "locked":
        party.send(merlin, "lock", locked=True)
        body = {"name": "Ann"}
    assert stranger.call(f"/api/rooms/{party.code}/join", **body).status_code >= 400
    assert guests() == 0
    assert "sessionid" not in stranger.cookies


def test_a_guest_gets_their_place_back_by_a_claim(party, merlin, stranger):
    first = guest_at(party, "Ann")
    party.connect(merlin)
    assert stranger.call(f"/api/rooms/{party.code}/join", name="Ann", claim=True).json()["waiting"]
    assert "Asking the host" in stranger.get(f"/r/{party.code}/").text
    claim = stranger.get(f"/api/rooms/{party.code}/claims").json()["own"]["id"]
    assert merlin.call(f"/api/rooms/{party.code}/claims/{claim}/approve").status_code == 200
    assert as_whoever(stranger).player.pk in party.seated
    assert is_sent_to_sign_in(first.get(f"/r/{party.code}/screen/"))


def test_only_its_guests_learn_that_a_party_has_ended(party, merlin, stranger):
    guest = guest_at(party, "Ann")
    party.send(merlin, "end_party")
    assert "The party has ended" in guest.get(f"/r/{party.code}/").text
    assert "leads to no open party" in stranger.get(f"/r/{party.code}/", follow=True).text


def test_only_a_door_that_is_shut_is_said_to_lead_to_no_party(party, stranger):
    door = f"/r/{party.code}/"
    for path in (f"{door}screen/", f"{door}results/", f"/accounts/login/?next={door}"):
        assert "leads to no open party" not in stranger.get(path, follow=True).text
    assert "leads to no open party" in guest_at(party, "Ann").get("/r/AAAAA/", follow=True).text


def test_a_door_offers_sign_in_to_who_has_no_account(party, stranger, morgana):
    door = f"/r/{party.code}/"
    assert f'href="/accounts/login/?next={door}"' in stranger.get(door).text
    assert "Have an account?" not in morgana.get(door).text


def test_a_rooms_code_counts_as_a_wrong_one(merlin, stranger, close_site, settings, monkeypatch):
    settings.RATE_LIMITS = True
    room = StoredRoom.hosted(merlin)
    close_site()
    spent = []
    monkeypatch.setattr(type(WRONG_CODES), "spend_once", lambda _, address, code: spent.append(code))
    for code in (room.code, "AAAAA"):
        stranger.get(f"/r/{code}/")
    assert spent == [room.code, "AAAAA"]


def test_guessing_codes_is_limited_but_not_for_who_is_seated(party, stranger, settings):
    settings.RATE_LIMITS = True
    guest = guest_at(party, "Ann")
    for number in range(301):
        stranger.call(f"/api/rooms/A{number:04}/join")
    assert {stranger.get(f"/r/{code}/").status_code for code in (party.code, "AAAAA")} == {429}
    assert guest.get(f"/r/{party.code}/").status_code == 200


def test_only_an_account_can_be_made_the_host(party, merlin, morgana):
    guest = guest_at(party, "Ann")
    party.join(morgana)
    party.connect(merlin, morgana, guest)
    with pytest.raises(Refusal, match="only a player with an account"):
        party.send(merlin, "hand_over", player=guest.player.pk)
    assert party.send(merlin, "hand_over", player=morgana.player.pk).host_id == morgana.player.pk


def test_a_guest_stands_in_for_one_match_and_no_more(party, merlin):
    guest = guest_at(party, "Ann")
    party.connect(merlin, guest)
    party.send(merlin, "leave")
    party.send(guest, "start")
    assert party.send(guest, "end_round").party.over
    with pytest.raises(Refusal, match="Only the host can start another"):
        party.send(guest, "start")
    assert not party.send(guest, "again").running


def test_an_earlier_guests_party_takes_no_guests(guest, stranger, morgana, close_site):
    party = party_of(guest)
    close_site()
    assert is_sent_to_sign_in(guest.get(f"/r/{party.code}/"))
    assert is_sent_to_sign_in(stranger.get(f"/r/{party.code}/"))
    assert party.join(morgana).status_code == 200


def test_a_pupil_joins_their_classs_party_but_opens_none(merlin, close_site):
    close_site()
    club = clubs.found(merlin)
    pupil = pupil_in(club, merlin, "Ann")
    assert "Play together" not in clubs.page_of(pupil, club)
    assert pupil.call(f"/api/clubs/{club['id']}/party").json()["code"] == "not_allowed"
    party = clubs.play_together(merlin, club)
    assert "Join the party" in clubs.page_of(pupil, club)
    assert clubs.play_together(pupil, club).code == party.code


def test_a_pupil_who_shares_the_hosts_place_doesnt_become_the_host(merlin, morgana, close_site):
    club = clubs.found(merlin)
    pupil = pupil_in(club, merlin, "Ann")
    clubs.let_in(morgana, club, "Ann", merlin)
    close_site()
    party = clubs.play_together(morgana, club)
    clubs.play_together(pupil, club)
    assert party.room.host_id == morgana.player.pk


def test_an_event_is_named_only_to_those_who_played(merlin, stranger, close_site):
    close_site()
    event = event_of(merlin, "Jamboree")
    page, call = f"/e/{event.pk}/", f"/api/events/{event.pk}"
    assert "The doors open here at" in stranger.get(page).text
    party = StoredRoom(merlin.call(f"{call}/open").json()["code"])
    assert f'href="/r/{party.code}/"' in stranger.get(page).text
    party.join(merlin)
    guest = guest_at(party, "Ximena")
    clubs.play_round(party, merlin, guest)
    assert Event.objects.get().ended_at <= timezone.now()
    assert all(word in guest.get(page).text for word in ("Jamboree", "You came 1st"))
    assert guest.get(call).json()["standings"][0]["nickname"] == "Ximena"
    over = stranger.get(page).text
    assert "This event is over" in over
    assert not any(name in over for name in ("Jamboree", "Ximena", "Merlin"))
    assert stranger.get(call).status_code == 401


@pytest.mark.parametrize("way", ["in", "up", "by their link"])
def test_an_earlier_guest_keeps_their_games(guest, merlin, close_site, way):
    game, code = win(guest, solo(guest)), issue(guest.player).code
    close_site()
    if way == "by their link":
        guest = ApiClient()
        guest.post(f"/me/{code}/")
    assert is_sent_to_sign_in(guest.get(f"/games/{game['id']}/"))
    assert game["id"] in b"".join(guest.get("/profile/data/")).decode()
    if way == "up":
        guest.post("/accounts/signup/", {"username": "Nimue", "password1": PASSWORD, "password2": PASSWORD})
    else:
        guest.post("/accounts/login/", {"login": "Merlin", "password": PASSWORD})
    assert guest.get("/api/stats").status_code == 200
    assert guest.get(f"/review/{game['id']}/").status_code == 200


def test_an_earlier_guest_can_delete_themselves_but_not_try_nicknames(guest, merlin, close_site):
    close_site()
    assert is_sent_to_sign_in(guest.post("/profile/", {"username": "Merlin"}))
    assert guest.call("/api/me", nickname="Merlin").json()["code"] == "signed_out"
    guest.post("/profile/delete/", {"sure": "on"})
    assert guests() == 0


def test_a_sign_up_that_waits_for_its_mail_is_no_account(guest, close_site):
    guest.player.set_password(PASSWORD)
    guest.player.save()
    session = guest.session
    session["_auth_user_hash"] = guest.player.get_session_auth_hash()
    session.save()
    close_site()
    assert "Confirm your email to finish" in guest.get("/leaderboard/", follow=True).text
    assert "Play while you wait" not in guest.get("/accounts/confirm-email/").text


def test_a_form_sent_after_the_session_has_ended_leads_back_to_its_page(stranger, close_site):
    close_site()
    for referer, back in (("http://testserver/friends/?a=b", "/friends/%3Fa%3Db"), ("http://[", "/")):
        reply = stranger.post("/friends/new-link/", headers={"Referer": referer})
        assert reply["Location"] == f"/accounts/login/?next={back}"
        assert "no-store" in reply["Cache-Control"]


def test_someone_suspended_is_told_so(merlin, close_site):
    close_site()
    Player.objects.update(is_active=False)
    assert "Merlin is suspended" in merlin.get("/").text
    assert "suspended" in merlin.get("/api/stats").json()["message"]


def test_a_token_works_and_a_wrong_one_is_named(local_site, close_site):
    account = local_site.account()
    token, code = account.new_token(), account.host()
    close_site()
    for sent, status in ((token, 200), ("wrong", 401)):
        reply = ApiClient().get("/api/leaderboard", headers={"Authorization": f"Bearer {sent}"})
        assert reply.status_code == status
    assert "token is wrong" in reply.json()["message"]
    program = local_site.visitor()
    for path in (f"/ws/rooms/{code}/", f"/ws/rooms/{code}/screen/"):
        assert program.socket(path, token=token).until()["code"] == code
        assert program.socket(path, token="wrong").close_code() == Close.SIGNED_OUT


def test_a_big_screen_closes_when_its_viewer_signs_out_or_is_removed(local_site, close_site):
    host, viewer, guest = local_site.account(), local_site.account(), local_site.visitor()
    close_site()
    code = host.post("/api/parties", **PARTY).json()["code"]
    guest.post(f"/api/rooms/{code}/join", name="Ann").raise_for_status()
    viewers, guests_own = (one.socket(f"/ws/rooms/{code}/screen/") for one in (viewer, guest))
    for screen in (viewers, guests_own):
        screen.until()
    viewer.submit("/accounts/logout/")
    assert viewers.close_code() == Close.SIGNED_OUT
    host.room_socket(code).send("kick", player=guest.get("/api/me").json()["id"])
    assert guests_own.close_code() == Close.SIGNED_OUT

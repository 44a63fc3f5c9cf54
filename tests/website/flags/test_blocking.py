"""Blocks by and of guests, and by a party's names."""

import pytest

from accounts.models import Block
from accounts.notices.serializers import standing
from tests.support import challenges, clubs, parties
from tests.support.boards import win
from tests.support.doors import sign_in, sign_up
from tests.support.flags import block, blocked, download, id_in_party, party_with
from tests.support.friends import befriend
from tests.support.rooms import OPTIONS, StoredRoom

pytestmark = pytest.mark.usefixtures("words")


def challenge(sender, recipient):
    return challenges.make(sender, word="cat", to=recipient.get("/api/me").json()["id"])


def reaches(sender, recipient):
    """Whether a challenge from them shows, as a notice or in the list."""
    reply = sender.call("/api/challenges", word="cat", to=recipient.get("/api/me").json()["id"])
    token = reply.json().get("token", "refused")
    shown = {token in str(recipient.get("/api/notices").json()), token in recipient.get("/challenges/").text}
    (answer,) = shown
    return answer


@pytest.fixture
def pest(guest, new_guest):
    """A guest who has met `guest` in a challenge, and so can send them more."""
    pest = new_guest()
    challenges.begin(guest, challenges.make(pest, word="cat"))
    return pest


def test_a_guest_blocks_a_guest_unseen_and_undoes_it(guest, pest):
    own = challenges.make(guest, word="otter")
    game, token = challenges.begin(pest, own), challenge(pest, guest)
    assert guest.get("/api/notices").json()[0]["sender"]["id"] == pest.player.pk
    made = block(guest, token, kind="challenge")
    assert block(guest, pest.player.pk) == made
    win(pest, game, 1)
    assert not reaches(pest, guest)
    # Pushes are sent from these too.
    assert not standing().filter(player=guest.player).exists()
    assert (challenges.news(pest), blocked(pest), download(pest)["blocked"]) == ([], [], [])
    assert StoredRoom.hosted(guest).join(pest).json()["code"] == "not_found"
    pest.call(f"/api/blocks/{made['id']}/remove")
    assert blocked(guest) == [pest.player.nickname]
    guest.post(f"/settings/blocked/{made['id']}/")
    assert reaches(pest, guest)


def test_two_guests_are_not_matched_after_a_block(guest, pest, new_guest):
    block(guest, pest.player.pk)
    first, second, third = (
        one.call("/api/match", **OPTIONS).json()["code"] for one in (guest, pest, new_guest())
    )
    assert first != second
    assert third in (first, second)


def test_a_guest_who_was_never_met_and_oneself_are_refused(merlin, guest):
    assert merlin.call("/api/blocks", id=guest.player.pk).json()["code"] == "not_found"
    for body in ({"id": merlin.player.pk}, {"kind": "challenge", "id": challenges.make(merlin, word="cat")}):
        assert merlin.call("/api/blocks", **body).json()["message"] == "That's you."
    assert merlin.call("/api/blocks", kind="pack", id="animals").json()["code"] == "invalid"


@pytest.mark.parametrize("enter", [sign_in, sign_up])
@pytest.mark.parametrize("side", [0, 1])
def test_a_block_survives_signing_up_or_in(guest, pest, merlin, enter, side):
    block(guest, pest.player.pk)
    enter((guest, pest)[side], "Merlin" if enter is sign_in else "Newcomer")
    assert not (guest, pest)[side].get("/api/me").json()["guest"]
    assert not reaches(pest, guest)
    guest.call(f"/api/blocks/{guest.get('/api/blocks').json()[0]['id']}/remove")
    assert reaches(pest, guest)


def test_two_who_sign_in_as_friends_stay_apart_and_as_one_player_lose_the_block(
    guest, pest, merlin, morgana, new_guest
):
    befriend(merlin, morgana)
    block(guest, pest.player.pk)
    block(twin := new_guest(), merlin.player.pk)
    sign_in(guest, "Merlin"), sign_in(pest, "Morgana"), sign_in(twin, "Merlin")
    assert list(Block.objects.values_list("blocker__username", "blocked__username")) == [
        ("Merlin", "Morgana")
    ]
    assert merlin.get("/api/friends").json()["friends"] == []


def test_a_member_is_blocked_in_every_browser_and_keeps_their_place_on_signing_in(merlin, morgana, new_guest):
    club = clubs.found(merlin)
    first = clubs.join(new_guest(), club, "Gran")
    second = clubs.let_in(new_guest(), club, "Gran", merlin)
    made = block(merlin, first.player.pk, club=club["id"])
    assert blocked(merlin) == ["Gran"]
    assert Block.kept_from(merlin.player) == {first.player.pk, second.player.pk}
    sign_in(first, "Morgana")
    assert clubs.read(morgana, club)["id"] == club["id"]
    merlin.call(f"/api/blocks/{made['id']}/remove")
    assert not Block.objects.exists()


def test_a_block_in_a_party_works_and_shows_nobody_whose_name_it_was(merlin, morgana, new_account):
    befriend(merlin, morgana)
    party = party_with(new_account("Teacher"), Otter=merlin, Stinker=morgana)

    def seen():
        paths = ("/api/friends", f"/api/players/{morgana.player.pk}")
        return [merlin.get(path).json() for path in paths]

    before = seen()
    made = block(merlin, id_in_party(party, merlin, "Stinker"))
    assert made == {"id": made["id"], "name": "Stinker", "party": party.code}
    assert seen() == before
    assert download(merlin)["blocked"] == ["Stinker"]
    assert "Morgana" not in merlin.get("/settings/").text
    assert challenge(merlin, morgana)
    assert not reaches(morgana, merlin)
    room = StoredRoom.hosted(morgana)
    assert morgana.call(f"/api/rooms/{room.code}/invitations", player=merlin.player.pk).status_code == 200
    assert merlin.get("/api/friends").json()["invitations"] == []
    # Blocking her by name, and undoing that, leaves the party's line as it is.
    merlin.call(f"/api/friends/{morgana.player.pk}/block")
    assert blocked(merlin) == ["Morgana", "Stinker"]
    merlin.call(f"/api/friends/{morgana.player.pk}/unblock")
    assert blocked(merlin) == ["Stinker"]


def test_the_id_that_blocks_in_a_party_unblocks_too(merlin, morgana, guest, new_account):
    party = party_with(merlin, Gwen=guest, Stinker=morgana, Otter=new_account("Perpetua"))
    ids = [id_in_party(party, guest, name) for name in ("Stinker", "Otter")]
    for seen_id in ids:
        guest.call(f"/api/friends/{seen_id}/block")
    guest.call(f"/api/rooms/{party.code}/leave")
    guest.call(f"/api/friends/{ids[0]}/unblock")
    assert blocked(guest) == ["Otter"]


def test_a_blocked_players_reactions_reach_all_but_the_blocker(local_site):
    code = parties.open_party(local_site.account(), presenting=True)
    mia, ben, ann = (parties.enter(local_site, code, name) for name in ("Mia", "Ben", "Ann"))
    players = mia.until(lambda room: len(room["players"]) == 3)["players"]
    mia.visitor.post("/api/blocks", id=players[1]["id"]).raise_for_status()
    ben.send("react", emoji="😂")
    for socket in (ben, ann):
        assert socket.receive("reactions")["reactions"][0]["nickname"] == "Ben"
    ann.send("react", emoji="💜")
    assert [each["nickname"] for each in mia.receive("reactions")["reactions"]] == ["Ann"]
    assert mia.visitor.post("/api/blocks", id=mia.room["host"]).json()["name"] == "The host"

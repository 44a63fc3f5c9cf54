"""What can be reported, by whom, and what becomes of a report."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts import tasks
from accounts.flags.services import FLAGS_PER_PLAYER
from accounts.models import Flag, Player
from accounts.services import delete_player
from clubs.models import Club
from game.models import Challenge, Pack
from tests.support import challenges, clubs
from tests.support.doors import sign_in
from tests.support.flags import block, blocked, download, id_in_party, party_with, queue, report, reported
from tests.support.homework import make_pack
from tests.support.private import pupil_in, school
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words")


@pytest.fixture
def things(merlin, guest):
    """Merlin's, which the guest can see."""
    club = clubs.found(merlin, "Rotters")
    clubs.join(guest, club, "Gwen")
    return {
        "player": merlin.player.pk,
        "pack": make_pack(merlin, {"otter": "Swims"}, name="Beasts"),
        "club": club["id"],
        "challenge": challenges.make(merlin, word="cat", clue="Purrs"),
    }


def code(reply):
    return reply.json().get("code")


def test_a_guest_reports_each_kind_and_its_text_outlasts_it(things, guest, merlin, moderator):
    for kind, thing in things.items():
        reported(guest, kind, thing, f"A bad {kind}")
        assert code(report(merlin, kind, thing)) == "not_allowed"
    delete_player(guest.player)
    delete_player(merlin.player)
    texts = (
        ["Nickname Merlin"],
        ["Beasts", "otter", "Swims"],
        ["Rotters"],
        ["cat", "Purrs", "Sender Merlin"],
    )
    for line, kind, parts in zip(queue(moderator), things, texts, strict=True):
        assert all(part in line.text for part in (*parts, f"A bad {kind}", "by 1 player", "Deleted since"))
        assert (line.buttons, line.links) == (["Close"], {})


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"kind": "event"}, "kind"),
        ({"id": None}, "id"),
        ({"id": True}, "id"),
        ({"id": [1]}, "id"),
        ({"id": "1" * 65}, "id"),
        ({"reason": "x" * 2001}, "reason"),
        ({"reason": 5}, "reason"),
    ],
)
def test_bad_input_names_its_field(merlin, guest, body, cause):
    reply = guest.call("/api/flags", **{"kind": "player", "id": merlin.player.pk} | body).json()
    assert (reply["code"], reply["message"].partition(":")[0]) == ("invalid", cause)


def test_what_is_not_there_or_not_in_sight_is_not_found(things, morgana, guest, new_guest):
    for kind in things:
        for thing in (987654, -1, "9" * 30, "", "abc", "\0", "１"):
            assert code(report(morgana, kind, thing, room="\0", club="\0")) == "not_found", (kind, thing)
    Pack.objects.update(status=Pack.Status.TAKEN_DOWN)
    Challenge.objects.update(taken_down=True)
    Club.objects.update(taken_down=True)
    for kind, thing in (things | {"player": guest.player.pk}).items():
        assert code(report(morgana, kind, thing)) == "not_found", kind
    assert not Flag.objects.exists()


def test_a_club_is_reported_from_its_door_by_its_link(merlin, guest, moderator):
    reported(guest, "club", clubs.found(merlin, "Rotters")["invite"])
    assert "Rotters" in queue(moderator)[0].text


@pytest.mark.parametrize("reason", [None, "", "x" * 2000], ids=["null", "empty", "long"])
def test_a_reason_may_be_long_or_absent(merlin, guest, moderator, reason):
    reported(guest, "player", merlin.player.pk, reason)
    assert (reason or "No reason was given.") in queue(moderator)[0].text


def test_a_reason_that_was_rewritten_before_a_retry_is_kept(merlin, guest, moderator):
    for reason in ("Rude", "Rude, and cheats"):
        reported(guest, "player", merlin.player.pk, reason, key="first")
    assert "Rude, and cheats" in queue(moderator)[0].text


def test_one_who_has_left_a_club_reports_it_and_learns_nothing_new(things, guest, moderator):
    assert guest.call(f"/api/clubs/{things['club']}/leave").status_code == 200
    Club.objects.update(name="Hideout")
    reported(guest, "club", things["club"])
    assert "Hideout" in queue(moderator)[0].text
    assert "Hideout" not in str(download(guest))


def test_a_guest_who_was_blocked_can_be_reported_wherever_they_have_gone(merlin, guest, new_guest):
    club, pest = clubs.found(merlin), new_guest()
    clubs.join(guest, club, "Gwen"), clubs.join(pest, club, "Stinker")
    block(guest, pest.player.pk)
    assert pest.call(f"/api/clubs/{club['id']}/leave").status_code == 200
    reported(guest, "player", pest.player.pk)


def test_a_sender_cannot_escape_by_blocking_the_one_they_reached(merlin, morgana):
    token = challenges.make(merlin, word="cat", to=morgana.player.pk)
    block(merlin, morgana.player.pk)
    reported(morgana, "challenge", token)


def test_a_guest_is_reported_by_those_who_met_them_even_once_they_have_gone(merlin, new_guest):
    rival, sender, taker = new_guest(), new_guest(), new_guest()
    room = StoredRoom.hosted(merlin, rival)
    room.send(rival, "guess", row=2, word=room.begin(merlin))
    for client in (rival, merlin):
        client.call(f"/api/rooms/{room.code}/leave")
    challenges.begin(merlin, challenges.make(sender, word="cat"))
    challenges.begin(taker, challenges.make(merlin, word="cat"))
    for client in (rival, sender, taker):
        reported(merlin, "player", client.player.pk)


def test_what_is_turned_off_is_not_found_but_players_are(things, guest, settings):
    settings.FEATURES_OFF = {"packs", "challenges", "profiles"}
    codes = {kind: code(report(guest, kind, thing)) for kind, thing in things.items()}
    assert codes == {"player": None, "pack": "not_found", "club": None, "challenge": "not_found"}


def test_each_reporter_counts_once_and_no_reason_is_lost(merlin, morgana, guest, moderator):
    for thing, reason in (
        (merlin.player.pk, "Rude"),
        (str(merlin.player.pk), "Rude"),
        (merlin.player.pk, ""),
    ):
        reported(guest, "player", thing, reason)
    assert Flag.objects.count() == 1
    reported(guest, "player", merlin.player.pk, "And cheats")
    reported(morgana, "player", merlin.player.pk, "Rude")
    for _ in range(2):
        (line,) = queue(moderator)
        assert all(part in line.text for part in ("by 2 players", "Rude × 2", "And cheats"))
        delete_player(guest.player)


def test_a_late_retry_reopens_nothing_and_a_new_complaint_does(things, guest, moderator):
    reported(guest, "pack", things["pack"], "Rude", key="first")
    reported(guest, "player", things["player"], "Rude")
    pack, player = queue(moderator)
    pack.press("Take down"), player.press("Dismiss")
    reported(guest, "pack", things["pack"], "Rude", key="first")
    reported(guest, "player", things["player"], "Rude")
    assert queue(moderator) == []
    reported(guest, "player", things["player"], "Again")
    assert "Earlier reports: 1 dismissed." in queue(moderator)[0].text


def test_reports_are_limited_but_retries_are_free(merlin, guest, settings):
    settings.RATE_LIMITS = True
    with time_machine.travel(timezone.now(), tick=False):
        for number in range(FLAGS_PER_PLAYER.count):
            reported(guest, "player", merlin.player.pk, str(number))
        reported(guest, "player", merlin.player.pk, "0")
        assert code(report(guest, "player", merlin.player.pk, "More")) == "rate_limited"


def test_a_party_name_is_reported_without_learning_whose_it_is(
    merlin, morgana, guest, new_account, moderator
):
    party = party_with(merlin, Stinker=morgana, Gwen=guest)
    seen_id = id_in_party(party, guest, "Stinker")
    assert code(report(new_account("Outsider"), "player", seen_id, room=party.code)) == "not_found"
    # Trying real ids shows nobody who is there.
    assert code(report(morgana, "player", guest.player.pk, room=party.code)) == "not_found"
    reported(guest, "player", seen_id)
    reported(merlin, "player", morgana.player.pk)
    party.send(merlin, "kick", player=guest.player.pk)
    reported(guest, "player", seen_id, "Got me removed", room=party.code)
    (line,) = queue(moderator)
    assert "by 2 players" in line.text
    assert "Name in the party Stinker Nickname Morgana" in line.text
    assert {each["known_as"] for each in download(guest)["reports_to_moderators"]} == {"Stinker"}
    assert "Morgana" not in str(download(guest))


def test_the_one_reported_learns_nothing(merlin, morgana):
    before = download(merlin)
    reported(morgana, "player", merlin.player.pk, "Rude")
    assert (download(merlin), challenges.news(merlin)) == (before, [])
    assert download(morgana)["reports_to_moderators"][0]["reason"] == "Rude"


def test_a_teacher_finds_no_report_by_a_pupils_card(merlin):
    pupil = pupil_in(clubs.found(merlin), merlin, "Mia")
    reported(pupil, "player", merlin.player.pk, "Shouts")
    assert "Shouts" not in str(download(pupil))


def test_reports_follow_a_guest_who_signs_in(merlin, morgana, new_account, new_guest, moderator):
    rude, witness, twin = new_guest(), new_guest(), new_guest()
    StoredRoom.hosted(rude, witness)
    reported(witness, "player", rude.player.pk, "As a guest")
    reported(morgana, "player", merlin.player.pk, "As an account")
    reported(twin, "player", merlin.player.pk, "Of myself")
    sign_in(rude, "Merlin"), sign_in(witness, "Morgana"), sign_in(twin, "Merlin")
    (line,) = queue(moderator)
    assert all(part in line.text for part in ("by 1 player", "As a guest", "As an account", "now Merlin"))
    assert "Of myself" not in line.text


def test_how_long_reports_are_kept(merlin, morgana, guest, moderator):
    reported(guest, "player", merlin.player.pk, "Closed")
    queue(moderator)[0].press("Dismiss")
    reported(guest, "player", morgana.player.pk, "Waiting")
    for days, kept in ((89, ["Closed", "Waiting"]), (91, ["Waiting"]), (366, [])):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            Player.objects.filter(pk=guest.player.pk).update(is_guest=days > 90)
            tasks.clean_up()
        assert sorted(Flag.objects.values_list("reason", flat=True)) == kept
    assert not Player.objects.filter(pk=guest.player.pk).exists()


def test_a_closed_report_goes_with_either_player(merlin, morgana, guest, moderator):
    reported(guest, "player", morgana.player.pk)
    reported(morgana, "player", merlin.player.pk)
    for line in queue(moderator):
        line.press("Dismiss")
    delete_player(morgana.player)
    assert not Flag.objects.exists()


def test_on_a_private_site_guests_and_pupils_reach_only_what_they_meet(
    new_account, new_guest, stranger, settings
):
    made = school(new_account, new_guest)
    settings.ACCESS = "closed"
    for client, name in ((made.guest, "Perpetua"), (made.pupil, "Gwendolyn")):
        seen_id = id_in_party(made.party, client, name)
        reported(client, "player", seen_id)
        lifted = block(client, seen_id)
        assert name in client.get("/settings/").text
        client.post(f"/settings/blocked/{lifted['id']}/")
        assert blocked(client) == []
    reported(made.pupil, "player", made.teacher.player.pk)
    reported(made.pupil, "club", made.own_club["id"])
    others = [("player", made.other.player.pk), ("pack", made.pack), ("challenge", made.challenge)]
    for client in (made.guest, made.pupil, made.earlier):
        for kind, thing in [*others, ("club", made.club["id"]), ("club", made.club["invite"])]:
            assert code(report(client, kind, thing)) == "not_found", kind
        assert code(client.call("/api/blocks", id=made.other.player.pk)) == "not_found"
    assert code(report(stranger, "player", made.other.player.pk)) == "signed_out"

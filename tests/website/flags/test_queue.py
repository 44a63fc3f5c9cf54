"""The queue on the admin's front page."""

import pytest

from accounts.models import Flag, Player
from clubs.models import Club
from game.models import Challenge, Pack
from tests.support import challenges, clubs
from tests.support.flags import queue, reported
from tests.support.homework import make_pack
from website.admin import flags

pytestmark = pytest.mark.usefixtures("words")


@pytest.fixture
def boss(new_account):
    return new_account("Overlord", is_staff=True, is_superuser=True)


def test_a_moderator_can_take_every_action_from_its_line(merlin, guest, moderator):
    club = clubs.found(merlin)
    clubs.join(guest, club, "Gwen")
    reported(guest, "pack", make_pack(merlin))
    reported(guest, "club", club["id"])
    reported(guest, "challenge", challenges.make(merlin, word="cat"))
    reported(guest, "player", merlin.player.pk, club=club["id"])
    *things, player = lines = queue(moderator)
    assert list(player.links) == ["Rename", "Rename in the club"]
    for url in (url for line in lines for url in line.links.values()):
        assert 'name="_save"' in moderator.get(url).text, url
    for line in things:
        assert line.buttons == ["Take down", "Suspend its owner", "Dismiss"]
        line.press("Take down")
    assert all(
        model.objects.get(**by).taken_down
        for model, by in ((Pack, {"owner": merlin.player}), (Club, {}), (Challenge, {}))
    )
    player.press("Suspend")
    assert not Player.objects.get(username="Merlin").is_active
    assert queue(moderator) == []


def test_suspending_an_owner_leaves_their_pack_to_be_dealt_with(merlin, guest, moderator):
    reported(guest, "pack", make_pack(merlin))
    queue(moderator)[0].press("Suspend its owner")
    (line,) = queue(moderator)
    assert "who is suspended" in line.text
    assert line.buttons == ["Take down", "Dismiss"]


def test_an_edit_is_shown_beside_each_text_that_was_reported(merlin, morgana, guest, moderator):
    reported(guest, "player", merlin.player.pk)
    merlin.call("/api/me", nickname="Stinker")
    reported(morgana, "player", merlin.player.pk)
    merlin.call("/api/me", nickname="Angelic")
    (line,) = queue(moderator)
    assert "Edited since" in line.text
    assert "Nickname Merlin now Angelic Nickname Stinker now Angelic" in line.text


@pytest.mark.parametrize("action", ["Dismiss", "Suspend"])
def test_a_report_that_arrives_meanwhile_is_not_closed(merlin, morgana, guest, moderator, action):
    reported(guest, "player", merlin.player.pk, "Seen")
    (line,) = queue(moderator)
    reported(morgana, "player", merlin.player.pk, "Unseen")
    reported(guest, "player", merlin.player.pk, "Further")
    assert "They still wait" in line.press(action).text
    assert sorted(Flag.objects.waiting().values_list("reason", flat=True)) == ["Further", "Unseen"]


def test_a_line_that_another_has_closed_does_nothing(merlin, guest, moderator, boss):
    reported(guest, "player", merlin.player.pk)
    (line,) = queue(moderator)
    queue(boss)[0].press("Dismiss")
    assert "dealt with already" in line.press("Suspend").text
    assert Player.objects.get(username="Merlin").is_active


def test_an_action_on_what_has_gone_meanwhile_closes_nothing(merlin, guest, moderator):
    reported(guest, "challenge", challenges.make(merlin, word="cat"))
    (line,) = queue(moderator)
    Challenge.objects.all().delete()
    assert "can no longer be done" in line.press("Take down").text
    assert "Deleted since" in queue(moderator)[0].text


def test_text_stays_text_and_names_no_reporter(merlin, morgana, boss):
    pack = make_pack(merlin, {"otter": "<i>clue</i>"}, name="<b>Title</b>")
    reported(morgana, "pack", pack, "<script>alert(1)</script>\0\u202e")
    page = boss.get("/admin/").text
    assert not any(part in page for part in ("<script>alert", "<i>clue", "<b>Title", "\u202e", "Morgana"))
    assert "<script>alert(1)</script>" in queue(boss)[0].text


def test_only_moderators_and_superusers_have_it(merlin, guest, curator, moderator):
    reported(guest, "player", merlin.player.pk)
    assert queue(curator) == []
    assert "Reported words" in curator.get("/admin/").text
    assert "Reported words" not in moderator.get("/admin/").text
    (line,) = queue(moderator)
    assert line.press("Dismiss", by=curator).status_code == 403
    line.press("Dismiss", by=merlin)
    assert len(queue(moderator)) == 1


def test_staff_neither_see_nor_close_reports_of_themselves_or_each_other(guest, moderator, curator, boss):
    reported(guest, "player", moderator.player.pk)
    reported(guest, "pack", make_pack(moderator))
    assert queue(moderator) == []
    queue(boss)[0].press("Dismiss", by=moderator)
    reported(guest, "player", curator.player.pk)
    (line,) = queue(moderator)
    assert (line.buttons, line.links) == ([], {})
    assert queue(boss)[2].press("Dismiss", by=moderator).status_code == 403
    assert len(queue(boss)) == 3


def test_a_superuser_sees_a_report_of_themselves_only_if_there_is_no_other(guest, boss, new_account):
    reported(guest, "player", boss.player.pk)
    assert queue(boss)[0].buttons == ["Dismiss"]
    other = new_account("Regent", is_staff=True, is_superuser=True)
    assert (len(queue(boss)), len(queue(other))) == (0, 1)


def test_the_most_reported_come_first_and_what_a_line_leaves_out_stays(
    merlin, morgana, guest, moderator, monkeypatch
):
    monkeypatch.setattr(flags, "_LINES_A_PAGE", 1)
    monkeypatch.setattr(flags, "_MOST_REPORTS", 1)
    reported(guest, "player", morgana.player.pk)
    reported(guest, "player", merlin.player.pk, "Early")
    reported(morgana, "player", merlin.player.pk, "Late")
    assert "Morgana" in queue(moderator, reports=2)[0].text
    (line,) = queue(moderator, reports="x")
    assert "by 2 players" in line.text
    line.press("Dismiss")
    assert "Late" in queue(moderator, reports=2)[0].text

"""A place that several players hold."""

import json
import re
from datetime import timedelta

import pytest

from accounts.models import Player
from accounts.services import delete_player, merge_guest
from accounts.tasks import clean_up
from clubs.champions import settle_all
from clubs.models import Champion, Holder
from tests.support.boards import answer_of
from tests.support.clubs import (
    answer,
    claim,
    found,
    join,
    let_in,
    page_of,
    play_daily,
    play_round,
    play_together,
    read,
    table,
)
from tests.support.doors import sign_in, sign_up

MONDAY = "2026-03-02"


@pytest.fixture
def club(merlin):
    return found(merlin)


@pytest.fixture
def old(club, new_guest):
    return join(new_guest(), club, "Gran")


@pytest.fixture
def new(merlin, club, old, new_guest):
    return let_in(new_guest(), club, "Gran", merlin)


def titles():
    return list(Champion.objects.values_list("name", "player", "points"))


def test_the_first_daily_finished_scores_and_the_other_browser_is_not_shown_the_answer(
    merlin, club, old, new, time_machine
):
    word = answer_of(play_daily(old, MONDAY, 5))
    seen, page = read(new, club), page_of(new, club)
    assert (seen["played"], seen["boards"], seen["table"][0]["id"]) == ([new.player.pk], None, new.player.pk)
    assert read(merlin, club)["played"] == [old.player.pk]
    assert ("on row 5 in another browser" in page, "today's word" in page) == (True, False)
    assert ("data-mark" in page, f'aria-label="{word},' in page) == (False, False)
    assert ["data-letters" in each.get("/").text for each in (new, merlin)] == [False, True]

    time_machine.shift(1)
    second = play_daily(new, MONDAY, 1)
    assert "that board is the one that counts" in new.get(f"/games/{second['id']}/clubs/").text
    assert table(merlin, club) == [(1, "Gran", 2), (2, "Merlin", 0)]
    assert [len(board["rows"]) for board in read(new, club)["boards"]] == [5]
    assert "1 of 2 played today" in new.get("/").text


def test_boards_show_to_every_holder_once_the_date_has_ended_everywhere(club, old, new, time_machine):
    play_daily(old, MONDAY, 2)
    for now, shown in (("2026-03-03T12:59Z", False), ("2026-03-03T13:00Z", True)):
        time_machine.move_to(now)
        assert bool(read(new, club, MONDAY)["boards"]) == shown


def test_an_archive_game_uses_up_the_places_go(club, old, new, time_machine):
    play_daily(old, "2026-03-03", 4, tz="America/Los_Angeles")
    time_machine.shift(timedelta(days=1))
    play_daily(new, "2026-03-03", 1)
    assert table(new, club)[0][2] == 0


def test_what_she_plays_while_waiting_counts_but_not_earlier_seasons(merlin, club, old, guest, time_machine):
    play_daily(guest, MONDAY, 1)
    time_machine.move_to("2026-03-15T12:00Z")
    claim(guest, club, "Gran")
    game = play_daily(guest, "2026-03-15", 2)
    assert "once its owner agrees" in guest.get(f"/games/{game['id']}/").text
    time_machine.move_to("2026-03-16T09:00Z")
    answer(merlin, club, "approve")
    assert [table(old, club, day)[0][2] for day in (MONDAY, "2026-03-15")] == [0, 5]


@pytest.mark.parametrize("going", ["leaves", "deleted"])
def test_the_place_and_its_title_outlast_the_first_holder(merlin, club, old, new, time_machine, going):
    play_daily(new, MONDAY, 2)
    time_machine.move_to("2026-03-10T12:00Z")
    settle_all()
    assert json.loads(new.get("/profile/data/").text)["club_titles"][0]["points"] == 5
    delete_player(old.player) if going == "deleted" else old.call(f"/api/clubs/{club['id']}/leave")
    assert titles() == [("Gran", new.player.pk, 5)]
    assert table(merlin, club, MONDAY)[0] == (1, "Gran", 5)
    delete_player(new.player)
    assert (titles(), table(merlin, club)) == ([("", None, 5)], [(1, "Merlin", 0)])


def test_the_owners_calls_take_any_holders_id(merlin, club, old, new):
    merlin.call(f"/api/clubs/{club['id']}/members/{new.player.pk}/hand-over")
    assert [read(each, club)["owner"] for each in (old, new)] == [old.player.pk, new.player.pk]
    assert new.call(f"/api/clubs/{club['id']}/members/{old.player.pk}/remove").status_code == 403
    new.call(f"/api/clubs/{club['id']}/members/{merlin.player.pk}/hand-over")
    merlin.call(f"/api/clubs/{club['id']}/members/{new.player.pk}/remove")
    assert [read(each, club)["code"] for each in (old, new)] == ["not_found"] * 2


def test_signing_up_keeps_the_name_and_both_browsers_and_ends_claiming(club, old, new, guest):
    sign_up(new, "Granny")
    assert table(old, club) == table(new, club) == [(1, "Gran", 0), (1, "Merlin", 0)]
    assert claim(guest, club, "Gran").json()["code"] == "not_allowed"


def test_two_holders_become_one_and_she_is_never_a_number(merlin, club, new_guest):
    old = new_guest()
    old.call("/api/me", nickname="Granny")
    join(old, club)
    new = let_in(new_guest(), club, "granny", merlin)
    merge_guest(guest=Player.objects.get(pk=old.player.pk), account=new.player)
    assert list(Holder.objects.filter(member__name="Granny").values_list("player")) == [(new.player.pk,)]
    for path in ("/", f"/clubs/{club['id']}/", f"/clubs/{club['id']}/members/", "/api/notices"):
        assert not any(re.search(r"Guest\d", each.get(path).text) for each in (new, merlin)), path


def test_signing_in_to_another_member_gives_the_other_holder_nothing(merlin, club, old, new):
    sign_in(old, "Merlin")
    seen = read(new, club)
    assert (seen["owner"], "claims" in seen, len(seen["table"])) == (merlin.player.pk, False, 2)


def test_an_idle_holder_is_cleaned_up_and_the_place_stays(merlin, club, old, new, time_machine):
    play_daily(new, MONDAY, 2)
    time_machine.shift(timedelta(days=366))
    clean_up()
    assert list(Holder.objects.filter(member__name="Gran").values_list("player")) == [(new.player.pk,)]


def test_another_holder_takes_the_seat_in_the_party(merlin, club, old, new):
    room = play_together(merlin, club)
    play_together(old, club)
    play_round(room, merlin, old, merlin)
    before = table(merlin, club, which="party_table")[0]
    play_together(new, club)
    assert [(seat.who.id, seat.who.nickname) for seat in room.room.seats][1:] == [(new.player.pk, "Gran")]
    play_round(room, merlin, new, merlin)
    assert table(merlin, club, which="party_table")[0] == (1, "Gran", 2 * before[2])
    # By the party's own door too.
    assert 'value="Gran"' in old.get(f"/r/{room.code}/").text
    old.post(f"/r/{room.code}/", {"name": "Gran"})
    assert [seat.who.id for seat in room.room.seats][1:] == [old.player.pk]
    new.call(f"/api/rooms/{room.code}/join")
    assert [seat.who.id for seat in room.room.seats][1:] == [new.player.pk]


def test_a_place_has_one_board_a_round_in_the_party_table(merlin, club, old, guest):
    room = play_together(merlin, club)
    play_together(old, club), room.join(guest)
    play_round(room, merlin, guest, old, merlin)
    let_in(guest, club, "Gran", merlin)
    assert table(merlin, club, which="party_table")[0] == (1, "Gran", 9)
    play_round(room, merlin, guest, old)
    # Both boards were one member's, and Merlin didn't guess.
    assert table(merlin, club, which="party_table")[0] == (1, "Gran", 9)

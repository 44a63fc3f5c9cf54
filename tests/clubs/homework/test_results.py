"""What the owner is told: the grid, and the results of the club's parties."""

import csv

import pytest

from accounts.services import delete_player
from clubs.homework import views
from rooms import seats
from rooms.models import Placing
from rooms.tasks import clean_up
from tests.support.boards import play
from tests.support.clubs import found, join, page_of, play_round, play_together
from tests.support.homework import grid, next_word, page_path, play_words, set_homework
from tests.support.words import MISSES


@pytest.fixture
def club(merlin):
    return found(merlin, "Klasse 3/ü")


def test_the_owner_sees_who_needs_help_and_with_which_words(
    merlin, club, new_guest, time_machine, monkeypatch
):
    amira, ben, cy, _ = (join(new_guest(), club, name) for name in ("Amira", "Ben", "Cy", "Dee"))
    homework = set_homework(merlin, club)
    play_words(amira, homework, row=2)
    play(cy, next_word(cy, homework), MISSES[5][0])
    assert "Merlin" not in grid(merlin, homework)
    play_words(merlin, homework, missing=["otter"])
    time_machine.move_to("2026-03-07T12:00Z")
    play_words(ben, homework, missing=["heron"], row=3)

    page = merlin.get(page_path(club, homework))
    shown = page.context
    assert [(line.member.name, words) for line, words, _ in shown["needing_help"]] == [("Ben", ["heron"])]
    assert [(one.entry.word, one.solved, one.tried) for one in shown["hardest"][:2]] == [
        ("heron", 1, 2),
        ("otter", 2, 2),
    ]
    names = [[line.member.name for line in shown[part]] for part in ("not_begun", "unfinished", "late")]
    assert names == [["Dee"], ["Cy"], ["Ben"]]
    assert "<title>Klasse 3/ü · Week 1" in page.text

    file = merlin.get(f"{homework}/results.csv")
    assert file["Content-Disposition"].endswith("Klasse-3-%C3%BC-Week-1-2026-03-06.csv")
    assert list(csv.reader(file.content.decode("utf-8-sig").splitlines())) == [
        ["Name", "Homework", "Solved", "Tried", "Played late", "otter", "heron", "adder"],
        ["Amira", "Done", "3", "3", "0", "2", "2", "2"],
        ["Ben", "Done late", "2", "3", "3", "3", "X", "3"],
        ["Cy", "Begun", "0", "0", "0", "", "", ""],
        ["Dee", "Not begun", "0", "0", "0", "", "", ""],
        ["Merlin", "Owner", "2", "3", "0", "X", "1", "1"],
    ]

    monkeypatch.setattr(views, "WORDS_A_PAGE", 2)
    second = merlin.get(page_path(club, homework), {"page": 2}).context
    assert [(one.word, second["rows"][1][2].count("<td>")) for one in second["page"]] == [("adder", 1)]


def test_the_grids_queries_do_not_grow_with_the_class(merlin, club, new_guest, django_assert_max_num_queries):
    homework = set_homework(merlin, club)
    for number in range(15):
        play_words(join(new_guest(), club, f"Pupil {number}"), homework, 1)
    for path in (
        page_path(club, homework),
        homework,
        f"{homework}/results.csv",
        f"/clubs/{club['id']}/homework/",
    ):
        with django_assert_max_num_queries(15):
            assert merlin.get(path).status_code == 200


@pytest.fixture
def room(club, guest, morgana):
    """A party of the club that a member hosts, after one round."""
    room = play_together(join(guest, club, "Amira"), club)
    play_together(join(morgana, club), club)
    play_round(room, guest, guest, morgana)
    return room


def test_a_clubs_party_is_labelled_and_read_by_its_owner(merlin, morgana, guest, club, room):
    results = f"/r/{room.code}/results/"
    assert results in page_of(merlin, club, "homework/")
    assert results not in page_of(morgana, club, "homework/")
    for client, path in ((merlin, results), (guest, results), (guest, "/parties/")):
        assert "Klasse 3/ü" in client.get(path).text
    assert (
        f"Klasse-3-%C3%BC-party-{room.code}"
        in merlin.get(f"/api/rooms/{room.code}/results.csv")["Content-Disposition"]
    )
    merlin.call(f"/api/clubs/{club['id']}/members/{morgana.player.pk}/hand-over")
    assert [one.get(results).status_code for one in (merlin, morgana)] == [404, 200]


def test_its_results_outlast_their_host_for_a_year(merlin, guest, room, time_machine):
    delete_player(guest.player)
    for moment, status, lines in (("2027-03-01T00:00Z", 200, 1), ("2027-03-03T00:00Z", 404, 0)):
        time_machine.move_to(moment)
        clean_up()
        assert (merlin.get(f"/api/rooms/{room.code}/results").status_code, Placing.objects.count()) == (
            status,
            lines,
        )


def test_the_owner_deletes_them_once_the_party_is_over(merlin, morgana, guest, club, room):
    path = f"/clubs/{club['id']}/results/{room.room.match_id}/delete/"
    assert "still open" in merlin.post(path, follow=True).text
    for client in (morgana, guest):
        seats.leave(client.player, room.code)
    guest.post(path)
    assert Placing.objects.count() == 2
    merlin.post(path)
    assert (Placing.objects.count(), guest.get(f"/r/{room.code}/results/").status_code) == (0, 404)
    assert guest.player.results.count() == 1


def test_without_its_club_a_party_is_like_any_other(merlin, guest, club, room):
    merlin.post(f"/clubs/{club['id']}/delete/")
    assert "deleted 90 days after" in guest.get(f"/r/{room.code}/results/").text


def test_the_owners_dashboard_has_each_class_and_a_members_has_no_count(merlin, club, new_guest):
    other = found(merlin, "Class 4")
    amira, _, _ = (join(new_guest(), *one) for one in ((club, "Amira"), (club, "Ben"), (other, "Cy")))
    play_words(amira, set_homework(merlin, club))
    set_homework(merlin, club, due="2026-03-13")
    set_homework(merlin, other)
    page = merlin.get("/").text
    assert ["1 of 2 has finished" in page, "0 of 1 have finished" in page] == [True, True]
    assert "0 of 2 have" not in page
    assert "of 2 has finished" not in amira.get("/").text

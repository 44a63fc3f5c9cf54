from datetime import timedelta

import pytest
from django.utils import timezone

from core.models import Outage
from core.realtime.heartbeat import Pulse
from core.refusals import Refusal
from game.models import Result
from leaderboard.models import Category, Standing
from leaderboard.rollup import roll_up
from rooms import commands, services, store, upkeep
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words", "clock")


def result_of(client):
    return Result.objects.get(player=client.player)


def test_a_result_holds_the_whole_board_and_its_round(merlin, morgana, clock):
    room = StoredRoom.hosted(merlin, morgana)
    answer = room.begin(merlin)
    clock.shift(9.5)
    room.send(morgana, "guess", row=2, word=answer)

    won, lost = result_of(morgana), result_of(merlin)
    assert (won.mode, won.length, won.minutes, won.round_number, won.round_size) == ("custom", 5, 5, 1, 2)
    assert (won.answer, won.guesses) == (answer, [["bikes", 0], [answer, 9.5]])
    assert (won.place, won.row, won.seconds, won.row_points, won.place_points) == (1, 2, 9.5, 5, 2)
    assert (won.ranked, won.place_ranked, won.chose_starter) == (True, True, False)
    assert (lost.outcome, lost.points, lost.game_id, lost.chose_starter) == ("lost", 0, won.game_id, True)


def test_a_leavers_loss_is_stored_at_once_but_the_answer_only_at_the_end(merlin, morgana):
    room = StoredRoom.hosted(merlin, morgana)
    answer = room.begin(merlin)
    room.send(morgana, "leave")
    left = result_of(morgana)
    assert (left.outcome, left.finish, left.answer, left.board) == ("lost", "left", "", None)
    room.send(merlin, "guess", row=2, word=answer)
    assert result_of(morgana).answer == answer


@pytest.mark.parametrize("rival", ["a guest", "an account that left"])
def test_a_place_is_ranked_only_against_an_account_that_stayed(merlin, morgana, guest, rival):
    room = StoredRoom.hosted(merlin, guest if rival == "a guest" else morgana)
    answer = room.begin(merlin)
    if rival != "a guest":
        room.send(morgana, "leave")
    room.send(merlin, "guess", row=2, word=answer)
    won = result_of(merlin)
    assert (won.points, won.ranked, won.place_ranked) == (7, True, False)


@pytest.mark.parametrize("account_stays", [True, False])
def test_a_removed_solvers_place_is_settled_when_the_round_ends(merlin, morgana, new_guest, account_stays):
    host = merlin if account_stays else new_guest()
    room = StoredRoom.hosted(host, morgana, new_guest())
    answer = room.begin(host)
    room.send(morgana, "guess", row=2, word=answer)
    room.send(host, "kick", player=morgana.player.pk)
    counted = f"/api/games/{result_of(morgana).game_id}/counted"
    assert "no rival" not in morgana.get(counted).json()["note"]
    roll_up()
    room.send(host, "guess", row=2, word=answer)
    roll_up()
    merits = dict(Standing.objects.filter(player=morgana.player).values_list("board", "merit"))
    assert (merits[Category.POINTS], merits.get(Category.FIRST)) == ((8, 1) if account_stays else (5, None))
    assert ("no rival" in morgana.get(counted).json()["note"]) is not account_stays


def test_the_review_of_a_solver_who_left_says_what_that_gave_up(merlin, morgana, guest):
    room = StoredRoom.hosted(merlin, morgana, guest)
    answer = room.begin(merlin)
    room.send(morgana, "guess", row=2, word=answer)
    for client in (morgana, guest):
        room.send(client, "leave")
    room.send(merlin, "guess", row=2, word=answer)
    solver, quitter = (one.get(f"/review/{result_of(one).game_id}/").text for one in (morgana, guest))
    assert solver.index("leaving gave up the win") < solver.index("<dd>2/6")
    assert ("solved on row 2" in solver, "Only wins" in solver) == (True, False)
    assert ("<dd>X/6" in quitter, "Only wins" in quitter, "gave up the win" in quitter) == (True, True, False)


def test_relaxed_rounds_are_unranked(merlin, morgana):
    room = StoredRoom.hosted(merlin, morgana, relaxed=True)
    answer = room.begin(merlin)
    for client in (merlin, morgana):
        room.send(client, "guess", row=2, word=answer)
    assert (
        list(Result.objects.values_list("finish", "ranked", "place_ranked")) == [("solved", False, False)] * 2
    )


def test_a_late_guess_is_refused_and_the_deadline_it_found_stands(merlin, morgana, clock):
    room = StoredRoom.hosted(merlin, morgana)
    answer = room.begin(merlin)
    clock.shift(300)
    assert upkeep.overdue_rooms() == [room.code]
    with pytest.raises(Refusal, match="over"):
        room.send(merlin, "guess", row=2, word=answer)
    assert (upkeep.overdue_rooms(), result_of(merlin).outcome) == ([], "lost")


def test_a_guess_on_a_known_state_is_one_query_and_on_a_stale_one_still_right(
    merlin, morgana, django_assert_num_queries
):
    room = StoredRoom.hosted(merlin, morgana)
    room.begin(merlin)
    known = store.read(room.code)
    guess = commands.parse({"type": "guess", "row": 2, "word": "tales"})
    with django_assert_num_queries(1):
        services.change(room.code, lambda *args: guess.apply(merlin.player.pk, *args), known=known)
    after = services.change(room.code, lambda *args: guess.apply(morgana.player.pk, *args), known=known)
    assert [len(entry.guesses) for entry in after.room.round.entries] == [2, 2]


@pytest.mark.parametrize("noticed_by", ["a new process", "a command before any pulse"])
def test_a_timer_that_ran_out_while_no_process_lived_voids_the_round(merlin, morgana, clock, noticed_by):
    room = StoredRoom.hosted(merlin, morgana)
    room.begin(merlin)
    Pulse("killed").beat()
    clock.shift(3600)
    if noticed_by == "a new process":
        Pulse("restarted").beat()
        assert Outage.objects.get().start == timezone.now() - timedelta(hours=1)
    assert len(room.seated) == 2
    assert {result.outcome for result in Result.objects.all()} == {"void"}


def test_a_dead_processs_players_are_disconnected_once_the_living_have_had_time_to_speak(
    merlin, morgana, clock
):
    room = StoredRoom.hosted(merlin, morgana)
    Pulse("web").beat()
    clock.shift(60)
    survivor = Pulse("survivor")
    connected = []
    for _ in range(5):
        survivor.beat()
        survivor.remove_dead_processes()
        connected.append(room.room.seats[0].connected)
        clock.shift(1)
    assert connected == [True, True, True, False, False]

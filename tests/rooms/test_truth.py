"""What a room tells its players when people go, come back or are done."""

import pytest

from accounts.models import Player
from accounts.services import delete_player, rename_player, suspend_player
from game.models import Result
from rooms import lost_seats
from rooms.rules import seating
from rooms.rules.state import Kind
from rooms.serializers import RoomSerializer
from tests.support.friends import befriend
from tests.support.rooms import StoredRoom
from tests.support.rules import Play

pytestmark = pytest.mark.usefixtures("words")


@pytest.mark.parametrize(
    ("ending", "happen"),
    [
        ("time", lambda play: play.wait(15 * 60)),
        ("outage", lambda play: play.wait(15 * 60, down=True)),
        ("cut_off", lambda play: play.solve(1)),
        ("boards_done", lambda play: [play.miss(player, through_row=6) for player in (1, 2)]),
    ],
)
def test_the_scorecard_says_what_ended_the_round(ending, happen):
    play = Play(2).begin()
    happen(play)
    assert play.seen_by(1)["scorecard"]["ended_by"] == ending


def test_a_finished_board_keeps_its_outcome_on_removal_but_not_on_leaving():
    play = Play(5, relaxed=True).begin()
    play.solve(2)
    play.solve(3)
    play.miss(4, through_row=6)
    play.leave(2)
    for player in (3, 4, 5):
        play.do(seating.kick, 1, player)
    play.solve(1)
    assert play.card("outcome", "place", "forfeited_place", "points", "left_because") == [
        ("won", 3, None, 8, None),
        ("lost", None, 1, 0, "left"),
        ("won", 2, None, 9, "removed"),
        ("lost", None, None, 0, "removed"),
        ("void", None, None, 0, "removed"),
    ]


def test_a_custom_rooms_screen_still_counts_a_solver_who_has_gone():
    play = Play(3).begin()
    play.solve(2)
    play.do(seating.kick, 1, 2)
    play.solve(3)
    play.leave(3)
    screen = RoomSerializer(play.room, version=1, now=0, site_name="W").on_screen()
    assert screen["counts"] == {"solved": 2, "boards": 3}


def test_a_removed_winners_result_is_stored_and_gets_its_answer_at_the_end(merlin, morgana, guest):
    room = StoredRoom.hosted(merlin, morgana, guest)
    answer = room.begin(merlin)
    room.send(morgana, "guess", row=2, word=answer)
    room.send(merlin, "kick", player=morgana.player.pk)
    room.send(merlin, "guess", row=2, word=answer)
    result = Result.objects.get(player=morgana.player)
    assert (result.outcome, result.points, result.answer) == ("won", 8, answer)


def test_a_relaxed_room_holds_a_seat_to_the_end_of_the_round():
    play = Play(2, relaxed=True).begin()
    play.disconnect(2)
    play.wait(15 * 60 - 1)
    play.connect(2)
    play.solve(2)
    assert play.statuses == ["playing", "solved"]


def test_marks_are_shown_only_to_a_player_whose_board_is_closed():
    play = Play(4).begin()
    play.join(5)
    play.solve(1)
    play.miss(2)
    play.leave(4)
    play.join(4)
    assert play.seen_by(1)["players"][1]["marks"] == [row["marks"] for row in play.seen_by(2)["rows"]]
    assert not any("marks" in player for viewer in (2, 4, 5) for player in play.seen_by(viewer)["players"])


def test_a_board_stays_left_when_its_player_comes_back():
    play = Play(3).begin()
    play.leave(3)
    play.join(3)
    seen = [play.seen_by(viewer)["players"][2] for viewer in (1, 3)]
    assert [(one["status"], one["in_round"], one["rows_used"], one["seated"]) for one in seen] == [
        ("left", True, 1, True),
        ("waiting", False, 0, True),
    ]


def test_one_who_was_left_out_keeps_a_vs_seat_by_asking_for_the_next_round():
    play = Play(4, Kind.VS, minutes=5).begin()
    play.wait(5 * 60)
    play.again(2)
    play.begin()
    play.again(3)
    play.disconnect(2)
    play.wait(120)
    assert (play.seated, play.room.departures) == ([1, 3], {4: "not_ready", 2: "away"})


def test_whoever_loses_a_seat_is_told_why_and_offered_what_can_work(merlin, morgana, guest, new_guest, clock):
    absent = new_guest()
    room = StoredRoom.hosted(merlin, morgana, guest, absent)
    room.connect(merlin, morgana, guest)
    clock.shift(600)
    room.send(merlin, "kick", player=guest.player.pk)
    elsewhere = StoredRoom.hosted(morgana).code
    notices = [lost_seats.notice(client.player.pk, room.code) for client in (absent, guest, morgana)]
    assert [(one["reason"], one["can_rejoin"], one["seat"]) for one in notices] == [
        ("away", True, None),
        ("removed", False, None),
        ("other_room", True, elsewhere),
    ]
    assert "Try again" not in guest.get(f"/r/{room.code}/").text
    assert "disconnected for longer" in absent.get(f"/r/{room.code}/").text
    room.send(merlin, "leave")
    assert "disconnected for longer" in absent.get(f"/r/{room.code}/").text
    assert not lost_seats.notice(absent.player.pk, room.code)["can_rejoin"]


def test_a_socket_says_that_its_player_was_suspended(local_site):
    visitor = local_site.guest()
    code = visitor.host()
    socket = visitor.room_socket(code)
    socket.until()
    suspend_player(Player.objects.get(pk=visitor.id))
    for closing in (socket, visitor.socket(f"/ws/rooms/{code}/")):
        assert (closing.close_code(), closing.frames[-1]) == (4401, '{"type":"suspended"}')


@pytest.mark.parametrize("left_first", [True, False])
def test_a_live_scorecard_follows_a_new_nickname_and_drops_a_deleted_one(merlin, morgana, left_first):
    room = StoredRoom.hosted(merlin, morgana)
    round_id = room.send(merlin, "guess", row=2, word=room.begin(merlin)).round.id
    if left_first:
        room.send(merlin, "leave")
    rename_player(merlin.player, "Ambrose")
    assert room.room.round.entries[0].who.nickname == "Ambrose"
    delete_player(merlin.player)
    page = morgana.get(f"/r/{room.code}/").text
    assert ("A former player" in page, "Ambrose" in page) == (True, False)
    assert f'href="/r/{room.code}/">Play on' in morgana.get(f"/review/{round_id}/").text


def test_an_invitation_ends_with_its_senders_seat(merlin, morgana, guest):
    befriend(merlin, morgana)
    room = StoredRoom.hosted(merlin, guest)
    assert merlin.call(f"/api/rooms/{room.code}/invitations", player=morgana.player.pk).json() == {}
    room.send(merlin, "leave")
    room.join(merlin)
    assert morgana.get("/api/friends").json()["invitations"] == []


def test_a_friend_link_offers_only_what_can_work(merlin, morgana):
    link = merlin.get("/friends/").context["link"]
    assert "Add Merlin" in morgana.get(link).text
    befriend(merlin, morgana)
    assert "already friends" in morgana.get(link).text
    morgana.call(f"/api/friends/{merlin.player.pk}/block")
    assert "You have blocked Merlin" in morgana.get(link).text


def test_a_refused_nickname_at_the_door_makes_no_guest_and_takes_no_seat(merlin, stranger):
    room = StoredRoom.hosted(merlin)
    page = stranger.post(f"/r/{room.code}/", {"nickname": "merlin"})
    assert page.context["form"].errors["nickname"]
    assert Player.objects.count() == 1
    stranger.post(f"/r/{room.code}/", {"nickname": " Elaine "})
    assert [seat.who.nickname for seat in room.room.seats] == ["Merlin", "Elaine"]
    assert stranger.call("/api/me", nickname="no").json()["code"] == "invalid"

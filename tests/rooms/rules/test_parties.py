"""A party's rules, by example."""

from dataclasses import replace

import pytest

from core.refusals import Code, Refusal
from rooms.rules import seating
from rooms.rules.party import hosting
from rooms.rules.state import PartyFormat, PartyOptions, Person, Phase, Reason
from tests.support.party_rules import PRESENTER, PartyPlay


def refusal_of(play, player, /, kind, **fields):
    with pytest.raises(Refusal) as caught:
        play.send(player, kind, **fields)
    return caught.value.code


def test_points_are_for_the_row_and_for_the_first_three():
    play = PartyPlay(6).host("start")
    for player, row in ((1, 6), (2, 1), (3, 3), (4, 2)):
        play.solve(player, row)
    play.miss(5, through_row=6)
    assert play.room.running, "nobody is cut off"
    play.wait(180)
    assert play.standings("id", "points") == [(2, 8), (3, 5), (4, 5), (1, 4), (5, 0), (6, 0)]


def test_a_tie_goes_to_the_lower_time_and_a_missed_round_counts_whole():
    play = PartyPlay(1).host("start")
    play.wait(50)
    play.solve(1)
    play.join(2)
    play.host("start")
    play.wait(5)
    play.solve(2)
    play.wait(5)
    play.host("end_round")
    # Player 1 took 50 + 10 seconds, and the latecomer 50 + 5.
    assert play.standings("id", "points", "place") == [(2, 8, 1), (1, 8, 2)]


def test_a_match_ends_after_its_rounds_and_the_next_starts_afresh():
    play = PartyPlay(2, rounds=2)
    play.play_round(1)
    assert not play.match["over"]
    play.play_round(1)
    first_match = play.room.match_id
    assert (play.match["over"], play.standings("points")) == (True, [16, 0])
    play.host("start")
    assert (play.room.round_number, play.match["round"], play.standings("points")) == (3, 1, [0, 0])
    assert play.room.match_id != first_match


def test_a_latecomer_joins_the_round_but_a_leaver_gets_no_second_board():
    play = PartyPlay(2).host("start")
    play.join(3)
    play.solve(3)
    play.leave(3)
    assert play.standings("id") == [1, 2]
    play.join(3)
    assert refusal_of(play, 3, "guess", row=3, word="added") is Code.NOT_ALLOWED
    play.host("end_round")
    assert play.standings("id", "points")[0] == (3, 8)


def test_the_podium_stays_when_its_players_go_home():
    play = PartyPlay(3, rounds=1, presenting=True)
    play.play_round(2, 1)
    play.leave(2)
    assert play.standings("id") == [2, 1, 3]
    play.host("kick", player=2)
    assert play.standings("id") == [1, 3]


def test_a_round_waits_a_minute_for_those_who_are_away():
    play = PartyPlay(2, minutes=None).host("start")
    play.disconnect(2)
    play.wait(20)
    play.solve(1)
    play.wait(3000, down=True)
    play.wait(39)
    assert play.room.running
    play.wait(2)
    assert not play.room.running
    play.wait(7200)
    assert play.seated == [1, 2]


def test_a_round_never_ends_early_with_nobody_connected():
    play = PartyPlay(2, minutes=None, presenting=True).host("start")
    for player in (1, 2, PRESENTER):
        play.disconnect(player)
    play.wait(3599)
    play.connect(PRESENTER)
    play.wait(1)
    play.connect(1)
    play.wait(600)
    assert play.room.running


def test_a_party_closes_after_an_hour_with_nobody_connected():
    play = PartyPlay(1, presenting=True)
    play.disconnect(1)
    play.disconnect(PRESENTER)
    play.wait(3599)
    assert play.seated
    play.wait(2)
    assert (play.seated, set(play.room.departures.values())) == ([], {Reason.PARTY_ENDED})


def test_a_playing_host_who_is_away_gets_a_stand_in_but_a_presenter_does_not():
    play, presented = PartyPlay(4), PartyPlay(3, presenting=True)
    for party in (play, presented):
        party.disconnect(party.room.party.host)
        party.disconnect(2)
        party.wait(119)
    assert refusal_of(play, 3, "start") is Code.NOT_ALLOWED
    play.wait(2)
    presented.wait(7200)
    assert (play.room.party.stand_in, presented.room.party.stand_in) == (3, None)
    assert (play.seen_by(3)["host"], play.seen_by(3)["can_start"]) == (3, True)
    play.send(3, "start")
    play.send(3, "end_round")
    play.disconnect(3)
    play.wait(121)
    assert play.room.party.stand_in == 4
    play.connect(1)
    assert (play.room.party.stand_in, play.seen_by(1)["host"]) == (None, 1)
    assert refusal_of(play, 4, "start") is Code.NOT_ALLOWED


def test_a_host_who_leaves_has_a_stand_in_until_they_are_back_through_a_locked_door():
    play = PartyPlay(4).host("lock", locked=True)
    play.disconnect(2)
    play.leave(1)
    assert (play.room.party.host, play.room.party.stand_in) == (1, 3)
    play.leave(3)
    play.send(4, "start")
    assert refusal_of(play, 4, "kick", player=2) is Code.NOT_ALLOWED
    assert play.refused(seating.join, Person(3, "Player3")) is Code.NOT_ALLOWED
    play.join(1)
    assert (play.room.party.stand_in, play.seen_by(1)["host"]) == (None, 1)


def test_a_presenter_who_leaves_ends_the_party_and_the_round_is_stored():
    play = PartyPlay(2, presenting=True).host("start")
    play.solve(1)
    play.leave(PRESENTER)
    assert play.seated == []
    assert [entry.finish for entry in play.room.settlements[-1].entries] == ["solved", "idle"]


def test_a_presenter_changes_places_with_the_one_they_hand_over_to():
    play = PartyPlay(2, presenting=True).host("start").host("hand_over", player=1)
    assert (play.room.presenter, play.standings("id")) == (1, [2, PRESENTER])
    play.solve(PRESENTER)
    play.leave(PRESENTER)
    assert play.seated == [1, 2]


def test_the_role_is_not_handed_to_someone_who_is_away():
    play = PartyPlay(2, presenting=True)
    play.disconnect(1)
    with pytest.raises(Refusal, match="is away"):
        play.host("hand_over", player=1)


def test_a_presenter_who_joins_in_gets_a_made_up_name_like_the_rest():
    swapped, changed = (PartyPlay(2, presenting=True, made_up_names=True) for _ in range(2))
    own = swapped.room.host.who.nickname
    swapped.host("hand_over", player=1)
    playing = replace(changed.room.party.options, presenting=False)
    changed.room = hosting.set_options(changed.room, changed.room.options, playing, changed.world)
    for play in (swapped, changed):
        assert play.room.party.scores[PRESENTER].name == play.room.seat(PRESENTER).who.nickname != own


def test_the_door_refuses_a_taken_name_and_is_locked_by_the_host_alone():
    play = PartyPlay(2)
    assert play.refused(seating.join, Person(3, "PLAYER1")) is Code.INVALID
    assert refusal_of(play, 2, "lock", locked=True) is Code.NOT_ALLOWED
    play.host("lock", locked=True)
    assert play.refused(seating.join, Person(3, "Mia")) is Code.NOT_ALLOWED
    play.do(seating.join, Person(2, "Player2"))


@pytest.mark.parametrize(
    "command",
    [
        *({"kind": kind} for kind in ("start", "end_round", "end_match", "end_party")),
        *({"kind": kind, "player": 1} for kind in ("kick", "hand_over", "let_back")),
        {"kind": "rename", "player": 1, "name": "Al"},
        {"kind": "help", "player": 2, "helped": True},
        {"kind": "team", "player": 2, "team": 1},
        {"kind": "allow_reactions", "allowed": False},
        {"kind": "add_bot"},
    ],
)
def test_the_hosts_commands_are_refused_from_anyone_else(command):
    assert refusal_of(PartyPlay(2, "teams").host("start"), 2, **command) is Code.NOT_ALLOWED
    if command["kind"] not in ("start", "end_round"):
        play = PartyPlay(2, "teams", minutes=None).host("start")
        play.disconnect(1)
        play.wait(121)
        assert (play.room.party.stand_in, refusal_of(play, 2, **command)) == (2, Code.NOT_ALLOWED)


def test_made_up_names_are_all_different():
    names = PartyPlay(100, presenting=True, made_up_names=True).standings("nickname")
    assert len(set(names)) == 100
    assert not any(name.startswith("Player") or len(name) > 20 for name in names)


def test_only_a_helped_player_gets_the_first_letter():
    play = PartyPlay(3).host("help", player=2, helped=True).host("start")
    assert [play.seen_by(player)["hint"] for player in (1, 2, 3)] == [None, play.room.round.answer[0], None]


def test_a_team_scores_the_mean_of_those_who_guessed():
    play = PartyPlay(7, "teams", teams=3).host("start")
    assert play.standings("team") == [1, 2, 3, 1, 2, 3, 1]
    play.solve(1)
    play.miss(4)
    play.solve(2, 3)
    play.host("end_round")
    assert [(one["team"], one["points"]) for one in play.match["teams"]] == [(2, 6), (1, 4), (3, 0)]


def test_a_removed_players_points_leave_their_teams_total():
    play = PartyPlay(4, "teams", presenting=True)
    play.play_round(1, 3, 2)
    play.play_round(1)
    assert [(one["team"], one["points"]) for one in play.match["teams"]] == [(1, 7.5 + 8), (2, 6)]
    play.host("kick", player=1)
    assert [(one["team"], one["points"]) for one in play.match["teams"]] == [(1, 7), (2, 6)]


def test_a_board_voided_by_an_outage_does_not_lower_its_teams_mean():
    play = PartyPlay(3, "teams").host("start")
    play.solve(1)
    play.miss(3)
    play.wait(600, down=True)
    assert play.match["teams"][0] == {"team": 1, "points": 8, "place": 1}


def test_the_screen_still_counts_a_solver_who_has_gone():
    play = PartyPlay(5, presenting=True)
    play.play_round(1, 2)
    play.leave(1)
    screen = play.serializer().on_screen()
    assert (screen["counts"]["solved"], screen["counts"]["boards"]) == (2, 5)
    assert [one["nickname"] for one in screen["scorecard"]["results"] if one["place"]] == [
        "Player1",
        "Player2",
    ]


def test_one_who_leaves_twice_in_a_round_keeps_their_solve():
    play = PartyPlay(2).host("start")
    play.solve(2)
    for _ in range(2):
        play.leave(2)
        play.join(2)
    play.host("end_round")
    assert play.standings("id", "points")[0] == (2, 8)


def test_teams_are_evened_out_for_a_match_unless_the_host_arranged_them():
    dealt, arranged = PartyPlay(6, "teams"), PartyPlay(6, "teams").host("team", player=2, team=1)
    for play in (dealt, arranged):
        play.leave(4)
        play.leave(6)
        play.host("start")
    assert (sorted(dealt.standings("team")), arranged.standings("team")) == ([1, 1, 2, 2], [1, 1, 1, 1])
    assert refusal_of(dealt, 1, "team", player=2, team=3) is Code.INVALID


def still_in(play):
    return sorted(who for who, out in play.standings("id", "out") if not out)


def test_a_knockout_keeps_the_earliest_half_until_one_is_left():
    play = PartyPlay(5, "knockout", rounds=1)
    play.play_round(5, 4, 3, 2, 1)
    assert still_in(play) == [3, 4, 5]
    play.join(6)
    play.disconnect(5)
    play.wait(1)
    play.play_round(6, 1)
    assert still_in(play) == [3, 4], "nobody who was in solved it, and one was away throughout"
    play.play_round(6, 1, 3, 4)
    assert (play.match["over"], play.standings("id")[:3], play.standings("id")[-1]) == (True, [3, 4, 5], 6)


def test_points_decide_a_knockout_with_nobody_left_among_the_last_who_were_in():
    play = PartyPlay(4, "knockout", presenting=True).host("start")
    for player, row in ((1, 6), (2, 2), (3, 1)):
        play.solve(player, row)
    play.host("end_round")
    play.disconnect(1)
    play.disconnect(2)
    play.wait(1)
    play.play_round(3)
    assert (play.match["over"], play.standings("id")) == (True, [2, 1, 3, 4])


def test_a_knockout_ends_at_twenty_rounds_and_an_outage_puts_nobody_out():
    play = PartyPlay(2, "knockout").host("start")
    play.solve(1)
    play.wait(600, down=True)
    assert still_in(play) == [1, 2]
    while not play.match["over"]:
        play.play_round()
    assert (play.room.round_number, play.standings("id")) == (20, [1, 2])


def test_a_pack_repeats_no_word_while_others_are_left_and_an_edit_changes_no_board():
    clues = {"cat": "It purrs", "otter": "", "hippogriff": "Half horse", "qwert": ""}
    play, met = PartyPlay(1, pack=clues, rounds=4), []
    for _ in clues:
        answer = play.host("start").room.round.answer
        seen = play.seen_by(1)
        assert (seen["clue"], seen["options"]["length"]) == (clues[answer] or None, len(answer))
        pack, play.pack = play.pack, None
        if answer == "otter":
            play.send(1, "guess", row=1, word="qwert")
        play.host("end_round")
        play.pack = pack
        met.append(answer)
    assert sorted(met) == sorted(clues)


def test_new_options_wait_for_the_match_and_lead_back_to_the_lobby():
    play = PartyPlay(4, rounds=2)
    chosen = PartyOptions(PartyFormat.TEAMS, presenting=True)
    change = (hosting.set_options, replace(play.room.options, length=4), chosen)
    play.play_round(1)
    assert play.refused(*change) is Code.IN_ROUND
    play.host("end_match").do(*change)
    assert (play.room.phase, play.standings("id", "team")) == (Phase.LOBBY, [(2, 1), (3, 2), (4, 1)])
    assert (play.host("start").room.round_number, len(play.room.round.answer)) == (2, 4)


def test_a_knockout_counts_its_places_and_says_why_each_is_out():
    play = PartyPlay(6, "knockout", presenting=True)
    play.disconnect(6)
    play.wait(1)
    play.host("start")
    play.join(7)
    for player, left in ((7, 3), (1, 2), (2, 1), (3, 0), (4, 0)):
        play.solve(player)
        assert (play.match["places"], play.match["places_left"]) == (3, left)
    through = {one["id"]: one["through"] for one in play.match["standings"] if "through" in one}
    assert through == {1: True, 2: True, 3: True, 4: False, 7: False}
    play.miss(5)
    play.host("end_round")
    assert (play.match["still_in"], play.match["places"]) == (3, 2)
    play.leave(3)
    play.join(3)
    assert play.host("start").match["places"] == 1
    assert play.standings("id", "out_in", "out_because") == [
        *((1, None, None), (2, None, None), (3, 2, "left")),
        *((4, 1, "slower"), (5, 1, "unsolved"), (6, 1, "away"), (7, None, "late")),
    ]


def test_those_who_are_out_take_no_bonus_and_hold_no_round_up():
    play = PartyPlay(6, "knockout")
    play.play_round(1, 2, 3)
    play.host("start").solve(4)
    play.miss(5)
    for player in (3, 2, 1):
        play.solve(player)
    assert play.room.round.ended_by == "boards_done"
    assert play.card("points", "knockout_place") == [(6, 3), (7, 2), (8, 1), (5, None), (0, None), (0, None)]
    assert play.card("finish")[4:] == ["void", "void"]


def test_a_knockout_waits_a_minute_for_one_who_is_in_and_away_and_no_longer():
    play = PartyPlay(4, "knockout", minutes=None)
    play.play_round(1, 2)
    play.host("start").solve(1)
    play.disconnect(2)
    play.wait(61)
    assert (play.match["over"], still_in(play)) == (True, [1])


def test_a_playing_host_ends_the_party_and_the_round_is_stored():
    play = PartyPlay(2).host("start")
    play.solve(2)
    play.host("end_party")
    assert (play.seated, set(play.room.departures.values())) == ([], {Reason.PARTY_ENDED})
    assert [entry.finish for entry in play.room.settlements[-1].entries] == ["idle", "solved"]


def test_a_removed_player_is_let_back_afresh_and_once_through_a_locked_door():
    play = PartyPlay(3)
    play.play_round(2)
    play.host("lock", locked=True).host("kick", player=2)
    assert play.seen_by(1)["removed"] == [{"id": 2, "nickname": "Player2"}]
    play.host("let_back", player=2).host("let_back", player=2).join(2)
    assert (play.seen_by(1)["removed"], (2, 0) in play.standings("id", "points")) == ([], True)
    play.leave(2)
    assert play.refused(seating.join, Person(2, "Player2")) is Code.NOT_ALLOWED


def test_the_host_cannot_let_back_one_whom_a_club_expelled():
    play = PartyPlay(2)
    play.do(seating.expel, 2)
    assert (play.seen_by(1)["removed"], refusal_of(play, 1, "let_back", player=2)) == ([], Code.NOT_ALLOWED)


def test_own_names_come_back_and_one_who_gave_none_is_asked():
    play = PartyPlay(3).choose(made_up_names=True).host("rename", player=3, name="Sam")
    play.join(4)
    play.do(seating.join, Person(5, "Merlin", own_name="S\u0430m"))
    play.play_round(1)
    made_up = dict(play.standings("id", "nickname"))
    assert "Player" not in str(play.seen_by(2)) + str(play.serializer().on_screen())
    assert not play.seen_by(4)["may_name"]
    play.host("end_match").choose(made_up_names=False)
    assert play.standings("nickname") == ["Player1", "Player2", "Sam", made_up[4], made_up[5]]
    assert [player for player in play.seated if play.seen_by(player)["may_name"]] == [4, 5]
    with pytest.raises(Refusal, match="already has that name"):
        play.give_name(4, "sam")
    play.give_name(4, "Dee")
    assert play.standings("nickname")[3] == "Dee"
    with pytest.raises(Refusal, match="Only a party's host"):
        play.give_name(4, "Dee B")


@pytest.mark.parametrize("twin", ["Mi\u034fa", "\u041cia", "MIA"])
def test_a_name_that_looks_like_another_is_not_seated_or_given(twin):
    play = PartyPlay(2).host("rename", player=1, name="Mia")
    assert play.refused(seating.join, Person(3, twin)) is Code.INVALID
    assert refusal_of(play, 1, "rename", player=2, name=twin) is Code.INVALID

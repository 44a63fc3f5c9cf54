"""“That's me” at a party's door, by its rules."""

from dataclasses import replace

import pytest

from core.lookalikes import find_name
from core.refusals import Code, Refusal
from rooms.rules import clock, seating
from rooms.rules.party import claims, places
from rooms.rules.state import Person, Reason
from tests.support.party_rules import PRESENTER, PartyPlay


def party(players=3, format_="points", **options):
    return PartyPlay(players, format_, **{"presenting": True} | options)


def full_party():
    play = party()
    play.room = replace(play.room, options=replace(play.room.options, seats=3))
    return play


def refusal_of(act, *args, **fields):
    with pytest.raises(Refusal) as caught:
        act(*args, **fields)
    return caught.value.code


def status(play, player):
    claim = claims.made_by(play.room, player)
    return claim and claim.status


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("AMIRA ", 1),
        ("jurgen", 2),
        ("mary jo", 3),
        ("Zoe", 4),
        ("zoë", 5),
        ("Zoé", None),
        ("Ami", None),
        ("", None),
    ],
)
def test_a_name_is_matched_leniently_but_never_in_doubt(typed, found):
    assert find_name(typed, {1: "Amira", 2: "Jürgen", 3: "Mary-Jo", 4: "Zoe", 5: "Zoë", 6: "🙂"}) == found


@pytest.mark.parametrize("format_", ["points", "teams", "knockout"])
def test_the_newcomer_sees_just_what_the_earlier_browser_saw(format_):
    play = party(4, format_).host("help", player=2, helped=True)
    play.play_round(1, 3, 2)
    play.host("start").miss(2, through_row=2)
    play.host("lock", locked=True)
    before = play.seen_by(2)
    play.agree(play.claim(20, "player2"))
    after = play.seen_by(20)
    assert (after["rows"], after["hint"]) == (before["rows"], before["hint"])
    assert play.room.scores[20].points == 6
    for part in (lambda seen: seen["players"], lambda seen: seen["match"]["standings"]):
        assert [one | {"id": 0} for one in part(after)] == [one | {"id": 0} for one in part(before)]
    assert play.room.departures == {2: Reason.TAKEN_OVER}
    assert refusal_of(play.send, 2, "guess", row=3, word=play.room.round.answer) is Code.NOT_ALLOWED


def test_a_waiting_score_keeps_its_name_and_is_claimed_even_in_a_full_party():
    play = full_party()
    play.play_round(2)
    play.leave(2)
    assert play.refused(seating.join, Person(200, "Player2")) is Code.INVALID
    play.join(200)
    play.host("start")
    play.agree(play.claim(201, "Player2"))
    assert (play.room.scores[201].points, play.room.is_guessing(201)) == (8, True)
    assert play.standings("nickname").count("Player2") == 1


def test_nobody_gets_a_second_board_in_a_round():
    play = party().host("start")
    play.miss(1)
    play.agree(play.claim(20, "Player1"))
    assert refusal_of(play.claim, 1, "Player2") is Code.IN_ROUND
    play.agree(play.claim(1, "Player1"))
    assert len(play.seen_by(1)["rows"]) == 1, "the same board can go back"
    play.join(20)
    assert not play.room.entry(20)

    play.solve(2)
    play.leave(2)
    assert refusal_of(play.claim, 2, "Player3") is Code.IN_ROUND
    play.agree(play.claim(21, "Player2"))
    assert not play.room.is_guessing(21)
    play.host("end_round")
    assert play.room.scores[21].points == 8


def test_a_solved_board_is_not_handed_over_while_its_word_is_a_secret():
    play = party().host("start")
    claim = play.claim(20, "Player1")
    play.solve(1)
    assert (play.seen_by(PRESENTER)["claims"], refusal_of(play.agree, claim)) == ([], Code.IN_ROUND)
    play.host("end_round").agree(claim)
    assert play.room.scores[20].points == 8


def test_points_under_a_second_name_fill_only_the_rounds_that_the_place_missed():
    play = party()
    play.play_round(1, 2)
    play.leave(1)
    play.play_round(2)
    play.leave(2)
    claim = play.claim(2, "Player1")
    assert play.seen_by(PRESENTER)["claims"] == [
        {"id": claim, "nickname": "Player1", "connected": False, "played_as": "Player2"}
    ]
    play.agree(claim)
    assert play.standings("nickname", "points") == [("Player1", 16), ("Player3", 0)]


def test_the_hosts_an_accounts_and_a_removed_players_places_are_not_to_be_had():
    play = party(4, presenting=False)
    play.accounts.add(2)
    asked = play.claim(20, "Player3")
    play.host("kick", player=3)
    assert status(play, 20) == "lapsed"
    assert refusal_of(play.agree, asked) is Code.NOT_FOUND
    for player, name, code in (
        (21, "Player1", Code.NOT_ALLOWED),
        (21, "Player2", Code.NOT_ALLOWED),
        (21, "Player3", Code.NOT_FOUND),
        (3, "Player4", Code.NOT_ALLOWED),
    ):
        assert refusal_of(play.claim, player, name) is code
    play.claim(21, "Player4")
    play.host("hand_over", player=4)
    assert status(play, 21) == "lapsed"


def test_a_made_up_name_is_claimed_like_any_other():
    play = party(made_up_names=True)
    name = play.room.scores[1].name
    play.agree(play.claim(20, name.lower()))
    assert play.room.seat(20).who.nickname == name
    assert play.choose(made_up_names=False).seen_by(20)["may_name"]


def test_of_two_claimants_one_is_agreed_to_and_the_other_refused():
    play = party()
    first, second = play.claim(20, "Player1"), play.claim(21, "Player1")
    assert play.claim(20, "Player1") == first
    play.agree(second)
    assert (status(play, 20), status(play, 21), play.seated) == ("refused", "agreed", [PRESENTER, 21, 2, 3])


def test_a_claim_outlasts_its_match_unless_its_place_does_not():
    play = party(rounds=1)
    play.play_round(1, 2)
    play.leave(2)
    seat, _ = play.claim(20, "Player1"), play.claim(21, "Player2")
    play.host("start")
    assert status(play, 21) == "lapsed"
    play.agree(seat)
    play.claim(22, "Player3")
    play.host("end_party")
    assert (status(play, 22), clock.next_deadline(play.room)) == ("lapsed", None)


def test_a_claim_expires_and_is_then_forgotten():
    play = party()
    play.claim(20, "Player1")
    play.wait(claims.WAITS_SECONDS)
    assert status(play, 20) == "expired"
    play.wait(claims.REMEMBERED_SECONDS)
    assert not play.room.claims


def test_a_stand_in_answers_only_for_players_who_are_away():
    play = party(4, presenting=False)
    play.disconnect(1)
    play.disconnect(3)
    play.wait(120)
    away, here = play.claim(20, "Player3"), play.claim(21, "Player4")
    assert [claim["id"] for claim in play.seen_by(2)["claims"]] == [away]
    assert refusal_of(play.agree, here) is refusal_of(play.agree, away, host=4) is Code.NOT_ALLOWED
    play.agree(away)
    play.connect(1)
    play.agree(here)
    assert play.seated == [1, 2, 20, 21]


def test_a_giggling_class_is_held_to_limits(monkeypatch):
    monkeypatch.setattr(claims, "PARTY_SEATS", 100)
    play = party(30)
    for _ in range(claims.MOST_TRIES):
        play.host("refuse", claim=play.claim(100, "Player1"))
        assert refusal_of(play.claim, 100, "Player2") is Code.RATE_LIMITED
        play.wait(claims.AFTER_A_REFUSAL_SECONDS)
    assert refusal_of(play.claim, 100, "Player1") is Code.RATE_LIMITED
    for player in range(claims.MOST_FOR_A_PLACE):
        play.claim(101 + player, "Player1")
    assert refusal_of(play.claim, 110, "Player1") is Code.RATE_LIMITED
    for wave in (200, 300, 400):
        play.host("refuse_all")
        for player in range(claims.MOST_WAITING):
            play.claim(wave + player, f"Player{1 + player % 30}")
        assert refusal_of(play.claim, 110, "Player30") is Code.RATE_LIMITED
    assert len(play.room.claims) == 100
    assert "claims" not in play.seen_by(1) | play.serializer().on_screen()


def test_claims_overfill_a_party_only_so_far(monkeypatch):
    monkeypatch.setattr(places, "SPARE_SEATS", 0)
    play = full_party()
    play.play_round()
    play.leave(1)
    play.join(200)
    assert refusal_of(play.claim, 201, "Player1") is Code.ROOM_FULL
    play.agree(play.claim(201, "Player2"))

"""A party of 1,000: what each viewer is sent, and what its host's commands cost."""

import sys
from copy import copy

import orjson
import pytest

from core import lookalikes
from core.refusals import Code
from rooms.parties import players
from rooms.rules import seating
from rooms.rules.party import names
from rooms.rules.state import PARTY_SEATS, PartyFormat, Person
from tests.support.party_rules import PRESENTER, PartyPlay

FORMATS = ("points", "teams", "knockout")


def crowd(count, format_="points", name="Player{}"):
    play = PartyPlay(0, format_, presenting=True)
    for who in range(1, count + 1):
        play.room = seating.join(play.room, Person(who, name.format(who), guest=True), play.world)
    return play


@pytest.fixture(scope="module")
def _full():
    """With names as long as they can be, in three bytes a letter."""
    return crowd(PARTY_SEATS, name="語" * 17 + "{}")


@pytest.fixture
def full(_full):
    return copy(_full)


def test_the_thousandth_player_gets_in_beside_a_presenter(full):
    assert full.refused(seating.join, Person(PARTY_SEATS + 1, "Late")) is Code.ROOM_FULL
    assert full.seen_by(57)["counts"]["seated"] == PARTY_SEATS


def test_the_host_and_the_screen_get_everyone_up_to_a_hundred():
    play = crowd(100)
    for seen in (play.seen_by(PRESENTER), play.serializer().on_screen()):
        assert (len(seen["players"]), len(seen["match"]["standings"]), "crowd" in seen) == (100, 100, False)
    play.join(101)
    assert [one["id"] for one in play.seen_by(PRESENTER)["players"]] == list(range(82, 102))
    assert "crowd" in play.serializer().on_screen()
    assert "crowd" not in play.seen_by(1)


@pytest.mark.parametrize("format_", FORMATS)
def test_a_crowds_frames_stay_small_whatever_happens(full, format_):
    def check():
        serializer = full.serializer()
        assert len(orjson.dumps(full.seen_by(PRESENTER))) < 12_000
        assert len(orjson.dumps(serializer.on_screen())) < 12_000
        seen = serializer.seen_by(500)
        lists = seen["players"], seen["match"]["standings"], (seen["scorecard"] or {}).get("results", ())
        assert max(map(len, lists)) <= 6

    full.choose(format=PartyFormat(format_), rounds=2)
    check()
    full.play_round(*range(1, 30))
    for who in range(900, 920):
        full.leave(who)
        full.host("kick", player=who + 20).host("help", player=who - 899, helped=True)
        full.claim(who + 1000, full.room.scores[100 + who % 7].name)
    check()
    full.host("start")
    for who in range(1, 20):
        full.solve(who, row=6)
    check()
    full.host("end_round")
    check()
    seen = full.seen_by(PRESENTER)
    assert (seen["match"]["entrants"], seen["claims_waiting"], len(seen["claims"])) == (960, 20, 3)


def test_a_crowd_is_counted_by_row_and_its_first_solvers_are_named():
    play = crowd(120).host("start")
    for who, row in ((90, 5), (80, 5), (70, 5), *((who, 1) for who in range(1, 13))):
        play.solve(who, row)
    play.miss(50, through_row=2)
    play.miss(51, through_row=6)
    seen = play.seen_by(PRESENTER)
    assert seen["crowd"] == {"guessing": [103, 0, 1, 0, 0, 0], "solved": [12, 0, 0, 0, 3, 0]}
    assert [one["id"] for one in seen["players"]] == [90, 80, 70, *range(1, 8)]
    seen = play.host("end_round").seen_by(PRESENTER)
    assert [one["id"] for one in seen["scorecard"]["results"]] == [90, 80, 70, *range(1, 11)]
    assert play.standings("id") == list(range(1, 11))


def test_a_player_gets_the_leaders_and_the_nearest_who_stands_higher():
    play = crowd(20)
    play.play_round(*range(1, 11))

    def places(who):
        return [(one["nickname"][6:], one["place"]) for one in play.seen_by(who)["match"]["standings"]]

    assert places(8)[3:] == [("7", 7), ("8", 8)]
    assert places(20)[3:] == [("10", 10), ("20", 11)], "not one who shares their place"
    assert places(1) == [("1", 1), ("2", 2), ("3", 3)]
    play.host("start")
    assert places(8) == [("1", 1), ("7", 7), ("8", 8)]


def test_a_crowds_playing_host_has_rivals_to_watch_after_the_leaders_have_solved_it():
    play = PartyPlay(120, "points").host("start")
    for who in range(1, 20):
        play.solve(who, 1)
    seen = play.seen_by(play.room.host_id)
    assert [one["status"] for one in seen["players"]] == ["playing"] * 3 + ["solved"]
    assert "crowd" in seen


def test_teams_that_are_shown_with_equal_points_share_a_place():
    play = crowd(6, "teams")
    play.room = play.room.with_party(team_points=(50 / 17, 47 / 16))
    teams = play.seen_by(1)["match"]["teams"]
    assert [(team["place"], team["points"]) for team in teams] == [(1, 2.94), (1, 2.94)]


def test_a_host_finds_a_player_whatever_the_accents_and_whether_or_not_they_are_still_there():
    play = crowd(40)
    for who, name in enumerate(("Zoë Ann", "ZOE", "Chloé-Zoé", "Łukasz", "🦊"), 1):
        play.host("rename", player=who, name=name)
    play.play_round(4)
    play.leave(1)
    play.host("kick", player=3)

    def found(name="", player=None):
        return players.find(play.room, PRESENTER, name, player)

    fitting = [(one["id"], one["presence"]) for one in found("zoe")["players"]]
    assert fitting == [(2, "away"), (1, "left"), (3, "removed")]
    assert found("LUK")["players"] == found(player=4)["players"]
    assert [(one["place"], one["points"]) for one in found("luk")["players"]] == [(1, 8)]
    assert [found(name)["count"] for name in ("🦊", "%", "nobody", "")] == [1, 0, 0, 39]
    assert found()["removed"] == [{"id": 3, "nickname": "Chloé-Zoé"}]
    assert [one["id"] for one in found("player")["players"]] == list(range(6, 36))
    assert len(found()["players"]) == players.MOST_FOUND


def test_made_up_names_are_distinct_and_run_out_with_a_refusal(full, monkeypatch):
    own = names.held(full.room)
    assert len(set(names.held(full.choose(made_up_names=True).room).values())) == PARTY_SEATS + 1
    assert names.held(full.choose(made_up_names=False).room) == own
    monkeypatch.setattr(names, "party_names", lambda _: ("Brave Otter",))
    assert PartyPlay(1, made_up_names=True).refused(seating.join, Person(2, "Mia")) is Code.ROOM_FULL


def test_checking_a_name_folds_no_other_afresh(full, monkeypatch):
    names.check(full.room, "Mia", 0)
    folded, as_latin = [], lookalikes.as_latin
    monkeypatch.setattr(lookalikes, "as_latin", lambda name: folded.append(name) or as_latin(name))
    names.check(full.room, "Ben", 0)
    assert folded == ["Ben"]


def lines_run(act):
    count = 0

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        act()
    finally:
        sys.settrace(earlier)
    return count


@pytest.mark.parametrize("format_", FORMATS)
def test_what_a_host_does_costs_in_proportion_to_the_party(format_):
    def costs(count):
        play = crowd(count, format_)
        acts = [
            lambda: play.choose(made_up_names=True),
            lambda: play.choose(made_up_names=False, teams=6),
            lambda: play.host("start"),
        ]
        counted = [lines_run(act) for act in acts]
        for who in play.world.rng.sample(range(1, count + 1), count - 1):
            play.solve(who, row=1)
        acts = [
            lambda: play.host("end_round"),
            lambda: play.serializer().seen_by(PRESENTER),
            lambda: play.host("end_party"),
        ]
        return counted + [lines_run(act) for act in acts]

    for few, many in zip(costs(110), costs(440), strict=True):
        assert many < 6 * few


def test_one_more_viewer_costs_the_same_in_any_party(full):
    def cost(play):
        play.play_round(*range(1, 10))
        serializer, last = play.serializer(), play.seated[-1]
        serializer.seen_by(50)
        return lines_run(lambda: serializer.seen_by(last))

    assert cost(full) < 1.5 * cost(crowd(110))

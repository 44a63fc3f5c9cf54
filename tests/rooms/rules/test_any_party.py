"""Seeded parties of each format, with arbitrary moves, against a plain count of what was played."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from math import ceil
from random import Random
from statistics import fmean

import pytest

from core.refusals import Refusal
from rooms import store
from rooms.rules import clock
from rooms.rules.party import claims
from tests.support.party_rules import PRESENTER, PartyPlay
from tests.support.words import MISSES

# None of these is a word that a snapshot holds for any other reason.
ANSWERS = dict.fromkeys(("cynic", "vixen", "fjord", "plumb"), "A clue")
PLAYERS = range(1, 13)
NAMES = ("Mia", "MIA", "\u041cia", "Ben")


def make_move(play, rng):
    player, other, entry = rng.choice(play.seated), rng.choice(PLAYERS), None
    if play.room.running:
        entry = play.room.entry(player)
    row = len(entry.guesses) + 1 if entry else 1
    moves = [
        (8, lambda: play.host("start")),
        (14, lambda: play.send(player, "guess", row=row, word=MISSES[5][(row - 1) % 6])),
        (18, lambda: play.room.round and play.send(player, "guess", row=row, word=play.room.round.answer)),
        (5, lambda: play.join(other)),
        (3, lambda: play.room.host or play.join(play.room.party.host)),
        (2, lambda: player != play.room.presenter and play.leave(player)),
        (1, lambda: play.host("kick", player=other)),
        (4, lambda: play.disconnect(player)),
        (4, lambda: play.connect(player)),
        (8, lambda: play.wait(rng.choice([0.5, 5, 59, 61, 121]))),
        (1, lambda: play.wait(rng.choice([30, 400]), down=True)),
        (3, lambda: play.host("end_round")),
        (0.5, lambda: play.host("end_match")),
        (1, lambda: play.host("hand_over", player=other)),
        (1, lambda: play.host("team", player=other, team=rng.randint(1, 3))),
        (2, lambda: play.room.barred and play.host("let_back", player=rng.choice(play.room.barred))),
        (0.1, lambda: play.host("end_party")),
        (1, lambda: play.host("rename", player=other, name=rng.choice(NAMES))),
        (2, lambda: play.give_name(player, rng.choice(NAMES))),
        (2, lambda: play.choose(made_up_names=rng.random() < 0.5)),
        (1, lambda: play.host("help", player=other, helped=True)),
        (
            4,
            lambda: (
                play.room.seat(other) or play.claim(other, rng.choice([*NAMES, *play.standings("nickname")]))
            ),
        ),
        (3, lambda: claims.waiting(play.room) and play.agree(rng.choice(claims.waiting(play.room)).id)),
        (0.5, lambda: play.host("refuse_all")),
    ]
    with suppress(Refusal):
        rng.choices([move for _, move in moves], [weight for weight, _ in moves])[0]()


def check_secrets(play):
    room, view = play.room, play.serializer()
    for player, seen in [(None, view.on_screen()), *((one, view.seen_by(one)) for one in play.seated)]:
        text, entry = json.dumps(seen), room.entry(player)
        own = {word for word, _ in entry.guesses} if entry else set()
        hidden = {*MISSES[5], *ANSWERS} - own - ({room.round.answer} if room.phase == "scorecard" else set())
        assert not [word for word in {*hidden, "secret-id"} if word in text]
        if entry and entry.status == "playing":
            assert not any("marks" in one for one in seen["players"])
        if player != room.party.host:
            results = seen["scorecard"]["results"] if seen["scorecard"] else []
            lines = (*seen["players"], *seen["match"]["standings"], *results)
            assert {seen["host"], *(one["id"] for one in lines)} & {*PLAYERS, PRESENTER} <= {player}
        if player not in (None, room.party.host):
            assert all(
                sum(one["id"] != player for one in part) <= 5
                for part in (seen["players"], seen["match"]["standings"], results)
            )
            assert all(
                player in [one["id"] for one in part]
                for part in (seen["players"], seen["match"]["standings"])
            )
            assert not {"helped", "removed"} & set(seen)
        assert ("claims" in seen) == (player in (room.party.host, room.acting_host))


def earned(entry, round_):
    ahead = sum(
        bool(entry.place and one.place and one.place < entry.place)
        for one in round_.entries
        if not one.for_fun
    )
    return 7 - len(entry.guesses) + (0 if entry.for_fun else max(0, 3 - ahead)) if entry.place else 0


class Count:
    """Adds up a match from its finished rounds alone."""

    def __init__(self):
        # Each has the team that it counts for, if any, its round, its player and its points.
        self.boards, self.rounds = [], 0

    def points(self, who):
        return sum(points for _, _, player, points in self.boards if player == who)

    def strike_off(self, removed):
        """One who is let back starts afresh."""
        self.boards = [board for board in self.boards if board[2] not in removed]

    def pass_on(self, holder, claimant):
        """In a round in which both had a board, the holder's stands."""
        played = {board[1] for board in self.boards if board[2] == holder}
        kept = [board for board in self.boards if board[2] != claimant or board[1] not in played]
        self.boards = [(*one[:2], claimant if one[2] == holder else one[2], one[3]) for one in kept]

    def add(self, round_, before, after):
        self.rounds += 1
        scores = after.party.scores
        for entry in round_.entries:
            if entry.left_because == "removed":
                continue
            tried = entry.guesses and entry.finish != "void" and entry.who.id in scores
            team = scores[entry.who.id].team if tried else None
            self.boards.append((team, self.rounds, entry.who.id, earned(entry, round_)))
        was_in, is_in = (
            {who for who, one in room.party.scores.items() if not one.out} for room in (before, after)
        )
        if after.party.options.format == "knockout":
            assert is_in <= was_in
            solvers = [
                entry.who.id
                for entry in sorted(round_.entries, key=lambda one: one.place or 999)
                if entry.place
            ]
            solvers = [who for who in solvers if who in was_in and who in scores and scores[who].listed]
            if solvers and round_.ended_by != "outage":
                assert is_in == set(solvers[: len(is_in)])
                assert 1 <= len(is_in) <= ceil(len(round_.entries) / 2)


@pytest.mark.parametrize("format_", ["points", "teams", "knockout"])
def test_any_party(format_):
    seen = Counter()
    for seed in range(25):
        rng = Random(seed)
        options = {"rounds": rng.randint(1, 4), "teams": 3, "presenting": seed % 2 == 0}
        play = PartyPlay(rng.randint(2, 10), format_, minutes=rng.choice([1, None]), pack=ANSWERS, **options)
        count = Count()
        for _ in range(250):
            before = play.room
            make_move(play, rng)
            room = play.room
            if room.match_id != before.match_id:
                count = Count()
            count.strike_off(room.barred)
            agreed = {claim.id for claim in room.claims if claim.status == "agreed"}
            for claim in claims.waiting(before):
                if claim.id in agreed and claim.holder != claim.claimant:
                    count.pass_on(claim.holder, claim.claimant)
                    seen["claims"] += 1
            for settlement in room.settlements:
                if settlement.round.phase == "scorecard":
                    count.add(settlement.round, before, room)
            play.room = room = replace(room, settlements=())
            if not room.seats:
                break
            seen.update(
                rounds=bool(before.running and not room.running), matches=room.party.over > before.party.over
            )
            assert room.seat(room.acting_host)
            assert store.decode(store.encode(store.Stored(room, 1, None))).room == room
            check_secrets(play)
            check_standings(play, count)
            play.wait(0)
            assert (clock.next_deadline(play.room) or float("inf")) > play.world.now or play.room != room
            for settlement in play.room.settlements:
                count.add(settlement.round, room, play.room)
            play.room = replace(play.room, settlements=())
        check_match_ends(play)
    assert seen["rounds"] > 150
    assert seen["matches"] > 50
    assert seen["claims"] > 20


def check_standings(play, count):
    match, party = play.match, play.room.party
    assert all(points == count.points(who) for who, points in play.standings("id", "points"))
    assert {seat.who.id for seat in play.room.playing_people} <= set(play.standings("id"))
    if match["format"] != "knockout":
        assert play.standings("points") == sorted(play.standings("points"), reverse=True)
        assert count.rounds <= party.options.rounds
    else:
        check_knockout(play)
    assert sum(name.lower() in ("mia", "\u043cia") for name in play.standings("nickname")) <= 1
    for team in match.get("teams", ()):
        by_round = {}
        for number, round_, _, points in count.boards:
            if number == team["team"]:
                by_round.setdefault(round_, []).append(points)
        assert team["points"] == pytest.approx(sum(map(fmean, by_round.values())), abs=0.006)


def check_knockout(play):
    match, round_ = play.match, play.room.running
    assert all(out == bool(why) for out, why in play.standings("out", "out_because"))
    assert all((why not in (None, "late")) == bool(at) for at, why in play.standings("out_in", "out_because"))
    through = [one for one in match["standings"] if one.get("through")]
    assert 0 <= match["places_left"] == match["places"] - len(through)
    if round_:
        assert any(not play.room.scores[entry.who.id].out for entry in round_.still_playing)


def check_match_ends(play):
    """With no help but the host's Start and End round."""
    for _ in range(21):
        if not play.room.playing_people or not play.room.party.under_way:
            return
        if not play.room.running:
            play.host("start")
        play.host("end_round")
    pytest.fail("The match went on")

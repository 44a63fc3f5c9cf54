"""Seeded players arrive, finish and go in every way, and everything that reports on their rounds agrees.

The scorecards go into a ledger as they appear. The big screen, the stored results, the host's sheet, the
teams' totals, the records between players and the club's table are each held against it.
"""

import time
from collections import Counter, defaultdict
from contextlib import suppress
from datetime import timedelta
from functools import partial
from itertools import count, permutations
from random import Random
from statistics import fmean

import pytest
from django.utils import timezone

from accounts.models import Player
from accounts.services import merge_guest
from clubs.parties import play_together
from core.models import Outage
from core.refusals import Refusal
from game.models import Match, Result
from leaderboard.ratings.profiles import head_to_heads
from rooms import commands, matchmaking, seats, services, store
from rooms.audience import serializer_for
from rooms.models import MovedBoard
from rooms.parties import claims, reports
from rooms.parties import services as parties
from rooms.rules import seating
from rooms.rules.party.claims import waiting
from rooms.rules.state import Kind, Options, PartyFormat, Room
from tests.support import clubs
from tests.support.parties import PARTY
from tests.support.words import MISSES

pytestmark = pytest.mark.usefixtures("words")

STEPS = 300


class Evening:
    """Six people, half of them guests, and one room at a time."""

    def __init__(self, seed, clients, clock):
        self.rng, self.clock, self.players = Random(seed), clock, [client.player for client in clients]
        self.away, self.code, self.names = set(), None, count()
        # For each finished round, its scorecard's lines by player.
        self.ledger = {}
        # Lines that gave way to another's in their round.
        self.dropped = []
        self.seen = Counter()

    def play(self):
        for _ in range(STEPS):
            if self.code is None or not self.room.seats:
                self.open()
                self.attend()
                continue
            moves = self.moves()
            [move] = self.rng.choices(list(moves), list(moves.values()))
            with suppress(Refusal):
                move()
                self.seen[move.__name__] += 1
            self.look()
        self.check_totals()

    @property
    def room(self):
        return store.read(self.code).room

    def moves(self):
        running = bool(self.room.running)
        return {
            **{self.start: 1 if running else 14, self.join: 8, self.come_back: 4, self.wait: 2},
            **{self.leave: 2.5, self.remove: 1.5, self.lose_link: 1.5, self.sign_in: 0.5},
            **{self.miss: 8 * running, self.miss_out: 2 * running, self.solve: 8 * running},
            **{self.run_out_the_timer: 1.5 * running, self.outage: 0.7 * running},
        }

    def send(self, player_id, kind, **fields):
        services.change(self.code, partial(commands.parse({"type": kind, **fields}).apply, player_id))

    def someone(self):
        return self.rng.choice(self.room.people).who.id

    def unseated(self):
        room = self.room
        return [player for player in self.players if not room.seat(player.pk)] or self.players

    def attend(self):
        present = {player.pk for player in self.players} - self.away
        services.change(self.code, lambda room, world: seating.attend(room, "web", present, world))

    def join(self):
        self.sit(self.rng.choice(self.unseated()))
        self.attend()
        self.seen["late join"] += bool(self.room.running)

    def sit(self, player):
        seats.join(player, self.code, name=f"Pupil {next(self.names)}")

    def lose_link(self):
        self.away.add(self.someone())
        self.attend()

    def come_back(self):
        self.away.clear()
        self.attend()

    def leave(self):
        if (player_id := self.someone()) != self.room.presenter:
            self.send(player_id, "leave")

    def remove(self):
        self.send(self.room.host_id, "kick", player=self.rng.choice(self.players).pk)

    def guess(self, words):
        round_ = self.room.round
        entry = self.rng.choice(round_.still_playing)
        if round_.phase == "starter":
            entry, words = self.room.entry(round_.chooser), words if self.rng.random() < 0.3 else MISSES[5]
        for row, word in list(enumerate(words, 1))[len(entry.guesses) :]:
            self.send(entry.who.id, "guess", row=row, word=word)
            if row == 1 and round_.phase == "starter":
                break
            yield

    def miss(self):
        next(self.guess(MISSES[5]), None)

    def miss_out(self):
        list(self.guess(MISSES[5]))

    def solve(self):
        next(self.guess([self.room.round.answer] * 6), None)

    def wait(self, seconds=None):
        """From one deadline to the next, so that no scorecard goes unseen."""
        end = time.time() + (seconds or self.rng.choice([5, 31, 61, 125]))
        while (deadline := store.read(self.code).deadline) and deadline <= end:
            self.clock.shift(max(0, deadline - time.time()) + 0.01)
            services.apply_deadlines(self.code)
            self.look()
        self.clock.shift(max(0, end - time.time()))

    def run_out_the_timer(self):
        self.wait(301)

    def outage(self):
        Outage.objects.create(start=timezone.now(), end=timezone.now() + timedelta(seconds=320))
        self.clock.shift(320)
        services.apply_deadlines(self.code)

    def sign_in(self):
        """To a new account, or to one that may have a part here already. Another guest then turns up."""
        guest = self.rng.choice([player for player in self.players if player.is_guest])
        account = self.rng.choice([player for player in self.players if not player.is_guest])
        if self.rng.random() < 0.6 or {guest.pk, account.pk} & set(self.room.barred):
            account = Player.objects.create(username=f"Account{next(self.names)}")
            self.players.append(account)
        guest_id = guest.pk
        self.players.remove(guest)
        merge_guest(guest=guest, account=account)
        for lines in self.ledger.values():
            self.join_lines(lines, stands=account.pk, other=guest_id)
        self.players.append(self.new_guest())

    def join_lines(self, lines, *, stands, other):
        if (line := lines.pop(other, None)) and lines.setdefault(stands, line) is not line:
            self.dropped.append(line)

    def look(self):
        stored = store.read(self.code)
        if stored.room.phase != "scorecard":
            return
        view, round_ = serializer_for(stored), stored.room.round
        card, screen = view.seen_by(self.host_of(stored.room))["scorecard"], view.on_screen()
        if round_.id not in self.ledger:
            self.seen[card["ended_by"]] += 1
            self.seen.update(line["finish"] for line in card["results"])
            living = {player.pk for player in self.players}
            lines = (line for line in card["results"] if line["id"] in living)
            self.ledger[round_.id] = {line["id"]: line | self.notes_on(stored.room, line) for line in lines}
            self.check_results(round_.id)
        solved = [line["nickname"] for line in card["results"] if line["outcome"] == "won"]
        assert [line["nickname"] for line in screen["scorecard"]["results"] if line["place"]] == solved
        assert (screen["counts"]["solved"], screen["counts"]["boards"]) == (len(solved), len(card["results"]))
        self.check_room(stored.room, card, screen)

    def check_results(self, round_id):
        moved = dict(MovedBoard.objects.values_list("result", "player"))
        results = {moved.get(one.pk, one.player_id): one for one in Result.objects.filter(game_id=round_id)}
        for player_id, line in self.ledger[round_id].items():
            line |= {"result": results[player_id].pk, "moved": results[player_id].pk in moved}
            figures = ("finish", "outcome", "place", "row", "points")
            assert [getattr(results[player_id], name) for name in figures] == [line[name] for name in figures]


class Races(Evening):
    def __init__(self, kind, *args):
        super().__init__(*args)
        self.kind = kind

    def open(self):
        options = Options(5, matchmaking.USUAL_OPTIONS.difficulty, 5, relaxed=self.kind == "relaxed")
        empty = Room("", Kind.VS if self.kind == "vs" else Kind.CUSTOM, options)
        self.code = seats.open_room(self.rng.choice(self.players), empty)

    def sit(self, player):
        if self.kind != "vs":
            super().sit(player)
        elif (code := matchmaking.match(player, self.room.options)) != self.code:
            seats.leave(player, code)

    def start(self):
        for seat in self.room.people:
            self.send(seat.who.id, "again")
        if not self.room.running:
            self.send(self.room.host.who.id, "start")

    def host_of(self, room):
        return room.round.entries[0].who.id

    def notes_on(self, room, line):
        return {}

    def check_room(self, room, card, screen):
        pass  # A race has no sheet, teams or club.

    def check_totals(self):
        records = defaultdict(Counter)
        for lines in self.ledger.values():
            ranks = {
                who: rank_in_the_manual(line) for who, line in lines.items() if line["outcome"] != "void"
            }
            for one, other in permutations(ranks, 2):
                lead = ranks[other] - ranks[one]
                records[one, other]["won" if lead > 0 else "lost" if lead < 0 else "drawn"] += 1
        for player in self.players:
            found = head_to_heads(player, [other.pk for other in self.players])
            for other in self.players:
                assert +Counter(vars(found[other.pk])) == records[player.pk, other.pk]


def rank_in_the_manual(line):
    """From what a player reads on the scorecard, and not from `finish`."""
    if line["place"]:
        return line["place"]
    gave_up = line["left_because"] not in (None, "removed") and (
        len(line["rows"]) < 6 or line["forfeited_place"]
    )
    return 99 if gave_up or len(line["rows"]) < 2 else 98


class ClubParty(Evening):
    def __init__(self, format_, seed, clients, clock):
        super().__init__(seed, clients, clock)
        self.format, self.owner, self.club = format_, clients[0], clubs.found(clients[0])
        for client in clients[1:]:
            clubs.join(client, self.club)

    def open(self):
        host = self.rng.choice(self.players)
        self.code = play_together(host, self.club["id"])
        chosen = {"format": self.format, "rounds": 4, "minutes": 5, "presenting": self.rng.random() < 0.5}
        parties.set_options(host, self.code, parties.PartyChoices(**PARTY | chosen))

    def moves(self):
        return super().moves() | {
            self.end_round: 1.5 * bool(self.room.running),
            self.remove: 2,
            self.let_back: 3 * bool(self.room.party.removed),
            self.end_party: 0.2,
            self.claim: 5,
            self.approve: 8 * bool(waiting(self.room)),
            self.refuse: 2.5 * bool(waiting(self.room)),
        }

    def claim(self):
        """By a wiped browser, or by one that may have had a place or a board here already."""
        if self.rng.random() < 0.3:
            self.players.append(claimant := self.new_guest())
        else:
            claimant = self.rng.choice(self.unseated())
        room = self.room
        names = [one.name for who, one in room.scores.items() for _ in range(1 if room.seat(who) else 4)]
        claims.ask(claimant, self.code, self.rng.choice(names or ["Nobody"]))
        self.attend()

    def approve(self):
        services.apply_deadlines(self.code)
        self.look()
        room, history = self.room, set(Result.objects.values_list("pk", "player"))
        claim = self.rng.choice(waiting(room))
        claims.approve(room.acting_host, self.code, claim.id)
        assert set(Result.objects.values_list("pk", "player")) == history
        self.seen["claim of a seat" if room.seat(claim.holder) else "claim of a score"] += 1
        self.seen["claim of a board"] += room.is_guessing(claim.holder)
        for lines in self.lines_of_match(room) if claim.holder != claim.claimant else ():
            self.join_lines(lines, stands=claim.holder, other=claim.claimant)
            if claim.holder in lines:
                lines[claim.claimant] = lines.pop(claim.holder) | {"moved": True}
        self.attend()

    def refuse(self):
        self.send(self.room.acting_host, "refuse", claim=self.rng.choice(waiting(self.room)).id)

    def start(self):
        self.send(self.room.party.stand_in or self.room.party.host, "start")

    def end_round(self):
        self.send(self.room.party.stand_in or self.room.party.host, "end_round")

    def remove(self):
        """A new guest takes their place, so that the party doesn't run out of people."""
        room, target = self.room, self.rng.choice(self.players[1:])
        self.send(room.party.host, "kick", player=target.pk)
        for lines in self.lines_of_match(room):
            lines.pop(target.pk, None)
        self.players.append(self.new_guest())

    def let_back(self):
        self.send(self.room.party.host, "let_back", player=self.rng.choice(list(self.room.party.removed)))

    def end_party(self):
        self.send(self.room.party.host, "end_party")

    def host_of(self, room):
        return room.party.host

    def notes_on(self, room, line):
        tried = line["outcome"] != "void" and bool(room.entry(line["id"]).guesses)
        members = {player.pk for player in self.players}
        guessed = sum(bool(entry.guesses) for entry in room.round.entries if entry.who.id in members)
        return {"team": room.scores[line["id"]].team, "tried": tried, "for_the_club": guessed >= 2}

    def lines_of_match(self, room):
        rounds = Match.objects.filter(pk=room.match_id).values_list("rounds", flat=True)
        # A removal may have ended a round whose scorecard is yet to be looked at.
        return [self.ledger.get(str(one), {}) for one in rounds.order_by("rounds__number") if one]

    def check_room(self, room, card, screen):
        rounds, sheet = self.lines_of_match(room), reports.report(Match.objects.get(pk=room.match_id))
        totals = defaultdict(Counter)
        for lines in rounds:
            for who, line in lines.items():
                totals[who].update(points=line["points"], solved=bool(line["place"]), tried=line["tried"])
        figures = ("points", "solved", "tried")
        assert {one["id"]: {name: one[name] for name in figures} for one in sheet["players"]} == totals
        assert sheet["words"][-1]["solved"] == screen["counts"]["solved"]
        placed = [(one["nickname"], one["points"], one["place"]) for one in sheet["players"] if one["place"]]
        names = {name for name, _, _ in placed}
        assert len({one["nickname"] for one in sheet["players"]}) == len(sheet["players"])
        on_the_wall = [one for one in screen["match"]["standings"] if one["nickname"] in names]
        assert [(one["nickname"], one["points"], one["place"]) for one in on_the_wall] == placed
        fates = [(one.get("out_in"), one.get("out_because")) for one in on_the_wall]
        assert [(one["out_in"], one["out_because"]) for one in sheet["players"] if one["place"]] == fates
        assert sheet["teams"] == screen["match"].get("teams", [])
        for team in sheet["teams"]:
            earned = (
                [line["points"] for line in lines.values() if line["tried"] and line["team"] == team["team"]]
                for lines in rounds
            )
            assert team["points"] == pytest.approx(sum(fmean(one) for one in earned if one), abs=0.006)

    def check_totals(self):
        if self.room.running:
            self.end_round()
            self.look()
        # A board that has changed lines counts in the club for whoever has it in their history.
        points, owners = Counter(), dict(Result.objects.values_list("pk", "player"))
        boards = [pair for lines in self.ledger.values() for pair in lines.items()]
        for who, line in [*boards, *((None, line) for line in self.dropped)]:
            if owner := owners.get(line["result"]) if line["moved"] or not who else who:
                points[owner] += line["points"] * line["for_the_club"]
        table = clubs.read(self.owner, self.club)["party_table"]
        assert +Counter({line["id"]: line["points"] for line in table}) == +points


@pytest.mark.parametrize(
    ("seed", "game"), list(enumerate(["custom", "relaxed", "vs", "points", "teams", "knockout"]))
)
def test_every_report_agrees(seed, game, new_account, new_guest, clock, monkeypatch):
    monkeypatch.setattr(services, "_CHANCE", Random(seed))
    clients = [*(new_account(f"Account_{name}") for name in "abc"), *(new_guest() for _ in range(3))]
    party = game in list(PartyFormat)
    evening = (ClubParty if party else Races)(game, seed, clients, clock)
    evening.new_guest = lambda: (clubs.join(new_guest(), evening.club) if party else new_guest()).player
    happened = {"solved", "missed", "idle", "void", "late join", "leave", "lose_link", "sign_in", "outage"}
    happened |= (
        {"time"}
        | (set() if game == "vs" else {"remove"})
        | (
            {"let_back", "refuse", "claim of a seat", "claim of a score", "claim of a board"}
            if party
            else {"starter_word", "left"}
        )
    )
    # Some of these are rare, so an evening may have to go on.
    for _ in range(3):
        if not happened <= set(+evening.seen):
            evening.play()
    assert happened <= set(+evening.seen)
    assert len(evening.ledger) > 15

"""What is played in a room, and how it is scored: the classic race, or one of a party's three formats."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import islice
from math import ceil, inf
from statistics import fmean

from game.rules.board import ROW_POINTS, ROWS
from game.rules.finishes import TRIED, Finish
from rooms.rules.state import MOST_ROUNDS, Ending, Entry, Party, Reason, Room, Round, Score, Status, WhyOut

FEWEST_PLACE_POINTS = 2
FIRST_SOLVERS_POINTS = {1: 3, 2: 2, 3: 1}
_MOST_TOTALS_KEPT = 20


def place_points(place: int, players: int) -> int:
    return max(FEWEST_PLACE_POINTS, players - place + 1)


class Format(ABC):
    name: str
    ranked = False
    # Whether a solve that leaves one player guessing ends the round. After a miss or a leave, they play on.
    cuts_off = False
    starter_seconds = 0
    # The rows that are on every board at the start, and so are nobody's own guess.
    given_rows = 0
    # Seconds for which an absent player's seat is held while their board is open. None is for the round.
    hold_in_round: int | None = None
    # The finishes that leaving in a round turns into LEFT.
    forfeited: tuple[Finish, ...]

    def points(self, round_: Round, entry: Entry) -> tuple[int, int]:
        """Row points and place points."""
        if entry.finish is not Finish.SOLVED or entry.place is None:
            return 0, 0
        return self.points_for(len(entry.guesses), entry.place, len(round_.entries))

    @abstractmethod
    def points_for(self, row: int, place: int, players: int) -> tuple[int, int]: ...

    @abstractmethod
    def count_round(self, room: Room, seconds: float) -> Room:
        """Add up the round that has just ended, which lasted so many seconds."""


class Classic(Format):
    name = "classic"
    ranked = True
    cuts_off = True
    starter_seconds = 12
    given_rows = 1
    hold_in_round: int | None = 120
    forfeited = (Finish.SOLVED, Finish.MISSED, Finish.IDLE)

    def points_for(self, row: int, place: int, players: int) -> tuple[int, int]:
        return ROW_POINTS[row - 1], place_points(place, players)

    def count_round(self, room: Room, seconds: float) -> Room:
        # A player who comes back finds their total. To bound the room's size, that ends once many have left.
        crowded = len(room.totals) > _MOST_TOTALS_KEPT
        totals = {who: total for who, total in room.totals.items() if not crowded or room.seat(who)}
        for entry in room.this_round.entries:
            totals[entry.who.id] = totals.get(entry.who.id, 0) + sum(self.points(room.this_round, entry))
        return replace(room, totals=totals)


class Relaxed(Classic):
    name = "relaxed"
    ranked = False
    cuts_off = False
    starter_seconds = 30
    hold_in_round = None


class Points(Format):
    """A party's plainest format, which its other two vary."""

    name = "points"
    forfeited = (Finish.MISSED,)

    def points_for(self, row: int, place: int, players: int) -> tuple[int, int]:
        return ROWS + 1 - row, FIRST_SOLVERS_POINTS.get(place, 0)

    def count_round(self, room: Room, seconds: float) -> Room:
        assert room.party
        scores, number = dict(room.party.scores), room.party.rounds_begun
        for entry in scoring_entries(room):
            score, points = scores[entry.who.id], sum(self.points(room.this_round, entry))
            spare = seconds - entry.guesses[-1][1] if entry.solved else 0
            scores[entry.who.id] = replace(
                score,
                points=score.points + points,
                spare_seconds=round(score.spare_seconds + spare, 3),
                boards=score.boards + 1,
                earned=score.earned | {number: (points, score.team if entry.finish in TRIED else None)},
            )
        return replace(room, party=with_scores(room.party, scores))

    def match_is_over(self, party: Party) -> bool:
        """Asked between rounds."""
        return party.rounds_begun >= party.options.rounds

    def rank(self, score: Score) -> tuple[float, ...]:
        """Lower is better, and equals share a place."""
        return -score.points, -score.spare_seconds

    def can_win(self, score: Score) -> bool:
        return True

    def on_arrival(self, party: Party, score: Score) -> Score:
        return score

    def on_leaving(self, score: Score) -> Score:
        return score

    def before_match(self, party: Party) -> Party:
        return party


class Teams(Points):
    name = "teams"

    def on_arrival(self, party: Party, score: Score) -> Score:
        """One who comes back in mid match rejoins their team."""
        sizes = Counter(one.team for one in party.scores.values() if one.listed)
        return score if score.team else replace(score, team=min(_teams(party), key=sizes.__getitem__))

    def before_match(self, party: Party) -> Party:
        """Deals those with no team, and evens the teams out unless the host has arranged them."""
        members: dict[int, list[int]] = {team: [] for team in _teams(party)}
        for who, score in sorted(party.scores.items(), key=lambda pair: not pair[1].team):
            (members[score.team] if score.team else min(members.values(), key=len)).append(who)
        while not party.teams_arranged:
            smallest, *_, largest = sorted(members.values(), key=len)
            if len(largest) - len(smallest) <= 1:
                break
            smallest.append(largest.pop())
        dealt = {who: replace(party.scores[who], team=team) for team in members for who in members[team]}
        return replace(party, scores=party.scores | dealt, team_points=(0,) * party.options.teams)


class Knockout(Points):
    name = "knockout"

    def points(self, round_: Round, entry: Entry) -> tuple[int, int]:
        """The extra points are for the first of those who are still in."""
        row_points, _ = super().points(round_, entry)
        if entry.place is None or entry.for_fun:
            return row_points, 0
        ahead = (one for one in round_.entries if one.place and one.place < entry.place and not one.for_fun)
        # Counting no further than matters keeps a round of 1,000 quick.
        place = 1 + len(list(islice(ahead, len(FIRST_SOLVERS_POINTS))))
        return row_points, FIRST_SOLVERS_POINTS.get(place, 0)

    def count_round(self, room: Room, seconds: float) -> Room:
        room = super().count_round(room, seconds)
        assert room.party
        scores, going = dict(room.party.scores), _going_out(room)
        for who, score in scores.items():
            if who in going:
                scores[who] = replace(score, out=True, out_because=going[who])
            elif not score.out:
                scores[who] = replace(score, survived=room.party.rounds_begun)
        return room.with_party(scores=scores)

    def match_is_over(self, party: Party) -> bool:
        return sum(not score.out for score in party.scores.values()) <= 1 or party.rounds_begun >= MOST_ROUNDS

    def rank(self, score: Score) -> tuple[float, ...]:
        return score.out, 1 if score.survived is None else -score.survived, *super().rank(score)

    def can_win(self, score: Score) -> bool:
        return score.survived is not None

    def on_arrival(self, party: Party, score: Score) -> Score:
        late = party.rounds_begun > 0 and not score.out
        return replace(score, out=True, out_because=WhyOut.LATE, survived=None) if late else score

    def on_leaving(self, score: Score) -> Score:
        return score if score.out else replace(score, out=True, out_because=WhyOut.LEFT)


_CLASSIC, _RELAXED = Classic(), Relaxed()
_PARTY_FORMATS = {one.name: one for one in (Points(), Teams(), Knockout())}


def format_of(room: Room) -> Format:
    return party_format(room.party) if room.party else _RELAXED if room.options.relaxed else _CLASSIC


def party_format(party: Party) -> Points:
    return _PARTY_FORMATS[party.options.format]


def scoring_entries(room: Room) -> list[Entry]:
    """The boards of a party's round that count in its match: all but those of players who were struck off."""
    entries = room.round.entries if room.round else ()
    scores, removed = room.scores, Reason.REMOVED
    return [one for one in entries if one.who.id in scores and one.left_because is not removed]


def with_scores(party: Party, scores: dict[int, Score]) -> Party:
    """The teams' totals follow. They are adjusted, since a match begun before an upgrade lacks `earned`."""
    before, after = _team_totals(party.scores), _team_totals(scores)
    totals = (max(0.0, total + after[team] - before[team]) for team, total in enumerate(party.team_points, 1))
    return replace(party, scores=scores, team_points=tuple(totals))


def _team_totals(scores: dict[int, Score]) -> defaultdict[int | None, float]:
    """In each round a team scores the mean of its members who tried the word."""
    by_round, totals = defaultdict(list), defaultdict[int | None, float](float)
    for score in scores.values():
        for number, (points, team) in score.earned.items():
            by_round[team, number].append(points)
    for (team, _), earned in by_round.items():
        totals[team] += fmean(earned)
    return totals


def _teams(party: Party) -> range:
    return range(1, party.options.teams + 1)


def knockout_places(round_: Round) -> dict[int, int]:
    """By player, among the solvers who were in when the round began."""
    solvers = sorted((one.place, one.who.id) for one in round_.entries if one.place and not one.for_fun)
    return {who: place for place, (_, who) in enumerate(solvers, 1)}


def places_in_round(room: Room) -> int:
    """How many can come through a knockout's round. One who walks out of it takes no place away."""
    began_in = [
        entry
        for entry in scoring_entries(room)
        if not entry.for_fun and (entry.status is Status.LEFT or not room.scores[entry.who.id].out)
    ]
    return places_for(len(began_in))


def places_for(players: int) -> int:
    return ceil(players / 2)


def holding_places(room: Room) -> set[int]:
    """The round's earliest solvers who are still in."""
    solvers = sorted((entry.place, entry.who.id) for entry in scoring_entries(room) if entry.place)
    return set(islice((who for _, who in solvers if not room.scores[who].out), places_in_round(room)))


def how_out(party: Party, score: Score) -> tuple[int | None, WhyOut | None]:
    """In which round, and why. One who leaves between rounds misses the next, if there is one."""
    if score.survived is None:
        return None, WhyOut.LATE
    return min(score.survived + 1, party.rounds_begun) if score.out else None, score.out_because


def _going_out(room: Room) -> dict[int, WhyOut]:
    round_ = room.this_round
    assert round_.started_at is not None
    # Those who were cut short by the site's own downtime had no fair chance.
    if round_.ended_by is Ending.OUTAGE:
        return {}
    finishes = {entry.who.id: entry.finish for entry in round_.entries}
    absent = {seat.who.id for seat in room.seats if (seat.away_since or inf) <= round_.started_at}
    holders, going = holding_places(room), {}
    for who, score in room.scores.items():
        if score.out or who in holders:
            continue
        if who in absent and finishes.get(who) not in TRIED:
            going[who] = WhyOut.AWAY
        elif holders:
            going[who] = WhyOut.SLOWER if finishes.get(who) is Finish.SOLVED else WhyOut.UNSOLVED
    return going

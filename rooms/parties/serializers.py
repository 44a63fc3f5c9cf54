"""A party's snapshots. What is worked out for the whole party is shared, and each viewer adds a few lines."""

import heapq
import math
from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeVar

from django.utils.crypto import salted_hmac
from django.utils.functional import cached_property

from accounts.tokens.labels import labelled
from core.shapes import Named
from core.times import iso
from game.rules.board import ROWS
from game.words.clues import blanked
from rooms.rules import formats
from rooms.rules.formats import party_format, scoring_entries
from rooms.rules.party import claims, names, roll
from rooms.rules.state import Entry, Party, PartyFormat, Phase, Room, Seat, Status
from rooms.serializers import RoomSerializer, player_of, result_of, scorecard_of, solved_of
from rooms.shapes import (
    MatchJson,
    PartyClaimJson,
    RoomJson,
    RoundResultJson,
    RowCountsJson,
    SeatJson,
    StandingJson,
)

# In a party of more than this, a player is sent only a few rivals, which keeps a phone under 5 KB a second.
_SMALL_PARTY = 6
_FEW = 3
# With more seats or scores than these, the host and the screen are sent a crowd: a few names, and figures.
_MOST_SEATS_LISTED, _MOST_SCORES_LISTED = 100, 200
_LEADERS, _ARRIVALS = 10, 20

Line = TypeVar("Line", SeatJson, StandingJson, RoundResultJson)


class _Shown(NamedTuple):
    """Who is in each list of a snapshot."""

    players: Collection[int]
    standings: Collection[int]
    results: Collection[int]


class _Table:
    """How a party stands. That changes only with its scores, so one table serves for many versions."""

    def __init__(self, party: Party) -> None:
        self._party = party

    def holds_for(self, party: Party) -> bool:
        return party.options == self._party.options and party.scores == self._party.scores

    @cached_property
    def places(self) -> dict[int, int]:
        """By player, best first."""
        return {who: place for place, who, score in roll.standings(self._party) if score.listed}

    @cached_property
    def order(self) -> list[int]:
        return list(self.places)

    @cached_property
    def ranks(self) -> dict[int, int]:
        """Each player's index in `order`."""
        return {who: at for at, who in enumerate(self.order)}


class PartySerializer(RoomSerializer):
    """Each part is built when it is first needed, since most versions are sent to one player only."""

    def __init__(self, room: Room, *, version: int, now: float, site_name: str) -> None:
        super().__init__(room, version=version, now=now, site_name=site_name)
        assert room.party
        self._party = room.party
        self._knockout = room.party.options.format is PartyFormat.KNOCKOUT
        self._table = _Table(room.party)
        self._boards = scoring_entries(room)
        presenter = room.seat(room.presenter) if room.presenter else None
        seated = len(room.seats) - bool(presenter)
        self._is_crowd = seated > _MOST_SEATS_LISTED or len(room.scores) > _MOST_SCORES_LISTED
        self._seat_lines: dict[tuple[int, bool], SeatJson] = {}
        self._standing_lines: dict[int, StandingJson] = {}
        self._result_lines: dict[int, RoundResultJson] = {}
        self._common |= {
            "clue": _clue(room),
            "counts": {
                "seated": seated,
                "connected": len([one for one in room.seats if one.links and one is not presenter]),
                "playing": [entry.status for entry in self._boards].count(Status.PLAYING),
                **solved_of(self._boards),
            },
            "party": {
                "locked": room.party.locked,
                "presenting": room.party.options.presenting,
                "pack": room.options.pack is not None,
                "host_away": room.party.stand_in is not None,
                "code_hidden": room.party.code_hidden,
            },
        }
        if event := room.event:
            self._common["party"]["event"] = {
                "id": event.id,
                "title": event.title,
                "starts_at": iso(event.starts_at),
                "runs_itself": event.runs_itself,
                "next_at": iso(event.next_at),
                "over": event.over,
            }

    def follow(self, earlier: RoomSerializer) -> None:
        super().follow(earlier)
        if isinstance(earlier, PartySerializer) and earlier._table.holds_for(self._party):
            self._table = earlier._table

    def seen_by(self, player_id: int) -> RoomJson:
        room, score = self._room, self._party.scores.get(player_id)
        seat, entry = self._seat(player_id), self._entry(player_id)
        # Marks are clues, so they are kept from a player whose own board is open.
        guessing = entry is not None and entry.status is Status.PLAYING
        hosting = player_id == self._party.host
        # A crowd's leaders are for a wall. A host who plays wants rivals to watch, as any player does.
        oversees = hosting and (player_id == room.presenter or not self._is_crowd)
        shown = self._with_own(self._overview if oversees else self._few(guessing), player_id)
        seen = self._snapshot(shown, marks=not guessing) | {
            "you": player_id,
            "rows": self._rows(entry) if entry else [],
            "can_start": self._can_start(player_id),
            "may_name": names.may_give_own(room, seat),
            "hint": room.round.answer[0] if room.round and guessing and score and score.helped else None,
        }
        if hosting:
            self._add_hosts_part(seen, shown)
        if hosting or player_id == self._party.stand_in:
            waiting = claims_put_to(room, player_id)
            seen["claims"] = _for_first_name(waiting) if self._is_crowd else waiting
            seen["claims_waiting"] = len(waiting)
        if card := seen["scorecard"]:
            rows = seen["rows"]
            results = [one | {"rows": rows} if one["id"] == player_id else one for one in card["results"]]
            seen["scorecard"] = card | {"results": results, "share": self._share(entry)}
        return seen if hosting else self._with_party_ids(seen, player_id)

    def on_screen(self) -> RoomJson:
        return self._on_screen | {"now": self._common["now"]}

    def id_seen_by(self, viewer_id: int | None, player_id: int) -> int:
        """Only the host may link a name at the door to an account."""
        known = viewer_id in (player_id, self._party.host)
        return player_id if known else party_id(self._room.code, player_id)

    @cached_property
    def _on_screen(self) -> RoomJson:
        seen = self._with_party_ids(self._snapshot(self._overview, marks=True), None)
        return seen | {"crowd": self._crowd} if self._is_crowd else seen

    def _snapshot(self, shown: _Shown, *, marks: bool) -> RoomJson:
        round_, card = self._room.round, None
        if round_ and round_.phase is Phase.SCORECARD:
            card = scorecard_of(round_, [self._result(who) for who in shown.results if who in self._scored])
        ranked = sorted(
            (who for who in shown.standings if who in self._table.ranks), key=self._table.ranks.__getitem__
        )
        return self._common | {
            "players": [self._line(seat, marks) for seat in map(self._seat, shown.players) if seat],
            "match": self._match | {"standings": [self._standing(who) for who in ranked]},
            "scorecard": card,
        }

    def _add_hosts_part(self, seen: RoomJson, shown: _Shown) -> None:
        scores = self._party.scores
        left = [(who, score.name) for who, score in scores.items() if not score.listed]
        removed = list(self._party.removed.items())[-_MOST_SEATS_LISTED:]
        if self._is_crowd:
            seen["crowd"], left, removed = self._crowd, left[-_FEW:], removed[-_FEW:]
        seen["helped"] = [who for who, one in scores.items() if one.helped and who in shown.standings]
        seen["left"], seen["removed"] = self._named(left), self._named(removed)

    def _named(self, people: Iterable[tuple[int, str]]) -> list[Named]:
        return [{"id": who, "nickname": self._labelled(who, name)} for who, name in people]

    def _labelled(self, who: int, name: str) -> str:
        return labelled(name, who in self._party.bots)

    def _with_party_ids(self, seen: RoomJson, viewer_id: int | None) -> RoomJson:
        def hidden(lines: list[Line]) -> list[Line]:
            return [line | {"id": self.id_seen_by(viewer_id, line["id"])} for line in lines]

        match, card = seen["match"], seen["scorecard"]
        return seen | {
            "host": seen["host"] and self.id_seen_by(viewer_id, seen["host"]),
            "players": hidden(seen["players"]),
            "match": match | {"standings": hidden(match["standings"])},
            "scorecard": card and card | {"results": hidden(card["results"])},
        }

    # Who is shown.

    @cached_property
    def _overview(self) -> _Shown:
        """For the host and the screen."""
        if not self._is_crowd:
            return _Shown(self._seats, self._party.scores, self._scored)
        if self._room.round is None:
            arrivals = self._seats[-_ARRIVALS:]
            return _Shown(arrivals, arrivals, ())
        leaders = self._front_runners() if self._room.running else self._table.order[:_LEADERS]
        return _Shown(leaders, leaders, dict.fromkeys(self._first_solvers + leaders))

    def _front_runners(self) -> list[int]:
        """The match's leaders, and among equals the round's. Points don't lead a knockout."""

        def lead(who: int) -> tuple[float, float]:
            entry, score = self._entry(who), self._party.scores[who]
            return score.out if self._knockout else self._table.places[who], (
                entry and entry.place
            ) or math.inf

        return heapq.nsmallest(_LEADERS, self._table.order, key=lead)

    def _few(self, guessing: bool) -> _Shown:
        """For a player, who is then added."""
        if len(self._table.order) <= _SMALL_PARTY:
            small = len(self._party.scores) <= _SMALL_PARTY
            return _Shown(self._seats, self._table.order, self._scored if small else self._first_solvers)
        if self._room.running:
            return _Shown(() if guessing else self._watched, self._table.order[:1], ())
        return _Shown((), self._table.order[:_FEW], self._first_solvers)

    def _with_own(self, shown: _Shown, player_id: int) -> _Shown:
        """And the nearest who stands higher. Equals share a place, so that one is listed just before it."""
        place = self._table.places.get(player_id, 1)
        ahead = [self._table.order[place - 2]] if place > 1 else []
        return _Shown(
            dict.fromkeys([*shown.players, player_id]),
            dict.fromkeys([*shown.standings, *ahead, player_id]),
            dict.fromkeys([*shown.results, player_id]),
        )

    @cached_property
    def _watched(self) -> list[int]:
        """The best placed of those who are still guessing."""
        boards = filter(None, map(self._entry, self._table.order))
        return list(islice((entry.who.id for entry in boards if entry.status is Status.PLAYING), _FEW))

    @cached_property
    def _first_solvers(self) -> list[int]:
        """In a knockout, of those who were in."""
        solvers = (entry for entry in self._scored.values() if entry.solved and not entry.for_fun)
        return [entry.who.id for entry in heapq.nsmallest(_FEW, solvers, key=lambda entry: entry.place or 0)]

    # How the whole party stands.

    @cached_property
    def _seats(self) -> list[int]:
        return [seat.who.id for seat in self._room.playing_people]

    def _seat(self, who: int) -> Seat | None:
        return None if who == self._room.presenter else self._room.seat(who)

    def _entry(self, who: int) -> Entry | None:
        entry = self._room.entry(who)
        return None if entry and entry.status is Status.LEFT else entry

    @cached_property
    def _scored(self) -> dict[int, Entry]:
        """The boards on the scorecard."""
        return {} if self._room.running else {entry.who.id: entry for entry in self._boards}

    @cached_property
    def _holders(self) -> set[int]:
        return formats.holding_places(self._room) if self._room.running else set()

    @cached_property
    def _knockout_places(self) -> dict[int, int]:
        return formats.knockout_places(self._room.this_round)

    @cached_property
    def _crowd(self) -> RowCountsJson:
        guessing = Counter(len(one.guesses) + 1 for one in self._boards if one.status is Status.PLAYING)
        solved = Counter(len(one.guesses) for one in self._boards if one.solved)
        rows = range(1, ROWS + 1)
        return {"guessing": [guessing[row] for row in rows], "solved": [solved[row] for row in rows]}

    @cached_property
    def _match(self) -> MatchJson:
        party = self._party
        match: MatchJson = {
            "format": party.options.format.value,
            "rounds": party.options.rounds,
            "round": party.rounds_begun,
            "over": party.over,
            "standings": [],
            "entrants": len(self._table.order),
        }
        if teams := roll.team_standings(party):
            match["teams"] = [{"team": team, "points": total, "place": place} for place, team, total in teams]
        if self._knockout:
            still_in = sum(not score.out for score in party.scores.values())
            places = (
                formats.places_in_round(self._room) if self._room.running else formats.places_for(still_in)
            )
            match |= {"still_in": still_in, "places": places, "places_left": places - len(self._holders)}
        if party.over:
            can_win = party_format(party).can_win
            match["contenders"] = sum(score.listed and can_win(score) for score in party.scores.values())
        return match

    # One player's lines. Each is built once, however many viewers get it.

    def _line(self, seat: Seat, marks: bool) -> SeatJson:
        who = seat.who.id
        if (who, marks) not in self._seat_lines:
            entry, score = self._entry(who), self._party.scores.get(who)
            line = player_of(self._room, seat, entry) | {"total": score.points if score else 0}
            self._seat_lines[who, marks] = line | {"marks": self._marks(entry)} if marks else line
        return self._seat_lines[who, marks]

    def _standing(self, who: int) -> StandingJson:
        if who not in self._standing_lines:
            score = self._party.scores[who]
            standing = self._standing_lines[who] = {
                "id": who,
                "nickname": self._labelled(who, score.name),
                "points": score.points,
                "team": score.team,
                "out": score.out,
                "place": self._table.places[who],
            }
            if self._knockout:
                standing["out_in"], why = formats.how_out(self._party, score)
                standing["out_because"] = why and why.value
                if self._room.running and (entry := self._entry(who)) and entry.solved:
                    standing["through"] = who in self._holders
        return self._standing_lines[who]

    def _result(self, who: int) -> RoundResultJson:
        """Without letters."""
        if who not in self._result_lines:
            result = result_of(self._room, self._room.this_round, self._scored[who], [])
            if self._knockout:
                result["knockout_place"] = self._knockout_places.get(who)
            self._result_lines[who] = result
        return self._result_lines[who]


def _clue(room: Room) -> str | None:
    """With a blank for its word until the round is over."""
    if room.running and room.running.clue:
        return blanked(room.running.clue, room.running.answer, room.options.language)
    return room.round.clue if room.round else None


def claims_put_to(room: Room, player_id: int) -> list[PartyClaimJson]:
    """They hold only names that are in the party already, so nothing typed at the door reaches a wall."""
    waiting = claims.put_to(room, player_id)
    held = names.held(room) if waiting else {}
    return [
        {
            "id": claim.id,
            "nickname": held[claim.holder],
            "connected": room.is_connected(claim.holder),
            "played_as": held.get(claim.claimant) if claim.claimant != claim.holder else None,
        }
        for claim in waiting
    ]


def _for_first_name(waiting: list[PartyClaimJson]) -> list[PartyClaimJson]:
    """The oldest claim, with its rivals."""
    return [claim for claim in waiting if claim["nickname"] == waiting[0]["nickname"]]


@lru_cache(maxsize=10_000)
def party_id(code: str, player_id: int) -> int:
    """An id that means nothing outside one party. It is above any player's, and exact in JavaScript."""
    digest = salted_hmac("party id", f"{code} {player_id}", algorithm="sha256").digest()
    return 2**32 + int.from_bytes(digest[:5])

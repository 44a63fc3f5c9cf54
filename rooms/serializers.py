"""All that a player may see of a room. Every field is named here, so nothing leaks by default."""

import math
import time
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import TypeVar

from django.conf import settings
from django.utils.crypto import salted_hmac

from accounts.tokens.labels import labelled
from core.locales import current_locale
from core.sentences import Sentence
from core.times import iso
from game.rules.board import Board
from game.rules.bot_names import shown_bot_name
from game.rules.finishes import Finish
from game.rules.marks import mark
from game.rules.shapes import RowJson, ShareJson, serialize_rows
from game.rules.share import share_texts
from game.words.clues import blanked
from rooms.rules import bots, formats, queueing, races
from rooms.rules.formats import format_of, party_format, scoring_entries
from rooms.rules.party import claims, names, roll
from rooms.rules.policy import policy_of
from rooms.rules.rounds import winning_figures
from rooms.rules.state import Entry, PartyFormat, Person, Phase, Room, Round, Seat, Status
from rooms.shapes import (
    CountsJson,
    MatchJson,
    PartyClaimJson,
    PlaceJson,
    RoomJson,
    RoundResultJson,
    ScorecardJson,
    SeatJson,
    StandingJson,
)
from rooms.store import Stored

# In a party of more than this, a player is sent only a few rivals, which keeps a phone under 5 KB a second.
_SMALL_PARTY = 6
_FEW = 3

_FORMER_PLAYER = Sentence("A former player")

Line = TypeVar("Line", SeatJson, StandingJson, RoundResultJson)


class RoomSerializer:
    """Builds the part that everyone sees once, and adds each player's own part to it."""

    def __init__(self, room: Room, *, version: int, now: float, site_name: str) -> None:
        self._room = room
        self._site_name = site_name
        round_, options = room.round, room.options
        self._common: RoomJson = {
            "type": "room",
            "version": version,
            "now": iso(now),
            "code": room.code,
            "kind": room.kind.value,
            "options": {
                "length": options.length,
                "difficulty": options.difficulty.value,
                "minutes": options.minutes,
                "seats": options.seats,
                "relaxed": options.relaxed,
                "language": options.language.code,
                "keyboard": (room.options.pack and room.options.pack.keyboard.split()) or None,
            },
            "phase": room.phase.value,
            "round": room.round_number,
            "deadline": iso(round_.deadline) if round_ else None,
            "host": room.acting_host,
            "chooser": round_.chooser if round_ else None,
            "bot_offer_at": iso(bots.offer_time(room)),
            "reactions": room.reactions,
            "you": None,
            "rows": [],
            "players": [],
            "scorecard": None,
            "can_start": False,
            "idle_deadline": None,
            "ready_deadline": None,
            "can_end_at": None,
            "queue": None,
        }

    def set_time(self, now: float) -> None:
        """For a serializer that is used again later, since pages set their clocks by a snapshot."""
        self._common["now"] = iso(now)

    def seen_by(self, player_id: int) -> RoomJson:
        room = self._room
        seat = room.seat(player_id)
        entry = room.racing(player_id) if room.running else room.entry(player_id)
        return self._common | {
            "you": player_id,
            "players": self._players_seen_by(seat, entry),
            "rows": self._rows(entry) if entry else [],
            "can_start": self._can_start(player_id),
            "idle_deadline": iso(races.idle_deadline(entry)) if entry else None,
            "ready_deadline": iso(races.ready_deadline(room, seat)) if seat else None,
            "can_end_at": iso(races.stoppable_at(room, player_id)),
            "queue": _place_in_queue(room, seat) if seat and policy_of(room).by_queue else None,
            "scorecard": self._scorecard and self._scorecard | {"share": self._share(entry)},
        }

    def on_screen(self) -> RoomJson:
        """For the big screen, which never gets the letters of a guess."""
        if scorecard := self._scorecard:
            scorecard = scorecard | {"results": [result | {"rows": []} for result in scorecard["results"]]}
        counts = _solved_of(self._room.round.entries if self._room.round else ())
        return self._common | {"players": self._players, "scorecard": scorecard, "counts": counts}

    def id_seen_by(self, viewer_id: int | None, player_id: int) -> int:
        return player_id

    def _can_start(self, player_id: int) -> bool:
        return not self._room.running and policy_of(self._room).may_start(self._room, player_id)

    @cached_property
    def _players(self) -> list[SeatJson]:
        room = self._room
        entries = {entry.who.id: entry for entry in room.round.entries} if room.round else {}
        listed = [(one.number, _player_of(room, one, entries.pop(one.who.id, None))) for one in room.seats]
        listed += [(entry.number, _player_of(room, None, entry)) for entry in entries.values()]
        return [player for _, player in sorted(listed, key=lambda pair: pair[0])]

    def _players_seen_by(self, seat: Seat | None, entry: Entry | None) -> list[SeatJson]:
        room = self._room
        if not room.running or seat is None:
            return self._players
        if entry:
            return self._players if entry.status is Status.PLAYING else self._players_with_marks
        # One who left the round and came back is waiting, though the others still see the board they left.
        own = _player_of(room, seat, None)
        return [own if player["id"] == seat.who.id else player for player in self._players]

    @cached_property
    def _players_with_marks(self) -> list[SeatJson]:
        """Only for a player whose own board is closed, since marks are clues."""
        return [player | {"marks": self._marks(self._room.entry(player["id"]))} for player in self._players]

    def _marks(self, entry: Entry | None) -> list[str]:
        return [mark(self._room.this_round.answer, word) for word, _ in entry.guesses] if entry else []

    def _rows(self, entry: Entry) -> list[RowJson]:
        return serialize_rows(self._room.board(entry).rows)

    @cached_property
    def _scorecard(self) -> ScorecardJson | None:
        round_ = self._room.round
        if round_ is None or round_.phase is not Phase.SCORECARD:
            return None
        return {
            "id": round_.id,
            "answer": round_.answer,
            "spelling": round_.spelling or round_.answer,
            "definition": round_.definition,
            "ended_by": round_.ended_by and round_.ended_by.value,
            "results": sorted(self._results(round_), key=lambda result: result["place"] or math.inf),
            "share": None,
        }

    def _results(self, round_: Round) -> list[RoundResultJson]:
        return [_result_of(self._room, round_, one, self._rows(one)) for one in round_.entries]

    def _share(self, entry: Entry | None) -> ShareJson | None:
        if entry is None or entry.finish is Finish.VOID or not entry.guesses:
            return None
        return _share_in(current_locale(), self._room.board(entry), self._site_name)


@lru_cache(maxsize=2000)
def _share_in(locale: str, board: Board, site_name: str) -> ShareJson:
    """Every snapshot of a scorecard repeats it, and it takes ten sentences to word."""
    return share_texts(board, site_name, "race")


def _place_in_queue(room: Room, seat: Seat) -> PlaceJson:
    others = [queueing.answer_deadline(other) for other in room.seats if other is not seat]
    return {
        "busy": [one.who.id for one in queueing.busy(room)],
        "asked_until": iso(queueing.answer_deadline(seat)),
        "asking_until": iso(max(filter(None, others), default=None)),
        "passed": seat.passed,
    }


def _solved_of(entries: Sequence[Entry]) -> CountsJson:
    return {"solved": sum(entry.solved for entry in entries), "boards": len(entries)}


def _name_of(who: Person) -> str:
    return shown_bot_name(who.nickname) if who.bot else who.nickname or str(_FORMER_PLAYER)


def _player_of(room: Room, seat: Seat | None, entry: Entry | None) -> SeatJson:
    if seat and entry and seat.number != entry.number and not room.running:
        entry = None  # They left and came back, to a new seat.
    holder = seat or entry
    assert holder
    status = Status.LEFT if seat is None else entry.status if entry else Status.WAITING
    return {
        "id": holder.who.id,
        "nickname": _name_of(holder.who),
        "guest": holder.who.guest,
        "bot": "account" if holder.who.declared_bot else holder.who.bot,
        "connected": seat is not None and seat.connected,
        "ready": seat is not None and seat.ready,
        "seated": seat is not None,
        "in_round": entry is not None,
        "status": status.value,
        "rows_used": len(entry.guesses) if entry else 0,
        "total": room.totals.get(holder.who.id, 0),
    }


def _result_of(room: Room, round_: Round, entry: Entry, rows: list[RowJson]) -> RoundResultJson:
    assert entry.finish
    place, row, seconds = winning_figures(entry)
    return {
        "id": entry.who.id,
        "nickname": labelled(_name_of(entry.who), entry.who.declared_bot),
        "finish": entry.finish.value,
        "outcome": entry.finish.outcome,
        "left": entry.status is Status.LEFT,
        "left_because": entry.left_because and entry.left_because.value,
        "barred": entry.who.id in room.barred,
        "place": place,
        "forfeited_place": None if place else entry.place,
        "row": row,
        "seconds": seconds,
        "points": sum(format_of(room).points(round_, entry)),
        "rows": rows,
    }


def _clue(room: Room) -> str | None:
    """With a blank for its word until the round is over."""
    if room.running and room.running.clue:
        return blanked(room.running.clue, room.running.answer, room.options.language)
    return room.round.clue if room.round else None


class PartySerializer(RoomSerializer):
    """A player gets themselves and a few others, and the host and the screen everyone.

    Each part is built when it is first needed, since most versions are sent to one player only.
    """

    def __init__(self, room: Room, *, version: int, now: float, site_name: str) -> None:
        super().__init__(room, version=version, now=now, site_name=site_name)
        assert room.party
        self._party = room.party
        self._knockout = room.party.options.format is PartyFormat.KNOCKOUT
        self._seats = {seat.who.id: seat for seat in room.seats if seat.who.id != room.presenter}
        entries = room.round.entries if room.round else ()
        self._entries = {entry.who.id: entry for entry in entries if entry.status is not Status.LEFT}
        self._lines: dict[tuple[int, bool], SeatJson] = {}
        boards = scoring_entries(room)
        self._common |= {
            "clue": _clue(room),
            "counts": {
                "seated": len(self._seats),
                "connected": sum(bool(seat.links) for seat in self._seats.values()),
                "playing": sum(entry.status is Status.PLAYING for entry in boards),
                **_solved_of(boards),
            },
            "party": {
                "locked": room.party.locked,
                "presenting": room.party.options.presenting,
                "pack": room.options.pack is not None,
                "host_away": room.party.stand_in is not None,
            },
        }

    def seen_by(self, player_id: int) -> RoomJson:
        room, score = self._room, self._party.scores.get(player_id)
        entry = self._entries.get(player_id)
        # Marks are clues, so they are kept from a player whose own board is open.
        guessing = entry is not None and entry.status is Status.PLAYING
        hosting = player_id == self._party.host
        seen = self._everyone(marks=not guessing) if hosting else self._few(player_id, guessing)
        seen |= {
            "you": player_id,
            "rows": self._rows(entry) if entry else [],
            "can_start": self._can_start(player_id),
            "may_name": names.may_give_own(room, player_id),
            "hint": room.round.answer[0] if room.round and guessing and score and score.helped else None,
        }
        if hosting:
            seen["helped"] = [who for who, one in self._party.scores.items() if one.helped]
            seen["left"] = [
                {"id": who, "nickname": self._labelled(who, one.name)}
                for who, one in room.scores.items()
                if not one.listed
            ]
            seen["removed"] = [
                {"id": who, "nickname": self._labelled(who, name)}
                for who, name in self._party.removed.items()
            ]
        if hosting or player_id == self._party.stand_in:
            seen["claims"] = claims_put_to(room, player_id)
        if card := seen["scorecard"]:
            rows = seen["rows"]
            results = [one | {"rows": rows} if one["id"] == player_id else one for one in card["results"]]
            seen["scorecard"] = card | {"results": results, "share": self._share(entry)}
        return seen if hosting else self._with_party_ids(seen, player_id)

    def on_screen(self) -> RoomJson:
        return self._with_party_ids(self._everyone(marks=True), None)

    def id_seen_by(self, viewer_id: int | None, player_id: int) -> int:
        """Only the host may link a name at the door to an account."""
        known = viewer_id in (player_id, self._party.host)
        return player_id if known else _party_id(self._room.code, player_id)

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

    def _everyone(self, *, marks: bool) -> RoomJson:
        return self._common | {
            "players": [self._line(who, marks) for who in self._seats],
            "match": self._match | {"standings": list(self._standings.values())},
            "scorecard": self._scorecard,
        }

    def _few(self, player_id: int, guessing: bool) -> RoomJson:
        small = len(self._standings) <= _SMALL_PARTY
        watched = self._watched if small or (self._room.running and not guessing) else []
        players = [self._line(who, not guessing) for who in dict.fromkeys([*watched, player_id])]
        if card := self._scorecard:
            shown = _SMALL_PARTY if len(self._room.scores) <= _SMALL_PARTY else _FEW
            results = _with_own(self._results_by_player, player_id, shown)
            card = card | {"results": results}
        leaders = _SMALL_PARTY if small else 1 if self._room.running else _FEW
        standings = _with_own(self._standings, player_id, leaders)
        return self._common | {
            "players": players,
            "match": self._match | {"standings": standings},
            "scorecard": card,
        }

    @cached_property
    def _results_by_player(self) -> dict[int, RoundResultJson]:
        return {result["id"]: result for result in self._scorecard["results"]} if self._scorecard else {}

    @cached_property
    def _watched(self) -> list[int]:
        """All of a small party. In a large one, the best placed of those who are still guessing."""
        if len(self._standings) <= _SMALL_PARTY:
            return list(self._seats)
        guessing = {who for who, entry in self._entries.items() if entry.status is Status.PLAYING}
        return [who for who in self._standings if who in guessing][:_FEW]

    @cached_property
    def _standings(self) -> dict[int, StandingJson]:
        standings: dict[int, StandingJson] = {
            who: {
                "id": who,
                "nickname": self._labelled(who, score.name),
                "points": score.points,
                "team": score.team,
                "out": score.out,
                "place": place,
            }
            for place, who, score in roll.standings(self._party)
            if score.listed
        }
        if self._knockout:
            for who, standing in standings.items():
                self._add_fate(who, standing)
        return standings

    def _add_fate(self, who: int, standing: StandingJson) -> None:
        standing["out_in"], why = formats.how_out(self._party, self._party.scores[who])
        standing["out_because"] = why and why.value
        if self._room.running and (entry := self._entries.get(who)) and entry.solved:
            standing["through"] = who in self._holders

    @cached_property
    def _holders(self) -> list[int]:
        return formats.holding_places(self._room) if self._room.running else []

    @cached_property
    def _match(self) -> MatchJson:
        party = self._party
        match: MatchJson = {
            "format": party.options.format.value,
            "rounds": party.options.rounds,
            "round": party.rounds_begun,
            "over": party.over,
            "standings": [],
        }
        if teams := roll.team_standings(party):
            match["teams"] = [
                {"team": team, "points": round(total, 2), "place": place} for place, team, total in teams
            ]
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

    def _line(self, who: int, marks: bool) -> SeatJson:
        if (who, marks) not in self._lines:
            entry, score = self._entries.get(who), self._party.scores.get(who)
            line = _player_of(self._room, self._seats[who], entry) | {"total": score.points if score else 0}
            self._lines[who, marks] = line | {"marks": self._marks(entry)} if marks else line
        return self._lines[who, marks]

    def _results(self, round_: Round) -> list[RoundResultJson]:
        """Without letters."""
        entries = scoring_entries(self._room)
        results = [_result_of(self._room, round_, entry, []) for entry in entries]
        if self._knockout:
            for entry, result in zip(entries, results, strict=True):
                result["knockout_place"] = formats.knockout_place(round_, entry)
        return results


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


@lru_cache(maxsize=10_000)
def _party_id(code: str, player_id: int) -> int:
    """An id that means nothing outside one party. It is above any player's, and exact in JavaScript."""
    digest = salted_hmac("party id", f"{code} {player_id}", algorithm="sha256").digest()
    return 2**32 + int.from_bytes(digest[:4])


def _with_own(lines: dict[int, Line], player_id: int, count: int) -> list[Line]:
    """The first few lines, and the player's own."""
    shown = dict.fromkeys([*islice(lines, count), player_id])
    return [lines[who] for who in shown if who in lines]


def serializer_for(stored: Stored) -> RoomSerializer:
    kind = PartySerializer if stored.room.party else RoomSerializer
    return kind(stored.room, version=stored.version, now=time.time(), site_name=settings.SITE_NAME)

"""All that a player may see of a room. Every field is named here, so nothing leaks by default."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from django.utils.functional import cached_property

from accounts.tokens.labels import labelled
from core.locales import current_locale
from core.sentences import Sentence
from core.times import iso
from game.rules.board import Board
from game.rules.bot_names import shown_bot_name
from game.rules.finishes import Finish
from game.rules.marks import Row, mark
from game.rules.shapes import RowJson, ShareJson, serialize_rows
from game.rules.share import share_texts
from rooms.rules import bots, queueing, races
from rooms.rules.formats import format_of
from rooms.rules.policy import policy_of
from rooms.rules.rounds import winning_figures
from rooms.rules.state import Entry, Person, Phase, Room, Round, Seat, Status
from rooms.shapes import (
    CountsJson,
    PlaceJson,
    RoomJson,
    RoundResultJson,
    ScorecardJson,
    SeatJson,
)

_FORMER_PLAYER = Sentence("A former player")


@dataclass(slots=True)
class _OfRound:
    """What is worked out from a finished round, which stays the same while its players come and go."""

    scorecard: ScorecardJson | None = None
    shares: dict[int, ShareJson] = field(default_factory=dict)


class RoomSerializer:
    """Builds the part that everyone sees once, and adds each player's own part to it."""

    def __init__(self, room: Room, *, version: int, now: float, site_name: str) -> None:
        self._room = room
        self._site_name = site_name
        self._of_round = _OfRound()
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

    def follow(self, earlier: "RoomSerializer") -> None:
        """Take over what still holds from the serializer of an earlier version."""
        room, was = self._room, earlier._room
        if room.round is was.round and (room.barred, room.options) == (was.barred, was.options):
            self._of_round = earlier._of_round

    def seen_by(self, player_id: int) -> RoomJson:
        room, scorecard = self._room, self._scorecard()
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
            "scorecard": scorecard and scorecard | {"share": self._share(entry)},
        }

    def on_screen(self) -> RoomJson:
        """For the big screen, which never gets the letters of a guess."""
        if scorecard := self._scorecard():
            scorecard = scorecard | {"results": [result | {"rows": []} for result in scorecard["results"]]}
        counts = solved_of(self._room.round.entries if self._room.round else ())
        return self._common | {"players": self._players, "scorecard": scorecard, "counts": counts}

    def id_seen_by(self, viewer_id: int | None, player_id: int) -> int:
        return player_id

    def _can_start(self, player_id: int) -> bool:
        return not self._room.running and policy_of(self._room).may_start(self._room, player_id)

    @cached_property
    def _players(self) -> list[SeatJson]:
        room = self._room
        entries = {entry.who.id: entry for entry in room.round.entries} if room.round else {}
        listed = [(one.number, player_of(room, one, entries.pop(one.who.id, None))) for one in room.seats]
        listed += [(entry.number, player_of(room, None, entry)) for entry in entries.values()]
        return [player for _, player in sorted(listed, key=lambda pair: pair[0])]

    def _players_seen_by(self, seat: Seat | None, entry: Entry | None) -> list[SeatJson]:
        room = self._room
        if not room.running or seat is None:
            return self._players
        if entry:
            return self._players if entry.status is Status.PLAYING else self._players_with_marks
        # One who left the round and came back is waiting, though the others still see the board they left.
        own = player_of(room, seat, None)
        return [own if player["id"] == seat.who.id else player for player in self._players]

    @cached_property
    def _players_with_marks(self) -> list[SeatJson]:
        """Only for a player whose own board is closed, since marks are clues."""
        return [player | {"marks": self._marks(self._room.entry(player["id"]))} for player in self._players]

    def _marks(self, entry: Entry | None) -> list[str]:
        return [mark(self._room.this_round.answer, word) for word, _ in entry.guesses] if entry else []

    def _rows(self, entry: Entry) -> list[RowJson]:
        return _marked(self._room.this_round.answer, entry.guesses)

    def _scorecard(self) -> ScorecardJson | None:
        round_ = self._room.round
        if self._of_round.scorecard is None and round_ and round_.phase is Phase.SCORECARD:
            results = [result_of(self._room, round_, one, self._rows(one)) for one in round_.entries]
            self._of_round.scorecard = scorecard_of(round_, results)
        return self._of_round.scorecard

    def _share(self, entry: Entry | None) -> ShareJson | None:
        if entry is None or entry.finish is Finish.VOID or not entry.guesses:
            return None
        shares = self._of_round.shares
        if entry.who.id not in shares:
            shares[entry.who.id] = _share_in(current_locale(), self._room.board(entry), self._site_name)
        return shares[entry.who.id]


@lru_cache(maxsize=5000)
def _marked(answer: str, guesses: tuple[tuple[str, float], ...]) -> list[RowJson]:
    """Every snapshot repeats its player's rows."""
    return serialize_rows(Row(word, mark(answer, word)) for word, _ in guesses)


@lru_cache(maxsize=2000)
def _share_in(locale: str, board: Board, site_name: str) -> ShareJson:
    """It takes ten sentences to word, and a round that another process wrote is new to each serializer."""
    return share_texts(board, site_name, "race")


def _place_in_queue(room: Room, seat: Seat) -> PlaceJson:
    others = [queueing.answer_deadline(other) for other in room.seats if other is not seat]
    return {
        "busy": [one.who.id for one in queueing.busy(room)],
        "asked_until": iso(queueing.answer_deadline(seat)),
        "asking_until": iso(max(filter(None, others), default=None)),
        "passed": seat.passed,
    }


def solved_of(entries: Sequence[Entry]) -> CountsJson:
    return {"solved": sum(entry.solved for entry in entries if entry.place), "boards": len(entries)}


def _name_of(who: Person) -> str:
    return shown_bot_name(who.nickname) if who.bot else who.nickname or str(_FORMER_PLAYER)


def player_of(room: Room, seat: Seat | None, entry: Entry | None) -> SeatJson:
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


def result_of(room: Room, round_: Round, entry: Entry, rows: list[RowJson]) -> RoundResultJson:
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


def scorecard_of(round_: Round, results: list[RoundResultJson]) -> ScorecardJson:
    return {
        "id": round_.id,
        "answer": round_.answer,
        "spelling": round_.spelling or round_.answer,
        "definition": round_.definition,
        "ended_by": round_.ended_by and round_.ended_by.value,
        "results": sorted(results, key=lambda result: result["place"] or math.inf),
        "share": None,
    }

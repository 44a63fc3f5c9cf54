"""All that a player may see of a room. Every field is named here, so nothing leaks by default."""

from typing import Any

from core.times import iso
from game.rules.share import share_view
from rooms.rules import bots, clock
from rooms.rules.rounds import may_start
from rooms.rules.scoring import earned, winning_figures
from rooms.rules.state import Entry, Outcome, Phase, Room, Round, Seat, Status


class RoomView:
    """Builds the part that everyone sees once, and adds each player's own part to it."""

    def __init__(self, room: Room, *, version: int, now: float, site_name: str) -> None:
        self._room = room
        self._site_name = site_name
        round_, options, host = room.round, room.options, room.host
        self._common = {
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
            },
            "phase": room.phase.value,
            "round": room.round_number,
            "deadline": iso(round_.deadline) if round_ else None,
            "host": host.who.id if host else None,
            "chooser": round_.chooser if round_ else None,
            "players": _players(room),
            "bot_offer_at": iso(bots.offer_time(room)),
        }
        self._scorecard = _scorecard(round_) if round_ and round_.phase is Phase.SCORECARD else None

    def seen_by(self, player_id: int) -> dict[str, Any]:
        room = self._room
        seat = room.seat(player_id)
        entry = room.racing(player_id) if room.running else room.entry(player_id)
        return self._common | {
            "you": player_id,
            "rows": _rows(room.round, entry) if room.round and entry else [],
            "can_start": not room.running and may_start(room, player_id),
            "idle_deadline": iso(clock.idle_deadline(entry)) if entry else None,
            "ready_deadline": iso(clock.ready_deadline(room, seat)) if seat else None,
            "scorecard": self._scorecard and self._scorecard | {"share": self._share(entry)},
        }

    def _share(self, entry: Entry | None) -> dict[str, str] | None:
        assert self._room.round
        if entry is None or entry.outcome is Outcome.VOID or not entry.guesses:
            return None
        return share_view(self._room.round.board(entry), self._site_name, "race")


def _players(room: Room) -> list[dict[str, Any]]:
    entries = {entry.who.id: entry for entry in room.round.entries} if room.round else {}
    listed = [(seat.number, _player(room, seat, entries.pop(seat.who.id, None))) for seat in room.seats]
    listed += [(entry.number, _player(room, None, entry)) for entry in entries.values()]
    return [player for _, player in sorted(listed, key=lambda pair: pair[0])]


def _player(room: Room, seat: Seat | None, entry: Entry | None) -> dict[str, Any]:
    if seat and entry and seat.number != entry.number:
        entry = None  # They left and came back, to a new seat.
    holder = seat or entry
    assert holder
    status = Status.LEFT if seat is None else entry.status if entry else Status.WAITING
    return {
        "id": holder.who.id,
        "nickname": holder.who.nickname,
        "guest": holder.who.guest,
        "bot": holder.who.bot,
        "connected": seat is not None and seat.connected,
        "ready": seat is not None and seat.ready,
        "in_round": entry is not None,
        "status": status.value,
        "rows_used": len(entry.guesses) if entry else 0,
        "total": room.totals.get(holder.who.id, 0),
    }


def _rows(round_: Round, entry: Entry) -> list[dict[str, str]]:
    return [{"word": word, "marks": marks} for word, marks in round_.board(entry).rows]


def _scorecard(round_: Round) -> dict[str, Any]:
    results: list[dict[str, Any]] = []
    for entry in round_.entries:
        place, row, seconds = winning_figures(entry)
        results.append(
            {
                "id": entry.who.id,
                "nickname": entry.who.nickname,
                "outcome": entry.outcome and entry.outcome.value,
                "left": entry.status is Status.LEFT,
                "place": place,
                "row": row,
                "seconds": seconds,
                "points": sum(earned(round_, entry)),
                "rows": _rows(round_, entry),
            }
        )
    results.sort(key=lambda result: result["place"] or len(round_.entries) + 1)
    return {"id": round_.id, "answer": round_.answer, "definition": round_.definition, "results": results}

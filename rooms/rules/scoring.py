"""Points, and the end of a round."""

from dataclasses import replace

from game.rules.board import ROW_POINTS
from rooms.rules.state import Entry, Outcome, Phase, Room, Round, Seat, Settlement, Status, World

FEWEST_PLACE_POINTS = 2
_MOST_TOTALS_KEPT = 20


def place_points(place: int, players: int) -> int:
    return max(FEWEST_PLACE_POINTS, players - place + 1)


def earned(round_: Round, entry: Entry) -> tuple[int, int]:
    """Row points and place points."""
    if entry.outcome is not Outcome.WON or entry.place is None:
        return 0, 0
    return ROW_POINTS[len(entry.guesses) - 1], place_points(entry.place, len(round_.entries))


def winning_figures(entry: Entry) -> tuple[int | None, int | None, float | None]:
    """Place, row and solve time. A starter word that is the answer has no solve time."""
    if entry.outcome is not Outcome.WON:
        return None, None, None
    row = len(entry.guesses)
    return entry.place, row, entry.guesses[-1][1] if row > 1 else None


def end_round(room: Room, world: World, *, unsolved: Outcome = Outcome.LOST) -> Room:
    """`unsolved` is the outcome for those who are still playing."""
    assert room.round
    undecided = {entry.who.id for entry in room.round.entries if entry.outcome is None}
    over = replace(
        room.round,
        phase=Phase.SCORECARD,
        deadline=None,
        definition=world.lexicon.definition(room.round.answer),
        entries=tuple(_decide(entry, unsolved) for entry in room.round.entries),
    )
    decided = tuple(entry for entry in over.entries if entry.who.id in undecided)
    return replace(
        room,
        round=over,
        seats=tuple(
            _after_round(seat, world.now) if seat.who.id in undecided else seat for seat in room.seats
        ),
        totals=_new_totals(room, over),
        settlements=(*room.settlements, Settlement(over, decided, world.now)),
    )


def _decide(entry: Entry, unsolved: Outcome) -> Entry:
    entry = replace(entry, asked_if_there=False, bot_moves_at=None)
    match entry.status:
        case Status.SOLVED:
            return replace(entry, outcome=Outcome.WON)
        case Status.OUT:
            return replace(entry, outcome=Outcome.LOST)
        case Status.PLAYING:
            return replace(entry, status=Status.OUT, outcome=unsolved)
        case _:
            return entry


def _after_round(seat: Seat, now: float) -> Seat:
    if seat.who.bot:
        return replace(seat, ready=True)
    return replace(seat, unready_since=now, held_since=None if seat.connected else now)


def _new_totals(room: Room, over: Round) -> dict[int, int]:
    # One who drops out and comes back finds their total, unless many have passed through since.
    crowded = len(room.totals) > _MOST_TOTALS_KEPT
    totals = {who: total for who, total in room.totals.items() if not crowded or room.seat(who)}
    for entry in over.entries:
        totals[entry.who.id] = totals.get(entry.who.id, 0) + sum(earned(over, entry))
    return totals

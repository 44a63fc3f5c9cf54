"""Turns a round's finished boards into result rows."""

from uuid import UUID

from core.times import moment
from game import results
from game.models import Result
from rooms.rules.scoring import earned, winning_figures
from rooms.rules.state import Entry, Phase, Room, Round, Settlement, Status


def is_ranked(room: Room, round_: Round) -> bool:
    return not room.options.relaxed and not any(entry.who.bot for entry in round_.entries)


def record(room: Room, settlement: Settlement) -> None:
    round_ = settlement.round
    results.record([_result(room, settlement, entry) for entry in settlement.entries])
    if round_.phase is Phase.SCORECARD and len(settlement.entries) < len(round_.entries):
        results.reveal_answer(UUID(round_.id), round_.answer)


def _result(room: Room, settlement: Settlement, entry: Entry) -> Result:
    round_, who = settlement.round, entry.who
    assert entry.outcome
    place, row, seconds = winning_figures(entry)
    row_points, place_points = earned(round_, entry)
    return Result(
        game_id=round_.id,
        player_id=None if who.bot else who.id,
        bot_name=who.nickname if who.bot else "",
        mode=room.kind.value,
        length=room.options.length,
        difficulty=room.options.difficulty.value,
        relaxed=room.options.relaxed,
        minutes=room.options.minutes,
        room_code=room.code,
        round_number=round_.number,
        round_size=len(round_.entries),
        chose_starter=who.id == round_.chooser,
        answer=round_.answer if round_.phase is Phase.SCORECARD else "",
        guesses=[list(guess) for guess in entry.guesses],
        outcome=entry.outcome.value,
        left=entry.status is Status.LEFT,
        row=row,
        place=place,
        seconds=seconds,
        row_points=row_points,
        place_points=place_points,
        ranked=entry.ranked and is_ranked(room, round_),
        place_ranked=any(_is_real_rival(rival) for rival in round_.entries if rival.who.id != who.id),
        finished_at=moment(settlement.at),
    )


def _is_real_rival(entry: Entry) -> bool:
    """So that empty tabs earn nothing."""
    return not entry.who.guest and entry.status is not Status.LEFT

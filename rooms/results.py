"""Stores a finished round, each of its boards as a result, and a party's standings."""

from collections.abc import Sequence
from typing import Any

from accounts.models import Player
from core.times import moment
from game.play import results, signals
from game.play.models import Match, PlayedRound, Result
from rooms.models import Placing
from rooms.parties.lines import boards_of, rounds_of_match
from rooms.rules.formats import format_of, how_out
from rooms.rules.party import events, roll
from rooms.rules.rounds import winning_figures
from rooms.rules.state import Entry, Phase, Reason, Room, Round, Settlement, Status


def is_ranked(room: Room, round_: Round) -> bool:
    return format_of(room).ranked and not _has_bot(round_)


def _has_bot(round_: Round) -> bool:
    return any(entry.who.bot or entry.who.declared_bot for entry in round_.entries)


def _unranked_because(entry: Entry, has_bot: bool) -> str:
    if entry.who.by_token and not entry.who.declared_bot:
        return Result.Unranked.TOKEN
    if has_bot:
        return Result.Unranked.BOT
    return "" if entry.ranked else Result.Unranked.OTHER_GUEST


def record(rooms: Sequence[Room]) -> None:
    """Stores their settlements. The rooms share each statement, and one room's are stored in order."""
    for turn in range(max(len(room.settlements) for room in rooms)):
        settled = [(room, room.settlements[turn]) for room in rooms if turn < len(room.settlements)]
        results.record([result for room, one in settled for result in _results(room, one)])
        ended = [
            (room, one, _played(room, one)) for room, one in settled if one.round.phase is Phase.SCORECARD
        ]
        Match.objects.bulk_create([played.match for *_, played in ended], ignore_conflicts=True)
        PlayedRound.objects.bulk_create([played for *_, played in ended])
        for room, settlement, played in ended:
            _complete(room, settlement, played)


def _played(room: Room, settlement: Settlement) -> PlayedRound:
    round_ = settlement.round
    assert room.match_id
    return PlayedRound(
        id=round_.id,
        match=Match(id=room.match_id, room_code=room.code, format=format_of(room).name),
        number=round_.number,
        mode=room.kind.value,
        language=room.options.language,
        answer=round_.answer,
        spelling=round_.spelling,
        ended_at=moment(settlement.at),
    )


def _complete(room: Room, settlement: Settlement, played: PlayedRound) -> None:
    round_ = settlement.round
    if len(settlement.entries) < len(round_.entries):
        stayed = any(map(_is_real_rival, round_.entries))
        results.complete_early_results(played, rival_stayed=stayed)
    pack_id = room.options.pack and room.options.pack.id
    heirs = room.party.heirs if room.party else {}
    signals.round_recorded.send(None, played=played, had_guest=round_.had_guest, pack_id=pack_id, heirs=heirs)


def _results(room: Room, settlement: Settlement) -> list[Result]:
    has_bot = _has_bot(settlement.round)
    real_rivals = [entry.who.id for entry in settlement.round.entries if _is_real_rival(entry)]
    return [_result(room, settlement, entry, has_bot, real_rivals) for entry in settlement.entries]


def _result(
    room: Room, settlement: Settlement, entry: Entry, has_bot: bool, real_rivals: list[int]
) -> Result:
    round_, who = settlement.round, entry.who
    assert entry.finish
    over = round_.phase is Phase.SCORECARD
    place, row, seconds = winning_figures(entry)
    row_points, place_points = format_of(room).points(round_, entry)
    unranked_because = _unranked_because(entry, has_bot)
    return Result(
        game_id=round_.id,
        player_id=None if who.bot else who.id,
        bot_name=who.nickname if who.bot else "",
        mode=room.kind.value,
        language=room.options.language,
        length=len(round_.answer),
        difficulty="pack" if room.options.pack else room.options.difficulty.value,
        relaxed=room.options.relaxed,
        minutes=room.options.minutes,
        room_code=room.code,
        round_number=round_.number,
        round_size=len(round_.entries),
        chose_starter=who.id == round_.chooser,
        answer=round_.answer if over else "",
        spelling=round_.spelling if over else "",
        guesses=[list(guess) for guess in entry.guesses],
        finish=entry.finish.value,
        removed=entry.left_because is Reason.REMOVED,
        helped=entry.helped,
        row=row,
        place=place,
        seconds=seconds,
        row_points=row_points,
        place_points=place_points,
        ranked=format_of(room).ranked and not unranked_because,
        unranked_because=unranked_because,
        place_ranked=over and any(rival != who.id for rival in real_rivals),
        finished_at=moment(settlement.at),
    )


def _is_real_rival(entry: Entry) -> bool:
    """One with an account who stayed, so that idle guest tabs and scripts can't be farmed for points."""
    return not (entry.who.guest or entry.who.by_token) and entry.status is not Status.LEFT


def record_standings(before: Room, room: Room) -> None:
    """Keeps a party's for its hosts, beyond the life of the room. Call this after storing its results."""
    if room.party is None or room.party is before.party or room.match_id is None or room.round is None:
        return
    if removed := set(room.barred) - set(before.barred):
        boards_of(removed, rounds_of_match(room)).update(removed=True)
    lines, earlier = _lines(room), _lines(before) if before.match_id == room.match_id else []
    hosts = {room.party.host, before.party and before.party.host}
    if lines == earlier and (not lines or (len(hosts) == 1 and not room.settlements)):
        return
    # It is gone if all who played it have been deleted.
    if match := Match.objects.filter(pk=room.match_id).first():
        match.teams = roll.team_standings(room.party)
        match.save(update_fields=["teams"])
        living = set(Player.objects.filter(pk__in=room.scores).values_list("pk", flat=True))
        match.hosts.add(*Player.objects.filter(pk__in=hosts))
        match.placings.all().delete()
        Placing.objects.bulk_create(
            Placing(match=match, **one) for one in lines if one["player_id"] in living
        )


def _lines(room: Room) -> list[dict[str, Any]]:
    if room.party is None:
        return []
    return [
        {
            "player_id": who,
            "name": score.name,
            "place": place if score.listed else None,
            "points": score.points,
            "team": score.team,
            "out": score.out,
            "out_in": out_in,
            "out_because": why or "",
        }
        for place, who, score in roll.standings(roll.party_of(events.as_it_ended(room)))
        if score.boards
        for out_in, why in [how_out(room.party, score)]
    ]

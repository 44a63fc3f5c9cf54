"""Writing the log of rounds. Each change asks, in its own transaction, for a replay from that point."""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, Min, QuerySet

from accounts.models import Player
from game.models import Duel, Result
from game.play import modes
from game.rules.finishes import Finish
from leaderboard.ratings.models import LoggedBoard, LoggedRound, Rating, Replay


def add_round(round_id: UUID, *, had_guest: bool) -> None:
    """Log a VS round that has just ended, and its boards if it can be rated."""
    logged = LoggedRound.objects.create(pk=round_id, had_guest=had_guest)
    rows = Result.objects.filter(game_id=round_id).select_related("player").annotate(rank=Result.RANK)
    results = list(rows.order_by("pk"))
    counted = {each.player: each for each in results if each.player and each.finish != Finish.VOID}
    if had_guest or len(counted) < 2 or any(each.bot_name for each in results):
        return
    ratings = _rating_ids(counted)
    ended_at = max(each.finished_at for each in results)
    _add_boards(logged, {ratings[player.pk]: result for player, result in counted.items()}, ended_at)


def note_setter(duel: Duel) -> None:
    """So that the board is raced against their rating even if they delete their account."""
    assert duel.setter
    duel.setter_rating = _rating_ids([duel.setter])[duel.setter.pk]
    duel.save(update_fields=["setter_rating"])


def add_duel(duel: Duel) -> None:
    """Log one that has just been decided, as a round of two."""
    assert duel.chaser and duel.chaser_game and duel.setter_rating and duel.ended_at  # noqa: PT018
    results = {result.game_id: result for result in duel.results.annotate(rank=Result.RANK)}
    chaser_rating = _rating_ids([duel.chaser])[duel.chaser.pk]
    boards = {duel.setter_rating: results[duel.pk], chaser_rating: results[duel.chaser_game]}
    _add_boards(LoggedRound.objects.create(pk=duel.pk), boards, duel.ended_at)


def _rating_ids(players: Collection[Player]) -> dict[int, int]:
    """By player. Those who have no rating are given one."""
    # In order, so that two rounds can't deadlock.
    ordered = sorted(players, key=lambda player: player.pk)
    Rating.objects.bulk_create(
        [Rating(player=one, struck=one.off_boards) for one in ordered], ignore_conflicts=True
    )
    return dict(Rating.objects.filter(player__in=ordered).values_list("player", "pk"))


def _add_boards(logged: LoggedRound, by_rating: Mapping[int, Any], ended_at: datetime) -> None:
    """Each result has its `rank`."""
    LoggedBoard.objects.bulk_create(
        LoggedBoard(
            round=logged,
            rating_id=rating_id,
            result_id=result.pk,
            ended_at=ended_at,
            rank=result.rank,
            solved=result.finish == Finish.SOLVED,
            struck=result.struck,
        )
        for rating_id, result in by_rating.items()
    )
    Replay.objects.create(since=ended_at)


@transaction.atomic
def strike_result(result: Result, struck: bool) -> None:
    boards = LoggedBoard.objects.filter(round__in=result.race_ids, result_id=result.pk)
    if boards.exclude(struck=struck).update(struck=struck):
        ask_for_replay(boards)


@transaction.atomic
def strike_player(player: Player) -> None:
    """Or put them back, as their `off_boards` says."""
    if Rating.objects.filter(player=player, struck=not player.off_boards).update(struck=player.off_boards):
        ask_for_replay(LoggedBoard.objects.filter(rating__player=player))


def copy_strikes() -> None:
    """Takes in strikes that were made straight in the database."""
    for player in list(Player.objects.filter(rating__isnull=False).exclude(rating__struck=F("off_boards"))):
        strike_player(player)
    struck_in_log = LoggedBoard.objects.filter(struck=True).values("result_id")
    races = Result.objects.filter(mode__in=modes.names(people_only=True))
    for result in [*races.filter(struck=True), *races.filter(struck=False, pk__in=struck_in_log)]:
        strike_result(result, result.struck)


def ask_for_replay(boards: QuerySet[LoggedBoard]) -> None:
    """From the first of these boards, if there are any."""
    if since := boards.aggregate(first=Min("ended_at"))["first"]:
        Replay.objects.create(since=since)

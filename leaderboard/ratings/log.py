"""Writing the log of rounds. Each change asks, in its own transaction, for a replay from that point."""

from uuid import UUID

from django.db import transaction
from django.db.models import F, Min, QuerySet

from accounts.models import Player
from game.models import Result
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
    # In order, so that two rounds can't deadlock.
    players = sorted(counted, key=lambda player: player.pk)
    Rating.objects.bulk_create(
        [Rating(player=one, struck=one.off_boards) for one in players], ignore_conflicts=True
    )
    ratings = dict(Rating.objects.filter(player__in=players).values_list("player", "pk"))
    ended_at = max(each.finished_at for each in results)
    LoggedBoard.objects.bulk_create(
        LoggedBoard(
            round=logged,
            rating_id=ratings[player.pk],
            result_id=result.pk,
            ended_at=ended_at,
            rank=result.rank,
            solved=result.finish == Finish.SOLVED,
            struck=result.struck,
        )
        for player, result in counted.items()
    )
    Replay.objects.create(since=ended_at)


@transaction.atomic
def strike_result(result: Result, struck: bool) -> None:
    boards = LoggedBoard.objects.filter(round=result.game_id, result_id=result.pk)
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
    races = Result.objects.filter(mode=Result.Mode.VS)
    for result in [*races.filter(struck=True), *races.filter(struck=False, pk__in=struck_in_log)]:
        strike_result(result, result.struck)


def ask_for_replay(boards: QuerySet[LoggedBoard]) -> None:
    """From the first of these boards, if there are any."""
    if since := boards.aggregate(first=Min("ended_at"))["first"]:
        Replay.objects.create(since=since)

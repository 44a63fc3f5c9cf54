"""Rounds in the log keep the rules that they were rated by. VS rounds that aren't in it are logged now."""

from collections import defaultdict
from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Q

ROUNDS_AT_ONCE = 500
RANKS_AFTER_SOLVERS = {"missed": 100, "idle": 101, "left": 101}


def mark_logged_rounds(apps: Any, schema_editor: Any) -> None:
    rounds, boards = apps.get_model("leaderboard.LoggedRound"), apps.get_model("leaderboard.LoggedBoard")
    by_guest = Q(player__is_guest=True) | Q(unranked_because="guest")
    guests = apps.get_model("game.Result").objects.filter(by_guest, game_id=OuterRef("pk"))
    rounds.objects.update(earlier_rules=True, had_guest=Exists(guests))
    boards.objects.filter(rank__lt=100).update(solved=True)
    solves = boards.objects.filter(rating=OuterRef("pk"), solved=True, rounds__isnull=False)
    apps.get_model("leaderboard.Rating").objects.update(has_solved=Exists(solves))


def log_other_rounds(apps: Any, schema_editor: Any) -> None:
    races = apps.get_model("game.Result").objects.filter(mode="vs")
    logged = apps.get_model("leaderboard.LoggedRound").objects.filter(pk=OuterRef("game_id"))
    # A result without its answer is a leaver's, in a round that is still running.
    waiting = races.exclude(answer="").exclude(Exists(logged))
    round_ids = list(waiting.values_list("game_id", flat=True).distinct())
    for at in range(0, len(round_ids), ROUNDS_AT_ONCE):
        rounds = defaultdict(list)
        for row in (
            races.filter(game_id__in=round_ids[at : at + ROUNDS_AT_ONCE])
            .order_by("pk")
            .values_list(
                *(
                    "pk",
                    "game_id",
                    "finish",
                    "place",
                    "finished_at",
                    "struck",
                    "bot_name",
                    "unranked_because",
                ),
                *("player", "player__is_guest", "player__off_boards"),
                named=True,
            )
        ):
            rounds[row.game_id].append(row)
        log_rounds(apps, rounds)


def log_rounds(apps: Any, rounds: dict[Any, list[Any]]) -> None:
    round_model, board_model, rating_model, replay_model = (
        apps.get_model("leaderboard", name) for name in ("LoggedRound", "LoggedBoard", "Rating", "Replay")
    )
    logged, to_rate = [], []
    for round_id, rows in rounds.items():
        had_guest = any(row.player__is_guest or row.unranked_because == "guest" for row in rows)
        logged.append(round_model(pk=round_id, had_guest=had_guest))
        counted = [row for row in rows if row.player and row.finish != "void"]
        if len(counted) > 1 and not had_guest and not any(row.bot_name for row in rows):
            to_rate += counted
    round_model.objects.bulk_create(logged)
    if not to_rate:
        return
    struck = {row.player: row.player__off_boards for row in to_rate}
    rating_model.objects.bulk_create(
        [rating_model(player_id=player, struck=struck[player]) for player in sorted(struck)],
        ignore_conflicts=True,
    )
    ratings = dict(rating_model.objects.filter(player__in=struck).values_list("player", "pk"))
    boards = board_model.objects.bulk_create(
        board_model(
            round_id=row.game_id,
            rating_id=ratings[row.player],
            result_id=row.pk,
            ended_at=max(each.finished_at for each in rounds[row.game_id]),
            rank=RANKS_AFTER_SOLVERS.get(row.finish, row.place),
            solved=row.finish == "solved",
            struck=row.struck,
        )
        for row in to_rate
    )
    replay_model.objects.create(since=min(board.ended_at for board in boards))


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0005_fair_play"), ("game", "0013_drop_outcome")]

    operations = [migrations.RunPython(mark_logged_rounds), migrations.RunPython(log_other_rounds)]

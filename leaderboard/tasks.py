from celery import shared_task

from leaderboard import rollup
from leaderboard.ratings import replay


@shared_task  # type: ignore[untyped-decorator]
def roll_up() -> None:
    rollup.roll_up()


@shared_task  # type: ignore[untyped-decorator]
def update_ratings() -> None:
    # A long replay takes many runs, so that other jobs get their turns.
    replay.catch_up(seconds=1)

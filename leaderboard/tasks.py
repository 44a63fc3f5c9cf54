from celery import shared_task

from leaderboard import rollup


@shared_task  # type: ignore[untyped-decorator]
def roll_up() -> None:
    rollup.roll_up()

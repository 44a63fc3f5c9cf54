from celery import shared_task

from game.coach import progress
from game.stats import answer_figures
from game.words.curation import batches, refused


@shared_task  # type: ignore[untyped-decorator]
def finish_word_edits() -> None:
    batches.finish_all()


@shared_task  # type: ignore[untyped-decorator]
def roll_up_answers() -> None:
    answer_figures.roll_up()


@shared_task  # type: ignore[untyped-decorator]
def forget_refused_guesses() -> None:
    refused.forget_old()


@shared_task  # type: ignore[untyped-decorator]
def coach_players() -> None:
    progress.catch_up()

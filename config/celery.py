"""The Celery app, and the one schedule that beat, or else the web process, keeps."""

import os
import sys

from celery import Task
from celery.signals import beat_init, task_postrun, worker_init, worker_ready
from django.db import connection

from core import liveness
from core.broker import SharingCelery
from core.database import deadlines

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

# Task name: seconds between runs. Each is safe to run twice, late or at once.
SCHEDULE = {
    "accounts.tasks.clean_up": 3600,
    "accounts.tasks.send_pushes": 2,
    "clubs.tasks.clean_up": 3600,
    "clubs.tasks.delete_placeless_pupils": 10,
    "clubs.tasks.settle_seasons": 5,
    "game.tasks.coach_players": 10,
    "game.tasks.finish_word_edits": 60,
    "game.tasks.forget_refused_guesses": 3600,
    "game.tasks.roll_up_answers": 30,
    "rooms.tasks.clean_up": 3600,
    "leaderboard.tasks.roll_up": 5,
    "leaderboard.tasks.update_ratings": 2,
}

app = SharingCelery("wizordle")
# Requests run on other threads, where tasks would otherwise find an app with no settings.
app.set_default()
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# A run that no worker took in time is dropped: the next one does its work.
app.conf.beat_schedule = {
    name: {"task": name, "schedule": seconds, "options": {"expires": seconds * 3}}
    for name, seconds in SCHEDULE.items()
}
# Otherwise Celery closes the database's whole pool before and after every task.
app.conf.CELERY_DB_REUSE_MAX = sys.maxsize


@worker_init.connect  # type: ignore[untyped-decorator]
def _prepare_worker(**_: object) -> None:
    _use_one_connection(deadlines.JOB)


@beat_init.connect  # type: ignore[untyped-decorator]
def _prepare_beat(**_: object) -> None:
    _use_one_connection(deadlines.REQUEST)


def _use_one_connection(limits: deadlines.Deadlines) -> None:
    deadlines.set_default(limits)
    if pool := connection.settings_dict["OPTIONS"].get("pool"):
        pool["max_size"] = 1


@task_postrun.connect  # type: ignore[untyped-decorator]
def _return_connection_to_pool(task: Task, **_: object) -> None:
    if not task.request.is_eager:
        connection.close()


@worker_ready.connect  # type: ignore[untyped-decorator]
def _show_signs_of_life(**_: object) -> None:
    liveness.keep_renewing("worker")

"""Runs Celery's schedule inside the web process, for a site without Redis."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from django.utils.module_loading import import_string

from config.celery import SCHEDULE
from core import runtime
from core.database import in_database


def run_jobs_in_process() -> None:
    thread = ThreadPoolExecutor(1, thread_name_prefix="jobs")
    for name, seconds in SCHEDULE.items():
        runtime.every(seconds, partial(in_database, partial(_run, name), thread))


def _run(task_name: str) -> None:
    import_string(task_name).run()

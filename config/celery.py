"""The Celery app, and the one schedule that beat, or else the web process, keeps."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

# Task name: seconds between runs. Each is safe to run twice, late or at once.
SCHEDULE = {
    "accounts.tasks.clean_up": 3600,
    "rooms.tasks.clean_up": 3600,
    "leaderboard.tasks.roll_up": 5,
}

app = Celery("wizordle")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# A run that no worker took in time is dropped: the next one does its work.
app.conf.beat_schedule = {
    name: {"task": name, "schedule": seconds, "options": {"expires": seconds * 3}}
    for name, seconds in SCHEDULE.items()
}

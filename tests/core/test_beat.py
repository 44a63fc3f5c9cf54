"""Which runs beat queues, on a real Redis."""

import json
from datetime import timedelta

import pytest
import redis
from django.utils import timezone

from accounts.services import create_guest
from clubs.models import Club
from config.celery import SCHEDULE, app
from core import beat
from leaderboard.models import Recount
from leaderboard.ratings.models import Replay
from leaderboard.rollup import recount_players
from tests.support.services import Redis

pytestmark = pytest.mark.django_db(transaction=True)

RESTING = {
    "accounts.tasks.send_pushes",
    "clubs.tasks.delete_placeless_pupils",
    "clubs.tasks.settle_seasons",
    "leaderboard.tasks.roll_up",
    "leaderboard.tasks.update_ratings",
}


@pytest.fixture
def queued(settings, tmp_path):
    """Has every job come due, and gives those that beat queued."""

    def run():
        for name in SCHEDULE:
            scheduler.apply_async(scheduler.schedule[name], scheduler.producer)
        return {json.loads(message)["headers"]["task"] for message in client.rpop("celery", 100)}

    with Redis() as server, redis.Redis(port=server.port) as client:
        settings.REDIS_URL = server.url()
        app.loader.import_default_modules()
        scheduler = beat.BoundedScheduler(app, schedule_filename=str(tmp_path / "schedule"))
        yield run
        scheduler.close()


def test_the_frequent_jobs_rest_until_they_have_work(queued, merlin):
    assert queued() == set(SCHEDULE)
    Recount.objects.all().delete()
    assert queued() == set(SCHEDULE) - RESTING
    recount_players([merlin.player.pk])
    create_guest("en", "en", pupil_of="0")
    Replay.objects.create(since=timezone.now())
    Club.objects.create(length=5, tz="UTC", next_to_settle=timezone.localdate() - timedelta(days=7))
    assert queued() == set(SCHEDULE) - {"accounts.tasks.send_pushes"}


def test_no_job_rests_for_ever(queued, monkeypatch):
    queued()
    monkeypatch.setattr(beat, "LONGEST_REST_SECONDS", 0)
    assert queued() == set(SCHEDULE)

"""All that a web process does by the clock. A room's own deadlines also have an alarm, in `rooms.live`."""

from functools import partial

from django.conf import settings
from django.utils.module_loading import import_string

from accounts.consumers import recheck_sessions, store_presence
from accounts.friends.consumers import refresh_friends
from config.celery import SCHEDULE
from core.database import deadlines
from core.database.threads import DatabaseThreads, in_database
from core.realtime import heartbeat, runtime
from core.realtime.broadcast import relay
from game.duels.deadlines import sweep as sweep_duels
from game.words.curation import refused
from rooms.events.doors import sweep as sweep_events
from rooms.matchmaking import rearrange_rooms
from rooms.upkeep import apply_overdue_deadlines, refresh_live_rooms


def timers() -> list[runtime.Timer]:
    """Each job runs at start-up, and then with a pause of this many seconds between runs."""
    pulse = heartbeat.Pulse(runtime.PROCESS_ID)
    # A thread of its own, so that a busy process isn't taken for a dead one.
    pulse_thread = DatabaseThreads(1, "pulse", deadlines.REQUEST)
    return [
        (1, relay),
        (1, partial(in_database, pulse.beat, pulse_thread)),
        (2, partial(in_database, pulse.remove_dead_processes)),
        (1, partial(in_database, rearrange_rooms)),
        (2, store_presence),
        (2, refresh_live_rooms),
        (2, apply_overdue_deadlines),
        (2, partial(in_database, sweep_events)),
        (3, refresh_friends),
        (5, partial(in_database, sweep_duels)),
        (10, refused.flush),
        (30, recheck_sessions),
        *([] if settings.REDIS_URL else _celery_schedule()),
    ]


def _celery_schedule() -> list[runtime.Timer]:
    """Without Redis there is no worker, so the web process runs beat's schedule itself."""
    thread = DatabaseThreads(1, "jobs", deadlines.JOB)
    return [
        (seconds, partial(in_database, import_string(task).run, thread)) for task, seconds in SCHEDULE.items()
    ]

from datetime import date, datetime

import pytest
import time_machine

from accounts.push import courier
from game.models import DailyCalendar
from tests.support.push import PushService


@pytest.fixture
def service(transactional_db):
    with PushService() as service:
        yield service


@pytest.fixture
def clock(transactional_db):
    DailyCalendar.objects.update_or_create(pk=1, defaults={"first_day": date(2026, 1, 1)})
    with time_machine.travel(datetime.fromisoformat("2026-06-10 12:00Z"), tick=False) as traveller:
        yield traveller


@pytest.fixture
def send_at(clock):
    """Sets the clock, if given a time in UTC, and sends all that is due."""

    def send(moment=None):
        if moment:
            clock.move_to(datetime.fromisoformat(f"{moment}Z"))
        courier.run()

    return send

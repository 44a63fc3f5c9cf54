from datetime import date

import pytest

from game.models import DailyCalendar


@pytest.fixture(autouse=True)
def _site_since_new_year(words, time_machine):
    DailyCalendar.objects.update_or_create(pk=1, defaults={"first_day": date(2026, 1, 1)})
    time_machine.move_to("2026-03-01T12:00Z", tick=False)


@pytest.fixture(autouse=True)
def _long_sessions(settings):
    settings.SESSION_COOKIE_AGE = 10 * 365 * 24 * 3600

import pytest


@pytest.fixture
def clock(time_machine):
    """It stands still at noon. A test asks for it before any account, whose session must outlast it."""
    time_machine.move_to("2026-03-02T12:00Z", tick=False)
    return time_machine

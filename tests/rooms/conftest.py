from datetime import UTC, datetime

import pytest
import time_machine


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2027, 1, 4, 18, tzinfo=UTC), tick=False) as traveller:
        yield traveller

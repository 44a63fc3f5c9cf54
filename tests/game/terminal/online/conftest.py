from contextlib import ExitStack

import pytest

from tests.support.terminals import Joined


@pytest.fixture
def join(data, monkeypatch):
    monkeypatch.delenv("WIZORDLE_TOKEN", raising=False)
    with ExitStack() as stack:
        yield lambda *arguments, **environment: stack.enter_context(Joined(data, *arguments, **environment))

"""The parts of tests/accounts/test_any_life.py."""

import pytest

pytest.register_assert_rewrite(
    *(
        f"{__name__}.{part}"
        for part in ("audit", "belonging", "duelling", "hosting", "identities", "playing", "world")
    )
)

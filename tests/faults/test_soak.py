import pytest

from tests.faults.soak import soak

pytestmark = pytest.mark.drill


def test_a_brief_soak_loses_and_doubles_nothing(tmp_path):
    report = soak(tmp_path, faults=6, seed=1, rooms=3)
    assert report["results"] >= 9
    assert report["duels"]["decided"]
    assert report["party_boards"] >= 7
    assert report["homework_boards"] >= 3
    assert report["club_members_signed_up_and_in"] >= 3

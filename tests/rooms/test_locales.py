"""What a party's pages say depends on their reader."""

from django.utils import translation

from rooms.parties.labels import FORMATS, WHY_OUT
from rooms.rules.state import PartyFormat, WhyOut
from rooms.templatetags.parties import in_points


def test_every_stored_code_has_a_label():
    assert (set(FORMATS), set(WHY_OUT)) == (set(PartyFormat), set(WhyOut))


def test_a_teams_points_may_be_one_or_have_the_locales_decimals():
    assert [in_points(points) for points in (1.0, 8.0, 4.5)] == ["1 point", "8 points", "4.50 points"]
    with translation.override("de"):
        assert in_points(4.5).startswith("4,50 ")

from django.utils import translation

from clubs.zone_names import zone_choices


def test_a_zones_city_is_named_in_the_readers_locale():
    assert dict(zone_choices("UTC"))["America/New_York"] == "America/New York"
    with translation.override("pt-br"):
        names = dict(zone_choices("Etc/GMT+3"))
    assert names["America/Sao_Paulo"].endswith("/São Paulo")
    assert (names["UTC"], names["Etc/GMT+3"]) == ("UTC", "Etc/GMT+3")

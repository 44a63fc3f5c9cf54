"""The time zones that a club can choose, by region and city in the reader's locale."""

import json
import unicodedata
from functools import cache
from pathlib import Path
from zoneinfo import available_timezones

from django.utils.translation import get_language, pgettext_lazy

CITIES = Path(__file__).with_name("cities")
_REGIONS = {
    "Africa": pgettext_lazy("time zones", "Africa"),
    # Translators: North and South America.
    "America": pgettext_lazy("time zones", "America"),
    "Antarctica": pgettext_lazy("time zones", "Antarctica"),
    "Asia": pgettext_lazy("time zones", "Asia"),
    "Atlantic": pgettext_lazy("time zones", "Atlantic"),
    "Australia": pgettext_lazy("time zones", "Australia"),
    "Europe": pgettext_lazy("time zones", "Europe"),
    # Translators: the Indian Ocean.
    "Indian": pgettext_lazy("time zones", "Indian"),
    "Pacific": pgettext_lazy("time zones", "Pacific"),
}


@cache
def place_zones() -> frozenset[str]:
    return frozenset(
        name for name in available_timezones() if name.startswith(tuple(_REGIONS)) or name == "UTC"
    )


def zone_choices(also: str) -> list[tuple[str, str]]:
    cities = _cities_in(get_language())
    choices = [(zone, _name(zone, cities)) for zone in place_zones() | {also}]
    return sorted(choices, key=lambda choice: (unicodedata.normalize("NFD", choice[1]).casefold(), choice[0]))


def _name(zone: str, cities: dict[str, str]) -> str:
    region, slash, place = zone.partition("/")
    return f"{_REGIONS.get(region, region)}{slash}{cities.get(zone, place.replace('_', ' '))}"


@cache
def _cities_in(locale: str) -> dict[str, str]:
    """Only those that the locale writes in its own way."""
    path = CITIES / f"{locale}.json"
    return json.loads(path.read_text("utf-8")) if path.exists() else {}

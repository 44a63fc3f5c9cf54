"""Writes each locale's names for the time zones' cities, from Babel's copy of the Unicode CLDR.

Run `python -m catalogues.cities` after adding a locale. Babel isn't installed with the site.
"""

import json

from babel.dates import get_timezone_location

from catalogues.extraction import ROOT
from clubs.zone_names import CITIES, place_zones


def cities_in(locale: str) -> dict[str, str]:
    named = ((zone, get_timezone_location(zone, locale, return_city=True)) for zone in sorted(place_zones()))
    return {
        zone: city for zone, city in named if city != zone.split("/", 1)[-1].replace("_", " ") and "/" in zone
    }


def main() -> None:
    for folder in sorted((ROOT / "locale").glob("*/LC_MESSAGES")):
        locale = folder.parent.name
        text = json.dumps(cities_in(locale), ensure_ascii=False, indent=0)
        (CITIES / f"{locale.lower().replace('_', '-')}.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()

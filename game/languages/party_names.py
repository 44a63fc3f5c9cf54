"""The names that a party makes up for its players, such as Brave Otter."""

import tomllib
from functools import cache

from game.languages import DATA, ENGLISH, Language


@cache
def party_names(language: Language) -> tuple[str, ...]:
    """Every quality with every creature, in the creature's gender. English serves a language with none."""
    path = DATA / language.code / "party_names.toml"
    if not path.exists():
        return party_names(ENGLISH)
    parts = tomllib.loads(path.read_text("utf-8"))
    return tuple(
        parts["name"].format(
            quality=quality.split("/")[gender] if "/" in quality else quality, creature=creature
        )
        for quality in parts["qualities"].split()
        for gender, creatures in enumerate(parts["creatures"])
        for creature in creatures.split()
    )

"""The languages that boards are played in. Each is a folder of `data` with a `language.toml`."""

import tomllib
from pathlib import Path

from game.languages.language import Language

__all__ = ["DATA", "ENGLISH", "LANGUAGES", "OTHER", "Language", "language_of"]

DATA = Path(__file__).with_name("data")


def _read_languages() -> dict[str, Language]:
    found = []
    for path in DATA.glob("*/language.toml"):
        facts = tomllib.loads(path.read_text("utf-8"))
        facts["keyboard"] = tuple(facts["keyboard"])
        found.append((facts.pop("place"), path.parent.name, facts))
    return {code: Language(code, **facts) for _, code, facts in sorted(found)}


# By code, in the order of a menu. A site may offer only some of them.
LANGUAGES = _read_languages()
# What is meant by a call, a command or a stored row that names no language.
ENGLISH = LANGUAGES["en"]
# Of a pack or a challenge whose letters are played as they were written. It has no dictionary.
OTHER = Language(
    "other",
    "Other",
    "Other",
    alphabet="",
    keyboard=(),
    # In lower case, İ is an i and a second dot.
    folds={"\u0307": ""},
    # As capitals, ı and ς would look just like i and σ.
    capitals={"ß": "ẞ", "ı": "ı", "ς": "ς"},
)


def language_of(code: str) -> Language:
    """For a code that was checked before it was stored."""
    return OTHER if code == OTHER.code else LANGUAGES[code]

"""What the site's languages say about a nickname, for `accounts.moderation`."""

import re
import tomllib
from functools import cache

from accounts.spelling import nickname_key
from game.languages import DATA, Language
from game.words.offered import offered_languages


def is_site_letter(letter: str) -> bool:
    """A tile of one of the site's languages, or a letter that folds to some."""
    return any(language.spells(language.fold(letter)) for language in offered_languages())


def is_reserved(word: str, role: str) -> bool:
    """`role` is a key of a language's `reserved.toml`."""
    key = nickname_key(word)
    return any(_reserved(language, role).fullmatch(key) for language in offered_languages())


@cache
def _reserved(language: Language, role: str) -> re.Pattern[str]:
    path = DATA / language.code / "reserved.toml"
    patterns = tomllib.loads(path.read_text("utf-8")).get(role, "") if path.exists() else ""
    return re.compile("|".join(nickname_key(patterns).split()) or "(?!)")

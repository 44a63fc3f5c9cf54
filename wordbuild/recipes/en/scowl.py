"""Reads SCOWL, which files each word under a spelling region and a level: 10 is the commonest."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

LAST_LEVEL = 80
SHARED_REGION = "english"


@dataclass(frozen=True)
class Scowl:
    levels: dict[str, int]
    """Every word's lowest level, in any spelling."""
    shared_levels: dict[str, int]
    """The same, for the words that every region spells alike."""


def read_scowl(directory: Path) -> Scowl:
    """Reads the common words only: names, abbreviations and contractions are in other files."""
    files = [(int(path.suffix[1:]), path) for path in directory.glob("*-words.*")]
    scowl = Scowl({}, {})
    for level, path in sorted(files):
        if level <= LAST_LEVEL:
            shared = path.name.startswith(f"{SHARED_REGION}-")
            for word in plain_words(path):
                scowl.levels.setdefault(word, level)
                if shared:
                    scowl.shared_levels.setdefault(word, level)
    return scowl


def plain_words(path: Path) -> Iterator[str]:
    """The file's words that are all a-z once their accents are dropped."""
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", path.read_text("utf-8")))
    return (word for word in unaccented.split() if re.fullmatch("[a-z]+", word))

"""The word lists that come in the package: one file a list, one word a line."""

import hashlib
from pathlib import Path

from game.words.lists import Lexicon, WordList

DATA = Path(__file__).with_name("data")
DEFINITIONS = DATA / "definitions.tsv"
LIST_FILES = {on: DATA / f"{on}.txt" for on in WordList if on is not WordList.REMOVED}


def shipped_lists() -> dict[str, WordList]:
    return {word: on for on, path in LIST_FILES.items() for word in path.read_text("ascii").split()}


def shipped_lexicon() -> Lexicon:
    return Lexicon(shipped_lists())


def shipped_definitions() -> dict[str, str]:
    lines = DEFINITIONS.read_text("utf-8").splitlines()
    return {word: definition for word, _, definition in (line.partition("\t") for line in lines)}


def shipped_digest() -> str:
    """Changes whenever the shipped words do, so that a start can skip loading them again."""
    digest = hashlib.sha256()
    for path in (*LIST_FILES.values(), DEFINITIONS):
        digest.update(path.read_bytes() + b"\0")
    return digest.hexdigest()

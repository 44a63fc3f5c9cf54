"""Reads WordNet's database files, whose format is in the wndb(5) manual page."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
# As a sense key numbers them; 5 is an adjective filed under another.
KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
OFFENSIVE_USAGES = frozenset({"ethnic_slur", "obscenity", "disparagement"})


@dataclass(frozen=True)
class Sense:
    word: str
    part: str
    number: int
    gloss: str
    uses: int
    """How often the sense occurs in WordNet's tagged texts."""
    proper: bool
    offensive: bool


@dataclass(frozen=True)
class Synset:
    words: list[str]
    usage_offsets: list[str]
    gloss: str


def read_wordnet(directory: Path) -> dict[str, list[Sense]]:
    """Each single word's senses: nouns, verbs, adjectives, then adverbs, each in WordNet's order."""
    synsets = {part: read_synsets(directory / f"data.{name}") for part, name in PARTS_OF_SPEECH.items()}
    uses = read_uses(directory / "cntlist.rev")
    senses = defaultdict(list)
    for part, name in PARTS_OF_SPEECH.items():
        for line in records(directory / f"index.{name}"):
            word, _, count, *fields = line.split()
            if not word.isalpha():
                continue
            for number, offset in enumerate(fields[-int(count) :], 1):
                synset = synsets[part][offset]
                usages = {usage for at in synset.usage_offsets for usage in synsets["n"][at].words}
                senses[word].append(
                    Sense(
                        word,
                        part,
                        number,
                        synset.gloss,
                        uses=uses.get((word, part, number), 0),
                        proper=word not in synset.words,
                        offensive=bool(usages & OFFENSIVE_USAGES),
                    )
                )
    return dict(senses)


def read_synsets(path: Path) -> dict[str, Synset]:
    synsets = {}
    for line in records(path):
        head, _, gloss = line.partition(" | ")
        offset, _, _, count, *fields = head.split()
        # An adjective may carry its position, as in "galore(ip)".
        words = [word.partition("(")[0] for word in fields[: 2 * int(count, 16) : 2]]
        synsets[offset] = Synset(words, re.findall(r";u (\d{8}) n", head), gloss.strip())
    return synsets


def read_uses(path: Path) -> dict[tuple[str, str, int], int]:
    uses = {}
    for line in records(path):
        key, number, count = line.split()
        word, _, kind = key.partition("%")
        uses[word, KEY_PARTS[kind[0]], int(number)] = int(count)
    return uses


def records(path: Path) -> Iterator[str]:
    """The file's lines, without the indented licence at its top."""
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))

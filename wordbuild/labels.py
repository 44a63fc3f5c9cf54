"""Reads the model-labelled decisions in `decisions/`, which overrule the filters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.words.lists import WordList

DIRECTORY = Path(__file__).with_name("decisions")


class DecisionError(ValueError):
    """A decision file is malformed or contradicts another."""


@dataclass(frozen=True)
class Decisions:
    added: frozenset[str]
    lists: dict[str, WordList]
    senses: dict[str, str]
    """The WordNet sense to show for a word, such as `bank.n.2`."""
    definitions: dict[str, str]
    """Definitions for the words whose everyday sense WordNet lacks."""


def read_decisions(directory: Path = DIRECTORY) -> Decisions:
    lists: dict[str, WordList] = {}
    for on in WordList:
        for word in read_words(directory / f"{on}.txt"):
            if word in lists:
                raise DecisionError(f"{word!r} is in both {lists[word]}.txt and {on}.txt.")
            lists[word] = on
    return Decisions(
        frozenset(read_words(directory / "added.txt")),
        lists,
        read_table(directory / "senses.tsv"),
        read_table(directory / "definitions.tsv"),
    )


def read_words(path: Path) -> Iterator[str]:
    for place, line in content_lines(path):
        for word in line.split():
            if not re.fullmatch("[a-z]{4,6}", word):
                raise DecisionError(f"{place}: {word!r} is not 4 to 6 letters from a to z.")
            yield word


def read_table(path: Path) -> dict[str, str]:
    table: dict[str, str] = {}
    for place, line in content_lines(path):
        word, _, value = line.partition("\t")
        if not value or "\t" in value:
            raise DecisionError(f"{place}: expected a word, one tab and a value.")
        if word in table:
            raise DecisionError(f"{place}: {word!r} is listed twice.")
        table[word] = value
    return table


def content_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line that is not blank or a comment, after its place for an error message."""
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield f"{path.name}, line {number}", line.strip()

"""Reads a recipe's model-labelled decisions, which overrule its filters."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from game.languages import Language
from game.rules.board import LENGTHS
from game.words.lists import WordList


class DecisionError(ValueError):
    """A decision file is malformed or contradicts another."""


@dataclass(frozen=True)
class Decisions:
    """Each word is given as its tiles."""

    added: frozenset[str] = frozenset()
    lists: dict[str, WordList] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)
    """How each word of `lists` is written in its file."""
    senses: dict[str, str] = field(default_factory=dict)
    """Which of a source's senses to show, named as the recipe likes."""
    definitions: dict[str, str] = field(default_factory=dict)
    """For the words whose everyday sense the sources lack."""


def read_decisions(directory: Path, language: Language) -> Decisions:
    lists: dict[str, WordList] = {}
    spellings = {}
    for on in WordList:
        for word, spelling in read_words(directory / f"{on}.txt", language):
            if word in lists:
                raise DecisionError(f"{word!r} is in both {lists[word]}.txt and {on}.txt.")
            lists[word], spellings[word] = on, spelling
    return Decisions(
        frozenset(word for word, _ in read_words(directory / "added.txt", language)),
        lists,
        spellings,
        read_table(directory / "senses.tsv", language),
        read_table(directory / "definitions.tsv", language),
    )


def read_words(path: Path, language: Language) -> Iterator[tuple[str, str]]:
    """Each word's tiles and its spelling."""
    for place, line in content_lines(path):
        for spelling in line.split():
            word = language.fold(spelling)
            if len(word) not in LENGTHS or not language.spells(word):
                raise DecisionError(f"{place}: {spelling!r} is not 4 to 6 letters of the alphabet.")
            yield word, spelling


def read_table(path: Path, language: Language) -> dict[str, str]:
    table: dict[str, str] = {}
    for place, line in content_lines(path):
        spelling, _, value = line.partition("\t")
        if not value or "\t" in value:
            raise DecisionError(f"{place}: expected a word, one tab and a value.")
        if (word := language.fold(spelling)) in table:
            raise DecisionError(f"{place}: {spelling!r} is listed twice.")
        table[word] = value
    return table


def content_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line that is not blank or a comment, after its place for an error message. A file is optional."""
    for number, line in enumerate(path.read_text("utf-8").splitlines() if path.exists() else (), 1):
        if line.strip() and not line.startswith("#"):
            yield f"{path.name}, line {number}", line.strip()

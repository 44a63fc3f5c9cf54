"""From a language's recipe and its decisions to the text of each shipped file.

A recipe is a package in `recipes`, named by the language's code. Its `propose(language, decisions)` reads
the sources, and the files in its `decisions` folder overrule what it proposes.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

from game.languages import Language
from game.rules.board import LENGTHS
from game.words.lists import ANSWER_LISTS, Difficulty, WordList
from game.words.shipped import DEFINITIONS, LIST_FILES
from wordbuild.decisions import DecisionError, Decisions, read_decisions

RECIPES = Path(__file__).with_name("recipes")
ANSWERS = ANSWER_LISTS[Difficulty.ADVANCED]


@dataclass(frozen=True)
class Proposal:
    """What the sources say, by each word's tiles."""

    lists: Mapping[str, WordList]
    spellings: Mapping[str, str] = field(default_factory=dict)
    definitions: Mapping[str, str] = field(default_factory=dict)


def build(language: Language) -> dict[str, bytes]:
    """Each shipped file's content, by its name."""
    decisions = read_decisions(RECIPES / language.code / "decisions", language)
    proposal = import_module(f"wordbuild.recipes.{language.code}").propose(language, decisions)
    return files_of(proposal, decisions)


def files_of(proposal: Proposal, decisions: Decisions) -> dict[str, bytes]:
    """An answer is written as it is spelled, and any other word as its tiles."""
    lists = decide(proposal.lists, decisions)
    spellings = {**proposal.spellings, **decisions.spellings}
    answers = {word: spellings.get(word, word) for word, on in lists.items() if on in ANSWERS}
    if unused := sorted({*decisions.senses, *decisions.definitions}.difference(answers)):
        raise DecisionError(f"Given a sense or a definition, but not an answer: {', '.join(unused)}.")
    if doubled := sorted(decisions.senses.keys() & decisions.definitions.keys()):
        raise DecisionError(f"Given both a sense and a definition: {', '.join(doubled)}.")
    meanings = {**proposal.definitions, **decisions.definitions}
    files = {
        name: as_lines(answers.get(word, word) for word in lists if lists[word] is on)
        for on, name in LIST_FILES.items()
    }
    return files | {DEFINITIONS: as_lines(f"{w}\t{meanings[w]}" for w in answers if meanings.get(w))}


def decide(proposed: Mapping[str, WordList], decisions: Decisions) -> dict[str, WordList]:
    """Every word's list, in order. An added word is a guess unless a decision says otherwise."""
    words = {word for word in proposed if len(word) in LENGTHS} | decisions.added
    if unknown := sorted(decisions.lists.keys() - words):
        raise DecisionError(f"Neither in a source nor in added.txt: {', '.join(unknown)}.")
    return {word: decisions.lists.get(word) or proposed.get(word, WordList.GUESS) for word in sorted(words)}


def as_lines(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()

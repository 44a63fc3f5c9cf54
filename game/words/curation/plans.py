"""What putting words on a list would do. Nothing here reads or writes the database."""

import hashlib
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from core.refusals import Code, Refusal
from game.languages import Language
from game.words.curation import spellings
from game.words.lists import ANSWER_LISTS, Difficulty, WordList

NO_LIST = ""
ANSWERS = ANSWER_LISTS[Difficulty.ADVANCED]
REPLACED_WORDS_GO_TO = {
    WordList.NORMAL: WordList.GUESS,
    WordList.ADVANCED: WordList.GUESS,
    WordList.GUESS: WordList.REMOVED,
}
_NOT_MILDER_THAN: dict[str, set[str]] = {
    WordList.SENSITIVE: {WordList.SENSITIVE, WordList.BANNED, WordList.REMOVED},
    WordList.BANNED: {WordList.BANNED},
}


class Route(NamedTuple):
    """From one list, or `NO_LIST`, to another. A displaced word moves only because a file left it out."""

    old: str
    new: str
    displaced: bool = False

    @property
    def lifts_a_bar(self) -> bool:
        return self.old in _NOT_MILDER_THAN and self.new not in _NOT_MILDER_THAN[self.old]

    def __str__(self) -> str:
        if self.old == NO_LIST:
            return f"added to {self.new.capitalize()}"
        return f"moved from {self.old.capitalize()} to {self.new.capitalize()}"


Moves = Mapping[Route, Sequence[str]]


class Respelling(NamedTuple):
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.old} → {self.new}"


class Hold(StrEnum):
    """Why a word stays where it is."""

    ANSWER = "already answers, which may be guessed"
    SENSITIVE = "on Sensitive"
    BANNED = "on Banned"
    REMOVED = "removed by a curator"

    @property
    def yields_to_force(self) -> bool:
        return self is not Hold.ANSWER


@dataclass(frozen=True)
class Order:
    """`words` are as written. `picked` ones were chosen one by one, so each goes where it is sent."""

    language: Language
    words: Sequence[str]
    target: WordList
    replace: bool = False
    force: bool = False
    picked: bool = False

    def __post_init__(self) -> None:
        if self.replace:
            check_replaceable(self.target)


@dataclass(frozen=True)
class Plan:
    moves: Moves
    held: Mapping[Hold, Sequence[str]]
    already_there: Sequence[str]
    respelled: Sequence[Respelling]
    # Answers that were written without the accents that they have, and keep them.
    still_accented: Sequence[str]

    @property
    def lifts_a_bar(self) -> bool:
        return any(route.lifts_a_bar for route in self.moves)

    @property
    def fingerprint(self) -> str:
        """Equal for two plans that make the same changes."""
        digest = hashlib.sha256()
        for route, words in self.moves.items():
            digest.update(f"{route}:{' '.join(words)}\n".encode())
        digest.update(" ".join(map(str, self.respelled)).encode())
        return digest.hexdigest()


def check_replaceable(target: WordList) -> None:
    if target not in REPLACED_WORDS_GO_TO:
        raise Refusal(
            Code.INVALID,
            "Only Normal, Advanced and Guess can be replaced, not {list}.",
            list=target.capitalize(),
        )


def make_plan(
    order: Order, lists: Mapping[str, str], struck_out: Container[str], spelled: Mapping[str, str]
) -> Plan:
    """`lists` gives each known word's list, and `spelled` any spelling that isn't just its tiles.

    `struck_out` holds the words that a curator chose to remove.
    """
    wanted = {order.language.fold(written): written for written in order.words}
    by_old: dict[str, list[str]] = defaultdict(list)
    held: dict[Hold, list[str]] = defaultdict(list)
    for word in sorted(wanted):
        old = lists.get(word, NO_LIST)
        if hold := _hold(order, old, word in struck_out):
            held[hold].append(word)
        else:
            by_old[old].append(word)
    already_there = by_old.pop(order.target, [])
    moves = {Route(old, order.target): by_old[old] for old in (NO_LIST, *WordList) if old in by_old}
    if order.replace:
        lengths = set(map(len, wanted))
        others = [
            w for w, on in lists.items() if on == order.target and len(w) in lengths and w not in wanted
        ]
        if others:
            moves[Route(order.target, REPLACED_WORDS_GO_TO[order.target], displaced=True)] = sorted(others)
    placed = {word: wanted[word] for words in (*by_old.values(), already_there) for word in words}
    return Plan(moves, dict(held), already_there, *_respell(order, placed, lists, spelled))


def _respell(
    order: Order, placed: Mapping[str, str], lists: Mapping[str, str], spelled: Mapping[str, str]
) -> tuple[list[Respelling], list[str]]:
    """Only an answer's spelling is ever shown, so only a list of answers gives any."""
    if order.picked or order.target not in ANSWERS:
        return [], []
    language, mixed_case = order.language, spellings.means_its_capitals(order.words)
    respelled, still_accented = [], []
    for word, written in sorted(placed.items()):
        old = spelled.get(word, word)
        unspelled = word not in spelled and lists.get(word) not in ANSWERS
        new = spellings.from_list(written, old, language, trust_case=mixed_case or unspelled)
        if new != old:
            respelled.append(Respelling(old, new))
        elif language.lower(written) == word != language.lower(old):
            still_accented.append(old)
    return respelled, still_accented


def _hold(order: Order, old: str, struck_out: bool) -> Hold | None:
    if order.picked or old == NO_LIST:
        return None
    to_guess = order.target is WordList.GUESS
    if to_guess and old in (WordList.NORMAL, WordList.ADVANCED):
        return Hold.ANSWER
    if order.force:
        return None
    if Route(old, order.target).lifts_a_bar:
        return Hold.BANNED if old == WordList.BANNED else Hold.SENSITIVE
    return Hold.REMOVED if to_guess and struck_out else None


def counted(count: int) -> str:
    return "1 word" if count == 1 else f"{count:,} words"


def summarise(moves: Moves, respelled: Sequence[Respelling] = ()) -> str:
    """Such as "crane, slate moved from Normal to Guess; 1,200 words added to Guess"."""
    parts = [f"{_named(words)} {route}" for route, words in moves.items()]
    if respelled:
        parts.append(f"{_named([str(change) for change in respelled])} respelled")
    return "; ".join(parts)


def _named(words: Sequence[str]) -> str:
    return ", ".join(words) if len(words) <= 3 else counted(len(words))

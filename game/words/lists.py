"""The six word lists, and what each allows."""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cache

from core.sentences import Sentence
from game.languages import DATA, ENGLISH, Language


class WordList(StrEnum):
    NORMAL = "normal"
    ADVANCED = "advanced"
    GUESS = "guess"
    SENSITIVE = "sensitive"
    BANNED = "banned"
    REMOVED = "removed"


class Difficulty(StrEnum):
    NORMAL = "normal"
    ADVANCED = "advanced"

    @property
    def label(self) -> Sentence:
        return Sentence("Advanced") if self is Difficulty.ADVANCED else Sentence("Normal")


ANSWER_LISTS = {
    Difficulty.NORMAL: frozenset({WordList.NORMAL}),
    Difficulty.ADVANCED: frozenset({WordList.NORMAL, WordList.ADVANCED}),
}
SUGGESTIBLE = ANSWER_LISTS[Difficulty.ADVANCED] | {WordList.GUESS}
GUESSABLE = SUGGESTIBLE | {WordList.SENSITIVE}


@cache
def patterns_in(language: Language, name: str) -> re.Pattern[str]:
    """Matches any word of one of a language's files, in which each may be a regular expression."""
    path = DATA / language.code / f"{name}.txt"
    patterns = re.sub("#.*", "", path.read_text("utf-8")).split() if path.exists() else ()
    return re.compile("|".join(patterns) or "(?!)")


class Lexicon:
    """Every word's list at one moment. `word in lexicon` asks whether it may be guessed."""

    def __init__(
        self,
        lists: Mapping[str, WordList],
        definitions: Mapping[str, str] | None = None,
        *,
        language: Language = ENGLISH,
        spellings: Mapping[str, str] | None = None,
    ) -> None:
        self.language = language
        self._lists = lists
        self._definitions = definitions or {}
        self._spellings = spellings or {}
        self._selections: dict[tuple[int, frozenset[WordList]], tuple[str, ...]] = {}

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._lists.get(word) in GUESSABLE

    def list_of(self, word: str) -> WordList | None:
        return self._lists.get(word)

    def is_slur(self, word: str) -> bool:
        """The Sensitive list doesn't count: it holds Nancy, Willie and Lynch."""
        unlisted = patterns_in(self.language, "slurs")
        return self.list_of(word) is WordList.BANNED or bool(unlisted.fullmatch(word))

    def spelling(self, word: str) -> str:
        """As it is written, with its accents and capitals."""
        return self._spellings.get(word, word)

    def definition(self, word: str) -> str | None:
        return self._definitions.get(word)

    def answers(self, length: int, difficulty: Difficulty) -> tuple[str, ...]:
        return self.select(length, ANSWER_LISTS[difficulty])

    def suggestions(self, length: int) -> tuple[str, ...]:
        """The words that may be a starter word or a suggestion."""
        return self.select(length, SUGGESTIBLE)

    def select(self, length: int, lists: frozenset[WordList]) -> tuple[str, ...]:
        """The words of one length on any of `lists`, sorted."""
        key = (length, lists)
        if key not in self._selections:
            self._selections[key] = tuple(
                sorted(word for word, on in self._lists.items() if len(word) == length and on in lists)
            )
        return self._selections[key]

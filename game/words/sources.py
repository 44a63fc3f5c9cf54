"""Where a board's words come from. The rules are given a source, and know nothing of the lists."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from game.languages import OTHER, Language
from game.languages.keyboards import keyboard_for
from game.languages.writing import script_of
from game.rules.board import LENGTHS
from game.words.lists import Difficulty, Lexicon, WordList


def takes_any_letters(length: int, allowed: bool, language: Language) -> bool:
    """Always where there is no dictionary, and elsewhere if that is `allowed`."""
    return allowed or length not in LENGTHS or language is OTHER


class WordSource(Protocol):
    @property
    def language(self) -> Language: ...

    def __contains__(self, word: object) -> bool:
        """Whether it may be guessed."""

    def answers(self) -> Sequence[str]: ...

    def starter_words(self, answer: str) -> Sequence[str]:
        """What the site may put on row 1 of a board with this answer."""

    def is_sensitive(self, word: str) -> bool:
        """Whether it may be guessed, but not put on other players' boards."""

    def definition(self, word: str) -> str | None: ...

    def spelling(self, word: str) -> str:
        """How an answer is written, with its accents, capitals and spaces."""


@dataclass(frozen=True, slots=True)
class SiteWords:
    """The site's own lists, at one length and difficulty."""

    lexicon: Lexicon
    length: int
    difficulty: Difficulty

    @property
    def language(self) -> Language:
        return self.lexicon.language

    def __contains__(self, word: object) -> bool:
        return word in self.lexicon

    def answers(self) -> Sequence[str]:
        return self.lexicon.answers(self.length, self.difficulty)

    def starter_words(self, answer: str) -> Sequence[str]:
        everyday = [word for word in self.lexicon.answers(self.length, Difficulty.NORMAL) if word != answer]
        return everyday or [word for word in self.lexicon.suggestions(self.length) if word != answer]

    def is_sensitive(self, word: str) -> bool:
        return self.lexicon.list_of(word) is WordList.SENSITIVE

    def definition(self, word: str) -> str | None:
        return self.lexicon.definition(word)

    def spelling(self, word: str) -> str:
        return self.lexicon.spelling(word)


@dataclass(frozen=True, slots=True)
class PackWords:
    """A pack's words, each with its clue or an empty string."""

    lexicon: Lexicon
    clues: Mapping[str, str]
    any_letters: bool
    # Of the words that aren't written just as their tiles.
    spellings: Mapping[str, str] = field(default_factory=dict)
    # Whose slurs are no guesses, if not `lexicon`'s.
    screen: Lexicon | None = None

    @property
    def language(self) -> Language:
        return self.lexicon.language

    def keyboard(self, answer: str) -> str:
        """Its rows, with spaces between. Empty for a language that has its own.

        It is only for the words in the answer's script, since a Latin A and a Cyrillic А look alike.
        """
        if self.language is not OTHER:
            return ""
        return " ".join(
            keyboard_for(word for word in self.clues if script_of(word[0]) == script_of(answer[0]))
        )

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or not self.language.spells(word):
            return False
        if word in self.clues or word in self.lexicon:
            return True
        screen = self.screen or self.lexicon
        return takes_any_letters(len(word), self.any_letters, self.language) and not screen.is_slur(word)

    def answers(self) -> Sequence[str]:
        return tuple(self.clues)

    def starter_words(self, answer: str) -> Sequence[str]:
        return ()

    def is_sensitive(self, word: str) -> bool:
        return self.lexicon.list_of(word) is WordList.SENSITIVE

    def definition(self, word: str) -> str | None:
        """Its clue. The dictionary's sense may not be the one that the pack means."""
        return self.clues.get(word) or None

    def spelling(self, word: str) -> str:
        return self.spellings.get(word, word)

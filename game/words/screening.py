"""Each language's slurs and swearing, for `accounts.moderation`.

English abuse is understood everywhere, so it counts in every language. In a name, so does that of the site's
other languages. A word that is ordinary in the text's own language is never held against it.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from accounts.disguises import plain, written_words
from game.languages import ENGLISH, Language, language_of
from game.words.dictionary import current_lexicon
from game.words.lists import SUGGESTIBLE, patterns_in
from game.words.offered import offered_languages

# Shorter words aren't in the lists, so nothing could show that one is ordinary.
_SHORTEST_BORROWED = 4
# A digit may stand for a letter, as 3 does for з, but not at the end.
_WITH_DIGITS = re.compile(r"[^\W_]*[^\W\d_]")


@dataclass(frozen=True)
class Screen:
    """`disguised` holds the words that a text may stand for, in plain Latin letters."""

    language: Language

    def excuses(self, english: str) -> bool:
        """Whether a word that offends in English is an ordinary one here."""
        return self.language is not ENGLISH and self._is_ordinary(english)

    def is_english_slur(self, word: str) -> bool:
        borrowed = self.language is not ENGLISH and self.language.alphabet
        if borrowed and (len(word) < _SHORTEST_BORROWED or self._is_ordinary(word)):
            return False
        return current_lexicon(ENGLISH).is_slur(word)

    def offended_by(self, tiles: str) -> Language | None:
        """The language in which a board's word is a slur. One that may be guessed here is none."""
        own = current_lexicon(self.language)
        if own.is_slur(tiles):
            return self.language
        return ENGLISH if tiles not in own and self.is_english_slur(tiles) else None

    def finds_own_slur(self, text: str, disguised: Collection[str]) -> bool:
        own = current_lexicon(self.language)
        return self.language is not ENGLISH and any(map(own.is_slur, _words(text, disguised, self.language)))

    def finds_abuse(self, name: str, disguised: Collection[str]) -> bool:
        """In any language but English, whose filter also knows which rude words are people's names."""
        return any(
            self._counts(word, language, name)
            for language in {self.language, *offered_languages()} - {ENGLISH}
            for word in _words(name, disguised, language)
            if self._offends(word, language)
        )

    def _offends(self, word: str, language: Language) -> bool:
        if patterns_in(language, "rude").fullmatch(word):
            return True
        if language is self.language:
            return current_lexicon(language).is_slur(word)
        # From the files, so that a name loads no other language's dictionary.
        return any(patterns_in(language, file).fullmatch(word) for file in ("slurs", "banned"))

    def _counts(self, word: str, language: Language, name: str) -> bool:
        """A real name passes in other languages. In the one where it is rude, it passes as a surname."""
        is_name = patterns_in(language, "names").fullmatch(word)
        if language is self.language:
            return not (is_name and word in language.fold(name).split()[1:])
        # However short, a word of other letters than these can't be an ordinary one here.
        foreign = not (ENGLISH.spells(word) or self.language.spells(word))
        return not is_name and (foreign or len(word) >= _SHORTEST_BORROWED) and not self._is_ordinary(word)

    def _is_ordinary(self, word: str) -> bool:
        return current_lexicon(self.language).list_of(word) in SUGGESTIBLE


def screen_for(language: Language | str | None) -> Screen:
    return Screen(language_of(str(language)) if language else ENGLISH)


def _words(text: str, disguised: Collection[str], language: Language) -> set[str]:
    """A language's own letters are no disguise: moño is not read as mono."""
    written = {language.fold(word) for word in written_words(text)}
    if not set(language.alphabet).intersection("".join(written)):
        return set()
    typed = written | {language.fold(word) for word in _WITH_DIGITS.findall(text)}
    mixed = {word.translate(_look_alikes(language)) for word in typed if set(word) & set(language.alphabet)}
    return written | mixed | (set(disguised) - {plain(word) for word in written})


@cache
def _look_alikes(language: Language) -> dict[int, str]:
    """The Latin letters that pass for letters of another alphabet."""
    latin = {plain(letter): letter for letter in reversed(language.alphabet)}
    return {
        ord(seen): letter for seen, letter in latin.items() if len(seen) == 1 and not language.spells(seen)
    }

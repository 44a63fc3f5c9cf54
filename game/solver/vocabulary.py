"""Word lists as arrays, and the marks of many guesses against many answers at once.

A row's marks are read as one base-3 number, its *pattern*. The marks that a letter gets depend only on
its places in the guess and its places in the answer, so a pattern is a sum of one table look-up for each
different letter. That is quick enough to need no guesses-by-answers matrix.
"""

import threading
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.rules.marks import Row, mark
from game.solver.checks import checked_word, checked_words

Indexes = NDArray[np.intp]
Patterns = NDArray[np.unsignedinteger[Any]]
Flags = NDArray[np.bool_]

# The words in all the vocabularies that are kept, at about 100 bytes each. A site in English needs 150,000.
_WORDS_KEPT = 400_000
# However short its lists, a vocabulary counts as this many words.
_LEAST_WEIGHT = 2000


@cache
def letter_patterns(length: int) -> Patterns:
    """What one letter adds to a pattern, by its places (a bit each) in the answer and in the guess."""

    def spelled(filler: str) -> list[str]:
        return [
            "".join("x" if places >> place & 1 else filler for place in range(length))
            for places in range(1 << length)
        ]

    guesses = spelled("g")
    table = [[int(mark(answer, guess), 3) for guess in guesses] for answer in spelled("a")]
    return np.array(table, dtype=np.min_scalar_type(3**length))


class Vocabulary:
    """The words that may be guessed, and which of them may be the answer. Never changes once built.

    Its alphabet is whichever letters those words have.
    """

    def __init__(self, answers: Sequence[str], guesses: Sequence[str]) -> None:
        if not answers:
            raise ValueError("The list of answers is empty.")
        self.length = len(checked_word(answers[0]))
        wanted = checked_words(answers, self.length)
        # Unlike a set, this keeps lists that come sorted in order, and then sorting costs little.
        self.words = tuple(sorted(dict.fromkeys((*checked_words(guesses, self.length), *wanted))))
        self.is_answer: Flags = np.zeros(len(self.words), np.bool_)
        self.is_answer[[self.index(word) for word in wanted]] = True
        self.answers: Indexes = np.flatnonzero(self.is_answer)
        self.everything: Indexes = np.arange(len(self.words))
        self.pattern_count: int = 3**self.length
        self._table = letter_patterns(self.length)

        code_points = np.frombuffer("".join(self.words).encode("utf-32-le"), "<u4").reshape(-1, self.length)
        alphabet, letters = _numbered(code_points.T.astype(np.intp, order="C"))
        self._letters = {chr(code_point): number for number, code_point in enumerate(alphabet.tolist())}
        #: For each letter and word, the places where the word has that letter.
        self.places = np.zeros((len(alphabet), len(self.words)), np.uint8)
        for place, column in enumerate(letters):
            self.places[column, self.everything] |= 1 << place

        # A word is a set of *parts*: a letter with all its places. A repeat of a letter is the empty part.
        places = self.places[letters, self.everything]
        repeats = places & ((1 << np.arange(self.length)[:, None]) - 1) != 0
        #: For each place and word, the number of its part; then each part's letter and places.
        kinds, self.parts = _numbered(np.where(repeats, 0, letters << self.length | places))
        self.part_letters, self.part_places = np.divmod(kinds, 1 << self.length)

    def __contains__(self, word: str) -> bool:
        at = self.index(word)
        return self.words[at : at + 1] == (word,)

    def index(self, word: str) -> int:
        return bisect_left(self.words, word)

    def places_of(self, letter: str) -> NDArray[np.uint8]:
        """A guess from elsewhere may have a letter that no word here has."""
        if letter not in self._letters:
            return np.zeros(len(self.words), np.uint8)
        places: NDArray[np.uint8] = self.places[self._letters[letter]]
        return places

    def with_guess(self, word: str) -> "Vocabulary":
        if word in self:
            return self
        return Vocabulary(self.spell(self.answers.tolist()), (*self.words, word))

    def spell(self, indexes: Iterable[int]) -> tuple[str, ...]:
        return tuple([self.words[index] for index in indexes])

    def part_patterns(self, part: int) -> Patterns:
        """What one part of an answer adds to the pattern of every guess."""
        added: Patterns = self._table[self.part_places[part]].take(self.places[self.part_letters[part]])
        return added

    def patterns(self, answers: Indexes, guesses: Indexes) -> Patterns:
        """A row for each answer and a column for each guess."""
        parts, places = self.parts[:, answers], self.places[:, guesses]
        if parts.size < len(self.part_letters):
            added = self._added(parts, places)
        else:
            added = self._added(np.arange(len(self.part_letters)), places)[parts]
        patterns: Patterns = added.sum(axis=0, dtype=added.dtype)
        return patterns

    def _added(self, parts: Indexes, places: NDArray[np.uint8]) -> Patterns:
        rows = self.part_places[parts, None] << self.length
        added: Patterns = self._table.take(rows.astype(np.uint16) | places[self.part_letters[parts]])
        return added

    def patterns_of(self, guess: str, answers: Indexes) -> Patterns:
        """The pattern of one guess, which need not be in the vocabulary, for each answer."""
        patterns = np.zeros(len(answers), self._table.dtype)
        for letter in set(guess):
            places = sum(1 << place for place, given in enumerate(guess) if given == letter)
            patterns += self._table[self.places_of(letter)[answers], places]
        return patterns

    def fits(self, row: Row, answers: Indexes) -> Flags:
        fitting: Flags = self.patterns_of(row.word, answers) == int(row.marks, 3)
        return fitting

    def narrow(self, answers: Indexes, rows: Iterable[Row]) -> Indexes:
        """Those of `answers` that would have given every row its marks."""
        for row in rows:
            answers = answers[self.fits(row, answers)]
        return answers


def _numbered(values: Indexes) -> tuple[Indexes, Indexes]:
    """The different values in order, and each value's number among them: `np.unique` without its sort."""
    present = np.bincount(values.ravel()) > 0
    return np.flatnonzero(present), (np.cumsum(present) - 1)[values]


class _Shelf:
    """The vocabularies used last. It limits their words, since one may be fifty times the size of another."""

    def __init__(self, most_words: int) -> None:
        self._most_words = most_words
        self._kept: list[tuple[tuple[str, ...], tuple[str, ...], Vocabulary]] = []
        self._lock = threading.Lock()

    def get(self, answers: Iterable[str], guesses: Iterable[str]) -> Vocabulary:
        # Other lists differ within a few words, so comparing with each is quicker than hashing these.
        lists = tuple(answers), tuple(guesses)
        with self._lock:
            for place, kept in enumerate(self._kept):
                if kept[:2] == lists:
                    self._kept.insert(0, self._kept.pop(place))
                    return kept[2]
        vocabulary = Vocabulary(*lists)
        with self._lock:
            self._kept.insert(0, (*lists, vocabulary))
            totals = accumulate(max(len(kept[2].words), _LEAST_WEIGHT) for kept in self._kept)
            del self._kept[max(sum(total <= self._most_words for total in totals), 1) :]
        return vocabulary

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()


_shelf = _Shelf(_WORDS_KEPT)
vocabulary_of, forget_vocabularies = _shelf.get, _shelf.clear

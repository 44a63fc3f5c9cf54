"""How a guess is marked, and what a board's marks add up to."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from core.refusals import Code, Refusal
from core.sentences import Sentence
from game.languages import Language

GREY, YELLOW, VIOLET = "0", "1", "2"


class Row(NamedTuple):
    word: str
    marks: str


# Each snapshot of a room marks all of its rows again.
@lru_cache(maxsize=2**14)
def mark(answer: str, guess: str) -> str:
    """Violets first; then yellows from the left, while the answer has unmatched copies of the letter."""
    unmatched = [wanted for wanted, given in zip(answer, guess, strict=True) if wanted != given]
    marks = []
    for wanted, given in zip(answer, guess, strict=True):
        if wanted == given:
            marks.append(VIOLET)
        elif given in unmatched:
            unmatched.remove(given)
            marks.append(YELLOW)
        else:
            marks.append(GREY)
    return "".join(marks)


def key_marks(rows: Iterable[Row]) -> dict[str, str]:
    """The best mark that each letter has had."""
    best: dict[str, str] = {}
    for row in rows:
        for letter, given in zip(row.word, row.marks, strict=True):
            best[letter] = max(given, best.get(letter, GREY))
    return best


def check_hard_mode(rows: Iterable[Row], guess: str, language: Language) -> None:
    """Refuse a guess that moves a violet or holds fewer copies of a letter than are known."""
    known: Counter[str] = Counter()
    for row in rows:
        for place, (letter, given) in enumerate(zip(row.word, row.marks, strict=True)):
            if given == VIOLET and guess[place] != letter:
                raise Refusal(Code.HARD_MODE, _must_be(language.upper(letter), place))
        known |= Counter(letter for letter, given in zip(row.word, row.marks, strict=True) if given != GREY)
    for letter, copies in known.items():
        held = guess.count(letter)
        if held < copies:
            raise Refusal(Code.HARD_MODE, _needs(language.upper(letter), held))


def _must_be(letter: str, place: int) -> Sentence:
    """Each is written out, since an ordinal agrees with its noun."""
    return (
        Sentence("The 1st letter must be {letter}.", letter=letter),
        Sentence("The 2nd letter must be {letter}.", letter=letter),
        Sentence("The 3rd letter must be {letter}.", letter=letter),
        Sentence("The 4th letter must be {letter}.", letter=letter),
        Sentence("The 5th letter must be {letter}.", letter=letter),
        Sentence("The 6th letter must be {letter}.", letter=letter),
    )[place]


def _needs(letter: str, held: int) -> Sentence:
    """`held` is how many copies of the letter the guess has."""
    return (
        Sentence("Your guess needs {letter}.", letter=letter),
        Sentence("Your guess needs a second {letter}.", letter=letter),
        Sentence("Your guess needs a third {letter}.", letter=letter),
        Sentence("Your guess needs a fourth {letter}.", letter=letter),
        Sentence("Your guess needs another {letter}.", letter=letter),
    )[min(held, 4)]
